"""The images of particles. Each is at most 1 bright, and its emitter says how much brighter it shines."""

import numpy as np
from PIL import Image

from art.effects.canvas import Canvas, centres, flip_book, rgba
from art.kit.arrays import Array, gradient, ramp

WHITE = (1, 1, 1)
# From cold soot to the heart of a flame. Where it shines brighter than white, the tone curve turns it yellow.
FIRE = np.array([(0.004, 0.0035, 0.003), (0.03, 0.004, 0.001), (0.16, 0.018, 0.002), (0.42, 0.08, 0.005),
                 (0.75, 0.24, 0.018), (1, 0.46, 0.07)])
FRAMES_ACROSS = 6
FRAME_SIZE = 128
SLICES = 48  # through a puff
BILLOWS = ((16, 0.24), (50, 0.12), (60, 0.07))  # how many, and their radius


def fire_colour(heat: Array) -> Array:
    return gradient(FIRE, heat)


def _moments() -> Array:
    return np.linspace(0, 1, FRAMES_ACROSS**2)[:, None, None]


def flame() -> Image.Image:
    """One tongue, which swells, licks upwards and tears into shreds."""
    canvas = Canvas("flame", FRAME_SIZE)
    time = _moments()
    rising = (canvas.x, (canvas.y - 1.3 * time) * 0.42, time * 0.45)
    height = ramp(canvas.y, -1, 1)
    across = canvas.x + canvas.clouds(0.34, 3, rising) * (0.03 + 0.17 * height)
    along = canvas.y + canvas.clouds(0.22, 2, rising) * 0.16 * height + 0.45 - 0.45 * time
    width = (0.5 - 0.12 * time) * (1 - 0.62 * ramp(along, -0.2, 1))
    body = 1 - np.hypot(across / width, along / np.where(along > 0, 1.05 + 0.35 * ramp(time, 0, 0.4), 0.48))
    fuel = body - 0.62 * time**2 + canvas.clouds(0.17, 3, rising) * (0.05 + 0.1 * time)
    heat = 0.33 + 0.9 * fuel
    alpha = ramp(fuel, -0.02, 0.3) * canvas.margin
    return flip_book([rgba(fire_colour(hot), shown) for hot, shown in zip(heat, alpha)], FRAMES_ACROSS)


def _puff(canvas: Canvas) -> tuple[Array, Array]:
    """Slices of a ball of billows, front first: how deep each point is inside it, and its distance from the middle."""
    depth = centres(SLICES)[:, None, None]
    space = (canvas.x, canvas.y, depth)
    distance = np.hypot(canvas.radius, depth)
    inside = 0.4 - distance
    for count, size in BILLOWS:
        for _ in range(count):
            # Each is centred on the skin of what is there so far, as on a cauliflower.
            skin = np.flatnonzero((abs(inside) < 0.01) & (distance < 0.82 - size))
            z, y, x = np.unravel_index(canvas.rng.choice(skin), inside.shape)
            offset = np.hypot(np.hypot(canvas.x - canvas.x[y, x], canvas.y - canvas.y[y, x]), depth - depth[z])
            inside = np.maximum(inside, size * canvas.rng.uniform(0.7, 1.1) - offset)
    return inside + 0.012 * canvas.clouds(0.1, 2, space), distance


def _seen_through(density: Array, colour: Array) -> tuple[Array, Array]:
    """The colour and alpha of slices that each hide what is behind them."""
    passed = np.exp(-density * 2 / SLICES)
    shown = np.cumprod(passed, axis=0) / passed * (1 - passed) + 1e-7
    alpha = shown.sum(0)
    return (colour * shown[..., None]).sum(0) / alpha[..., None], alpha


def fireball() -> Image.Image:
    """A ball of fire whose billows cool to soot from the outside in, so that the creases glow longest."""
    canvas = Canvas("fireball", FRAME_SIZE)
    inside, distance = _puff(canvas)
    mottle = canvas.clouds(0.2, 3, (canvas.x, canvas.y, centres(SLICES)[:, None, None]))
    frames = []
    for time in _moments().ravel():
        density = 22 * (1 - 0.75 * time) * ramp(inside + 0.05 * time * mottle, -0.06, 0.07 + 0.15 * time**2)
        heat = 0.92 - 1.35 * time + (1.2 + time) * (0.62 - distance) + 1.8 * inside + 0.1 * mottle
        colour, alpha = _seen_through(density, fire_colour(np.minimum(heat, 1.5 - 1.25 * time)))
        frames.append(rgba(colour, alpha * canvas.margin))
    return flip_book(frames, FRAMES_ACROSS)


def smoke() -> Image.Image:
    """Four puffs. They are dark in their creases and have no lit side, since they spin and the engine lights them."""
    canvas = Canvas("smoke", FRAME_SIZE)
    frames = []
    for _ in range(4):
        inside, distance = _puff(canvas)
        wisps = canvas.clouds(0.3, 4, (canvas.x, canvas.y, centres(SLICES)[:, None, None]))
        density = 6 * ramp(inside + 0.055 * wisps, -0.13, 0.14) * ramp(wisps, -2.5, 1)
        openness = 0.25 + 0.75 * ramp(distance + 0.05 * wisps, 0.35, 0.8)
        colour, alpha = _seen_through(density, openness[..., None])
        frames.append(rgba(colour, alpha * ramp(canvas.radius, 0.98, 0.6)))
    return flip_book(frames, 2)


def spark() -> Image.Image:
    """A bright head at the top, and a tail that thins and reddens."""
    canvas = Canvas("spark", 32)
    along = ramp(canvas.y, -1, 0.6)
    alpha = ramp(abs(canvas.x), 0.35 + 0.6 * along, 0) * along * ramp(canvas.y, 0.98, 0.6)
    return rgba(fire_colour(0.55 + 0.45 * along), alpha)


def flash() -> Image.Image:
    canvas = Canvas("flash", 256)
    reach = 0.62 + 0.14 * np.clip(canvas.rays(0.16), -2, 2.5)
    glare = np.clip(1 - canvas.radius / reach, 0, 1) ** 3
    return rgba(WHITE, 0.75 * glare + 0.25 * np.clip(1 - canvas.radius, 0, 1) ** 3)


def ring() -> Image.Image:
    """A shock front, with streaks that trail inwards."""
    canvas = Canvas("ring", 256)
    behind = 0.9 + 0.008 * canvas.rays(0.3) - canvas.radius
    trail = np.exp(-np.maximum(behind, 0) / np.maximum(0.075 + 0.028 * canvas.rays(0.07), 0.02))
    return rgba(WHITE, ramp(behind, -0.06, 0.02) * trail * np.clip(0.75 + 0.17 * canvas.clouds(0.3), 0, 1))


ALL = (flame, fireball, smoke, spark, flash, ring)
