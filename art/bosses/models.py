"""Each file of models/bosses."""

from typing import Callable

from art.bosses import assembler, assembly_hall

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
}
