"""A split boulder with no level face on top, so that nothing comes to rest on it."""

import math

import numpy as np

from art.kit import bake, finishes
from art.kit.arrays import Rng, Triple, ramp, seeded
from art.kit.meshes import Mesh
from art.kit.noise import Noise
from art.kit.shapes import Shape, joined, polytope
from art.kit.surface import Surface
from art.kit.texels import Texels

BURIED = 0.08  # metres below the ground, which hides the bevel of the base
# Rings of cutting planes: how many, the elevation of their normals in degrees, and their distance.
CUTS = ((4, 52, 0.84), (7, 30, 0.95), (8, 2, 0.97), (5, -25, 0.92))

COOL_STONE = (0.29, 0.32, 0.36)
WARM_STONE = (0.48, 0.47, 0.45)
LICHEN = (0.33, 0.36, 0.19)


def _chunk(rng: Rng, size: Triple) -> Shape:
    planes = [(0.0, -0.25, 0.0)]
    for count, elevation, distance in CUTS:
        for turn in (np.arange(count) + rng.random() + rng.uniform(-0.25, 0.25, count)) / count * 2 * math.pi:
            rise, reach = math.radians(elevation + rng.uniform(-8, 8)), distance * rng.uniform(0.92, 1.06)
            level = reach * math.cos(rise)
            planes.append((level * math.cos(turn), reach * math.sin(rise), level * math.sin(turn)))
    stone = polytope(np.array(planes), bevel=0.022)
    low, high = stone.points.min(0), stone.points.max(0)
    standing = stone.moved(-(low[0] + high[0]) / 2, -low[1], -(low[2] + high[2]) / 2)
    return standing.scaled(np.add(size, (0, BURIED, 0)) / (high - low)).moved(y=-BURIED)


def _paint(texels: Texels, noise: Noise) -> Surface:
    grain, lumps = noise.clouds(0.04, 2), noise.clouds(0.6, 5)
    strata = noise.clouds(0.12, 3, stretch=(9, 1, 7))
    stone = Surface(COOL_STONE, roughness=0.86 + 0.03 * grain, height=0.014 * lumps + 0.0012 * grain)
    stone = stone.tinted(ramp(0.7 * strata + 0.6 * lumps, -1.5, 1.5), WARM_STONE)
    stone = stone.raised(0.012 * ramp(strata, -0.3, 0.3) + 0.03 * noise.cells(0.3).to_centre)

    slabs = noise.cells(0.85, wobble=0.035)
    cracks = ramp(slabs.to_border, 0.022, 0.002) * ramp(noise.clouds(0.9, 2), -0.7, 0.3)
    stone = stone.raised(-0.02 * cracks).shaded((1 - 0.55 * cracks) * (0.9 + 0.2 * slabs.label) + 0.05 * grain)
    stone = stone.shaded(1 + 0.25 * ramp(texels.to_edge, 0.06, 0))
    lichen = ramp(noise.clouds(0.5, 5) + 0.4 * grain, 1.1, 1.5) * ramp(texels.normal[:, 1], 0.1, 0.6)
    return finishes.dusty(texels, noise, stone.tinted(0.7 * lichen, LICHEN))


def rock(size: int = 1024) -> Mesh:
    """About 3.2 m wide and 1.5 m high."""
    rng = seeded("rock shape")
    main = _chunk(rng, (2.7, 1.5, 2.4)).moved(-0.05, 0, -0.1)
    shoulders = _chunk(rng, (1.4, 0.9, 1.5)).moved(0.9, 0, 0.45), _chunk(rng, (1.1, 0.6, 1.1)).moved(-1.05, 0, 0.7)
    return bake.painted("rock", joined(main, *shoulders), _paint, size)
