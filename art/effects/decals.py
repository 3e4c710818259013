"""The maps of decals: colour with the shape in its alpha, and normals. Heights are in halves of the decal's width."""

import numpy as np
from PIL import Image

from art.effects.canvas import Canvas, blend, rgba
from art.kit.arrays import Array, ramp, stripes
from art.kit.noise import Noise
from art.kit.pictures import normal_picture

Maps = tuple[Image.Image, Image.Image]

SOOT = (0.006, 0.0055, 0.005)
ASH = (0.075, 0.068, 0.06)
OIL = (0.012, 0.009, 0.005)
BARE_STEEL = (0.2, 0.21, 0.23)
HAZARD_YELLOW = (0.72, 0.46, 0.02)
HAZARD_BLACK = (0.018, 0.018, 0.02)


def maps(canvas: Canvas, colour: Array, alpha: Array, height: Array) -> Maps:
    return rgba(colour, alpha * canvas.margin), normal_picture(height, canvas.texel)


def _cracks(canvas: Canvas, size: float, width: Array | float) -> Array:
    """A web of cracks whose cells are drawn out along the rays from the middle."""
    points = np.dstack([np.cos(canvas.angle), np.sin(canvas.angle), np.sqrt(canvas.radius) * 1.1]).reshape(-1, 3)
    border = Noise(canvas.rng, points).cells(size, wobble=0.025).to_border.reshape(canvas.x.shape)
    return ramp(border * canvas.radius, width + 1e-4, 0)


def scorch() -> Maps:
    """A shallow, cracked crater, and soot thrown out from it."""
    canvas = Canvas("scorch", 384)
    grit = canvas.clouds(0.05, 3)
    reach = canvas.radius * (1 + 0.13 * canvas.rays(0.22, 4, drift=0.25)) + 0.02 * canvas.clouds(0.2) + 0.015 * grit
    alpha = (1 - (1 - ramp(reach, 0.92, 0.25)) ** 1.7) * ramp(canvas.radius, 1, 0.8)
    cracks = _cracks(canvas, 0.55, 0.008) * ramp(reach, 0.5, 0.25)
    ash = ramp(reach + 0.05 * canvas.clouds(0.12), 0.36, 0.1) * ramp(grit, -1.5, 1.5) * (1 - cracks)
    height = -0.05 * ramp(reach, 0.36, 0.05) - 0.005 * cracks + 0.0012 * grit * ramp(reach, 0.7, 0.2)
    return maps(canvas, blend(SOOT, ASH, ash), alpha, height)


def oil() -> Maps:
    """A puddle with a rounded rim and stray drops, in a stain where it has soaked in."""
    canvas = Canvas("oil", 256)
    depth = 0.52 - canvas.radius + 0.1 * canvas.clouds(0.45, 3)
    for _ in range(16):
        turn, distance, size = canvas.rng.uniform((0, 0.55, 0.012), (2 * np.pi, 0.82, 0.055))
        to_drop = np.hypot(canvas.x - distance * np.cos(turn), canvas.y - distance * np.sin(turn))
        depth = np.maximum(depth, size - to_drop)
    wet = ramp(depth, -0.012, 0.012)
    stain = 0.4 * ramp(depth + 0.012 * canvas.clouds(0.06), -0.06, 0)
    height = 0.007 * ramp(depth, -0.01, 0.05) + 0.002 * canvas.clouds(0.4, 2) * wet
    return maps(canvas, blend(SOOT, OIL, wet), np.maximum(wet * 0.97, stain), height)


def dent() -> Maps:
    """A hollow with creases and cracks around it, and the paint chipped off at its heart."""
    canvas = Canvas("dent", 256)
    reach = canvas.radius * (1 + 0.09 * canvas.rays(0.7, 2))
    cracks = _cracks(canvas, 0.7, 0.022 * ramp(reach, 0.95, 0.3)) * ramp(reach, 0.88, 0.6)
    chipped = ramp(reach + 0.06 * canvas.clouds(0.13), 0.36, 0.33)
    creases = abs(canvas.rays(0.5, 1)) * ramp(reach, 0.05, 0.3) * ramp(reach, 0.8, 0.3)
    height = -0.2 * ramp(reach, 0.62, -0.1) + 0.018 * creases - 0.012 * cracks - 0.003 * chipped
    colour = blend(SOOT, BARE_STEEL, chipped * (1 - cracks) * ramp(reach, 0.02, 0.2))
    return maps(canvas, colour, np.maximum(0.72 * ramp(reach, 0.85, 0.35), np.maximum(cracks, chipped)), height)


def hazard() -> Maps:
    """A warning triangle in a striped frame, stencilled and then worn by traffic."""
    canvas = Canvas("hazard", 384)
    x, y = canvas.x, canvas.y

    def filled(depth: Array) -> Array:
        return ramp(depth, -canvas.texel, canvas.texel)

    frame = filled(0.085 - abs(np.maximum(abs(x), abs(y)) - 0.79))
    triangle = np.minimum(y + 0.42, (0.5 - y - np.sqrt(3) * abs(x)) / 2)
    stroke = np.minimum(0.03 + 0.06 * (y + 0.12) - abs(x), 0.15 - abs(y - 0.01))
    mark = filled(np.maximum(stroke, 0.048 - np.hypot(x, y + 0.235)))
    black = np.maximum(frame * filled(stripes(x + y, 0.35) - 0.0875), mark + filled(0.022 - abs(triangle - 0.045)))
    wear = 0.6 * canvas.clouds(0.5) + 0.6 * canvas.clouds(0.04, 2)
    wear += 0.45 * canvas.clouds(0.03, 2, (x * 0.1 + y * 0.05, y - x * 0.5))  # scuffs, all one way
    paint = np.maximum(frame, filled(triangle + 0.02)) * ramp(wear, 1.45, 0.75)
    colour = blend(blend(HAZARD_YELLOW, HAZARD_BLACK, np.minimum(black, 1)), ASH, 0.45 * ramp(wear, -1, 1.5))
    return maps(canvas, colour, 0.94 * paint, 0.0012 * paint)


ALL = (scorch, oil, dent, hazard)
