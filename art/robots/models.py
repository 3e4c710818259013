"""Each file of models/robots."""

from typing import Callable

MODELS: dict[str, Callable[[], object]] = {}
