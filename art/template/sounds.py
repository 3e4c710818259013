"""The template's sounds. `python3 -m art.template.sounds` writes them alone."""

from typing import Callable, Sequence

import numpy as np

from art.folders import GAMES
from art.kit.arrays import Array, Rng, seeded
from art.sounds.synth import add, flutter, noise, ring, sine, strike, swell, thump, times, write_ogg

FOLDER = GAMES / "template/sounds"
CHIME = [(1, 1, 1), (2, 0.3, 0.6), (3.01, 0.12, 0.3)]  # ratio, strength, seconds
BELL = [(0.5, 0.5, 1.2), (1, 1, 1), (1.19, 0.6, 0.8), (1.5, 0.3, 0.6), (2, 0.5, 0.5), (2.67, 0.25, 0.3)]


def _tune(partials: Sequence[tuple[float, float, float]], notes: Sequence[float], gap: float) -> Array:
    signal = np.zeros(len(times(1.3 + gap * len(notes))))
    for number, hertz in enumerate(notes):
        modes = [(hertz * ratio, strength, seconds) for ratio, strength, seconds in partials]
        add(signal, ring(times(1.2), modes), gap * number)
    return signal


def step(rng: Rng) -> Array:
    time = times(0.18)
    return np.asarray(thump(time, 190, 80, 0.12) + 0.25 * noise(rng, time, 500, 3500) * strike(time, 0.09))


def night(rng: Rng) -> Array:
    """Wind and crickets, which loop."""
    time, chirp = times(6), times(0.16)
    signal = 0.2 * noise(rng, time, 70, 420) * flutter(rng, time, 1, 0.3)
    for hertz, count, strength in ((4300, 9, 0.16), (3800, 7, 0.08)):
        call = strength * sine(chirp, hertz) * sine(chirp, 14) ** 2 * swell(chirp, 0.02, 0.04)
        for start in np.linspace(0, 6, count, endpoint=False):
            add(signal, call, start + rng.uniform(0, 0.1))
    return np.asarray(signal)


SOUNDS: dict[str, Callable[[Rng], Array]] = {
    "step": step,
    "night": night,
    "noticed": lambda _: _tune(CHIME, (440, 622.3), 0.09),
    "caught": lambda _: _tune(BELL, (392, 392, 392, 392), 0.22),
    "chime": lambda _: _tune(CHIME, (587.3, 740, 880, 1174.7), 0.11),
}


def build() -> None:
    for name, make in SOUNDS.items():
        write_ogg(FOLDER / f"{name}.ogg", make(seeded(name)), quality=1)


if __name__ == "__main__":
    build()
