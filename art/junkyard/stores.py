"""Drums, crates, tyres and pipes. Each has its origin on the ground under its middle."""

import numpy as np

from art.junkyard.assembly import assemble, baked, solid_box
from art.junkyard.marks import FRONT, TOP, band, stencil
from art.junkyard.pieces import (CORNERS, SIDES, bar, block, drum, girder, handwheel, hose, posed, prism, ring, roller,
                                 spun, taper, tyre)
from art.junkyard.weathering import Finish
from art.kit import export
from art.kit.arrays import seeded
from art.kit.shapes import Shape, around, joined, paired


def _barrel(name: str, part: str, extras: list[Shape], finish: Finish) -> None:
    hoops = [point for y in (0.32, 0.64) for point in ((0.32, y - 0.04), (0.345, y), (0.32, y + 0.04))]
    body = spun(part, [(0.335, 0), *hoops, (0.34, 0.96), (0.3, 0.96), (0.29, 0.91)], sides=12)
    assemble(name, [body, drum("steel", 0.05, 0.04, (0.19, 0.91, 0.05), 5), *extras], 160, finish)
    export.add_collider("cylinder", drum("solid", 0.34, 0.96, sides=12))


def barrel() -> None:
    """It explodes, so it is the one red drum, and its lid glows."""
    lid = [ring("amber-glow", 0.13, 0.08, 0.02, (0, 0.915, 0), 3), drum("hazard", 0.24, 0.012, (0, 0.91, 0))]
    _barrel("barrel", "red", lid, Finish(0.12, marks=[band("white", "Y", 0.48, 0.2),
                                                      stencil("black", "!", FRONT, (0, 0.48), 0.18)]))


def empty_drum() -> None:
    _barrel("drum", "ivory", [], Finish(0.45, marks=[band("slate", "Y", 0.48, 0.2)]))


def crate() -> None:
    edge = 0.41
    side = joined(block("wood", (0.12, 0.9, 0.12), (edge, 0, edge)),
                  *(block("wood", (0.7, 0.11, 0.1), (0, y, edge)) for y in (0, 0.78)),
                  bar("wood", (-0.36, 0.1, edge - 0.01), (0.36, 0.8, edge - 0.01), 0.08))
    assemble("crate", [block("wood planks", (0.8, 0.85, 0.8)), around(side, 4)], 160,
             Finish(marks=[stencil("dark", "08", TOP, (0, 0), 0.32)]))
    solid_box((0.92, 0.9, 0.92))


def case() -> None:
    assemble("case", [
        block("olive", (1.3, 0.45, 0.75), bevel=0.04), block("olive inset", (1.36, 0.18, 0.81), (0, 0.45, 0), 0.05),
        paired(block("dark", (0.1, 0.66, 0.85), (0.45, 0, 0), 0.02), block("steel", (0.1, 0.06, 0.3), (0.7, 0.35, 0))),
    ], 160, Finish(0.2, marks=[stencil("yellow", "R5", TOP, (0, 0), 0.3)]))
    solid_box((1.36, 0.65, 0.82))


def pallet() -> None:
    assemble("pallet", [
        *(block("wood", (0.12, 0.11, 1.2), (x, 0, 0)) for x in (-0.6, 0, 0.6)),
        *(posed(block("wood", (1.35, 0.035, 0.16)), (0, 0.11, z), yaw)
          for z, yaw in ((-0.52, 0), (-0.26, 1), (0.04, -7), (0.52, 0))),
    ], 128)
    solid_box((1.35, 0.15, 1.2))


def _lorry_tyre() -> Shape:
    return tyre(0.52, 0.32, 14).named("rubber lugs")


def loose_tyre() -> None:
    assemble("tyre", [_lorry_tyre()], 128)
    export.add_collider("cylinder", drum("solid", 0.52, 0.32, sides=12))


def tyre_stack() -> None:
    rng = seeded("tyre stack")
    black = baked("stacked_tyre", [_lorry_tyre()], 128)
    white = baked("painted_tyre", [_lorry_tyre().named("ivory lugs")], 64, Finish(0.1))
    for x, z, count in ((-0.55, -0.35, 5), (0.55, -0.3, 3), (0, 0.55, 2)):
        for level in range(count):
            at = (x + rng.uniform(-0.06, 0.06), 0.3 * level, z + rng.uniform(-0.06, 0.06))
            export.place(white if level == 2 else black, at, rng.uniform(0, 360), roll=rng.uniform(-4, 4))
    export.add_collider("cylinder", drum("solid", 1.05, 1.1, sides=12))


def _pipe(part: str, radius: float, length: float) -> Shape:
    """Flanged, hollow and centred, along X."""
    end = [(radius, length / 2 - 0.14), (radius + 0.07, length / 2 - 0.12), (radius + 0.07, length / 2),
           (radius - 0.06, length / 2)]
    return spun(part, [(r, -y) for r, y in reversed(end)] + end, sides=10, hollow=True).turned("Z", 90)


def pipe_stack() -> None:
    assemble("pipe_stack", [
        *(posed(_pipe(part, 0.26, 3.8), at, yaw) for part, at, yaw in (
            ("teal", (0, 0.36, -0.62), 0), ("rust zinc", (0.2, 0.36, 0), 1), ("teal", (-0.1, 0.36, 0.64), -2),
            ("zinc", (-0.25, 0.82, -0.3), 2))),
        paired(block("wood", (0.2, 0.14, 2.1), (1.2, 0, 0))),
    ], 288, Finish(0.42, marks=[band("white", "X", 0.8, 0.25, "teal")]))
    solid_box((4, 1.05, 1.9))


def pipeline() -> None:
    assemble("pipeline", [
        _pipe("teal", 0.27, 4).moved(0, 0.6, -0.15), roller("orange", 0.11, 4, (0, 0.48, 0.36), 6),
        paired(block("concrete", (0.4, 0.4, 1.1), (1.3, 0, 0), 0.05),
               roller("dark", 0.31, 0.12, (1.3, 0.6, -0.15), 10)),
        drum("slate", 0.15, 0.25, (0, 0.75, -0.15)), handwheel("red", 0.28).moved(0, 1.02, -0.15),
    ], 256, Finish(0.35, marks=[band("yellow", "X", 0.7, 0.2, "teal")]))
    solid_box((4, 0.9, 1))


def cable_drum() -> None:
    reel = joined(*(drum("wood planks", 0.85, 0.1, (0, y, 0), 14) for y in (0, 0.85)),
                  drum("orange coils", 0.62, 0.75, (0, 0.1, 0), 12),
                  ring("rust slate", 0.26, 0.1, 0.03, (0, 0.95, 0), 8),
                  around(drum("steel", 0.05, 0.03, (0.5, 0.95, 0), 4), 4))
    tail = hose("orange", [(0.6, 0.4, 0), (0.7, 0.2, 0.7), (0.2, 0.04, 1.3), (-0.6, 0.04, 1.1), (-1.1, 0.04, 1.5)],
                0.045, 4)
    assemble("cable_drum", [reel, tail], 208, Finish(0.05))
    export.add_collider("cylinder", drum("solid", 0.85, 0.95, sides=12))


def girders() -> None:
    lower = [posed(girder(part, 4.2, 0.36), (x, 0.12, z)) for part, x, z in (
        ("rust red", 0, -0.45), ("rust", 0.25, 0), ("slate", -0.15, 0.45))]
    upper = [posed(girder(part, 3.6, 0.36), (0, 0.48, z), yaw)
             for part, z, yaw in (("red", -0.3, 4), ("yellow", 0.25, -7))]
    assemble("girders", [*lower, *upper, paired(block("wood", (0.2, 0.12, 1.6), (1.4, 0, 0)))], 256, Finish(0.45))
    solid_box((4.3, 0.85, 1.3))


def skip() -> None:
    flank = [(-1.1, 0), (1.1, 0), (1.7, 0.85), (1.45, 1.1), (-1.45, 1.1), (-1.7, 0.85)]
    body = joined(
        paired(prism("yellow", flank, 0.1, 0.85), block("hazard", (0.2, 0.1, 2.9), (0.85, 1.05, 0)),
               *(block("yellow", (0.1, 1.05, 0.14), (0.94, 0, z)) for z in (-0.7, 0.7))),
        *(posed(block("yellow inset", (1.7, 1.1, 0.1)), (0, 0, 1.08 * side), pitch=35 * side) for side in SIDES),
        taper("junk", (1.6, 3.0), (1.0, 1.8), 0.3, (0, 0.7, 0)), posed(tyre(sides=8), (0.15, 1.0, 0.7), pitch=18),
        posed(girder("rust", 2, 0.2), (-0.2, 1.15, -0.6), 70, roll=16),
        posed(block("ivory inset", (0.6, 0.4, 0.7), bevel=0.04), (0.3, 0.85, -0.5), 30, 15))
    assemble("skip", [body.turned("Y", 90)], 320, Finish(0.45))
    solid_box((3.2, 1.1, 1.9))


def gas_rack() -> None:
    profile = [(0.17, 0.1), (0.17, 1.05), (0.12, 1.18), (0.04, 1.23), (0.05, 1.35)]
    bottles = [spun(part, profile, (x, 0, z), 7) for part, (x, z) in zip(
        ("blue", "ivory", "teal", "orange", "blue"), ((x, z) for z in (-0.2, 0.2) for x in np.linspace(-0.4, 0.4, 3)))]
    assemble("gas_rack", [
        *bottles, block("slate tread", (1.4, 0.12, 0.95)),
        *(block("yellow", (0.08, 1.0, 0.08), (0.65 * x, 0, 0.43 * z)) for x, z in CORNERS),
        *(block("yellow", (1.3, 0.07, 0.06), (0, 0.85, 0.43 * side)) for side in SIDES),
        paired(block("yellow", (0.06, 0.07, 0.8), (0.65, 0.85, 0))),
    ], 208, Finish(0.3))
    solid_box((1.4, 1.1, 0.95))
