"""Array types, and a few functions on them, most of which shaders have built in."""

import zlib
from typing import Any, Sequence

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]
Field = Array | float  # one value a texel, or one for all
Pair = tuple[float, float]
Triple = Sequence[float]
Rng = np.random.Generator


def seeded(name: str) -> Rng:
    """A stream of its own for each name, so that changing one prop changes no other."""
    return np.random.default_rng(zlib.crc32(name.encode()))


def ramp(values: Field, zero_at: Field, one_at: Field) -> Array:
    """A smooth step, which may run either way."""
    t = np.clip((values - zero_at) / (one_at - zero_at), 0, 1)
    return np.asarray(t * t * (3 - 2 * t), dtype=np.float32)


def stripes(values: Array, period: float) -> Array:
    """The distance to the nearest multiple of `period`."""
    return np.asarray(np.abs((values + period / 2) % period - period / 2))


def length(vectors: Array) -> Array:
    return np.asarray(np.linalg.norm(vectors, axis=-1))


def unit(vectors: Array) -> Array:
    return np.asarray(vectors / length(vectors)[..., None])


def gradient(colours: Array, shares: Array) -> Array:
    """A colour for each share, along a row of colours that are evenly spaced from 0 to 1."""
    stops = np.linspace(0, 1, len(colours))
    return np.stack([np.interp(shares, stops, channel) for channel in colours.T], axis=-1)


def neighbour_sums(grids: Array) -> Array:
    """A blur over the last two axes, five cells wide. Divide it by that of the cells in use to get a mean."""
    for axis in (-2, -1, -2, -1):
        grids = grids + np.roll(grids, 1, axis) + np.roll(grids, -1, axis)
    return grids
