"""Each file of models/junkyard."""

from typing import Callable

MODELS: dict[str, Callable[[], object]] = {}
