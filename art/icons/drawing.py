"""From triangles to a white icon: a silhouette in a few tones, cut by a line wherever one piece hides another."""

import math
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageFilter

from art.kit.arrays import Array, length, ramp, unit

SIZE = 128
SAMPLES = 4  # along each side of a pixel
CANVAS = SIZE * SAMPLES
MARGIN = 0.03  # of the icon, on each side
STEP = 5.0  # samples of depth between two surfaces that earn a line
LINE_WIDTH = 7  # samples
RIM_WIDTH = 11
LIGHT = unit(np.array((-0.35, 0.75, 0.55)))  # towards it, as the viewer sees it
SHADE = 0.4  # the opacity of a face that is turned from the light


class Pose(NamedTuple):
    """Degrees. At 0, 0 a model is seen from behind."""

    yaw: float
    pitch: float  # 90 is from above


def _projected(triangles: Array, pose: Pose) -> Array:
    """In samples, filling the canvas: x runs right, y up and z towards the viewer."""
    yaw, pitch = math.radians(pose.yaw), math.radians(pose.pitch)
    right = np.array((math.cos(yaw), 0, math.sin(yaw)))
    towards = np.array((-math.sin(yaw) * math.cos(pitch), math.sin(pitch), math.cos(yaw) * math.cos(pitch)))
    seen = triangles @ np.column_stack([right, np.cross(towards, right), towards])
    low, high = seen.min((0, 1)), seen.max((0, 1))
    return np.asarray((seen - (low + high) / 2) * CANVAS * (1 - 2 * MARGIN) / (high - low)[:2].max() + CANVAS / 2)


def _rasterised(triangles: Array) -> tuple[Array, Array]:
    """Each sample's height towards the viewer and its normal, which is zero where nothing is."""
    heights, normals = np.full((CANVAS, CANVAS), -float(CANVAS)), np.zeros((CANVAS, CANVAS, 3))
    areas = np.cross(triangles[:, 1] - triangles[:, 0], triangles[:, 2] - triangles[:, 0])
    facing = areas[:, 2] > 1
    for corners, normal in zip(triangles[facing], unit(areas[facing])):
        (left, bottom), (right, top) = corners[:, :2].min(0).astype(int), corners[:, :2].max(0).astype(int) + 1
        window = np.s_[bottom:top, left:right]
        rows, columns = np.mgrid[window] + 0.5
        weights = np.dstack([columns, rows, np.ones_like(rows)]) @ np.linalg.inv(np.insert(corners[:, :2], 2, 1, 1))
        height = weights @ corners[:, 2]
        nearer = (weights.min(2) >= 0) & (height > heights[window])
        heights[window][nearer] = height[nearer]
        normals[window][nearer] = normal
    return heights, normals


def _widened(mask: Array, width: int) -> Array:
    return np.asarray(Image.fromarray(mask.astype(np.uint8)).filter(ImageFilter.MaxFilter(width))) > 0


def icon(triangles: Array, pose: Pose) -> Image.Image:
    heights, normals = _rasterised(_projected(triangles, pose))
    solid = length(normals) > 0
    steps = np.zeros_like(solid)
    for axis in (0, 1):
        # A second difference, since a steep face changes height as fast as a small step does.
        bend = np.roll(heights, 1, axis) + np.roll(heights, -1, axis) - 2 * heights
        steps |= (np.abs(bend) > STEP) & np.roll(solid, 1, axis) & np.roll(solid, -1, axis) & solid
    tone = SHADE + (1 - SHADE) * ramp(normals @ LIGHT, 0.2, 0.85)
    opacity = solid * np.where(_widened(~solid, RIM_WIDTH), 1, tone * ~_widened(steps, LINE_WIDTH))

    picture = Image.new("RGBA", (SIZE, SIZE), "white")
    picture.putalpha(Image.fromarray(np.round(255 * opacity[::-1]).astype(np.uint8)).reduce(SAMPLES))
    return picture
