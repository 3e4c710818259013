"""The lens of the cart's lantern holds back what would fall at its foot, so that its circle is evenly bright."""

import numpy as np

from art.folders import BUNDLED_GAME
from art.kit.pictures import picture, srgb

FILE = BUNDLED_GAME / "textures/factory/lens.png"
TEXELS = 128
CONE = np.radians(100)  # the light's `outer_angle`, over which its cookie is a stereographic fisheye
CLEAR_FROM = np.radians(68)  # from straight down


def build() -> None:
    x, y = np.meshgrid(*[np.linspace(-1, 1, TEXELS)] * 2)
    from_down = np.minimum(2 * np.arctan(np.hypot(x, y) * np.tan(CONE / 2)), CLEAR_FROM)
    picture(*[srgb((np.cos(CLEAR_FROM) / np.cos(from_down)) ** 2)] * 3).save(FILE, optimize=True)


if __name__ == "__main__":
    build()
