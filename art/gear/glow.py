"""Things that glow: hot at the heart and deep in colour at the rim, so that they do not look like flat paint."""

import numpy as np

from art.kit import materials, meshes
from art.kit.arrays import Array, Triple, ramp
from art.kit.export import Node, place
from art.kit.pictures import picture, srgb
from art.kit.shapes import Shape, joined

AMBER_GLOW = (1.0, 0.4, 0.03)
FIRE_GLOW = (1.0, 0.15, 0.01)
RED_GLOW = (1.0, 0.02, 0.01)
GREEN_GLOW = (0.08, 1.0, 0.1)
ARC_GLOW = (0.05, 0.38, 1.0)
VIOLET_GLOW = (0.4, 0.07, 1.0)

INDICATOR = 4.0  # bright enough to bloom, and dim enough to keep its hue
RIM = 0.16  # of the heart's brightness
WHITE_HEAT = 0.22  # the share of white at the heart
TEXELS = 32


def _spanning(shape: Shape) -> Array:
    """Texture coordinates that fit the picture to a shape's two longest sides."""
    flat = np.delete(shape.points, np.ptp(shape.points, axis=0).argmin(), axis=1)
    return np.asarray((flat - flat.min(0)) / np.ptp(flat, axis=0))


def glow(name: str, colour: Triple, *shapes: Shape, strength: float = INDICATOR, parent: Node | None = None,
         uvs: Array | None = None) -> Node:
    """Each shape has a heart of its own, unless `uvs` places every point. The heart is at 0.5, 0.5."""
    profile = 1 - np.linspace(-1, 1, TEXELS) ** 2
    heat = np.outer(profile, profile)[..., None]
    light = (colour + WHITE_HEAT * ramp(heat, 0.6, 1) * np.subtract(1, colour)) * (RIM + (1 - RIM) * heat**2)
    mesh = meshes.from_shape(f"{name}_glow", joined(*shapes))
    meshes.set_uvs(mesh, np.concatenate([_spanning(shape) for shape in shapes]) if uvs is None else uvs)
    mesh.materials.append(materials.luminous(mesh.name, picture(srgb(light)), strength))
    return place(mesh, parent=parent)
