"""What the player finds about the yard: a power cell, a breaker and a campfire."""

import numpy as np

from art.kit import bake, finishes
from art.kit.arrays import Triple, ramp, seeded, stripes
from art.kit.meshes import Mesh
from art.kit.noise import Noise
from art.kit.shapes import beam, box, cylinder, joined, lathe
from art.kit.surface import Surface
from art.kit.texels import Texels

CABINET_SIZE = (1.1, 1.5, 0.55)
LEVER_PIVOT = (0.2, 0.9, 0.33)
FIRE_RING = 0.68
FIRE_STONES = 11

CABINET_GREEN = (0.2, 0.33, 0.29)
CASING = (0.5, 0.52, 0.52)
HANDLE_RED = (0.6, 0.07, 0.04)
BARK = (0.2, 0.13, 0.08)
CHARCOAL = (0.035, 0.033, 0.032)
STONE = (0.3, 0.3, 0.31)


def _paint_cell(texels: Texels, noise: Noise) -> Surface:
    coat = Surface(CASING, roughness=0).tinted(texels.part == "terminal", finishes.HAZARD_YELLOW)
    return finishes.worn_paint(texels, noise, coat.colour, wear=0)


def cell() -> Mesh:
    """A cage about its own centre."""
    cap = lathe([(0.15, 0.17), (0.18, 0.19), (0.18, 0.25), (0.13, 0.29)], 10)
    bars = [beam((0.16, -0.2, 0), (0.16, 0.2, 0), 0.035).turned("Y", yaw) for yaw in range(0, 360, 90)]
    terminal = cylinder(0.06, 0.07, 8).moved(y=0.28).named("terminal")
    return bake.painted("cell", joined(cap, cap.turned("X", 180), terminal, *bars), _paint_cell, size=128)


def cell_core() -> Mesh:
    return bake.glowing("cell_core", cylinder(0.135, 0.36, 10).moved(y=-0.18), (0.25, 1.0, 0.35), 3)


def _paint_breaker(texels: Texels, noise: Noise) -> Surface:
    x, y, z = texels.position.T
    coat = Surface(CABINET_GREEN, roughness=0).tinted(texels.part == "hood", finishes.hazard_stripes(x + z, 0.3))
    door = (texels.part == "door") * (texels.normal[:, 2] > 0.9)
    across, up = x + 0.2, y - 0.85
    coat = coat.tinted(door * (up > 0) * ramp(np.abs(across) + 0.6 * up, 0.2, 0.19), finishes.HAZARD_YELLOW)
    flash = ramp(np.abs(across - 0.5 * (up % 0.1) + 0.025), 0.022, 0.014) * (up > 0.03) * (up < 0.2)
    louvres = door * ramp(stripes(y, 0.07), 0.02, 0.01) * (y < 0.6) * (y > 0.3) * (np.abs(x) < 0.36)
    steel = finishes.worn_paint(texels, noise, coat.tinted(door * flash, finishes.HAZARD_BLACK).colour, wear=0.15)
    return finishes.dusty(texels, noise, steel.shaded(1 - 0.7 * louvres).raised(-0.01 * louvres))


def breaker(size: int = 512) -> Mesh:
    """A cabinet that faces +Z, with its origin on the ground."""
    width, height, depth = CABINET_SIZE
    insulator = lathe([(radius, 0.04 * step) for step, radius in enumerate((0.04, 0.085) * 3 + (0.03,))], 8)
    shape = joined(
        box((width, height - 0.05, depth), bevel=0.04).moved(y=height / 2 - 0.025),
        box((width - 0.16, height - 0.35, 0.05), bevel=0.015).moved(0, height / 2, depth / 2).named("door"),
        box((width + 0.14, 0.08, depth + 0.16), bevel=0.025).moved(y=height - 0.04).named("hood"),
        box((0.22, 0.4, 0.1), bevel=0.02).moved(*LEVER_PIVOT),
        *(insulator.moved(x, height, -0.1) for x in (-0.36, 0.36)),
    )
    return bake.painted("breaker", shape, _paint_breaker, size)


def _paint_lever(texels: Texels, noise: Noise) -> Surface:
    return finishes.worn_paint(texels, noise, HANDLE_RED, wear=0)


def lever() -> Mesh:
    """It points along +Z from its pivot."""
    shape = joined(beam((0, 0, 0), (0, 0, 0.42), 0.05), box((0.28, 0.08, 0.08), bevel=0.02).moved(z=0.42))
    return bake.painted("lever", shape, _paint_lever, size=64)


def signal(name: str, colour: Triple) -> Mesh:
    """A glowing dome that stands on its origin."""
    return bake.glowing(name, lathe([(0.11, 0), (0.11, 0.13), (0.05, 0.2)], 10), colour, 3.5)


def _paint_campfire(texels: Texels, noise: Noise) -> Surface:
    x, _, z = texels.position.T
    rough = noise.clouds(0.05, 3)
    stone = Surface(STONE, roughness=0.9, height=0.004 * rough).shaded(1 + 0.18 * noise.clouds(0.25))
    log = Surface(BARK, roughness=0.9, height=0.006 * rough).shaded(1 + 0.2 * rough)
    burnt = ramp(np.hypot(x, z) + 0.04 * rough, 0.62, 0.3)
    return stone.covered(texels.part == "log", log).tinted(0.9 * burnt, CHARCOAL)


def campfire() -> Mesh:
    """Logs that lean together in a ring of stones."""
    rng = seeded("campfire")
    stones = [box(rng.uniform((0.22, 0.16, 0.28), (0.3, 0.28, 0.38)).tolist(), bevel=0.06)
              .turned("Z", rng.uniform(-20, 20)).turned("Y", rng.uniform(-25, 25))
              .moved(FIRE_RING, 0.05, 0).turned("Y", 360 * index / FIRE_STONES) for index in range(FIRE_STONES)]
    logs = [cylinder(rng.uniform(0.055, 0.075), 0.6, 7).turned("Z", rng.uniform(58, 72)).moved(0.52, 0.04, 0.05)
            .turned("Y", yaw) for yaw in range(0, 360, 60)]
    return bake.painted("campfire", joined(*stones, joined(*logs).named("log")), _paint_campfire, size=256)
