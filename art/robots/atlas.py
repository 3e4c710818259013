"""Finds how open each place on a part is, to darken its creases and to spend texels on what shows."""

import bpy
import numpy as np
from bpy_extras.mesh_utils import mesh_linked_uv_islands
from mathutils.bvhtree import BVHTree

from art.kit import meshes
from art.kit.arrays import Array, Rng, unit
from art.kit.meshes import Mesh, read
from art.kit.texels import Texels

RAYS = 6
RAY_LENGTH = 0.16  # metres
RAY_LIFT = 0.002
HIDDEN_SCALE = 0.2  # of a chart that nobody sees, where one that faces the sky has 1
MARGIN_TEXELS = 4


def _openness(mesh: Mesh, points: Array, normals: Array, rng: Rng) -> Array:
    """The share of short rays from each point that get away."""
    tree = BVHTree.FromPolygons(read(mesh.vertices, "co").tolist(), [face.vertices[:] for face in mesh.polygons])
    starts = (points + normals * RAY_LIFT).tolist()
    escaped = np.zeros(len(points))
    for _ in range(RAYS):
        headings = unit(normals + 0.95 * unit(rng.standard_normal(points.shape))).tolist()
        escaped += [tree.ray_cast(start, heading, RAY_LENGTH)[0] is None for start, heading in zip(starts, headings)]
    return escaped / RAYS


def unwrap(mesh: Mesh, size: int, rng: Rng) -> None:
    """Charts that are buried, or face the ground, shrink."""
    meshes.unwrap(mesh)
    normals, areas, centres = (read(mesh.polygons, name) for name in ("normal", "area", "center"))
    # A face is tried at its middle and towards a corner, since a fitting may cover just one of them.
    corners = read(mesh.vertices, "co")[[face.vertices[0] for face in mesh.polygons]]
    shown = np.maximum(*(_openness(mesh, at, normals, rng) for at in (centres, 0.25 * centres + 0.75 * corners)))
    worth = np.minimum(1.5 * shown, 1) * np.interp(normals[:, 1], (-1, 0, 0.7), (0.2, 0.72, 1))
    uvs = read(mesh.uv_layers[0].data, "uv")
    for chart in mesh_linked_uv_islands(mesh):
        loops = [loop for face in chart for loop in mesh.polygons[face].loop_indices]
        uvs[loops] *= max(np.average(worth[chart], weights=areas[chart]), HIDDEN_SCALE)
    mesh.uv_layers[0].data.foreach_set("uv", uvs.ravel())

    holder = bpy.data.objects.new("packing", mesh)
    bpy.context.scene.collection.objects.link(holder)
    bpy.context.view_layer.objects.active = holder
    bpy.ops.object.mode_set(mode="EDIT")
    bpy.ops.uv.select_all(action="SELECT")
    bpy.ops.uv.pack_islands(margin_method="FRACTION", margin=MARGIN_TEXELS / 2 / size)
    bpy.ops.object.mode_set(mode="OBJECT")
    bpy.data.objects.remove(holder)


def _blurred(grid: Array) -> Array:
    for axis in (0, 1, 0, 1):
        grid = grid + np.roll(grid, 1, axis) + np.roll(grid, -1, axis)
    return grid


def openness(mesh: Mesh, texels: Texels, rng: Rng) -> Array:
    """From 0 in a crease to 1 in the open, for each texel. Rays leave one texel in four, and are blurred."""
    tried = np.zeros_like(texels.used)
    tried[::2, ::2] = texels.used[::2, ::2]
    rows = tried[texels.used]
    grid = np.zeros(tried.shape)
    grid[tried] = _openness(mesh, texels.position[rows], texels.normal[rows], rng)
    return np.asarray((_blurred(grid) / np.maximum(_blurred(tried.astype(float)), 1))[texels.used])
