"""What all ground shares: flat meshes, and materials that tile.

Ground fills the screen, and a CPU driver pays for every map at every pixel, so it has one roughness and no map of it.
"""

from dataclasses import replace
from typing import Callable, Sequence

import numpy as np

from art.kit import materials, meshes, texels
from art.kit.arrays import Array, seeded
from art.kit.materials import Material
from art.kit.meshes import Mesh
from art.kit.noise import Noise
from art.kit.shapes import BODY, Shape
from art.kit.surface import Surface

# Heights in metres, which keep pieces that overlap apart. All lie under the markers of play, at 0.04.
MUD_LEVEL = 0.003
RUT_LEVEL = 0.006
SLAB_LEVEL = 0.016
GRAVEL_LEVEL = 0.024
FLOOD_LEVEL = 0.028
PLATE_LEVEL = 0.031

TilePainter = Callable[[Noise], Surface]

SQUARE = np.array([(-1, -1), (-1, 1), (1, 1), (1, -1)])


def grid(points: Array) -> Shape:
    """Quads between rows and columns of points. It faces up if the rows advance along +Z and the columns along +X."""
    rows, columns, _ = points.shape
    firsts = [row * columns + column for row in range(rows - 1) for column in range(columns - 1)]
    faces = [[first, first + columns, first + columns + 1, first + 1] for first in firsts]
    return Shape(points.reshape(-1, 3), faces, [BODY] * len(faces))


def polygon(outline: Sequence[Sequence[float]] | Array, level: float) -> Shape:
    """One face from (x, z) corners, which faces up if they run anticlockwise as seen from above."""
    return Shape(np.array([(x, level, z) for x, z in outline]), [list(range(len(outline)))], [BODY])


def rectangle(size: Sequence[float], level: float) -> Shape:
    """It faces up, and is centred on the Y axis."""
    return polygon(SQUARE * size / 2, level)


def plan(shape: Shape) -> Array:
    """Each point's place as a tile has it: east and north."""
    return np.asarray(shape.points[:, [0, 2]] * (1, -1))


def tiling(name: str, metres: float, size: int, paint: TilePainter) -> Material:
    """The painter's noise is at metres east and north, and repeats. Roughness and metalness become their means."""
    tile = texels.tile(metres, size)
    surface = paint(Noise(seeded(name), tile.position[:, [0, 2]] * (1, -1), metres))
    material = materials.textured(name, tile, surface)
    inputs = material.node_tree.nodes["Principled BSDF"].inputs
    for socket, values in ((inputs["Roughness"], surface.roughness), (inputs["Metallic"], surface.metalness)):
        material.node_tree.links.remove(socket.links[0])
        socket.default_value = float(np.mean(values))
    return material


def fraying(surface: Surface, hold: Array) -> Surface:
    """Lets a mesh's `cover` eat into the surface. What has the least `hold`, from 0 to 1, goes first."""
    steps = 12  # of alpha; few, so that the PNG is small
    return replace(surface, alpha=0.52 + 0.48 * np.round(np.clip(hold, 0, 1) * steps) / steps)


def laid(name: str, shape: Shape, material: Material, uvs: Array, tints: Array | None = None,
         cover: Array | float = 1) -> Mesh:
    """`cover` is how much of a `fraying` material is left at each point, from 0 to 1."""
    mesh = meshes.from_shape(name, shape)
    meshes.set_uvs(mesh, uvs)
    meshes.set_colours(mesh, np.ones_like(shape.points) if tints is None else np.clip(tints, 0, 1), 0.48 + 0.52 * cover)
    mesh.materials.append(material)
    return mesh
