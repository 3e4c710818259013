"""What is painted on a prop: stencilled signs and bands."""

from dataclasses import dataclass
from typing import Callable

import numpy as np

from art.kit.arrays import Array, ramp
from art.kit.texels import Texels, to_segment

TOP, FRONT, SIDE = 1, 2, 0  # the axis that a mark faces along, either way

# Strokes, parted by commas, through points of two digits: right from 0 to 4, and up from 0 to 6.
GLYPHS = {
    "0": "10 01 05 16 36 45 41 30 10", "1": "15 26 20", "2": "05 16 36 45 44 01 00 40",
    "3": "06 46 24 34 43 41 30 10 01", "4": "26 02 42, 34 30", "5": "46 06 04 34 43 41 30 00", "7": "06 46 10",
    "8": "13 04 05 16 36 45 44 33 13 02 01 10 30 41 42 33", "A": "00 26 40, 12 32", "C": "45 36 16 05 01 10 30 41",
    "K": "00 06, 46 13 40", "O": "10 01 05 16 36 45 41 30 10", "P": "00 06 36 45 44 33 03",
    "R": "00 06 36 45 44 33 03, 23 40", "S": "45 36 16 05 04 13 33 42 41 30 10 01", "T": "06 46, 26 20",
    "X": "00 46, 06 40", "-": "13 33", ">": "06 33 00", "!": "26 23, 20 21",
}
GLYPH_HEIGHT, GLYPH_STEP, HALF_STROKE = 7, 5.8, 0.6  # in the units of the strokes


@dataclass(frozen=True)
class Mark:
    paint: str
    cover: Callable[[Texels], Array]


def face_axes(texels: Texels) -> tuple[Array, Array, Array]:
    """The axis that each texel most nearly faces, and its metres to the right and up as seen from there."""
    x, y, z = texels.position.T
    facing = np.abs(texels.normal * (1, 1.05, 1.02)).argmax(1)  # the weights settle ties on bevels
    right = np.choose(facing, [-z * np.sign(texels.normal[:, 0]), x, x * np.sign(texels.normal[:, 2])])
    return facing, right, np.where(facing == TOP, -z, y)


def stencil(paint: str, text: str, facing: int, centre: tuple[float, float], height: float) -> Mark:
    """`centre` is to the right and up, as in `face_axes`."""
    strokes = [np.array([(int(point[0]) - 2 + GLYPH_STEP * (index - (len(text) - 1) / 2), int(point[1]) - 3)
                         for point in stroke.split()])
               for index, letter in enumerate(text) for stroke in GLYPHS[letter].split(",")]

    def cover(texels: Texels) -> Array:
        faces, right, up = face_axes(texels)
        points = (np.column_stack([right, up]) - centre) * GLYPH_HEIGHT / height
        away = np.min([to_segment(points, *ends) for stroke in strokes for ends in zip(stroke, stroke[1:])], axis=0)
        blur = 0.5 * texels.extent.mean(1) * GLYPH_HEIGHT / height
        return np.asarray(ramp(away, HALF_STROKE + blur, HALF_STROKE - blur) * (faces == facing))

    return Mark(paint, cover)


def band(paint: str, axis: str, middle: float, width: float, on: str = "") -> Mark:
    """A slice through the pieces whose names start with `on`."""
    def cover(texels: Texels) -> Array:
        inside = ramp(np.abs(texels.position[:, "XYZ".index(axis)] - middle), width / 2 + 0.01, width / 2 - 0.01)
        return np.asarray(inside * np.char.startswith(texels.part, on))

    return Mark(paint, cover)
