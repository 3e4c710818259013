"""Heavy steel props, each with its origin on the ground under its middle."""

from dataclasses import replace

import numpy as np

from art.kit import bake, finishes
from art.kit.arrays import ramp, stripes
from art.kit.meshes import Mesh
from art.kit.noise import Noise
from art.kit.shapes import around, beam, box, cylinder, joined, lathe, sheet
from art.kit.surface import Surface
from art.kit.texels import Texels

BLOCK_SIZE = (1.4, 0.9, 1.0)
TRUSS_HEIGHT = 3.5
TRUSS_HALF_WIDTH = 0.42
TRUSS_BAYS = 4
PIPE_LENGTH = 3.0
PIPE_RADIUS = 0.24
FLANGE_RADIUS = 0.32
ROOFING_SIZE = (1.0, 1.8)
ROOFING_RIDGES = 5

SLATE = (0.2, 0.25, 0.3)
CRANE_YELLOW = (0.55, 0.36, 0.06)
PIPE_GREEN = (0.16, 0.32, 0.31)
ROOF_GREY = (0.32, 0.35, 0.38)
CHALK = (0.55, 0.53, 0.47)


def _paint_block(texels: Texels, noise: Noise) -> Surface:
    x, y, z = texels.position.T
    body = texels.part == "body"
    band = ramp(np.abs(y - BLOCK_SIZE[1] / 2), 0.2, 0.19) * body
    coat = Surface(SLATE, roughness=0).tinted(band, finishes.hazard_stripes(x + y + z, 0.36))
    top = body * (texels.normal[:, 1] > 0.9)
    tread = ramp(np.hypot(stripes(x + z, 0.14) / 2.2, stripes(x - z, 0.14)), 0.024, 0.01) * top
    rivets = ramp(np.hypot(stripes(x + z, 0.2), np.abs(y - BLOCK_SIZE[1] / 2) - 0.26), 0.028, 0.012) * body
    block = finishes.worn_paint(texels, noise, coat.colour, wear=0.4).shaded(1 + 0.25 * (tread + rivets))
    return finishes.dusty(texels, noise, block.raised(0.005 * tread + 0.012 * rivets))


def iron_block() -> Mesh:
    """A counterweight with corner guards and a lifting eye."""
    width, height, depth = BLOCK_SIZE
    guard = box((0.2, height + 0.04, 0.2), bevel=0.035).moved(y=height / 2 + 0.02)
    guards = [guard.moved(x * (width / 2 - 0.07), 0, z * (depth / 2 - 0.07)) for x in (-1, 1) for z in (-1, 1)]
    eye = lathe([(0.13, -0.03), (0.13, 0.03), (0.07, 0.03), (0.07, -0.03)], 10, hollow=True).turned("X", 90)
    fittings = joined(*guards, eye.moved(y=height + 0.05), box((0.4, 0.06, 0.22), bevel=0.02).moved(y=height))
    body = box(BLOCK_SIZE, bevel=0.06).moved(y=height / 2)
    return bake.painted("iron_block", joined(body, fittings.named("fittings")), _paint_block)


def _paint_truss(texels: Texels, noise: Noise) -> Surface:
    return finishes.dusty(texels, noise, finishes.worn_paint(texels, noise, CRANE_YELLOW, wear=0.25), 0.5)


def truss() -> Mesh:
    """A square lattice support."""
    half = TRUSS_HALF_WIDTH
    levels = np.linspace(0.25, TRUSS_HEIGHT - 0.12, TRUSS_BAYS + 1)
    leans = [half * (-1) ** bay for bay in range(TRUSS_BAYS)]
    side = joined(
        beam((half, 0, half), (half, TRUSS_HEIGHT - 0.02, half), 0.11, bevel=0.018),
        box((0.3, 0.07, 0.3), bevel=0.02).moved(half, 0.035, half),
        cylinder(0.1, 0.05, 6).moved(half, TRUSS_HEIGHT - 0.05, half),
        *(beam((-half, y, half), (half, y, half), 0.07) for y in levels),
        *(beam((-x, low, half), (x, high, half), 0.055) for x, low, high in zip(leans, levels, levels[1:])),
    )
    return bake.painted("truss", around(side, 4), _paint_truss)


def _paint_pipe(texels: Texels, noise: Noise) -> Surface:
    x, y, z = texels.position.T
    radius = np.hypot(y - FLANGE_RADIUS, z)
    coat = Surface(PIPE_GREEN, roughness=0).tinted(ramp(np.abs(x - 0.8), 0.13, 0.12), CHALK)
    steel = finishes.worn_paint(texels, noise, coat.colour, wear=0.45)
    steel = steel.covered(ramp(radius, PIPE_RADIUS - 0.02, PIPE_RADIUS - 0.03), finishes.rust(noise))
    round_rim = stripes(np.arctan2(y - FLANGE_RADIUS, z), np.pi / 4) * radius
    bolt_holes = ramp(np.hypot(round_rim, radius - 0.27), 0.028, 0.018) * (np.abs(texels.normal[:, 0]) > 0.9)
    welds = ramp(stripes(x - 0.5, 1.0), 0.025, 0) * (np.abs(x) < 1)
    return finishes.dusty(texels, noise, steel.shaded(1 - 0.8 * bolt_holes).raised(0.008 * (welds - bolt_holes)), 0.15)


def pipe() -> Mesh:
    """A hollow, flanged length of pipe that lies along X."""
    end, bore = PIPE_LENGTH / 2, PIPE_RADIUS - 0.04
    flange = [(PIPE_RADIUS, end - 0.1), (FLANGE_RADIUS, end - 0.085), (FLANGE_RADIUS, end - 0.015),
              (FLANGE_RADIUS - 0.015, end), (bore, end)]
    tube = lathe([(radius, -y) for radius, y in reversed(flange)] + flange, 16, hollow=True)
    return bake.painted("pipe", tube.turned("Z", 90).moved(y=FLANGE_RADIUS), _paint_pipe)


def _paint_roofing(texels: Texels, noise: Noise) -> Surface:
    steel = finishes.worn_paint(replace(texels, to_edge=texels.to_edge + 0.02), noise, ROOF_GREY, wear=0.8)
    return steel.raised(0.004 * noise.clouds(0.3, 2))


def roofing() -> Mesh:
    """A buckled sheet of corrugated iron that lies with its ridges along Z."""
    steps = 4 * ROOFING_RIDGES
    flat = sheet(*ROOFING_SIZE, columns=steps, rows=3)
    x, along, _ = flat.points.T
    ridges = 0.04 * (np.round((x / ROOFING_SIZE[0] + 0.5) * steps) % 4 >= 2)
    curl = 0.14 * ramp(along + x, 0.2, 1.5)
    bent = replace(flat, points=np.column_stack([x, 0.02 + ridges + curl, -along]))
    return bake.painted("roofing", bent.thickened(0.012), _paint_roofing, size=256)
