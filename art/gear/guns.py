"""The weapons that throw metal: the rivet gun, the scattergun, the rail and the mortar."""

import numpy as np

from art.gear.assembly import GREEN, RED, SAND, VIOLET, YELLOW, body, spin
from art.gear.coat import BLACK, Coat
from art.gear.finish import finished
from art.gear.forms import block, cheek, drum, housing, pipe, polar, slab, tube
from art.gear.glow import AMBER_GLOW, FIRE_GLOW, GREEN_GLOW, VIOLET_GLOW, glow
from art.gear.marks import bars, between, within
from art.kit.arrays import Triple, ramp
from art.kit.export import place
from art.kit.shapes import Shape, around, joined, paired

RIVET_BORE = 0.115  # each is a height above the pad
SCATTER_BORE = 0.18
RAIL_BORE = 0.16
PAN = 0.16  # the z of the rivet gun's magazine
MORTAR_PIVOT = (0.0, 0.25, -0.02)
MORTAR_ELEVATION = 30
MORTAR_MOUTH = 0.62  # from the pivot


def _mark_rivet(coat: Coat) -> None:
    from_hub, pan = np.hypot(coat.x, coat.z - PAN), coat.y > 0.185
    flutes = bars(np.arctan2(coat.x, coat.z - PAN) * 0.1, np.pi / 50, 0.34)
    coat.unpainted(between(coat.y, 0, 0.05) + between(coat.y, 0.198, 0.222) * between(from_hub, 0.12, 0.14))
    coat.seams(0.06, -0.095)
    coat.cut(0.8 * pan * between(from_hub, 0.07, 0.108) * flutes)
    coat.perforate(coat.of("steel") * between(coat.z, -0.34, -0.19), RIVET_BORE, 8, 0.035, 0.012)
    coat.hazard(coat.of("paint") * between(coat.z, -0.2, -0.105), coat.z + np.abs(coat.x) + coat.y, 0.06)
    coat.stencil(coat.side.text("P8", (0.19, 0.085), 0.06), BLACK)
    coat.cut(coat.side.frame((0.19, 0.085), (0.16, 0.09)))
    coat.bolts(coat.side.corners((-0.04, 0.085), (0.08, 0.06)))
    coat.vents(coat.back.box((0, 0.09), (0.09, 0.08)), coat.y, 0.025)
    coat.ribs(coat.of("brass"), coat.y + np.abs(coat.x), 0.024)


def _mark_barrels(coat: Coat) -> None:
    coat.scorch(coat.of("steel") * ramp(coat.z, -0.42, -0.8))
    coat.cut(coat.front.dots([polar(0.04, angle) for angle in (60, 180, 300)], 0.016))


def rivet() -> None:
    """Yellow, with a round pan magazine and three barrels that spin."""
    shape = joined(
        block("dark", (0.16, 0.04, 0.36), (0, 0, 0.05)),
        housing("paint", [(0.32, 0.14, 0.04, 0.15), (0.28, 0.19, 0.03, 0.18), (-0.1, 0.19, 0.03, 0.2),
                          (-0.17, 0.15, 0.04, 0.18)]),
        drum("paint", [(0.135, 0.186), (0.135, 0.235), (0.115, 0.255)], 12).moved(z=PAN),
        block("dark", (0.096, 0.02, 0.125), (0, 0.19, -0.04)),
        drum("dark", [(0.055, 0.25), (0.045, 0.275)], 6).moved(z=PAN),
        tube("steel", [(0.078, -0.16), (0.078, -0.35), (0.066, -0.37)]).moved(y=RIVET_BORE),
        paired(cheek("brass", [(0.07, 0.03), (0.2, 0.03), (0.2, 0.09), (0.07, 0.09)], 0.08, 0.125, 0.012)),
    )
    body("rivet", shape, YELLOW, _mark_rivet, 408)
    barrels = joined(around(tube("steel", [(0.026, -0.35), (0.026, -0.63)], 6).moved(y=0.04), 3, "Z"),
                     tube("paint", [(0.074, -0.52), (0.074, -0.565)], 9))
    spin(place(finished("rivet_barrels", barrels, YELLOW, _mark_barrels, 96), (0, RIVET_BORE, 0)), (0, 0, 1), 3)
    glow("rivet", AMBER_GLOW, block("glow", (0.066, 0.012, 0.095), (0, 0.203, -0.04)))
    place(None, (0, RIVET_BORE, -0.67), name="muzzle")


def _mark_scattergun(coat: Coat) -> None:
    paint, chambers = coat.of("paint"), coat.of("dark") * (coat.y > 0.07)
    coat.unpainted(between(coat.y, 0, 0.095) + between(coat.z, -0.58, -0.255) + between(coat.z, 0.385, 0.5))
    coat.seams(0.195, -0.15)
    flutes = bars(np.arctan2(coat.x, coat.y - SCATTER_BORE) * 0.17, 0.034 * np.pi, 0.62)
    coat.paint(chambers * flutes * between(coat.z, -0.065, 0.135), GREEN)
    coat.paint(chambers * flutes * between(coat.z, 0.07, 0.135), YELLOW)
    coat.cut(chambers * (1 - flutes) * between(coat.z, -0.065, 0.135), 0.008)
    coat.scorch((coat.z < -0.3) * coat.of("steel") * ramp(coat.z, -0.3, -0.9))
    fan = coat.x / np.maximum(-coat.z - 0.2, 0.1)
    coat.cut(paint * coat.top.box((0, -0.7), (0.3, 0.11)) * bars(fan * 0.5, 0.07, 0.42))
    coat.ribs(coat.of("copper"), coat.z, 0.026)
    coat.stencil(paint * between(coat.z, -0.615, -0.585))
    coat.paint(0.85 * ramp(coat.z + 0.012 * coat.noise.clouds(0.03, 2), -0.75, -0.83), BLACK)
    coat.vents(paint * coat.side.box((-0.7, SCATTER_BORE - 0.005), (0.13, 0.04)), coat.z, 0.04)
    coat.cut(coat.front.dots([(x, SCATTER_BORE) for x in (-0.125, -0.042, 0.042, 0.125)], 0.034) * (coat.z < -0.78))
    coat.stencil(coat.lengthwise.text("12", (0.305, 0), 0.085))
    coat.stencil(coat.side.text("59", (0.3, 0.165), 0.07))
    coat.bolts(coat.side.corners((-0.2, 0.16), (0.06, 0.08)))
    coat.vents(coat.back.box((0, 0.15), (0.14, 0.11)) * paint, coat.y)


def scattergun() -> None:
    """Green, with a cylinder of shells and a flared duckbill."""
    shape = joined(
        block("dark", (0.22, 0.06, 0.62), (0, 0, 0.04)),
        housing("paint", [(0.43, 0.19, 0.07, 0.23), (0.38, 0.27, 0.05, 0.3), (0.18, 0.27, 0.05, 0.31)]),
        tube("dark", [(0.14, 0.19), (0.18, 0.16), (0.18, -0.09), (0.14, -0.12)], 10).moved(y=SCATTER_BORE),
        housing("paint", [(-0.11, 0.27, 0.05, 0.31), (-0.25, 0.27, 0.06, 0.29), (-0.31, 0.22, 0.09, 0.25)]),
        block("frame", (0.06, 0.06, 0.4), (0, 0.305, 0.02), 0.015),
        paired(tube("steel", [(0.054, -0.3), (0.054, -0.58)], 8).moved(0.054, SCATTER_BORE)),
        housing("paint", [(-0.54, 0.22, 0.12, 0.24), (-0.57, 0.26, 0.1, 0.26), (-0.78, 0.42, 0.11, 0.25),
                          (-0.81, 0.39, 0.125, 0.235)]),
        pipe("frame", [(0, 0.09, -0.28), (0, 0.11, -0.58)], 0.035, 6),
        paired(pipe("steel", [(0.14, 0.12, -0.13), (0.135, 0.15, -0.62)], 0.016),
               pipe("copper", [(0.14, 0.125, -0.22), (0.137, 0.142, -0.46)], 0.03, 6)),
        block("dark", (0.17, 0.035, 0.09), (0, 0.28, -0.225), 0.008),
    )
    body("scattergun", shape, GREEN, _mark_scattergun, 504)
    glow("scattergun", GREEN_GLOW,
         *(block("glow", (0.042, 0.01, 0.066), (x, 0.31, -0.225)) for x in (-0.05, 0, 0.05)))
    place(None, (0, SCATTER_BORE, -0.86), name="muzzle")


def _mark_rail(coat: Coat) -> None:
    rails, cells = coat.of("white") * (coat.z < -0.1), coat.of("steel")
    coat.unpainted(between(coat.y, 0, 0.1) + between(coat.z, -0.2, -0.065) + coat.top.box((0, 0.07), (0.11, 0.22)))
    coat.seams(0.2, 0.375)
    coat.vents(rails * coat.side.box((-0.5, RAIL_BORE), (0.6, 0.035)), coat.z, 0.05)
    coat.paint(rails * between(coat.z, -0.78, -0.72), VIOLET)
    coat.scorch(rails * ramp(coat.z, -0.78, -1))
    coat.ribs(cells * between(coat.z, 0.1, 0.3), coat.z, 0.028)
    coat.stencil(coat.lengthwise.text("L4", (0.305, 0), 0.07) * coat.of("paint"))
    coat.stencil(coat.side.warning((-0.03, 0.14), 0.085) * coat.of("paint"), YELLOW)
    coat.bolts(coat.top.corners((0, -0.43), (0.15, 0.3), 0.011))
    coat.vents(coat.back.box((0, 0.16), (0.11, 0.12)), coat.y)
    coat.ribs(coat.of("copper"), coat.z, 0.02)


def rail() -> None:
    """Two long white rails with a violet slot between them."""
    blade = slab("white", [(0.028, -0.1), (0.115, -0.1), (0.095, -0.76), (0.05, -0.95), (0.028, -0.95)],
                 0.105, 0.22, 0.014)
    shape = joined(
        block("dark", (0.2, 0.06, 0.5), (0, 0, 0.08)),
        housing("paint", [(0.43, 0.16, 0.08, 0.23), (0.39, 0.22, 0.05, 0.28), (-0.06, 0.26, 0.05, 0.28),
                          (-0.17, 0.24, 0.08, 0.235)]),
        paired(blade, tube("steel", [(0.04, 0.37), (0.062, 0.34), (0.062, 0.06)], 6).moved(0.135, 0.15),
               pipe("copper", [(0.14, 0.15, 0.07), (0.165, 0.16, -0.08), (0.11, 0.16, -0.27)], 0.024),
               *(cheek("frame", [(0.2, z + 0.012), (0.3, z + 0.012), (0.3, z - 0.012), (0.2, z - 0.012)], 0.065, 0.15)
                   for z in (0.04, 0.1, 0.16))),
        *(housing("frame", [(z + 0.03, width, 0.085, 0.245), (z - 0.03, width, 0.085, 0.245)])
          for z, width in ((-0.28, 0.27), (-0.58, 0.25))),
    )
    body("rail", shape, VIOLET, _mark_rail, 504, wear=0.15)
    glow("rail", VIOLET_GLOW, block("glow", (0.056, 0.05, 0.7), (0, 0.158, -0.5)),
         *(block("glow", (0.075, 0.006, 0.036), (0, 0.277, z)) for z in (0.01, 0.07, 0.13)), strength=7)
    place(None, (0, RAIL_BORE, -0.98), name="muzzle")


def _elevated(shape: Shape) -> Shape:
    return shape.turned("X", MORTAR_ELEVATION).moved(*MORTAR_PIVOT)


def _up_the_bore(metres: float) -> Triple:
    rise, run = polar(metres, MORTAR_ELEVATION)
    return 0, MORTAR_PIVOT[1] + rise, MORTAR_PIVOT[2] + run


def _mark_mortar(coat: Coat) -> None:
    offsets = coat.texels.position - MORTAR_PIVOT
    along = offsets @ np.subtract(_up_the_bore(1), MORTAR_PIVOT)
    off_axis = np.sqrt(np.maximum((offsets**2).sum(1) - along**2, 0))
    barrel = coat.of("paint") * (off_axis < 0.18)
    coat.unpainted(barrel * (along < -0.02) + between(coat.y, 0, 0.1))
    coat.hazard(barrel * between(along, 0.3, 0.44), along + coat.x, 0.11)
    coat.cut(barrel * (between(along, 0.27, 0.28) + between(along, -0.02, -0.01)))
    coat.stencil(barrel * coat.lengthwise.text("60", (-0.06, 0), 0.11), BLACK)
    collar = coat.of("steel") * (along > 0.45)
    coat.paint(0.8 * collar * ramp(off_axis + 0.01 * coat.noise.clouds(0.04, 2), 0.185, 0.14), BLACK)
    coat.cut(collar * within(off_axis - 0.14))
    coat.cut(collar * between(along, 0.52, 0.58) * bars(coat.x, 0.07, 0.45) * (off_axis > 0.16))
    cheeks = coat.of("paint") * (np.abs(coat.x) > 0.2)
    coat.vents(cheeks * coat.side.box((-0.03, 0.145), (0.2, 0.045)), coat.z, 0.036)
    coat.cut(cheeks * coat.side.dots([(-0.02, 0.25)], 0.062))
    coat.bolts(cheeks * (coat.side.dots([(-0.02, 0.25)], 0.048) + coat.side.corners((-0.03, 0.14), (0.29, 0), 0.013)))
    struts = coat.of("steel") * (off_axis > 0.215)
    coat.cut(struts * between(coat.y, 0, 0.26), -0.004)
    coat.bolts(collar * between(along, 0.478, 0.496) * bars(coat.x + 0.035, 0.07, 0.25) * (off_axis > 0.17))
    shells = coat.of("brass")
    coat.paint(shells * between(coat.y, 0.22, 0.315), RED)
    coat.stencil(shells * between(coat.y, 0.24, 0.255))
    coat.vents(coat.back.box((0, 0.09), (0.36, 0.07)), coat.x, 0.04)


def mortar() -> None:
    """A fat sand-coloured tube that points at the sky, with a rack of shells behind it."""
    mouth = [(0.16, -0.45), (0.205, -0.48), (0.205, 0.02 - MORTAR_MOUTH), (0.185, -MORTAR_MOUTH),
             (0.135, -MORTAR_MOUTH), (0.125, -0.5)]
    shell = drum("brass", [(0.058, 0.15), (0.058, 0.27), (0.025, 0.33)], 6)
    shape = joined(
        slab("dark", [(-0.28, 0.2), (-0.28, -0.2), (-0.16, -0.34), (0.16, -0.34), (0.28, -0.2), (0.28, 0.2)], 0, 0.07),
        _elevated(joined(tube("paint", [(0.11, 0.19), (0.17, 0.12), (0.16, -0.46)], 10), tube("steel", mouth, 10))),
        paired(cheek("paint", [(0.06, 0.2), (0.3, 0.12), (0.37, 0), (0.32, -0.13), (0.06, -0.28)], 0.18, 0.29, 0.025),
               pipe("steel", [(0.21, 0.1, -0.22), (0.18, 0.44, -0.42)], 0.032, 5)),
        block("frame", (0.52, 0.17, 0.2), (0, 0, 0.3), 0.025),
        *(shell.moved(x, 0, 0.31) for x in (-0.155, 0, 0.155)),
    )
    body("mortar", shape, SAND, _mark_mortar, 504)
    glow("mortar", FIRE_GLOW, _elevated(tube("glow", [(0.085, -0.495), (0.085, -0.505)], 8)),
         *(block("glow", (0.05, 0.01, 0.11), (0, 0, 0)).turned("X", 30).moved(x, 0.332, 0.06) for x in (-0.22, 0.22)))
    place(None, _up_the_bore(MORTAR_MOUTH + 0.08), name="muzzle")
