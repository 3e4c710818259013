"""Platforms, supports and the shack."""

import math

import numpy as np

from art.junkyard.assembly import assemble, baked, solid_box
from art.junkyard.marks import TOP, stencil
from art.junkyard.pieces import (CORNERS, SIDES, bar, battered, block, corrugated, drum, hose, oil_drum, posed, prism,
                                 ring, tyre)
from art.junkyard.weathering import Finish
from art.kit import export
from art.kit.arrays import seeded
from art.kit.shapes import Shape, around, joined, paired

DECK = 1.2  # metres over the ground
BAY = 4.0  # a platform's side, and a ramp's run
RAMP_WIDTH = 3.4
TRUSS_HEIGHT = 4.0
TRUSS_HALF = 0.42


def platform() -> None:
    edge = BAY / 2 - 0.12
    side = joined(
        block("hazard", (BAY - 0.5, 0.22, 0.24), (0, DECK - 0.21, edge)),
        block("slate", (0.2, DECK - 0.2, 0.2), (0, 0, edge)),
        block("yellow", (0.3, DECK + 0.03, 0.3), (edge - 0.02, 0, edge - 0.02), 0.04),
        paired(bar("rust slate", (0.05, 0.05, edge), (edge, DECK - 0.25, edge), 0.1)))
    plates = [block(part, (1.72, 0.1, 1.72), (0.88 * x, DECK - 0.1, 0.88 * z), 0.025)
              for part, (x, z) in zip(("zinc tread", "slate grid", "slate tread", "zinc tread"), CORNERS)]
    assemble("platform", [around(side, 4), *plates, block("dark ribs", (3.5, DECK - 0.08, 3.5))], 448, Finish(0.33))
    solid_box((BAY, DECK, BAY))


def ramp() -> None:
    """It rises towards -Z."""
    wedge = [(BAY / 2, -0.02), (-BAY / 2, DECK), (-BAY / 2, -0.02)]
    run, slope = math.hypot(BAY, DECK), math.degrees(math.atan2(DECK, BAY))
    fittings = joined(paired(block("hazard", (0.24, 0.14, run), (RAMP_WIDTH / 2 - 0.1, -0.06, 0))),
                      *(block("steel", (RAMP_WIDTH - 0.6, 0.04, 0.08), (0, -0.01, z))
                        for z in np.linspace(-1.8, 1.8, 7)))
    assemble("ramp", [prism("slate tread", wedge, RAMP_WIDTH), posed(fittings, (0, DECK / 2, 0), pitch=slope)], 320,
             Finish(0.33))
    export.add_collider("hull", prism("solid", wedge, RAMP_WIDTH))


def railing() -> None:
    half = BAY / 2 - 0.1
    assemble("railing", [battered(joined(
        *(block("yellow", (0.09, 0.85, 0.09), (x, 0, 0)) for x in np.linspace(-half, half, 4)),
        *(bar("yellow", (-half, y, 0), (half, y, 0), width) for y, width in ((0.45, 0.06), (0.87, 0.1)))),
        seeded("railing"), 0.01)], 128, Finish(0.3))
    solid_box((BAY, 0.9, 0.15))


def lattice(part: str, length: float, bays: int) -> Shape:
    """A square truss that stands on the origin."""
    half, levels = TRUSS_HALF, np.linspace(0.1, length - 0.06, bays + 1)
    leans = [half * (-1) ** bay for bay in range(bays)]
    return around(joined(
        bar(part, (half, 0, half), (half, length, half), 0.13),
        *(bar(part, (-half, y, half), (half, y, half), 0.09) for y in levels[[0, -1]]),
        *(bar(part, (-x, low, half), (x, high, half), 0.07) for x, low, high in zip(leans, levels, levels[1:]))), 4)


def truss() -> None:
    assemble("truss", [
        lattice("yellow", TRUSS_HEIGHT, 5), block("concrete", (1.35, 0.35, 1.35), bevel=0.07),
        *(bar("slate", (-0.5, TRUSS_HEIGHT, 0.5 * side), (0.5, TRUSS_HEIGHT, -0.5 * side), 0.1 + 0.01 * side)
          for side in SIDES), drum("red-glow", 0.08, 0.2, (0, TRUSS_HEIGHT, 0), 5),
    ], 208, Finish(0.33))
    solid_box((1.2, TRUSS_HEIGHT, 1.2))


def truss_span() -> None:
    half = baked("truss_span", [posed(lattice("yellow", 3.5, 4), roll=90)], 160, Finish(0.4))
    for yaw in (0, 180):
        export.place(half, (0, TRUSS_HALF + 0.05, 0), yaw)
    solid_box((7, 0.95, 0.95))


def shack() -> None:
    rng = seeded("shack")
    roofing = [posed(corrugated(part, 1.25, rng.uniform(3.7, 4.1), 4), (x, 2.45 + 0.07 * (index % 2), 0.1),
                     rng.uniform(-3, 3), 7)
               for index, (x, part) in enumerate(zip(np.linspace(-1.7, 1.7, 4), ("zinc", "rust red", "zinc", "teal")))]
    awning = battered(posed(block("cloth", (2.0, 0.04, 1.1)), (-1.0, 1.85, 2.3), pitch=16), rng, 0.025)
    assemble("shack", [
        prism("olive ribs", [(1.6, 0), (1.6, 2.2), (-1.6, 2.6), (-1.6, 0)], 4.2), *roofing, awning,
        *(block("wood", (0.18, 2.2, 0.18), (2.08 * x, 0, 1.58 * z)) for x, z in CORNERS),
        *(bar("wood", (x, 0, 2.75), (x, 1.75, 2.75), 0.08) for x in (-1.9, -0.1)),
        block("red inset", (0.95, 1.8, 0.1), (-1.0, 0, 1.6)), block("wood", (1.4, 0.85, 0.08), (0.95, 0.6, 1.6)),
        *(block("amber-glow", (0.34, 0.6, 0.04), (x, 0.72, 1.63)) for x in (0.55, 0.95, 1.35)),
        posed(tyre(), (-1.1, 2.6, -0.5), pitch=7), posed(block("concrete", (0.5, 0.2, 0.3)), (0.5, 2.42, 1.2), 20),
        posed(block("ivory slats", (0.9, 0.4, 0.7), bevel=0.04), (0.3, 2.6, -0.7), pitch=7),
        ring("rust", 0.16, 0.11, 1.1, (1.5, 2.4, -1.0), 8), oil_drum("blue").moved(2.45, 0, 0.9),
        hose("rubber", [(0.3, 2.75, -0.4), (0.9, 2.62, 0.2), (2.4, 2.6, 0.4), (2.2, 0.8, 0.2), (2.3, 0, -0.5)], 0.04,
             4),
    ], 480, Finish(0.32, marks=[stencil("white", "3", TOP, (-1.65, -0.9), 0.7)]))
    export.place(None, (1.5, 3.5, -1.0), name="chimney")
    solid_box((4.4, 2.5, 3.4))
