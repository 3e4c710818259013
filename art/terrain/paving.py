"""Concrete slabs, steel plates and railway track. The dirt shows between the pieces."""

import itertools
import math

import numpy as np

from art.kit import bake, finishes
from art.kit.arrays import Array, Rng, ramp, seeded, stripes, unit
from art.kit.meshes import Mesh
from art.kit.noise import Noise
from art.kit.shapes import Shape, box, joined
from art.kit.surface import Surface
from art.kit.texels import Texels
from art.terrain import flat

SLAB = 3.0  # metres a side
JOINT = 0.07
SKIRT = 0.05
DRAIN = 1.2
SLAB_TEXELS = 224
PLATE_SIZE = (1.9, 2.9)
TRACK_LENGTH = 8.0
SLEEPERS = 10
GAUGE = 1.5

CONCRETE = (0.225, 0.228, 0.225)
SILT = (0.115, 0.092, 0.07)
MOSS = (0.055, 0.075, 0.03)
PLATE_GREY = (0.115, 0.13, 0.145)
TIMBER = (0.085, 0.06, 0.042)


def _paint_concrete(noise: Noise) -> Surface:
    east, north = noise.points.T
    to_joint = np.minimum(stripes(east, SLAB), stripes(north, SLAB))
    batch = noise.rng.random((8, 8))[(east // SLAB).astype(int), (north // SLAB).astype(int)]
    blotches, grit = noise.clouds(0.9, 5), noise.clouds(0.035, 1)
    brushed = np.sin(np.where(batch * 7 % 1 < 0.5, east, north) * 2 * math.pi / 0.1) * ramp(blotches, 0.6, -1)
    slab = Surface(CONCRETE, roughness=0.72, height=0.0004 * grit + 0.0006 * brushed + 0.002 * blotches)
    slab = slab.shaded(0.72 + 0.42 * batch + 0.1 * blotches + 0.045 * grit)

    spalled = ramp(noise.clouds(0.6, 5) + 1.3 * ramp(to_joint, 0.3, 0), 1.5, 1.65)
    slab = slab.raised(spalled * (0.002 * grit - 0.012)).shaded(1 - spalled * (0.33 - 0.13 * grit))
    cracks = ramp(noise.cells(1.5, wobble=0.07).to_border, 0.02, 0.004) * ramp(noise.clouds(2.2, 2), -0.3, 0.5)
    slab = slab.raised(-0.009 * cracks - 0.016 * ramp(to_joint, 0.08, 0.02)).shaded(1 - 0.6 * cracks)

    to_eye = np.hypot(np.abs(stripes(east, SLAB) - 0.45), np.abs(stripes(north, SLAB) - 0.45))
    eyes = ramp(to_eye, 0.075, 0.05)  # the sockets that it was lifted by
    slab = slab.tinted(0.5 * ramp(to_eye + 0.08 * blotches, 0.28, 0), finishes.DARK_RUST)
    slab = slab.shaded(1 - 0.55 * eyes).raised(-0.012 * eyes)
    slab = slab.shaded(1 - 0.45 * ramp(noise.clouds(0.8, 4), 1.3, 2.1))
    silt = ramp(noise.clouds(1.3, 5) + 1.5 * ramp(to_joint, 0.45, 0), 0.5, 2.2)
    mossy = ramp(to_joint + 0.03 * grit, 0.17, 0.04) * ramp(noise.clouds(1, 3), 0, 1)
    return slab.tinted(0.85 * silt, SILT).tinted(0.8 * mossy, MOSS).shaded(1 - 0.65 * ramp(to_joint, 0.075, 0.03))


def _cut(outline: list[Array], point: Array, normal: Array) -> list[Array]:
    """The part of a convex outline that is behind a line."""
    kept = []
    for start, end in zip(outline, outline[1:] + outline[:1]):
        before, after = (start - point) @ normal, (end - point) @ normal
        if before <= 0:
            kept.append(start)
        if before * after < 0:
            kept.append(start + (end - start) * before / (before - after))
    return kept


def _shattered(outline: list[Array], rng: Rng, cuts: int) -> list[list[Array]]:
    if len(outline) < 3:
        return []
    if cuts == 0:
        return [outline]
    angle = rng.uniform(0, math.pi)
    across = np.array([math.cos(angle), math.sin(angle)])
    point = np.mean(outline, axis=0) + rng.uniform(-0.3, 0.3, 2)
    halves = [_cut(outline, point - side * across * rng.uniform(0.015, 0.05), side * across) for side in (-1, 1)]
    return [piece for half in halves for piece in _shattered(half, rng, cuts - 1)]


def _chipped(outline: list[Array], rng: Rng) -> list[Array]:
    """Knocks the corners off, and most off the sharpest."""
    middle = np.mean(outline, axis=0)
    for corner in list(outline):
        outline = _cut(outline, corner + (middle - corner) * rng.uniform(0.06, 0.24), corner - middle)
    return outline


def _fragment(outline: list[Array], shade: float) -> tuple[Shape, Array]:
    """A piece and its points' shades. A dark skirt stands for its thickness."""
    top = flat.polygon(np.array(outline), flat.SLAB_LEVEL)
    loop = np.vstack([top.points, top.points[:1]])
    foot = loop + SKIRT * unit(loop - top.points.mean(0)) - (0, flat.SLAB_LEVEL / 2, 0)
    shades = np.repeat([shade, 0.45 * shade, 0.12], [len(top.points), len(loop), len(loop)])
    return joined(top, flat.grid(np.array([loop, foot]))), shades


def slabs(name: str, count: int, ruin: float) -> Mesh:
    """A square of `count` slabs a side. With `ruin`, from 0 to 1, more of those at its rim are broken or gone."""
    rng, side = seeded(f"{name} breaks"), count * SLAB
    corners = flat.SQUARE * (SLAB - JOINT) / 2
    pieces = []
    for cell in itertools.product(range(count), repeat=2):
        rims = sum(index in (0, count - 1) for index in cell)
        cuts = int(rng.uniform(0, 1.2) + 1.5 * ruin * rims)
        middle = (np.array(cell) - (count - 1) / 2) * SLAB
        for outline in _shattered(list(middle + corners), rng, cuts):
            if cuts > 1 and np.linalg.norm(np.mean(outline, axis=0)) > rng.uniform(0.42, 0.7) * side:
                continue
            pieces.append(_fragment(_chipped(outline, rng) if cuts else outline, rng.uniform(0.8, 1)))

    shape = joined(*(piece for piece, _ in pieces))
    shades = np.concatenate([shades for _, shades in pieces])[:, None] * np.ones(3)
    concrete = flat.tiling(name, side, count * SLAB_TEXELS, _paint_concrete)
    return flat.laid(name, shape, concrete, flat.plan(shape) / side + 0.5, shades)


def _paint_plate(texels: Texels, noise: Noise) -> Surface:
    x, _, z = texels.position.T
    inset = np.minimum(PLATE_SIZE[0] / 2 - np.abs(x), PLATE_SIZE[1] / 2 - np.abs(z))
    tread = ramp(np.hypot(stripes(x + z, 0.24) / 2.4, stripes(x - z, 0.24)), 0.042, 0.02) * (inset > 0.2)
    bolts = ramp(np.hypot(inset - 0.1, np.minimum(stripes(x, 0.56), stripes(z, 0.54))), 0.05, 0.03)
    steel = Surface(PLATE_GREY, roughness=0.45, metalness=0.3, height=0.004 * noise.clouds(0.8, 2))
    steel = steel.shaded(1 + 0.1 * noise.clouds(0.5) + 0.6 * tread + 0.7 * bolts)
    rusty = ramp(noise.clouds(0.6, 5) + 1.4 * ramp(inset, 0.3, 0), 0.4, 1.8)
    steel = steel.covered(0.8 * rusty, finishes.rust(noise).shaded(np.full_like(x, 0.7)))
    rim = 0.15 + 0.85 * ramp(inset, 0.02, 0.06) + 0.5 * ramp(np.abs(inset - 0.07), 0.03, 0)
    return steel.raised(0.007 * tread + 0.012 * bolts - 0.03 * ramp(inset, 0.07, 0)).shaded(rim)


def plate() -> Mesh:
    """A sheet of chequer plate."""
    shape = flat.rectangle(PLATE_SIZE, flat.PLATE_LEVEL)
    return bake.painted("plate", shape, _paint_plate, size=256, uvs=flat.plan(shape) / PLATE_SIZE + 0.5)


def _paint_drain(texels: Texels, noise: Noise) -> Surface:
    x, _, z = texels.position.T
    inset = DRAIN / 2 - np.maximum(np.abs(x), np.abs(z))
    slots = ramp(stripes(x, 0.16), 0.055, 0.035) * ramp(inset, 0.14, 0.17) * ramp(np.abs(z), 0.03, 0.05)
    gaps = np.maximum.reduce([slots, 0.7 * ramp(np.abs(inset - 0.08), 0.02, 0.005), 0.7 * ramp(inset, 0.03, 0)])
    iron = finishes.rust(noise).tinted(ramp(noise.clouds(0.4), -2, 0.5), PLATE_GREY)
    return iron.shaded(0.8 - 0.74 * gaps).raised(-0.015 * gaps)


def drain() -> Mesh:
    shape = flat.rectangle((DRAIN, DRAIN), flat.PLATE_LEVEL)
    return bake.painted("drain", shape, _paint_drain, size=128, uvs=flat.plan(shape) / DRAIN + 0.5)


def _paint_track(texels: Texels, noise: Noise) -> Surface:
    x, y, _ = texels.position.T
    grain = noise.clouds(0.05, 2, stretch=(12, 1, 1))
    timber = Surface(TIMBER, roughness=0.85, height=0.003 * grain).shaded(1 + 0.16 * grain + 0.2 * noise.clouds(0.7, 1))
    timber = timber.tinted(0.7 * ramp(np.abs(x) + 0.2 * noise.clouds(0.4), 0.95, 1.4), SILT)
    chairs = ramp(np.abs(np.abs(x) - GAUGE / 2), 0.17, 0.14)
    track = timber.covered(np.maximum(chairs, texels.part == "rail"), finishes.rust(noise).shaded(np.full_like(x, 0.6)))
    track = track.raised(0.015 * chairs)
    polished = (texels.part == "rail") * ramp(y, 0.09, 0.1) * ramp(noise.clouds(0.8), -2, -0.5)
    return track.covered(polished, Surface(finishes.STEEL, roughness=0.35, metalness=0.5))


def track() -> Mesh:
    """A length of railway along Z, sunk almost to its rails."""
    rng = seeded("track")
    places = (np.arange(SLEEPERS) + 0.5) * TRACK_LENGTH / SLEEPERS - TRACK_LENGTH / 2
    sleepers = [box((rng.uniform(2.3, 2.6), 0.05, 0.3)).turned("Y", rng.uniform(-4, 4))
                .moved(rng.uniform(-0.08, 0.08), 0.013, z) for z in places]
    rails = [box((0.1, 0.09, TRACK_LENGTH / 2 - 0.02)).moved(side * GAUGE / 2, 0.06, end * TRACK_LENGTH / 4)
             for side in (-1, 1) for end in (-1, 1)]
    return bake.painted("track", joined(*sleepers, joined(*rails).named("rail")), _paint_track, size=384)
