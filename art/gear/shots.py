"""What flies: tracers, beams, the mortar's shell and the flare."""

import numpy as np

from art.gear.assembly import RED, SAND
from art.gear.coat import Coat
from art.gear.finish import finished
from art.gear.forms import pipe, slab, tube
from art.gear.glow import ARC_GLOW, FIRE_GLOW, RED_GLOW, glow
from art.gear.marks import between
from art.kit.arrays import Array, Triple, seeded
from art.kit.export import place
from art.kit.shapes import Shape, around, joined

POINT = 0.003  # the radius of a tip
ARC_KINKS = 14


def _streak(name: str, colour: Triple, shape: Shape, radius: float, along: Array, strength: float) -> None:
    """Seen from above, it is hottest along its spine, and where `along` is a half."""
    glow(name, colour, shape, strength=strength, uvs=np.column_stack([0.5 + shape.points[:, 0] / radius / 2, along]))


def tracer(name: str, colour: Triple, radius: float, length: float, strength: float) -> None:
    """A drop, with its head at the origin."""
    profile = [(POINT, length), (radius, 2 * radius), (0.7 * radius, 0.6 * radius), (POINT, 0)]
    drop = tube("glow", profile, 4).turned("Z", 45)
    _streak(name, colour, drop, radius, np.interp(drop.points[:, 2], (0, 2 * radius, length), (0.25, 0.5, 1)), strength)


def beam(name: str, colour: Triple, radius: float, strength: float) -> None:
    rod = tube("glow", [(radius, 0), (radius, -1)], 4).turned("Z", 45)
    _streak(name, colour, rod, radius, 0.5 + 0.1 * rod.points[:, 2], strength)


def lightning() -> None:
    """A jagged bolt, and a thinner one that strays further. Their sections stay square to Z, to bear stretching."""
    rng = seeded("beam_arc")
    along = np.linspace(0, 1, ARC_KINKS + 1)
    bolts = []
    for radius, stray in ((0.035, 0.2), (0.014, 0.38)):
        offsets = rng.uniform(-stray, stray, (len(along), 3)) * np.sqrt(np.abs(np.sin(np.pi * along)))[:, None]
        straight = pipe("glow", [(0, 0, -share) for share in along], radius, 3)
        straight.points[:] += np.repeat(offsets * (1, 0.4, 0), 3, axis=0)
        bolts.append(straight)
    uvs = np.tile([(0.5, 0.5), (0.2, 0.4), (0.8, 0.4)], (len(bolts) * len(along), 1))
    glow("beam_arc", ARC_GLOW, *bolts, strength=7, uvs=uvs)


def _mark_shell(coat: Coat) -> None:
    coat.paint(between(coat.z, -0.1, -0.03), RED)


def shell() -> None:
    fin = slab("steel", [(0.02, 0.08), (0.11, 0.17), (0.11, 0.24), (0.02, 0.22)], -0.006, 0.006)
    shape = joined(tube("paint", [(0.035, 0.2), (0.1, 0), (0.1, -0.1), (0.06, -0.18)], 6), around(fin, 3, "Z"))
    place(finished("shell", shape, SAND, _mark_shell, 64))
    glow("shell", FIRE_GLOW, tube("glow", [(0.06, -0.18), (POINT, -0.26)], 6),
         tube("glow", [(POINT, 0.5), (0.055, 0.2)], 4), strength=5)


def _mark_flare(coat: Coat) -> None:
    coat.stencil(between(coat.z, 0, 0.06))


def flare() -> None:
    place(finished("flare", tube("paint", [(0.035, 0.16), (0.035, -0.1)], 6), RED, _mark_flare, 32))
    glow("flare", RED_GLOW, tube("glow", [(0.035, -0.1), (0.05, -0.14), (POINT, -0.22)], 5), strength=12)
