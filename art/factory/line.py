"""The production line: conveyors, presses, arms, and the hulls that they make."""

import numpy as np

from art.factory import CELL
from art.junkyard.assembly import GLOWS, assemble, baked, solid_box
from art.junkyard.marks import SIDE, TOP, band, stencil
from art.junkyard.pieces import CORNERS, SIDES, bar, block, drum, hose, posed, prism, ring, roller, spun, taper
from art.junkyard.weathering import Finish
from art.kit import bake, export
from art.kit.arrays import Triple
from art.kit.shapes import Shape, around, joined, paired

BELT_WIDTH = 2.2
BELT_TOP = 0.036  # just under the markers of play
BELT_SPEED = 2.0  # metres a second, as in scripts/conveyor.lua
BELT_REPEAT = 1.0  # metres
ARM_SECONDS = 6
# The turret's yaw, and the pitches of the shoulder and the elbow, at even steps of the loop.
ARM_POSES = [(0, 42, 62), (-12, 50, 50), (10, 48, 54), (0, 42, 62), (0, 5, 75), (80, 5, 75), (95, 28, 95),
             (95, 28, 95), (80, 0, 80), (0, 8, 70), (-8, 46, 56), (12, 44, 60), (0, 42, 62)]
UPPER_ARM = 1.5
FOREARM = 1.45


def conveyor() -> None:
    """The frame, which runs along X and is low enough to drive over."""
    edge = BELT_WIDTH / 2 + 0.16
    side = [prism("slate tread", [(edge - 0.17, 0), (edge - 0.17, 0.13), (edge + 0.08, 0.13), (edge + 0.24, 0)], CELL),
            block("yellow", (CELL, 0.03, 0.09), (0, 0.13, edge - 0.12)),
            *(block("dark", (0.4, 0.19, 0.34), (x, 0, edge + 0.05), 0.04) for x in (-1, 1)),
            *(block("amber-glow", (0.16, 0.02, 0.06), (x, 0.19, edge + 0.06)) for x in (-1, 1))]
    assemble("conveyor", [piece.turned("Y", yaw) for piece in side for yaw in (0, 180)], 160, Finish(0.28))


def belt() -> None:
    """It slides one repeat towards +X and jumps back, so that the belts of a row stay joined."""
    slats = [block("black" if step % 2 else "dark", (0.24, BELT_TOP, BELT_WIDTH), (0.25 * step - 0.375, 0, 0))
             for step in range(4)]
    chevron = [posed(block("yellow", (0.12, 0.004, 0.6)), (0, BELT_TOP, 0.22 * side), -40 * side) for side in SIDES]
    cleat = block("steel", (0.05, 0.012, BELT_WIDTH), (0.47, BELT_TOP, 0))
    # It is painted off the ground, where it would gather dust.
    pieces = [piece.moved(y=1) for piece in (*slats, *chevron, cleat, block("void", (1, 0.03, BELT_WIDTH)))]
    mesh = baked("belt", pieces, 128, Finish(0))
    for start in np.arange(-CELL / 2, CELL / 2, BELT_REPEAT).tolist():
        export.move_through(export.place(mesh), BELT_REPEAT / BELT_SPEED,
                            [(start, -1, 0), (start + BELT_REPEAT, -1, 0)])


def conveyor_end() -> None:
    """A cover over the place where a belt comes out of the floor, or goes into it."""
    assemble("conveyor_end", [
        taper("zinc tread", (1.5, 2.5), (1.15, 2.5), 0.12),
        around(joined(block("orange slats", (1.3, 0.32, 0.45), (0, 0, 1.42), 0.06),
                      block("hazard", (0.2, 0.02, 2.4), (0.45, 0.12, 0))), 2),
    ], 128, Finish(0.28))


def press() -> None:
    """Two towers, with the way between them along Z."""
    tower = [
        prism("ivory panels", [(-1.4, 0), (1.4, 0), (1.4, 0.9), (0.85, 1.6), (0.85, 3.6), (0.5, 4), (-0.5, 4),
                               (-0.85, 3.6), (-0.85, 1.6), (-1.4, 0.9)], 0.9, 2.25, 0.07),
        block("hazard", (1.05, 0.5, 3.0), (2.25, 0, 0), 0.05), block("dark grid", (0.6, 0.1, 0.7), (2.3, 4, 0)),
        *(drum("steel", 0.11, 3.7, (1.68, 0, 0.6 * side), 6) for side in SIDES),
        hose("rubber", [(0.3, 4.3, 0), (1.2, 4.7, 0.4), (2.2, 4.1, 1.0), (2.3, 2.4, 1.1), (2.3, 1.2, 1.1)], 0.07, 4),
    ]
    assemble("press", [
        paired(*tower), block("red inset", (4.0, 0.5, 0.7), (0, 3.55, 0), 0.06),
        drum("orange", 0.5, 1.0, (0, 3.4, 0), 10, 0.1), drum("steel", 0.25, 0.12, (0, 4.4, 0)),
        paired(*(block("teal-glow", (0.05, 0.9, 0.08), (2.71, 2.3, 0.5 * side)) for side in SIDES)),
    ], 320, Finish(0.3, marks=[band("teal", "Y", 1.2, 1.2, "ivory"), stencil("dark", "P2", SIDE, (0, 2.75), 0.45)]))
    for side in SIDES:
        solid_box((1.0, 3.8, 2.9), (2.25 * side, 0, 0))


def press_alarm() -> None:
    """Lamps for the top of a press, whose ram may hide the warning on the floor."""
    lamps = paired(block("glow", (0.7, 0.16, 0.8), (2.3, 4.0, 0), 0.05),
                   block("glow", (1.1, 0.06, 0.3), (1.15, 4.05, 0)))
    export.place(bake.glowing("press_alarm", lamps, *GLOWS["red-glow"]))


def ram() -> None:
    """Its origin is on its face."""
    assemble("ram", [
        block("steel", (2.7, 0.2, 2.3), bevel=0.04), block("hazard", (3.0, 0.35, 2.6), (0, 0.18, 0), 0.06),
        taper("zinc inset", (2.5, 2.1), (1.9, 1.4), 0.3, (0, 0.53, 0)), drum("steel", 0.26, 2.7, (0, 0.8, 0)),
        paired(block("dark", (0.4, 0.5, 1.6), (1.6, 0.15, 0), 0.04)),
        *(drum("dark", 0.12, 0.2, (1.2 * x, 0.5, 1.0 * z), 6) for x, z in CORNERS),
    ], 192, Finish(0.27))


def arm() -> None:
    """It works 2.4 m to its +Z, and fetches from its +X."""
    assemble("arm_base", [drum("hazard", 0.85, 0.2, sides=8, bevel=0.05),
                          drum("dark slats", 0.55, 0.5, (0, 0.2, 0), 10)],
             96, Finish(0.25))
    finish = Finish(0.05)
    turret = export.place(baked("arm_turret", [
        drum("yellow", 0.52, 0.25, sides=10, bevel=0.06), roller("dark", 0.3, 0.95, (0, 0.45, 0)),
        block("slate slats", (0.6, 0.45, 0.5), (0, 0.15, -0.5), 0.06)], 96, finish), (0, 0.7, 0))
    upper = export.place(baked("arm_upper", [
        taper("yellow", (0.6, 0.55), (0.46, 0.36), UPPER_ARM, bevel=0.06),
        roller("dark", 0.24, 0.62, (0, UPPER_ARM, 0)),
        hose("rubber", [(0.2, 0.1, -0.25), (0.3, 0.8, -0.5), (0.2, UPPER_ARM, -0.2)], 0.05, 4)], 96, finish),
                         (0, 0.45, 0), parent=turret)
    fore = export.place(baked("arm_fore", [
        taper("white", (0.42, 0.4), (0.28, 0.24), FOREARM - 0.1, (0, -0.3, 0), bevel=0.04),
        spun("dark", [(0.17, 0), (0.17, 0.2), (0.06, 0.26)], (0, FOREARM - 0.45, 0), 6),
        paired(bar("steel", (0.14, FOREARM - 0.3, 0), (0.05, FOREARM + 0.1, 0), 0.06))], 96, finish),
                        (0, UPPER_ARM, 0), parent=upper)
    export.place(None, (0, FOREARM + 0.1, 0), parent=fore, name="tool")
    export.turn_through(turret, ARM_SECONDS, [(0, yaw, 0) for yaw, _, _ in ARM_POSES])
    export.turn_through(upper, ARM_SECONDS, [(shoulder, 0, 0) for _, shoulder, _ in ARM_POSES])
    export.turn_through(fore, ARM_SECONDS, [(elbow + 20, 0, 0) for _, _, elbow in ARM_POSES])
    export.add_collider("cylinder", drum("solid", 0.75, 1.5))


def _hull(paint: str, at: Triple, yaw: float = 0) -> Shape:
    """A robot's empty shell, which faces +Z."""
    return posed(joined(
        prism(f"{paint} inset", [(-0.5, 0), (0.4, 0), (0.58, 0.16), (0.25, 0.42), (-0.45, 0.46)], 0.7, bevel=0.04),
        paired(block("dark", (0.2, 0.26, 0.6), (0.44, 0.06, -0.05))),
        ring("dark", 0.19, 0.12, 0.06, (0, 0.44, -0.15), 6),
        posed(block("void", (0.36, 0.03, 0.1)), (0, 0.3, 0.4), pitch=38)), at, yaw)


def rack() -> None:
    """The upper shelf is set back, so that the camera sees both."""
    assemble("rack", [
        *(block("blue", (0.14, 2.2, 0.14), (x, 0, z)) for x in (-1.93, 1.93) for z in (-0.85, 0.1)),
        block("slate grid", (3.9, 0.12, 1.9), (0, 0.15, 0)), block("orange", (4, 0.24, 0.1), (0, 0.06, 0.95)),
        *(block("orange", (4, 0.14, 0.1), (0, 1.45, z)) for z in (-0.85, 0.1)),
        *(_hull(paint, (x, 0.27, 0.35)) for paint, x in (("ivory", -1.25), ("zinc", 0), ("ivory", 1.25))),
        *(_hull(paint, (x, 1.59, -0.4)) for paint, x in (("red", -1.25), ("ivory", 0), ("ivory", 1.25))),
    ], 288, Finish(0.16))
    solid_box((4, 2, 1.9))


def jig() -> None:
    assemble("jig", [
        taper("dark ribs", (1.3, 1.1), (1.0, 0.8), 0.45), block("zinc grid", (1.9, 0.12, 1.5), (0, 0.42, 0), 0.03),
        _hull("ivory", (0, 0.55, 0), 90),
        *(block("yellow", (0.2, 0.3, 0.2), (0.78 * x, 0.5, 0.58 * z), 0.04) for x, z in CORNERS),
    ], 160, Finish(0.18))
    solid_box((1.9, 1.0, 1.5))


def coils() -> None:
    coil = joined(ring("steel", 0.52, 0.2, 0.9, (0, -0.45, 0)),
                  *(ring("dark", 0.53, 0.5, 0.07, (0, y, 0)) for y in (-0.28, 0.2)))
    assemble("coils", [
        *(posed(coil, (x, 0.56, 0), pitch=90) for x in (-1.1, 0, 1.1)),
        *(block("orange", (3.4, 0.18, 0.16), (0, 0, 0.42 * side)) for side in SIDES),
    ], 160, Finish(0.3))
    solid_box((3.3, 1.05, 1.1))


def ingots() -> None:
    ingot = taper("copper", (0.36, 1.2), (0.26, 1.1), 0.2)
    assemble("ingots", [
        block("wood planks", (1.45, 0.16, 1.45)),
        *(ingot.moved(0.42 * step, 0.16 + 0.2 * layer).turned("Y", 90 * layer + 2 * step)
          for layer in range(4) for step in (-1, 0, 1) if (layer, step) != (3, 1)),
    ], 128, Finish(0.3))
    solid_box((1.45, 0.95, 1.45))


def crates() -> None:
    def crate(paint: str, height: float) -> Shape:
        return joined(block(f"{paint} ribs", (1.2, height, 1.2), bevel=0.04),
                      block(f"{paint} inset", (1.26, 0.12, 1.26), (0, height - 0.08, 0), 0.03),
                      *(block("dark", (0.16, height + 0.07, 0.16), (0.58 * x, 0, 0.58 * z)) for x, z in CORNERS))

    assemble("crates", [
        posed(crate("teal", 0.98), (-0.7, 0, 0), 3), posed(crate("ivory", 0.75), (0.72, 0, 0.05), -6),
    ], 192, Finish(0.22, marks=[stencil("white", "R4", TOP, (-0.7, 0), 0.42),
                                stencil("red", "X", TOP, (0.72, 0), 0.6)]))
    solid_box((2.8, 1.0, 1.4))
