"""Each file of models/garage."""

from typing import Callable

import numpy as np

from art.kit import bake, finishes
from art.kit.arrays import ramp, stripes
from art.kit.export import place
from art.kit.noise import Noise
from art.kit.shapes import around, box, lathe
from art.kit.surface import Surface
from art.kit.texels import Texels

RADIUS, HEIGHT, RIM = 1.55, 0.16, 0.2
SEGMENTS = 8
DECK = (0.11, 0.135, 0.145)
TEAL_GLOW = (0.05, 0.9, 0.7)


def _paint(texels: Texels, noise: Noise) -> Surface:
    x, _, z = texels.position.T
    radius, angle = np.hypot(x, z), np.arctan2(x, z)
    on_rim = radius > RADIUS - RIM
    hazard = finishes.hazard_stripes(angle * RADIUS + radius, 2 * np.pi * RADIUS / (3 * SEGMENTS))
    paint = finishes.worn_paint(texels, noise, np.where(on_rim[:, None], hazard, DECK), wear=0.2)
    to_seam = np.minimum(stripes(angle, 2 * np.pi / SEGMENTS) * radius, stripes(radius, (RADIUS - RIM) / 2))
    seams = ramp(to_seam, 0.02, 0.008)
    return paint.shaded(1 - 0.75 * seams).raised(-0.006 * seams)


def turntable() -> None:
    """Its top is at y = 0."""
    shape = lathe([(RADIUS + 0.08, -HEIGHT), (RADIUS + 0.08, -0.06), (RADIUS, 0)], 6 * SEGMENTS)
    place(bake.painted("turntable", shape, _paint, 384))
    marker = box((0.3, 0.03, 0.03)).moved(0, -0.1, RADIUS + 0.075)
    markers = around(marker, 2 * SEGMENTS)
    place(bake.glowing("turntable_markers", markers, TEAL_GLOW, 3))


MODELS: dict[str, Callable[[], object]] = {"turntable": turntable}
