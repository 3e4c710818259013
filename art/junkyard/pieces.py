"""Named solids to assemble props from. A piece's name lists its material and reliefs, as in "yellow ribs"."""

import math
from dataclasses import replace
from typing import Sequence

import bmesh
import numpy as np

from art.kit.arrays import Array, Pair, Rng, Triple, unit
from art.kit.shapes import Shape, around, beam, bevelled, box, joined, lathe

ORIGIN = (0.0, 0.0, 0.0)
SIDES = (-1, 1)
CORNERS = [(x, z) for x in SIDES for z in SIDES]


def posed(shape: Shape, at: Triple = ORIGIN, yaw: float = 0, pitch: float = 0, roll: float = 0) -> Shape:
    return shape.turned("Z", roll).turned("X", pitch).turned("Y", yaw).moved(*at)


def battered(shape: Shape, rng: Rng, metres: float, wavelength: float = 1.5) -> Shape:
    """Bent by smooth waves, so that pieces that touch still do."""
    waves = rng.normal(size=(3, 6)) * math.pi / wavelength
    push = np.sin(shape.points @ waves + rng.uniform(0, 2 * math.pi, 6)) @ unit(rng.normal(size=(6, 3)))
    return replace(shape, points=shape.points + metres * push)


def block(part: str, size: Triple, at: Triple = ORIGIN, bevel: float = 0) -> Shape:
    """Stands on `at`."""
    return box(size, bevel).moved(y=size[1] / 2).moved(*at).named(part)


def bar(part: str, start: Triple, end: Triple, width: float) -> Shape:
    return beam(start, end, width).named(part)


def spun(part: str, profile: Sequence[Pair], at: Triple = ORIGIN, sides: int = 12, hollow: bool = False) -> Shape:
    return lathe(profile, sides, hollow).moved(*at).named(part)


def drum(part: str, radius: float, height: float, at: Triple = ORIGIN, sides: int = 8, bevel: float = 0) -> Shape:
    """Stands on `at`. Only its top is bevelled."""
    top = [(radius, height - bevel), (radius - bevel, height)] if bevel else [(radius, height)]
    return spun(part, [(radius, 0), *top], at, sides)


def ring(part: str, outer: float, inner: float, height: float, at: Triple = ORIGIN, sides: int = 12) -> Shape:
    return spun(part, [(outer, 0), (outer, height), (inner, height), (inner, 0)], at, sides, hollow=True)


def roller(part: str, radius: float, length: float, at: Triple = ORIGIN, sides: int = 8) -> Shape:
    """Lies along X, centred on `at`."""
    return posed(drum(part, radius, length, (0, -length / 2, 0), sides), at, roll=90)


def loft(part: str, sections: Array) -> Shape:
    """A skin over rings of points, each anticlockwise as seen from the next, with both ends capped."""
    count, sides, _ = sections.shape
    skin = lathe([(1, level) for level in range(count)], sides)
    return replace(skin, points=sections.reshape(-1, 3)).named(part)


def hose(part: str, path: Sequence[Triple], radius: float, sides: int = 5, rounding: int = 1) -> Shape:
    """A tube along a path, whose corners are cut `rounding` times."""
    points = np.array(path, float)
    for _ in range(rounding):
        cuts = np.stack([0.75 * points[:-1] + 0.25 * points[1:], 0.25 * points[:-1] + 0.75 * points[1:]], axis=1)
        points = np.vstack([points[:1], cuts.reshape(-1, 3)[1:-1], points[-1:]])
    legs = unit(np.diff(points, axis=0))
    angles = np.linspace(0, 2 * math.pi, sides, endpoint=False)[:, None]
    across, sections = np.array((0.31, 0.83, 0.47)), []  # any direction that no hose starts along
    for point, along in zip(points, unit(np.vstack([legs[:1], legs[:-1] + legs[1:], legs[-1:]]))):
        across = unit(across - along * (across @ along))
        sections.append(point + radius * (np.cos(angles) * across + np.sin(angles) * np.cross(along, across)))
    return loft(part, np.array(sections))


def prism(part: str, outline: Sequence[Pair], width: float, x: float = 0, bevel: float = 0) -> Shape:
    """A side view of (z, y) pairs, drawn out along X."""
    mesh = bmesh.new()
    left, right = ([mesh.verts.new((x + side * width / 2, y, z)) for z, y in outline] for side in SIDES)
    for face in (left, right, *([left[n - 1], left[n], right[n], right[n - 1]] for n in range(len(outline)))):
        mesh.faces.new(face)
    return bevelled(mesh, bevel).named(part)


def taper(part: str, base: Pair, top: Pair, height: float, at: Triple = ORIGIN, lean: float = 0,
          bevel: float = 0) -> Shape:
    """A block whose top has a width and depth of its own, and is `lean` further along Z."""
    shape = block(part, (base[0], height, base[1]), bevel=bevel)
    rise = shape.points[:, 1:2] / height
    narrowing = np.array((top[0] / base[0] - 1, 0, top[1] / base[1] - 1))
    return replace(shape, points=shape.points * (1 + rise * narrowing) + rise * (0, 0, lean) + at)


def corrugated(part: str, width: float, length: float, ridges: int) -> Shape:
    """A sheet that lies centred on the origin, with its ridges along Z."""
    crests = [(z, 0.07 * (step % 2)) for step, z in enumerate(np.linspace(-width / 2, width / 2, 2 * ridges + 1))]
    return prism(part, [*crests, (width / 2, -0.02), (-width / 2, -0.02)], length).turned("Y", 90)


def tyre(radius: float = 0.48, width: float = 0.3, sides: int = 10) -> Shape:
    """Lies flat on the origin."""
    profile = [(radius, 0), (radius, 0.75 * width), (0.82 * radius, width), (0.52 * radius, 0.88 * width),
               (0.55 * radius, 0)]
    return spun("rubber", profile, sides=sides, hollow=True)


def girder(part: str, length: float, depth: float = 0.3) -> Shape:
    """An H beam that lies along X on the origin, with its channel up."""
    half, flange = depth / 2, depth / 6
    right = [(half - flange, 0.4 * depth), (half - flange, depth), (half, depth), (half, 0)]
    return prism(part, [(-z, y) for z, y in reversed(right)] + right, length)


def oil_drum(part: str) -> Shape:
    return spun(part, [(0.3, 0), (0.3, 0.88), (0.26, 0.88), (0.25, 0.83)], sides=8)


def handwheel(part: str, radius: float) -> Shape:
    """Lies flat on the origin."""
    spoke = bar(part, (0, 0.02, 0), (0.85 * radius, 0.02, 0), 0.035)
    return joined(ring(part, radius, 0.75 * radius, 0.05, sides=8), around(spoke, 3))
