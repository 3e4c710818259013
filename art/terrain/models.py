"""Each file of models/terrain."""

from typing import Callable

MODELS: dict[str, Callable[[], object]] = {}
