"""Stencil lettering, 100 units high: the digits, and the letters of the logo."""

from dataclasses import dataclass

from art.interface.pen import Pen, pairs

HEIGHT = 100
STROKE = 22
BRIDGE = 5

Path = tuple[float, ...]


@dataclass(frozen=True)
class Letter:
    strokes: tuple[Path, ...]
    bridges: tuple[Path, ...] = ()  # where the stencil holds together, and no paint lands
    width: float = 70


STEM = (11, 0, 11, 100)
BOWL = (11, 11, 48, 11, 59, 22, 59, 44, 48, 55, 11, 55)
DOWN_THE_MIDDLE = ((35, 0, 35, 100),)
BESIDE_THE_STEM = ((24.5, 0, 24.5, 100),)
TOP_AND_BOTTOM = ((35, 0, 35, 24), (35, 76, 35, 100))

LETTERS = {
    "S": Letter(((68, 11, 22, 11, 11, 22, 11, 39, 22, 50, 48, 50, 59, 61, 59, 78, 48, 89, 2, 89),), TOP_AND_BOTTOM),
    "C": Letter(((59, 34, 59, 22, 48, 11, 22, 11, 11, 22, 11, 78, 22, 89, 48, 89, 59, 78, 59, 66),), DOWN_THE_MIDDLE),
    "R": Letter((STEM, BOWL, (41, 55, 59, 76, 59, 100)), BESIDE_THE_STEM),
    "A": Letter(((11, 100, 11, 26, 26, 11, 44, 11, 59, 26, 59, 100), (11, 63, 59, 63)),
                ((35, 0, 35, 24), (24.5, 50, 24.5, 76))),
    "P": Letter((STEM, BOWL), BESIDE_THE_STEM),
    "L": Letter((STEM, (11, 89, 60, 89)), BESIDE_THE_STEM, 60),
    "G": Letter(((66, 11, 22, 11, 11, 22, 11, 78, 22, 89, 48, 89, 59, 78, 59, 54, 36, 54),), TOP_AND_BOTTOM),
    "H": Letter((STEM, (59, 0, 59, 100), (11, 50, 59, 50)), BESIDE_THE_STEM),
    "T": Letter(((0, 11, 68, 11), (34, 11, 34, 100)), ((0, 24.5, 68, 24.5),), 68),
    "0": Letter(((35, 11, 48, 11, 59, 22, 59, 78, 48, 89, 22, 89, 11, 78, 11, 22, 22, 11, 35, 11),), DOWN_THE_MIDDLE),
    "1": Letter(((8, 11, 37, 11, 37, 89), (6, 89, 66, 89)), ((0, 75.5, 70, 75.5),)),
    "2": Letter(((3, 11, 48, 11, 59, 22, 59, 39, 48, 50, 22, 50, 11, 61, 11, 89, 70, 89),), TOP_AND_BOTTOM),
    "3": Letter(((2, 11, 48, 11, 59, 22, 59, 78, 48, 89, 2, 89), (16, 50, 59, 50)), DOWN_THE_MIDDLE),
    "4": Letter(((11, 0, 11, 51, 22, 62, 59, 62), (59, 0, 59, 100)), ((45.5, 0, 45.5, 100),)),
    "5": Letter(((66, 11, 11, 11, 11, 48, 48, 48, 59, 59, 59, 78, 48, 89, 0, 89),), DOWN_THE_MIDDLE),
    "6": Letter(((64, 11, 22, 11, 11, 22, 11, 78, 22, 89, 48, 89, 59, 78, 59, 60, 48, 49, 11, 49),), DOWN_THE_MIDDLE),
    "7": Letter(((0, 11, 59, 11, 59, 36, 32, 68, 32, 100),), ((45.5, 0, 45.5, 23),)),
    "8": Letter(((35, 50, 22, 50, 11, 39, 11, 22, 22, 11, 48, 11, 59, 22, 59, 39, 48, 50, 35, 50),
                 (35, 50, 22, 50, 11, 61, 11, 78, 22, 89, 48, 89, 59, 78, 59, 61, 48, 50, 35, 50)), DOWN_THE_MIDDLE),
    "9": Letter(((6, 89, 48, 89, 59, 78, 59, 22, 48, 11, 22, 11, 11, 22, 11, 40, 22, 51, 59, 51),), DOWN_THE_MIDDLE),
}


def write(pen: Pen, text: str, left: float, top: float, spacing: float = 7) -> float:
    """Returns where the next letter would begin."""
    for character in text:
        letter = LETTERS[character]
        pen.origin = (left, top)
        for path in letter.strokes:
            pen.stroke(pairs(*path), STROKE)
        for path in letter.bridges:
            pen.stroke(pairs(*path), BRIDGE, ink=0)
        left += letter.width + spacing
    pen.origin = (0, 0)
    return left
