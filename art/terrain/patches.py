"""Other ground that lies over the dirt, and frays into it: mud, water, gravel, shredded scrap and wheel ruts."""

import math

import numpy as np

from art.kit.arrays import Array, ramp, seeded, stripes
from art.kit.materials import Material
from art.kit.meshes import Mesh
from art.kit.noise import Noise
from art.kit.shapes import joined
from art.kit.surface import Surface
from art.terrain import flat

TILE = 3.6  # metres
TILE_TEXELS = 256
SPOKES = 18
RINGS = ((0.01, 1.0), (0.45, 1.0), (0.75, 0.55), (1.0, 0.0))  # a share of the radius, and the cover there

RUT_WIDTH = 0.7
RUT_GAUGE = 1.7
RUT_STEPS = 14
RUT_TILE = 2.8  # metres; a rut takes a strip of it

WET_EARTH = (0.055, 0.043, 0.034)
DAMP_EARTH = (0.125, 0.1, 0.078)
DEEP_WATER = (0.02, 0.07, 0.085)
SKY_ON_WATER = (0.1, 0.2, 0.25)
DARK_STONE = (0.12, 0.12, 0.125)
PALE_STONE = (0.31, 0.3, 0.285)
BRICK = (0.32, 0.16, 0.1)
SCRAP_COLOURS = np.array([(0.2, 0.1, 0.06), (0.27, 0.14, 0.07), (0.14, 0.09, 0.07), (0.2, 0.2, 0.21),
                          (0.22, 0.12, 0.07), (0.12, 0.12, 0.125), (0.14, 0.19, 0.2), (0.17, 0.1, 0.065)])


def _patch(name: str, radius: float, level: float, paint: flat.TilePainter) -> Mesh:
    rng = seeded(f"{name} outline")
    angles = np.linspace(0, 2 * math.pi, SPOKES + 1)
    lobes = 1 + sum(0.1 * np.sin(count * angles + rng.uniform(0, 2 * math.pi)) for count in (2, 3, 5))
    rim = radius * np.column_stack([lobes * np.sin(angles), np.zeros_like(angles), lobes * np.cos(angles)])
    shape = flat.grid(np.array([share * rim for share, _ in RINGS])).moved(y=level)
    cover = np.repeat([cover for _, cover in RINGS], len(angles))
    return flat.laid(name, shape, flat.tiling(name, TILE, TILE_TEXELS, paint), flat.plan(shape) / TILE, cover=cover)


def _paint_mud(noise: Noise) -> Surface:
    lie, churn = noise.clouds(0.9, 4), noise.clouds(0.18, 3)
    banks = np.maximum(lie + 0.5 * churn, 0.2 * churn - 0.7)
    mud = Surface(WET_EARTH, roughness=0.55, height=0.014 * banks).tinted(ramp(banks, -0.8, 1.3), DAMP_EARTH)
    return flat.fraying(mud, 0.5 - 0.17 * lie - 0.17 * churn)


def mud() -> Mesh:
    """It is wet, and so shines under lamps."""
    return _patch("mud", 4.5, flat.MUD_LEVEL, _paint_mud)


def _paint_flood(noise: Noise) -> Surface:
    swell, ripples = noise.clouds(1.2, 2), noise.clouds(0.36, 2)
    water = Surface(DEEP_WATER, roughness=0.2, height=0.006 * swell + 0.004 * ripples)
    crests = ramp(np.abs(ripples + 0.6 * swell), 0.3, 0)
    return flat.fraying(water.tinted(0.3 * crests + 0.2 * ramp(swell, -1, 2), SKY_ON_WATER), 0.5 + 0.08 * swell)


def flood() -> Mesh:
    """Standing water. The renderer mirrors only lamps, so the sky's sheen is painted on."""
    return _patch("flood", 9.0, flat.FLOOD_LEVEL, _paint_flood)


def _paint_gravel(noise: Noise) -> Surface:
    small, large = noise.cells(0.11), noise.cells(0.3, wobble=0.012)
    is_large = (large.label < 0.3) * (large.to_border > 0.06)
    label = np.where(is_large, large.label * 31 % 1, small.label)
    dome = np.where(is_large, ramp(large.to_border, 0.04, 0.2), ramp(small.to_border, 0, 0.25))
    stones = Surface(DARK_STONE, roughness=0.85, height=np.where(is_large, 0.012 + 0.03 * dome, 0.014 * dome))
    stones = stones.tinted(label * 13 % 1, PALE_STONE).tinted(0.7 * (label * 7 % 1 < 0.1), BRICK)
    return flat.fraying(stones.shaded(0.6 + 0.4 * dome), label * ramp(dome, 0, 0.5))


def gravel() -> Mesh:
    return _patch("gravel", 3.4, flat.GRAVEL_LEVEL, _paint_gravel)


def _paint_shreds(noise: Noise) -> Surface:
    bed = Surface(SCRAP_COLOURS[2], roughness=0.7, height=0.002 * noise.clouds(0.06, 2))
    hold = 0.15 + 0.1 * noise.clouds(0.3)
    east, north = noise.points.T
    for layer, size in enumerate((0.16, 0.26, 0.42)):
        shards = noise.cells(size)
        lying = ramp(shards.to_border, 0.07, 0.11) * (shards.label < 0.6 / (layer + 1))
        label = shards.label * 53 % 1
        ribs = ramp(stripes(np.where(label < 0.5, east + north, east - north), 0.12), 0.02, 0.04) * (layer == 2)
        colour = SCRAP_COLOURS[(label * len(SCRAP_COLOURS)).astype(int)]
        shard = Surface(colour, roughness=0.6, height=0.012 * (layer + 1) + 0.008 * ribs + 0.03 * shards.to_centre)
        bed = bed.covered(lying, shard)
        hold = np.where(lying > 0.5, label * 17 % 1, hold)
    return flat.fraying(bed, hold)


def shreds() -> Mesh:
    """A carpet of torn metal, for the feet of heaps."""
    return _patch("shreds", 4.0, flat.GRAVEL_LEVEL - 0.003, _paint_shreds)


def _paint_rut(noise: Noise) -> Surface:
    east, north = noise.points.T
    lumps = noise.clouds(0.25, 3)
    across = stripes(east - RUT_WIDTH / 2, RUT_WIDTH) + 0.012 * lumps
    sunk = ramp(across, 0.26, 0.19)
    lugs = ramp(stripes(north + 0.8 * across, RUT_TILE / 11), 0.04, 0.075) * sunk * ramp(noise.clouds(0.9, 2), -1.4, 0)
    height = 0.003 * lumps - 0.022 * sunk + 0.014 * lugs + 0.012 * ramp(np.abs(across - 0.27), 0.07, 0)
    rut = Surface(DAMP_EARTH, roughness=0.82, height=height).tinted(0.85 * sunk * (1 - lugs), WET_EARTH)
    return flat.fraying(rut.shaded(1.1 + 0.06 * lumps), 0.35 + 0.4 * sunk * (1 - lugs) + 0.16 * noise.clouds(0.5))


def _rut_material() -> Material:
    return flat.tiling("rut", RUT_TILE, 192, _paint_rut)


def ruts(length: float, bend: float) -> Mesh:
    """A lorry's two tracks, centred on the origin and along Z there. They turn through `bend` degrees, towards +X."""
    along = np.linspace(-length / 2, length / 2, RUT_STEPS + 1)
    curvature = math.radians(bend) / length
    heading, zero = along * curvature, np.zeros_like(along)
    middle = np.column_stack([1 - np.cos(heading), zero, np.sin(heading)]) / curvature
    right = np.column_stack([np.cos(heading), zero, -np.sin(heading)])
    across = np.array([-0.5, -0.25, 0.25, 0.5]) * RUT_WIDTH

    strips = [flat.grid(middle[:, None] + right[:, None] * (side + across)[:, None])
              for side in (-RUT_GAUGE / 2, RUT_GAUGE / 2)]
    uvs = np.dstack(np.meshgrid(across + RUT_WIDTH / 2, -along)).reshape(-1, 2)
    cover: Array = np.outer(ramp(np.abs(along), length / 2, length / 5), (0.15, 0.95, 0.95, 0.15)).ravel()
    return flat.laid("ruts", joined(*strips).moved(y=flat.RUT_LEVEL), _rut_material(),
                     np.concatenate([uvs, uvs + (RUT_WIDTH, 1)]) / RUT_TILE, cover=np.tile(cover, 2))
