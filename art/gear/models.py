"""Each file of models/gear."""

from typing import Callable

MODELS: dict[str, Callable[[], object]] = {}
