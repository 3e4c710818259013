"""Piles and scatterings of scrap."""

import math
from typing import Callable

import numpy as np

from art.junkyard.assembly import assemble, solid_box
from art.junkyard.pieces import (bar, battered, block, corrugated, drum, girder, handwheel, hose, loft, oil_drum, posed,
                                 ring, spun, taper, tyre)
from art.junkyard.weathering import Finish
from art.kit import export
from art.kit.arrays import Rng, Triple, seeded
from art.kit.shapes import Shape, around, joined

COLOURS = ("rust", "rust slate", "rust zinc", "zinc", "slate", "teal", "red", "ivory", "blue", "yellow", "olive")
# A mound's rings, as shares of its radius and its height. It starts steeply, as its collision shape does.
SLOPE = ((1, -0.04), (0.86, 0.3), (0.68, 0.52), (0.48, 0.76), (0.26, 0.93), (0.06, 1))
GOLDEN_ANGLE = math.pi * (3 - math.sqrt(5))


def _cog(part: str, radius: float) -> Shape:
    tooth = block(part, (0.3 * radius, 0.1, 0.3 * radius), (0, 0.01, radius))
    return joined(ring(part, radius, 0.45 * radius, 0.12, sides=7), around(tooth, 7))


def _scrap(rng: Rng, index: int) -> Shape:
    """Something about a metre long. Successive indices give every kind in turn."""
    part = str(rng.choice(COLOURS))
    kinds: tuple[Callable[[], Shape], ...] = (
        lambda: block(f"{part} ribs", (rng.uniform(1.1, 1.8), 0.05, rng.uniform(0.7, 1.1)), (0, 0.15, 0)),
        lambda: tyre(sides=8),
        lambda: girder(f"rust {part}", rng.uniform(1.8, 2.8), 0.24).moved(y=0.1),
        lambda: posed(oil_drum(part), (0, 0.15, -0.4), pitch=75),
        lambda: block(f"{part} inset", (0.7, 0.55, rng.uniform(0.7, 1.4)), (0, -0.1, 0), 0.05),
        lambda: posed(ring(part, 0.2, 0.15, 1.9, (0, -0.95, 0), 6), (0, 0.25, 0), pitch=82),
        lambda: joined(block(f"{part} inset", (1.1, 0.08, 0.6), (0, 0.15, 0)),
                       taper("glass", (1.0, 0.05), (0.6, 0.05), 0.42).turned("X", 90).moved(0, 0.19, 0.3)),
        lambda: hose("rust", [(-0.9, 0, 0), (-0.3, 0.6, 0.1), (0.5, 0.5, -0.3), (0.9, 0.9, 0)], 0.055, 4, 0),
        lambda: block(f"dark {rng.choice(('slats', 'grid'))}", (0.9, 0.22, 0.7), (0, 0.05, 0)),
    )
    return kinds[index % len(kinds)]()


def _heap(name: str, size: Triple, count: int, texels: int, scrap_scale: float = 1) -> None:
    rng, half = seeded(name), np.array(size) / (2, 1, 2)
    angles = np.linspace(0, 2 * math.pi, 16, endpoint=False)
    rings = np.array([[(reach * math.sin(a), rise, reach * math.cos(a)) for a in angles] for reach, rise in SLOPE])
    pieces = [battered(loft("junk", rings * half), rng, 0.035 * size[1], 2.0)]
    reaches, rises = np.array(SLOPE[::-1]).T
    for index in range(count):
        reach, turn = 0.97 * math.sqrt((index + 0.5) / count), index * GOLDEN_ANGLE
        at = half * np.array((reach * math.sin(turn), np.interp(reach, reaches, rises), reach * math.cos(turn)))
        lying = _scrap(rng, index).scaled((scrap_scale,) * 3).turned("Y", rng.uniform(0, 360))
        pieces.append(posed(lying, at.tolist(), math.degrees(turn), 34 * reach + rng.uniform(-14, 14)))
    assemble(name, pieces, texels, Finish(0.45, 0.35))
    foot = rings[0, ::2]
    export.add_collider("hull", loft("solid", np.array([foot, foot * (0.68, 0, 0.68) + (0, 0.8, 0)]) * half))


def heap() -> None:
    _heap("heap", (7, 2.7, 6.4), 40, 608)


def ridge() -> None:
    _heap("ridge", (12, 2.8, 5.4), 52, 672)


def pile() -> None:
    _heap("pile", (3.2, 1.05, 2.8), 13, 320, 0.68)


def bale() -> None:
    rng = seeded("bale")
    layers = [posed(block(f"{part} crushed", (1.3, 0.28, 1.0), bevel=0.05), (0, 0.24 * level, 0), rng.uniform(-5, 5))
              for level, part in enumerate(("red", "zinc", "teal"))]
    layers.append(block("junk", (1.3, 0.26, 1.0), (0, 0.72, 0), 0.06))
    straps = [block("steel", (0.06, 1.01, 1.1), (x, 0, 0)) for x in (-0.35, 0.35)]
    assemble("bale", [battered(joined(*layers, *straps), rng, 0.015, 0.7)], 208, Finish(0.45, 1))
    solid_box((1.35, 1, 1.05))


def _strewn(name: str, things: list[Shape], radius: float, texels: int) -> None:
    rng = seeded(name)
    places = [(radius * math.sqrt((index + rng.random()) / len(things)), index * GOLDEN_ANGLE)
              for index in range(len(things))]
    assemble(name, [posed(thing, (reach * math.sin(turn), 0.02, reach * math.cos(turn)), rng.uniform(0, 360),
                          rng.uniform(-3, 3)) for thing, (reach, turn) in zip(things, places)], texels, Finish(0.45))


def litter_metal() -> None:
    _strewn("litter_metal", [
        _cog("zinc", 0.22), block("teal inset", (0.7, 0.03, 0.45)), bar("rust", (0, 0.03, 0), (0.9, 0.03, 0), 0.06),
        handwheel("red", 0.2), taper("rust zinc", (0.5, 0.3), (0.4, 0.1), 0.06), drum("steel", 0.2, 0.05, bevel=0.03),
        block("dark slats", (0.5, 0.06, 0.4)), *(drum("steel", 0.07, 0.06, sides=5) for _ in range(3)),
        hose("copper", [(0, 0.03, 0), (0.4, 0.03, 0.1), (0.5, 0.03, 0.5)], 0.03, 4),
    ], 1.5, 160)


def litter_rubbish() -> None:
    rng = seeded("rubbish")
    _strewn("litter_rubbish", [
        *(battered(block("paper", (0.4, 0.012, 0.3)), rng, 0.012, 0.4) for _ in range(4)),
        *(posed(drum(part, 0.06, 0.2, sides=5), (0, 0.05, 0), pitch=90) for part in ("red", "steel", "blue", "steel")),
        *(block("wood", (length, 0.04, 0.14)) for length in (1.1, 0.7)), block("cloth", (0.6, 0.02, 0.45)),
    ], 1.5, 128)


def litter_rubble() -> None:
    rng = seeded("rubble")
    lumps = [battered(spun("concrete", [(side, -0.04), (0.7 * side, 0.45 * side)], sides=5), rng, side / 7, side)
             for side in 0.07 + 0.38 * rng.random(20) ** 2.5]
    rods = [hose("rust", [(0, 0.03, 0), (0.5, 0.05, 0), (0.8, 0.2, 0.2)], 0.025, 3, 0) for _ in range(3)]
    _strewn("litter_rubble", lumps + rods, 1.4, 160)


def sheets() -> None:
    rng = seeded("sheets")
    assemble("sheets", [battered(joined(
        posed(corrugated("zinc", 1.1, 2.0, 5), (-0.3, 0.04, 0), yaw=12),
        posed(corrugated("rust red", 1.0, 1.6, 4), (0.45, 0.11, 0.3), yaw=-40, roll=-5)), rng, 0.012)], 160,
        Finish(0.55))


def cables() -> None:
    def snake(part: str, swing: float, phase: float, radius: float) -> Shape:
        path = [(x, radius, swing * math.sin(1.5 * x + phase) * math.cos(x * math.pi / 6) + 0.08 * phase)
                for x in np.linspace(-3, 3, 8)]
        return hose(part, path, radius, 4)

    plugs = [block("yellow", (0.3, 0.15, 0.45), (x, 0, 0.08), 0.03) for x in (-3, 3)]
    assemble("cables", [snake("rubber", 0.5, 0, 0.055), snake("orange", 0.35, 2, 0.04), *plugs], 128, Finish(0.1))
