"""Models in plain colours, which are small enough to copy into every new game."""

import math
from functools import cache

import bpy
import numpy as np

from art.kit import materials, meshes
from art.kit.arrays import Rng, Triple
from art.kit.materials import Material
from art.kit.meshes import Mesh
from art.kit.shapes import Shape, joined, lathe

Painted = tuple[Shape, Triple]


@cache
def _matt() -> Material:
    material = bpy.data.materials.new("matt")
    material.use_nodes = True
    material.use_backface_culling = True
    inputs = material.node_tree.nodes["Principled BSDF"].inputs
    inputs["Base Color"].default_value = (1, 1, 1, 1)
    inputs["Roughness"].default_value = 0.8
    return material


def coloured(name: str, pieces: list[Painted]) -> Mesh:
    mesh = meshes.from_shape(name, joined(*(shape for shape, _ in pieces)))
    meshes.set_colours(mesh, np.concatenate([np.tile(colour, (len(shape.points), 1)) for shape, colour in pieces]))
    mesh.materials.append(_matt())
    return mesh


def glowing(name: str, shape: Shape, colour: Triple, strength: float) -> Mesh:
    mesh = meshes.from_shape(name, shape)
    mesh.materials.append(materials.glowing(name, colour, strength))
    return mesh


def varied(rng: Rng, colour: Triple, spread: float = 0.22) -> Triple:
    """Lighter or darker, and a little off its hue."""
    red, green, blue = np.multiply(colour, rng.uniform(1 - spread, 1 + spread) * rng.uniform(0.95, 1.05, 3))
    return red, green, blue


def ball(radius: float, sides: int = 10) -> Shape:
    angles = np.linspace(0.25, math.pi - 0.25, sides // 2 + 1)
    return lathe([(radius * math.sin(angle), -radius * math.cos(angle)) for angle in angles], sides)
