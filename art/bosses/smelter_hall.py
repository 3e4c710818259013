"""The fittings of the Smelter's hall: its round rails, its valves and the kilns' porches."""

from art.factory.foundry import RAIL_HEIGHT
from art.junkyard.assembly import assemble, baked, solid_box
from art.junkyard.marks import FRONT, stencil
from art.junkyard.pieces import SIDES, block, drum, handwheel, hose, ring
from art.junkyard.weathering import Finish
from art.kit import export
from art.kit.export import place
from art.kit.shapes import around, paired

PORCH_FRONT = 3.3  # a kiln's porch stands round the mouth of the factory's furnace
PORCH_HEIGHT = 2.6
DOOR_WIDTH = 1.15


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
