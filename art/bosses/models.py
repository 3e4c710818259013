"""Each file of models/bosses."""

from typing import Callable

from art.bosses import assembler, assembly_hall, crane, gateyard, lance, smelter, smelter_hall

MODELS: dict[str, Callable[[], object]] = {
    "assembler-hub": assembler.hub,
    "assembler-petal": assembler.petal,
    "assembler-core": assembler.core,
    "assembler-upper-arm": assembler.upper_arm,
    "assembler-forearm": assembler.forearm,
    "assembler-hand": assembler.hand,
    "assembler-saw": assembler.saw,
    "assembler-hall": assembly_hall.hall,
    "assembler-line": assembly_hall.line,
    "hull-prototype": assembler.prototype,
    "crane-hull": crane.hull,
    "crane-boom": crane.boom,
    "crane-trolley": crane.trolley,
    "crane-cable": crane.cable,
    "crane-magnet": crane.magnet,
    "crane-searchlight": crane.searchlight,
    "crane-gun": crane.gun,
    "crane-winch": crane.winch,
    "crane-anchor": crane.anchor,
    "gateyard-leaf": gateyard.gate_leaf,
    "gateyard-tower": gateyard.gate_tower,
    "gateyard-wagon": gateyard.wagon,
    "smelter-hull": smelter.hull,
    "smelter-crown": smelter.crown,
    "smelter-shutters": smelter.shutters,
    "smelter-vent": smelter.vent,
    "smelter-slinger": smelter.slinger,
    "smelter-rail-inner": lambda: smelter_hall.ring_rail(6.2),
    "smelter-rail-outer": lambda: smelter_hall.ring_rail(11.2),
    "smelter-valve": smelter_hall.valve,
    "kiln-porch": smelter_hall.kiln_porch,
    "furnace-lance": lance.lance,
    "beam-lance": lance.ray,
}
