"""Each file of models/bosses."""

from typing import Callable

MODELS: dict[str, Callable[[], object]] = {
}
