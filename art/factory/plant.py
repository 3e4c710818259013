"""What powers, cools and controls the line. Each shows its front to +Z."""

import numpy as np

from art.factory import melt
from art.junkyard.assembly import assemble, baked, solid_box
from art.junkyard.marks import FRONT, TOP, band, stencil
from art.junkyard.pieces import (CORNERS, SIDES, bar, block, drum, handwheel, hose, posed, prism, ring, roller, spun,
                                 taper)
from art.junkyard.weathering import Finish
from art.kit import bake, export
from art.kit.shapes import Shape, around, joined, paired

STIR_SECONDS = 6
LIVE_BLUE = (0.04, 0.35, 1.0)


def vat() -> None:
    melt.coolant(drum("coolant", 1.5, 0.02, (0, 1.3, 0), 16))
    assemble("vat", [
        ring("zinc panels", 1.65, 1.48, 1.55, sides=16), ring("dark", 1.76, 1.45, 0.12, (0, 1.55, 0), 16),
        drum("hazard", 1.85, 0.22, sides=16), around(taper("slate", (0.2, 0.3), (0.2, 0.14), 1.55, (0, 0, 1.72)), 8),
        block("slate grid", (3.6, 0.1, 0.6), (0, 1.67, 0)), drum("orange slats", 0.34, 0.5, (0, 1.75, 0), bevel=0.08),
        hose("teal", [(-0.7, 1.3, -0.9), (-0.7, 2.1, -0.95), (-1.4, 2.1, -1.6), (-1.45, 0, -1.6)], 0.14, 6),
    ], 288, Finish(0.3, marks=[band("teal", "Y", 1.0, 0.35, "zinc")]))
    paddles = export.place(baked("paddles", [around(block("dark", (0.16, 0.1, 1.35), (0, 1.3, 0.68)), 3)], 48))
    export.turn_through(paddles, STIR_SECONDS, [(0, angle, 0) for angle in range(0, 361, 90)])
    export.add_collider("cylinder", drum("solid", 1.8, 1.7, sides=12))


def silos() -> None:
    silo = joined(spun("ivory panels", [(0.5, 0.3), (0.85, 0.7), (0.85, 2.6), (0.62, 2.95), (0.25, 3.08)]),
                  drum("dark", 0.89, 0.14, (0, 1.0, 0), 12), drum("red", 0.28, 0.2, (0, 3.02, 0)),
                  hose("copper", [(0, 3.1, 0), (0, 3.5, 0.1), (0, 3.3, 1.05), (0, 0.5, 1.05)], 0.09),
                  around(bar("slate", (0.62, 0, 0.62), (0.6, 1.1, 0.6), 0.14), 4))
    assemble("silos", [
        paired(silo.moved(x=0.98)), block("dark tread", (4, 0.16, 2.3), (0, 0, 0.1), 0.04),
        roller("copper", 0.14, 3.2, (0, 0.5, 1.05), 6), handwheel("red", 0.26).moved(0, 0.72, 1.05),
        paired(block("teal-glow", (0.07, 0.9, 0.05), (1.4, 1.35, 0.74))),
    ], 288, Finish(0.27, marks=[band("orange", "Y", 2.35, 0.35, "ivory")]))
    solid_box((3.9, 3, 2.2), (0, 0, 0.1))


def transformer() -> None:
    bushing = spun("china", [(radius, 0.08 * step) for step, radius in enumerate((0.08, 0.17) * 3 + (0.05,))], sides=6)
    posts = (-0.55, 0, 0.55)
    assemble("transformer", [
        block("concrete", (3.0, 0.2, 2.2), bevel=0.05), block("olive panels", (1.8, 1.5, 1.4), (0, 0.2, 0), 0.08),
        paired(*(block("slate", (0.5, 1.2, 0.08), (1.15, 0.35, z)) for z in np.linspace(-0.6, 0.6, 6))),
        *(bushing.moved(x, 1.7, 0.3) for x in posts), roller("zinc", 0.28, 1.6, (0, 2.0, -0.45)),
        *(hose("copper", [(x, 2.2, 0.3), (x, 2.6, 0), (x, 2.4, -0.95), (x, 0.2, -0.95)], 0.035, 4) for x in posts),
        block("yellow", (0.6, 0.6, 0.04), (0, 0.8, 0.71)), block("amber-glow", (0.3, 0.07, 0.05), (0, 1.5, 0.71)),
    ], 224, Finish(0.25, marks=[stencil("black", "!", FRONT, (0, 1.1), 0.42)]))
    solid_box((2.9, 1.8, 2.0))


def _screen(glow: str, width: float, rows: int) -> list[Shape]:
    """Lines of writing, lying flat."""
    lengths = [width * share for share in (0.8, 0.45, 0.7, 0.3, 0.6)[:rows]]
    return [block("black", (width, 0.04, 0.09 * rows + 0.08)),
            *(block(glow, (length, 0.01, 0.045), ((length - 0.88 * width) / 2, 0.04, 0.09 * (row - (rows - 1) / 2)))
              for row, length in enumerate(lengths))]


def console() -> None:
    face = [
        *(piece.moved(x=x) for glow, x in (("teal-glow", -0.95), ("amber-glow", 0.95))
          for piece in _screen(glow, 0.7, 5)),
        *(block(part, (0.1, 0.05, 0.1), (0.2 * (index % 4) - 0.3, 0, 0.18 * (index // 4) - 0.18))
          for index, part in enumerate(("teal-glow", "china", "china", "amber-glow", "china", "red") * 2)),
    ]
    assemble("console", [
        prism("slate slats", [(-0.5, 0), (0.4, 0), (0.55, 0.68), (-0.3, 1.0), (-0.5, 1.0)], 2.9, bevel=0.03),
        paired(prism("ivory", [(-0.56, 0), (0.5, 0), (0.62, 0.74), (-0.3, 1.08), (-0.56, 1.08)], 0.16, 1.48, 0.03)),
        *(posed(piece, (0, 0.85, 0.12), pitch=20.6) for piece in face),
        hose("rubber", [(0.6, 0.5, -0.5), (0.7, 0.06, -0.9), (1.9, 0.06, -1.0)], 0.06, 4),
    ], 192, Finish(0.2))
    solid_box((3.1, 1.0, 1.1))


def terminal() -> None:
    assemble("terminal", [
        drum("hazard", 0.5, 0.1, bevel=0.03), taper("slate slats", (0.45, 0.4), (0.3, 0.25), 0.9, (0, 0.1, -0.05)),
        *(posed(piece, (0, 1.05, 0), pitch=32) for piece in (
            block("ivory", (0.92, 0.18, 0.74), (0, -0.17, 0), 0.05), *_screen("green-glow", 0.72, 5))),
        bar("steel", (0.38, 1.1, -0.3), (0.4, 1.75, -0.33), 0.03),
        drum("green-glow", 0.05, 0.09, (0.4, 1.75, -0.33), 5),
    ], 128, Finish(0.25))
    export.add_collider("cylinder", drum("solid", 0.42, 1.2))


def dynamo() -> None:
    """Its glow is a model of its own, which goes out."""
    assemble("dynamo", [
        block("hazard", (3.8, 0.25, 2.4), bevel=0.06), roller("red panels", 0.85, 1.1, (-1.05, 1.05, 0), 12),
        roller("red slats", 0.85, 0.7, (1.25, 1.05, 0), 12), roller("copper ribs", 0.6, 1.6, (0.2, 1.05, 0), 10),
        around(bar("dark", (-0.5, 0.8, 0), (0.9, 0.8, 0), 0.13), 8, "X").moved(y=1.05),
        *(taper("slate", (0.5, 2.1), (0.4, 1.5), 0.75, (x, 0.25, 0), bevel=0.04) for x in (-1.05, 1.25)),
        roller("steel", 0.3, 3.7, (0, 1.05, 0)), block("dark grid", (0.7, 0.2, 0.7), (-1.05, 1.82, 0), 0.04),
        *(hose("rubber", [(-1.05, 1.9, 0.2 * side), (-1.9, 2.0, 0.5 * side), (-2.0, 0.1, 0.7 * side),
                          (-2.7, 0.07, side)], 0.08)
          for side in SIDES),
    ], 256, Finish(0.22, marks=[stencil("white", "7", TOP, (1.25, 0), 0.5)]))
    solid_box((3.7, 1.9, 2.3))


def dynamo_glow() -> None:
    bands = [roller("glow", 0.69, 0.13, (x, 1.05, 0), 10) for x in (-0.25, 0.2, 0.65)]
    export.place(bake.glowing("dynamo_glow", joined(*bands), LIVE_BLUE, 2))


def pump() -> None:
    assemble("pump", [
        block("hazard", (2.6, 0.2, 2.0), bevel=0.05), drum("red inset", 0.8, 0.7, (-0.35, 0.2, 0), 12, 0.15),
        drum("slate slats", 0.42, 0.75, (-0.35, 0.9, 0), 10, 0.08), handwheel("steel", 0.3).moved(-0.35, 1.7, 0),
        *(hose("zinc", [(0, 0.55, 0.5 * side), (0.95, 0.55, 0.55 * side), (0.95, 1.3, 0.55 * side),
                        (1.5, 1.3, 0.55 * side), (1.5, 0, 0.55 * side)], 0.17, 6) for side in SIDES),
        *(drum("steel", 0.07, 0.1, (0.45 * x - 0.35, 0.88, 0.4 * z), 5) for x, z in CORNERS),
    ], 192, Finish(0.25))
    solid_box((2.7, 1.5, 2.0))


def pump_glow() -> None:
    export.place(bake.glowing("pump_glow", ring("glow", 0.56, 0.4, 0.1, (-0.35, 1.1, 0), 10), LIVE_BLUE, 2))


def mains() -> None:
    """Big pipes on the floor, along X."""
    assemble("mains", [
        roller("teal", 0.4, 4, (0, 0.6, -0.25), 10), roller("zinc", 0.2, 4, (0, 0.4, 0.45)),
        paired(roller("dark", 0.47, 0.12, (1.94, 0.6, -0.25), 10), roller("dark", 0.26, 0.12, (1.94, 0.4, 0.45)),
               taper("concrete", (0.4, 1.5), (0.3, 1.3), 0.42, (1.1, 0, 0))),
        handwheel("red", 0.22).moved(0.3, 0.7, 0.45),
    ], 192, Finish(0.27, marks=[band("yellow", "X", -0.4, 0.25, "teal"),
                                stencil("white", ">>", TOP, (0.35, 0.25), 0.3)]))
    solid_box((4, 1.0, 1.4))
