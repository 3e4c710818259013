"""The weapons that began as tools: the cutter, the arc and the flamer."""

import numpy as np

from art.gear.assembly import BLUE, ORANGE, RED, YELLOW, body, spin
from art.gear.coat import BLACK, BRIGHT_STEEL, WHITE, Coat
from art.gear.finish import finished
from art.gear.forms import band, block, drum, housing, pipe, polar, slab, toothed, tube
from art.gear.glow import ARC_GLOW, FIRE_GLOW, glow
from art.gear.marks import bars, between, within
from art.kit.arrays import ramp
from art.kit.export import place
from art.kit.shapes import joined, paired

ARBOR = (0.0, 0.11, -0.44)  # the middle of the cutter's blade
BLADE_RADIUS = 0.215
ARC_BORE = 0.18  # each is a height above the pad
FLAMER_BORE = 0.16
TANK = (0.105, 0.2)  # the x and y of the right one's axis


def _mark_cutter(coat: Coat) -> None:
    paint, from_arbor = coat.of("paint"), np.hypot(coat.x, coat.z - ARBOR[2])
    coat.unpainted(between(coat.y, 0, 0.07) + between(coat.z, -0.205, -0.105))
    coat.seams(0.03)
    coat.vents(paint * coat.top.box((0, 0.17), (0.045, 0.14)), coat.z, 0.028)
    coat.ribs(coat.of("steel") * between(coat.z, 0.07, 0.27), coat.z, 0.03)
    coat.stencil(paint * (coat.z < -0.21) * ramp(from_arbor, 0.14, 0.144) * bars(coat.z + coat.x, 0.07), BLACK)
    coat.stencil(paint * coat.side.text("C2", (-0.03, 0.11), 0.06))
    coat.bolts(coat.top.dots([(0, ARBOR[2])], 0.024) + coat.top.corners((0, -0.03), (0.075, 0.1)))
    coat.vents(coat.back.dots([(0, 0.135)], 0.06), coat.y, 0.024)
    coat.ribs(coat.of("rubber"), coat.z, 0.022)


def _mark_blade(coat: Coat) -> None:
    radius, angle = np.hypot(coat.x, coat.z), np.arctan2(coat.x, coat.z)
    coat.paint(0.5 * ramp(np.sin(radius * 330), -1, 1), BRIGHT_STEEL)
    coat.paint(ramp(radius, 0.165, 0.18), (0.75, 0.75, 0.74))
    coat.cut(between(radius, 0.07, 0.125) * bars(angle * 0.1 + 0.6 * radius, np.pi / 20, 0.16))


def cutter() -> None:
    """An orange arm with a flat saw, wider than the rest of it."""
    guard = [polar(0.225, angle) for angle in range(126, 235, 27)] + [(-0.055, -0.03), (0.055, -0.03)]
    shape = joined(
        block("dark", (0.16, 0.05, 0.36), (0, 0, 0.08)),
        tube("steel", [(0.075, 0.32), (0.108, 0.29), (0.108, 0.05)]).moved(y=0.135),
        block("paint", (0.1, 0.05, 0.2), (0, 0.215, 0.17), 0.015),
        housing("paint", [(0.07, 0.21, 0.03, 0.23), (-0.1, 0.19, 0.04, 0.21), (-0.2, 0.11, 0.06, 0.185)]),
        slab("paint", guard, 0.125, 0.165, 0.016).moved(z=ARBOR[2]),
        block("frame", (0.07, 0.035, 0.32), (0, 0.06, -0.32)),
        drum("frame", [(0.05, 0.16), (0.05, 0.19), (0.038, 0.205)], 6).moved(z=ARBOR[2]),
        paired(pipe("rubber", [(0.09, 0.15, 0.14), (0.135, 0.19, 0), (0.12, 0.2, -0.17), (0.07, 0.16, -0.3)], 0.02)),
    )
    body("cutter", shape, ORANGE, _mark_cutter, 384)
    disc = slab("steel", toothed([(BLADE_RADIUS - 0.045, 0.15), (BLADE_RADIUS, 0.2)], 12), -0.008, 0.008)
    blade = place(finished("cutter_blade", disc, ORANGE, _mark_blade, 128, wear=0.1), ARBOR)
    spin(blade, (0, 1, 0), 4)
    streak = band(0.135, 0.162, -45, 45, 4, 0.011)
    glow("cutter", FIRE_GLOW, *(streak.turned("Y", yaw) for yaw in (0, 120, 240)), parent=blade)
    place(None, (0, ARBOR[1], ARBOR[2] - BLADE_RADIUS - 0.03), name="muzzle")


def _mark_arc(coat: Coat) -> None:
    paint = coat.of("paint")
    coat.unpainted(between(coat.y, 0, 0.075) + between(coat.z, -0.545, 0.035) + coat.top.box((0, 0.34), (0.4, 0.2)))
    coat.seams(0.22)
    coat.ribs(coat.of("copper"), coat.z, 0.02)
    coat.vents(coat.back.box((0, 0.16), (0.13, 0.1)), coat.y)
    coat.ribs(coat.of("white"), coat.y, 0.025)
    along = coat.z - 0.13
    zigzag = coat.x + 0.4 * along - 0.019 * np.sign(along)
    coat.stencil(paint * coat.top.facing * within(np.abs(zigzag) + 0.36 * np.abs(along) - 0.03), YELLOW)
    coat.vents(coat.side.box((0.3, 0.15), (0.13, 0.11)), coat.z)
    coat.stencil(coat.side.text("A3", (0.11, 0.15), 0.08) * paint)
    coat.bolts(coat.top.corners((0, 0.12), (0.15, 0.16)) * paint + coat.back.corners((0, 0.16), (0.18, 0.1)))
    coat.stencil(paint * between(coat.z, -0.64, -0.6))
    coat.paint(paint * between(coat.z, -1, -0.73), BRIGHT_STEEL)
    coat.scorch(ramp(coat.z, -0.73, -0.98))


def arc() -> None:
    """Blue, with copper coils round a live core, and a fork."""
    prong = slab("paint", [(0.03, -0.46), (0.13, -0.46), (0.2, -0.58), (0.185, -0.74), (0.075, -0.88), (0.125, -0.72),
                           (0.12, -0.61), (0.03, -0.54)], ARC_BORE - 0.04, ARC_BORE + 0.04, 0.012)
    coils = [tube("copper", [(radius, z), (radius, z - 0.07)], 10).moved(y=ARC_BORE)
             for radius, z in ((0.16, -0.04), (0.135, -0.185), (0.11, -0.33))]
    shape = joined(
        block("dark", (0.22, 0.05, 0.56), (0, 0, 0.08)),
        housing("paint", [(0.43, 0.24, 0.07, 0.25), (0.39, 0.31, 0.04, 0.29), (0.04, 0.31, 0.04, 0.29),
                          (-0.01, 0.22, 0.07, 0.26)]),
        *coils,
        tube("frame", [(0.07, -0.44), (0.07, -0.54), (0.025, -0.6), (0.015, -0.68)], 6).moved(y=ARC_BORE),
        block("frame", (0.07, 0.04, 0.42), (0, 0.06, -0.29)),
        paired(prong, drum("white", [(0.045, 0.28), (0.03, 0.37)], 6).moved(0.062, 0, 0.31)),
    )
    body("arc", shape, BLUE, _mark_arc, 504)
    core = tube("glow", [(0.125, 0), (0.075, -0.44)], 6)
    spark = tube("glow", [(0.01, -0.66), (0.048, -0.71), (0.01, -0.78)], 5)
    glow("arc", ARC_GLOW, core.moved(y=ARC_BORE), spark.moved(y=ARC_BORE), strength=5)
    place(None, (0, ARC_BORE, -0.9), name="muzzle")


def _mark_flamer(coat: Coat) -> None:
    tanks = coat.of("paint")
    coat.stencil(tanks * between(coat.z, 0.08, 0.22))
    diamond = np.abs(np.abs(coat.x) - TANK[0]) + np.abs(coat.z - 0.15)
    coat.stencil(tanks * coat.top.facing * (between(diamond, 0.038, 0.052) + within(diamond - 0.022)), BLACK)
    coat.stencil(tanks * coat.side.text("F6", (0.15, TANK[1]), 0.06), BLACK)
    straps = tanks * (between(coat.z, 0.29, 0.325) + between(coat.z, -0.025, 0.01))
    coat.cut(straps, -0.005)
    coat.vents(coat.of("frame") * coat.side.box((0.12, 0.05), (0.34, 0.04)), coat.z, 0.04)
    coat.unpainted(between(coat.z, 0.415, 0.5) + between(coat.z, -0.2, -0.115))
    coat.bolts(coat.top.corners((0, 0.15), (2 * TANK[0], 0.315), 0.011))
    nozzle = coat.of("steel") * (coat.z < -0.4)
    coat.scorch(nozzle * ramp(coat.z, -0.45, -0.98))
    coat.perforate(nozzle * between(coat.z, -0.725, -0.475), FLAMER_BORE, 8, 0.05, 0.017)
    coat.cut(coat.front.dots([(0, FLAMER_BORE)], 0.085) * (coat.z < -0.7))
    coat.ribs(coat.of("rubber"), coat.z, 0.024)
    coat.paint(coat.of("brass") * coat.top.dots([(0, -0.2)], 0.034), WHITE)
    coat.cut(coat.of("brass") * coat.top.box((0, -0.212), (0.008, 0.035)))


def flamer() -> None:
    """Two red tanks, hoses, a thin neck and a burnt nozzle."""
    tank = tube("paint", [(0.045, 0.44), (0.105, 0.37), (0.105, -0.07), (0.045, -0.14)]).moved(*TANK)
    hose = pipe("rubber", [(*TANK, -0.12), (0.155, 0.2, -0.24), (0.14, 0.18, -0.35), (0.04, 0.16, -0.44)], 0.024)
    nozzle = [(0.05, -0.41), (0.09, -0.46), (0.09, -0.73), (0.125, -0.83), (0.1, -0.83), (0.06, -0.76)]
    shape = joined(
        block("frame", (0.26, 0.13, 0.5), (0, 0, 0.12), 0.02),
        paired(tank, hose),
        housing("frame", [(-0.08, 0.13, 0.05, 0.23), (-0.28, 0.13, 0.08, 0.23), (-0.43, 0.07, 0.12, 0.2)]),
        drum("brass", [(0.045, 0.22), (0.045, 0.27)]).moved(z=-0.2),
        tube("steel", nozzle).moved(y=FLAMER_BORE),
        pipe("copper", [(0, 0.21, -0.33), (0, 0.275, -0.46), (0, 0.28, -0.76)], 0.014),
    )
    body("flamer", shape, RED, _mark_flamer, 504)
    glow("flamer", FIRE_GLOW, tube("glow", [(0.06, -0.765), (0.04, -0.8)], 6).moved(y=FLAMER_BORE),
         tube("glow", [(0.01, -0.75), (0.028, -0.81), (0.003, -0.9)], 6).moved(y=0.29), strength=7)
    place(None, (0, FLAMER_BORE, -0.9), name="muzzle")
