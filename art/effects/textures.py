"""Writes the images of the effects. It also runs without Blender: `python3 -m art.effects.textures`."""

from typing import Callable, Sequence

from PIL import Image

from art.effects import combat, cookies, decals, sprites
from art.folders import GAMES


def write(game: str, pictures: Sequence[Callable[[], Image.Image]], marks: Sequence[Callable[[], decals.Maps]]) -> None:
    images = {paint.__name__: paint() for paint in pictures}
    for mark in marks:
        images[mark.__name__], images[f"{mark.__name__}_normal"] = mark()
    folder = GAMES / game / "textures"
    folder.mkdir(exist_ok=True)
    for name, image in images.items():
        image.save(folder / f"{name}.png", optimize=True)


def build() -> None:
    write("lab", (*sprites.ALL, *cookies.ALL), decals.ALL)
    shared = (sprites.flame, sprites.fireball, sprites.ring, cookies.fan)
    write("scraplight", (*shared, *combat.SPRITES), (decals.scorch, decals.oil, *combat.DECALS))


if __name__ == "__main__":
    build()
