"""Masks for markings, drawn flat and projected on to a part from above, from the sides or from the front."""

from dataclasses import dataclass
from typing import Sequence

import numpy as np

from art.kit.arrays import Array, Pair, length, ramp, stripes

SOFTNESS = 0.002  # metres to each side of a marking's outline; about half a texel

# A stencil's seven strokes, as a centre and a size in a glyph 1 high.
STROKES = {
    "top": ((0, 0.41), (0.5, 0.18)), "middle": ((0, 0), (0.5, 0.18)), "bottom": ((0, -0.41), (0.5, 0.18)),
    "upper-left": ((-0.21, 0.22), (0.18, 0.42)), "upper-right": ((0.21, 0.22), (0.18, 0.42)),
    "lower-left": ((-0.21, -0.22), (0.18, 0.42)), "lower-right": ((0.21, -0.22), (0.18, 0.42)),
}
GLYPH_GAPS = {  # the strokes that each glyph lacks
    "1": "top middle bottom upper-left lower-left",
    "0": "middle", "2": "upper-left lower-right", "3": "upper-left lower-left", "4": "top bottom lower-left",
    "5": "upper-right lower-left", "6": "upper-right", "7": "middle bottom upper-left lower-left", "8": "",
    "9": "lower-left", "A": "bottom", "C": "middle upper-right lower-right", "F": "bottom upper-right lower-right",
    "L": "top middle upper-right lower-right", "P": "bottom lower-right",
}
GLYPH_PITCH = 0.78


def within(distance: Array) -> Array:
    """The mask of where a signed distance is negative."""
    return ramp(distance, SOFTNESS, -SOFTNESS)


def between(values: Array, low: float, high: float) -> Array:
    return within(np.maximum(low - values, values - high))


def bars(values: Array, period: float, duty: float = 0.5) -> Array:
    return within(stripes(values, period) - period * duty / 2)


@dataclass(frozen=True)
class View:
    """Each texel's place in a drawing, and whether it faces that drawing. Sizes are in metres."""

    across: Array
    up: Array
    facing: Array
    handedness: Array | float = 1.0  # -1 where the drawing is seen from behind, so that text is turned about

    def _to_box(self, at: Pair, size: Pair) -> Array:
        return np.asarray(np.maximum(np.abs(self.across - at[0]) - size[0] / 2, np.abs(self.up - at[1]) - size[1] / 2))

    def box(self, at: Pair, size: Pair) -> Array:
        return np.asarray(self.facing * within(self._to_box(at, size)))

    def frame(self, at: Pair, size: Pair, width: float = 0.007) -> Array:
        return np.asarray(self.facing * within(np.abs(self._to_box(at, size)) - width / 2))

    def dots(self, places: Sequence[Pair], radius: float) -> Array:
        points = np.column_stack([self.across, self.up])
        return np.asarray(self.facing * within(np.min([length(points - at) for at in places], axis=0) - radius))

    def corners(self, at: Pair, size: Pair, radius: float = 0.009) -> Array:
        """A dot at each corner of a box."""
        return self.dots([(at[0] + x * size[0], at[1] + y * size[1]) for x in (-0.5, 0.5) for y in (-0.5, 0.5)], radius)

    def warning(self, at: Pair, size: float) -> Array:
        """A triangle with a bar in it."""
        across, up = self.across - at[0], self.up - at[1]
        triangle = within(np.maximum(0.87 * np.abs(across) + 0.5 * up, -up) - 0.3 * size)
        return np.asarray(self.facing * triangle * (1 - self.box(at, (0.13 * size, 0.42 * size))))

    def text(self, words: str, at: Pair, height: float) -> Array:
        upright = View((self.across - at[0]) * self.handedness, self.up - at[1], self.facing)
        strokes = []
        for index, glyph in enumerate(words):
            middle = GLYPH_PITCH * (index - (len(words) - 1) / 2)
            for name, ((x, y), (wide, high)) in STROKES.items():
                if name not in GLYPH_GAPS[glyph].split():
                    strokes.append(upright.box(((middle + x) * height, y * height), (wide * height, high * height)))
        return np.asarray(np.max(strokes, axis=0))
