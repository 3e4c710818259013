"""Armour, and the small machines that stand on a hull's utility pads."""

import numpy as np

from art.gear.assembly import GREEN, ORANGE, RED, SLATE, VIOLET, WAVE, body
from art.gear.coat import BLACK, BRIGHT_STEEL, WHITE, Coat
from art.gear.finish import finished
from art.gear.forms import block, cheek, drum, housing, patch, pipe, polar, slab, tube
from art.gear.glow import ARC_GLOW, FIRE_GLOW, GREEN_GLOW, RED_GLOW, VIOLET_GLOW, glow
from art.gear.marks import View, bars, between
from art.kit import export
from art.kit.arrays import Array, Pair, ramp, stripes
from art.kit.export import place
from art.kit.shapes import Shape, around, joined, paired

PLATE_LEAN = 32  # degrees back from upright
SHIELD_LEAN = 14
FLARE_LEAN = -28
FLARE_TUBES = [(x, z) for x in (-0.088, 0, 0.088) for z in (-0.048, 0.048)]
STEALTH = (0.085, 0.085, 0.13)


def _panel(stock: str, outline: list[Pair], thickness: float, bevel: float = 0) -> Shape:
    """(x, y) pairs, standing up, with a bevelled face to the front."""
    return slab(stock, outline, 0, thickness, bevel).turned("X", -90)


def _pock(coat: Coat) -> None:
    """Where shots have struck."""
    craters = coat.noise.cells(0.16)
    struck = coat.front.facing * (craters.label > 0.45)
    coat.paint(0.7 * struck * ramp(craters.to_centre, 0.34, 0.12), BLACK)
    coat.paint(struck * ramp(craters.to_centre, 0.17, 0.12), BRIGHT_STEEL)
    coat.cut(0.6 * struck * ramp(craters.to_centre, 0.13, 0), 0.012)


def _mark_plate(coat: Coat) -> None:
    paint = coat.of("paint")
    coat.hazard(paint * between(coat.y, 0.1, 0.4), np.abs(coat.x) + coat.y, 0.15)
    coat.stencil(coat.front.text("47", (0, 0.01), 0.16) * paint)
    coat.bolts(coat.front.corners((0, 0.01), (0.33, 0.3), 0.015) + coat.front.corners((0, -0.06), (0.78, 0.1), 0.015))
    _pock(coat)


def plate() -> None:
    """A glacis with swept wings."""
    middle = _panel("paint", [(-0.23, 0.27), (0.23, 0.27), (0.23, -0.2), (0.14, -0.3), (-0.14, -0.3), (-0.23, -0.2)],
                    0.085, 0.025)
    wing = _panel("paint", [(0, 0.24), (0.2, 0.22), (0.29, 0.1), (0.29, -0.16), (0, -0.24)], 0.06, 0.02)
    face = joined(middle, paired(wing.turned("Y", -16).moved(x=0.215)))
    strut = cheek("frame", [(0.16, 0), (-0.18, 0), (-0.2, -0.26), (0.16, -0.05)], 0.12, 0.18)
    shape = joined(face.turned("X", PLATE_LEAN).moved(z=-0.15), paired(strut),
                   block("dark", (0.56, 0.07, 0.05), (0, -0.04, -0.025)))
    body("plate", shape, SLATE, _mark_plate, 300, wear=0.45)


def _mark_shield(coat: Coat) -> None:
    paint, across = coat.of("paint"), np.abs(coat.x)
    coat.hazard(paint * between(coat.y, -1, -0.18) + coat.of("white"), across + coat.y - coat.z, 0.26)
    coat.stencil(paint * coat.front.facing * between(coat.y - 0.6 * across, 0, 0.15) * (across < 0.36))
    coat.stencil(paint * coat.front.text("08", (0.74, 0.33), 0.2))
    coat.cut(paint * coat.front.box((0, 0.6), (0.56, 0.1)))
    coat.bolts(paint * bars(coat.y, 0.16, 0.22) * (between(across, 0.31, 0.345) + between(across, 0.49, 0.525)))
    coat.ribs(paint * coat.back.facing, coat.y, 0.14)
    coat.cut(paint * coat.front.facing * (across > 0.43) * bars(coat.y + 0.16, 0.33, 0.04), 0.008)
    _pock(coat)


def shield() -> None:
    """A wall of three leaves, with a striped coping that shows from above."""
    middle = _panel("paint", [(-0.42, 0.82), (0.42, 0.82), (0.42, -0.45), (-0.42, -0.45)], 0.13, 0.035)
    leaf = joined(_panel("paint", [(0, 0.74), (0.42, 0.68), (0.62, 0.42), (0.62, -0.3), (0.5, -0.43), (0, -0.43)],
                         0.1, 0.03),
                  block("frame", (0.56, 0.09, 0.08), (0.28, 0.3, 0.03)))
    wall = joined(middle, block("white", (0.9, 0.1, 0.22), (0, 0.77, -0.055), 0.03),
                  paired(leaf.turned("Y", -22).moved(x=0.42),
                         drum("frame", [(0.055, -0.4), (0.055, 0.76)], 6).moved(0.43, 0, -0.09)))
    slit = block("glow", (0.48, 0.05, 0.02), (0, 0.565, -0.13))
    wall, slit = (shape.turned("X", SHIELD_LEAN).moved(z=-0.24) for shape in (wall, slit))
    arm = cheek("dark", [(0.12, 0), (-0.12, 0), (-0.26, -0.32), (0.42, -0.15)], 0.18, 0.28)
    body("shield", joined(wall, paired(arm)), SLATE, _mark_shield, 420, wear=0.5)
    glow("shield", RED_GLOW, slit)


def _mark_radiator(coat: Coat) -> None:
    coat.ribs(coat.of("steel") * coat.side.facing, coat.z, 0.026)
    coat.scorch(0.4 * coat.of("steel") * ramp(coat.y, 0.22, 0.05))
    coat.bolts(coat.side.corners((0, 0.035), (0.24, 0)))


def radiator() -> None:
    """Bright fins with a dull red heat between them."""
    fin = [(0.06, 0.15), (0.22, 0.15), (0.28, 0.09), (0.28, -0.09), (0.22, -0.15), (0.06, -0.15)]
    shape = joined(
        block("frame", (0.32, 0.08, 0.32), (0, 0, 0), 0.015),
        *(cheek("steel", fin, x - 0.014, x + 0.014) for x in (-0.13, -0.065, 0, 0.065, 0.13)),
        *(pipe("copper", [(-0.17, 0.235, z), (0.17, 0.235, z)], 0.024, 6) for z in (-0.06, 0.06)),
    )
    body("radiator", shape, SLATE, _mark_radiator, 192)
    glow("radiator", FIRE_GLOW, block("glow", (0.25, 0.15, 0.26), (0, 0.075, 0)), strength=3)


def _racked(shape: Shape) -> Shape:
    return shape.turned("X", FLARE_LEAN).moved(0, 0.08, 0.04)


def _mark_flares(coat: Coat) -> None:
    coat.stencil(coat.side.warning((0.02, 0.125), 0.08) * coat.of("paint"))
    coat.stencil(coat.back.text("F2", (0, 0.185), 0.06) * coat.of("paint"))
    coat.vents(coat.back.box((0, 0.06), (0.16, 0.05)) * coat.of("frame"), coat.x)


def flares() -> None:
    """Six tubes in an orange rack, their caps smouldering."""
    tubes = [drum("white", [(0.042, 0.1), (0.042, 0.2)], 6).moved(x, 0, z) for x, z in FLARE_TUBES]
    shape = joined(cheek("frame", [(0, 0.15), (0.15, 0.13), (0.04, -0.14), (0, -0.14)], -0.12, 0.12),
                   _racked(joined(block("paint", (0.31, 0.16, 0.23), (0, -0.02, 0), 0.018), *tubes)))
    body("flares", shape, ORANGE, _mark_flares, 192)
    caps = [patch([polar(0.031, angle) for angle in range(30, 360, 60)], 0.203).moved(x, 0, z) for x, z in FLARE_TUBES]
    glow("flares", RED_GLOW, *map(_racked, caps), strength=3)


def _mark_shroud(coat: Coat) -> None:
    from_middle = np.hypot(coat.x, coat.z)
    bearing = stripes(np.arctan2(coat.x, -coat.z), 2 * np.pi / 3)  # from the nearest petal's spine
    chevron = from_middle * (np.cos(bearing) + 0.75 * np.sin(bearing))
    coat.stencil(coat.of("paint") * between(chevron, 0.15, 0.172), VIOLET)
    coat.cut(coat.of("paint") * between(chevron, 0.122, 0.13))
    coat.ribs(coat.of("frame"), coat.y, 0.025)


def shroud() -> None:
    """Three dark petals that hood a faint violet core."""
    petal = slab("paint", [(-0.035, -0.04), (0.035, -0.04), (0.125, -0.13), (0, -0.245), (-0.125, -0.13)],
                 0, 0.035, 0.012)
    shape = joined(drum("frame", [(0.14, 0), (0.14, 0.05), (0.09, 0.08), (0.08, 0.14)], 6),
                   around(petal.turned("X", -34).moved(y=0.21), 3), drum("steel", [(0.035, 0.18), (0.008, 0.32)], 6))
    body("shroud", shape, STEALTH, _mark_shroud, 192, wear=0)
    glow("shroud", VIOLET_GLOW, drum("glow", [(0.105, 0.13), (0.05, 0.21)], 6), strength=1.6)


def _mark_magnet(coat: Coat) -> None:
    coat.paint(coat.of("paint") * (coat.z < -0.085), WHITE)
    coat.cut(coat.of("paint") * between(coat.z, -0.089, -0.081))
    coat.ribs(coat.of("copper"), coat.x, 0.018)
    coat.bolts(coat.top.corners((0, 0), (0.225, 0), 0.012))


def magnet() -> None:
    """A red horseshoe with bare poles, wound with copper."""
    outer = [polar(0.165, angle) for angle in range(90, 271, 36)]
    inner = [polar(0.062, angle) for angle in range(270, 89, -60)]
    horseshoe = [(0.165, -0.17), *outer, (-0.165, -0.17), (-0.062, -0.17), *inner, (0.062, -0.17)]
    shape = joined(block("frame", (0.26, 0.07, 0.13), (0, 0, 0.075), 0.012),
                   slab("paint", horseshoe, 0.06, 0.18, 0.016),
                   tube("copper", [(0.085, 0.05), (0.085, -0.05)]).turned("Y", 90).moved(0, 0.13, 0.11))
    body("magnet", shape, RED, _mark_magnet, 192)
    glow("magnet", ARC_GLOW, block("glow", (0.124, 0.02, 0.03), (0, 0.12, -0.1)))


def _cross(view: View, at: Pair) -> Array:
    return np.asarray(np.maximum(view.box(at, (0.062, 0.022)), view.box(at, (0.022, 0.062))))


def _mark_repair_base(coat: Coat) -> None:
    for view in (coat.side, coat.front, coat.back):
        coat.stencil(_cross(view, (0, 0.045)))
    coat.bolts(coat.top.corners((0, 0), (0.19, 0.19), 0.012))


def _mark_repair_arm(coat: Coat) -> None:
    coat.stencil(coat.of("white") * _cross(coat.top, (0, 0)), GREEN)
    coat.bolts(coat.side.dots([(0.11, 0.3), (0, 0.15)], 0.018))


def repair_arm() -> None:
    """A white welding arm on a green base. It looks about while it idles."""
    body("repair_base", block("paint", (0.28, 0.11, 0.28), (0, 0, 0), 0.025), GREEN, _mark_repair_base, 120)
    shape = joined(
        drum("frame", [(0.085, 0.11), (0.065, 0.17)], 6),
        paired(cheek("frame", [(0.13, -0.04), (0.13, 0.05), (0.3, 0.15), (0.33, 0.09)], 0.035, 0.062)),
        housing("white", [(0.16, 0.08, 0.27, 0.33), (0.1, 0.11, 0.26, 0.35), (-0.13, 0.08, 0.26, 0.315)]),
        paired(pipe("steel", [(0.025, 0.28, -0.12), (0.06, 0.26, -0.18), (0.025, 0.23, -0.24)], 0.015, 3)),
    )
    arm = place(finished("repair_arm", shape, GREEN, _mark_repair_arm, 144))
    export.turn_through(arm, 4, [(0, 35 * swing, 0) for swing in WAVE])
    glow("repair_arm", GREEN_GLOW, tube("glow", [(0.03, -0.13), (0.008, -0.22)], 4).moved(y=0.275), parent=arm)
