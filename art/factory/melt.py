"""Molten metal: plates of cooling crust, with white heat between them."""

from functools import cache

import numpy as np

from art.kit import export, materials, meshes, texels
from art.kit.arrays import Array, ramp, seeded
from art.kit.materials import Material
from art.kit.noise import Noise
from art.kit.pictures import picture, srgb
from art.kit.shapes import Shape
from art.terrain import flat

TILE = 4.0  # metres
TEXELS = 256
STRENGTH = 2.2
HEAT_COLOURS = np.array([(0.012, 0.003, 0.002), (0.1, 0.006, 0.002), (0.5, 0.05, 0.003), (1, 0.2, 0.012),
                         (1, 0.5, 0.08)])


def incandescence(heat: Array) -> Array:
    """Linear colours, for heats from 0 to 1."""
    steps = np.linspace(0, 1, len(HEAT_COLOURS))
    return np.column_stack([np.interp(heat, steps, channel) for channel in HEAT_COLOURS.T])


@cache
def _material() -> Material:
    noise = Noise(seeded("melt"), texels.tile(TILE, TEXELS).position[:, ::2], TILE)
    plates, warmth = noise.cells(0.5, wobble=0.035), noise.clouds(1.3, 3, 1)
    crust = ramp(plates.to_border, 0, 0.16) * ramp(warmth + 1.5 * plates.label, -0.1, 1.2)
    swirls = np.sin(5 * noise.clouds(1, 2))
    heat = 0.76 - 0.07 * warmth + 0.07 * swirls - crust * (0.6 + 0.06 * noise.clouds(0.06, 2))
    material = materials.luminous("melt", picture(srgb(incandescence(heat)).reshape(TEXELS, TEXELS, 3)), STRENGTH)
    material.node_tree.nodes["Principled BSDF"].inputs["Roughness"].default_value = 1
    return material


def pour(shape: Shape) -> None:
    """Places a shape of molten metal. Its pattern runs on from one cell of the grid to the next."""
    mesh = meshes.from_shape("melt", shape)
    meshes.set_uvs(mesh, (flat.plan(shape) + shape.points[:, 1:2] * (0, 1)) / TILE)
    mesh.materials.append(_material())
    export.place(mesh)
