"""Single notes and strokes, for music and jingles. Notes are MIDI numbers."""

import numpy as np

from art.kit.arrays import Array, Rng
from art.sounds.foley import burst, layered, metal, snap
from art.sounds.synth import TURN, band, noise, phase, ring, saturate, saw, sine, strike, swell, thump, times


def hertz_of(note: float) -> float:
    return float(440 * 2 ** ((note - 69) / 12))


def keys(hertz: float, seconds: float) -> Array:
    """An electric piano: one sine bends another's phase, less and less as the note dies."""
    time = times(seconds + 2)
    bend = 1.6 * strike(time, 2) * sine(time, hertz) + 0.25 * strike(time, 0.2) * sine(time, 7 * hertz)
    return np.asarray(np.sin(TURN * phase(time, hertz) + bend) * strike(time, seconds + 2, attack=0.003))


def siren(hertz: float, seconds: float) -> Array:
    """A lead that slides up to its note, and then wavers."""
    time = times(seconds + 0.1)
    pitch = hertz * (1 - 0.05 * np.exp(-time / 0.04) + 0.006 * np.minimum(time, 1) * sine(time, 5.5))
    return np.asarray((saw(time, pitch, 2600) + 0.7 * saw(time, pitch * 0.502, 1800)) * swell(time, 0.02, 0.2))


def anvil() -> Array:
    return ring(times(0.9), [(hertz_of(81) * ratio, 1 / ratio, 0.9 / ratio) for ratio in (1, 1.51, 2.76, 4.07, 5.4)])


def hat(rng: Rng, seconds: float) -> Array:
    time = times(seconds)
    return np.asarray(noise(rng, time, 6500, 13000, order=3) * strike(time, seconds))


def bell(hertz: float, seconds: float) -> Array:
    """A length of pipe, struck softly."""
    partials = ((1, 1), (1.004, 0.5), (2, 0.4), (2.76, 0.22), (4.07, 0.1), (5.4, 0.07))
    return ring(times(seconds), [(hertz * ratio, strength, seconds / ratio ** 0.7) for ratio, strength in partials])


def horn(hertz: float, seconds: float) -> Array:
    """Detuned saws that grow brighter as they swell, overdriven."""
    time = times(seconds + 0.25)
    blare = swell(time, min(0.2, seconds / 2), seconds * 0.7)
    pitch = hertz * (1 - 0.02 * np.exp(-time / 0.05))
    tone = np.zeros(len(time))
    for ratio, start in ((0.5, 0), (0.995, 0.3), (1, 0), (1.006, 0.8)):
        tone += (1 - blare) * saw(time, pitch * ratio, 450, start) + blare * saw(time, pitch * ratio, 1900, start)
    return np.asarray(saturate(tone, 2) * swell(time, 0.025, 0.3))


def growl(hertz: float, seconds: float, drive: float) -> Array:
    """A bass that is distorted above a clean fundamental."""
    time = times(seconds)
    bite = strike(time, 2.2 * seconds)
    tone = saw(time, hertz * 1.006, 300) + bite * saw(time, hertz * 0.994, 330 * drive)
    grit = band(saturate(tone, drive), 110, 600 * drive)
    return np.asarray((grit + 0.6 * sine(time, hertz)) * swell(time, 0.004, seconds / 4))


def chug(rng: Rng, hertz: float, seconds: float) -> Array:
    """A damped fifth through an overdriven amplifier."""
    time = times(seconds)
    strings = np.sum([saw(time, hertz * ratio * rng.normal(1, 0.003), 2200, rng.uniform()) for ratio in (1, 1.5, 2)], 0)
    picked = (strings + 0.6 * noise(rng, time, 700, 3500) * strike(time, 0.05)) * strike(time, 2 * seconds)
    return np.asarray(band(saturate(picked, 14), 140, 3200, order=3) * swell(time, 0.003, 0.04))


def kick(rng: Rng) -> Array:
    return saturate(layered((0, 0, thump(times(0.4), 190, 49, 0.4)), (0, -11, snap(rng, 2800, 0.015))), 2.6)


def snare(rng: Rng) -> Array:
    """With a sheet of steel laid on it."""
    return saturate(layered((0, 0, thump(times(0.2), 290, 180, 0.2)), (0, 0, burst(rng, 800, 7500, 0.36)),
                            (0.012, -5, burst(rng, 900, 2600, 0.12)), (0, -7, metal(rng, 440, 0.35))), 2.8)


def oil_drum(rng: Rng, hertz: float) -> Array:
    return saturate(layered((0, 0, thump(times(0.8), 1.9 * hertz, hertz, 0.8)), (0, -9, metal(rng, 2 * hertz, 0.6)),
                            (0, -9, burst(rng, 200, 1800, 0.12))), 2)
