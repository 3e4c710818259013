"""Where metal is melted and poured. Channels stand on the floor between kerbs, so that the floor needs no holes."""

import numpy as np

from art.factory import CELL, melt
from art.junkyard.assembly import assemble, solid_box
from art.junkyard.marks import FRONT, band, stencil
from art.junkyard.pieces import SIDES, bar, block, drum, handwheel, hose, posed, prism, ring, roller, spun, taper
from art.junkyard.weathering import Finish
from art.kit import export
from art.kit.shapes import Shape, around, joined, paired
from art.terrain import flat

MELT_LEVEL = 0.1
KERB_HEIGHT = 0.42
KERB_WIDTH = 0.38
DECK = 0.24  # a bridge's height
RAIL_HEIGHT = 5.6
RAIL_LENGTH = 8.0


def _pool(width: float, depth: float) -> Shape:
    return flat.rectangle((width, depth), MELT_LEVEL)


def _kerb(length: float, out: float) -> Shape:
    """Along X, with its outer foot `out` along Z. It is lined with firebrick."""
    inner, count = out - KERB_WIDTH, round(length)
    clamp = prism("black", [(out + 0.05, 0), (out - 0.03, KERB_HEIGHT + 0.04), (inner + 0.1, KERB_HEIGHT + 0.04),
                            (inner + 0.1, 0)], 0.16)
    return joined(
        prism("dark", [(out, 0), (out - 0.06, KERB_HEIGHT), (inner + 0.18, KERB_HEIGHT), (inner + 0.18, 0)], length),
        block("hazard", (length, 0.034, 0.3), (0, 0, out + 0.13)),
        prism("void ribs", [(inner + 0.18, 0), (inner + 0.18, KERB_HEIGHT - 0.03), (inner + 0.08, KERB_HEIGHT - 0.05),
                            (inner - 0.04, 0)], length),
        *(clamp.moved(x=(step + 0.5 - count / 2) * length / count) for step in range(count)))


def channel() -> None:
    assemble("channel", [around(_kerb(CELL, 1), 2)], 192, Finish(0.12))
    melt.stream(_pool(CELL, 1.4))


def sluice() -> None:
    """A hood that ends a channel, or joins two at any angle."""
    assemble("sluice", [
        taper("dark panels", (2.3, 2.3), (2.0, 2.0), 0.8, bevel=0.06), block("hazard", (2.36, 0.2, 2.36)),
        ring("slate", 0.78, 0.6, 0.2, (0, 0.8, 0)), drum("amber-glow", 0.6, 0.03, (0, 0.8, 0), 12),
        *(block("dark", (0.12, 0.1, 1.3), (x, 0.86, 0)) for x in np.linspace(-0.44, 0.44, 5)),
    ], 160, Finish(0.35))
    solid_box((2.3, 0.95, 2.3))


def bridge() -> None:
    """A cell of channel, under a deck that is crossed along Z."""
    hump = [(1.9, 0), (1.0, DECK), (-1.0, DECK), (-1.9, 0)]
    assemble("bridge", [
        around(prism("zinc tread", [(1.9, 0), (1.0, DECK), (0.7, DECK), (0.7, 0)], 3.6), 2),
        paired(prism("yellow", [(1.5, 0), (1.1, 0.38), (-1.1, 0.38), (-1.5, 0)], 0.2, 1.9, 0.03)),
        *(block("slate", (3.6, 0.06, 0.13), (0, DECK - 0.06, z)) for z in np.linspace(-0.57, 0.57, 7)),
        *(block("dark", (0.14, 0.07, 1.4), (x, DECK - 0.06, 0)) for x in (-1.2, 0, 1.2)),
    ], 224, Finish(0.3))
    melt.stream(_pool(CELL, 1.4))
    export.add_collider("hull", prism("solid", hump, CELL))


def pit(side: float) -> None:
    post = block("dark inset", (0.7, 0.54, 0.7), (side / 2 - 0.3, 0, side / 2 - 0.3), 0.06)
    assemble(f"pit_{side}", [around(joined(_kerb(side - 1.2, side / 2), post), 4)], int(96 + 24 * side), Finish(0.12))
    melt.pool(_pool(side - 0.5, side - 0.5), side / 2 - 0.3)


def _bucket(radius: float, foot: float, lip: float) -> list[Shape]:
    """With trunnions along X. It is filled as it is made."""
    def girth(share: float) -> float:
        return radius * (0.82 + 0.18 * share)

    height = lip - foot
    melt.pool(drum("melt", 0.84 * radius, 0.02, (0, lip - 0.22, 0), 14), radius)
    return [
        spun("zinc panels", [(0.6 * radius, foot), (girth(0), foot + 0.2), (radius, lip - 0.25)], sides=14),
        spun("void", [(1.05 * radius, lip - 0.28), (1.05 * radius, lip - 0.06), (0.95 * radius, lip),
                      (0.86 * radius, lip - 0.02), (0.78 * radius, lip - 0.28)], sides=14, hollow=True),
        *(drum(part, girth(share) + 0.09, 0.1 * height, (0, foot + share * height, 0), 14)
          for part, share in (("rust dark", 0.2), ("hazard", 0.58))),
        roller("steel", 0.13 * radius, 2.5 * radius, (0, foot + 0.62 * height, 0)),
        posed(taper("black", (0.7, 0.3), (0.35, 0.2), 0.45), (0, lip - 0.2, 0.92 * radius), pitch=70),
    ]


def ladle() -> None:
    assemble("ladle", [
        *_bucket(1.1, 0.3, 2.1), block("dark tread", (3.2, 0.2, 2.0), bevel=0.05),
        paired(taper("orange inset", (0.3, 1.7), (0.3, 0.5), 1.6, (1.38, 0.15, 0), bevel=0.04)),
        posed(handwheel("red", 0.42), (1.62, 1.3, 0), roll=-90),
    ], 256, Finish(0.35))
    solid_box((3.1, 2.1, 2.3))


def hanging_ladle() -> None:
    """Its origin is on the floor. It hangs low, so that its shadow covers a robot."""
    yoke = 4.3
    assemble("hanging_ladle", [
        *_bucket(1.75, 0.35, 3.3),
        paired(taper("yellow inset", (0.22, 0.8), (0.22, 0.35), 2.6, (2.02, 1.8, 0), bevel=0.04),
               bar("steel", (0.9, yoke, 0), (0.5, RAIL_HEIGHT, 0), 0.09),
               posed(roller("dark", 0.22, 0.8), (0.5, RAIL_HEIGHT + 0.15, 0), yaw=90)),
        block("hazard", (4.3, 0.3, 0.36), (0, yoke, 0), 0.05),
        block("orange", (1.5, 0.3, 0.6), (0, RAIL_HEIGHT - 0.3, 0), 0.05),
    ], 352, Finish(0.33, marks=[stencil("white", "3", FRONT, (0, 1.55), 0.7)]))
    export.add_collider("cylinder", drum("solid", 1.7, 3, (0, 0.3, 0), 12))


def rail() -> None:
    assemble("rail", [
        block("zinc", (RAIL_LENGTH, 0.3, 0.12), (0, RAIL_HEIGHT, 0)),
        block("yellow", (RAIL_LENGTH, 0.06, 0.36), (0, RAIL_HEIGHT, 0)),
        *(block("slate", (0.25, 0.36, 0.44), (x, RAIL_HEIGHT, 0)) for x in (-2, 2)),
    ], 128, Finish(0.2))


def furnace() -> None:
    """Its mouth faces +Z."""
    stack = joined(ring("slate ribs", 0.55, 0.4, 1.3, sides=10), ring("rust", 0.64, 0.5, 0.16, (0, 1.0, 0), 10))
    melt.fire(joined(prism("melt", [(1.6, 0.25), (2.55, 0.25), (2.5, 0.32), (1.72, 0.4), (1.62, 1.8)], 2.2),
                     *(drum("melt", 0.41, 0.05, (1.3 * side, 3.95, -0.7), 10) for side in SIDES)))
    assemble("furnace", [
        block("concrete", (6, 0.25, 4.4), bevel=0.06),
        prism("zinc panels", [(-2, 0.2), (1.6, 0.2), (1.6, 2.3), (0.8, 3.1), (-1.5, 3.1), (-2, 2.6)], 5.2, bevel=0.08),
        paired(*(prism("red", [(-2.12, 0.2), (1.75, 0.2), (1.75, 2.38), (0.86, 3.24), (-1.56, 3.24), (-2.12, 2.66)],
                       0.24, x) for x in (0.4, 2.3)),
               taper("hazard", (0.5, 1.1), (0.4, 0.4), 1.8, (1.35, 0.2, 2.05), -0.3, 0.04), stack.moved(1.3, 3.0, -0.7),
               hose("copper", [(2.0, 0.8, 1.6), (2.0, 0.8, 2.1), (2.85, 0.8, 2.0), (2.85, 2.4, 0.5), (2.85, 2.4, -1.2),
                               (2.4, 2.4, -1.3)], 0.16, 6)),
        block("orange inset", (3.1, 0.6, 0.4), (0, 1.75, 1.78), 0.06), block("black", (2.4, 0.36, 0.16), (0, 0, 2.6)),
        *(block("black", (0.1, 1.5, 0.1), (x, 0.25, 1.75)) for x in np.linspace(-0.8, 0.8, 5)),
        paired(posed(block("black", (1.4, 0.03, 0.85)), (1.35, 2.7, 1.2), pitch=45),
               block("black", (0.06, 0.75, 2.0), (2.6, 1.0, -0.2)),
               block("dark grid", (1.2, 0.1, 0.6), (1.35, 3.1, 0.35))),
        paired(*(posed(block("amber-glow", (1.2, 0.04, 0.06)), (1.35, y, 3.92 - y), pitch=45) for y in (2.5, 2.7, 2.9)),
               *(block("amber-glow", (0.08, 0.5, 0.1), (2.6, 1.12, z)) for z in np.linspace(-0.95, 0.55, 6))),
    ], 384, Finish(0.36, marks=[stencil("black", "K-2", FRONT, (0, 2.05), 0.36),
                                band("yellow", "Z", 2.05, 0.14, "concrete")]))
    solid_box((5.9, 3, 4.7), (0, 0, 0.2))
