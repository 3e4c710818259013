"""From a shape and its markings to a mesh with maps, which spends its texels on the faces that show."""

from typing import Any, Callable

import numpy as np
from bpy_extras.mesh_utils import mesh_linked_uv_islands
from mathutils.bvhtree import BVHTree

from art.gear.coat import Coat
from art.gear.forms import ROUND
from art.kit import materials, meshes
from art.kit.arrays import Array, Rng, Triple, neighbour_sums, ramp, seeded, unit
from art.kit.meshes import Mesh, read
from art.kit.noise import Noise
from art.kit.shapes import Shape
from art.kit.texels import Texels, rasterise

Marker = Callable[[Coat], None]

REACH = 0.09  # metres within which one surface gathers grime on another
LIFT = 0.002  # metres off its surface at which a ray starts
TEXEL_RAYS = 3
FACE_RAYS = 12
HIDDEN_SCALE = 0.3  # of a chart that is buried or faces down
GUTTER = 4  # texels between charts
COARSENESS = 3


def _openness(tree: Any, points: Array, normals: Array, rays: int, rng: Rng) -> Array:
    """The share of rays from each point that meet nothing nearby."""
    starts = (points + LIFT * normals).tolist()
    escaped = np.zeros(len(points))
    for _ in range(rays):
        headings = unit(1.1 * normals + unit(rng.standard_normal(points.shape))).tolist()
        escaped += [tree.ray_cast(start, heading, REACH)[0] is None for start, heading in zip(starts, headings)]
    return escaped / rays


def _blurred(texels: Texels, values: Array) -> Array:
    grids = np.zeros((2, *texels.used.shape))
    grids[0][texels.used], grids[1][texels.used] = values, 1
    grids = neighbour_sums(grids)
    return np.asarray(grids[0][texels.used] / grids[1][texels.used])


def _favour_seen_charts(mesh: Mesh, tree: Any, size: int, rng: Rng) -> None:
    normals = read(mesh.polygons, "normal")
    openness = _openness(tree, read(mesh.polygons, "center"), normals, FACE_RAYS, rng)
    seen = openness * ramp(normals[:, 1], -1, 0.3)
    for chart in mesh_linked_uv_islands(mesh):
        scale = HIDDEN_SCALE + (1 - HIDDEN_SCALE) * float(ramp(seen[chart].max(), 0, 0.5))
        for loop in (loop for face in chart for loop in mesh.polygons[face].loop_indices):
            mesh.uv_layers[0].data[loop].uv *= scale
    meshes.pack_charts(mesh, GUTTER / size)


def finished(name: str, shape: Shape, colour: Triple, mark: Marker, size: int, wear: float = 0.3) -> Mesh:
    """`colour` is the paint's, and the maps are `size` texels a side."""
    rng = seeded(name)
    tree = BVHTree.FromPolygons(shape.points.tolist(), shape.faces)
    mesh = meshes.from_shape(name, shape, faceted={part for part in shape.parts if not part.endswith(ROUND)})
    meshes.unwrap(mesh)
    _favour_seen_charts(mesh, tree, size, rng)
    texels = rasterise(mesh, size)
    coat = Coat(texels, Noise(rng, texels.position), colour)
    mark(coat)
    openness = _blurred(texels, _openness(tree, texels.position, texels.normal, TEXEL_RAYS, rng))
    mesh.materials.append(materials.textured(name, texels, coat.weathered(openness, wear), COARSENESS))
    return mesh
