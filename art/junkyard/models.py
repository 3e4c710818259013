"""Each file of models/junkyard."""

from typing import Callable

from art.junkyard import boundaries, derelicts, heaps, machinery, stores, structures, vehicles

MODELS: dict[str, Callable[[], object]] = {
    "barrier": boundaries.barrier,
    "billboard": boundaries.billboard,
    "container": boundaries.container,
    "fence": boundaries.fence,
    "gate-frame": boundaries.gate_frame,
    "gate-leaf": boundaries.gate_leaf,
    "iron-block": boundaries.iron_block,
    "rock": boundaries.rock,
    "sign": boundaries.sign,
    "slab-wall": boundaries.slab_wall,
    "wall": boundaries.wall,

    "bus": vehicles.bus,
    "crushed-car": vehicles.crushed_car,
    "hatchback": vehicles.hatchback,
    "pickup": vehicles.pickup,
    "sedan": vehicles.sedan,
    "van": vehicles.van,

    "bale": heaps.bale,
    "cables": heaps.cables,
    "heap": heaps.heap,
    "litter-metal": heaps.litter_metal,
    "litter-rubbish": heaps.litter_rubbish,
    "litter-rubble": heaps.litter_rubble,
    "pile": heaps.pile,
    "ridge": heaps.ridge,
    "sheets": heaps.sheets,

    "barrel": stores.barrel,
    "cable-drum": stores.cable_drum,
    "case": stores.case,
    "crate": stores.crate,
    "drum": stores.empty_drum,
    "gas-rack": stores.gas_rack,
    "girders": stores.girders,
    "pallet": stores.pallet,
    "pipe-stack": stores.pipe_stack,
    "pipeline": stores.pipeline,
    "skip": stores.skip,
    "tyre": stores.loose_tyre,
    "tyre-stack": stores.tyre_stack,

    "fan": machinery.fan,
    "generator": machinery.generator,
    "pump-station": machinery.pump_station,
    "supercharger": machinery.supercharger,
    "tank": machinery.tank,
    "tech-block": machinery.tech_block,

    "platform": structures.platform,
    "railing": structures.railing,
    "ramp": structures.ramp,
    "shack": structures.shack,
    "truss": structures.truss,
    "truss-span": structures.truss_span,

    "dead-crawler": derelicts.dead_crawler,
    "dead-walker": derelicts.dead_walker,
    "digger": derelicts.digger,
}
