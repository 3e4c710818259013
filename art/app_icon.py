"""Writes the program's icon, without Blender: `python3 -m art.app_icon`. A gear throws its shadow from a lamp."""

import numpy as np
from PIL import Image

from art.effects.canvas import blend
from art.folders import ROOT
from art.interface.logo import AMBER, BONE, EMBER, FILAMENT, NIGHT, STEEL, TEAL
from art.interface.pen import Pen, Point, blurred, layered, pairs, polar
from art.kit.arrays import Array

FILE = ROOT / "packaging/scraplight.png"
ZOOM = 2.56  # pixels to each of the sheet's 100 units
LAMP, GEAR = (26.0, 26.0), (56.0, 56.0)
TEETH, ROOT_RADIUS, TIP_RADIUS = 8, 15, 20.5
TOOTH = ((ROOT_RADIUS, -14), (TIP_RADIUS, -8), (TIP_RADIUS, 8), (ROOT_RADIUS, 14))  # radius and degrees
SHADOW_STRETCH = 4  # enough to leave the sheet
GLOW_UNITS = 62


def _plate(inset: float) -> Array:
    near, far, cut = inset, 100 - inset, 15 - 0.6 * inset
    pen = Pen(ZOOM)
    pen.fill(pairs(near + cut, near, far - cut, near, far, near + cut, far, far - cut,
                   far - cut, far, near + cut, far, near, far - cut, near, near + cut))
    return pen.mask()


def _disc(radius: float, centre: Point) -> Array:
    pen = Pen(ZOOM)
    pen.disc(radius, centre)
    return pen.mask()


def _shadow(outline: Array) -> Array:
    """Each edge, swept away from the lamp."""
    swept = LAMP + (outline - LAMP) * SHADOW_STRETCH
    pen = Pen(ZOOM)
    for index in range(len(outline)):
        pen.fill([outline[index - 1], outline[index], swept[index], swept[index - 1]])
    return pen.mask()


def icon() -> Image.Image:
    outline = np.array([polar(radius, 360 * tooth / TEETH + degrees, GEAR)
                        for tooth in range(TEETH) for radius, degrees in TOOTH])
    pen = Pen(ZOOM)
    pen.fill(outline)
    gear, ground, bulb, eye = pen.mask(), _plate(6.5), _disc(6, LAMP), _disc(5.5, GEAR)

    rows, columns = np.indices(gear.shape) / ZOOM
    light = np.exp(-(np.hypot(columns - LAMP[0], rows - LAMP[1]) / GLOW_UNITS) ** 2)
    lit_ground = blend(blend(NIGHT, EMBER, np.sqrt(light)), AMBER, light ** 3)
    lit_edge = gear * (1 - np.roll(gear, (5, 5), (0, 1)))
    return layered((STEEL, _plate(4)), (lit_ground, ground), (NIGHT, 0.94 * ground * _shadow(outline)),
                   (STEEL, gear), (BONE, lit_edge), (NIGHT, _disc(8.5, GEAR)), (TEAL, blurred(eye, 7)), (TEAL, eye),
                   (FILAMENT, 1.6 * ground * blurred(bulb, 11)), ((1, 1, 1), bulb))


if __name__ == "__main__":
    icon().save(FILE, optimize=True)
