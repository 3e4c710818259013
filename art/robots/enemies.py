"""The hulls that only enemies have."""

import math

from art.kit.shapes import joined, lathe, paired
from art.robots import marks
from art.robots.fittings import aerial, brow, neck, pad, publish, socket
from art.robots.forms import block, brick, clad, convex, drum, hose, lump, mirrored, oblong, sloped
from art.robots.marks import INK, WHITE, Mark, band, chevrons, stencil
from art.robots.paint import finished, lit

CHARGE_CENTRE = 0.42  # metres over the ring
CHARGE_RADIUS = 0.33
CHARGE_ORANGE = (1.0, 0.17, 0.015)


def mite() -> None:
    """A tick, with split wing cases and a pair of pincers."""
    # From the nose back, a wing case's width, height and place.
    ribs = ((0.16, 0.14, -0.08), (0.225, 0.18, 0.07), (0.13, 0.1, 0.28))
    case = convex([point for width, height, z in ribs for point in (
        (0.01, 0, z), (width, 0, z), (0.72 * width, 0.75 * height, z), (0.01, height, z))], "armour")
    head = block(mirrored([(0.09, -0.25), (0.14, -0.06)]), [(0, 0), (0.07, 0.012)], "rubber")
    pincer = [
        convex([(0.04, 0.02, -0.23), (0.13, 0.0, -0.14), (0.11, 0.07, -0.19), (0.2, 0.03, -0.3)], "skirt"),
        convex([(0.11, 0.01, -0.25), (0.2, 0.03, -0.3), (0.14, 0.06, -0.26), (0.04, 0.02, -0.43)], "steel"),
    ]
    shapes = [head, brick((0.1, 0.08, 0.34), (0, 0.045, 0.11), "fins"), paired(case, *pincer)]
    details = [Mark(chevrons(INK, 0.2), (0, 0.12, 0.1), (0.44, 0.035))]
    publish(finished("mite", shapes, details, 192, wear=0), None, {"eye": (0, 0.075, -0.16)})


def stalker() -> None:
    """A low, narrow head between two scythes, with a ridge of spines."""
    mounts = {
        "weapon1": (-0.37, 0.13, -0.2), "weapon2": (0.37, 0.13, -0.2), "engine1": (0, 0.09, 0.5),
        "eye": (0, 0.28, -0.36),
    }
    body = block(mirrored([(0.02, -0.82), (0.21, -0.3), (0.21, 0.05), (0.14, 0.27)]),
                 [(0.03, 0.015), (0.1, 0), (0.25, 0.08)])
    arm = convex([(0.15, 0.05, -0.1), (0.15, 0.05, 0.2), (0.15, 0.13, 0.1), (0.68, 0.1, -0.04), (0.7, 0.16, 0.05),
                  (0.66, 0.12, 0.12)], "frame")
    blade = convex([(0.56, 0.16, 0.0), (0.78, 0.16, -0.05), (0.68, 0.25, -0.04), (0.68, 0.1, -0.04), (0.8, 0.2, 0.46),
                    (0.74, 0.16, -0.46), (0.6, 0.16, -0.42), (0.68, 0.22, -0.44)], "armour")
    point = convex([(0.74, 0.16, -0.46), (0.6, 0.16, -0.42), (0.68, 0.22, -0.44), (0.68, 0.13, -0.42),
                    (0.46, 0.12, -1.02)], "steel")
    barb = convex([(0.24, 0.05, 0.22), (0.36, 0.08, 0.2), (0.3, 0.16, 0.26), (0.3, 0.05, 0.5), (0.46, 0.2, 0.98)],
                  "armour")
    spines = [convex([(-0.035, 0.25, z), (0.035, 0.25, z), (0, 0.25, z - 0.16), (0, 0.36 + rise, z + 0.1)], "steel")
              for z, rise in ((-0.08, 0.04), (0.04, 0.1), (0.16, 0.16))]
    shapes = [
        neck(0.18, 0.05), clad(sloped(body, (-0.82, 0.11), (-0.25, 0.25))), brow(mounts["eye"], 0.15), *spines,
        pad(mounts["engine1"], 0.56, 0.5),
        paired(arm, blade, point, barb, pad(mounts["weapon2"], 0.2, 0.32, 0.08),
               hose([(0.14, 0.2, 0.16), (0.36, 0.2, 0.24), (0.64, 0.17, 0.1)], 0.018, "cable")),
    ]
    details = [
        Mark(chevrons(INK, 0.09), (0.68, 0.2, -0.3), (0.24, 0.15), paired=True),
        Mark(marks.vent, (0.085, 0.27, -0.05), (0.06, 0.28), paired=True),
        Mark(band(INK), (0, 0.16, -0.66), (0.04, 0.26)),
    ]
    publish(finished("stalker", shapes, details, 384, wear=0.3), None, mounts)


def spotter() -> None:
    """A round base under a braced mast, with a dish and two horns."""
    mounts = {"lamp1": (0, 1.3, -0.04), "engine1": (0, 0.14, 0.52), "eye": (0, 0.29, -0.32)}
    base = drum([(0.3, 0.06), (0.43, 0.14), (0.3, 0.3)], (0, 0, -0.04))
    dish = lathe([(0.03, -0.04), (0.17, 0.0), (0.25, 0.07), (0.23, 0.075), (0.03, 0.0)], 10).named("armour")
    feed = hose([(0, 0, 0), (0, 0.2, 0)], 0.014, "steel", 3)
    horn = drum([(0.04, 0), (0.05, 0.12), (0.11, 0.24), (0.04, 0.17)], (0, 0, 0), "ochre", 6).turned("X", -90)
    shapes = [
        neck(0.25), clad(base, smallest=0.05), brow(mounts["eye"]), pad(mounts["engine1"], 0.58, 0.52, 0.07),
        drum([(0.12, 0.3), (0.085, 0.42), (0.075, 0.8)], (0, 0, -0.04), "hazard", 6),
        drum([(0.045, 0.8), (0.045, 1.25)], (0, 0, -0.04), "steel", 6), socket(mounts["lamp1"], 0.06, 0.13),
        brick((0.72, 0.05, 0.07), (0, 0.82, -0.04)), lump((0.2, 0.16, 0.18), (0, 0.76, -0.04), "armour"),
        joined(dish, feed).turned("X", -35).turned("Y", 40).moved(-0.42, 0.89, -0.04),
        *(horn.turned("Y", yaw).moved(0.3, 0.88, -0.04) for yaw in (-25, -115)),
        hose([(0, 1.25, 0.04), (0.06, 1.02, 0.14), (0.03, 0.7, 0.1), (0.1, 0.32, 0.16)], 0.018, "cable"),
        aerial((0.18, 0.84, -0.04), 0.6), paired(hose([(0.27, 0.3, 0.04), (0.07, 0.78, -0.03)], 0.02, "steel")),
    ]
    details = [
        Mark(marks.vent, (0.36, 0.24, -0.04), (0.08, 0.16), paired=True),
        Mark(marks.hatch, (0, 0.32, 0.15), (0.16, 0.1)),
        Mark(stencil("5"), (0, 0.84, -0.13), (0.09, 0.1), "front"),
    ]
    glow = [paired(brick((0.04, 0.04, 0.04), (0.13, 1.27, 0.02))), brick((0.035, 0.035, 0.035), (0.18, 1.44, 0.02))]
    publish(finished("spotter", shapes, details, 384), lit("spotter", glow), mounts)


def _meridian(radius: float, latitudes: range) -> list[tuple[float, float]]:
    """Radii and heights on a sphere about the charge."""
    angles = [math.radians(latitude) for latitude in latitudes]
    return [(radius * math.cos(angle), CHARGE_CENTRE + radius * math.sin(angle)) for angle in angles]


def bomber() -> None:
    """A glowing charge in a cage, with contact horns round its belt."""
    mounts = {"eye": (0, 0.47, -0.5)}
    arc = _meridian(CHARGE_RADIUS + 0.04, range(-50, 71, 30))
    rib = hose([(0, y, radius) for radius, y in arc], 0.05, "armour")
    horn = drum([(0.05, 0.42), (0.03, 0.52), (0.012, 0.6)], (0, CHARGE_CENTRE - 0.02, 0), "steel", 5, "Z")
    belt = lathe([(0.42, 0.33), (0.46, 0.39), (0.41, 0.46), (0.3, 0.46), (0.3, 0.33)], 12, hollow=True).named("hazard")
    hoop = lathe([(0.32, 0.58), (0.29, 0.65), (0.26, 0.6)], 12, hollow=True).named("frame")
    shapes = [
        hoop, neck(0.24), drum([(0.24, 0.08), (0.34, 0.16), (0.3, 0.22)], (0, 0, 0), "trim", 12), belt,
        brow(mounts["eye"]),
        *(rib.turned("Y", yaw) for yaw in range(30, 360, 60)), *(horn.turned("Y", yaw) for yaw in range(-120, 121, 60)),
        drum([(0.17, 0.72), (0.17, 0.79), (0.13, 0.82)], (0, 0, 0), "armour", 6),
        hose([(0.1, 0.8, 0.06), (0.14, 0.84, 0.26), (0.1, 0.66, 0.44), (0.04, 0.44, 0.42)], 0.018, "cable"),
    ]
    core = lathe(_meridian(CHARGE_RADIUS, range(-45, 76, 30)), 10)
    body = finished("bomber", shapes, [Mark(marks.warning, (0, 0.82, -0.015), (0.19, 0.16))], 384, wear=0.45)
    publish(body, lit("bomber", [core], CHARGE_ORANGE, 1.8), mounts)


def tower() -> None:
    """A tall gun house with a bustle of ammunition behind it."""
    mounts = {
        "weapon1": (-0.56, 0.13, -0.1), "weapon2": (0.56, 0.13, -0.1), "lamp1": (0.19, 0.56, -0.14),
        "eye": (0, 0.4, -0.42),
    }
    house = block(mirrored([(0.18, -0.58), (0.36, -0.3), (0.36, 0.3), (0.24, 0.46)]),
                  [(0.04, 0.05), (0.14, 0), (0.5, 0.07)])
    magazine = [(0.1, -0.2), (0.19, -0.16), (0.19, 0.16), (0.1, 0.2)]
    shapes = [
        neck(0.32, 0.06), clad(sloped(house, (-0.58, 0.22), (-0.2, 0.5))), brow(mounts["eye"]),
        socket(mounts["lamp1"], 0.1, 0.1), aerial((-0.2, 0.52, 0.26), 0.55),
        block(oblong(0.9, 0.2), [(0.1, 0), (0.3, 0.02)]).moved(z=0.54),
        paired(
            pad(mounts["weapon2"], 0.46, 0.5, 0.08), drum(magazine, (0.27, 0.3, 0.62), "armour", 10, "X"),
            block(oblong(0.07, 0.62), [(0.05, 0), (0.36, 0.02)], "armour").moved(0.8, 0, -0.1),
            hose([(0.44, 0.36, 0.6), (0.56, 0.36, 0.54), (0.58, 0.22, 0.4), (0.56, 0.08, 0.14)], 0.045, "copper"),
        ),
    ]
    details = [
        Mark(marks.hatch, (0, 0.53, 0.16), (0.28, 0.26)),
        Mark(stencil("T2"), (-0.11, 0.53, -0.1), (0.2, 0.12)),
        Mark(band(WHITE), (0.27, 0.44, 0.62), (0.08, 0.4), paired=True),
        Mark(marks.hazard, (0.82, 0.28, -0.1), (0.6, 0.1), "side", True),
        Mark(marks.vent, (0.34, 0.33, 0.05), (0.34, 0.14), "side", True),
    ]
    glow = paired(brick((0.025, 0.02, 0.2), (0.8, 0.365, -0.1)))
    publish(finished("tower", shapes, details, 384, wear=0.4), lit("tower", [glow]), mounts)
