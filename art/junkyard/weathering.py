"""One painter for all the junkyard, which reads the words in each piece's name. It draws broadly, for a far camera."""

import math
from dataclasses import dataclass
from typing import Any, Callable, Sequence

import numpy as np

from art.junkyard.marks import FRONT, Mark, face_axes
from art.kit import finishes
from art.kit.arrays import Array, Rng, ramp, stripes, unit
from art.kit.noise import Noise
from art.kit.surface import Surface
from art.kit.texels import Texels

Selector = Callable[[str], Array]  # the texels whose piece has a word in its name

PAINTS = {
    "ivory": (0.56, 0.54, 0.48), "white": (0.7, 0.68, 0.62), "yellow": (0.6, 0.38, 0.05), "red": (0.42, 0.075, 0.045),
    "orange": (0.55, 0.19, 0.045), "teal": (0.1, 0.3, 0.29), "blue": (0.1, 0.21, 0.38), "olive": (0.22, 0.26, 0.13),
    "slate": (0.2, 0.23, 0.27), "zinc": (0.37, 0.39, 0.41), "dark": (0.085, 0.09, 0.1), "black": (0.03, 0.03, 0.033),
}
# Colour, roughness and metalness of what does not rust.
BARE = {
    "steel": ((0.46, 0.47, 0.49), 0.38, 0.6), "copper": ((0.6, 0.27, 0.12), 0.4, 0.5),
    "rubber": ((0.075, 0.075, 0.085), 0.7, 0), "glass": ((0.06, 0.1, 0.125), 0.3, 0),
    "wood": ((0.31, 0.21, 0.115), 0.85, 0), "concrete": ((0.4, 0.39, 0.36), 0.92, 0),
    "china": ((0.55, 0.52, 0.45), 0.3, 0), "cloth": ((0.1, 0.2, 0.33), 0.75, 0), "paper": ((0.33, 0.3, 0.25), 0.9, 0),
    "void": ((0.025, 0.023, 0.022), 0.95, 0),
}
OLD_RUST, NEW_RUST = (0.14, 0.075, 0.05), (0.38, 0.17, 0.07)
RUST_METALNESS = 0.45  # an object's tint spares what is half metal, so rust stays brown on a blue car
JUNK_COLOURS = np.array([OLD_RUST, NEW_RUST, NEW_RUST, (0.22, 0.11, 0.06),
                         *(PAINTS[name] for name in ("slate", "slate", "zinc", "dark", "teal", "ivory", "red"))])
JUNK_PER_SQUARE_METRE = 14
STAIN = (0.22, 0.11, 0.055)
DENT_SIZE = 0.6  # metres

SKY_SAMPLES = 20
SKY_CELL = 0.06  # metres
DEEPEST_SHADE = 0.3


@dataclass(frozen=True)
class Finish:
    wear: float = 0.4  # from 0, nearly new, to 1, mostly rust
    dents: float = 0  # from 0 to 1, crumpled
    marks: Sequence[Mark] = ()


@dataclass(frozen=True)
class Patterns:
    """Noise that the layers share, so that they agree."""

    broad: Array
    swell: Array
    fine: Array
    streaks: Array
    scratches: Array


def _openness(texels: Texels) -> Array:
    """The share of the sky that each texel sees, from a depth picture of the texels themselves for each direction."""
    seen, total = np.zeros((2, len(texels.position)))
    for sample in range(SKY_SAMPLES):
        rise, turn = 0.1 + 0.88 * (sample + 0.5) / SKY_SAMPLES, sample * math.pi * (3 - math.sqrt(5))
        level = math.sqrt(1 - rise**2)
        toward = np.array((level * math.cos(turn), rise, level * math.sin(turn)))
        right = unit(np.cross(toward, (0, 1, 0)))
        basis = np.column_stack([right, np.cross(toward, right), toward])
        view, lifted = texels.position @ basis, (texels.position + SKY_CELL * texels.normal) @ basis
        low = view.min(0)[:2] - 2 * SKY_CELL
        cells, probes = (((points[:, :2] - low) / SKY_CELL).astype(int) for points in (view, lifted))
        nearest, order = np.full(cells.max(0) + 3, -np.inf), view[:, 2].argsort()
        nearest[tuple(cells[order].T)] = view[order, 2]
        weight = np.maximum(texels.normal @ toward, 0)
        seen += weight * (nearest[tuple(probes.T)] < lifted[:, 2] + SKY_CELL / 2)
        total += weight
    return np.asarray((seen + 0.05) / (total + 0.1))


def _junk(rng: Rng, points: Array) -> tuple[Array, Array]:
    """The colours and heights of plates, bars and rings that lie on each other, as seen from above."""
    ground = points[:, ::2].astype(np.float32)
    low, high = ground.min(0), ground.max(0)
    colour, height = np.tile(np.multiply(OLD_RUST, 0.6), (len(points), 1)), np.zeros(len(points))
    for _ in range(int(JUNK_PER_SQUARE_METRE * (high - low).prod())):
        (x, z), turn = rng.uniform(low, high), rng.uniform(0, math.pi)
        half_length, half_width = rng.uniform(0.14, 0.5), rng.choice((0.035, 0.05, 0.12, 0.2))
        near = np.flatnonzero((np.abs(ground[:, 0] - x) < 0.6) & (np.abs(ground[:, 1] - z) < 0.6))
        along, across = ((ground[near] - (x, z)) @ [(math.cos(turn), -math.sin(turn)),
                                                    (math.sin(turn), math.cos(turn))]).T
        outside = np.maximum(np.abs(along) - half_length, np.abs(across) - half_width)
        if rng.random() < 0.15:
            outside = np.abs(np.hypot(along, across) - 0.45 * half_length) - 0.045
        colour[near] *= 1 - 0.55 * ramp(outside, 0.09, 0)[:, None]
        inside = outside < 0
        colour[near[inside]] = rng.choice(JUNK_COLOURS) * rng.uniform(0.7, 1.15)
        height[near[inside]] = (0.04 + rng.normal(0, 0.12) * along + rng.normal(0, 0.3) * across)[inside]
    return colour, height


def _relief(texels: Texels, has: Selector, grain: Array) -> tuple[Array, Array]:
    """Metres of height, and how dark the grooves are."""
    facing, right, up = face_axes(texels)
    x, y, z = texels.position.T
    inner = ramp(texels.to_edge, 0.04, 0.07)
    studs = ramp(np.hypot(stripes(right - 0.11, 0.22), stripes(up - 0.09, 0.9)), 0.035, 0.015)
    patterns: dict[str, tuple[Callable[[], Any], float, float]] = {  # the groove, its depth and its darkness
        "ribs": (lambda: ramp(stripes(right, 0.3), 0.1, 0.05) * inner, 0.035, 0.3),
        "slats": (lambda: ramp(stripes(up, 0.15), 0.05, 0.025) * inner, 0.02, 0.8),
        "grid": (lambda: ramp(np.maximum(stripes(right, 0.17), stripes(up, 0.17)), 0.066, 0.046) * inner, 0.015, 0.8),
        "tread": (lambda: ramp(np.hypot(stripes(x + z, 0.24) / 2.2, stripes(x - z, 0.24)), 0.015, 0.045), 0.01, 0.22),
        "panels": (lambda: ramp(np.minimum(stripes(right - 0.55, 1.1), stripes(up, 0.9)), 0.028, 0.008) - 0.7 * studs,
                   0.014, 0.6),
        "inset": (lambda: ramp(np.abs(texels.to_edge - 0.1), 0.028, 0.008), 0.012, 0.55),
        "planks": (lambda: ramp(stripes(up, 0.2), 0.022, 0.006), 0.012, 0.7),
        "coils": (lambda: ramp(stripes(y, 0.09), 0.04, 0), 0.018, 0.6),
        "links": (lambda: ramp(stripes(np.where(facing == FRONT, y, z), 0.26), 0.08, 0.04), 0.04, 0.65),
        "lugs": (lambda: ramp(stripes(np.arctan2(x, z), math.pi / 9), 0.07, 0.04) * (np.hypot(x, z) > 0.4), 0.02, 0.5),
        "crushed": (lambda: ramp(np.abs(grain), 0.5, 0) * (texels.normal[:, 1] < 0.8), 0.035, 0.7),
    }
    height, darkness = np.zeros((2, len(x)))
    for word, (groove, depth, shade) in patterns.items():
        if has(word).any():
            cut = groove() * has(word)
            height, darkness = height - depth * cut, darkness + shade * cut
    return height, darkness


def _coat(texels: Texels, noise: Noise, finish: Finish, has: Selector, pattern: Patterns) -> Surface:
    """As it was new."""
    coat = Surface(NEW_RUST, roughness=0.56 + 0.08 * pattern.swell, height=0.004)
    for word, colour in PAINTS.items():
        if has(word).any():
            coat = coat.tinted(has(word), colour)
    coat = coat.tinted(has("hazard"), finishes.hazard_stripes(texels.position.sum(1), 0.5))
    junk = has("junk")
    if junk.any():
        colours, heights = np.array(coat.colour), np.zeros(len(junk))
        colours[junk], heights[junk] = _junk(noise.rng, texels.position[junk])
        coat = coat.tinted(junk, colours).raised(heights)
    for word, bare in BARE.items():
        if has(word).any():
            coat = coat.covered(has(word), Surface(*bare))
    for mark in finish.marks:
        coat = coat.tinted(mark.cover(texels) * ramp(pattern.fine + pattern.swell, 2.6, 1.8), PAINTS[mark.paint])
    return coat


def _rusted(surface: Surface, texels: Texels, rusts: Array, damage: Array, pattern: Patterns) -> Surface:
    """Rust where `damage` is over 0, stains round it and below it, and bright scratches and edges."""
    rust = Surface(OLD_RUST, 0.85, RUST_METALNESS, surface.height - 0.004 + 0.0012 * pattern.fine)
    rust = rust.tinted(ramp(pattern.swell + 0.6 * pattern.fine - damage, -2.4, 1.6), NEW_RUST)
    drips = ramp(pattern.streaks + damage, -0.6, 1.1) * ramp(texels.normal[:, 1], 0.9, 0.4)
    surface = surface.tinted(np.maximum(0.55 * ramp(damage, -1.2, 0.1), 0.65 * drips) * rusts, STAIN)
    surface = surface.tinted(0.45 * ramp(damage, -0.2, -0.1) * rusts, finishes.PRIMER)
    surface = surface.covered(ramp(damage, -0.04, 0.05) * rusts, rust)
    rubbed = ramp(texels.to_edge, 0.04, 0.01) * ramp(pattern.fine - pattern.swell, -0.3, 0.6)
    steel = Surface(finishes.STEEL, 0.45, RUST_METALNESS, surface.height)
    return surface.covered(np.maximum(0.75 * rubbed, 0.5 * pattern.scratches) * rusts, steel)


def _broken(surface: Surface, noise: Noise, has: Selector, pattern: Patterns) -> Surface:
    """Cracked concrete, and glass with shards missing."""
    glass, concrete = has("glass"), has("concrete")
    if not (glass | concrete).any():
        return surface
    shards = noise.cells(0.45, wobble=0.008)
    cracks = ramp(shards.to_border, 0.035, 0.005)
    surface = surface.tinted(0.6 * cracks * glass, PAINTS["zinc"])
    surface = surface.covered(glass * (shards.label > 0.5), Surface(*BARE["void"]))
    cracks = cracks * concrete * ramp(pattern.swell, 0, 0.8)
    return surface.shaded(1 - 0.55 * cracks).raised(-0.012 * cracks)


def paint(finish: Finish, texels: Texels, noise: Noise) -> Surface:
    names, name_index = np.unique(texels.part, return_inverse=True)

    def has(word: str) -> Array:
        return np.asarray(np.array([word in name.split() for name in names])[name_index])

    scratches = np.maximum(noise.clouds(0.03, 1, (12, 3, 1)), noise.clouds(0.03, 1, (1, 3, 12)))
    pattern = Patterns(noise.clouds(0.8, 5), noise.clouds(0.5, 1), noise.clouds(0.065, 2),
                       noise.clouds(0.07, 1, finishes.DRIP), ramp(scratches, 2.3, 2.8))
    upward, edge = ramp(texels.normal[:, 1], 0.4, 0.9), ramp(texels.to_edge, 0.06, 0.005)
    openness = _openness(texels)
    relief, grooves = _relief(texels, has, noise.clouds(0.16, 2, (3.5, 1, 3.5)))

    rusts = ~np.any([has(word) for word in BARE], axis=0)
    porous = has("concrete") | has("wood") | has("cloth") | has("paper")
    mottle = 0.07 * pattern.fine + 0.12 * pattern.broad - 0.25 * ramp(pattern.streaks, 0, 2) * (1 - upward)
    surface = _coat(texels, noise, finish, has, pattern)
    surface = surface.shaded(1 + 0.07 * pattern.swell + 0.03 * pattern.fine + porous * mottle)
    exposure = 0.6 * edge + 0.7 * grooves + 0.5 * (1 - openness) + 0.3 * upward + 1.6 * has("rust") - 1.2 * has("junk")
    damage = 0.7 * pattern.broad + 0.34 * pattern.fine + exposure + 3 * finish.wear - 2.35
    surface = _broken(_rusted(surface, texels, rusts, damage, pattern), noise, has, pattern)
    if finish.dents:
        dents = finish.dents * finishes.crumpled(noise, DENT_SIZE) * ramp(pattern.swell, -1.5, 1) * rusts
        surface = surface.raised(dents).shaded(1 + 5 * dents)

    splashed = 0.5 * ramp(texels.position[:, 1] + 0.08 * pattern.broad, 0.3, -0.05)
    dust = np.maximum(splashed, 0.3 * upward * ramp(-pattern.broad, 0, 2)) * (1 - 0.5 * has("rubber")) * ~has("void")
    surface = surface.covered(dust, Surface(finishes.DUST, 0.95, height=surface.height))
    shade = DEEPEST_SHADE + (1 - DEEPEST_SHADE) * ramp(openness, 0.05, 0.95)
    return surface.raised(relief + 0.002 * pattern.fine * porous).shaded(shade * (1 - grooves) * (1 + 0.3 * edge))
