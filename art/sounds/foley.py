"""The layers that sound effects are made of. Those that take `seconds` have died away by then."""

import numpy as np

from art.kit.arrays import Array, Field, Rng
from art.sounds.synth import RATE, add, band, flutter, noise, reverberation, ring, saturate, saw, strike, swell, times

Layer = tuple[float, float, Array]  # The second at which it starts, its peak in decibels, and its signal.


def outdoors(rng: Rng, signal: Array, wet: float, seconds: float) -> Array:
    """Adds the yard's reflections, and ends in silence."""
    padded = np.pad(signal, (0, round(seconds * RATE)))
    mixed = band(padded + wet * reverberation(rng, padded, seconds), 25, 18000)[:len(signal)]
    time = np.arange(len(signal)) / RATE
    return np.asarray(mixed * swell(time, attack=0.0003, release=time[-1] / 4))


def snap(rng: Rng, hertz: float, seconds: float) -> Array:
    time = times(seconds)
    return np.asarray(noise(rng, time, hertz / 1.6, hertz * 1.6) * strike(time, seconds, attack=0.0001))


def crackle(rng: Rng, time: Array, moments: Array, hertz: float, seconds: float) -> Array:
    """A snap at each moment: many faint ones, and a few that stand out."""
    signal = np.zeros(len(time))
    for moment in moments:
        strength = rng.uniform(0.45, 1) ** 5
        add(signal, strength * snap(rng, hertz * rng.lognormal(0, 0.45), seconds * rng.uniform(0.4, 1.6)), moment)
    return signal


def layered(*layers: Layer) -> Array:
    mixed = np.zeros(max(round(start * RATE) + len(signal) for start, _, signal in layers))
    for start, decibels, signal in layers:
        add(mixed, signal * 10 ** (decibels / 20) / np.abs(signal).max(), start)
    return mixed


def finished(rng: Rng, signal: Array, drive: float, wet: float, tail: float) -> Array:
    """Squeezes the peaks, and lets the yard ring for `tail` seconds.

    The bass is halved first. It would use up the headroom, and small loudspeakers play none of it.
    """
    padded = np.pad(signal, (0, round(tail / 3 * RATE)))
    lean = padded - 0.5 * band(padded, 0, 240)
    return saturate(outdoors(rng, saturate(lean, drive), wet, tail), 1.2)


def glide(seconds: float, *stops: float) -> Array:
    """Passes through evenly spaced values, by equal ratios."""
    time = times(seconds)
    return np.asarray(np.exp(np.interp(time, np.linspace(0, seconds, len(stops)), np.log(stops))))


def burst(rng: Rng, low: float, high: float, seconds: float, attack: float = 0.0005) -> Array:
    """Rough noise that dies away."""
    time = times(seconds)
    return np.asarray(noise(rng, time, low, high) * flutter(rng, time, 60, 0.3) * strike(time, seconds, attack))


def metal(rng: Rng, hertz: float, seconds: float, modes: int = 14) -> Array:
    """A struck piece of scrap. Its modes are in no harmony, and the high ones die first."""
    ratios = np.concatenate([[1], 1 + np.cumsum(rng.uniform(0.2, 0.75, modes - 1))])
    return ring(times(seconds), [(hertz * ratio, rng.uniform(0.4, 1) / ratio ** 0.6, seconds / ratio ** 0.45)
                                 for ratio in ratios if hertz * ratio < RATE / 3])


def clank(rng: Rng, hertz: float, seconds: float) -> Array:
    """Metal on metal."""
    return layered((0, 0, metal(rng, hertz, seconds)), (0, -3, snap(rng, min(4 * hertz, 6000), 0.02)))


def debris(rng: Rng, hertz: float, seconds: float, pieces: int) -> Array:
    """Bits that come down, fewer and fainter as time goes on."""
    return layered(*[(share * seconds, -14 * share - rng.uniform(0, 8),
                      clank(rng, hertz * rng.lognormal(0, 0.4), rng.uniform(0.06, 0.22)))
                     for share in rng.beta(1.1, 2.2, pieces)])


def sizzle(rng: Rng, seconds: float, sparks: int) -> Array:
    time = times(seconds + 0.05)
    return np.asarray(crackle(rng, time, rng.beta(1, 2.5, sparks) * seconds, 4200, 0.007) * strike(time, 3 * seconds))


def whoosh(rng: Rng, hertz: Array, attack: float, release: float) -> Array:
    """Noise about an octave wide, whose middle follows `hertz`."""
    time = np.arange(len(hertz)) / RATE
    signal = np.zeros(len(time))
    for middle in np.geomspace(hertz.min(), hertz.max(), 7):
        signal += noise(rng, time, middle / 1.3, middle * 1.3) * np.exp(-(np.log2(hertz / middle) / 0.6) ** 2)
    return np.asarray(signal * swell(time, attack, release))


def motor(rng: Rng, hertz: Array, attack: float, release: float, cutoff: float = 3000) -> Array:
    """A servo, with the rasp of its gears."""
    time = np.arange(len(hertz)) / RATE
    pitch = hertz * flutter(rng, time, 40, 0.008)
    tone = saw(time, pitch, cutoff) + 0.5 * saw(time, pitch * 1.51, cutoff)
    return np.asarray(tone * (1 + 0.3 * noise(rng, time, 200, 1500)) * swell(time, attack, release))


def zap(rng: Rng, hertz: float, seconds: float) -> Array:
    """An arc, which strikes `hertz` times a second."""
    time = times(seconds)
    teeth = saw(time, hertz * flutter(rng, time, 30, 0.12), 6000)
    return np.asarray((teeth + 0.4 * teeth ** 3 * noise(rng, time, 1500, 8000))
                      * flutter(rng, time, 45, 0.45) * strike(time, seconds))


def beep(hertz: Field, seconds: float, cutoff: float = 3000) -> Array:
    """A hollow tone, as from a small loudspeaker. Two saws, half a turn apart, make a square wave."""
    time = times(seconds)
    return np.asarray((saw(time, hertz, cutoff) - saw(time, hertz, cutoff, 0.5)) * swell(time, 0.004, seconds / 3))
