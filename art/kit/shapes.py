"""Polygon shapes as plain values. Every solid is a closed, welded shell that faces outward."""

import math
from dataclasses import dataclass, replace
from typing import Any, Iterable, Sequence

import bmesh
import numpy as np
from mathutils import Matrix, Vector

from art.kit.arrays import Array, Triple, length

BODY = "body"


@dataclass(frozen=True)
class Shape:
    points: Array
    faces: list[list[int]]
    parts: list[str]  # one name a face, by which a painter tells the faces apart

    def moved(self, x: float = 0, y: float = 0, z: float = 0) -> "Shape":
        return replace(self, points=self.points + (x, y, z))

    def scaled(self, factors: Triple) -> "Shape":
        return replace(self, points=self.points * factors)

    def turned(self, axis: str, degrees: float) -> "Shape":
        return replace(self, points=self.points @ np.array(Matrix.Rotation(math.radians(degrees), 3, axis)).T)

    def thickened(self, depth: float) -> "Shape":
        """Closes an open shape that faces up with a copy `depth` below it and a rim."""
        count = len(self.points)
        edges = {(face[n - 1], face[n]) for face in self.faces for n in range(len(face))}
        rim = [[end, start, start + count, end + count] for start, end in sorted(edges) if (end, start) not in edges]
        underside = [[index + count for index in reversed(face)] for face in self.faces]
        return _shape([*self.points, *self.moved(y=-depth).points], self.faces + underside + rim)

    def named(self, part: str) -> "Shape":
        return replace(self, parts=[part] * len(self.faces))


def _shape(points: Iterable[Triple], faces: list[list[int]]) -> Shape:
    return Shape(np.array([tuple(point) for point in points], dtype=float), faces, [BODY] * len(faces))


def _from_bmesh(mesh: Any) -> Shape:
    mesh.verts.index_update()
    shape = _shape((vertex.co for vertex in mesh.verts), [[v.index for v in face.verts] for face in mesh.faces])
    mesh.free()
    return shape


def _cube(size: Triple) -> Any:
    mesh = bmesh.new()
    bmesh.ops.create_cube(mesh, size=1, matrix=Matrix.Diagonal((*size, 1)))
    return mesh


def bevelled(mesh: Any, width: float) -> Shape:
    """From a closed bmesh, which it frees."""
    bmesh.ops.recalc_face_normals(mesh, faces=mesh.faces)
    if width:
        bmesh.ops.bevel(mesh, geom=mesh.edges[:], offset=width, segments=1, affect="EDGES")
    return _from_bmesh(mesh)


def joined(*shapes: Shape) -> Shape:
    firsts = np.cumsum([0] + [len(shape.points) for shape in shapes]).tolist()
    faces = [[first + index for index in face] for shape, first in zip(shapes, firsts) for face in shape.faces]
    parts = [part for shape in shapes for part in shape.parts]
    return Shape(np.concatenate([shape.points for shape in shapes]), faces, parts)


def paired(*shapes: Shape) -> Shape:
    """The shapes, and their mirror images across x = 0."""
    right = joined(*shapes)
    return joined(right, replace(right.scaled((-1, 1, 1)), faces=[face[::-1] for face in right.faces]))


def around(shape: Shape, count: int, axis: str = "Y") -> Shape:
    """Copies at even turns about an axis."""
    return joined(*(shape.turned(axis, 360 * step / count) for step in range(count)))


def box(size: Triple, bevel: float = 0) -> Shape:
    """Centred on the origin."""
    return bevelled(_cube(size), bevel)


def box_round(points: Array) -> Shape:
    """The smallest box along the axes that holds them."""
    low, high = points.min(axis=0), points.max(axis=0)
    return box(high - low).moved(*(low + high) / 2)


def lathe(profile: Sequence[tuple[float, float]], sides: int, hollow: bool = False) -> Shape:
    """Spins (radius, height) pairs, which run up the outside, about Y.

    Both ends are capped, unless `hollow` joins the last pair back to the first.
    """
    angles = np.linspace(0, 2 * math.pi, sides, endpoint=False)
    points = [(radius * math.sin(a), y, radius * math.cos(a)) for radius, y in profile for a in angles]
    rings = [list(range(first, first + sides)) for first in range(0, len(points), sides)]
    bands = zip(rings, rings[1:] + (rings[:1] if hollow else []))
    faces = [[low[side - 1], low[side], high[side], high[side - 1]] for low, high in bands for side in range(sides)]
    return _shape(points, faces if hollow else [*faces, rings[0][::-1], rings[-1]])


def cylinder(radius: float, height: float, sides: int) -> Shape:
    """Stands on the origin."""
    return lathe([(radius, 0), (radius, height)], sides)


def beam(start: Triple, end: Triple, width: float, bevel: float = 0) -> Shape:
    """A square bar between two points."""
    span = Vector(end) - Vector(start)
    bar = box((width, width, span.length), bevel)
    turn = np.array(span.to_track_quat("Z", "Y").to_matrix())
    return replace(bar, points=bar.points @ turn.T + np.add(start, end) / 2)


def polytope(planes: Array, bevel: float) -> Shape:
    """The convex solid behind some planes, each given as its point nearest to the origin."""
    mesh = _cube([4 * length(planes).max()] * 3)
    for plane in planes.tolist():
        everything = [*mesh.verts, *mesh.edges, *mesh.faces]
        bmesh.ops.bisect_plane(mesh, geom=everything, plane_co=plane, plane_no=plane, clear_outer=True)
        bmesh.ops.holes_fill(mesh, edges=mesh.edges[:], sides=0)
    bmesh.ops.remove_doubles(mesh, verts=mesh.verts[:], dist=3 * bevel)  # a shorter edge has no room for its bevels
    return bevelled(mesh, bevel)


def sheet(width: float, height: float, columns: int, rows: int) -> Shape:
    """An open grid in the XY plane, centred on the origin and facing +Z."""
    mesh = bmesh.new()
    bmesh.ops.create_grid(mesh, x_segments=columns, y_segments=rows, size=0.5)
    return _from_bmesh(mesh).scaled((width, height, 1))
