"""Finds where each texel lies on its mesh, so that paint is a function of place and no seam shows."""

import math
from dataclasses import dataclass

import numpy as np

from art.kit.arrays import Array, length, unit
from art.kit.meshes import Mesh, faces_by_edge, read

BLEED = 5  # texels painted beyond each chart, for filtering and mipmaps
EDGE_ANGLE = math.radians(27)  # a convex fold sharper than this is an edge, and wears
FAR = 1.0  # metres; the distance to an edge where there is none


@dataclass(frozen=True)
class Texels:
    """The texels in use, one row each."""

    used: Array  # a square of flags, with row 0 at v = 0
    position: Array
    normal: Array
    to_edge: Array  # metres to the nearest edge of the texel's own face
    extent: Array  # metres a texel along u and v
    part: Array  # names, as given to Shape.named


def tile(metres: float, size: int) -> Texels:
    """A flat square that faces up, with u along +X and v along -Z."""
    u, v = (axis.ravel() for axis in np.meshgrid(*[(np.arange(size) + 0.5) * metres / size] * 2))
    count = size * size
    return Texels(
        used=np.ones((size, size), bool),
        position=np.column_stack([u, np.zeros(count), -v]),
        normal=np.broadcast_to((0, 1, 0), (count, 3)),
        to_edge=np.full(count, FAR),
        extent=np.full((count, 2), metres / size),
        part=np.full(count, ""),
    )


def to_segment(points: Array, start: Array, end: Array) -> Array:
    span = end - start
    along = np.clip((points - start) @ span / (span @ span), 0, 1)
    return length(points - start - along[:, None] * span)


def _edges_by_vertex(mesh: Mesh) -> list[set[tuple[int, int]]]:
    edges: list[set[tuple[int, int]]] = [set() for _ in mesh.vertices]
    for edge, faces in faces_by_edge(mesh).items():
        first, last = mesh.polygons[faces[0]], mesh.polygons[faces[-1]]
        if first.normal.angle(last.normal) > EDGE_ANGLE and first.normal.dot(last.center - first.center) < 0:
            for vertex in edge:
                edges[vertex].add(edge)
    return edges


def _near_triangle(corners: Array, size: int) -> tuple[Array, Array, Array]:
    """The texels about a triangle, their barycentric weights, and how many texels outside it they are."""
    low = np.clip(corners.min(0) - BLEED, 0, size).astype(int)
    high = np.clip(corners.max(0) + BLEED + 1, 0, size).astype(int)
    cells = np.mgrid[low[0]:high[0], low[1]:high[1]].reshape(2, -1).T
    centres = cells + 0.5
    weights = np.column_stack([centres, np.ones(len(cells))]) @ np.linalg.inv(np.column_stack([corners, np.ones(3)]))
    to_outline = np.min([to_segment(centres, corners[n - 1], corners[n]) for n in range(3)], axis=0)
    return cells[:, 1] * size + cells[:, 0], weights, np.where(weights.min(1) >= 0, 0, to_outline)


def rasterise(mesh: Mesh, size: int) -> Texels:
    """Texels just outside a chart continue its nearest triangle, so that slopes stay right at the seams."""
    mesh.calc_loop_triangles()
    points, uvs = read(mesh.vertices, "co"), read(mesh.uv_layers[0].data, "uv") * size
    parts = read(mesh.attributes["part"].data, "value")
    edges_at = _edges_by_vertex(mesh)

    count = size * size
    position, normal, extent = np.zeros((count, 3)), np.zeros((count, 3)), np.zeros((count, 2))
    gap, to_edge, part = np.full(count, float(BLEED)), np.zeros(count), np.zeros(count, int)
    for triangle in mesh.loop_triangles:
        corners, flat = points[list(triangle.vertices)], uvs[list(triangle.loops)]
        index, weights, outside = _near_triangle(flat, size)
        nearer = outside < gap[index]
        index = index[nearer]
        gap[index] = outside[nearer]
        position[index] = weights[nearer] @ corners
        normal[index] = triangle.normal
        extent[index] = length(np.linalg.solve(flat[1:] - flat[0], corners[1:] - corners[0]))
        part[index] = parts[triangle.polygon_index]
        to_edge[index] = FAR
        for start, end in set().union(*(edges_at[vertex] for vertex in triangle.vertices)):
            to_edge[index] = np.minimum(to_edge[index], to_segment(position[index], points[start], points[end]))

    used = gap < BLEED
    names = np.array(mesh["parts"])[part[used]]
    return Texels(used.reshape(size, size), position[used], unit(normal[used]), to_edge[used], extent[used], names)
