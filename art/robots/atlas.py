"""Finds how open each place on a part is, to darken its creases and to spend texels on what shows."""

import numpy as np
from mathutils.bvhtree import BVHTree

from art.kit.arrays import Array, Rng, Triple, neighbour_sums, unit
from art.kit.charts import grow_charts
from art.kit.meshes import Mesh, pack_charts, read
from art.kit.texels import Texels

RAYS = 6
RAY_LENGTH = 0.16  # metres
RAY_LIFT = 0.002
HIDDEN_SCALE = 0.15  # of a chart that nobody sees, where one that faces the sky has 1
MARGIN_TEXELS = 4
CHART_SPREAD = 0.55  # the least cosine between a chart's faces and its first
FACE_TRIES = 0.3, 0.85  # shares of the way from a face's middle to its corners, at which it is tried
PART_SCALES = {"pad": 0.62, "ring": 0.45, "rubber": 0.55, "cable": 0.6, "frame": 0.7, "steel": 0.8}  # plain, or covered


def _openness(mesh: Mesh, points: Array, normals: Array, rng: Rng) -> Array:
    """The share of rays from each point that get clear. One that meets a face from behind began inside a solid."""
    tree = BVHTree.FromPolygons(read(mesh.vertices, "co").tolist(), [face.vertices[:] for face in mesh.polygons])

    def gets_clear(start: Triple, heading: Triple) -> bool:
        _, normal, _, distance = tree.ray_cast(start, heading)
        return normal is None or (distance > RAY_LENGTH and normal.dot(heading) < 0)

    starts = (points + normals * RAY_LIFT).tolist()
    clear = np.zeros(len(points))
    for _ in range(RAYS):
        clear += list(map(gets_clear, starts, unit(normals + 0.95 * unit(rng.standard_normal(points.shape))).tolist()))
    return clear / RAYS


def _worth(mesh: Mesh, normals: Array, rng: Rng) -> Array:
    """How many texels a metre each face deserves, from 0 to 1."""
    points, centres = read(mesh.vertices, "co"), read(mesh.polygons, "center")
    owners = np.repeat(np.arange(len(normals)), read(mesh.polygons, "loop_total"))
    outward = points[read(mesh.loops, "vertex_index")] - centres[owners]
    tries = [_openness(mesh, centres[owners] + share * outward, normals[owners], rng) for share in FACE_TRIES]
    shown = np.bincount(owners, np.mean(tries, axis=0)) / np.bincount(owners)
    scales = np.array([PART_SCALES.get(part, 1) for part in mesh["parts"]])[read(mesh.attributes["part"].data, "value")]
    facing = np.interp(normals[:, 1], (-1, 0, 0.6), (0.25, 0.8, 1))
    return np.asarray(scales * facing * np.sqrt(np.minimum(2 * shown, 1)))


def unwrap(mesh: Mesh, size: int, rng: Rng) -> None:
    """Charts that are buried, or face the ground, shrink."""
    normals, areas = read(mesh.polygons, "normal"), read(mesh.polygons, "area")
    worth = _worth(mesh, normals, rng)
    corners = read(mesh.vertices, "co")[read(mesh.loops, "vertex_index")]
    uvs = np.zeros((len(corners), 2))
    for number, chart in enumerate(grow_charts(mesh, normals, areas, CHART_SPREAD)):
        loops = [loop for face in chart for loop in mesh.polygons[face].loop_indices]
        across = unit(corners[loops[1]] - corners[loops[0]])
        flat = (corners[loops] - corners[loops[0]]) @ np.column_stack([across, np.cross(normals[chart[0]], across)])
        # Charts that touched would be packed as one.
        uvs[loops] = flat * max(np.average(worth[chart], weights=areas[chart]), HIDDEN_SCALE) + number / len(areas)
    mesh.uv_layers.new().data.foreach_set("uv", uvs.ravel())
    pack_charts(mesh, MARGIN_TEXELS / size)


def openness(mesh: Mesh, texels: Texels, rng: Rng) -> Array:
    """From 0 in a crease to 1 in the open, for each texel. Rays leave one texel in four, and are blurred."""
    tried = np.zeros_like(texels.used)
    tried[::2, ::2] = texels.used[::2, ::2]
    rows = tried[texels.used]
    grid = np.zeros(tried.shape)
    grid[tried] = _openness(mesh, texels.position[rows], texels.normal[rows], rng)
    return np.asarray((neighbour_sums(grid) / np.maximum(neighbour_sums(tried.astype(float)), 1))[texels.used])
