"""The images that the robots' game adds to the lab's. Those that are white take their colour from the emitter."""

from typing import Callable

import numpy as np
from PIL import Image

from art.effects.canvas import Canvas, blend, flip_book, rgba
from art.effects.decals import BARE_STEEL, SOOT, Maps, maps
from art.effects.sprites import WHITE, fire_colour
from art.kit.arrays import Array, ramp

Point = complex  # on a canvas


def _four(name: str, size: int, paint: Callable[[Canvas], Image.Image]) -> Image.Image:
    """Four variants, of which each particle keeps one."""
    canvas = Canvas(name, size)
    return flip_book([paint(canvas) for _ in range(4)], 2)


def _along_and_across(canvas: Canvas, start: Point, end: Point) -> tuple[Array, Array]:
    """How far each texel is along a line, from 0 to 1 between its ends, and how far it is to the side."""
    local = (canvas.x + 1j * canvas.y - start) / (end - start)
    return local.real, abs(local.imag) * abs(end - start)


def _star(canvas: Canvas) -> Image.Image:
    glare = ramp(canvas.radius, 0.24, 0.02) + 0.1 * np.clip(1 - canvas.radius / 0.7, 0, 1) ** 2
    points = int(canvas.rng.integers(4, 6)) * 2
    for point in range(points):
        turn = 2 * np.pi * (point + canvas.rng.uniform(-0.25, 0.25)) / points
        reach = canvas.rng.uniform(0.35, 0.55) if point % 2 else canvas.rng.uniform(0.7, 0.98)
        along, across = _along_and_across(canvas, 0, reach * np.exp(1j * turn))
        left = np.clip(1 - along, 0, 1) * (along > 0)
        glare = np.maximum(glare, ramp(across, 0.1 * left**1.5 + canvas.texel, 0) * left**0.8)
    return rgba(WHITE, np.clip(glare, 0, 1) ** 1.5)


def star() -> Image.Image:
    """A hard flash, with long and short points."""
    return _four("star", 96, _star)


def _muzzle(canvas: Canvas) -> Image.Image:
    heat = np.zeros_like(canvas.x)
    grain = canvas.clouds(0.13, 3, (np.arctan2(canvas.x, canvas.y + 1.1) * 0.8, canvas.y * 0.45))
    mouth = -0.8j
    for turn, reach, width in ((0, 1.65, 0.8), (1.25, 0.6, 0.36), (-1.25, 0.6, 0.36)):
        tip = mouth + 1j * reach * canvas.rng.uniform(0.8, 1.05) * np.exp(1j * (turn + canvas.rng.normal(0, 0.04)))
        along, across = _along_and_across(canvas, mouth, tip)
        along = np.clip(along, 0, 1)
        outline = width * along**0.6 * (1 - along) * np.exp(0.25 * grain)
        heat = np.maximum(heat, (1 - (across + 0.004) / (outline + 1e-4)) * (1 - 0.75 * along))
    heat *= 1 + 0.15 * grain
    return rgba(fire_colour(0.42 + 0.85 * heat), ramp(heat, -0.02, 0.6) * (heat > 0) * canvas.margin)


def muzzle() -> Image.Image:
    """The flame of a gun whose mouth is at the bottom: a spear, and jets from the brake's ports."""
    return _four("muzzle", 96, _muzzle)


def _lightning(canvas: Canvas, start: Point, end: Point, halvings: int) -> Array:
    """The distance to a line whose halves are kinked again and again."""
    if halvings == 0:
        along, across = _along_and_across(canvas, start, end)
        return np.asarray(np.hypot(across, (along - np.clip(along, 0, 1)) * abs(end - start)))
    kink = (start + end) / 2 + 1j * (end - start) * canvas.rng.uniform(0.08, 0.24) * canvas.rng.choice((-1, 1))
    halves = [_lightning(canvas, *ends, halvings - 1) for ends in ((start, kink), (kink, end))]
    return np.asarray(np.minimum(*halves))


def _bolt(canvas: Canvas) -> Image.Image:
    fork = complex(*canvas.rng.uniform(-0.15, 0.15, 2))
    distance = np.minimum(_lightning(canvas, -0.85j, fork, 3), _lightning(canvas, fork, 0.85j, 3))
    branch = _lightning(canvas, fork, canvas.rng.choice((-0.6, 0.6)) + 0.4j, 3) + 0.018 * canvas.radius
    distance = np.minimum(distance, branch)
    glare = 0.9 * ramp(distance, 0.036, 0.004) + 0.1 * ramp(distance, 0.15, 0)
    return rgba(WHITE, glare * ramp(canvas.radius, 0.98, 0.6))


def bolt() -> Image.Image:
    """Forked lightning, from the bottom to the top."""
    return _four("bolt", 96, _bolt)


def _shard(canvas: Canvas) -> Image.Image:
    depth = np.ones_like(canvas.x)
    for side in range(4):
        turn = np.pi / 2 * (side + canvas.rng.uniform(-0.35, 0.35))
        depth = np.minimum(depth, (0.3, 0.6)[side % 2] - canvas.radius * np.cos(canvas.angle - turn))
    fold = 0.3 + 0.7 * ramp(canvas.x + 0.4 * canvas.y, -0.05, 0.05)
    return rgba(fold[..., None], ramp(depth, 0, canvas.texel) * canvas.margin)


def shard() -> Image.Image:
    """A folded chip of metal or glass."""
    return _four("shard", 32, _shard)


def _needle(canvas: Canvas) -> Array:
    """Pointed at both ends, so that it stays sharp however far it is stretched."""
    width = ramp(canvas.y, -1.15, 0.5) * np.sqrt(np.clip((0.97 - canvas.y) / 0.47, 0, 1))
    return np.asarray(ramp(abs(canvas.x), width + canvas.texel / 2, 0) * width)


def streak() -> Image.Image:
    """A spark for any colour, with its head at the top."""
    return rgba(WHITE, _needle(Canvas("streak", 48)))


def ember() -> Image.Image:
    """A spark of hot metal, whose tail reddens."""
    canvas = Canvas("ember", 48)
    return rgba(fire_colour(0.55 + 0.45 * ramp(canvas.y, -1, 0.5)), _needle(canvas))


def halo() -> Image.Image:
    """A thin ring that is brighter in some arcs than in others, and frays inwards."""
    canvas = Canvas("halo", 128)
    inside = 0.9 - canvas.radius
    arcs = ramp(canvas.rays(0.6, 2), -1.8, 1.2)
    fray = ramp(inside, 0.16 + 0.2 * ramp(canvas.rays(0.09, 2), -1, 2), -0.05) * ramp(inside, -0.05, 0)
    return rgba(WHITE, (0.2 + 0.8 * arcs) * (0.7 * ramp(abs(inside), 0.025 + 0.025 * arcs, 0) + 0.3 * fray**2))


def _wisp(canvas: Canvas) -> Image.Image:
    curled = [axis + 0.1 * canvas.clouds(0.5, 2) for axis in (canvas.x, canvas.y)]
    billows = canvas.clouds(0.34, 4, curled)
    density = ramp(np.hypot(*curled) - 0.09 * billows, 0.95, 0.05) * (0.55 + 0.45 * ramp(billows, -1.5, 1.5))
    shade = 0.55 + 0.45 * ramp(billows + 0.5 * canvas.clouds(0.16, 2, curled), -1.5, 1.5)
    return rgba(shade[..., None], density * ramp(canvas.radius, 0.98, 0.65))


def wisp() -> Image.Image:
    """Smoke, dust or steam with no outline, so that one quad alone does not read as a ball."""
    return _four("wisp", 96, _wisp)


def cross() -> Image.Image:
    canvas = Canvas("cross", 32)
    near, far = np.minimum(abs(canvas.x), abs(canvas.y)), np.maximum(abs(canvas.x), abs(canvas.y))
    return rgba(WHITE, ramp(near, 0.3, 0.2) * ramp(far, 0.85, 0.75))


def blaze() -> Image.Image:
    """A knot of fire with no top or bottom, which churns outwards and burns away to sooty rags."""
    across = 5
    canvas = Canvas("blaze", 96)
    time = np.linspace(0, 1, across**2)[:, None, None]
    growth = 0.8 + 0.45 * time
    space = (canvas.x / growth, canvas.y / growth, time * 0.55)
    curled = [axis + 0.085 * canvas.clouds(0.36, 2, space) for axis in space[:2]]
    folds = abs(canvas.clouds(0.36, 2, (*curled, space[2])))
    wisps = canvas.clouds(0.2, 3, (*curled, space[2]))
    fuel = 1 - np.hypot(*curled) * growth / 0.76 - 0.17 * (folds - 0.7) * (0.6 + time) + 0.06 * wisps
    heat = 0.56 + 0.75 * fuel - 0.16 * folds + 0.04 * wisps - 0.75 * time**1.4
    alpha = ramp(fuel - 0.4 * time**2, -0.04, 0.24) * ramp(canvas.radius, 0.98, 0.8)
    return flip_book([rgba(fire_colour(hot), shown) for hot, shown in zip(heat, alpha)], across)


def bullet() -> Maps:
    """A pit with a rim of bare metal, in a splash of soot."""
    canvas = Canvas("bullet", 96)
    reach = canvas.radius * (1 + 0.16 * canvas.rays(0.45, 3))
    rim = ramp(reach, 0.42, 0.34) * ramp(canvas.radius, 0.17, 0.25)
    height = 0.04 * rim - 0.2 * ramp(canvas.radius, 0.3, 0)
    return maps(canvas, blend(SOOT, BARE_STEEL, rim), ramp(reach, 0.9, 0.3), height)


SPRITES = (star, muzzle, bolt, shard, streak, ember, halo, wisp, cross, blaze)
DECALS = (bullet,)
