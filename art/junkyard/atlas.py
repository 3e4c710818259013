"""Unwraps a prop so that its texels go where the camera looks: tops get most, and buried faces next to none."""

import math

import numpy as np
from mathutils.bvhtree import BVHTree

from art.kit.arrays import Array, length, unit
from art.kit.charts import grow_charts
from art.kit.meshes import Mesh, read

CHART_COSINE = math.cos(math.radians(52))
GAP = 3  # texels between charts
SMALLEST = 2  # texels across a chart
LEAST_FILL = 0.15  # of its rectangle; a large chart that fills less, as a cable's does, is cut up
HIDDEN_DENSITY = 0.15
SIDE_DENSITY = 0.68
VIEWS = unit(np.array([(0, 1, 0), (1, 1, 0.3), (-1, 1, -0.3), (-0.3, 1, 1), (0.3, 1, -1)]))


def _charts(mesh: Mesh, points: Array, normals: Array) -> list[list[int]]:
    """One that winds about would waste its rectangle, and is taken apart."""
    charts: list[list[int]] = []
    areas = read(mesh.polygons, "area")
    for chart in grow_charts(mesh, normals, areas, CHART_COSINE):
        span = np.sort(np.ptp(points[[v for face in chart for v in mesh.polygons[face].vertices]], axis=0))
        winding = span[1] > 1 and areas[chart].sum() < LEAST_FILL * span[1] * span[2]
        charts += [[face] for face in chart] if winding else [chart]
    return charts


def _density(tree: BVHTree, corners: Array, normal: Array) -> float:
    """How many texels a chart deserves along a metre, as a share of what a top gets."""
    centre = corners.mean(0)
    probes = np.vstack([centre, centre + 0.8 * (corners[::len(corners) // 4 + 1] - centre)])
    probes += normal * (((corners - centre) @ normal).max() + 0.004)
    views = VIEWS[VIEWS @ normal > 0.05].tolist()
    if not any(tree.ray_cast(probe, view)[0] is None for probe in probes.tolist() for view in views):
        return HIDDEN_DENSITY
    return SIDE_DENSITY + (1 - SIDE_DENSITY) * max(float(normal[1]), 0)


def _shelve(sizes: Array, side: int) -> Array | None:
    """Each rectangle's corner, tallest first, in the first gap that takes it; None if they do not fit."""
    shelves: list[list[int]] = []  # the gaps: left, bottom, width and height
    corners, top = np.zeros_like(sizes), 0
    for index in np.argsort(-sizes[:, 1], kind="stable").tolist():
        width, height = sizes[index].tolist()
        gap = next((gap for gap in shelves if gap[2] >= width and gap[3] >= height), None)
        if gap is None:
            if top + height > side or width > side:
                return None
            gap, top = [0, top, side, height], top + height
            shelves.append(gap)
        corners[index] = gap[:2]
        if gap[3] - height >= SMALLEST + GAP:
            shelves.append([gap[0], gap[1] + height, width, gap[3] - height])
        gap[0] += width
        gap[2] -= width
    return corners


def unwrap(mesh: Mesh, side: int) -> None:
    """Lays the mesh out on a texture of `side` texels a side."""
    points, normals = read(mesh.vertices, "co"), read(mesh.polygons, "normal")
    corners = points[read(mesh.loops, "vertex_index")]
    tree = BVHTree.FromPolygons(points.tolist(), [list(face.vertices) for face in mesh.polygons])
    loops, flats = [], []
    for chart in _charts(mesh, points, normals):
        loops.append([loop for face in chart for loop in mesh.polygons[face].loop_indices])
        outline, normal = corners[list(mesh.polygons[chart[0]].loop_indices)], normals[chart[0]]
        edges = np.roll(outline, 1, axis=0) - outline
        across = unit(np.cross(normal, edges[length(edges).argmax()]))
        flat = corners[loops[-1]] @ np.column_stack([np.cross(across, normal), across])
        if np.ptp(flat[:, 1]) > np.ptp(flat[:, 0]):
            flat = flat[:, ::-1] * (1, -1)
        flats.append((flat - flat.min(0)) * _density(tree, corners[loops[-1]], normal))

    spans = np.array([flat.max(0) for flat in flats])
    texels_per_metre = side / math.sqrt(spans.prod(1).sum())
    while True:
        sizes = np.maximum(np.round(spans * texels_per_metre), SMALLEST).astype(int)
        places = _shelve(sizes + GAP, side)
        if places is not None:
            break
        if sizes.max() == SMALLEST:
            raise ValueError(f"{mesh.name} has too many charts for {side} texels a side")
        texels_per_metre *= 0.975
    uvs = np.zeros((len(corners), 2))
    for chart_loops, flat, span, size, place in zip(loops, flats, spans, sizes, places):
        uvs[chart_loops] = (place + GAP / 2 + flat / span * size) / side
    mesh.uv_layers.new().data.foreach_set("uv", uvs.ravel())
