"""Array types, and the few functions on them that shaders have built in."""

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
