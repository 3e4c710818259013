"""What every piece of gear is put together with: its colours, its collision box and its motion."""

import math

from art.gear.finish import Marker, finished
from art.kit import export
from art.kit.arrays import Triple
from art.kit.export import Node, place
from art.kit.shapes import Shape, box_round

YELLOW = (0.8, 0.54, 0.05)
ORANGE = (0.8, 0.23, 0.03)
RED = (0.6, 0.055, 0.035)
GREEN = (0.17, 0.44, 0.11)
BLUE = (0.07, 0.26, 0.68)
VIOLET = (0.26, 0.14, 0.52)
SAND = (0.58, 0.48, 0.22)
SLATE = (0.33, 0.38, 0.43)

WAVE = [math.sin(2 * math.pi * step / 16) for step in range(17)]  # one period, with both ends


def body(name: str, shape: Shape, colour: Triple, mark: Marker, size: int, wear: float = 0.3) -> None:
    """The part of a model that stands still, and the box that it tumbles as once it is shot off."""
    place(finished(name, shape, colour, mark, size, wear))
    export.add_collider("box", box_round(shape.points))


def spin(node: Node, axis: Triple, turns: int = 1, seconds: float = 1) -> None:
    """`axis` picks the pitch, the yaw or the roll, and the sense."""
    angles = range(0, 360 * turns + 1, 90)
    export.turn_through(node, seconds, [[angle * share for share in axis] for angle in angles])
