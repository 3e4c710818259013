"""Jingles and the interface, in the music's D minor. Those that end a fight quote its motif."""

from art.kit.arrays import Array, Rng
from art.sounds.foley import beep, burst, clank, finished, glide, layered, motor, sizzle, snap, whoosh, zap
from art.sounds.instruments import bell, hertz_of, horn, oil_drum
from art.sounds.synth import flutter, noise, swell, thump, times


def wave(rng: Rng) -> Array:
    """The works' horn: a fifth, and the same a semitone higher."""
    blasts = [(start, -2.0, horn(hertz_of(note), seconds))
              for start, seconds, notes in ((0, 0.5, (50, 57)), (0.65, 1.1, (51, 58))) for note in notes]
    return finished(rng, layered(*blasts, (0, 0, oil_drum(rng, 55)), (0.65, 2, oil_drum(rng, 49))), 2, 0.27, 2)


def wave_clear(rng: Rng) -> Array:
    chimes = [(0.14 * count, -1.0, bell(hertz_of(note), 1.6)) for count, note in enumerate((74, 81, 77, 86))]
    return finished(rng, layered(*chimes, (0, -3, oil_drum(rng, 73)), (0, -7, horn(hertz_of(50), 1))), 1.3, 0.24, 1.6)


def defeat(rng: Rng) -> Array:
    """The core runs down, and the tune sinks to its root."""
    notes = [(start, -4.0, horn(hertz_of(note), seconds))
             for start, note, seconds in ((0.3, 57, 0.5), (0.9, 53, 0.5), (1.5, 51, 0.6), (2.2, 50, 1.5))]
    return finished(rng, layered(
        *notes,
        (0, 0, oil_drum(rng, 44)),
        (0, -6, zap(rng, 80, 0.8)),
        (0, -8, motor(rng, glide(2, 600, 130, 30), 0.01, 1.4, cutoff=1500)),
        (2.2, -1, oil_drum(rng, 37)),
    ), drive=1.8, wet=0.29, tail=2.2)


def victory(rng: Rng) -> Array:
    """The motif, which for once comes home to a major chord."""
    tune = [(start, -3.0, horn(hertz_of(note), seconds))
            for start, note, seconds in ((0, 62, 0.3), (0.36, 69, 0.3), (0.72, 65, 0.2), (0.96, 67, 0.4))]
    chord = [(1.44, -7.0, horn(hertz_of(note), 1.7)) for note in (50, 57, 66, 69, 74)]
    drums = [(start, -2.0, oil_drum(rng, hertz)) for start, hertz in ((0, 73), (0.96, 98), (1.2, 87), (1.44, 55))]
    return finished(rng, layered(*tune, *chord, *drums, (1.44, -7, bell(hertz_of(86), 2))), 1.6, 0.24, 2)


def radio(rng: Rng) -> Array:
    """Squelch, and a chirp of data."""
    time = times(0.42)
    static = noise(rng, time, 600, 3200, order=3) * flutter(rng, time, 40, 0.5) * swell(time, 0.004, 0.05)
    data = [(0.08 + 0.045 * count, -4.0, beep(hertz_of(note), 0.04)) for count, note in enumerate((86, 81, 89, 81, 86))]
    return finished(rng, layered((0, 0, snap(rng, 1800, 0.05)), (0, -7, static), *data, (0, -9, sizzle(rng, 0.4, 25))),
                    drive=2.5, wet=0.02, tail=0.15)


def objective(rng: Rng) -> Array:
    return finished(rng, layered(
        (0, -8, clank(rng, 700, 0.06)),
        (0, -2, bell(hertz_of(81), 0.8)),
        (0.13, 0, bell(hertz_of(86), 1.2)),
        (0.13, -7, bell(hertz_of(62), 1.2)),
    ), drive=1.2, wet=0.2, tail=1)


def menu(rng: Rng) -> Array:
    """A relay's tick."""
    return finished(rng, layered(
        (0, -2, clank(rng, 1174.7, 0.035)),
        (0, -3, thump(times(0.05), 420, 294, 0.05)),
        (0.004, -9, bell(hertz_of(86), 0.09)),
    ), drive=1.2, wet=0.03, tail=0.12)


def equip(rng: Rng) -> Array:
    """A part slides home, and an air wrench tightens it."""
    wrench = [(0.17 + 0.026 * blow, -11.0, clank(rng, 950 + 40 * blow, 0.04)) for blow in range(6)]
    return finished(rng, layered(
        (0, -13, whoosh(rng, glide(0.08, 900, 2400), 0.03, 0.01)),
        (0.06, 0, clank(rng, 260, 0.22)),
        (0.06, 0, thump(times(0.2), 200, 73, 0.2)),
        *wrench,
        (0.32, -17, burst(rng, 3000, 8000, 0.2)),
    ), drive=2, wet=0.09, tail=0.45)


def refuse(rng: Rng) -> Array:
    buzz = beep(155.6, 0.1, 1600) + beep(164.8, 0.1, 1600)
    return finished(rng, layered((0, 0, buzz), (0.13, 0, buzz), (0, -6, clank(rng, 400, 0.05))), 1.6, 0.03, 0.2)


TAKES = tuple((make, 1) for make in (wave, wave_clear, defeat, victory, radio, objective, menu, equip, refuse))
