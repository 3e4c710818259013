"""Each model's file."""

from typing import Callable

from art.template import garden, people

MODELS: dict[str, Callable[[], object]] = {make.__name__: make for make in (
    people.thief, people.guard, people.lantern, garden.ground, garden.wall, garden.hedge, garden.tree, garden.pillar,
    garden.crate, garden.brazier, garden.gate, garden.gem)}
