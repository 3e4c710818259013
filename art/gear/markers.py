"""Signs that glow on the ground. Each differs from the rest in shape as well as in colour."""

from art.gear.assembly import AMBER_GLOW, GREEN_GLOW, RED_GLOW, glow, spin
from art.gear.forms import around, band, patch, polar

HEIGHT = 0.04


def ring_dark() -> None:
    dot = patch([polar(0.038, angle) for angle in range(0, 360, 60)], HEIGHT).moved(z=-1)
    glow("ring_dark", (0.12, 0.32, 1.0), around(dot, 20), strength=1.3)


def ring_dim() -> None:
    glow("ring_dim", (0.75, 0.8, 0.85), around(band(0.98, 1.02, -13, 13, 3, HEIGHT), 8), strength=0.7)


def ring_lit() -> None:
    ray = patch([polar(1.06, -2.2), polar(1.22, 0), polar(1.06, 2.2)], HEIGHT)
    glow("ring_lit", AMBER_GLOW, band(0.978, 1.022, 0, 360, 36, HEIGHT), around(ray, 12), strength=1.3)


def loot() -> None:
    bracket = patch([(0, -0.7), (0.2, -0.5), (0.16, -0.46), (0, -0.62), (-0.16, -0.46), (-0.2, -0.5)], HEIGHT)
    spin(glow("marker_loot", GREEN_GLOW, around(bracket, 4), strength=1.4), (0, 1, 0), seconds=6)


def blast() -> None:
    """It is drawn thin, since it is scaled up to a blast's radius."""
    tick = patch([polar(0.95, -3.5), polar(0.95, 3.5), polar(0.78, 0)], HEIGHT)
    sight = patch([(-0.01, -0.05), (0.01, -0.05), (0.01, -0.17), (-0.01, -0.17)], HEIGHT)
    glow("marker_blast", RED_GLOW, band(0.972, 1, 0, 360, 40, HEIGHT), around(tick, 8), around(sight, 4))
