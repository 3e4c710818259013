"""Writes the ground's decals, and the beacon's cookie. `python3 -m art.terrain.marks` needs no Blender."""

from typing import Callable

import numpy as np
from PIL import Image

from art.effects.canvas import Canvas, blend, rgba
from art.folders import BUNDLED_GAME
from art.kit.arrays import Array, ramp, stripes
from art.kit.pictures import normal_picture, picture

FOLDER = BUNDLED_GAME / "textures/terrain"

WATER = (0.04, 0.056, 0.08)
WET_EARTH = (0.022, 0.018, 0.015)
WHITE = (1.0, 1.0, 1.0)  # for marks that XML colours


def _pool(name: str, stretch: float) -> Image.Image:
    canvas = Canvas(name, 192)
    depth = 0.6 - canvas.radius + 0.12 * canvas.clouds(0.55, 3, (canvas.x * stretch, canvas.y))
    depth -= ramp(canvas.radius, 0.7, 1.1) * 0.3
    water, damp = ramp(depth, -0.015, 0.03), 0.7 * ramp(depth, -0.3, 0.02)
    return rgba(blend(WET_EARTH, WATER, ramp(depth, 0.01, 0.06)), np.maximum(water, damp) * canvas.margin)


def _ripples() -> Image.Image:
    canvas = Canvas("ripples", 128)
    return normal_picture(0.0011 * canvas.clouds(0.06, 2, (0.5 * canvas.x, canvas.y)), canvas.texel)


def _stain() -> Image.Image:
    canvas = Canvas("stain", 160)
    soaked = 0.5 - canvas.radius + 0.13 * canvas.clouds(0.45, 5)
    drops = ramp(canvas.clouds(0.06, 2) - 2.2 * canvas.radius, 0.1, 0.4)
    alpha = np.maximum(0.55 * ramp(soaked, -0.2, 0.05) + 0.4 * ramp(soaked, 0.08, 0.14), 0.7 * drops)
    return rgba(WHITE, alpha * canvas.margin)


def _painted(canvas: Canvas, depth: Array, stretch: float = 1) -> Image.Image:
    """Worn paint where `depth` is positive, on a decal that is `stretch` times as long as it is wide."""
    at = (canvas.x, canvas.y * stretch)
    wear = 0.7 * canvas.clouds(0.6, 3, at) + 0.6 * canvas.clouds(0.07 * stretch**0.5, 2, at)
    return rgba(WHITE, ramp(depth, -canvas.texel, canvas.texel) * ramp(wear, 1.2, 0.2))


def _hatching() -> Image.Image:
    canvas, stretch = Canvas("hatching", 256), 8
    bars = stripes(canvas.x + stretch * canvas.y, 2) - 0.5
    return _painted(canvas, np.minimum(bars / stretch, 0.9 - abs(canvas.x)), stretch).resize((48, 256))


def _arrow() -> Image.Image:
    canvas = Canvas("arrow", 128)
    chevrons = stripes(canvas.y + abs(canvas.x) - 0.4, 0.6) - 0.16
    outline = np.minimum(0.55 - abs(canvas.x), 0.88 - abs(canvas.y + abs(canvas.x) - 0.1))
    return _painted(canvas, np.minimum(chevrons, outline))


def _corner() -> Image.Image:
    """The corner of a bay. No mark is a ring, since rings on the ground belong to play."""
    canvas = Canvas("corner", 96)
    return _painted(canvas, 0.14 - abs(np.maximum(-canvas.x, canvas.y) - 0.75) - ramp(canvas.margin, 0.5, 0))


def _sweep() -> Image.Image:
    """A panorama with two opposite beams, and a little light between them."""
    canvas = Canvas("sweep", 64)
    return picture(*[0.45 + 0.55 * ramp(stripes(canvas.x, 1), 0.24, 0.08)] * 3)


IMAGES: dict[str, Callable[[], Image.Image]] = {
    "arrow": _arrow,
    "corner": _corner,
    "hatching": _hatching,
    "puddle-1": lambda: _pool("round puddle", 1),
    "puddle-2": lambda: _pool("long puddle", 1.8),
    "ripples": _ripples,
    "stain": _stain,
    "sweep": _sweep,
}


def build() -> None:
    FOLDER.mkdir(parents=True, exist_ok=True)
    for name, paint in IMAGES.items():
        paint().save(FOLDER / f"{name}.png", optimize=True)


if __name__ == "__main__":
    build()
