"""The Smelter: a turning ring of guns and vents, under a caged fire with six shutters. And its hall's fittings."""

import math

from art.factory import melt
from art.factory.foundry import RAIL_HEIGHT
from art.junkyard.assembly import assemble, baked, solid_box
from art.junkyard.marks import FRONT, stencil
from art.junkyard.pieces import SIDES, bar, block, drum, handwheel, hose, posed, prism, ring, spun, taper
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
PORCH_FRONT = 3.3  # a kiln's porch stands round the mouth of the factory's furnace
PORCH_HEIGHT = 2.6
DOOR_WIDTH = 1.15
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


def ring_rail(radius: float) -> None:
    """Ladles hang from it. Its origin is on the floor under its middle."""
    clamp = block("slate", (0.3, 0.34, 0.4), (0, RAIL_HEIGHT, radius))
    assemble(f"ring_rail_{radius}", [ring("yellow", radius + 0.09, radius - 0.09, 0.26, (0, RAIL_HEIGHT, 0), 48),
                                     around(clamp, 16)], 192, Finish(0.45))


def valve() -> None:
    """A standpipe whose wheel turns."""
    assemble("valve", [
        block("hazard", (1.3, 0.14, 1.3), bevel=0.03), drum("teal", 0.36, 0.8, (0, 0.1, 0), 10),
        drum("zinc", 0.48, 0.12, (0, 0.72, 0), 10), drum("steel", 0.08, 0.4, (0, 0.8, 0)),
        paired(hose("teal", [(0.2, 0.5, 0), (0.85, 0.5, 0), (0.85, -0.1, 0)], 0.2, 8)),
    ], 160, Finish(0.3))
    wheel = place(baked("valve_wheel", [handwheel("white", 0.62).scaled((1, 2.5, 1))], 64, Finish(0.15)), (0, 1.1, 0))
    export.turn_through(wheel, 1, [(0, yaw, 0) for yaw in range(0, 361, 90)])
    solid_box((1.1, 1.1, 1.1))


def kiln_porch() -> None:
    """Its cheeks give the beam hard edges. Its doors are shut at 0 s, and open at 0.5 s."""
    assemble("kiln_porch", [
        paired(block("dark panels", (1.25, PORCH_HEIGHT, 1.6), (DOOR_WIDTH + 0.62, 0, PORCH_FRONT - 0.85), 0.05)),
        block("slate ribs", (4.9, 0.3, 2.0), (0, PORCH_HEIGHT, PORCH_FRONT - 1.0), 0.05),
        block("hazard", (5.0, 0.36, 0.4), (0, PORCH_HEIGHT - 0.02, PORCH_FRONT + 0.1), 0.04),
        *(block("red-glow", (0.5, 0.05, 0.16), (x, PORCH_HEIGHT + 0.3, PORCH_FRONT - 0.5)) for x in (-1.6, 0, 1.6)),
    ], 288, Finish(0.35))
    door = baked("kiln_door", [block("orange inset", (DOOR_WIDTH + 0.04, PORCH_HEIGHT, 0.16), bevel=0.02)], 128,
                 Finish(0.4, marks=[stencil("black", "!", FRONT, (0, 1.3), 1.2)]))
    for side in SIDES:
        path = [(side * DOOR_WIDTH * widths, 0, PORCH_FRONT + 0.06) for widths in (0.5, 1.5, 0.5)]
        export.move_through(place(door, path[0], name=f"door{side}"), 1, path)
    solid_box((4.8, PORCH_HEIGHT, 1.7), (0, 0, PORCH_FRONT - 0.7))
