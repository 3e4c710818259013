"""Writes the game's files. Their levels against each other are set in its types/sounds.xml."""

from pathlib import Path

import numpy as np

from art.kit.arrays import Array, seeded
from art.sounds.scraplight import foundry, impacts, loops, machines, score, signals, weapons
from art.sounds.synth import RATE, swell, write_ogg

INAUDIBLE = 0.002  # Of a sound's peak.
PEAK = 0.7  # Vorbis overshoots most on distorted noise.


def _trimmed(signal: Array) -> Array:
    """A sound holds a voice until it ends, so it should end when it can no longer be heard."""
    count = np.flatnonzero(np.abs(signal) > INAUDIBLE * np.abs(signal).max())[-1]
    return np.asarray(signal[:count] * swell(np.arange(count) / RATE, attack=0.0001, release=0.02))


def build_sounds(folder: Path) -> None:
    for make, takes in (*weapons.TAKES, *impacts.TAKES, *machines.TAKES, *signals.TAKES, *foundry.TAKES):
        stem = make.__name__.replace("_", "-")
        for name in [stem] if takes == 1 else [f"{stem}-{take + 1}" for take in range(takes)]:
            write_ogg(folder / f"{name}.ogg", _trimmed(make(seeded(name))), quality=2, peak=PEAK)
    for make in loops.ALL:
        name = f"loop-{make.__name__}"
        write_ogg(folder / f"{name}.ogg", loops.cut_where_quiet(make(seeded(name))), quality=1, peak=PEAK)


def build_music(folder: Path) -> None:
    for compose, peak in score.PEAKS:
        write_ogg(folder / f"{compose.__name__}.ogg", compose(seeded(compose.__name__)), quality=1, peak=peak)
