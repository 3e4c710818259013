"""Each file of models/robots."""

from typing import Callable

from art.robots import chassis, enemies, engines, eyes, hulls, legs

MODELS: dict[str, Callable[[], object]] = {
    "hull-scout": hulls.scout,
    "hull-trooper": hulls.trooper,
    "hull-worker": hulls.worker,
    "hull-siege": hulls.siege,
    "hull-mite": enemies.mite,
    "hull-stalker": enemies.stalker,
    "hull-spotter": enemies.spotter,
    "hull-bomber": enemies.bomber,
    "hull-tower": enemies.tower,
    "chassis-walker": legs.walker,
    "chassis-hexapod": legs.hexapod,
    "chassis-mite": legs.mite,
    "chassis-wheels": chassis.wheels,
    "chassis-tracks": chassis.tracks,
    "chassis-hover": chassis.hover,
    "chassis-pedestal": chassis.pedestal,
    "engine-cell": engines.cell,
    "engine-diesel": engines.diesel,
    "engine-reactor": engines.reactor,
    "eye-cyan": eyes.cyan,
    "eye-red": eyes.red,
    "eye-amber": eyes.amber,
    "eye-violet": eyes.violet,
    "eye-green": eyes.green,
}
