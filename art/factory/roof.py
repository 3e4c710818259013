"""The roof is never drawn. The overhead light shines through this picture, and lays its windows on the floor."""

import numpy as np

from art.folders import BUNDLED_GAME
from art.kit.arrays import ramp, seeded, stripes
from art.kit.pictures import picture, srgb

FILE = BUNDLED_GAME / "textures/factory/roof.png"
SIDE = 32  # metres, which is the light's `cookie_size`
TEXELS = 512
PANE = (1.0, 2.0)
SKYLIGHT_STEP = (16, 32 / 3)
SHADE = 0.42  # the share of the light that gets in elsewhere


def build() -> None:
    x, y = np.meshgrid(*[(np.arange(TEXELS) + 0.5) * SIDE / TEXELS] * 2)
    across, along = stripes(x, SKYLIGHT_STEP[0]), (y + SKYLIGHT_STEP[1] / 2) % SKYLIGHT_STEP[1] - SKYLIGHT_STEP[1] / 2
    opening = ramp(across, 5.1, 4.9) * ramp(np.abs(along), 2.1, 1.9)
    glass = ramp(stripes(x, PANE[0]), 0.03, 0.13) * ramp(stripes(along, PANE[1]), 0.06, 0.2)
    grime = seeded("roof").uniform(0.55, 1, (SIDE, SIDE))
    pane = grime[(x // PANE[0]).astype(int), (along // PANE[1] + 4 * np.round(y / SKYLIGHT_STEP[1]) % 12).astype(int)]
    FILE.parent.mkdir(exist_ok=True)
    picture(*[srgb(SHADE + (1 - SHADE) * opening * glass * pane)] * 3).save(FILE, optimize=True)


if __name__ == "__main__":
    build()
