"""Details that are painted and embossed on a part: vents, hatches, seams, stripes and stencils."""

from dataclasses import dataclass
from typing import Callable

import numpy as np

from art.kit import finishes
from art.kit.arrays import Array, Field, Pair, Triple, ramp, stripes
from art.kit.surface import Surface
from art.kit.texels import Texels, to_segment

INK = (0.035, 0.037, 0.042)
SHADOW = (0.014, 0.014, 0.016)
WHITE = (0.92, 0.9, 0.84)

BARE = 0.5  # the metalness from which the engine leaves a surface untinted
SOFT = 0.003  # metres; half the width of a painted edge
GROOVE = 0.009  # half the width of a seam
SLAT_PITCH = 0.042
REACH = 0.14  # a mark lands on what lies this near to its plane
SQUARE_ON = 0.55  # and faces it at least this much
# The directions of a mark's u and v, and of the side from which it is seen.
VIEWS = {
    "top": ((1, 0, 0), (0, 0, -1), (0, 1, 0)),
    "side": ((0, 0, -1), (0, 1, 0), (1, 0, 0)),
    "front": ((-1, 0, 0), (0, 1, 0), (0, 0, -1)),
    "back": ((1, 0, 0), (0, 1, 0), (0, 0, 1)),
}
# Each stroke joins points of a grid that is numbered like a keypad, with 1 at the bottom left.
GLYPHS = {
    "0": "17931", "1": "782 13", "2": "796413", "3": "7931 56", "4": "746 93", "5": "974631", "6": "971364",
    "7": "792", "8": "17931 46", "9": "647931", "H": "17 39 46", "K": "17 943", "T": "79 82",
    "V": "729", "-": "46",
}


@dataclass(frozen=True)
class Print:
    cover: Array
    colour: Array | Triple
    height: Field = 0.0
    tinted: bool = True  # whether it takes the colour of a faction


# Takes each texel's u and v in metres from the mark's middle, and the mark's half size.
Pattern = Callable[[Array, Array, Pair], Print]


@dataclass(frozen=True)
class Mark:
    pattern: Pattern
    at: Triple
    size: Pair
    view: str = "top"
    paired: bool = False  # mirrored on to the left


def _inside(u: Array, v: Array, half: Pair, corner: float = 0) -> Array:
    """Metres within a rectangle whose corners are cut off."""
    across, along = half[0] - np.abs(u), half[1] - np.abs(v)
    return np.asarray(np.minimum(np.minimum(across, along), (across + along - corner) / np.sqrt(2)))


def _filled(depth: Array) -> Array:
    return ramp(depth, -SOFT, SOFT)


def vent(u: Array, v: Array, half: Pair) -> Print:
    """Dark louvres in a raised frame."""
    depth = _inside(u, v, half, 0.015)
    well = _filled(depth - 0.012)
    slats = ramp(stripes(v, SLAT_PITCH), 0.014, 0.005)
    colour = Surface((0.24, 0.245, 0.26), 0).tinted(well * (1 - slats), SHADOW).colour
    return Print(_filled(depth), colour, 0.004 * _filled(depth) - 0.011 * well * (1 - slats), tinted=False)


def grille(u: Array, v: Array, half: Pair) -> Print:
    """Punched sheet."""
    depth = _inside(u, v, half, 0.02)
    holes = _filled(0.012 - np.hypot(stripes(u + v, 0.05), stripes(u - v, 0.05)) / np.sqrt(2)) * _filled(depth - 0.01)
    colour = Surface((0.26, 0.265, 0.28), 0).tinted(holes, SHADOW).colour
    return Print(_filled(depth), colour, -0.004 * (holes + _filled(depth)), tinted=False)


def hatch(u: Array, v: Array, half: Pair) -> Print:
    """A lid with two hinges and a sunk handle."""
    depth = _inside(u, v, half, 0.35 * min(half))
    gap = ramp(np.abs(depth), GROOVE, SOFT)
    handle = _filled(_inside(u, v - 0.55 * half[1], (0.4 * half[0], 0.009)))
    hinges = _filled(_inside(np.abs(u) - half[0] / 2, v + half[1], (0.018, 0.014)))
    cover = np.maximum(np.maximum(gap, handle), 0.8 * hinges)
    return Print(0.9 * cover, INK, 0.004 * _filled(depth) - 0.005 * (gap + handle) + 0.01 * hinges)


def seam(u: Array, v: Array, half: Pair) -> Print:
    """A joint between panels. Give it no width, or no height."""
    gap = ramp(_inside(u, v, half), -GROOVE, -SOFT)
    return Print(0.85 * gap, INK, -0.005 * gap)


def hazard(u: Array, v: Array, half: Pair) -> Print:
    return Print(_filled(_inside(u, v, half)), finishes.hazard_stripes(u + v, 0.12), tinted=False)


def tread(u: Array, v: Array, half: Pair) -> Print:
    """Chequer plate."""
    within = _filled(_inside(u, v, half))
    studs = within * ramp(np.maximum(stripes(u + v, 0.06), 2.2 * stripes(u - v, 0.06)), 0.024, 0.012)
    return Print(within, Surface((0.16, 0.165, 0.18), 0).tinted(studs, (0.4, 0.4, 0.41)).colour, 0.004 * studs, False)


def spokes(u: Array, v: Array, half: Pair) -> Print:
    """Six round holes in a wheel."""
    radius = 0.8 * half[0]
    holes = _filled(0.25 * half[0] - np.hypot(np.hypot(u, v) - radius, radius * stripes(np.arctan2(u, v), np.pi / 3)))
    return Print(holes, SHADOW, -0.008 * holes)


def band(colour: Triple) -> Pattern:
    return lambda u, v, half: Print(_filled(_inside(u, v, half)), colour, tinted=False)


def chevrons(colour: Triple, pitch: float) -> Pattern:
    """They point along v."""
    def pattern(u: Array, v: Array, half: Pair) -> Print:
        swept = v + 0.8 * (np.abs(u) - half[0] / 2)
        return Print(_filled(_inside(u, swept, half)) * _filled(0.3 * pitch - stripes(swept, pitch)), colour)

    return pattern


def warning(u: Array, v: Array, half: Pair) -> Print:
    """A yellow triangle with an exclamation mark."""
    depth = np.minimum(v + half[1], (half[1] - v) * 0.45 - np.abs(u) * 0.9)
    sign = _filled(0.12 * half[0] - np.abs(u)) * (np.abs(v + 0.22 * half[1]) < 0.5 * half[1])
    return Print(_filled(depth), Surface(finishes.HAZARD_YELLOW, 0).tinted(sign, INK).colour, tinted=False)


def stencil(text: str, colour: Triple = INK) -> Pattern:
    def pattern(u: Array, v: Array, half: Pair) -> Print:
        advance = 2 * half[0] / len(text)
        weight = 0.11 * advance
        points = np.column_stack([u, v])
        distance = np.full(len(u), np.inf)
        for place, letter in enumerate(text):
            middle = np.array([(place + 0.5) * advance - half[0], 0])
            for stroke in GLYPHS[letter].split():
                keys = np.array([divmod(int(key) - 1, 3)[::-1] for key in stroke]) - 1
                corners = middle + keys * (0.28 * advance, half[1] - weight)
                for start, end in zip(corners, corners[1:]):
                    distance = np.minimum(distance, to_segment(points, start, end))
        bridge = _filled(np.abs(v - 0.4 * half[1]) - 0.15 * weight)
        return Print(0.92 * _filled(weight - distance) * bridge, colour, tinted=False)

    return pattern


def apply(mark: Mark, texels: Texels, colour: Array, metalness: Array, height: Array) -> None:
    """Prints a mark into the three arrays, which have a row for each texel."""
    position, normal = texels.position, texels.normal
    if mark.paired:
        fold = np.where(position[:, :1] < 0, (-1, 1, 1), 1)
        position, normal = position * fold, normal * fold
    axes = np.array(VIEWS[mark.view])
    local = (position - mark.at) @ axes.T
    half = (mark.size[0] / 2, mark.size[1] / 2)
    near = (np.abs(local) < (half[0] + 2 * GROOVE, half[1] + half[0] + 2 * GROOVE, REACH)).all(axis=1)
    rows = np.flatnonzero(near & (normal @ axes[2] > SQUARE_ON))
    result = mark.pattern(local[rows, 0], local[rows, 1], half)
    colour[rows] += (result.colour - colour[rows]) * result.cover[:, None]
    if not result.tinted:
        metalness[rows] = np.maximum(metalness[rows], BARE * result.cover)
    height[rows] += result.height
