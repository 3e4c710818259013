"""The logo: SCRAP in rusting steel over LIGHT, whose I is a lit tube."""

import numpy as np
from PIL import Image

from art.effects.canvas import blend
from art.interface import stencil
from art.interface.pen import Pen, blurred, clouds, layered, pairs
from art.kit.arrays import Array, ramp

SIZE = (440, 274)
ZOOM = 1.5
LEFT, UPPER, LOWER = 30, 26, 135
RIGHT = 408
BONE, RUST, STEEL = (0.93, 0.9, 0.8), (0.5, 0.22, 0.1), (0.16, 0.19, 0.2)
AMBER, EMBER, FILAMENT = (1, 0.72, 0.22), (0.95, 0.42, 0.08), (1, 0.98, 0.88)
TEAL, NIGHT = (0.25, 0.85, 0.78), (0.01, 0.025, 0.03)
THICKNESS = 7  # pixels


def _bevel(mask: Array) -> Array:
    """A factor on the colour, for light from the upper left."""
    down, across = np.gradient(blurred(mask, 1.6))
    return np.asarray(1 + 2.2 * down + 1.2 * across)[..., None]


def _chips(name: str, mask: Array) -> Array:
    """Paint goes first at the edges, and along scratches."""
    edge = 1 - blurred(mask, 4)
    flakes = clouds(name, mask, 14) + 0.5 * clouds(f"{name} patches", mask, 70) + 3 * edge
    return np.maximum(ramp(flakes, 1.9, 2.1), ramp(clouds(f"{name} scratches", mask, 3, (16, 1)), 2.3, 2.7))


def _rule() -> Array:
    pen = Pen(ZOOM, SIZE)
    top, bottom = LOWER + 110, LOWER + 118
    pen.fill(pairs(LEFT, top, RIGHT - 114, top, RIGHT - 122, bottom, LEFT, bottom))
    for left in range(RIGHT - 114, RIGHT - 8, 19):
        pen.fill(pairs(left + 8, top, left + 19, top, left + 11, bottom, left, bottom))
    return pen.mask()


def logo() -> Image.Image:
    upper, lower, glass = (Pen(ZOOM, SIZE) for _ in range(3))
    stencil.write(upper, "SCRAP", LEFT, UPPER)
    tube_left = stencil.write(lower, "L", LEFT, LOWER) + 16
    stencil.write(lower, "GHT", tube_left + 51, LOWER, spacing=18)
    glass.box(tube_left, LOWER + 13, tube_left + 22, LOWER + 87)
    for top in (LOWER, LOWER + 90):
        upper.box(tube_left - 4, top, tube_left + 26, top + 10)
    scrap, light, tube, rule = upper.mask(), lower.mask(), glass.mask(), _rule()

    rows, columns = np.indices(scrap.shape) / ZOOM
    nearness = np.exp(-np.hypot(columns - tube_left - 11, rows - LOWER - 50) / 130)
    steel = blend(BONE, RUST, 0.7 * ramp(clouds("stains", scrap, 26, (1, 1.6)) + (rows - UPPER) / 45, 1.2, 3.6))
    steel = blend(blend(steel, AMBER, 0.3 * nearness), STEEL, _chips("scrap", scrap))
    amber = blend(EMBER, AMBER, ramp(rows - LOWER, 125, 15))
    amber = blend(blend(amber, FILAMENT, nearness ** 2), RUST, _chips("light", light))

    letters = np.maximum(scrap, light)
    sides = np.max([np.roll(letters, (step, step // 2), (0, 1)) for step in range(THICKNESS)], axis=0)
    return layered((NIGHT, 0.8 * blurred(sides, 9)), (EMBER, 0.3 * blurred(light, 12)), ((0.1, 0.06, 0.04), sides),
                   (steel * _bevel(scrap), scrap), (amber * _bevel(light), light),
                   (TEAL, rule * (1 - _chips("rule", np.ones_like(rule)))),
                   (AMBER, 1.5 * blurred(tube, 22)), (FILAMENT, blurred(tube, 5)), ((1, 1, 1), tube))
