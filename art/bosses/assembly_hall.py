"""The enamelled floors of the final line and of the Assembler's round hall."""

import math
from typing import Sequence

import numpy as np

from art.kit import export
from art.kit.arrays import Triple, ramp, seeded, stripes
from art.kit.noise import Noise
from art.kit.shapes import joined
from art.kit.surface import Surface
from art.terrain import flat

PANEL = 2.0  # metres
PANELS = 2  # along each side of the texture
LEVEL = 0.002  # under all that the factory lays on its floor
ENAMEL = (0.2, 0.23, 0.24)

WHITE, GREY, SLATE, TEAL, YELLOW = (1, 1, 1), (0.58, 0.62, 0.66), (0.27, 0.32, 0.37), (0.1, 0.6, 0.56), (1, 0.68, 0.1)
# From the middle outwards: where each band ends, and its colour.
HALL_BANDS = [(4.6, SLATE), (4.8, YELLOW), (6.8, WHITE), (8.8, WHITE), (10.4, GREY), (11, TEAL), (13, WHITE),
              (15, WHITE), (15.3, TEAL), (17, GREY), (19, SLATE)]
LINE_BANDS = [(1.8, SLATE), (2, YELLOW), (4, WHITE), (6, WHITE), (6.4, TEAL), (8, GREY)]
LINE_LENGTH = 16


def _paint(noise: Noise) -> Surface:
    across, along = stripes(noise.points, PANEL).T
    inset = np.minimum(across, along)
    seams = ramp(inset, 0.04, 0.015)
    groove = ramp(np.abs(inset - 0.24), 0.022, 0.008) * (np.maximum(across, along) > 0.5)
    bolts = ramp(np.hypot(across - 0.2, along - 0.2), 0.06, 0.04)
    vented = (noise.points < PANEL).all(axis=1) & (across > 0.55) & (along > 0.7)
    slots = vented * ramp(stripes(noise.points[:, 0], 0.125), 0.035, 0.02)
    scuffs = ramp(noise.clouds(0.08, 2, (9, 1)), 1.2, 2.4) * ramp(noise.clouds(1, 2), -0.5, 1)
    height = 0.0012 * noise.clouds(0.9, 2) + 0.01 * (bolts - slots - seams) - 0.004 * groove
    enamel = Surface(ENAMEL, 0.38, height=height)
    enamel = enamel.shaded(1 + 0.04 * noise.clouds(0.7, 4) - 0.2 * scuffs - 0.16 * ramp(inset, 0.2, 0))
    return enamel.shaded((1 - 0.75 * np.maximum(seams, slots)) * (1 - 0.5 * bolts) * (1 - 0.25 * groove))


def _lay(name: str, quads: Sequence[tuple[list[tuple[float, float]], Triple]]) -> None:
    """Each quad shows one of the texture's panels. A narrow one shows a strip of it."""
    rng = seeded(name)
    shapes, uvs, tints = [], [], []
    for corners, tint in quads:
        depth = math.dist(corners[0], corners[1])
        low, high = (0, 1) if depth > 1 else (0.2, 0.2 + depth / PANEL / 4)
        shapes.append(flat.polygon(corners, LEVEL))
        uvs.append((np.array([(0, high), (0, low), (1, low), (1, high)]) + rng.integers(PANELS, size=2)) / PANELS)
        tints.append(np.tile(np.multiply(tint, rng.uniform(0.86, 1)), (4, 1)))
    material = flat.tiling(name, PANEL * PANELS, 320, _paint)
    export.place(flat.laid(name, joined(*shapes), material, np.concatenate(uvs), np.concatenate(tints)))


def hall() -> None:
    """Every band has as many panels, so that their edges meet. Darker spokes lie under the three belts."""
    count, inner, quads = 36, 2.0, []
    for outer, tint in HALL_BANDS:
        for step in range(count):
            first, last = (2 * math.pi * turn / count for turn in (step, step + 1))
            corners = [(radius * math.cos(angle), -radius * math.sin(angle))
                       for radius, angle in ((inner, first), (outer, first), (outer, last), (inner, last))]
            quads.append((corners, GREY if tint is WHITE and step % 12 in (5, 6) else tint))
        inner = outer
    _lay("hall_floor", quads)


def line() -> None:
    """A length of the line, along X."""
    edges = [0, *(edge for edge, _ in LINE_BANDS)]
    bands = [(sorted((side * near, side * far)), tint)
             for near, (far, tint) in zip(edges, LINE_BANDS) for side in (-1, 1)]
    _lay("line_floor", [([(x, north), (x, south), (x + PANEL, south), (x + PANEL, north)], tint)
                        for (north, south), tint in bands
                        for x in np.arange(-LINE_LENGTH / 2, LINE_LENGTH / 2, PANEL).tolist()])
