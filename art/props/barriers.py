"""Walls, gates and boxes. Each lies along X, with its origin on the ground under its middle."""

from dataclasses import replace
from functools import partial

import numpy as np

from art.kit import bake, finishes
from art.kit.arrays import Array, Triple, ramp, seeded, stripes
from art.kit.meshes import Mesh
from art.kit.noise import Noise
from art.kit.shapes import around, beam, box, joined
from art.kit.surface import Surface
from art.kit.texels import Texels

WALL_SIZE = (4.0, 2.2, 0.3)
WALL_SHEETS = 4
GATE_SIZE = (4.0, 2.0, 0.2)
CONTAINER_SIZE = (5.6, 2.3, 2.3)
CRATE_SIDE = 0.8

SHEET_COLOURS = np.array([(0.3, 0.34, 0.37), (0.17, 0.3, 0.3), (0.36, 0.35, 0.31), (0.33, 0.17, 0.12)])
CONCRETE = (0.38, 0.37, 0.35)
GIRDER = (0.19, 0.21, 0.23)
STENCIL = (0.6, 0.58, 0.52)
PINE = (0.46, 0.32, 0.17)
WEATHERED_PINE = (0.3, 0.24, 0.18)


def _corrugated(surface: Surface, across: Array, period: float, mask: Array) -> Surface:
    ridge = ramp(stripes(across, period), period * 0.14, period * 0.36)
    return surface.raised(0.14 * period * ridge * mask).shaded(1 - 0.2 * (1 - ridge) * mask)


def _paint_wall(texels: Texels, noise: Noise) -> Surface:
    x = texels.position[:, 0]
    sheets = texels.part == "sheet"
    sheet_index = np.clip((x / WALL_SIZE[0] + 0.5) * WALL_SHEETS, 0, WALL_SHEETS - 1).astype(int)
    coat = Surface(GIRDER, roughness=0).tinted(sheets, SHEET_COLOURS[sheet_index])
    steel = _corrugated(finishes.worn_paint(texels, noise, coat.colour, wear=0.38), x, 0.2, sheets)
    concrete = Surface(CONCRETE, roughness=0.9).shaded(1 + 0.1 * noise.clouds(0.2))
    return finishes.dusty(texels, noise, steel.covered(texels.part == "footing", concrete), 0.45)


def wall() -> Mesh:
    """Odd sheets of iron on a concrete footing."""
    width, height, depth = WALL_SIZE
    rng, step = seeded("wall sheets"), width / WALL_SHEETS
    sheets = []
    for index in range(WALL_SHEETS):
        tall = height - rng.uniform(0.2, 0.5)
        leaning = box((step + 0.03, tall, 0.04)).moved(y=tall / 2).turned("X", rng.uniform(-2, 2))
        sheets.append(leaning.moved((index + 0.5) * step - width / 2, 0.2, 0.02 * (-1) ** index))
    shape = joined(
        joined(*sheets).named("sheet"),
        box((width, 0.3, depth + 0.15), bevel=0.05).moved(y=0.13).named("footing"),
        box((0.18, height, depth), bevel=0.025).moved(0.09 - width / 2, height / 2, 0),
        *(box((width, 0.09, 0.2), bevel=0.015).moved(y=y) for y in (0.7, 1.6)),
    )
    return bake.painted("wall", shape, _paint_wall)


def _paint_gate(texels: Texels, noise: Noise) -> Surface:
    x, y, z = texels.position.T
    coat = Surface(GIRDER, roughness=0).tinted(texels.part == "frame", finishes.HAZARD_YELLOW)
    coat = coat.tinted(texels.part == "plate", finishes.hazard_stripes(x + y + z, 0.45))
    return finishes.dusty(texels, noise, finishes.worn_paint(texels, noise, coat.colour, wear=0.2))


def gate() -> Mesh:
    """A sliding leaf of bars, which throw long shadows."""
    width, height, depth = GATE_SIZE
    rails = [box((width, 0.14, depth), bevel=0.025).moved(y=y) for y in (0.12, height - 0.07)]
    stiles = [box((0.14, height - 0.2, depth - 0.02), bevel=0.025).moved(x, height / 2, 0)
              for x in (0.07 - width / 2, 0, width / 2 - 0.07)]
    bars = [beam((x, 0.15, 0), (x, height - 0.1, 0), 0.055) for x in np.linspace(-1.68, 1.68, 14)]
    plate = box((width - 0.1, 0.5, 0.1), bevel=0.015).moved(y=0.75)
    return bake.painted("gate", joined(joined(*rails, *stiles).named("frame"), plate.named("plate"), *bars),
                        _paint_gate)


def _paint_container(colour: Triple, texels: Texels, noise: Noise) -> Surface:
    x, y, z = texels.position.T
    skin = texels.part == "skin"
    flank = skin * (np.abs(texels.normal[:, 2]) > 0.9)
    band = flank * ramp(np.abs(y - 1.55), 0.17, 0.16) * ramp(np.abs(x + 0.7), 1.6, 1.58)
    chevrons = flank * ramp(np.abs(y - 1.55), 0.3, 0.29) * (x > 1.15) * (x < 2.3)
    chevrons = chevrons * ramp(stripes(x + np.abs(y - 1.55), 0.4), 0.11, 0.09)
    coat = Surface(colour, roughness=0).tinted(np.maximum(band, chevrons), STENCIL)
    coat = coat.tinted(texels.part == "rod", finishes.STEEL)
    steel = finishes.worn_paint(texels, noise, coat.colour, wear=0.16)
    steel = steel.covered(0.7 * ramp(noise.clouds(1.3, 5), 0.7, 1.5) * (y > 2), finishes.rust(noise))
    return finishes.dusty(texels, noise, steel, 0.5)


def container(name: str, colour: Triple) -> Mesh:
    length, height, width = CONTAINER_SIZE
    ends, sides = (0.08 - length / 2, length / 2 - 0.08), (0.08 - width / 2, width / 2 - 0.08)
    skin = box((length - 0.16, height - 0.14, width - 0.16))
    ribs = [box((0.17, height - 0.05, width - 0.06), bevel=0.04).moved(x) for x in np.linspace(-2.4, 2.4, 15)]
    shape = joined(
        joined(skin, *ribs).moved(y=height / 2).named("skin"),
        *(box((0.18, height + 0.03, 0.18), bevel=0.02).moved(x, height / 2, z) for x in ends for z in sides),
        *(box((length - 0.1, 0.14, 0.15)).moved(0, y, z) for y in (0.07, height - 0.07) for z in sides),
        *(box((0.15, 0.14, width - 0.2)).moved(x, y, 0) for y in (0.07, height - 0.07) for x in ends),
        *(beam((ends[1] + 0.05, 0.1, z), (ends[1] + 0.05, height - 0.1, z), 0.05).named("rod")
          for z in (-0.7, -0.2, 0.2, 0.7)),
    )
    return bake.painted(name, shape, partial(_paint_container, colour), size=768)


def _paint_crate(texels: Texels, noise: Noise) -> Surface:
    _, y, z = texels.position.T
    boards = texels.part == "boards"
    gaps = boards * ramp(stripes(np.where(np.abs(texels.normal[:, 1]) > 0.9, z, y), 0.16), 0.012, 0.004)
    grain = noise.clouds(0.02, 2, stretch=(14, 1, 3))
    wood = Surface(PINE, roughness=0.8).tinted(ramp(noise.clouds(0.3) + 0.5 * grain, -1, 1.5), WEATHERED_PINE)
    wood = wood.shaded((1 + 0.07 * grain - 0.7 * gaps) * (1 - 0.22 * boards))
    return replace(wood, height=0.0008 * grain - 0.006 * gaps)


def crate() -> Mesh:
    """Unlike the others, its origin is at its centre."""
    edge = CRATE_SIDE / 2 - 0.045
    face = joined(
        beam((edge, -CRATE_SIDE / 2, edge), (edge, CRATE_SIDE / 2, edge), 0.09, bevel=0.008),
        *(beam((-edge, y, edge), (edge, y, edge), 0.085, bevel=0.008) for y in (-edge, edge)),
        beam((-edge, -edge, edge - 0.005), (edge, edge, edge - 0.005), 0.075),
    )
    boards = box((CRATE_SIDE - 0.06,) * 3).named("boards")
    return bake.painted("crate", joined(boards, around(face, 4)), _paint_crate, size=256)
