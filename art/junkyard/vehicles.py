"""Wrecks. Each faces -Z. Cars and the van are pale, to be tinted."""

from typing import Sequence

import numpy as np

from art.junkyard.assembly import assemble, solid_box
from art.junkyard.marks import SIDE, TOP, band, stencil
from art.junkyard.pieces import (CORNERS, SIDES, bar, battered, block, drum, girder, hose, loft, oil_drum, posed,
                                 roller, taper, tyre)
from art.junkyard.weathering import Finish
from art.kit.arrays import Triple, seeded
from art.kit.shapes import Shape, joined, paired

SILL = 0.22  # metres from the ground to a body's underside


def _body(part: str, stations: Sequence[Triple], shoulder: float = 0.16) -> Shape:
    """Each station is a z, a half width and a height, from nose to tail."""
    def section(z: float, half: float, top: float) -> list[Triple]:
        right = [(half - 0.07, SILL), (half, top - 1.3 * shoulder), (half - shoulder, top - 0.03), (half / 3, top)]
        return [(x, y, z) for x, y in right + [(-x, y) for x, y in reversed(right)]]

    return loft(part, np.array([section(*station) for station in stations]))


def _cabin(base: tuple[float, float], top: tuple[float, float], height: float, at: Triple, lean: float) -> Shape:
    """Glass between pillars, under a roof."""
    pillars = [bar("ivory", (base[0] / 2, 0, along * base[1] / 2), (top[0] / 2, height, lean + along * top[1] / 2), 0.1)
               for along in (-1, 0.1, 1)]
    roof = block("ivory inset", (top[0] + 0.14, 0.1, top[1] + 0.14), (0, height - 0.03, lean), 0.04)
    return joined(taper("glass", base, top, height, lean=lean), paired(*pillars), roof).moved(*at)


def _wheels(half_track: float, axles: Sequence[float], radius: float, missing: Sequence[int]) -> Shape:
    """Each under a flared arch. They are counted from the front left."""
    pieces = []
    for index, (z, side) in enumerate((z, side) for z in axles for side in SIDES):
        x = side * half_track
        pieces.append(taper("dark", (0.2, 2.7 * radius), (0.2, 1.5 * radius), 1.45 * radius,
                            (x - 0.04 * side, SILL, z)))
        pieces.append(roller("rust", radius / 2, 0.36, (x, radius, z), 6))
        if index not in missing:
            pieces.append(roller("rubber", radius, 0.3, (x, radius, z), 10))
    return joined(*pieces)


def _ends(half_width: float, nose: float, tail: float, y: float) -> Shape:
    """Bumpers, grille and dead lamps."""
    return joined(
        posed(block("steel", (2 * half_width, 0.15, 0.2), bevel=0.04), (0, 0.26, nose - 0.08), yaw=5, roll=-5),
        block("steel", (2 * half_width, 0.15, 0.2), (0, 0.3, tail + 0.03), 0.04),
        block("dark slats", (half_width, 0.24, 0.1), (0, y - 0.04, nose)),
        paired(block("china", (0.28, 0.17, 0.14), (half_width - 0.24, y, nose + 0.02)),
               block("red", (0.34, 0.17, 0.14), (half_width - 0.25, y + 0.1, tail - 0.02))))


def _engine(at: Triple) -> Shape:
    return joined(
        block("void", (1.25, 0.08, 1.0)), block("slate slats", (0.5, 0.2, 0.62), (0, 0.02, 0.05), 0.04),
        drum("rust", 0.19, 0.08, (0.02, 0.21, 0.12)), block("red", (0.2, 0.16, 0.3), (0.45, 0.02, 0.2)),
        block("copper", (0.95, 0.14, 0.1), (0, 0.02, -0.4)),
        hose("steel", [(-0.2, 0.15, -0.1), (-0.48, 0.2, 0), (-0.48, 0.08, 0.45)], 0.045, 4)).moved(*at)


def _wreck(name: str, pieces: Sequence[Shape], size: int, finish: Finish, roll: float) -> None:
    """It sags to one side."""
    whole = battered(joined(*pieces), seeded(name), 0.018)
    assemble(name, [posed(whole, (0, -0.07, 0), pitch=-1.2, roll=roll)], size, finish)


def sedan() -> None:
    _wreck("sedan", [
        _body("ivory", [(-2.1, 0.76, 0.66), (-1.85, 0.88, 0.8), (-0.8, 0.91, 0.88), (0.3, 0.91, 0.88),
                        (1.35, 0.91, 0.9), (1.95, 0.87, 0.87), (2.1, 0.78, 0.74)]),
        _cabin((1.54, 2.2), (1.24, 1.15), 0.48, (0, 0.85, 0.3), 0.08), _engine((0, 0.79, -1.38)),
        block("ivory inset", (1.3, 0.06, 0.56), (0, 0.86, 1.7), 0.02),
        _wheels(0.82, (-1.35, 1.3), 0.35, [0]), _ends(0.88, -2.1, 2.1, 0.5),
        posed(joined(block("ivory", (0.09, 0.55, 0.95), (0, 0, 0.47), 0.03),
                     hose("ivory", [(0, 0.5, 0.05), (0, 0.95, 0.45), (0, 0.95, 0.9), (0, 0.5, 0.9)], 0.04, 4, 0)),
              (0.9, 0.3, -0.65), yaw=32),
        block("void", (0.06, 0.5, 0.9), (0.89, 0.3, -0.18)),
    ], 416, Finish(0.42, 0.6), 3)
    solid_box((1.9, 1.25, 4.3))


def hatchback() -> None:
    rack = [paired(bar("dark", (0.5, 1.55, -0.2), (0.5, 1.55, 1.1), 0.05)),
            *(bar("dark", (-0.6, 1.5, z), (0.6, 1.5, z), 0.06) for z in (0, 0.9)),
            tyre(0.36, 0.2).moved(0.1, 1.52, 0.5)]
    _wreck("hatchback", [
        _body("ivory", [(-1.7, 0.66, 0.6), (-1.45, 0.8, 0.76), (-0.7, 0.85, 0.88), (0.5, 0.85, 0.9),
                        (1.5, 0.83, 0.9), (1.7, 0.72, 0.8)], 0.2),
        _cabin((1.4, 2.25), (1.16, 1.4), 0.52, (0, 0.85, 0.4), 0.12), *rack,
        block("void", (1.1, 0.08, 0.7), (0, 0.77, -1.1)),
        posed(block("ivory inset", (1.24, 0.06, 0.9), (0, 0, -0.45), 0.02), (0, 0.88, -0.72), pitch=14, roll=6),
        _wheels(0.76, (-1.05, 1.1), 0.33, [1, 3]), _ends(0.8, -1.7, 1.7, 0.46),
    ], 384, Finish(0.4, 0.6, [band("dark", "X", x, 0.14, "ivory") for x in (-0.15, 0.15)]), -5)
    solid_box((1.8, 1.3, 3.5))


def pickup() -> None:
    bed = [block("rust ribs", (1.7, 0.06, 2.0), (0, 0.62, 1.3)),
           paired(block("ivory", (0.18, 0.5, 2.15), (0.87, 0.58, 1.3), 0.05)),
           posed(block("ivory inset", (1.6, 0.07, 0.5), (0, 0, 0.25)), (0, 0.62, 2.35), pitch=25),
           posed(oil_drum("blue"), (-0.35, 0.98, 0.55), pitch=90, yaw=8), tyre(0.4, 0.24).moved(0.3, 0.68, 1.85),
           posed(girder("rust", 2.1, 0.2), (0.45, 0.95, 1.3), yaw=84, roll=10)]
    _wreck("pickup", [
        _body("ivory", [(-2.3, 0.84, 0.88), (-2.1, 0.94, 1.03), (-1.0, 0.97, 1.08), (0.28, 0.97, 1.08)]),
        block("dark", (1.75, 0.36, 2.2), (0, 0.28, 1.25)), *bed,
        _cabin((1.66, 1.3), (1.42, 0.8), 0.56, (0, 1.04, -0.42), 0.16),
        block("rust ivory inset", (1.35, 0.08, 0.95), (0, 1.02, -1.6), 0.03),
        _wheels(0.88, (-1.5, 1.45), 0.42, [3]), _ends(0.94, -2.3, 2.3, 0.66),
    ], 416, Finish(0.42, 0.6), -3)
    solid_box((2, 1.4, 4.7))


def van() -> None:
    marks = [band("orange", "Y", 1.0, 0.25, "ivory"), stencil("dark", "24", TOP, (0, -1.35), 0.9)]
    _wreck("van", [
        _body("ivory", [(-2.5, 0.86, 0.85), (-2.3, 0.98, 1.08), (-1.7, 1.0, 1.2), (-0.6, 1.0, 1.2)]),
        _cabin((1.74, 1.2), (1.55, 0.7), 0.66, (0, 1.15, -1.22), 0.22),
        block("ivory panels", (2.1, 1.8, 3.1), (0, 0.42, 0.95), 0.09),
        block("zinc slats", (0.9, 0.2, 0.6), (0, 2.2, -0.1), 0.05), block("void", (1.8, 1.5, 0.04), (0, 0.55, 2.5)),
        *(posed(block("ivory inset", (0.92, 1.55, 0.07), (-0.46 * side, 0, 0)), (0.95 * side, 0.53, 2.54), yaw=yaw)
          for side, yaw in ((1, 55), (-1, -8))),
        _wheels(0.94, (-1.6, 1.5), 0.4, [0]), _ends(0.98, -2.5, 2.5, 0.62),
    ], 448, Finish(0.38, 0.35, marks), 3)
    solid_box((2.1, 2.1, 5.1))


def bus() -> None:
    pillars = [block("yellow", (0.12, 0.75, 0.2), (1.12, 1.35, z)) for z in np.linspace(-3.1, 4.1, 8)]
    roof = _body("ivory panels", [(-3.3, 1.0, 0.5), (-3.0, 1.22, 0.68), (0.5, 1.22, 0.62), (4.0, 1.22, 0.68),
                                  (4.3, 1.05, 0.52)], 0.26).moved(y=1.82)
    _wreck("bus", [
        _body("yellow", [(-4.5, 0.75, 1.05), (-4.3, 0.9, 1.28), (-3.3, 1.0, 1.38), (-3.2, 1.24, 1.42),
                         (0.5, 1.24, 1.42), (4.3, 1.24, 1.42)], 0.1),
        block("glass", (2.2, 0.75, 7.3), (0, 1.36, 0.5)), paired(*pillars), roof,
        *(block("void", (0.8, 0.1, 0.8), (0, 2.4, z)) for z in (-1.9, 2.9)),
        posed(block("red inset", (0.9, 0.07, 0.9), (0, 0, -0.45)), (0, 2.5, -1.45), pitch=30),
        posed(block("rust zinc ribs", (1.4, 0.05, 1.0)), (0.2, 2.5, 2.55), yaw=25, roll=-3),
        _wheels(1.14, (-2.7, 2.6), 0.5, [1]), _ends(1.0, -4.5, 4.3, 0.75),
    ], 512, Finish(0.42, 0.6, [band("black", "Y", y, 0.09, "yellow") for y in (0.7, 1.0)] + [
        stencil("dark", "13", TOP, (0, -0.4), 0.9), stencil("black", "13", SIDE, (0, 0.5), 0.3)]), -3)
    solid_box((2.5, 2.4, 8.8))


def crushed_car() -> None:
    body = _body("ivory crushed", [(z, 0.95 - 0.05 * (index % 2), 0.68 + 0.07 * (index % 3))
                                   for index, z in enumerate(np.linspace(-1.9, 1.9, 7))]).moved(y=-SILL)
    whole = joined(
        body, taper("glass", (1.55, 2.3), (1.3, 1.2), 0.14, (0, 0.52, 0.2)), _engine((0, 0.47, -1.35)),
        posed(block("ivory inset", (1.35, 0.09, 1.1), bevel=0.03), (0.08, 0.61, 0.25), yaw=7),
        *(posed(tyre(0.33, 0.2, 7), (0.88 * x, 0.08, 1.2 * z), roll=-20 * x) for x, z in CORNERS[:3]),
        posed(block("steel", (1.8, 0.13, 0.16)), (0.1, 0.15, -1.98), yaw=8, roll=6),
        paired(block("red", (0.3, 0.14, 0.1), (0.6, 0.25, 1.9))))
    assemble("crushed_car", [battered(whole, seeded("crushed car"), 0.03, 0.8)], 320, Finish(0.42, 1))
    solid_box((1.9, 0.62, 3.9))
