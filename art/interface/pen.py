"""Draws smooth masks from polygons, strokes and arcs. Y is down, and angles run clockwise from the top."""

from typing import Sequence

import numpy as np
from PIL import Image, ImageDraw, ImageFilter

from art.kit.arrays import Array, seeded, unit
from art.kit.noise import Noise

Point = tuple[float, float]
OVERSAMPLING = 4
MIDDLE = (50.0, 50.0)
ARC_STEPS = 48


def polar(radius: float, degrees: float, centre: Point = MIDDLE) -> Point:
    angle = np.radians(degrees)
    return centre[0] + radius * np.sin(angle), centre[1] - radius * np.cos(angle)


def pairs(*numbers: float) -> list[Point]:
    return list(zip(numbers[::2], numbers[1::2]))


class Pen:
    """A sheet of `size` units, which comes out with `zoom` pixels to each. Ink of 0 erases."""

    def __init__(self, zoom: float, size: Point = (100, 100)) -> None:
        self.pixels = (round(size[0] * zoom), round(size[1] * zoom))
        self.scale = zoom * OVERSAMPLING
        self.sheet = Image.new("L", (self.pixels[0] * OVERSAMPLING, self.pixels[1] * OVERSAMPLING))
        self.origin: Point = (0, 0)

    def fill(self, points: Sequence[Point] | Array, ink: float = 1) -> None:
        placed = (np.asarray(points, float) + self.origin) * self.scale
        ImageDraw.Draw(self.sheet).polygon(placed.ravel().tolist(), fill=round(255 * ink))

    def box(self, left: float, top: float, right: float, bottom: float, ink: float = 1) -> None:
        self.fill(pairs(left, top, right, top, right, bottom, left, bottom), ink)

    def stroke(self, points: Sequence[Point], width: float, ink: float = 1, closed: bool = False) -> None:
        """With mitred corners and square-cut ends."""
        path = np.asarray([*points, points[0]] if closed else points, float)
        normals = unit(np.diff(path, axis=0))[:, ::-1] * (1, -1)
        before = np.vstack([normals[-1 if closed else 0], normals])
        after = np.vstack([normals, normals[0 if closed else -1]])
        mitres = (before + after) / (1 + (before * after).sum(axis=1, keepdims=True)) * width / 2
        left, right = path + mitres, path - mitres
        for index in range(len(path) - 1):
            self.fill([left[index], left[index + 1], right[index + 1], right[index]], ink)

    def arc(self, radius: float, width: float, start: float = 0, end: float = 360, centre: Point = MIDDLE) -> None:
        self.stroke([polar(radius, angle, centre) for angle in np.linspace(start, end, ARC_STEPS)], width)

    def disc(self, radius: float, centre: Point = MIDDLE, ink: float = 1, sides: int = ARC_STEPS) -> None:
        self.fill([polar(radius, 360 * side / sides, centre) for side in range(sides)], ink)

    def mask(self) -> Array:
        return np.asarray(self.sheet.reduce(OVERSAMPLING), np.float32) / 255


def blurred(mask: Array, pixels: float) -> Array:
    image = Image.fromarray(np.round(np.clip(mask, 0, 1) * 255).astype(np.uint8))
    return np.asarray(image.filter(ImageFilter.GaussianBlur(pixels)), np.float32) / 255


def clouds(name: str, like: Array, pixels: float, stretch: Point = (1, 1)) -> Array:
    """Noise over a mask, with a mean of 0 and a deviation of 1."""
    points = np.indices(like.shape).reshape(2, -1).T[:, ::-1] / stretch
    return Noise(seeded(name), points).clouds(pixels).reshape(like.shape)


def layered(*layers: tuple[Array | Sequence[float], Array]) -> Image.Image:
    """Each layer is an sRGB colour and its cover, and lies over those before it."""
    light, cover = np.zeros((*layers[0][1].shape, 3)), np.zeros((*layers[0][1].shape, 1))
    for colour, mask in layers:
        alpha = np.clip(mask, 1e-6, 1)[..., None]  # What is clear keeps a colour, for filtering.
        light, cover = light * (1 - alpha) + np.asarray(colour) * alpha, cover * (1 - alpha) + alpha
    return Image.fromarray(np.round(np.clip(np.dstack([light / cover, cover]), 0, 1) * 255).astype(np.uint8))
