"""The scrap that a robot leaves."""

import numpy as np

from art.gear.assembly import SLATE, WAVE, spin
from art.gear.coat import Coat
from art.gear.finish import finished
from art.gear.forms import drum, slab, toothed
from art.gear.glow import AMBER_GLOW, glow
from art.gear.marks import between
from art.kit import export
from art.kit.export import place
from art.kit.shapes import Shape, joined

HOVER = 0.3
BOB = 0.05
SECONDS = 2


def _mark_scrap(coat: Coat) -> None:
    coat.ribs(coat.of("copper"), coat.y, 0.036)
    coat.cut(coat.of("brass") * coat.top.facing * between(np.hypot(coat.x, coat.z), 0, 0.092))


def _scrap(name: str, shape: Shape, tilt: float, glint: Shape) -> None:
    pivot = place(None, (0, HOVER, 0), name="pivot")
    spin(pivot, (0, 1, 0), seconds=SECONDS)
    export.move_through(pivot, SECONDS, [(0, HOVER + BOB * rise, 0) for rise in WAVE])
    piece = place(finished(name, shape, SLATE, _mark_scrap, 112), pitch=tilt, parent=pivot)
    glow(name, AMBER_GLOW, glint, strength=7, parent=piece)


def nut() -> None:
    profile = [(0.175, -0.05), (0.175, 0.035), (0.15, 0.06), (0.085, 0.06), (0.085, -0.05)]
    _scrap("scrap_nut", drum("brass", profile, 6, hollow=True).named("brass"), 30,
           drum("glow", [(0.085, -0.03), (0.085, 0.04)], 6))


def cog() -> None:
    outline = toothed([(0.125, 0), (0.18, 0.2), (0.18, 0.5), (0.125, 0.7)], 6)
    _scrap("scrap_cog", slab("brass", outline, -0.03, 0.03), 30, drum("glow", [(0.07, -0.04), (0.07, 0.04)], 6))


def coil() -> None:
    flanges = [drum("brass", [(0.13, y), (0.13, y + 0.03)], 6) for y in (-0.14, 0.11)]
    spool = joined(drum("copper", [(0.1, -0.11), (0.1, 0.11)], 6), *flanges)
    _scrap("scrap_coil", spool, 40, drum("glow", [(0.088, 0.14), (0.07, 0.16)], 6))
