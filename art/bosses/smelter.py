"""The Smelter: a turning ring of guns and vents, under a caged fire with six shutters."""

import math

from art.factory import melt
from art.junkyard.assembly import assemble, baked, solid_box
from art.junkyard.pieces import bar, block, drum, posed, prism, ring, spun, taper
from art.junkyard.weathering import Finish
from art.kit import bake, export
from art.kit.arrays import Triple
from art.kit.export import place
from art.kit.shapes import around, joined, paired
from art.robots import forms, marks
from art.robots.fittings import publish
from art.robots.marks import Mark
from art.robots.paint import finished, lit

DECK = 1.0  # the height of the ring's mounts
MOUNT_RADIUS = 2.15
BEARINGS = {"weapon1": 120, "weapon2": 0, "weapon3": -120, "utility1": 180, "utility2": 60, "utility3": -60}
SHUTTERS = 6
HINGE = (0.0, 3.55, 1.3)  # of the shutter that faces +Z
SHUTTER_LENGTH = 2.05
SHUT_PITCH, OPEN_PITCH = -7, -118
EMBER = (1.0, 0.24, 0.02)
COOLANT = (0.1, 0.9, 1.0)


def _on_ring(degrees: float, radius: float, height: float) -> Triple:
    """0 degrees is ahead, and 90 to the right."""
    return radius * math.sin(math.radians(degrees)), height, -radius * math.cos(math.radians(degrees))


def hull() -> None:
    """Six sponsons, on which guns and vents alternate."""
    sponson = joined(taper("orange inset", (1.5, 1.5), (1.25, 1.25), 0.65, (0, 0.3, -MOUNT_RADIUS), bevel=0.06),
                     drum("dark ribs", 0.52, 0.06, (0, DECK - 0.06, -MOUNT_RADIUS), 10))
    tusk = prism("hazard", [(-2.85, 0.25), (-1.6, 0.25), (-1.6, 1.55), (-2.0, 1.45), (-2.75, 0.6)], 0.34, bevel=0.04)
    assemble("smelter_hull", [
        spun("slate panels", [(2.45, 0.25), (2.45, 0.6), (1.9, 1.0), (1.7, 1.5)], sides=12),
        around(sponson, 6), around(tusk.turned("Y", 30), 6),
        around(block("amber-glow", (0.9, 0.08, 0.06), (0, 0.6, -2.86)), 6),
    ], 512, Finish(0.3))
    for name, degrees in BEARINGS.items():
        place(None, _on_ring(degrees, MOUNT_RADIUS, DECK), name=name)
    place(None, (0, 1.5, -1.75), name="eye")
    solid_box((4.6, 1.4, 4.6))


def crown() -> None:
    """What does not turn: the footing, the cage round the fire, and the crucible on top."""
    stack = joined(ring("dark", 0.24, 0.16, 1.3, sides=8), ring("copper", 0.29, 0.2, 0.14, (0, 1.0, 0), 8))
    melt.pool(drum("melt", 0.98, 0.02, (0, 4.2, 0), 12), 1.3)
    melt.fire(joined(spun("melt", [(0.7, 1.5), (1.0, 2.2), (0.95, 3.5)]), ring("melt", 3.05, 2.4, 0.07, sides=24)))
    assemble("smelter_crown", [
        ring("hazard", 3.3, 3.0, 0.14, sides=24), around(block("dark", (0.3, 0.2, 1.1), (0, 0, 2.85), 0.03), 12),
        ring("black ribs", 1.65, 0.8, 0.2, (0, 1.42, 0)),
        around(bar("black", (0, 1.5, 1.35), (0, 3.6, 1.15), 0.14), 12),
        spun("zinc panels", [(1.52, 3.5), (1.52, 3.8), (1.25, 4.35), (1.02, 4.35), (0.9, 3.5)], hollow=True),
        around(posed(stack, _on_ring(30, 1.42, 3.6)), 3),
        around(block("yellow", (0.2, 0.16, 0.6), (0, 4.28, 1.1), 0.03), 6),
    ], 448, Finish(0.3))


def shutters() -> None:
    """They are shut at 0 s, and at 0.5 s stand out like the rays of a sun."""
    leaf = baked("smelter_shutter", [
        posed(taper("ivory panels", (1.5, 0.14), (1.86, 0.14), SHUTTER_LENGTH, bevel=0.04), roll=180),
        block("hazard", (1.84, 0.3, 0.2), (0, -SHUTTER_LENGTH, 0.02), 0.03),
        paired(bar("dark", (0.5, 0.05, 0.1), (0.64, -1.75, 0.1), 0.16)),
        block("black", (0.62, 1.15, 0.06), (0, -1.5, 0.07)),
    ], 256, Finish(0.4))
    slits = bake.glowing("smelter_slits", joined(*(block("glow", (0.46, 0.1, 0.04), (0, -0.55 - 0.21 * row, 0.1))
                                                   for row in range(5))), EMBER, 3)
    for index in range(SHUTTERS):
        yaw = 360 * index / SHUTTERS
        hinge = place(leaf, _on_ring(180 - yaw, HINGE[2], HINGE[1]), name=f"shutter{index}")
        place(slits, parent=hinge)
        export.turn_through(hinge, 1, [(pitch, yaw, 0) for pitch in (SHUT_PITCH, OPEN_PITCH, SHUT_PITCH)])


def vent() -> None:
    """A stack of cooling fins round a glowing core."""
    fins = [forms.drum([(0.6, height), (0.66, height + 0.05), (0.6, height + 0.1)], (0, 0, 0), "steel", 10)
            for height in (0.4, 0.68, 0.96)]
    cap = ring("armour", 0.62, 0.4, 0.16, (0, 1.22, 0), 10)
    shapes = [forms.drum([(0.6, 0), (0.52, 0.26)], (0, 0, 0), "hazard", 10), *fins, cap,
              around(bar("frame", (0, 1.36, 0), (0, 1.33, 0.5), 0.08), 5),
              around(bar("copper", (0, 0.1, 0.62), (0, 1.3, 0.6), 0.1), 5)]
    core = forms.drum([(0.5, 0.26), (0.46, 1.28)], (0, 0, 0), sides=10)
    publish(finished("smelter_vent", shapes, size=256), lit("smelter_vent", [core], COOLANT, 2.5), {"top": (0, 1.4, 0)})


def slinger() -> None:
    """A pot that throws slag."""
    pot = spun("armour", [(0.3, 0), (0.5, 0.3), (0.46, 0.85), (0.56, 1.0), (0.4, 1.0), (0.36, 0.5)], sides=10)
    pivot, lean = (0, 0.2, 0.15), -28
    shapes = [forms.lump((1.1, 0.2, 1.0), (0, 0, 0), "hazard"), posed(pot, pivot, pitch=lean),
              posed(ring("frame", 0.55, 0.44, 0.14, (0, 0.5, 0), 10), pivot, pitch=lean),
              paired(forms.lump((0.14, 0.6, 0.6), (0.56, 0.1, 0), "trim", 0.04))]
    slag = posed(drum("glow", 0.39, 0.02, (0, 0.86, 0), 10), pivot, pitch=lean)
    body = finished("smelter_slinger", shapes, [Mark(marks.warning, (0, 0.2, 0.4), (0.2, 0.16))], 256, wear=0.6)
    publish(body, lit("smelter_slinger", [slag], EMBER, 3), {"muzzle": (0, 1.2, -0.4)})
