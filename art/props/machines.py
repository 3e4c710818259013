"""The things that move by themselves. Each faces -Z, and comes in parts so that they can be animated."""

import numpy as np

from art.kit import bake, finishes
from art.kit.arrays import ramp, stripes
from art.kit.meshes import Mesh
from art.kit.noise import Noise
from art.kit.shapes import Shape, around, beam, box, cylinder, joined, lathe
from art.kit.surface import Surface
from art.kit.texels import Texels

WHEEL_RADIUS = 0.2
WHEELS = [(side * 0.44, WHEEL_RADIUS, z) for side in (-1, 1) for z in (-0.43, 0, 0.43)]
ROVER_HEAD = (0.0, 0.86, -0.3)
ROVER_LAMP = (0.0, 0.88, -0.56)
ROTORS = [(x, 0.06, z) for x in (-0.43, 0.43) for z in (-0.36, 0.36)]
SENTRY_EYE = (0.0, -0.2, -0.34)
MITE_LEGS = [(side, z) for side in (-1, 1) for z in (-0.08, 0.02, 0.12)]

ROVER_YELLOW = (0.72, 0.46, 0.07)
CREAM = (0.62, 0.58, 0.48)
GUNMETAL = (0.16, 0.17, 0.19)
RUBBER = (0.1, 0.1, 0.105)
PANEL_BLUE = (0.05, 0.1, 0.24)
SENTRY_WHITE = (0.56, 0.58, 0.6)
SENTRY_RED = (0.5, 0.06, 0.04)
COPPER = (0.5, 0.22, 0.1)


def _facing_forward(shape: Shape) -> Shape:
    """Lays a lathed shape down with its top towards -Z."""
    return shape.turned("X", -90)


def _paint_rover(texels: Texels, noise: Noise) -> Surface:
    x, y, z = texels.position.T
    coat = Surface(GUNMETAL, roughness=0).tinted(texels.part == "hull", ROVER_YELLOW)
    coat = coat.tinted((texels.part == "hull") * ramp(np.abs(x), 0.075, 0.07), CREAM)
    coat = coat.tinted(texels.part == "head", CREAM)
    coat = coat.tinted(texels.part == "bumper", finishes.hazard_stripes(x + y + z, 0.16))
    steel = finishes.worn_paint(texels, noise, coat.colour, wear=0.1)
    wires = ramp(np.minimum(stripes(x, 0.115), stripes(z, 0.115)), 0.009, 0.004)
    cells = Surface(PANEL_BLUE, roughness=0.25).tinted(wires, finishes.STEEL)
    body = finishes.dusty(texels, noise, steel).covered((texels.part == "panel") * (texels.normal[:, 1] > 0.9), cells)
    return body.dented(finishes.crumpled(noise, 0.22))


def rover() -> Mesh:
    """Without its wheels."""
    head = box((0.46, 0.2, 0.26), bevel=0.045).named("head")
    hoods = [_facing_forward(lathe([(0.085, 0), (0.095, 0.07)], 10)).moved(x, 0, -0.11) for x in (-0.115, 0.115)]
    shape = joined(
        box((0.62, 0.26, 1.04), bevel=0.07).moved(y=0.42).named("hull"),
        box((0.5, 0.12, 0.5), bevel=0.04).moved(0, 0.58, 0.22).named("hull"),
        box((0.58, 0.03, 0.46), bevel=0.008).turned("X", 8).moved(0, 0.69, 0.27).named("panel"),
        box((0.74, 0.13, 0.12), bevel=0.03).moved(0, 0.33, -0.6).named("bumper"),
        *(box((0.06, 0.09, 0.96), bevel=0.015).moved(x, 0.25, 0) for x in (-0.33, 0.33)),
        beam((0, 0.52, -0.24), ROVER_HEAD, 0.09, bevel=0.015),
        joined(head, *hoods).moved(*ROVER_HEAD),
        beam((0.24, 0.5, 0.48), (0.27, 1.15, 0.56), 0.018),
    )
    return bake.painted("rover", shape, _paint_rover)


def rover_lights() -> Mesh:
    """Its eyes, and strips that show where it is in the dark."""
    eyes = [_facing_forward(lathe([(0.07, 0), (0.05, 0.04)], 10)).moved(x, 0, -0.175) for x in (-0.115, 0.115)]
    strips = [box((0.035, 0.025, 0.36)).moved(x, 0.55, -0.24) for x in (-0.215, 0.215)]
    tail = box((0.36, 0.05, 0.03)).moved(0, 0.45, 0.525)
    shape = joined(joined(*eyes).moved(*ROVER_HEAD), *strips, tail, box((0.045,) * 3).moved(0.27, 1.16, 0.56))
    return bake.glowing("rover_lights", shape, (0.45, 0.9, 1.0), 2.2)


def _paint_wheel(texels: Texels, noise: Noise) -> Surface:
    _, y, z = texels.position.T
    hub = finishes.worn_paint(texels, noise, CREAM, wear=0.3)
    rubber = Surface(RUBBER, roughness=0.9).tinted(0.6 * ramp(noise.clouds(0.08), -0.5, 1.5), finishes.DUST)
    return rubber.covered(ramp(np.hypot(y, z), 0.105, 0.1), hub)


def wheel() -> Mesh:
    """It is centred, and turns about X."""
    tread = WHEEL_RADIUS - 0.02
    half = [(tread, 0.06), (tread - 0.03, 0.085), (0.11, 0.085), (0.09, 0.05), (0.04, 0.095)]
    tyre = lathe([(radius, -y) for radius, y in reversed(half)] + half, 12).turned("Z", 90)
    lugs = [box((0.15, 0.035, 0.05)).moved(y=tread).turned("X", angle) for angle in range(0, 360, 40)]
    return bake.painted("wheel", joined(tyre, *lugs), _paint_wheel, size=128)


def _paint_sentry(texels: Texels, noise: Noise) -> Surface:
    x, _, z = texels.position.T
    shell = texels.part == "shell"
    coat = Surface(GUNMETAL, roughness=0).tinted(shell | (texels.part == "duct"), SENTRY_WHITE)
    coat = coat.tinted(shell * ramp(np.abs(z + 0.2 - 0.8 * np.abs(x)), 0.06, 0.055), SENTRY_RED)
    coat = coat.tinted((texels.part == "duct") * ramp(np.abs(x), 0.55, 0.56), SENTRY_RED)
    vents = shell * ramp(stripes(z, 0.05), 0.014, 0.008) * (z > 0.17) * (z < 0.33) * (np.abs(x) < 0.1)
    return finishes.worn_paint(texels, noise, coat.colour, wear=0.08).shaded(1 - 0.8 * vents).raised(-0.006 * vents)


def sentry() -> Mesh:
    """A hull with four ducts, about its own centre."""
    profile = [(0.12, -0.17), (0.26, -0.08), (0.3, 0.02), (0.25, 0.12), (0.11, 0.18)]
    duct = lathe([(0.23, -0.05), (0.25, 0.05), (0.205, 0.06), (0.2, -0.05)], 14, hollow=True).named("duct")
    shape = joined(
        lathe(profile, 12).scaled((0.9, 1, 1.45)).named("shell"),
        *(duct.moved(*at) for at in ROTORS),
        *(beam((0, -0.03, 0), (x, y - 0.07, z), 0.055, bevel=0.01) for x, y, z in ROTORS),
        *(cylinder(0.045, 0.1, 8).moved(x, y - 0.1, z) for x, y, z in ROTORS),
    )
    return bake.painted("sentry", shape, _paint_sentry)


def _paint_gunmetal(texels: Texels, noise: Noise) -> Surface:
    return finishes.worn_paint(texels, noise, GUNMETAL, wear=0.05)


def rotor() -> Mesh:
    blade = box((0.06, 0.008, 0.18)).turned("Z", 20).moved(z=0.1)
    return bake.painted("rotor", around(blade, 3), _paint_gunmetal, size=64)


def searchlight() -> Mesh:
    """A drum about its pivot."""
    drum = _facing_forward(lathe([(0.07, -0.12), (0.12, -0.05), (0.14, 0.16)], 10))
    return bake.painted("searchlight", drum, _paint_gunmetal, size=64)


def searchlight_lens() -> Mesh:
    lens = _facing_forward(lathe([(0.125, 0.15), (0.11, 0.21), (0.05, 0.24)], 10))
    return bake.glowing("searchlight_lens", lens, (0.85, 0.92, 1.0), 5)


def sentry_beacons() -> Mesh:
    dome = lathe([(0.07, 0.17), (0.06, 0.22), (0.025, 0.25)], 8)
    tips = [box((0.04, 0.04, 0.12)).moved(1.57 * x, y + 0.03, z) for x, y, z in ROTORS]
    return bake.glowing("sentry_beacons", joined(dome, *tips), (1.0, 0.1, 0.05), 4)


def _paint_mite(texels: Texels, noise: Noise) -> Surface:
    x, _, z = texels.position.T
    seams = ramp(np.minimum(np.abs(x), stripes(z, 0.09)), 0.01, 0.003)
    shell = Surface(COPPER, roughness=0.35, metalness=0.4).shaded(1 + 0.15 * noise.clouds(0.08, 2) - 0.7 * seams)
    return Surface(GUNMETAL, roughness=0.5).covered(texels.part == "shell", shell.raised(-0.004 * seams))


def mite() -> Mesh:
    shell = lathe([(0.08, 0.07), (0.125, 0.11), (0.11, 0.18), (0.05, 0.22)], 8).scaled((1, 1, 1.35)).moved(z=0.04)
    head = box((0.13, 0.09, 0.11), bevel=0.025).moved(0, 0.12, -0.15)
    jaws = [beam((side * 0.06, 0.1, -0.18), (side * 0.025, 0.07, -0.3), 0.022) for side in (-1, 1)]
    return bake.painted("mite", joined(shell.named("shell"), head, *jaws), _paint_mite, size=128)


def mite_legs(gait: int) -> Mesh:
    """Gaits 0 and 1 are the two tripods that an insect steps with in turn."""
    legs = []
    for side, z in MITE_LEGS[gait::2]:
        knee, foot = (side * 0.18, 0.17, 1.5 * z), (side * 0.25, 0, 2.1 * z - 0.02)
        legs += [beam((side * 0.07, 0.1, z), knee, 0.024), beam(knee, foot, 0.018)]
    return bake.painted(f"mite_legs_{gait}", joined(*legs), _paint_gunmetal, size=64)


def mite_eyes() -> Mesh:
    eyes = [box((0.04, 0.035, 0.05)).moved(x, 0.16, -0.18) for x in (-0.038, 0.038)]
    return bake.glowing("mite_eyes", joined(*eyes, box((0.03, 0.02, 0.12)).moved(0, 0.215, 0.05)), (1, 0.25, 0.6), 4)
