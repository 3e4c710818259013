"""Turns a picture from above, and the ground that can be walked, into a worn blueprint."""

import numpy as np
from PIL import Image

from art.effects.canvas import blend
from art.interface.pen import blurred, clouds
from art.kit.arrays import Array, ramp

DEEP, FLOOR, INK, STAIN = (0.035, 0.11, 0.18), (0.085, 0.29, 0.41), (0.72, 0.92, 0.96), (0.2, 0.17, 0.1)
GRID_METRES = 10
WALL_GAP = 0.55  # metres that paths keep from walls, which the floor is grown by
FRAME_PIXELS = 9


def _outlines(picture: Array) -> Array:
    """Where the picture's brightness changes sharply, however dark it is there."""
    down, across = np.gradient(blurred(np.sqrt(picture), 0.9))
    slope = np.hypot(down, across)
    return ramp(slope, np.percentile(slope, 72), np.percentile(slope, 99))


def _rules(shape: tuple[int, ...], spacing: float) -> Array:
    rows, columns = np.indices(shape)
    return np.asarray((rows % spacing < 1) | (columns % spacing < 1), np.float32)


def blueprint(name: str, photograph: Image.Image, walkable: Array, pixels_a_metre: float) -> Image.Image:
    picture = np.asarray(photograph.convert("L"), np.float32) / 255
    coarse = Image.fromarray((255 * walkable).astype(np.uint8)).resize(photograph.size, Image.Resampling.BILINEAR)
    spread = blurred(np.asarray(coarse, np.float32) / 255, WALL_GAP * pixels_a_metre)
    floor = ramp(spread, 0.28, 0.38)
    shore = ramp(abs(blurred(floor, 1.3) - 0.5), 0.42, 0.15)
    near = ramp(blurred(floor, 3 * pixels_a_metre), 0, 0.3)

    tone = (picture - picture.mean()) / picture.std()
    colour = blend(DEEP, FLOOR, np.clip(floor * (0.9 + 0.1 * tone) + (1 - floor) * near * 0.06 * tone, 0, 1.3))
    detail = _outlines(picture) * (0.14 + 0.46 * near - 0.26 * floor)
    rows, columns = np.indices(picture.shape)
    to_edge = np.minimum.reduce([rows, columns, rows[::-1], columns[:, ::-1]])
    frame = ramp(abs(to_edge - FRAME_PIXELS), 1.6, 0.6)
    grid = _rules(picture.shape, GRID_METRES * pixels_a_metre)
    ink = np.maximum.reduce([detail, 0.85 * shore, 0.13 * grid, 0.6 * frame])
    colour = blend(colour, INK, ink * np.clip(0.9 + 0.14 * clouds(name, picture, 14), 0, 1))

    to_fold = np.minimum(abs(rows - picture.shape[0] // 2), abs(columns - picture.shape[1] // 2))
    colour = blend(colour, INK, ramp(to_fold, 2.5, 0) * np.clip(0.1 + 0.07 * clouds(name + " folds", picture, 9), 0, 1))
    damp = clouds(name + " damp", picture, 150) + 1.6 * ramp(to_edge, 40, 0)
    stain = 0.3 * ramp(damp, 1.0, 2.4) + 0.15 * ramp(abs(damp - 1.1), 0.06, 0)
    colour = blend(colour, STAIN, stain * (1 - 0.7 * floor))
    return Image.fromarray(np.round(np.clip(colour, 0, 1) * 255).astype(np.uint8))
