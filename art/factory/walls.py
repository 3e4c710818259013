"""Walls lie along X, astride a line of the grid, and look alike from both sides."""

from art.junkyard.assembly import assemble, baked, solid_box
from art.junkyard.marks import FRONT, TOP, band, stencil
from art.junkyard.pieces import (CORNERS, SIDES, bar, block, drum, handwheel, hose, posed, prism, ring, roller, spun,
                                 taper)
from art.junkyard.weathering import Finish
from art.kit import export
from art.kit.shapes import Shape, around, joined, paired

LENGTH = 4.0
HEIGHT = 2.8
DOORWAY = 4.8  # as far as scripts/gate.lua slides a leaf
FAN_HUB = (0, 1.5, 1.2)
FAN_SECONDS = 4
OVERHEAD = 4.4  # metres
MASS_SIDE = 8.0
MASS_HEIGHT = 2.6


def _both_sides(*shapes: Shape) -> list[Shape]:
    return [shape.turned("Y", yaw) for shape in shapes for yaw in (0, 180)]


def _shell() -> list[Shape]:
    """Concrete on a splayed foot, with steel ribs at its ends and a cable tray on top."""
    right = [(0.62, 0), (0.62, 0.3), (0.42, 0.7), (0.42, HEIGHT)]
    rib = [(0.74, 0), (0.74, 0.4), (0.54, 0.85), (0.54, HEIGHT), (0.42, HEIGHT + 0.16)]
    cables = [hose(part, [(-2, HEIGHT + 0.08, z), (-0.7, HEIGHT + 0.08, z + sway), (0.8, HEIGHT + 0.08, z - sway),
                          (2, HEIGHT + 0.08, z)], 0.05, 4, 0)
              for part, z, sway in (("rubber", -0.17, 0.03), ("orange", -0.02, -0.03), ("rubber", 0.15, 0.04))]
    return [
        prism("concrete panels", right + [(-z, y) for z, y in reversed(right)], LENGTH), *cables,
        paired(prism("slate", rib + [(-z, y) for z, y in reversed(rib)], 0.18, 1.91)),
        block("black ribs", (LENGTH, 0.04, 0.7), (0, HEIGHT, 0)),
        *_both_sides(block("zinc", (LENGTH, 0.3, 0.14), (0, HEIGHT - 0.18, 0.41))),
    ]


def _finish() -> Finish:
    return Finish(0.26, marks=[band("teal", "Y", 1.05, 0.7, "concrete"), band("yellow", "Y", 0.2, 0.14, "concrete")])


def piped() -> None:
    assemble("wall_piped", [*_shell(), *_both_sides(
        roller("zinc", 0.15, LENGTH, (0, 1.75, 0.62), 6), roller("red", 0.08, LENGTH, (0, 1.35, 0.56), 5),
        *(roller("dark", 0.2, 0.14, (x, 1.75, 0.62), 6) for x in (-1, 1)),
    )], 352, _finish())
    solid_box((LENGTH, HEIGHT, 1.3))


def vented() -> None:
    assemble("wall_vented", [*_shell(), *_both_sides(
        taper("slate slats", (1.5, 0.4), (1.5, 0.2), 1.2, (-0.75, 0.9, 0.52), -0.08, 0.03),
        block("ivory inset", (0.7, 0.9, 0.3), (0.95, 0.8, 0.55), 0.03),
        block("green-glow", (0.1, 0.06, 0.1), (0.8, 1.7, 0.6)), block("amber-glow", (0.1, 0.06, 0.1), (1.05, 1.7, 0.6)),
        hose("rubber", [(1.2, 1.7, 0.5), (1.25, 2.6, 0.55), (1.2, 3.0, 0.4), (1.0, 2.9, 0.1)], 0.05, 4, 0),
        hose("copper", [(0.35, 0, 0.75), (0.35, 0.8, 0.55), (0.35, 2.35, 0.55), (-1.8, 2.35, 0.55)], 0.07, 5),
    )], 352, _finish())
    solid_box((LENGTH, HEIGHT, 1.3))


def pillar() -> None:
    assemble("pillar", [
        taper("hazard", (1.9, 1.9), (1.6, 1.6), 0.7, bevel=0.05), block("concrete panels", (1.45, 3.1, 1.45)),
        *(block("slate", (0.26, 3.2, 0.26), (0.66 * x, 0, 0.66 * z), 0.04) for x, z in CORNERS),
        block("zinc inset", (1.7, 0.25, 1.7), (0, 3.1, 0), 0.06),
        paired(block("slate", (0.12, 0.3, 0.95), (0.42, 3.35, 0))), block("slate", (0.8, 0.3, 0.12), (0, 3.35, 0)),
        *_both_sides(block("teal-glow", (0.09, 0.8, 0.05), (0, 1.9, 0.74))),
    ], 224, Finish(0.26, marks=[band("teal", "Y", 1.15, 0.6, "concrete")]))
    solid_box((1.7, 3.3, 1.7))


def grille() -> None:
    top = 2.5
    assemble("grille", [
        block("hazard", (LENGTH, 0.2, 0.4), bevel=0.03), block("slate", (LENGTH, 0.14, 0.24), (0, top, 0)),
        paired(block("teal", (0.16, top + 0.2, 0.34), (1.92, 0, 0))),
        *(block("slate", (0.1, top, 0.06), (step / 3, 0, 0)) for step in range(-5, 6)),
        *(block("dark", (LENGTH, 0.09, 0.1), (0, y, 0)) for y in (0.75, 1.3, 1.85)),
    ], 160, Finish(0.3))
    solid_box((LENGTH, top, 0.4))


def door_frame() -> None:
    """It has no lintel, so that the camera sees whether the leaf is there."""
    middle = DOORWAY / 2 + 0.8
    assemble("door_frame", [
        paired(block("zinc panels", (1.6, 3.1, 1.5), (middle, 0, 0), 0.1),
               block("hazard", (0.35, 3.2, 1.62), (DOORWAY / 2 + 0.17, 0, 0), 0.05),
               block("dark grid", (0.8, 0.14, 1.0), (middle + 0.2, 3.1, 0), 0.03),
               *(roller("steel", 0.09, 1.1, (middle + 0.15, y, 0.8 * side), 5) for y in (0.9, 2.1) for side in SIDES)),
        paired(*(drum("amber-glow", 0.11, 0.14, (DOORWAY / 2 + 0.17, 3.2, 0.55 * side), 6) for side in SIDES)),
        block("zinc tread", (DOORWAY, 0.034, 1.5)), block("void", (DOORWAY, 0.038, 0.3)),
    ], 320, Finish(0.25))
    for side in SIDES:
        solid_box((1.6, 3.1, 1.5), (middle * side, 0, 0))


def door_leaf() -> None:
    assemble("door_leaf", [
        block("orange panels", (DOORWAY, 2.4, 0.36)), block("hazard", (DOORWAY, 0.25, 0.56), (0, 2.35, 0), 0.04),
        block("dark", (DOORWAY, 0.4, 0.54), bevel=0.04),
        *(block("dark", (0.22, 2.4, 0.52), (x, 0, 0), 0.04) for x in (-2.28, -1.1, 1.1, 2.28)),
    ], 256, Finish(0.27, marks=[stencil("white", "07", FRONT, (0, 1.35), 1.0)]))
    solid_box((DOORWAY, 2.6, 0.5))


def fan() -> None:
    """A length of wall that bulges to +Z. Its lamp hangs in the open shaft behind the blades."""
    def upright(shape: Shape) -> Shape:
        return posed(shape, FAN_HUB, pitch=90)

    cowl = spun("yellow", [(1.62, -0.15), (1.62, 0.1), (1.4, 0.16), (1.3, 0.3), (1.18, 0.3), (1.18, -0.15)], sides=16,
                hollow=True)
    assemble("wall_fan", [
        upright(cowl), upright(around(bar("dark", (0, -0.15, 0), (0, -0.15, 1.25), 0.05), 3)),
        block("dark ribs", (LENGTH, HEIGHT, 0.14), (0, 0, -0.55)),
        block("hazard", (LENGTH, 0.25, 0.7), (0, 0, 1.25), 0.04),
        paired(prism("slate panels", [(-0.6, 0), (1.5, 0), (1.35, 2.6), (0.9, 2.96), (-0.6, 2.96)], 0.6, 1.7, 0.05)),
        *(block("dark", (3, 0.08, 0.12), (0, 2.85, z)) for z in (-0.35, 0.05, 0.45, 0.85)),
        block("black", (2.8, 0.05, 1.6), (0, 0, 0.3)), block("amber-glow", (0.9, 0.5, 0.05), (0, 1.9, -0.46)),
    ], 320, Finish(0.3))
    blade = taper("zinc", (0.16, 0.03), (0.62, 0.03), 1.0, (0, 0.12, 0)).turned("Y", 24)
    hub = spun("orange", [(0.2, -0.1), (0.2, 0.15), (0.07, 0.3)], sides=8).turned("X", 90)
    rotor = export.place(baked("wall_fan_rotor", [around(blade, 5, "Z"), hub], 96), FAN_HUB)
    export.turn_through(rotor, FAN_SECONDS, [(0, 0, angle) for angle in range(0, 361, 90)])
    solid_box((LENGTH, HEIGHT, 2.2), (0, 0, 0.5))


def overhead() -> None:
    """Pipes and a ladder of cables that hang from the roof. They are slender, so that they hide little."""
    half, height = LENGTH, OVERHEAD
    hanger = joined(block("yellow", (0.12, 0.1, 1.4), (0, height - 0.1, 0)),
                    *(bar("dark", (0, height, 0.65 * side), (0, height + 2.2, 0.65 * side), 0.04) for side in SIDES))
    assemble("overhead", [
        roller("zinc", 0.17, 2 * half, (0, height + 0.17, -0.38)),
        roller("red", 0.07, 2 * half, (0, height + 0.07, -0.06), 5),
        *(roller("slate", 0.21, 0.12, (x, height + 0.17, -0.38)) for x in (-3, -1, 1, 3)),
        *(block("slate", (2 * half, 0.08, 0.04), (0, height, z)) for z in (0.15, 0.55)),
        *(block("slate", (0.05, 0.04, 0.4), (step / 2 - half, height, 0.35)) for step in range(16)),
        hose("orange", [(-half, height + 0.1, 0.3), (-1, height + 0.1, 0.45), (1, height + 0.1, 0.25),
                        (half, height + 0.1, 0.3)], 0.035, 4, 0), paired(hanger.moved(x=2)),
    ], 160, Finish(0.25))


def mass() -> None:
    """The dark plant between halls. Its ducts stop short of its rim, so that it can be turned any way."""
    top = MASS_HEIGHT
    cooler = joined(block("dark panels", (2.0, 0.4, 2.0), bevel=0.06), ring("dark", 0.8, 0.68, 0.55),
                    drum("black grid", 0.7, 0.46, sides=12))
    assemble("mass", [
        block("black panels", (MASS_SIDE, top, MASS_SIDE)), cooler.moved(-2.2, top, -2.1),
        *(block("black", (MASS_SIDE, 0.12, 0.3), (0, top, z)) for z in (-3.85, 0.15)),
        block("black", (0.3, 0.13, MASS_SIDE), (-3.85, top, 0)),
        block("dark ribs", (5.4, 0.45, 1.1), (0.3, top, 2.2), 0.1),
        block("dark slats", (1.5, 0.6, 1.5), (2.6, top, 2.2), 0.08),
        *(hose("dark", [(x, top - 0.1, -3.3), (x, top + 0.3, -3.2), (x, top + 0.3, 1.0), (x, top - 0.1, 1.1)],
               0.16, 5, 0) for x in (1.0, 1.5, 2.6)),
        handwheel("dark", 0.3).moved(2.6, top + 0.5, -1.4), drum("red-glow", 0.05, 0.06, (-1.35, top + 0.4, -1.25), 4),
    ], 320, Finish(0.02, marks=[stencil("dark", "K-4", TOP, (-1.6, -3.3), 0.6)]))
    solid_box((MASS_SIDE, top, MASS_SIDE))
