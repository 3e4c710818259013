"""Signs that glow on the ground. Each differs from the rest in shape as well as in colour."""

from art.gear.assembly import spin
from art.gear.forms import band, patch, polar
from art.gear.glow import AMBER_GLOW, GREEN_GLOW, RED_GLOW
from art.kit import bake
from art.kit.arrays import Triple
from art.kit.export import Node, place
from art.kit.shapes import Shape, around, joined

HEIGHT = 0.04


def _sign(name: str, colour: Triple, *shapes: Shape, strength: float = 1) -> Node:
    return place(bake.glowing(name, joined(*shapes), colour, strength))


def ring_dark() -> None:
    dot = patch([polar(0.038, angle) for angle in range(0, 360, 60)], HEIGHT).moved(z=-1)
    _sign("ring_dark", (0.12, 0.32, 1.0), around(dot, 20))


def ring_dim() -> None:
    _sign("ring_dim", (0.75, 0.8, 0.85), around(band(0.98, 1.02, -13, 13, 3, HEIGHT), 8), strength=0.5)


def ring_lit() -> None:
    ray = patch([polar(1.06, -2.2), polar(1.22, 0), polar(1.06, 2.2)], HEIGHT)
    _sign("ring_lit", AMBER_GLOW, band(0.978, 1.022, 0, 360, 36, HEIGHT), around(ray, 12))


def loot() -> None:
    bracket = patch([(0, -0.7), (0.2, -0.5), (0.16, -0.46), (0, -0.62), (-0.16, -0.46), (-0.2, -0.5)], HEIGHT)
    spin(_sign("marker_loot", GREEN_GLOW, around(bracket, 4)), (0, 1, 0), seconds=6)


def blast() -> None:
    """It is drawn thin, since it is scaled up to a blast's radius."""
    tick = patch([polar(0.95, -3.5), polar(0.95, 3.5), polar(0.78, 0)], HEIGHT)
    sight = patch([(-0.01, -0.05), (0.01, -0.05), (0.01, -0.17), (-0.01, -0.17)], HEIGHT)
    _sign("marker_blast", RED_GLOW, band(0.972, 1, 0, 360, 40, HEIGHT), around(tick, 8), around(sight, 4),
          strength=1.4)
