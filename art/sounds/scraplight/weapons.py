"""Each weapon is a crack, a body, its mechanism and the yard's answer."""

import numpy as np

from art.kit.arrays import Array, Rng
from art.sounds.foley import beep, burst, clank, finished, glide, layered, metal, motor, sizzle, snap, whoosh, zap
from art.sounds.synth import flutter, noise, sine, strike, swell, thump, times


def rivet(rng: Rng) -> Array:
    """Dry and short, as it fires eight times a second: a punch, the bolt's return and a spit of air."""
    return finished(rng, layered(
        (0, -1, snap(rng, 3200, 0.02)),
        (0, 0, thump(times(0.16), rng.uniform(300, 360), 92, 0.16)),
        (0, 0, burst(rng, 350, 2400, 0.15)),
        (0.002, -11, metal(rng, rng.uniform(620, 720), 0.13)),
        (0.05, -17, clank(rng, 1500, 0.05)),
        (0.02, -22, burst(rng, 4000, 9000, 0.16, attack=0.01)),
    ), drive=3.2, wet=0.1, tail=0.55)


def cutter(rng: Rng) -> Array:
    """A disc that labours. Five a second run together."""
    seconds = 0.3
    time = times(seconds)
    teeth = noise(rng, time, 2200, 7000) * (0.6 + 0.4 * sine(time, 130)) * swell(time, 0.02, 0.12)
    return finished(rng, layered(
        (0, 0, motor(rng, glide(seconds, 560, 500, 530), 0.03, 0.11, cutoff=4500)),
        (0, -6, motor(rng, glide(seconds, 112, 100, 106), 0.03, 0.11, cutoff=700)),
        (0, -3, teeth),
        (0.02, -7, sizzle(rng, 0.25, 30)),
    ), drive=1.8, wet=0.07, tail=0.3)


def scatter(rng: Rng) -> Array:
    """A wide blast, and then the pump goes back and forth."""
    return finished(rng, layered(
        (0, 0, snap(rng, 2600, 0.04)),
        (0, 0, thump(times(0.42), 210, 54, 0.42)),
        (0, 1, burst(rng, 160, 1500, 0.5)),
        (0.003, -3, burst(rng, 1200, 7000, 0.3)),
        (0.34, -21, clank(rng, 520, 0.09)),
        (0.35, -29, whoosh(rng, glide(0.11, 1500, 3000), 0.03, 0.04)),
        (0.47, -18, clank(rng, 760, 0.11)),
    ), drive=4.5, wet=0.17, tail=1.1)


def arc(rng: Rng) -> Array:
    time = times(0.22)
    return finished(rng, layered(
        (0, 0, snap(rng, 4200, 0.03)),
        (0, 2, zap(rng, rng.uniform(85, 110), 0.75)),
        (0, -7, sine(time, 220 + 4200 * np.exp(-time / 0.022)) * strike(time, 0.22)),
        (0, -5, thump(time, 200, 70, 0.22)),
        (0.05, -8, sizzle(rng, 0.5, 60)),
    ), drive=3, wet=0.13, tail=0.7)


def flame(rng: Rng) -> Array:
    """One breath of the jet, with soft ends so that they overlap into a roar."""
    seconds = 0.5
    time = times(seconds)
    return finished(rng, layered(
        (0, 0, noise(rng, time, 70, 420) * flutter(rng, time, 28, 0.35) * swell(time, 0.05, 0.32)),
        (0, -3, whoosh(rng, glide(seconds, 1500, 900, 500), 0.04, 0.35)),
        (0, -15, whoosh(rng, glide(0.3, 6000, 4000), 0.03, 0.2)),
        (0.06, -12, sizzle(rng, 0.35, 14)),
    ), drive=2, wet=0.08, tail=0.4)


def rail(rng: Rng) -> Array:
    """A whip's crack, a chirp as of a struck cable, ringing rails, and capacitors that fill again."""
    time = times(0.6)
    chirp = np.sum([sine(time, 90 + top / (1 + time / 0.018)) for top in (7000, 5200, 3100)], 0) * strike(time, 0.6)
    return finished(rng, layered(
        (0, 2, snap(rng, 4500, 0.05)),
        (0, -1, chirp),
        (0, 0, thump(times(0.7), 170, 42, 0.7)),
        (0, -3, burst(rng, 200, 3000, 0.45)),
        (0.01, -14, metal(rng, 1170, 1.2)),
        (0.02, -11, zap(rng, 140, 0.6)),
        (0.5, -33, motor(rng, glide(0.8, 500, 1400, 2300), 0.4, 0.2, cutoff=4000)),
    ), drive=4, wet=0.2, tail=1.5)


def mortar(rng: Rng) -> Array:
    """The hollow note of a tube, and the next shell's loading."""
    time = times(0.4)
    tube = np.sum([thump(time, 190 * odd, 145 * odd, 0.4 / odd ** 0.5) / odd for odd in (1, 3, 5)], 0)
    return finished(rng, layered(
        (0, -6, snap(rng, 1400, 0.03)),
        (0, 0, thump(times(0.6), 140, 44, 0.6)),
        (0.004, -2, tube),
        (0, -3, burst(rng, 100, 800, 0.5)),
        (0.04, -20, whoosh(rng, glide(0.5, 900, 2600), 0.05, 0.4)),
        (0.5, -29, motor(rng, glide(0.22, 170, 230), 0.04, 0.05)),
        (0.72, -18, clank(rng, 290, 0.2)),
    ), drive=3, wet=0.16, tail=1.1)


def bite(rng: Rng) -> Array:
    """Shears that open and snap shut."""
    return finished(rng, layered(
        (0, -11, motor(rng, glide(0.06, 700, 1300), 0.01, 0.01)),
        (0.045, 0, clank(rng, rng.uniform(950, 1200), 0.09)),
        (0.045, -3, burst(rng, 500, 3000, 0.12)),
        (0.075, -5, clank(rng, 1700, 0.06)),
    ), drive=2.5, wet=0.07, tail=0.3)


def warning(rng: Rng) -> Array:
    """Half a second that climbs and quickens, in a range that gunfire leaves free."""
    seconds = 0.5
    time = times(seconds)
    climb = beep(glide(seconds, 700, 1100, 2100), seconds, 4500) * (0.6 + 0.4 * sine(time, glide(seconds, 14, 38)))
    return finished(rng, layered(
        (0, -5, beep(1400, 0.05)),
        (0, 0, climb * glide(seconds, 0.35, 1)),
        (0, -12, motor(rng, glide(seconds, 110, 330), 0.1, 0.04)),
    ), drive=1.4, wet=0.08, tail=0.4)


def shell_fall(rng: Rng) -> Array:
    seconds = 0.9
    time = times(seconds)
    pitch = glide(seconds, 2300, 1750, 950)
    nearing = glide(seconds, 0.25, 1) * swell(time, 0.15, 0.06)
    return finished(rng, layered(
        (0, 0, sine(time, pitch * flutter(rng, time, 40, 0.008)) * nearing),
        (0, -2, whoosh(rng, pitch / 1.5, 0.5, 0.06) * nearing),
    ), drive=1.2, wet=0.13, tail=0.4)


def flare(rng: Rng) -> Array:
    """A pop, and magnesium that catches."""
    return finished(rng, layered(
        (0, 0, thump(times(0.14), 520, 170, 0.14)),
        (0, -5, snap(rng, 1800, 0.04)),
        (0.03, -10, whoosh(rng, glide(0.9, 1500, 5000, 4200, 3800), 0.08, 0.7)),
        (0.1, -10, sizzle(rng, 0.8, 70)),
    ), drive=2, wet=0.13, tail=0.7)


TAKES = ((rivet, 3), (cutter, 3), (scatter, 2), (arc, 3), (flame, 3), (rail, 2), (mortar, 2), (bite, 3), (warning, 1),
         (shell_fall, 1), (flare, 1))
