"""A broken panel of expanded metal: 3 m along X and 2 m high, with its origin on the ground at its middle."""

from dataclasses import replace

import numpy as np

from art.kit import bake, finishes
from art.kit.arrays import Array, ramp, seeded, stripes
from art.kit.meshes import Mesh
from art.kit.noise import Noise
from art.kit.shapes import beam, box, joined, sheet
from art.kit.surface import Surface
from art.kit.texels import Texels

WIDTH = 3.0
HEIGHT = 2.0
POST = 0.09
POST_X = (WIDTH - POST) / 2 - 0.03
RAIL = 0.055
LOW_RAIL, HIGH_RAIL = 0.16, 1.88

BAR = 0.03
HOLE = 0.1
TEAR_CENTRE = (0.45, 0.85)
TEAR_RADII = (0.6, 0.52)
ALPHA_RAMP = 0.008  # metres; a soft alpha edge filters into a straight one

FRAME_GREEN = (0.17, 0.27, 0.23)
ZINC = (0.36, 0.37, 0.37)


def _paint_frame(texels: Texels, noise: Noise) -> Surface:
    return finishes.dusty(texels, noise, finishes.worn_paint(texels, noise, FRAME_GREEN, wear=0.45))


def frame(size: int = 512) -> Mesh:
    post = joined(
        box((POST, HEIGHT - 0.02, POST), bevel=0.012).moved(y=HEIGHT / 2 - 0.01),
        box((0.125, 0.04, 0.125), bevel=0.012).moved(y=HEIGHT - 0.02),
        box((0.15, 0.1, 0.42), bevel=0.025).moved(y=0.05),
    )
    kink = (0.35, HIGH_RAIL - 0.07, 0.03)
    rails = [
        ((-POST_X, LOW_RAIL, 0), (POST_X, LOW_RAIL, 0)),
        ((-POST_X, HIGH_RAIL, 0), kink),
        (kink, (POST_X, HIGH_RAIL, 0)),
        # The middle rail has snapped at the tear, and one end hangs.
        ((-POST_X, 1.02, -0.04), (-0.15, 0.97, -0.06)),
        ((POST_X, 1.02, -0.04), (0.95, 0.62, -0.14)),
    ]
    bars = [beam(start, end, RAIL, bevel=0.008) for start, end in rails]
    return bake.painted("fence", joined(post.moved(-POST_X), post.moved(POST_X), *bars), _paint_frame, size)


def _from_tear(points: Array) -> Array:
    """1 on the rim of the tear and 0 at its centre."""
    return np.asarray(np.hypot(*((points[:, :2] - TEAR_CENTRE) / TEAR_RADII).T))


def _paint_mesh(texels: Texels, noise: Noise) -> Surface:
    from_tear = _from_tear(texels.position)
    pull = 0.004 + 0.016 * ramp(from_tear, 1.9, 0.9)
    x, y = (texels.position[:, axis] + pull * noise.clouds(0.3, 2) for axis in (0, 1))
    rising, falling = (stripes(across / np.sqrt(2), BAR + HOLE) for across in (x + y, x - y))

    # Each set of bars snaps along its own ragged line, which leaves loose ends sticking into the hole.
    corner = np.hypot(x + WIDTH / 2, y - HEIGHT) / 0.62
    solid = np.zeros(len(x))
    for from_bar in (rising, falling):
        whole = ramp(np.minimum(from_tear, corner) + 0.13 * noise.clouds(0.16, 1), 0.92, 0.96)
        solid = np.maximum(solid, whole * ramp(from_bar, BAR / 2 + ALPHA_RAMP, BAR / 2 - ALPHA_RAMP))

    rusted = ramp(noise.clouds(0.5) + 1.5 * ramp(from_tear, 2, 1) + ramp(y, 0.7, 0), -0.7, 0.7)
    patina = Surface(finishes.DARK_RUST, 0.85).tinted(ramp(noise.clouds(0.2, 2), -2, 1), finishes.BRIGHT_RUST)
    wire = Surface(ZINC, roughness=0.55, metalness=0.4).covered(rusted, patina)
    return replace(wire, height=0.007 * ramp(np.minimum(rising, falling), BAR * 0.8, 0), alpha=solid)


def mesh(size: int = 512) -> Mesh:
    """The masked sheet that hangs in `frame`."""
    span = (2 * POST_X, HIGH_RAIL - LOW_RAIL)
    flat = sheet(*span, columns=12, rows=7)
    uvs = flat.points[:, :2] / span + 0.5
    points = flat.moved(y=(HIGH_RAIL + LOW_RAIL) / 2).points
    slack = np.sin(uvs * np.pi).prod(1)
    ripples = Noise(seeded("fence sag"), points).clouds(0.7, 2)
    points[:, 2] = slack * (0.03 + 0.015 * ripples + 0.16 * ramp(_from_tear(points), 2, 0.7))
    points[:, 1] -= 0.07 * uvs[:, 1] * ramp(np.abs(points[:, 0] - 0.35), 1.5, 0)  # follows the bent top rail
    return bake.painted("fence_mesh", replace(flat, points=points), _paint_mesh, size, uvs)
