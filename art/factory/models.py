"""Each file of models/factory."""

from functools import partial
from typing import Callable

from art.factory import floors, foundry, lamps, line, plant, walls

MODELS: dict[str, Callable[[], object]] = {
    "floor": floors.concrete,
    "bay": floors.bay,
    "drain": floors.drain,
    "grate-cold": partial(floors.grate, hot=False),
    "grate-hot": partial(floors.grate, hot=True),
    "lane": floors.lane,
    "tread-4": partial(floors.tread, 4),
    "tread-8": partial(floors.tread, 8),

    "door-frame": walls.door_frame,
    "door-leaf": walls.door_leaf,
    "grille": walls.grille,
    "mass": walls.mass,
    "overhead": walls.overhead,
    "pillar": walls.pillar,
    "wall-fan": walls.fan,
    "wall-piped": walls.piped,
    "wall-vented": walls.vented,

    "bridge": foundry.bridge,
    "channel": foundry.channel,
    "furnace": foundry.furnace,
    "ladle": foundry.ladle,
    "ladle-hanging": foundry.hanging_ladle,
    "ladle-rail": foundry.rail,
    "pit-4": partial(foundry.pit, 4),
    "pit-8": partial(foundry.pit, 8),
    "sluice": foundry.sluice,

    "arm": line.arm,
    "belt": line.belt,
    "coils": line.coils,
    "conveyor": line.conveyor,
    "conveyor-end": line.conveyor_end,
    "crates": line.crates,
    "ingots": line.ingots,
    "jig": line.jig,
    "press": line.press,
    "press-alarm": line.press_alarm,
    "rack": line.rack,
    "ram": line.ram,

    "console": plant.console,
    "dynamo": plant.dynamo,
    "dynamo-glow": plant.dynamo_glow,
    "mains": plant.mains,
    "pump": plant.pump,
    "pump-glow": plant.pump_glow,
    "silos": plant.silos,
    "terminal": plant.terminal,
    "transformer": plant.transformer,
    "vat": plant.vat,

    "floodlight": lamps.floodlight,
    "lamp-cart": lamps.cart,
    "lantern": lamps.lantern,
    "wall-tube": lamps.wall_tube,
}
