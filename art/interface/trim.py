"""Frames, stripes and gradients."""

import numpy as np
from PIL import Image

from art.effects.canvas import blend
from art.interface.pen import Pen, blurred, clouds, layered, pairs, polar
from art.kit.arrays import Array, ramp

WHITE, NIGHT = (1, 1, 1), (0.015, 0.035, 0.04)
PLATE, PLATE_TOP, BARE = (0.035, 0.065, 0.07), (0.09, 0.15, 0.16), (0.42, 0.52, 0.5)


def worn(name: str, mask: Array, pixels: float) -> Array:
    """Paint that has flaked off in spots of about this size."""
    return np.asarray(mask * (1 - 0.8 * ramp(clouds(name, mask, pixels), 1.3, 1.7)))


def _metal(name: str, shape: Pen, studs: Pen) -> Image.Image:
    """A dark plate, with a rim that is rubbed bare."""
    mask = shape.mask()
    rows = np.indices(mask.shape)[0] / mask.shape[0]
    grain = clouds(name, mask, 7, (5, 1))
    rim = ramp(blurred(mask, 2), 0.95, 0.7) * (0.85 - 0.45 * rows + 0.12 * grain)
    colour = blend(PLATE_TOP, PLATE, np.clip(rows + 0.12 * grain, 0, 1))
    return layered((blend(colour, BARE, np.maximum(rim, 0.7 * studs.mask())), 0.92 * mask))


def tile() -> Image.Image:
    shape, studs = Pen(0.96), Pen(0.96)
    shape.fill(pairs(18, 2, 98, 2, 98, 82, 82, 98, 2, 98, 2, 18))
    for centre in ((89, 11), (11, 89)):
        studs.disc(2.6, centre)
    return _metal("tile", shape, studs)


def dial() -> Image.Image:
    shape, studs = Pen(1.28), Pen(1.28)
    shape.fill([polar(52, 22.5 + 45 * corner) for corner in range(8)])
    for corner in range(8):
        studs.disc(1.7, polar(45, 22.5 + 45 * corner))
    return _metal("dial", shape, studs)


def hazard() -> Image.Image:
    """Stripes that wear away to the right."""
    pen = Pen(1.5, (240, 14))
    for left in range(0, 240, 20):
        pen.fill(pairs(left + 12, 0, left + 23, 0, left + 11, 14, left, 14))
    mask = pen.mask()
    along = np.linspace(0, 1, mask.shape[1])
    return layered((WHITE, mask * ramp(clouds("hazard", mask, 7) + 3.2 * along, 2.3, 1.7) * ramp(along, 1, 0.5)))


def _roller_stroke(height: int) -> Image.Image:
    across, down = np.meshgrid(np.linspace(-1, 1, 400), np.linspace(-1, 1, height))
    ragged = abs(across) + 0.07 * clouds("swipe", across, 3, (30, 1))
    edge = abs(down) + 0.02 * clouds("swipe edge", across, 8)
    return layered((WHITE, ramp(ragged, 0.9, 0.55) * ramp(edge, 0.92, 0.86)))


def swipe() -> Image.Image:
    """Paint to lie behind a heading."""
    return _roller_stroke(72)


def strip() -> Image.Image:
    """The same, for one line of text."""
    return _roller_stroke(36)


def scrim() -> Image.Image:
    """Darkens one side of the screen."""
    return layered((NIGHT, 0.88 * ramp(np.tile(np.linspace(0, 1, 64), (64, 1)), 1, 0.1)))


def hit() -> Image.Image:
    """A pointed arc, for where a shot came from. It points up."""
    pen = Pen(1.2)
    centre, angles = (50, 145), np.linspace(-26, 26, 27)
    outer = [polar(100 + max(0, 12 - 3 * abs(angle)), angle, centre) for angle in angles]
    pen.fill(outer + [polar(91 + angle ** 2 / 76, angle, centre) for angle in angles[::-1]])
    return layered((WHITE, np.maximum(pen.mask(), 0.6 * blurred(pen.mask(), 4))))


ALL = (tile, dial, hazard, swipe, strip, scrim, hit)
