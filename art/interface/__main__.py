"""Writes the pictures of the game's interface, without Blender: `python3 -m art.interface`."""

import string

from PIL import Image

from art.folders import BUNDLED_GAME
from art.interface import glyphs, portraits, signs, stencil, trim
from art.interface.logo import logo
from art.interface.pen import Pen, blurred, layered

FOLDER = BUNDLED_GAME / "interface/images"
SMALL, LARGE = 0.4, 0.72  # pixels to a unit
RIM_PIXELS, RIM_STRENGTH = 1.5, 2.5


def digit(character: str) -> Image.Image:
    pen = Pen(LARGE, (78, stencil.HEIGHT + 4))
    stencil.write(pen, character, 4, 2)
    return layered((trim.WHITE, trim.worn(character, pen.mask(), 6)))


def build() -> None:
    images = {paint.__name__: paint() for paint in (logo, *trim.ALL)}
    images |= {f"digit-{character}": digit(character) for character in string.digits}
    images |= {f"face-{draw.__name__}": portraits.on_tube(draw) for draw in portraits.ALL}
    small, rimmed = (*glyphs.ON_PLATES, *signs.ON_PLATES), (*glyphs.OVER_THE_SCENE, *signs.OVER_THE_SCENE)
    for draw in (*small, *rimmed, *signs.PERKS):
        has_rim = draw in rimmed
        pen = Pen(SMALL if draw in small else LARGE)
        draw(pen)
        rim = [(trim.NIGHT, RIM_STRENGTH * blurred(pen.mask(), RIM_PIXELS))] if has_rim else []
        images[draw.__name__.replace("_", "-")] = layered(*rim, (trim.WHITE, pen.mask()))
    FOLDER.mkdir(parents=True, exist_ok=True)
    for name, image in images.items():
        image.save(FOLDER / f"{name}.png", optimize=True)


if __name__ == "__main__":
    build()
