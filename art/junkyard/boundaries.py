"""Walls, fences and other things that shape a level. Each lies along X and shows its front to +Z."""

import numpy as np

from art.junkyard.assembly import assemble, solid_box
from art.junkyard.marks import FRONT, TOP, band, stencil
from art.junkyard.pieces import (CORNERS, SIDES, bar, battered, block, corrugated, drum, hose, posed, prism, ring,
                                 roller, taper)
from art.junkyard.weathering import Finish
from art.kit import export
from art.kit.arrays import seeded
from art.kit.shapes import Shape, joined, paired
from art.props import fence as wire_fence
from art.props import rock as boulder

CONTAINER = (6.0, 2.4, 2.4)


def fence() -> None:
    export.place(wire_fence.frame(size=128))
    export.place(wire_fence.mesh(size=256))
    solid_box((wire_fence.WIDTH, wire_fence.HEIGHT, 0.2))


def rock() -> None:
    export.place(boulder.rock(size=256))
    export.add_collider("hull", taper("solid", (2.8, 2.2), (1.7, 1.3), 1.3))


def wall() -> None:
    rng = seeded("wall")
    sheets = [
        posed(corrugated(part, 1.08, tall, 4), (x, 0.25 + tall / 2, 0.04 * (index % 2)), pitch=rng.uniform(84, 89))
        .turned("Z", rng.uniform(-1, 1))
        for index, (x, tall, part) in enumerate(zip((-1.5, -0.5, 0.5, 1.5), (2.2, 1.9, 2.3, 2.05),
                                                    ("zinc", "teal", "rust red", "ivory")))
    ]
    props = [joined(block("slate", (0.2, 2.6, 0.24), (x, 0, -0.22), 0.03),
                    bar("rust", (x, 1.9, -0.25), (x, 0, -0.75), 0.11)) for x in (-1.88, 0.1)]
    assemble("wall", [
        *sheets, *props, block("concrete", (4, 0.36, 0.7), (0, -0.04, 0), 0.07),
        *(block("rust slate", (4, 0.12, 0.14), (0, y, -0.16)) for y in (0.8, 1.85)),
        posed(block("yellow inset", (0.9, 0.7, 0.04)), (0.3, 0.7, 0.2), roll=9, pitch=-4),
        hose("rubber", [(-1.9, 2.55, -0.08), (-0.9, 1.7, 0.2), (0.1, 2.55, -0.08)], 0.035, 4, 2),
    ], 320, Finish(0.3))
    solid_box((4, 2.4, 0.7))


def slab_wall() -> None:
    """Precast slabs, of which one has lost a corner."""
    broken = [(-0.97, 0), (0.97, 0), (0.97, 2.2), (0.2, 2.2), (-0.05, 1.75), (-0.5, 1.65), (-0.97, 1.2)]
    rods = [hose("rust", [(x, 1.1, 0), (x, 2.0, 0), (x + 0.1, 2.25, lean)], 0.028, 4, 0)
            for x, lean in ((1.25, 0.2), (1.55, -0.1), (1.8, 0.3))]
    assemble("slab_wall", [
        block("concrete inset", (1.94, 2.2, 0.4), (-1, 0, 0), 0.05), *rods,
        prism("concrete", broken, 0.4, bevel=0.04).turned("Y", -90).moved(1),
        *(taper("concrete", (0.5, 1.0), (0.4, 0.42), 0.6, (x, 0, 0), bevel=0.04) for x in (-1.6, -0.4, 0.4, 1.6)),
        block("rust zinc", (1.9, 0.08, 0.5), (-1, 2.2, 0)), block("hazard", (0.16, 2.3, 0.5)),
    ], 288, Finish(marks=[band("teal", "Y", 0.9, 0.25, "concrete"), stencil("red", "A3", FRONT, (-1, 1.55), 0.6)]))
    solid_box((4, 2.2, 0.7))


def barrier() -> None:
    right = [(0.4, 0), (0.4, 0.16), (0.2, 0.42), (0.15, 0.95)]
    body = prism("concrete", right + [(-z, y) for z, y in reversed(right)], 2.4, bevel=0.04)
    assemble("barrier", [
        body, block("hazard", (1.7, 0.3, 0.39), (0, 0.665, 0), 0.04),
        paired(hose("rust", [(0.95, 0.9, 0), (0.97, 1.1, 0), (1.1, 1.1, 0), (1.12, 0.9, 0)], 0.025, 4, 0),
               block("void", (0.34, 0.1, 0.81), (0.6, 0, 0))),
    ], 256, Finish(0.35))
    solid_box((2.4, 0.95, 0.7))


def iron_block() -> None:
    assemble("iron_block", [
        block("slate tread", (1.4, 0.9, 1.1), bevel=0.06), block("hazard", (1.44, 0.3, 1.14), (0, 0.35, 0)),
        *(block("rust dark", (0.24, 0.96, 0.24), (0.63 * x, 0, 0.48 * z), 0.04) for x, z in CORNERS),
        block("yellow", (0.5, 0.06, 0.3), (0, 0.9, 0), 0.02),
        posed(ring("steel", 0.15, 0.08, 0.08, sides=8), (0, 0.98, -0.04), pitch=90),
    ], 208)
    solid_box((1.5, 0.96, 1.2))


def _container_frame() -> list[Shape]:
    length, height, width = CONTAINER
    return [
        *(block("slate", (0.24, height + 0.05, 0.24), (x * (length / 2 - 0.1), 0, z * (width / 2 - 0.1)), 0.035)
          for x, z in CORNERS),
        *(block("ivory", (length - 0.3, 0.16, 0.18), (0, y, z * (width / 2 - 0.09)))
          for y in (0, height - 0.16) for z in SIDES),
        *(block("ivory", (0.18, 0.16, width - 0.3), (x * (length / 2 - 0.09), height - 0.16, 0)) for x in SIDES),
    ]


def container() -> None:
    length, height, width = CONTAINER
    doors = [joined(posed(block("ivory inset", (0.06, 2.05, 1.0)), (length / 2 - 0.08, 0.17, 0.53 * side)),
                    *(bar("steel", (length / 2, 0.1, z * side), (length / 2, 2.3, z * side), 0.05)
                      for z in (0.2, 0.75))) for side in SIDES]
    assemble("container", [
        *_container_frame(), *doors, block("ivory ribs", (length - 0.2, height - 0.06, width - 0.14)),
        posed(block("rust zinc inset", (1.1, 0.04, 0.8)), (1.9, height - 0.05, 0.35), yaw=12),
    ], 480, Finish(0.33, 0.35, [stencil("black", "KX-47", TOP, (-0.6, 0), 0.7), band("white", "X", -2.55, 0.25),
                                stencil("dark", "KX-47", FRONT, (1.2, 1.6), 0.5)]))
    solid_box(CONTAINER)


def gate_leaf() -> None:
    assemble("gate_leaf", [
        block("hazard", (5, 0.2, 0.3), (0, 2.0, 0), 0.04), block("yellow", (5, 0.18, 0.24), (0, 0.16, 0)),
        *(block("yellow", (0.18, 1.7, 0.22), (x, 0.32, 0)) for x in (-2.4, 0, 2.4)),
        *(bar("slate", (x, 0.3, 0), (x, 2.05, 0), 0.07) for x in np.linspace(-2.05, 2.05, 12)),
        block("red inset", (4.7, 0.75, 0.12), (0, 0.45, 0)),
        *(posed(roller("dark", 0.17, 0.3), (x, 0.17, 0), yaw=90) for x in (-1.9, 1.9)),
    ], 288, Finish(0.3, marks=[stencil("white", "STOP", FRONT, (side * 1.2, 0.83), 0.4) for side in SIDES]))
    solid_box((5, 2.2, 0.3))


def gate_frame() -> None:
    pier = [taper("concrete", (1.0, 1.0), (0.8, 0.8), 2.5, (2.9, 0, 0), bevel=0.06),
            block("hazard", (0.92, 0.3, 0.92), (2.9, 2.3, 0), 0.05), drum("dark", 0.2, 0.1, (2.9, 2.6, 0))]
    assemble("gate_frame", [
        paired(*pier), block("steel", (10, 0.05, 0.12), (2.4, 0, -0.7)),
        paired(drum("amber-glow", 0.13, 0.2, (2.9, 2.7, 0), bevel=0.06)),
    ], 208)
    for side in SIDES:
        solid_box((1, 2.6, 1), (2.9 * side, 0, 0))


def sign() -> None:
    board = joined(block("yellow inset", (1.3, 0.95, 0.06), bevel=0.02),
                   block("dark", (1.0, 0.08, 0.1), (0, 0.4, -0.06)))
    assemble("sign", [
        posed(board, (0, 1.0, 0.25), pitch=-28, roll=4), bar("rust zinc", (0, 0, 0), (0, 1.45, -0.08), 0.1),
        drum("concrete", 0.3, 0.22, bevel=0.06),
    ], 160, Finish(0.3, marks=[stencil("black", ">>", FRONT, (0, 1.42), 0.48)]))
    solid_box((0.4, 1.6, 0.4))


def billboard() -> None:
    rng = seeded("billboard")
    face = joined(block("red panels", (4.4, 1.6, 0.1)), block("ivory", (4.6, 0.12, 0.22), (0, 1.6, 0)),
                  block("ivory", (4.6, 0.12, 0.22), (0, -0.12, 0)))
    legs = paired(bar("rust slate", (1.7, 0, 0.3), (1.7, 2.9, -0.55), 0.16),
                  block("concrete", (0.5, 0.25, 1.7), (1.7, 0, -0.3)),
                  bar("rust slate", (1.7, 0, -0.9), (1.7, 2.7, -0.55), 0.12))
    bulbs = [posed(block("amber-glow", (0.1, 0.1, 0.1), (x, 1.6, 0.13)), (0, 1.6, 0.2), pitch=-28)
             for x in np.linspace(-2.1, 2.1, 11) if rng.random() < 0.7]
    assemble("billboard", [battered(posed(face, (0, 1.6, 0.2), pitch=-28), rng, 0.01), legs, *bulbs], 320,
             Finish(0.33, marks=[stencil("white", "SCRAP", FRONT, (0, 2.3), 0.95)]))
    for side in SIDES:
        solid_box((0.5, 2, 1.7), (1.7 * side, 0, -0.3))
