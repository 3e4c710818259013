"""The concrete floor, and what is laid on it. Each painter's points are metres east and north of its tile's corner."""

import numpy as np

from art.factory import CELL
from art.factory.melt import COOLANT, incandescence
from art.kit import export, finishes, materials, texels
from art.kit.arrays import Array, ramp, seeded, stripes
from art.kit.materials import Material
from art.kit.noise import Noise
from art.kit.pictures import picture, srgb
from art.kit.surface import Surface
from art.terrain import flat

FLOOR_SIDE = 64
FLOOR_TILE = 16
LANE_TILE = 8
DRAIN_WIDTH = 0.8
GRATE_TEXELS = 320

# Heights in metres, which keep pieces that overlap apart.
LANE_LEVEL = 0.004
DRAIN_LEVEL = 0.009
TREAD_LEVEL = 0.014
BAY_LEVEL = 0.02
GRATE_LEVEL = 0.026

CONCRETE = (0.215, 0.22, 0.215)
GRIME = (0.06, 0.052, 0.045)
LANE_GREEN = (0.075, 0.165, 0.15)
LINE_YELLOW = (0.55, 0.37, 0.06)
LINE_WHITE = (0.5, 0.5, 0.46)
PLATE = (0.16, 0.185, 0.205)
IRON = (0.1, 0.11, 0.12)


def _bolts(across: Array, along: Array, radius: float = 0.045) -> Array:
    return ramp(np.hypot(across, along), radius + 0.012, radius - 0.012)


def _skids(noise: Noise, count: int) -> Array:
    """Pairs of arcs, where trucks have turned."""
    assert noise.tile
    marks, patchy = np.zeros(len(noise.points)), noise.clouds(2, 2)
    for _ in range(count):
        offset = (noise.points - noise.rng.uniform(0, noise.tile, 2)) % noise.tile - noise.tile / 2
        radius = noise.rng.uniform(0.18, 0.42) * noise.tile
        to_wheel = np.abs(np.abs(np.hypot(*offset.T) - radius) - 0.5)
        marks += ramp(to_wheel, 0.13, 0.07) * ramp(offset @ noise.rng.normal(size=2) / radius + 0.3 * patchy, 0.3, 1.2)
    return np.minimum(marks, 1)


def _concrete(noise: Noise) -> Surface:
    """Bare, without joints."""
    blotches, grit = noise.clouds(1.1, 5), noise.clouds(0.035, 1)
    slab = Surface(CONCRETE, roughness=0.55, height=0.0003 * grit + 0.0015 * blotches)
    slab = slab.shaded(1 + 0.09 * blotches + 0.04 * grit)
    cracks = ramp(noise.cells(1.7, wobble=0.08).to_border, 0.016, 0.003) * ramp(noise.clouds(2.5, 2), 0.2, 0.9)
    return slab.raised(-0.008 * cracks).shaded(1 - 0.6 * cracks)


def _soiled(noise: Noise, surface: Surface, gathers: Array) -> Surface:
    """Grime, most of all where it `gathers`, with oil and rust."""
    spots = noise.clouds(0.12, 2)
    surface = surface.tinted(0.6 * ramp(noise.clouds(1.4, 5) + 1.7 * gathers, 0.3, 2.6), GRIME)
    surface = surface.tinted(0.4 * ramp(noise.clouds(1, 4), 1.1, 2.3), finishes.DARK_RUST)
    return surface.shaded(1 - 0.5 * ramp(noise.clouds(1.2, 3) + 0.45 * spots, 1.75, 2.1))


def _paint_floor(noise: Noise) -> Surface:
    east, north = noise.points.T
    across, along = stripes(east, CELL), stripes(north, CELL)
    to_joint, grit = np.minimum(across, along), noise.clouds(0.04, 1)
    cell = (east // CELL).astype(int), (north // CELL).astype(int)
    batch = noise.rng.random((4, 4))[cell]
    floor = _concrete(noise).shaded(0.78 + 0.36 * batch)

    sawn = ramp(np.minimum(stripes(east, CELL / 2), stripes(north, CELL / 2)), 0.028, 0.008)
    spalled = ramp(noise.clouds(0.55, 5) + 1.2 * ramp(to_joint, 0.35, 0), 1.75, 1.9)
    floor = floor.raised(spalled * (0.002 * grit - 0.01) - 0.006 * sawn).shaded(1 - 0.3 * spalled - 0.35 * sawn)

    # Machines once stood on some slabs, and left their anchors and a painted outline.
    middle_x, middle_z = CELL / 2 - across, CELL / 2 - along
    anchored, outlined = (noise.rng.permutation(16).reshape(4, 4)[cell] < count for count in (4, 2))
    to_anchor = np.hypot(middle_x - 1.1, middle_z - 0.7)
    floor = floor.tinted(0.6 * anchored * ramp(to_anchor + 0.02 * grit, 0.36, 0.05), finishes.DARK_RUST)
    anchors = anchored * ramp(to_anchor, 0.085, 0.06)
    outline = ramp(np.abs(to_joint - 0.5), 0.065, 0.045) * (np.maximum(across, along) < 1.3) * outlined
    floor = floor.tinted(anchors, IRON).raised(0.02 * anchors)
    floor = floor.tinted(0.6 * outline * ramp(noise.clouds(0.3, 4), 0.8, 0.2), LINE_WHITE)

    strip = ramp(to_joint, 0.075, 0.06)
    corner = ramp(across + along, 0.42, 0.39)
    steel = Surface(IRON, 0.55, height=0.004).shaded(1.25 + 0.25 * noise.clouds(0.3, 3))
    floor = floor.shaded(1 - 0.3 * _skids(noise, 7)).covered(np.maximum(strip, corner), steel)
    studs = _bolts(np.maximum(across, along) - 0.23, to_joint)
    seam = ramp(to_joint, 0.025, 0.008) * (1 - corner) + ramp(np.abs(across + along - 0.41), 0.03, 0.01)
    floor = floor.raised(0.014 * studs - 0.012 * seam).shaded((1 + 0.8 * studs) * (1 - 0.6 * np.minimum(seam, 1)))
    return _soiled(noise, floor, ramp(to_joint, 0.5, 0.05))


def concrete() -> None:
    """Broad stains in the vertex colours hide the repeats of the tile."""
    steps = np.linspace(-FLOOR_SIDE / 2, FLOOR_SIDE / 2, 17)
    x, z = np.meshgrid(steps, steps)
    shape = flat.grid(np.dstack([x, 0 * x, z]))
    noise = Noise(seeded("floor stains"), flat.plan(shape), FLOOR_SIDE)
    tints = (0.86 + 0.09 * noise.clouds(11, 2))[:, None] + noise.clouds(16, 1)[:, None] * (0.035, 0, -0.035)
    material = flat.tiling("floor", FLOOR_TILE, 1024, _paint_floor)
    export.place(flat.laid("floor", shape, material, flat.plan(shape) / FLOOR_TILE, tints))


def _lay(material: Material, size: tuple[float, float], tile: float, level: float) -> None:
    """The middle of the piece shows the middle of the tile."""
    shape = flat.rectangle(size, level)
    export.place(flat.laid(material.name, shape, material, flat.plan(shape) / tile + 0.5))


def _paint_lane(noise: Noise) -> Surface:
    east, north = (noise.points - LANE_TILE / 2).T
    aside = np.abs(north)
    wheels = ramp(np.abs(aside - 0.75), 0.4, 0.05)
    wear = noise.clouds(0.6, 5, (2, 1)) + 0.35 * noise.clouds(0.06, 2) + 0.7 * wheels
    chevrons = ramp(np.abs(stripes(east + 0.9 * aside, CELL)), 0.2, 0.17) * ramp(aside, 0.52, 0.49)
    paint = Surface(LANE_GREEN, 0.5, height=0.002).tinted(ramp(np.abs(aside - 1.55), 0.1, 0.08), LINE_YELLOW)
    paint = paint.tinted(0.75 * chevrons, LINE_WHITE).shaded(1 + 0.08 * noise.clouds(0.7, 4))
    lane = _concrete(noise).covered(ramp(wear, 1.6, 1.35) * (0.7 + 0.3 * ramp(wear, 1.2, -0.5)), paint)
    joints = ramp(np.minimum(stripes(east, CELL), 1.8 - aside), 0.05, 0.015)
    lane = lane.shaded((1 - 0.2 * wheels * ramp(noise.clouds(0.1, 2, (20, 1)), -1, 1)) * (1 - 0.6 * joints))
    return _soiled(noise, lane.raised(-0.01 * joints), 0.4 * ramp(aside, 1.5, 1.8))


def lane() -> None:
    _lay(flat.tiling("lane", LANE_TILE, 512, _paint_lane), (LANE_TILE, 3.6), LANE_TILE, LANE_LEVEL)


def _paint_tread(noise: Noise) -> Surface:
    east, north = noise.points.T
    across, along = stripes(east, 2), stripes(north, 2)
    inset = np.minimum(across, along)
    batch = noise.rng.random((4, 4))[(east // 2).astype(int), (north // 2).astype(int)]
    rising, falling = east + north, east - north
    lugs = np.minimum(np.hypot(stripes(rising, 0.4) / 3, stripes(falling, 0.4)),
                      np.hypot(stripes(rising + 0.2, 0.4), stripes(falling + 0.2, 0.4) / 3))
    tread = ramp(lugs, 0.05, 0.025) * (inset > 0.18)
    bolts = _bolts(inset - 0.1, stripes(np.maximum(across, along) - 0.1, 0.45), 0.035)
    steel = Surface(PLATE, 0.42, 0.3, 0.004 * noise.clouds(0.9, 2))
    steel = steel.shaded(0.72 + 0.5 * batch + 0.08 * noise.clouds(0.5) + 0.3 * tread + 0.6 * bolts)
    rusty = ramp(noise.clouds(0.8, 5) + 1.1 * ramp(inset, 0.3, 0), 0.8, 2.2)
    steel = steel.tinted(0.75 * rusty, finishes.DARK_RUST).shaded(0.25 + 0.75 * ramp(inset, 0, 0.04))
    return _soiled(noise, steel.raised(0.005 * tread + 0.012 * bolts - 0.02 * ramp(inset, 0.04, 0)), 0 * inset)


def tread(side: int) -> None:
    _lay(flat.tiling(f"tread_{side}", side, 64 * side, _paint_tread), (side, side), side, TREAD_LEVEL)


def _paint_bay(noise: Noise) -> Surface:
    east, north = noise.points.T
    inset = np.minimum(stripes(east, CELL), stripes(north, CELL))
    radius = np.hypot(east - CELL / 2, north - CELL / 2)
    to_groove = np.minimum.reduce([np.abs(radius - 1.25), np.abs(radius - 0.4), np.abs(inset - 0.42), inset])
    grooves = ramp(to_groove, 0.04, 0.01)
    bolts = _bolts(radius - 1.08, stripes(np.arctan2(east - CELL / 2, north - CELL / 2), np.pi / 6) * radius)
    bay = Surface(PLATE, 0.45, 0.2).shaded(0.85 + 0.1 * noise.clouds(0.5) + 0.25 * (radius < 1.25) + 0.7 * bolts)
    worn = ramp(noise.clouds(0.35, 5), 1.1, 0.8)
    bay = bay.tinted((inset < 0.4) * worn, finishes.hazard_stripes(east + north, 2 / 3))
    return _soiled(noise, bay.raised(0.014 * (bolts - grooves)).shaded(1 - 0.7 * grooves), ramp(radius, 1, 0))


def bay() -> None:
    _lay(flat.tiling("bay", CELL, 256, _paint_bay), (CELL, CELL), CELL, BAY_LEVEL)


def _holes(points: Array) -> Array:
    east, north = points.T
    frame = np.minimum(stripes(east, 2), stripes(north, 2))
    rim = np.minimum(stripes(east, CELL), stripes(north, CELL))
    slots = ramp(stripes(east, 1 / 6), 0.028, 0.044) * ramp(stripes(north, 0.5), 0.025, 0.045)
    return np.asarray(slots * (frame > 0.11) * (rim > 0.2))


def _paint_grate(noise: Noise) -> Surface:
    holes = _holes(noise.points)
    seams = ramp(np.minimum(*stripes(noise.points, 2).T), 0.03, 0.01)
    iron = Surface(IRON, 0.7, 0.1, -0.012 * (holes + seams)).shaded(0.9 + 0.12 * noise.clouds(0.4))
    iron = iron.tinted(0.7 * ramp(noise.clouds(0.6, 5), 0.3, 1.6), finishes.DARK_RUST)
    return iron.shaded(1 - 0.92 * np.maximum(holes, seams))


def grate(hot: bool) -> None:
    """Over a fire, or else over coolant. Pipes cross between it and the glow."""
    name = "grate_hot" if hot else "grate_cold"
    points = texels.tile(CELL, GRATE_TEXELS).position[:, ::2] * (1, -1)
    east, north = points.T
    depth = 0.1 * Noise(seeded(name), points, CELL).clouds(1, 3) + 0.95 - 0.3 * np.hypot(east - 2, north - 2)
    pipes = ramp(np.minimum(np.abs(north - 1.25) - 0.1, np.abs(north - 2.8)), 0.08, 0.22)
    below = incandescence(depth) if hot else np.outer(np.clip(depth, 0, 1) ** 3, COOLANT)
    glow = picture(srgb(below * (_holes(points) * pipes)[:, None]).reshape(GRATE_TEXELS, GRATE_TEXELS, 3))
    material = materials.giving_off(flat.tiling(name, CELL, GRATE_TEXELS, _paint_grate), f"{name}_glow", glow, 1.1)
    _lay(material, (CELL, CELL), CELL, GRATE_LEVEL)


def _paint_drain(noise: Noise) -> Surface:
    east, north = (noise.points - CELL / 2).T
    aside = np.abs(north)
    slots = ramp(stripes(east, 1 / 7), 0.025, 0.04) * ramp(aside, 0.25, 0.23) * (stripes(east, 1) > 0.08)
    cuts = np.maximum(slots, ramp(np.minimum(np.abs(aside - 0.31), DRAIN_WIDTH / 2 - aside), 0.02, 0.005))
    iron = Surface(PLATE, 0.45, 0.2, -0.015 * cuts).tinted(ramp(noise.clouds(0.5, 5), -0.6, 1.4), finishes.DARK_RUST)
    return iron.shaded(1 - 0.88 * cuts)


def drain() -> None:
    _lay(flat.tiling("drain", CELL, 256, _paint_drain), (2 * CELL, DRAIN_WIDTH), CELL, DRAIN_LEVEL)
