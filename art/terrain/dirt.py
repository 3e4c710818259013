"""A square of trodden earth at y = 0. Its texture and its vertex colours both run on into a copy on any side."""

import numpy as np

from art.kit.arrays import Array, ramp, seeded
from art.kit.meshes import Mesh
from art.kit.noise import Noise
from art.kit.surface import Surface
from art.props.ground import with_stones
from art.terrain import flat

SIDE = 64.0
CELLS = 40  # a side, for the vertex colours
REPEATS = np.array([[5, -2], [2, 5]])  # of the texture along each side: whole, and askew so that no rows show
TILE = SIDE / float(np.hypot(*REPEATS[0]))
WARP = 0.3  # metres by which the texture wanders, so that no two repeats have one shape

EARTH = (0.145, 0.118, 0.094)
CLAY = (0.28, 0.24, 0.195)
RUST = (0.22, 0.1, 0.05)
RUSTY_GROUND = (1.0, 0.8, 0.64)
ASHEN_GROUND = (0.74, 0.82, 0.88)
MOSSY_GROUND = (0.7, 0.8, 0.56)


def _with_swarf(dirt: Surface, noise: Noise) -> Surface:
    """Washers and flakes of rust, trodden in."""
    spots = noise.cells(0.5)
    washers = ramp(np.abs(spots.to_centre - 0.085), 0.045, 0.02) * (spots.label < 0.09)
    shards = noise.cells(0.14)
    flakes = ramp(shards.to_border, 0.1, 0.18) * (shards.label < 0.012)
    metal = np.maximum(washers, flakes)
    return dirt.tinted(0.8 * metal, RUST).shaded(1 - 0.2 * metal).raised(0.008 * metal)


def _paint(noise: Noise) -> Surface:
    lie, clods, grit = noise.clouds(1.7, 4), noise.clouds(0.32, 4), noise.clouds(0.03, 1)
    scuffs = noise.clouds(0.12, 2) * ramp(noise.clouds(1.4, 2), 0, 1.2)
    crust = ramp(lie + 0.45 * clods, 0.1, 0.35)
    height = 0.014 * lie + 0.009 * clods + 0.004 * scuffs + 0.014 * crust + 0.0005 * grit
    dirt = Surface(EARTH, roughness=0.82, height=height)
    dirt = dirt.tinted(0.6 * ramp(lie + clods, -2.2, 2.2) + 0.25 * crust, CLAY)
    dirt = dirt.shaded(1 + 0.06 * grit + 0.07 * scuffs)

    dryness = crust * ramp(noise.clouds(2.4, 2), -0.3, 0.7)
    plates = noise.cells(0.34, wobble=0.022)
    cracks = ramp(plates.to_border, 0.075, 0.01) * dryness
    dirt = dirt.raised(-0.01 * cracks).shaded(1 - 0.5 * cracks + 0.12 * dryness * (plates.label - 0.5))

    dirt = dirt.tinted(0.3 * ramp(noise.clouds(0.7, 4), 0.9, 2.2), RUST)
    gravel = ramp(noise.clouds(1.3, 2), 0, 1.5) * (1 - crust)
    stony = with_stones(with_stones(dirt, noise, 0.11, 0.03 + 0.5 * gravel), noise, 0.3, 0.09)
    dirt = stony.tinted(np.full_like(lie, 0.35), dirt.colour)  # dust on the stones, lest they look like pick-ups
    return _with_swarf(dirt, noise)


def _tints(noise: Noise) -> Array:
    tints = Surface((1.0, 1.0, 1.0), roughness=0).tinted(ramp(noise.clouds(9, 3), 0, 1.4), RUSTY_GROUND)
    tints = tints.tinted(ramp(noise.clouds(8, 3), 0.1, 1.4), ASHEN_GROUND)
    tints = tints.tinted(ramp(noise.clouds(5, 2), 0.9, 2), MOSSY_GROUND)
    return np.asarray(tints.shaded(1 - 0.48 * ramp(noise.clouds(5.3, 3), -0.9, 1.7)).colour)


def dirt() -> Mesh:
    x, z = np.meshgrid(*[np.linspace(-SIDE / 2, SIDE / 2, CELLS + 1)] * 2)
    shape = flat.grid(np.dstack([x, np.zeros_like(x), z]))
    noise = Noise(seeded("dirt tints"), flat.plan(shape), SIDE)
    warped = noise.points + WARP * np.column_stack([noise.clouds(9, 1), noise.clouds(9, 1)])
    return flat.laid("dirt", shape, flat.tiling("dirt", TILE, 1024, _paint), warped @ REPEATS / SIDE, _tints(noise))
