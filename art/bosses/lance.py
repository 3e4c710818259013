"""The furnace lance, which the Smelter leaves behind."""

from art.gear.assembly import ORANGE, body
from art.gear.coat import BLACK, Coat
from art.gear.forms import block, housing, pipe, tube
from art.gear.glow import FIRE_GLOW, glow
from art.gear.marks import bars, between
from art.gear.shots import beam
from art.kit.arrays import ramp
from art.kit.export import place
from art.kit.shapes import around, joined, paired

BORE = 0.19  # its height above the pad
COLLARS = (-0.22, -0.4, -0.58)


def _mark(coat: Coat) -> None:
    coat.stencil(coat.of("paint") * between(coat.z, 0.24, 0.34) * bars(coat.x + coat.z, 0.07), BLACK)
    coat.scorch(coat.of("steel") * ramp(coat.z, -0.3, -1.0))


def lance() -> None:
    """A small furnace, and a glowing rod that runs through three collars to a fork."""
    collars = [tube("steel", [(0.13 + 0.07 * z, z + 0.03), (0.13 + 0.07 * z, z - 0.03)]) for z in COLLARS]
    tine = pipe("steel", [(0.12, 0, -0.05), (0.09, 0, -0.66), (0.13, 0, -0.8), (0.05, 0, -1.0)], 0.022)
    firebox = tube("paint", [(0.1, 0.42), (0.18, 0.35), (0.18, 0.2)], 10)
    throat = tube("paint", [(0.18, 0.06), (0.18, -0.02), (0.1, -0.12)], 10)
    cage = around(pipe("frame", [(0.165, 0, 0.22), (0.165, 0, 0.04)], 0.02), 6, "Z")
    shape = joined(block("frame", (0.28, 0.08, 0.5), (0, 0, 0.14), 0.02),
                   housing("frame", [(-0.05, 0.14, 0.02, 0.1), (-0.45, 0.07, 0.07, 0.11)]),
                   joined(firebox, throat, cage, paired(tine), *collars).moved(y=BORE))
    body("furnace_lance", shape, ORANGE, _mark, 384)
    glow("furnace_lance", FIRE_GLOW, tube("glow", [(0.14, 0.21), (0.14, 0.05)], 10).moved(y=BORE),
         tube("glow", [(0.045, -0.1), (0.035, -0.75), (0.005, -0.92)], 6).moved(y=BORE), strength=5)
    place(None, (0, BORE, -1.0), name="muzzle")


def ray() -> None:
    beam("beam_lance", FIRE_GLOW, radius=0.11, strength=14)
