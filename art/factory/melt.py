"""Liquids that shine: molten metal, with plates of crust on it, and coolant."""

import numpy as np

from art.factory import CELL
from art.kit import export, materials, meshes, texels
from art.kit.arrays import Array, gradient, ramp, seeded
from art.kit.noise import Noise
from art.kit.pictures import picture, srgb
from art.kit.shapes import Shape
from art.terrain import flat

TEXELS_PER_METRE = 56
HEAT_COLOURS = np.array([(0.006, 0.002, 0.002), (0.04, 0.003, 0.001), (0.32, 0.022, 0.001), (0.85, 0.13, 0.004),
                         (1, 0.42, 0.04)])
COOLANT = (0.03, 0.6, 0.45)
STRENGTH = 1.9


def incandescence(heat: Array) -> Array:
    """Linear colours, for heats from 0 to 1."""
    return gradient(HEAT_COLOURS, heat)


def _noise(tile: float) -> Noise:
    """Its points are metres east and north of the tile's middle."""
    points = texels.tile(tile, round(tile * TEXELS_PER_METRE)).position[:, ::2] * (1, -1) - tile / 2
    return Noise(seeded("melt"), points, tile)


def _place(shape: Shape, tile: float, colours: Array) -> None:
    side = round(tile * TEXELS_PER_METRE)
    material = materials.luminous("liquid", picture(srgb(colours).reshape(side, side, 3)), STRENGTH)
    material.node_tree.nodes["Principled BSDF"].inputs["Roughness"].default_value = 1
    mesh = meshes.from_shape("liquid", shape)
    meshes.set_uvs(mesh, flat.plan(shape) / tile + 0.5)
    mesh.materials.append(material)
    export.place(mesh)


def _molten(noise: Noise, cooling: Array, flow: Array) -> Array:
    """Crust gathers as `cooling` goes from 0 to 1. The open metal is streaked along the contours of `flow`."""
    cold = cooling + 0.16 * noise.clouds(0.9, 3)
    floes, flakes = noise.cells(0.7, wobble=0.05), noise.cells(0.19, wobble=0.015)
    crust = ramp(floes.to_border + 0.25 * (cold + 0.4 * floes.label - 1), 0, 0.07)
    skin = ramp(flakes.to_border, 0, 0.2) * ramp(cold + 0.3 * flakes.label, 0.4, 0.9)
    streaks = np.sin(22 * flow + 1.6 * noise.clouds(0.6, 3))
    heat = 0.92 - 0.3 * cold + 0.05 * streaks - 0.22 * skin
    return incandescence(heat + crust * (0.3 - 0.2 * skin + 0.04 * noise.clouds(0.07, 2) - heat))


def stream(shape: Shape) -> None:
    """Metal that runs along X, and on from one cell of the grid to the next."""
    noise = _noise(CELL)
    aside = np.abs(noise.points[:, 1])
    _place(shape, CELL, _molten(noise, ramp(aside, 0, 0.85), aside))


def pool(shape: Shape, radius: float) -> None:
    """Metal that stands round the origin, and cools towards `radius`."""
    tile = 2 * float(np.abs(flat.plan(shape)).max())
    noise = _noise(tile)
    out = np.linalg.norm(noise.points, 3, axis=1)
    _place(shape, tile, _molten(noise, ramp(out / radius, 0.15, 1.2), 0.6 * np.hypot(*noise.points.T)))


def fire(shape: Shape) -> None:
    """Metal too hot for any crust. It suits small and upright faces."""
    noise = _noise(CELL / 2)
    _place(shape, CELL / 2, incandescence(0.82 + 0.09 * noise.clouds(0.3, 3)))


def coolant(shape: Shape) -> None:
    """It has been stirred into spirals of foam."""
    noise = _noise(CELL)
    east, north = noise.points.T
    radius = np.hypot(east, north)
    spirals = np.sin(3 * np.arctan2(north, east) + 7 * radius + 0.9 * noise.clouds(0.45, 3))
    foam = ramp(spirals + 1.6 * ramp(radius, 1.2, 1.5), 0.5, 1.3) * ramp(noise.cells(0.11).to_border, 0.25, 0)
    glow = (0.13 + 0.05 * spirals) * (1.5 - 0.75 * radius) + 0.4 * foam
    _place(shape, CELL, np.outer(np.maximum(glow, 0), COOLANT))
