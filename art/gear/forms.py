"""The few solids that gear is built from. Each is cheap in triangles, and is named for its stock in `coat.py`."""

import math
from typing import Sequence

import numpy as np

from art.kit.arrays import Array, Pair, Triple, unit
from art.kit.shapes import Shape, joined, lathe

ROUND = " round"  # ends the name of a part whose facets stand for a curve, and so do not chip
CHAMFER = 0.26  # of a section's lesser side


def _skinned(stock: str, rings: Sequence[Array]) -> Shape:
    """Joins rings of points into a capped shell that faces outward, whichever way they run."""
    points, sides = np.concatenate(rings), len(rings[0])
    loops = [list(range(first, first + sides)) for first in range(0, len(points), sides)]
    faces = [[low[n - 1], low[n], high[n], high[n - 1]] for low, high in zip(loops, loops[1:]) for n in range(sides)]
    faces += [loops[0][::-1], loops[-1]]
    fans = [[face[0], face[n - 1], face[n]] for face in faces for n in range(2, len(face))]
    if np.linalg.det(points[fans]).sum() < 0:
        faces = [face[::-1] for face in faces]
    return Shape(points, faces, [stock] * len(faces))


def drum(stock: str, profile: Sequence[Pair], sides: int = 8, hollow: bool = False) -> Shape:
    """(radius, y) pairs from the bottom up, spun about Y, with a flat side to the front."""
    return lathe(profile, sides, hollow).turned("Y", 180 / sides).named(stock + ROUND)


def tube(stock: str, profile: Sequence[Pair], sides: int = 8, hollow: bool = False) -> Shape:
    """(radius, z) pairs from the back to the front, spun about Z."""
    return drum(stock, [(radius, -z) for radius, z in profile], sides, hollow).turned("X", -90)


def housing(stock: str, stations: Sequence[tuple[float, float, float, float]]) -> Shape:
    """A body with chamfered shoulders, through sections along Z: each a z, a width, a bottom and a top."""
    rings = []
    for z, width, bottom, top in stations:
        half, cut = width / 2, CHAMFER * min(width, top - bottom)
        right = [(half, bottom, z), (half, top - cut, z), (half - cut, top, z)]
        rings.append(np.array(right + [(-x, y, z) for x, y, _ in reversed(right)]))
    return _skinned(stock, rings)


def slab(stock: str, outline: Sequence[Pair], bottom: float, top: float, bevel: float = 0) -> Shape:
    """An outline of (x, z) pairs, raised, with its top edge bevelled."""
    corners = np.array(outline, dtype=float)
    following = np.roll(corners, -1, axis=0)
    inward = unit(following - corners) @ [(0, 1), (-1, 0)] * np.sign(np.cross(corners, following).sum())
    before = np.roll(inward, 1, axis=0)
    mitres = (inward + before) / (1 + (inward * before).sum(1, keepdims=True))
    levels = [(corners, bottom), (corners, top - bevel)] + ([(corners + bevel * mitres, top)] if bevel else [])
    return _skinned(stock, [np.insert(ring, 1, y, axis=1) for ring, y in levels])


def cheek(stock: str, outline: Sequence[Pair], inner: float, outer: float, bevel: float = 0) -> Shape:
    """A slab on its side: (y, z) pairs, from x = `inner` to a bevelled face at x = `outer`."""
    return slab(stock, [(-y, z) for y, z in outline], inner, outer, bevel).turned("Z", -90)


def block(stock: str, size: Triple, at: Triple, bevel: float = 0) -> Shape:
    """A box that stands on `at`."""
    x, z = size[0] / 2, size[2] / 2
    return slab(stock, [(-x, -z), (x, -z), (x, z), (-x, z)], 0, size[1], bevel).moved(*at)


def pipe(stock: str, path: Sequence[Triple], radius: float, sides: int = 4) -> Shape:
    points = np.array(path, dtype=float)
    runs = unit(np.diff(points, axis=0))
    headings = unit(np.vstack([runs[:1], runs]) + np.vstack([runs, runs[-1:]]))
    angles = np.linspace(0, 2 * math.pi, sides, endpoint=False)
    across = np.eye(3)[np.abs(headings[0]).argmin()]
    rings = []
    for point, heading in zip(points, headings):
        across = unit(across - heading * (across @ heading))
        offsets = np.outer(np.cos(angles), across) + np.outer(np.sin(angles), np.cross(heading, across))
        rings.append(point + radius * offsets)
    return _skinned(stock + ROUND, rings)


def polar(radius: float, degrees: float) -> Pair:
    """An (x, z) pair; 0 degrees is to the front, and 90 to the right."""
    return radius * math.sin(math.radians(degrees)), -radius * math.cos(math.radians(degrees))


def toothed(tooth: Sequence[Pair], count: int) -> list[Pair]:
    """A wheel's outline. `tooth` has pairs of a radius and a share of the way to the next tooth."""
    return [polar(radius, 360 * (index + share) / count) for index in range(count) for radius, share in tooth]


def patch(outline: Sequence[Pair], y: float) -> Shape:
    """One face that looks up."""
    corners = np.array(outline, dtype=float)
    if np.cross(corners, np.roll(corners, -1, axis=0)).sum() > 0:
        corners = corners[::-1]
    return Shape(np.insert(corners, 1, y, axis=1), [list(range(len(corners)))], ["patch"])


def band(inner: float, outer: float, start: float, end: float, steps: int, y: float) -> Shape:
    """A flat arc that looks up, between two angles as `polar` has them."""
    angles = np.linspace(start, end, steps + 1)
    return joined(*(patch([polar(inner, first), polar(outer, first), polar(outer, last), polar(inner, last)], y)
                    for first, last in zip(angles, angles[1:])))
