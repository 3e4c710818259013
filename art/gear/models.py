"""Each file of models/gear."""

from typing import Callable

from art.gear import guns, lamps, litter, markers, shots, tools, utilities
from art.gear.glow import AMBER_GLOW, GREEN_GLOW, RED_GLOW, VIOLET_GLOW

MODELS: dict[str, Callable[[], object]] = {
    "rivet": guns.rivet,
    "cutter": tools.cutter,
    "scattergun": guns.scattergun,
    "arc": tools.arc,
    "flamer": tools.flamer,
    "rail": guns.rail,
    "mortar": guns.mortar,
    "plate": utilities.plate,
    "shield": utilities.shield,
    "radiator": utilities.radiator,
    "flares": utilities.flares,
    "shroud": utilities.shroud,
    "magnet": utilities.magnet,
    "repair-arm": utilities.repair_arm,
    "lamp-spot": lamps.spot,
    "lamp-flood": lamps.flood,
    "lamp-dazzler": lamps.dazzler,
    "lamp-searchlight": lamps.searchlight,
    "lens": lamps.lens,
    "tracer": lambda: shots.tracer("tracer", AMBER_GLOW, radius=0.05, length=1.3, strength=9),
    "tracer-hostile": lambda: shots.tracer("tracer_hostile", (1, 0.05, 0.008), radius=0.075, length=1.2, strength=4),
    "pellet": lambda: shots.tracer("pellet", AMBER_GLOW, radius=0.035, length=0.5, strength=8),
    "beam-rail": lambda: shots.beam("beam_rail", VIOLET_GLOW, radius=0.08, strength=12),
    "beam-arc": shots.lightning,
    "beam-sight": lambda: shots.beam("beam_sight", RED_GLOW, radius=0.018, strength=3),
    "beam-repair": lambda: shots.beam("beam_repair", GREEN_GLOW, radius=0.035, strength=3),
    "shell": shots.shell,
    "flare": shots.flare,
    "scrap-1": litter.nut,
    "scrap-2": litter.cog,
    "scrap-3": litter.coil,
    "ring-dark": markers.ring_dark,
    "ring-dim": markers.ring_dim,
    "ring-lit": markers.ring_lit,
    "marker-loot": markers.loot,
    "marker-blast": markers.blast,
}
