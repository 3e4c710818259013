"""What every piece of gear is put together with: its colours, its glow, its collision box and its motion."""

import math

from art.gear.finish import Marker, finished
from art.kit import bake, export
from art.kit.arrays import Triple
from art.kit.export import Node, place
from art.kit.shapes import Shape, box, joined

YELLOW = (0.75, 0.5, 0.03)
ORANGE = (0.78, 0.2, 0.02)
RED = (0.56, 0.04, 0.025)
GREEN = (0.1, 0.36, 0.07)
BLUE = (0.04, 0.17, 0.62)
VIOLET = (0.24, 0.08, 0.5)
OLIVE = (0.27, 0.26, 0.08)
SLATE = (0.24, 0.28, 0.32)

AMBER_GLOW = (1.0, 0.5, 0.08)
FIRE_GLOW = (1.0, 0.22, 0.03)
RED_GLOW = (1.0, 0.05, 0.03)
GREEN_GLOW = (0.15, 1.0, 0.2)
ARC_GLOW = (0.16, 0.55, 1.0)
VIOLET_GLOW = (0.58, 0.2, 1.0)
INDICATOR = 2.2  # bright enough to bloom, and dim enough to keep its hue

WAVE = [math.sin(2 * math.pi * step / 16) for step in range(17)]  # one period, with both ends


def body(name: str, shape: Shape, colour: Triple, mark: Marker, size: int, wear: float = 0.3) -> None:
    """The part of a model that stands still, and the box that it tumbles as once it is shot off."""
    place(finished(name, shape, colour, mark, size, wear))
    low, high = shape.points.min(0), shape.points.max(0)
    export.add_collider("box", box(high - low).moved(*(low + high) / 2))


def glow(name: str, colour: Triple, *shapes: Shape, strength: float = INDICATOR, parent: Node | None = None) -> Node:
    return place(bake.glowing(f"{name}_glow", joined(*shapes), colour, strength), parent=parent)


def spin(node: Node, axis: Triple, turns: int = 1, seconds: float = 1) -> None:
    """`axis` picks the pitch, the yaw or the roll, and the sense."""
    angles = range(0, 360 * turns + 1, 90)
    export.turn_through(node, seconds, [[angle * share for share in axis] for angle in angles])
