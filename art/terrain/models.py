"""Each file of models/terrain."""

from functools import partial
from typing import Callable

from art.kit import bake, export
from art.kit.arrays import Triple
from art.kit.export import place
from art.kit.shapes import Shape, box, cylinder
from art.models import campfire
from art.props import equipment
from art.terrain import dirt, lamps, patches, paving, weeds

GLOW = 3.2  # bright enough to bloom, and dim enough to keep its hue
DARK_GLASS = (0.2, 0.24, 0.27)
SODIUM = (1.0, 0.56, 0.18)
WARM = (1.0, 0.8, 0.5)
COLD = (0.7, 0.85, 1.0)
TEAL = (0.15, 1.0, 0.85)
RED = (1.0, 0.06, 0.03)
GREEN = (0.2, 1.0, 0.25)
EMBER = (1.0, 0.22, 0.03)


def _glass(shape: Shape) -> None:
    place(bake.glowing("glass", shape, DARK_GLASS, 0))


def _glow(shape: Shape, colour: Triple) -> None:
    place(bake.glowing("glow", shape.scaled((lamps.HALO,) * 3), colour, GLOW))


def _breaker() -> None:
    """It faces +Z, towards the camera. The lever is up at the start of its animation, and down half a second in."""
    height = equipment.CABINET_SIZE[1]
    place(equipment.breaker(size=256))
    lever = place(equipment.lever(), equipment.LEVER_PIVOT, scale=1.4)
    export.turn_through(lever, 1, [(tilt, 0, 0) for tilt in (-55, 55, -55)])
    place(None, (0, height + 0.18, 0.1), name="glass")
    export.add_collider("box", box(equipment.CABINET_SIZE).moved(y=height / 2))


MODELS: dict[str, Callable[[], object]] = {
    "dirt": lambda: place(dirt.dirt()),
    "mud": lambda: place(patches.mud()),
    "flood": lambda: place(patches.flood()),
    "gravel": lambda: place(patches.gravel()),
    "shreds": lambda: place(patches.shreds()),
    "ruts": lambda: place(patches.ruts(length=20, bend=12)),
    "ruts-bend": lambda: place(patches.ruts(length=17, bend=95)),
    "slabs": lambda: place(paving.slabs("slabs", 4, ruin=0.5)),
    "slabs-broken": lambda: place(paving.slabs("broken_slabs", 2, ruin=0.85)),
    "plate": lambda: place(paving.plate()),
    "drain": lambda: place(paving.drain()),
    "track": lambda: place(paving.track()),
    "weeds": lambda: place(weeds.weeds()),
    "lamp-post": lamps.post,
    "lamp-wall": lamps.wall_lamp,
    "lamp-work": lamps.work_lamp,
    "lamp-mast": lamps.mast,
    "lamp-tube": lamps.tube_stand,
    "lamp-beacon": lamps.beacon,
    "fire-barrel": lamps.fire_barrel,
    "campfire": campfire,
    "breaker": _breaker,
    "glass-globe": partial(_glass, lamps.GLOBE),
    "glass-panel": partial(_glass, lamps.PANEL),
    "glass-tube": partial(_glass, lamps.TUBE),
    "glow-globe-sodium": partial(_glow, lamps.GLOBE, SODIUM),
    "glow-globe-warm": partial(_glow, lamps.GLOBE, WARM),
    "glow-globe-red": partial(_glow, lamps.GLOBE, RED),
    "glow-globe-green": partial(_glow, lamps.GLOBE, GREEN),
    "glow-panel-warm": partial(_glow, lamps.PANEL, WARM),
    "glow-panel-cold": partial(_glow, lamps.PANEL, COLD),
    "glow-tube": partial(_glow, lamps.TUBE, TEAL),
    "glow-embers": partial(_glow, cylinder(0.27, 0.03, 8), EMBER),
}
