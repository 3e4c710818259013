"""Writes the icon of each part that a player can fit: `python3 -m art.icons`."""

from pathlib import Path

import numpy as np

from art.folders import BUNDLED_GAME
from art.icons.drawing import Pose, icon
from art.icons.triangles import read_triangles
from art.kit.arrays import Array


AIMED = Pose(yaw=-48, pitch=62)  # along the icon's diagonal, and much as the game's camera sees it
SIDE_ON = Pose(yaw=-105, pitch=14)
TURNED = Pose(yaw=-145, pitch=30)
POSES = {
    **{f"gear/{weapon}": AIMED for weapon in ("rivet", "cutter", "scattergun", "arc", "flamer", "rail")},
    "bosses/furnace-lance": AIMED,
    "gear/mortar": Pose(yaw=-112, pitch=18),
    "gear/plate": Pose(yaw=-170, pitch=30),
    "gear/radiator": Pose(yaw=-160, pitch=28),
    "gear/flares": TURNED,
    "gear/shroud": Pose(yaw=0, pitch=88),
    "gear/magnet": Pose(yaw=-35, pitch=68),
    "bosses/crane-magnet": Pose(yaw=0, pitch=30),
    "gear/repair-arm": SIDE_ON,
    "gear/lamp-spot": SIDE_ON,
    "gear/lamp-flood": Pose(yaw=-112, pitch=14),
    "gear/lamp-dazzler": Pose(yaw=-168, pitch=8),
    "gear/lamp-searchlight": SIDE_ON,
    **{f"robots/hull-{hull}": Pose(yaw=-152, pitch=46) for hull in ("scout", "trooper", "worker", "siege")},
    "bosses/hull-prototype": Pose(yaw=-152, pitch=46),
    "robots/chassis-wheels": Pose(yaw=-125, pitch=28),
    "robots/chassis-walker": Pose(yaw=-165, pitch=32),
    "robots/chassis-hexapod": Pose(yaw=-165, pitch=45),
    "robots/chassis-tracks": TURNED,
    "robots/chassis-hover": Pose(yaw=0, pitch=72),
    "robots/engine-cell": Pose(yaw=20, pitch=45),
    "robots/engine-diesel": Pose(yaw=-160, pitch=25),
    "robots/engine-reactor": TURNED,
}

# Lamps look alike when they are small, so rays show the beam: their degrees above level.
BEAMS = {"gear/lamp-spot": (-14, 0, 14), "gear/lamp-flood": (-52, -26, 0, 26, 52), "gear/lamp-searchlight": (-9, 9)}
RAY = np.array([(0.13, 0), (0.36, -0.024), (0.36, 0.024)])  # metres along and across, from within the lamp


def _rays(lamp: Array, degrees: tuple[int, ...]) -> Array:
    """Triangles that face right."""
    source = np.array((0, lamp[..., 1].mean(), lamp[..., 2].min() / 2))
    return np.array([source + RAY @ [(0, np.sin(angle), -np.cos(angle)), (0, np.cos(angle), np.sin(angle))]
                     for angle in np.radians(degrees)])


def main() -> None:
    (BUNDLED_GAME / "icons").mkdir(exist_ok=True)
    for model, pose in POSES.items():
        triangles = read_triangles(BUNDLED_GAME / f"models/{model}.glb")
        if model in BEAMS:
            triangles = np.concatenate([triangles, _rays(triangles, BEAMS[model])])
        icon(triangles, pose).save(BUNDLED_GAME / f"icons/{Path(model).name}.png", optimize=True)


if __name__ == "__main__":
    main()
