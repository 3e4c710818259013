"""A castle's garden. Each origin is on the ground."""

from dataclasses import replace

import numpy as np

from art.kit import export, materials, meshes
from art.kit.arrays import Array, Rng, ramp, seeded
from art.kit.noise import Noise
from art.kit.shapes import Shape, beam, box, cylinder, lathe, sheet
from art.kit.surface import Surface
from art.kit.texels import rasterise
from art.template.people import IRON
from art.template.toys import Painted, ball, coloured, glowing, varied

STONE = (0.36, 0.34, 0.31)
LEAF = (0.08, 0.2, 0.06)
WOOD = (0.3, 0.17, 0.07)
TILE = 4.0  # metres after which the cobbles repeat
GROUND = 64.0


def _square(side: float) -> tuple[Shape, Array]:
    shape = sheet(side, side, 1, 1).turned("X", -90)
    return shape, shape.points[:, [0, 2]] * (1, -1) / TILE + 0.5


def ground() -> None:
    shape, uvs = _square(TILE)
    tile = meshes.from_shape("tile", shape)
    meshes.set_uvs(tile, uvs)
    texels = rasterise(tile, 512)
    noise = Noise(seeded("cobbles"), texels.position[:, [0, 2]], TILE)
    stones, grain = noise.cells(0.5, wobble=0.015), noise.clouds(0.12)
    cobbles = Surface((0.27, 0.26, 0.25), 0.7, height=0.03 * ramp(stones.to_border, 0, 0.16) + 0.001 * grain)
    cobbles = cobbles.tinted(ramp(stones.label * 7 % 1, 0.5, 1), (0.3, 0.24, 0.18))
    cobbles = cobbles.shaded(0.75 + 0.45 * stones.label + 0.04 * grain)
    moss = ramp(stones.to_border - 0.015 * noise.clouds(1), 0.06, 0.02)
    shape, uvs = _square(GROUND)
    mesh = meshes.from_shape("ground", shape)
    meshes.set_uvs(mesh, uvs)
    surface = cobbles.covered(moss, Surface((0.07, 0.1, 0.05), 1))
    mesh.materials.append(materials.textured("cobbles", texels, surface, coarseness=4, quality=75))
    export.place(mesh)


def _masonry(rng: Rng, length: float, courses: int, depth: float) -> list[Painted]:
    """Stones 0.5 m high along X, each course half a stone on from the last."""
    stones = []
    for course in range(courses):
        joints = np.unique(np.clip(np.arange(-0.5 * (course % 2), length + 1), 0, length)) - length / 2
        for left, right in zip(joints, joints[1:]):
            stone = box((right - left, 0.5, depth + rng.uniform(-0.05, 0.05)), 0.04)
            stones.append((stone.moved((left + right) / 2, 0.25 + course / 2), varied(rng, STONE)))
    return stones


def wall() -> None:
    rng = seeded("wall")
    merlons = [(box((0.7, 0.35, 0.72), 0.05).moved(x, 1.67), varied(rng, STONE)) for x in (-1.33, 0, 1.33)]
    export.place(coloured("wall", _masonry(rng, 4, 3, 0.7) + merlons))
    export.add_collider("box", box((4, 1.85, 0.7)).moved(y=0.925))


def _foliage(rng: Rng, radius: float) -> Shape:
    shape = ball(radius, 8).turned("Y", rng.uniform(0, 90))
    return replace(shape, points=shape.points + rng.normal(0, radius * 0.07, shape.points.shape))


def hedge() -> None:
    rng = seeded("hedge")
    tufts = [(_foliage(rng, rng.uniform(0.4, 0.52)).moved(x + rng.uniform(-0.1, 0.1), y, rng.uniform(-0.14, 0.14)),
              varied(rng, LEAF, 0.35)) for x in np.linspace(-1.6, 1.6, 7) for y in (0.6, 1.15)]
    export.place(coloured("hedge", [(box((4, 0.3, 1.1), 0.05).moved(y=0.15), STONE),
                                    (box((3.7, 1.1, 0.55)).moved(y=0.75), LEAF), *tufts]))
    export.add_collider("box", box((4, 1.5, 1.1)).moved(y=0.75))


def tree() -> None:
    rng = seeded("tree")
    crown = [(_foliage(rng, 0.95 - 0.17 * tier).moved(rng.normal(0, 0.05), 1.6 + 0.62 * tier, rng.normal(0, 0.05)),
              varied(rng, LEAF, 0.3)) for tier in range(4)]
    pot = lathe([(0.45, 0), (0.6, 0.45), (0.66, 0.45), (0.66, 0.58), (0.52, 0.58), (0.5, 0.5)], 10)
    export.place(coloured("tree", [(pot, (0.42, 0.18, 0.09)), (cylinder(0.12, 1.2, 6), WOOD), *crown]))
    export.add_collider("cylinder", cylinder(0.62, 2, 10))


def pillar() -> None:
    shaft = lathe([(0.4, 0.25), (0.3, 0.42), (0.26, 2), (0.38, 2.15)], 10)
    export.place(coloured("pillar", [(box((0.9, 0.26, 0.9), 0.04).moved(y=0.13), STONE), (shaft, (0.48, 0.45, 0.4)),
                                     (box((0.8, 0.16, 0.8), 0.04).moved(y=2.22), STONE),
                                     (ball(0.26).moved(y=2.53), (0.48, 0.45, 0.4))]))
    export.add_collider("cylinder", cylinder(0.42, 2.3, 10))


def crate() -> None:
    rng = seeded("crate")
    planks = [(box((0.22, 0.84, 0.84), 0.015).moved(x, 0.45), varied(rng, WOOD)) for x in (-0.33, -0.11, 0.11, 0.33)]
    straps = [(box((0.92, 0.9, 0.1), 0.015).moved(0, 0.45, z), varied(rng, (0.16, 0.09, 0.04))) for z in (-0.38, 0.38)]
    export.place(coloured("crate", planks + straps))
    export.add_collider("box", box((0.9, 0.9, 0.9)).moved(y=0.45))


def brazier() -> None:
    bowl = lathe([(0.3, 0), (0.09, 0.14), (0.07, 0.6), (0.32, 0.75), (0.4, 0.95), (0.34, 0.95), (0.3, 0.88)], 10)
    export.place(coloured("brazier", [(bowl, (0.1, 0.08, 0.07))]))
    export.place(glowing("coals", ball(0.28, 8).scaled((1, 0.3, 1)).moved(y=0.9), (1, 0.22, 0.03), 3))
    export.add_collider("cylinder", cylinder(0.4, 1, 10))


def gate() -> None:
    """An arch 4 m wide in all, with its doors open towards -Z."""
    rng = seeded("gate")
    pieces = [(stone.moved(1.6 * side), colour) for side in (-1, 1) for stone, colour in _masonry(rng, 0.8, 4, 1)]
    for angle in np.linspace(-77, 77, 7):
        stone = box((0.74, 0.6, 1), 0.05).moved(y=1.55).turned("Z", angle)
        pieces.append((stone.moved(y=2), varied(rng, STONE)))
    for side in (-1, 1):
        pieces += [(cylinder(0.03, 2, 4).moved(1.15 * side, 0, -z), IRON) for z in np.linspace(0.5, 1.6, 6)]
        pieces += [(beam((1.15 * side, y, -0.5), (1.15 * side, y, -1.6), 0.06), IRON) for y in (0.3, 1.7)]
        export.add_collider("box", box((0.8, 2, 1)).moved(1.6 * side, 1))
    export.place(coloured("gate", pieces))


def gem() -> None:
    """No level has it: it is the tutorial's."""
    stone = export.place(glowing("gem", lathe([(0.01, -0.3), (0.26, 0.05), (0.15, 0.2)], 6), (1, 0.08, 0.4), 1.2))
    export.turn_through(stone, 3, [(0, yaw, 15) for yaw in range(0, 361, 90)])
