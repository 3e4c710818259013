"""The Assembler: a hub that shuts like a bud over its core, six jointed arms, and the hull that it leaves behind.

Its pieces are drawn at half size, so that the robots' bolts and seams come out twice as bold on them.
"""

from typing import Sequence

from art.kit import export
from art.kit.export import place
from art.kit.shapes import Shape, lathe, paired
from art.robots import marks
from art.robots.fittings import Mounts, brow, neck, pad, publish, socket
from art.robots.forms import block, brick, clad, convex, drum, hose, lump, mirrored, oblong, sloped
from art.robots.marks import INK, Mark, band, chevrons, stencil
from art.robots.paint import finished, lit

SCALE = 2
SIXTHS = range(0, 360, 60)
LINK = 1.85  # from joint to joint; scripts/assembler/arm.lua has it in metres
TEAL = (0.05, 0.9, 0.8)
STRIPE = (0.02, 0.3, 0.3)
EMBER = (1.0, 0.2, 0.03)


def _round(shape: Shape, yaws: Sequence[float] = SIXTHS) -> list[Shape]:
    return [shape.turned("Y", yaw) for yaw in yaws]


def _enlarged(name: str, shapes: Sequence[Shape], details: Sequence[Mark], size: int, glow: Sequence[Shape] = (),
              mounts: Mounts | None = None) -> None:
    """Mounts are in metres."""
    place(finished(name, shapes, details, size, wear=0), scale=SCALE)
    if glow:
        place(lit(name, glow, TEAL, 1.1), scale=SCALE)
    for node, at in (mounts or {}).items():
        place(None, at, name=node)


def hub() -> None:
    """Six like sectors round a well. Each has the seat of a shoulder at its -Z."""
    def wedge(inner: float, outer: float) -> list[tuple[float, float]]:
        return list(mirrored([(0.577 * outer, -outer), (0.577 * inner, -inner)]))

    tower = sloped(lump((0.5, 0.62, 0.62), (0, 0.16, -1.36), taper=0.05), (-1.67, 0.45), (-1.48, 0.78))
    shapes = [
        block(wedge(0.3, 1.66), [(0, 0), (0.12, 0)], "hazard"),
        clad(sloped(block(wedge(0.92, 1.52), [(0.12, 0), (0.44, 0)]), (-1.52, 0.24), (-1.2, 0.44))),
        block(wedge(0.3, 0.92), [(0.12, 0), (0.2, 0)], "fins"),
        clad(tower), drum([(0.24, 0.76), (0.22, 0.86)], (0, 0, -1.3), "ring", 10),
        paired(
            drum([(0.09, 0.3), (0.09, 0.56), (0.05, 0.6)], (0.46, 0, -1.22), "copper", 6),
            hose([(0.22, 0.66, -1.25), (0.36, 0.74, -1.22), (0.46, 0.58, -1.22)], 0.03, "cable"),
        ),
    ]
    details = [
        Mark(marks.vent, (0, 0.62, -1.58), (0.26, 0.14)),
        Mark(band(STRIPE), (0.5, 0.35, -1.38), (0.4, 0.09), paired=True),
        Mark(marks.vent, (0, 0.3, -1.66), (0.3, 0.14), "front"),
    ]
    sector = finished("assembler_hub", shapes, details, 384, wear=0)
    for yaw in SIXTHS:
        place(sector, yaw=yaw, scale=SCALE)


def petal() -> None:
    """A sixth of the bud. Its origin is on its hinge, and it leans in towards +Z."""
    rings = ((0.5, 0, 0), (0.44, 0.42, 0.1), (0.22, 0.74, 0.5), (0.02, 0.82, 0.86))  # half width, y and z
    outside = [(side * half, y, z) for half, y, z in rings for side in (-1, 1)]
    lining = [(x * 0.9, y - 0.07, z + 0.06) for x, y, z in outside]
    shapes = [
        *(clad(convex([*outside[first:first + 4], *lining[first:first + 4]], "copper")) for first in (0, 2, 4)),
        drum([(0.07, -0.34), (0.07, 0.34)], (0, 0, 0), "steel", 6, "X"),
    ]
    details = [
        Mark(chevrons(STRIPE, 0.13), (0, 0.6, 0.3), (0.34, 0.26)),
        Mark(band(INK), (0, 0.8, 0.74), (0.3, 0.2)),
        Mark(marks.vent, (0, 0.22, 0.03), (0.5, 0.2), "front"),
    ]
    _enlarged("assembler_petal", shapes, details, 256)


def core() -> None:
    """A hull: a caged ember under one great eye."""
    rib = convex([(x, y, z) for x in (-0.045, 0.045)
                  for y, z in ((0, -0.66), (0.42, -0.68), (0.74, -0.3), (0.66, -0.26), (0, -0.56))], "frame")
    shapes = [
        drum([(0.72, 0), (0.68, 0.16)], (0, 0, 0), "fins", 12), *_round(rib, range(30, 360, 60)),
        lathe([(0.34, 0.64), (0.33, 0.78), (0.2, 0.8), (0.19, 0.64)], 12, hollow=True).named("armour"),
        lathe([(0.64, 0.34), (0.64, 0.4), (0.58, 0.4), (0.58, 0.34)], 12, hollow=True).named("copper"),
    ]
    _enlarged("assembler_core", shapes, [], 256, mounts={"weapon1": (0, 0.6, 0), "eye": (0, 1.6, 0)})
    place(lit("assembler_ember", [lathe([(0.54, 0.16), (0.56, 0.38), (0.42, 0.58), (0.12, 0.74)], 12)], EMBER, 2.2),
          scale=SCALE)


def _joint(radius: float, width: float, z: float) -> Shape:
    cap = [(0.6 * radius, -width - 0.04), (radius, -width), (radius, width), (0.6 * radius, width + 0.04)]
    return drum(cap, (0, 0, z), "ring", 10, "X")


def upper_arm() -> None:
    """Like the forearm, it runs along -Z from its first joint."""
    spar = block(mirrored([(0.12, 0.1 - LINK), (0.19, -0.5), (0.19, 0.1)]), [(-0.13, 0.03), (0, 0), (0.14, 0.04)])
    shapes = [
        _joint(0.23, 0.23, 0), _joint(0.19, 0.17, -LINK), clad(spar),
        lump((0.36, 0.2, 0.3), (0, -0.06, 0.3), "hazard"),
        paired(drum([(0.05, -1.0), (0.05, -0.2)], (0.23, 0, 0), "ochre", 6, "Z"),
               drum([(0.026, 0.1 - LINK), (0.026, -1.0)], (0.21, 0, 0), "steel", 5, "Z")),
    ]
    details = [
        Mark(band(STRIPE), (0, 0.16, -1.3), (0.3, 0.3)), Mark(marks.vent, (0, 0.16, -0.42), (0.18, 0.24)),
        Mark(stencil("08"), (0, 0.16, -0.84), (0.22, 0.17)),
    ]
    _enlarged("assembler_upper", shapes, details, 256, [brick((0.2, 0.02, 0.05), (0, 0.19, -LINK))])


def forearm() -> None:
    spar = block(mirrored([(0.08, -1.25), (0.14, -0.3), (0.12, 0.05)]), [(-0.1, 0.03), (0, 0), (0.11, 0.03)])
    shapes = [
        clad(spar), drum([(0.055, -LINK), (0.055, -1.2)], (0, 0, 0), "steel", 6, "Z"), _joint(0.11, 0.09, -LINK),
        drum([(0.1, -1.36), (0.11, -1.2)], (0, 0, 0), "hazard", 8, "Z"),
        paired(hose([(0.14, 0, -0.1), (0.22, 0.04, -0.6), (0.12, 0.04, -1.2), (0.17, 0.06, -1.5), (0.07, 0, -LINK)],
                    0.024, "cable")),
    ]
    details = [Mark(chevrons(STRIPE, 0.14), (0, 0.13, -0.75), (0.18, 0.56))]
    _enlarged("assembler_fore", shapes, details, 256)


def hand() -> None:
    """A hull: a wrist with three fingers, and a tool on each side or a blade under it."""
    palm = block(mirrored([(0.16, -0.36), (0.32, -0.16), (0.32, 0.16), (0.18, 0.32)]),
                 [(0, 0.06), (0.08, 0), (0.22, 0.05)])
    knuckle = sloped(lump((0.11, 0.12, 0.3), (0, 0.04, -0.44), "ochre", 0.015), (-0.59, 0.11), (-0.4, 0.16))
    claw = convex([*((x, y, -0.56) for x in (-0.04, 0.04) for y in (0.04, 0.13)), (0, -0.1, -0.76)], "steel")
    shapes = [
        clad(palm), drum([(0.17, 0.22), (0.14, 0.32)], (0, 0, 0.04), "ring", 10),
        *_round(knuckle, (-32, 0, 32)), *_round(claw, (-32, 0, 32)),
        paired(pad((0.39, 0.12, 0.04), 0.17, 0.26, 0.07)),
    ]
    details = [Mark(marks.hazard, (0, 0.24, 0.24), (0.36, 0.07)), Mark(band(INK), (0, 0.24, -0.22), (0.22, 0.12))]
    mounts = {"weapon1": (0.78, 0.24, 0.08), "weapon2": (-0.78, 0.24, 0.08), "weapon3": (0, -0.16, -0.01),
              "eye": (0, 0.5, -0.44)}
    _enlarged("assembler_hand", shapes, details, 320, [paired(brick((0.02, 0.02, 0.2), (0.27, 0.24, 0)))], mounts)
    export.add_collider("box", brick((1.3, 0.6, 1.6), (0, 0.3, -0.15)))


def saw() -> None:
    tooth = block([(-0.11, -0.54), (0.09, -0.68), (0.11, -0.54)], [(0, 0), (0.025, 0)], "steel")
    shapes = [drum([(0.57, 0), (0.57, 0.025)], (0, 0, 0), "steel", 16),
              *_round(tooth, [22.5 * step for step in range(16)]),
              drum([(0.46, 0.025), (0.44, 0.04)], (0, 0, 0), "hazard", 16)]
    blade = place(finished("assembler_saw", shapes, size=192, wear=0.1), scale=SCALE)
    export.turn_through(blade, 1, [(0, 90 * step, 0) for step in range(9)])


def prototype() -> None:
    """A hull for players: a ring round its own core, with a gun on each of four short arms."""
    mounts = {
        "weapon1": (-0.42, 0.3, -0.36), "weapon2": (0.42, 0.3, -0.36), "weapon3": (-0.72, 0.24, 0.24),
        "weapon4": (0.72, 0.24, 0.24), "utility1": (0, 0.26, 0.6), "lamp1": (-0.2, 0.5, -0.26),
        "front1": (0, 0.24, -0.66), "eye": (0, 0.42, -0.48),
    }
    body = block(mirrored([(0.14, -0.64), (0.42, -0.16), (0.42, 0.2), (0.2, 0.48)]),
                 [(0.07, 0.08), (0.2, 0), (0.38, 0.08)])
    limb = block([(0.3, -0.04), (0.84, 0.04), (0.9, 0.5), (0.7, 0.62), (0.3, 0.3)], [(0.1, 0.04), (0.17, 0)])
    shapes = [
        neck(0.28), clad(body), brow(mounts["eye"]), socket(mounts["lamp1"], 0.14, 0.09),
        socket(mounts["utility1"], 0.12),
        lathe([(0.25, 0.38), (0.23, 0.48), (0.17, 0.48), (0.16, 0.38)], 12, hollow=True).named("copper").moved(z=0.1),
        *(rib.moved(z=0.1) for rib in _round(brick((0.04, 0.04, 0.5), (0, 0.51, 0), "steel"), (30, 90, 150))),
        paired(clad(limb, smallest=0.1), pad(mounts["weapon2"], 0.2, 0.34, 0.14), pad(mounts["weapon4"], 0.26, 0.4),
               block(oblong(0.1, 0.5, 0.03), [(0.16, 0), (0.36, 0.02)], "armour").moved(0.95, 0, 0.34)),
    ]
    details = [Mark(stencil("48"), (0.16, 0.4, -0.26), (0.15, 0.11)),
               Mark(marks.hazard, (0.74, 0.2, 0.53), (0.24, 0.07), paired=True)]
    heart = lathe([(0.165, 0.4), (0.15, 0.47), (0.05, 0.5)], 12).moved(z=0.1)
    publish(finished("prototype", shapes, details, 384, wear=0), lit("prototype", [heart], TEAL, 2), mounts)
