"""Engines. Each stands on its origin."""

from art.kit import finishes
from art.kit.shapes import lathe, paired
from art.robots import marks
from art.robots.fittings import publish, rail
from art.robots.forms import block, brick, convex, drum, hose, lump, oblong, sloped
from art.robots.marks import INK, Mark, band, stencil
from art.robots.paint import finished, lit

CHARGE_GREEN = (0.15, 1.0, 0.35)
REACTOR_BLUE = (0.06, 0.35, 1.0)


def cell() -> None:
    """Three battery cans in a cradle."""
    can = [(0.06, -0.21), (0.086, -0.19), (0.086, 0.19), (0.06, 0.21)]
    shapes = [
        lump((0.58, 0.13, 0.46), (0, 0, 0), taper=0.01),
        *(drum(can, (x, 0.17, 0), "frame", axis="Z") for x in (-0.18, 0, 0.18)),
        *(drum([(0.04, 0.2), (0.035, 0.25)], (x, 0.18, 0), "copper", 5, "Z") for x in (-0.18, 0, 0.18)),
        sloped(lump((0.59, 0.19, 0.26), (0, 0.11, -0.1), "blue"), (-0.23, 0.24), (-0.16, 0.3)),
    ]
    details = [
        Mark(band(finishes.HAZARD_YELLOW), (0, 0.22, 0.12), (0.56, 0.03)),
        Mark(marks.vent, (0, 0.055, 0.22), (0.44, 0.07), "back"),
        Mark(marks.vent, (0.18, 0.3, -0.075), (0.12, 0.12), paired=True),
        Mark(band(INK), (0, 0.3, -0.075), (0.19, 0.09)),
    ]
    gauge = [brick((0.035, 0.012, 0.05), (x, 0.302, -0.075)) for x in (-0.055, 0, 0.055)]
    publish(finished("cell", shapes, details, 256, wear=0), lit("cell", gauge, CHARGE_GREEN, 0.5), {})


def diesel() -> None:
    """A V of finned cylinders, an air filter, a radiator and one tall stack."""
    bank = [lump((0.15, 0.17, 0.34), (0, 0, 0), "fins", 0.005), lump((0.17, 0.06, 0.36), (0, 0.17, 0), "ochre")]
    stack = drum([(0.04, 0.1), (0.06, 0.16), (0.06, 0.36), (0.042, 0.38), (0.046, 0.52), (0.03, 0.46)], (0.23, 0, 0.18),
                 "pad", 6)
    shapes = [
        lump((0.46, 0.17, 0.44), (0, 0, 0)), stack,
        paired(*(part.turned("Z", -32).moved(0.08, 0.13, -0.06) for part in bank),
               hose([(0.24, 0.2, -0.18), (0.29, 0.13, -0.1), (0.28, 0.12, 0.08), (0.2, 0.12, 0.19)], 0.028, "cable")),
        drum([(0.05, 0.16), (0.05, 0.32), (0.1, 0.33), (0.09, 0.39)], (0, 0, -0.06), "steel"),
        lump((0.4, 0.34, 0.1), (-0.05, 0.0, 0.2), "ochre", 0.012),
    ]
    details = [
        Mark(marks.vent, (-0.05, 0.18, 0.25), (0.3, 0.24), "back"), Mark(marks.grille, (0, 0.5, -0.06), (0.11, 0.11)),
        Mark(stencil("V8"), (-0.05, 0.34, 0.2), (0.12, 0.055)),
    ]
    publish(finished("diesel", shapes, details, 256, wear=0.55), None, {"exhaust": (0.23, 0.53, 0.18)})


def reactor() -> None:
    """A glowing ring, clamped in a round vessel."""
    clamp = convex([(x, y, z) for x in (-0.035, 0.035) for y, z in ((0.05, 0.27), (0.3, 0.26), (0.4, 0.17), (0.4, 0.08),
                                                                    (0.05, 0.1))], "steel")
    shapes = [
        block(oblong(0.6, 0.5, 0.09), [(0, 0), (0.08, 0.015)], "hazard"),
        drum([(0.23, 0.08), (0.23, 0.24), (0.2, 0.26)], (0, 0, 0), "fins", 12),
        drum([(0.12, 0.3), (0.12, 0.41), (0.09, 0.44)], (0, 0, 0), "trim"),
        *(clamp.turned("Y", yaw) for yaw in range(45, 360, 90)),
        paired(drum([(0.05, 0.08), (0.05, 0.28), (0.025, 0.31)], (0.26, 0, 0), "copper", 6)),
        rail((-0.1, 0.08, 0.235), (0.1, 0.08, 0.235), 0.08),
    ]
    ring = lathe([(0.19, 0.255), (0.2, 0.3), (0.12, 0.36)], 12)
    body = finished("reactor", shapes, [Mark(marks.warning, (0, 0.44, -0.01), (0.13, 0.11))], 256, wear=0.05)
    publish(body, lit("reactor", [ring], REACTOR_BLUE, 2.2), {})
