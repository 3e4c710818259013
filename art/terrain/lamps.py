"""The bodies of lamps, which face -Z, and their glass.

A light sits inside its glass, so the glass is a model of its own that casts no shadow. Bodies have mounts for it.
"""

from art.kit import bake, finishes
from art.kit.arrays import Triple, ramp, stripes
from art.kit.export import add_collider, place
from art.kit.noise import Noise
from art.kit.shapes import Shape, around, beam, box, cylinder, joined, lathe
from art.kit.surface import Surface
from art.kit.texels import Texels

GLOBE = lathe([(0.07, -0.2), (0.16, -0.12), (0.18, 0.02), (0.11, 0.17)], 8)
PANEL = box((0.5, 0.3, 0.16), bevel=0.04)
TUBE = lathe([(0.085, -0.62), (0.085, 0.62)], 6).turned("Z", 90)
HALO = 1.06  # the size of glowing glass, which hides the dark glass within it

IRON = (0.06, 0.07, 0.08)  # dark, since it stands so near to its light
COATS = {"housing": (0.5, 0.27, 0.04), "cabinet": (0.09, 0.15, 0.16)}
CONCRETE = (0.22, 0.215, 0.2)
SOOT = (0.03, 0.027, 0.025)


def _paint(texels: Texels, noise: Noise) -> Surface:
    x, y, z = texels.position.T
    coat = Surface(IRON, roughness=0).tinted(texels.part == "striped", finishes.hazard_stripes(x + y + z, 0.3))
    for part, colour in COATS.items():
        coat = coat.tinted(texels.part == part, colour)
    vents = (texels.part == "cabinet") * ramp(stripes(x, 0.09), 0.025, 0.012) * (texels.to_edge > 0.06)
    steel = finishes.worn_paint(texels, noise, coat.colour, wear=0.15).shaded(1 - 0.6 * vents).raised(-0.008 * vents)
    grain = noise.clouds(0.1, 3)
    footing = Surface(CONCRETE, roughness=0.9, height=0.003 * grain).shaded(1 + 0.1 * grain)
    return finishes.dusty(texels, noise, steel.covered(texels.part == "footing", footing), 0.15)


def _body(name: str, *parts: Shape, size: int = 192) -> None:
    place(bake.painted(name, joined(*parts), _paint, size))


def _footing(width: float, height: float) -> Shape:
    return lathe([(0.71 * width, 0), (0.6 * width, height)], 4).turned("Y", 45).named("footing")


def _hood(at: Triple, radius: float) -> Shape:
    """A dark ring round a globe, under a cage. Without it, a camera above would lose the glass against its own pool."""
    ring = lathe([(radius, 0.04), (0.19, 0.14), (0.17, 0.04)], 8, hollow=True)
    bar = joined(beam((0.2, 0.11, 0), (0.11, 0.21, 0), 0.03), beam((0.12, 0.21, 0), (0, 0.21, 0), 0.03))
    return joined(ring, *(bar.turned("Y", yaw) for yaw in (60, 180, 300))).moved(*at)


def post() -> None:
    globe = (0, 2.35, -0.95)
    _body("post", _footing(0.62, 0.25), lathe([(0.13, 0.25), (0.12, 0.95), (0.07, 1.02)], 6).named("striped"),
          lathe([(0.07, 1), (0.055, 2.45)], 6), beam((0, 2.4, 0.02), (0, 2.62, -0.22), 0.11),
          beam((0, 2.62, -0.18), (0, 2.47, -0.7), 0.12), _hood(globe, 0.38),
          box((0.26, 0.38, 0.2), bevel=0.03).moved(0, 1.45, 0.14).named("cabinet"))
    place(None, globe, name="glass")
    add_collider("cylinder", cylinder(0.2, 2.6, 8))


def wall_lamp() -> None:
    """A caged globe on a conduit. It stands on the ground with its back to a wall, or alone."""
    globe = (0, 1.85, -0.5)
    _body("wall_lamp", box((0.09, 2, 0.09)).moved(0, 1, -0.045), beam((0, 1.96, 0), (0, 1.95, -0.3), 0.1),
          box((0.3, 0.4, 0.16), bevel=0.03).moved(0, 0.95, -0.08).named("housing"), _footing(0.3, 0.14).moved(z=-0.06),
          _hood(globe, 0.3), size=128)
    place(None, globe, name="glass")


def _panel_housing(at: Triple, pitch: float, name: str) -> Shape:
    """Also marks where its glass goes."""
    place(None, at, pitch=pitch, name=name)
    fins = [box((0.04, 0.28, 0.12)).moved(x, 0, 0.3) for x in (-0.18, 0, 0.18)]
    housing = box((0.6, 0.4, 0.22), bevel=0.045).moved(z=0.16).named("housing")
    return joined(housing, *fins).turned("X", pitch).moved(*at)


def work_lamp() -> None:
    leg = beam((0, 0.75, 0.1), (0, 0, 0.62), 0.06).moved(z=-0.1).named("housing")
    _body("work_lamp", _panel_housing((0, 2.1, -0.18), -24, "glass"), lathe([(0.07, 0.55), (0.045, 2)], 6),
          around(leg, 3), box((0.34, 0.24, 0.26), bevel=0.03).moved(0.3, 0.12, 0.3).named("cabinet"))
    add_collider("cylinder", cylinder(0.22, 2.2, 8))


def mast() -> None:
    """Two floodlights on a lattice, over their generator."""
    top, half, pitch = 3.9, 0.2, -32
    levels = [0.6 + 0.55 * bay for bay in range(7)]
    braces = [beam((half * (-1) ** bay, low, 0), (-half * (-1) ** bay, high, 0), 0.045)
              for bay, (low, high) in enumerate(zip(levels, levels[1:]))]
    heads = [_panel_housing((x, top + 0.1, -0.34), pitch, name) for x, name in ((-0.38, "left"), (0.38, "right"))]
    _body("mast", box((1.1, 0.16, 1.3), bevel=0.03).moved(0, 0.08, 0.2).named("striped"),
          box((0.8, 0.55, 0.62), bevel=0.06).moved(0, 0.43, 0.42).named("cabinet"),
          *(beam((x, 0.1, 0), (x, top, 0), 0.08) for x in (-half, half)), beam((0, 0.7, 0.55), (0, 2.6, 0.02), 0.06),
          *braces, beam((-0.72, top, 0), (0.72, top, 0), 0.1), *heads, size=256)
    place(None, (0, top + 0.05, -0.42), pitch=pitch, name="light")
    add_collider("box", box((1.0, 1.0, 1.2)).moved(0, 0.5, 0.2))
    add_collider("cylinder", cylinder(0.25, top, 8))


def tube_stand() -> None:
    height, reach = 1.75, -0.42
    ends = [box((0.14, 0.16, 0.4), bevel=0.03).moved(x, height + 0.06, reach) for x in (-0.7, 0.7)]
    shades = [box((1.3, 0.05, 0.13)).moved(0, height + 0.06, reach + z) for z in (-0.145, 0.145)]
    _body("tube_stand", _footing(0.45, 0.2), box((0.11, height, 0.11)).moved(y=height / 2 + 0.1), *ends, *shades,
          box((0.14, 0.1, 0.3)).moved(0, height + 0.1, -0.1),
          box((0.26, 0.34, 0.16), bevel=0.03).moved(0, 0.9, 0.1).named("cabinet"), size=128)
    place(None, (0, height, reach), name="glass")
    add_collider("cylinder", cylinder(0.16, 1.9, 8))


def beacon() -> None:
    _body("beacon", _footing(0.5, 0.18), lathe([(0.13, 0.18), (0.11, 0.85), (0.05, 0.95)], 8).named("striped"),
          lathe([(0.04, 0.9), (0.04, 1.25), (0.075, 1.32)], 6), size=128)
    place(None, (0, 1.5, 0), name="glass")
    add_collider("cylinder", cylinder(0.2, 1.6, 8))


def _paint_drum(texels: Texels, noise: Noise) -> Surface:
    steel = finishes.worn_paint(texels, noise, COATS["cabinet"], wear=0.85)
    burnt = ramp(texels.position[:, 1] + 0.08 * noise.clouds(0.15), 0.45, 0.9)
    return finishes.dusty(texels, noise, steel).tinted(0.9 * burnt, SOOT)


def fire_barrel() -> None:
    """An open drum, whose embers are a model of their own."""
    hoops = [(radius, y + step) for y in (0.3, 0.6) for radius, step in ((0.33, -0.03), (0.355, 0), (0.33, 0.03))]
    outside = [(0.33, 0), *hoops, (0.35, 0.9)]
    place(bake.painted("fire_barrel", lathe([*outside, (0.31, 0.9), (0.3, 0.72)], 10), _paint_drum, size=192))
    add_collider("cylinder", cylinder(0.36, 0.9, 8))
