"""The finish that all robots share. A face's part name chooses its coat."""

from dataclasses import replace
from typing import Sequence

import numpy as np

from art.kit import bake, finishes, materials, meshes
from art.kit.arrays import Array, Triple, length, ramp, seeded, stripes, unit
from art.kit.meshes import Mesh
from art.kit.noise import Noise
from art.kit.shapes import Shape, joined
from art.kit.surface import Surface
from art.kit.texels import Texels, rasterise
from art.robots import atlas, marks
from art.robots.forms import area_vector, inset
from art.robots.marks import BARE, Mark

# Colour, roughness and metalness. The paints are pale and neutral, since the game tints them. A hull's armour is
# lighter than a chassis's skirt, so that the way it aims stands out from above.
COATS = {
    "armour": ((0.72, 0.7, 0.65), 0.48, 0.0),
    "skirt": ((0.35, 0.345, 0.33), 0.55, 0.0),
    "trim": ((0.19, 0.188, 0.18), 0.5, 0.0),
    "frame": ((0.115, 0.12, 0.135), 0.5, BARE),
    "whip": ((0.115, 0.12, 0.135), 0.5, BARE),
    "pad": ((0.17, 0.175, 0.19), 0.5, BARE),
    "ring": ((0.15, 0.155, 0.17), 0.42, BARE),
    "fins": ((0.28, 0.285, 0.3), 0.45, BARE),
    "steel": ((0.52, 0.53, 0.56), 0.38, 0.6),
    "copper": ((0.56, 0.26, 0.11), 0.4, BARE),
    "rubber": ((0.06, 0.06, 0.065), 0.85, BARE),
    "cable": ((0.5, 0.17, 0.05), 0.65, BARE),
    "hazard": (finishes.HAZARD_YELLOW, 0.65, BARE),
    "blue": ((0.1, 0.24, 0.4), 0.55, BARE),
    "ochre": ((0.6, 0.33, 0.06), 0.6, BARE),
    "concrete": ((0.46, 0.45, 0.42), 0.95, BARE),
}
PAINTED = ("armour", "skirt", "trim", "hazard", "blue", "ochre")
BOLTED = ("armour", "skirt", "trim", "pad")
GRIME = (0.075, 0.055, 0.04)
BRIGHT_EDGE = (0.74, 0.73, 0.72)
UNDERCOAT = (0.13, 0.1, 0.085)

AMBER = (1.0, 0.36, 0.05)
INDICATOR_STRENGTH = 1.3

BOLT_RADIUS = 0.009  # metres
BOLT_INSET = 0.026
BOLT_SPACING = 0.26
NARROWEST_BOLTED = 0.13
ROUNDING = 0.012  # the width of the bevel that the normal map gives to every edge
DENT_SIZE = 0.2
SHOT_SPACING = 0.16


def _bolt_places(shape: Shape) -> list[tuple[Array, Array]]:
    """Each large panel's normal, and points round its rim."""
    panels = []
    for face, part in zip(shape.faces, shape.parts):
        if part not in BOLTED or not len(inset(shape.points[face], NARROWEST_BOLTED / 2)):
            continue
        rim = inset(shape.points[face], BOLT_INSET)
        rows = [
            np.linspace(start, end, 1 + int(length(end - start) / BOLT_SPACING), endpoint=False)
            for start, end in zip(rim, np.roll(rim, -1, axis=0)) if length(end - start) > 2 * BOLT_INSET
        ]
        if rows:
            panels.append((unit(area_vector(shape.points[face])), np.concatenate(rows)))
    return panels


def _to_bolt(shape: Shape, texels: Texels) -> Array:
    distance = np.ones(len(texels.position))
    for normal, places in _bolt_places(shape):
        rows = np.flatnonzero(texels.normal @ normal > 0.99)
        rows = rows[np.abs((texels.position[rows] - places[0]) @ normal) < BOLT_RADIUS]
        distance[rows] = np.minimum(distance[rows], length(texels.position[rows, None] - places).min(axis=1))
    return distance


def _factory_new(shape: Shape, texels: Texels, details: Sequence[Mark]) -> Surface:
    names, coat = np.unique(texels.part, return_inverse=True)
    colour, roughness, metalness = (np.array([COATS[name][field] for name in names])[coat] for field in range(3))
    x, y, z = texels.position.T
    striped = texels.part == "hazard"
    colour[striped] = finishes.hazard_stripes((np.abs(x) + y + z)[striped], 0.14)
    across_fins = np.where(np.abs(texels.normal[:, 1]) > 0.8, np.where(texels.part == "ring", np.hypot(x, z) / 2, z), y)
    slots = np.isin(texels.part, ("fins", "ring", "copper")) * ramp(stripes(across_fins, 0.036), 0.012, 0.004)
    colour *= 1 - 0.8 * slots[:, None]
    height = -0.006 * slots - 0.004 * ramp(texels.to_edge, ROUNDING, -ROUNDING)

    to_bolt = _to_bolt(shape, texels)
    heads = ramp(to_bolt, 1.2 * BOLT_RADIUS, 0.5 * BOLT_RADIUS)
    colour *= 1 - 0.45 * ramp(to_bolt, 1.6 * BOLT_RADIUS, 0.8 * BOLT_RADIUS)[:, None]
    height += 0.006 * heads
    for mark in details:
        marks.apply(mark, texels, colour, metalness, height)
    return Surface(colour, roughness, metalness, height).tinted(heads**2, BRIGHT_EDGE)


def _worn(surface: Surface, texels: Texels, noise: Noise, openness: Array, wear: float) -> Surface:
    painted = np.isin(texels.part, PAINTED)
    metal = ~np.isin(texels.part, ("rubber", "cable", "concrete"))
    blotches, flecks = noise.clouds(0.22, 3), noise.clouds(0.03, 2)
    surface = replace(surface, roughness=surface.roughness + 0.06 * blotches).shaded(1 + 0.08 * blotches)

    flaking = 0.7 * noise.clouds(0.15, 3) + 0.42 * flecks + 1.35 * ramp(texels.to_edge, 0.028, 0) + wear - 2.15
    surface = surface.tinted(0.3 * metal * ramp(flaking, -0.9, 0.2), finishes.BRIGHT_RUST)
    chips = painted * ramp(flaking, -0.05, 0.12)
    surface = surface.covered(chips, Surface(UNDERCOAT, 0.7, BARE, surface.height - 0.001))
    rubbed = metal * ramp(texels.to_edge + 0.003 * flecks, 0.011, 0.003) * ramp(blotches, -1.4, 0.6) * openness
    surface = surface.covered(rubbed * np.where(painted, 0.9, 0.45), Surface(BRIGHT_EDGE, 0.4, BARE, surface.height))

    # Stains run down the sides, and back along the top.
    upward = ramp(texels.normal[:, 1], 0.6, 0.9)
    runs = noise.clouds(0.028, 2, finishes.DRIP) * (1 - upward) + 0.7 * upward * noise.clouds(0.04, 2, (1, 1, 7))
    dirt = np.maximum(0.5 * ramp(runs + 0.6 * blotches, 0.1, 2.4), 0.6 * ramp(openness + 0.08 * blotches, 0.9, 0.35))
    surface = surface.covered(dirt, Surface(GRIME, 0.85, surface.metalness, surface.height))
    # Sun has bleached the top, which also parts it from the sides under flat light.
    bleached = np.interp(texels.normal[:, 1], (-0.5, 0.8), (0.68, 1))
    return surface.shaded(bleached * (0.35 + 0.65 * ramp(openness, 0.05, 0.9)))


def _dents(noise: Noise) -> Array:
    """Buckled panels, pocked with craters."""
    shots = noise.cells(SHOT_SPACING).to_centre
    return np.asarray(0.8 * finishes.crumpled(noise, DENT_SIZE) - 0.02 * ramp(shots, 0.28, 0.05))


def finished(name: str, shapes: Sequence[Shape], details: Sequence[Mark] = (), size: int = 512,
             wear: float = 0.2, dust: float = 0) -> Mesh:
    """`wear` runs from 0 to 1. `dust` is how far the ground's dirt covers it all."""
    shape = joined(*shapes)
    rng = seeded(name)
    mesh = meshes.from_shape(name, shape)
    atlas.unwrap(mesh, size, rng)
    texels = rasterise(mesh, size)
    noise = Noise(rng, texels.position)
    surface = _factory_new(shape, texels, details)
    if dust:
        surface = surface.tinted(dust * ramp(noise.clouds(0.12, 3), -1.2, 1.6), finishes.DUST)
    surface = _worn(surface, texels, noise, atlas.openness(mesh, texels, rng), wear)
    mesh.materials.append(materials.textured(name, texels, surface.dented(_dents(noise)), coarseness=2))
    return mesh


def lit(name: str, shapes: Sequence[Shape], colour: Triple = AMBER, strength: float = INDICATOR_STRENGTH) -> Mesh:
    return bake.glowing(f"{name}_glow", joined(*shapes), colour, strength)
