"""Sounds that repeat. Each tone fits a whole number of cycles, and each stroke that runs over comes round again."""

from typing import Callable

import numpy as np

from art.kit.arrays import Array, Rng
from art.sounds import effects
from art.sounds.foley import burst, clank, crackle, debris, glide, layered, metal, motor, whoosh
from art.sounds.synth import (RATE, TURN, add, band, flutter, noise, pan, reverberation, saturate, thump, times,
                              unit_power)


def cut_where_quiet(signal: Array) -> Array:
    """Turns a loop so that it starts in a lull, where the codec's error at the ends of the file is least."""
    power = np.atleast_2d(signal ** 2).sum(0)
    return np.roll(signal, -int(np.argmin(band(power, 0, 300))), axis=-1)


def _blend(*parts: tuple[float, Array]) -> Array:
    """Each part has its mean level in decibels."""
    return np.asarray(np.sum([unit_power(signal) * 10 ** (decibels / 20) for decibels, signal in parts], axis=0))


def _drone(rng: Rng, time: Array, hertz: float, harmonics: int, waver: float = 0.12) -> Array:
    seconds = len(time) / RATE
    turns = round(hertz * seconds) * time / seconds
    tone = np.zeros(len(time))
    for harmonic in range(1, harmonics + 1):
        strength = rng.uniform(0.4, 1) / harmonic * flutter(rng, time, 3, waver)
        tone += strength * np.sin(TURN * (harmonic * turns + rng.uniform()))
    return tone


def _throb(time: Array, count: int, depth: float) -> Array:
    """A factor that rises and falls `count` times in the loop."""
    return np.asarray(1 + depth * np.sin(TURN * count * np.arange(len(time)) / len(time)))


def _strokes(rng: Rng, time: Array, count: int, stroke: Callable[[], Array], late: float = 0) -> Array:
    """Evenly spaced, but no two alike. `late` is in intervals."""
    signal = np.zeros(len(time))
    for index in range(count):
        add(signal, rng.uniform(0.6, 1) * stroke(), (index + late + rng.normal(0, 0.025)) * len(time) / RATE / count)
    return signal


def wheels(rng: Rng) -> Array:
    """Electric motors, and tyres on gravel."""
    time = times(2)
    return _blend((-2, _drone(rng, time, 147, 9)), (-15, _drone(rng, time, 882, 3, waver=0.25)),
                  (0, noise(rng, time, 70, 450) * _throb(time, 15, 0.3)),
                  (-9, crackle(rng, time, rng.uniform(0, 2, 420), 2200, 0.012)))


def tracks(rng: Rng) -> Array:
    """Links that slap over the sprockets, and a dry bearing."""
    time = times(2.4)
    return saturate(_blend(
        (-1, _strokes(rng, time, 24, lambda: clank(rng, rng.uniform(230, 330), 0.16))),
        (-8, _strokes(rng, time, 24, lambda: clank(rng, rng.uniform(600, 800), 0.08), late=0.4)),
        (0, noise(rng, time, 45, 220) * _throb(time, 24, 0.5)),
        (-6, _drone(rng, time, 55, 12)),
        (-23, _drone(rng, time, 1650, 2, waver=0.8))), 1.6)


def hover(rng: Rng) -> Array:
    """Two ducted fans that beat against each other."""
    time = times(2)
    return _blend((-3, _drone(rng, time, 110, 8)), (-5, _drone(rng, time, 112, 8)), (-19, _drone(rng, time, 1320, 3)),
                  (0, noise(rng, time, 200, 1500) * _throb(time, 56, 0.3)), (-15, noise(rng, time, 2500, 6000)))


def diesel(rng: Rng) -> Array:
    """A lumpy twin, with loose tappets."""
    time = times(2.4)

    def firing() -> Array:
        return layered((0, 0, thump(times(0.12), 130, 62, 0.12)), (0, -3, burst(rng, 110, 650, 0.1)))

    return saturate(_blend((0, _strokes(rng, time, 40, firing) * _throb(time, 20, 0.35)),
                           (-14, _strokes(rng, time, 40, lambda: clank(rng, 1100, 0.035), late=0.45)),
                           (-11, _drone(rng, time, 50, 10))), 2)


def reactor(rng: Rng) -> Array:
    """A pulsing fifth, and the ticks of a counter."""
    time = times(3)
    return _blend((0, _drone(rng, time, 73.3, 7) * _throb(time, 6, 0.45)), (-5, _drone(rng, time, 110, 5)),
                  (-15, _drone(rng, time, 587, 4, waver=0.4) * _throb(time, 21, 0.5)),
                  (-24, crackle(rng, time, rng.uniform(0, 3, 50), 3800, 0.004)))


def pump(rng: Rng) -> Array:
    """A piston's knock, the water that it lifts, and a valve's breath."""
    time = times(3.6)

    def cycle() -> Array:
        return layered((0, 0, thump(times(0.4), 120, 50, 0.4)), (0, -7, clank(rng, 160, 0.35)),
                       (0.1, -11, whoosh(rng, glide(0.5, 220, 650, 300), 0.2, 0.25)),
                       (0.6, -12, clank(rng, 420, 0.14)), (0.62, -17, burst(rng, 2000, 6000, 0.6, attack=0.03)))

    signal = _blend((0, _strokes(rng, time, 3, cycle)), (-9, _drone(rng, time, 49, 12)))
    return saturate(signal + 0.25 * reverberation(rng, signal, 0.8), 1.5)


def fan(rng: Rng) -> Array:
    time = times(3)
    return _blend((0, noise(rng, time, 90, 700) * _throb(time, 15, 0.55)), (-7, _drone(rng, time, 49, 8)),
                  (-17, noise(rng, time, 1000, 3500) * _throb(time, 15, 0.7)),
                  (-23, _strokes(rng, time, 3, lambda: clank(rng, 740, 0.15))))


def _far_off(rng: Rng, time: Array, events: list[Array], room_seconds: float) -> Array:
    """Spreads them round the loop and from side to side, dulled and mostly echo."""
    track = np.zeros((2, len(time)))
    for slot, event in zip(rng.permutation(len(events)), events):
        moment = (slot + rng.uniform(0, 0.7)) / len(events) * len(time) / RATE
        add(track, pan(rng.uniform(0.4, 1) * event / np.abs(event).max(), rng.uniform(-0.9, 0.9)), moment)
    return band(0.4 * track + reverberation(rng, track, room_seconds), 60, 2600)


def junkyard(rng: Rng) -> Array:
    """Gusts that whistle in the heaps, and iron that creaks and settles."""
    time = times(20)
    gusts = flutter(rng, time, 0.35, 0.38)
    wind = np.array([noise(rng, time, 60, 420) * gusts + 0.1 * noise(rng, time, 700, 3000) * gusts ** 2
                     + 0.14 * noise(rng, time, hertz, hertz * 1.03, order=12) * gusts ** 2 for hertz in (440, 587)])
    creaks = [motor(rng, glide(1.3, *rng.uniform(90, 210, 4)), 0.5, 0.5, cutoff=1400) * 0.5 for _ in range(2)]
    knocks = [metal(rng, rng.uniform(110, 420), 1.5) for _ in range(4)]
    return _blend((0, wind), (-9, _far_off(rng, time, [*creaks, *knocks, debris(rng, 600, 1.2, 12)], 2.5)))


def factory(rng: Rng) -> Array:
    """Transformers, a press and a conveyor in another hall, and steam."""
    time = times(16)
    air = np.array([noise(rng, time, 45, 320) + 0.04 * noise(rng, time, 1500, 5000) for _ in range(2)])
    press = _strokes(rng, time, 8, lambda: layered((0, 0, thump(times(0.6), 110, 44, 0.6)), (0, -5, metal(rng, 98, 1))))
    belt = _strokes(rng, time, 64, lambda: clank(rng, rng.uniform(380, 460), 0.1))
    line = pan(unit_power(press), -0.4) + 0.3 * pan(unit_power(belt), 0.6)
    steam = [whoosh(rng, glide(1.6, 3500, 2000), 0.06, 1.3) for _ in range(3)]
    return _blend((-2, air), (-5, pan(_drone(rng, time, 49, 9), 0)),
                  (-2, band(0.5 * line + reverberation(rng, line, 2.5), 35, 1800)),
                  (-12, _far_off(rng, time, [*steam, debris(rng, 500, 1, 10)], 3)))


ALL = (wheels, tracks, hover, diesel, reactor, effects.fire, effects.hum, pump, fan, junkyard, factory)
