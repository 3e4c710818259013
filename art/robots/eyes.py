"""Eyes, which differ in shape as well as in colour. Each stands on its origin."""

from typing import Sequence

from art.kit.arrays import Triple
from art.kit.export import place
from art.kit.shapes import Shape, lathe, paired
from art.robots.forms import Outline, convex, mirrored, oblong
from art.robots.paint import lit

EYE_STRENGTH = 2.6
EYE_HEIGHT = 0.055


def _gem(outline: Outline) -> Shape:
    """A low pyramid, which shows from above and from every side."""
    x, z = (sum(axis) / len(outline) for axis in zip(*outline))
    return convex([*((corner_x, 0, corner_z) for corner_x, corner_z in outline), (x, EYE_HEIGHT, z)], "glow")


def _eye(name: str, colour: Triple, shapes: Sequence[Shape]) -> None:
    place(lit(f"eye_{name}", shapes, colour, EYE_STRENGTH))


def cyan() -> None:
    """A chevron that points the way."""
    _eye("cyan", (0.02, 0.7, 1.0), [paired(_gem([(0, -0.08), (0.12, 0.0), (0.12, 0.07), (0, -0.005)]))])


def red() -> None:
    """One wide slit."""
    _eye("red", (1.0, 0.015, 0.008), [_gem(mirrored([(0.08, -0.05), (0.125, 0.035)]))])


def amber() -> None:
    """One round lens."""
    _eye("amber", (1.0, 0.33, 0.01), [lathe([(0.095, 0), (0.05, EYE_HEIGHT)], 6).scaled((1.25, 1, 0.85))])


def violet() -> None:
    """Two slanted slits."""
    _eye("violet", (0.36, 0.03, 1.0), [paired(_gem([(0.02, -0.08), (0.1, -0.02), (0.125, 0.075), (0.045, 0.0)]))])


def green() -> None:
    """A cross."""
    _eye("green", (0.03, 0.9, 0.08), [_gem(oblong(0.24, 0.055)), _gem(oblong(0.06, 0.17))])
