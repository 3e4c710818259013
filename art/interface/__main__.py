"""Writes the pictures of the game's interface, without Blender: `python3 -m art.interface`."""

import string
from pathlib import Path

from PIL import Image

from art.interface import glyphs, stencil, trim
from art.interface.logo import logo
from art.interface.pen import Pen, blurred, layered

FOLDER = Path(__file__).resolve().parents[2] / "games/scraplight/interface/images"
SMALL, LARGE = 0.4, 0.72  # pixels to a unit
RIM_PIXELS, RIM_STRENGTH = 1.5, 2.5


def digit(character: str) -> Image.Image:
    pen = Pen(LARGE, (78, stencil.HEIGHT + 4))
    stencil.write(pen, character, 4, 2)
    return layered((trim.WHITE, trim.worn(character, pen.mask(), 6)))


def build() -> None:
    images = {paint.__name__: paint() for paint in (logo, *trim.ALL)}
    images |= {f"digit-{character}": digit(character) for character in string.digits}
    for draw in (*glyphs.ON_PLATES, *glyphs.OVER_THE_SCENE):
        has_rim = draw in glyphs.OVER_THE_SCENE
        pen = Pen(LARGE if has_rim else SMALL)
        draw(pen)
        rim = [(trim.NIGHT, RIM_STRENGTH * blurred(pen.mask(), RIM_PIXELS))] if has_rim else []
        images[draw.__name__] = layered(*rim, (trim.WHITE, pen.mask()))
    FOLDER.mkdir(parents=True, exist_ok=True)
    for name, image in images.items():
        image.save(FOLDER / f"{name}.png", optimize=True)


if __name__ == "__main__":
    build()
