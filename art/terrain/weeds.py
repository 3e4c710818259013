"""Tufts of grass. Their blades are triangles with vertex colours, which cost less than a masked texture."""

import numpy as np

from art.kit import materials
from art.kit.arrays import Rng, seeded
from art.kit.materials import Material
from art.kit.meshes import Mesh
from art.kit.shapes import BODY, Shape, joined
from art.terrain import flat

TUFTS = 9
BLADES = 9  # in a tuft
WEED_ROOT = (0.05, 0.065, 0.025)
WEED_TIPS = np.array([(0.17, 0.24, 0.07), (0.36, 0.31, 0.13)])  # fresh and dry


def _leaf() -> Material:
    material = materials.glowing("leaf", (0, 0, 0), 0)
    material.use_backface_culling = False
    inputs = material.node_tree.nodes["Principled BSDF"].inputs
    inputs["Base Color"].default_value = (1, 1, 1, 1)
    inputs["Roughness"].default_value = 0.8
    return material


def _blade(rng: Rng, size: float) -> Shape:
    """It arches outwards, so that it shows from above."""
    reach, rise, half = size * rng.uniform(0.45, 1), size * rng.uniform(0.5, 1), 0.022 + 0.03 * size
    points = [(0, 0, 0), (0.45 * reach, 0.75 * rise, half), (reach, rise, 0), (0.45 * reach, 0.75 * rise, -half)]
    return Shape(np.array(points), [[0, 1, 3], [1, 2, 3]], [BODY] * 2).turned("Y", rng.uniform(0, 360))


def weeds() -> Mesh:
    """A straggling row of tufts, about 3 m along X."""
    rng = seeded("weeds")
    blades, colours = [], []
    for _ in range(TUFTS):
        x, z, size = rng.uniform(-1.5, 1.5), rng.normal(0, 0.28), rng.uniform(0.2, 0.5)
        dryness = rng.random()
        for _ in range(BLADES):
            tip = (WEED_TIPS[0] + dryness * (WEED_TIPS[1] - WEED_TIPS[0])) * rng.uniform(0.75, 1.15)
            blades.append(_blade(rng, size).moved(x + rng.normal(0, 0.04), 0, z + rng.normal(0, 0.04)))
            colours += [np.array(WEED_ROOT), 0.8 * tip, tip, 0.8 * tip]
    shape = joined(*blades)
    return flat.laid("weeds", shape, _leaf(), flat.plan(shape), np.array(colours))
