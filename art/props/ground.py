"""A flat square of junkyard dirt at y = 0."""

from dataclasses import replace

import numpy as np

from art.kit import materials, meshes, texels
from art.kit.arrays import Array, ramp, seeded
from art.kit.meshes import Mesh
from art.kit.noise import Noise
from art.kit.shapes import sheet
from art.kit.surface import Surface

SIDE = 60.0
CELLS = 40  # a side, for the vertex colours
TILE = 9.0  # metres
TILE_TEXELS = 1024
TILE_TURN = np.radians(24)  # repeats are harder to spot when they do not line up with the screen

EARTH = (0.3, 0.27, 0.235)
CLAY = (0.43, 0.4, 0.355)
PEBBLE = (0.36, 0.345, 0.325)
OIL = (0.12, 0.115, 0.115)
RUST_STAIN = (0.34, 0.17, 0.09)


def with_stones(dirt: Surface, noise: Noise, spacing: float, share: Array | float) -> Surface:
    stones = noise.cells(spacing, wobble=spacing * 0.06)
    present = stones.label < share
    variety = stones.label * 97 % 1
    dome = np.clip(np.minimum(1 - stones.to_centre / (0.18 + 0.22 * variety), 5 * stones.to_border), 0, 1) * present
    stone = Surface(PEBBLE, roughness=0.75, height=dirt.height + 0.17 * spacing * np.minimum(dome, 0.6))
    bedded = dirt.shaded(1 - 0.25 * present * ramp(stones.to_centre, 0.5, 0.2))
    return bedded.covered(ramp(dome, 0, 0.2), stone.shaded(0.6 + 0.65 * (stones.label * 31 % 1)))


def _paint(noise: Noise) -> Surface:
    lie, clods, grit = noise.clouds(2.2, 5), noise.clouds(0.3, 4), noise.clouds(0.025, 1)
    dirt = Surface(EARTH, roughness=0.92, height=0.01 * lie + 0.006 * clods + 0.0005 * grit)
    dirt = dirt.tinted(ramp(lie + 0.5 * clods, -1.5, 1.8), CLAY).shaded(1 + 0.045 * grit)

    dryness = ramp(lie, 0.1, 0.9)
    plates = noise.cells(0.3, wobble=0.018)
    cracks = ramp(plates.to_border, 0.05, 0.005) * dryness
    dirt = dirt.raised(-0.008 * cracks).shaded(1 - 0.45 * cracks + 0.14 * dryness * (plates.label - 0.5))

    dirt = dirt.tinted(0.5 * ramp(noise.clouds(1.1, 5), 1.0, 2.2), RUST_STAIN)
    oily = ramp(noise.clouds(0.9, 5), 1.75, 2.2)
    dirt = dirt.covered(0.7 * oily, Surface(OIL, roughness=0.45, height=dirt.height))

    damp, soaked = ramp(lie + 0.15 * clods, -0.7, -1.3), ramp(lie + 0.15 * clods, -1.45, -1.7)
    dirt = replace(dirt.shaded(1 - 0.28 * damp), roughness=dirt.roughness * (1 - 0.35 * damp))
    dirt = dirt.covered(soaked, Surface(dirt.shaded(1 - 0.15 * soaked).colour, roughness=0.32, height=-0.016))

    gravel = ramp(noise.clouds(1.6, 2), -0.2, 1.3) * (1 - soaked)
    return with_stones(with_stones(dirt, noise, 0.07, 0.03 + 0.6 * gravel), noise, 0.2, 0.06)


def _tints(points: Array) -> Array:
    noise = Noise(seeded("ground tints"), points)
    tints = Surface((1.0, 1.0, 1.0), roughness=0).tinted(ramp(noise.clouds(7, 2), 0, 1.5), (1.0, 0.86, 0.74))
    tints = tints.tinted(ramp(noise.clouds(6, 2), 0.2, 1.6), (0.8, 0.87, 0.88))
    return np.asarray(tints.shaded(1 - 0.3 * ramp(noise.clouds(4, 2), -0.8, 1.8)).colour)


def ground() -> Mesh:
    upright = sheet(SIDE, SIDE, CELLS, CELLS)
    plan = upright.points[:, :2]
    mesh = meshes.from_shape("ground", replace(upright, points=upright.points[:, [0, 2, 1]] * (1, 0, -1)))
    cosine, sine = np.cos(TILE_TURN), np.sin(TILE_TURN)
    meshes.set_uvs(mesh, plan @ np.array([[cosine, sine], [-sine, cosine]]) / TILE)
    meshes.set_colours(mesh, _tints(plan))

    tile = texels.tile(TILE, TILE_TEXELS)
    surface = _paint(Noise(seeded("ground"), tile.position[:, [0, 2]], TILE))
    mesh.materials.append(materials.textured("ground", tile, surface))
    return mesh
