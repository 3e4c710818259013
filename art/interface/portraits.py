"""Those who speak on the radio, as a worn tube shows them. They are grey, for tinting."""

from typing import Callable

import numpy as np
from PIL import Image

from art.interface.pen import Pen, blurred, clouds, layered, pairs, polar

ZOOM = 1.28
SHADOW, BODY, EDGE = 0.16, 0.42, 0.68  # inks; what shines is 1
GLASS = 0.1


def wick(pen: Pen) -> None:
    """A field radio, with one valve alight and one tired eye."""
    pen.stroke(pairs(76, 44, 80, 22, 92, 10), 3, EDGE)
    pen.fill(pairs(24, 44, 24, 20, 30, 10, 40, 10, 46, 20, 46, 44), BODY)
    pen.fill(pairs(35, 15, 41, 30, 35, 40, 29, 30))
    pen.fill(pairs(16, 42, 84, 42, 90, 48, 90, 90, 10, 90, 10, 48), EDGE)
    pen.box(14, 47, 86, 86, BODY)
    pen.disc(16, (35, 66), SHADOW)
    pen.disc(11, (35, 66))
    pen.disc(4, (37, 68), SHADOW)
    pen.fill(pairs(18, 49, 52, 49, 52, 59, 18, 65), BODY)
    pen.stroke(pairs(18, 65, 52, 59), 3, SHADOW)
    for top in range(53, 82, 8):
        pen.box(58, top, 81, top + 4, SHADOW)


def core(pen: Pen) -> None:
    """A cracked control core, with cut leads."""
    for left, lean in ((34, -12), (50, 2), (66, 14)):
        pen.stroke(pairs(left, 76, left, 86, left + lean, 97), 5, BODY)
    pen.fill([polar(41, 22.5 + 45 * corner, (50, 46)) for corner in range(8)], EDGE)
    pen.fill([polar(35, 22.5 + 45 * corner, (50, 46)) for corner in range(8)], BODY)
    pen.box(21, 32, 79, 54, SHADOW)
    pen.fill(pairs(26, 38, 74, 38, 68, 49, 32, 49))
    pen.stroke(pairs(64, 8, 58, 19, 65, 24, 60, 33), 3, SHADOW)
    for left in range(30, 66, 10):
        pen.fill(pairs(left + 5, 61, left + 10, 61, left + 5, 72, left, 72), EDGE)


def yard(pen: Pen) -> None:
    """A tannoy on its pole."""
    pen.box(14, 10, 22, 100, BODY)
    pen.box(10, 38, 32, 60, EDGE)
    pen.fill(pairs(32, 42, 48, 36, 64, 18, 64, 80, 48, 62, 32, 56), BODY)
    pen.fill(pairs(32, 42, 48, 36, 64, 18, 64, 32, 48, 44, 32, 47), EDGE)
    pen.box(62, 16, 68, 82)
    for radius in (22, 33):
        pen.arc(radius, 4, 55, 125, centre=(58, 49))


def crane(pen: Pen) -> None:
    """A cab with two searchlights, under its jib and over its grab."""
    for top in (6, 20):
        pen.box(0, top, 100, top + 3, EDGE)
    pen.stroke([(left, 21 if left % 20 else 7) for left in range(0, 101, 10)], 2.5, BODY)
    pen.fill(pairs(22, 26, 78, 26, 86, 36, 76, 60, 24, 60, 14, 36), BODY)
    for side in (-1, 1):
        pen.disc(13, (50 + 17 * side, 43), SHADOW)
        pen.disc(9, (50 + 17 * side, 43))
        pen.stroke(pairs(50, 41, 50 + 32 * side, 29), 7, EDGE)
        pen.stroke(pairs(50 + 8 * side, 60, 50 + 29 * side, 74, 50 + 24 * side, 88, 50 + 11 * side, 95), 7, EDGE)
    pen.fill(pairs(44, 60, 56, 60, 54, 82, 50, 90, 46, 82), BODY)


def smelter(pen: Pen) -> None:
    """A furnace with one eye, and a grate for a mouth."""
    for left in (24, 62):
        pen.box(left, 6, left + 14, 26, EDGE)
    pen.fill(pairs(24, 20, 76, 20, 90, 44, 90, 96, 10, 96, 10, 44), BODY)
    pen.disc(17, (50, 41), SHADOW)
    pen.disc(13, (50, 41))
    pen.box(47, 31, 53, 51, SHADOW)
    pen.fill(pairs(18, 92, 22, 64, 78, 64, 82, 92), SHADOW)
    pen.fill(pairs(23, 88, 26, 68, 74, 68, 77, 88))
    for left in range(31, 70, 11):
        pen.box(left, 66, left + 5, 90, SHADOW)


def assembler(pen: Pen) -> None:
    """A head of many lenses, among its arms."""
    for side in (-1, 1):
        for shoulder, reach, hand in ((22, 43, 58), (48, 33, 88)):
            elbow = (50 + reach * side, shoulder + 10)
            wrist = (50 + (reach - 9) * side, hand)
            pen.stroke([(50, shoulder), elbow, wrist], 5, EDGE)
            pen.disc(5, elbow, BODY)
            pen.disc(3.5, wrist, sides=4)
    pen.box(44, 0, 56, 16, BODY)
    pen.fill(pairs(34, 12, 66, 12, 76, 30, 62, 70, 50, 80, 38, 70, 24, 30), BODY)
    for centre, radius in (((38, 30), 6), ((62, 30), 6), ((50, 46), 8), ((50, 64), 3), ((50, 21), 3)):
        pen.disc(radius + 3, centre, SHADOW)
        pen.disc(radius, centre)


def on_tube(draw: Callable[[Pen], None]) -> Image.Image:
    pen, screen = Pen(ZOOM), Pen(ZOOM)
    draw(pen)
    screen.fill(pairs(12, 0, 100, 0, 100, 88, 88, 100, 0, 100, 0, 12))
    picture = pen.mask()
    lines = np.where(np.indices(picture.shape)[0] % 4 == 0, 0.8, 1)
    rim = np.clip(2.2 * (1 - blurred(np.pad(screen.mask(), 4), 2)[4:-4, 4:-4]), 0, 0.7)
    glow = np.maximum(picture, GLASS) + 0.5 * blurred(picture ** 4, 7) + 0.015 * clouds(draw.__name__, picture, 9)
    return layered((np.maximum(glow * lines, rim)[..., None].repeat(3, axis=2), screen.mask()))


ALL = (wick, core, yard, crane, smelter, assembler)
