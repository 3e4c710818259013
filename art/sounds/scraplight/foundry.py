"""The fires of the foundry."""

from art.kit.arrays import Array, Rng
from art.sounds.foley import beep, burst, clank, debris, finished, glide, layered, motor, sizzle, whoosh
from art.sounds.synth import thump, times


def shutters(rng: Rng) -> Array:
    """Two horn blasts over a chain, and the breath that a fire draws before it flares."""
    links = [(0.11 * link, -9.0, clank(rng, rng.uniform(260, 380), 0.1)) for link in range(10)]
    horns = [(start, 0.0, beep(147, 0.42, 1800) + beep(208, 0.42, 1800)) for start in (0, 0.6)]
    return finished(rng, layered(*links, *horns, (0.3, -2, whoosh(rng, glide(1.3, 250, 700, 2600), 1.15, 0.1))),
                    drive=1.8, wet=0.14, tail=0.7)


def blaze(rng: Rng) -> Array:
    return finished(rng, layered(
        (0, 0, thump(times(1), 95, 34, 0.9)),
        (0, -2, burst(rng, 60, 900, 1.8, attack=0.03)),
        (0.02, -5, whoosh(rng, glide(1.6, 1900, 700, 320), 0.04, 1.3)),
    ), drive=2.4, wet=0.16, tail=0.9)


def scorch(rng: Rng) -> Array:
    """Paint that fries, under a shrill pip. It is played again and again while the player burns."""
    return finished(rng, layered(
        (0, 0, sizzle(rng, 0.36, 90)),
        (0, -3, whoosh(rng, glide(0.4, 3800, 5200), 0.03, 0.15)),
        (0, -5, beep(glide(0.09, 1245, 1660), 0.09, 5000)),
    ), drive=2, wet=0.05, tail=0.2)


def quench(rng: Rng) -> Array:
    """Water on hot iron, which groans and ticks as it shrinks."""
    return finished(rng, layered(
        (0, -2, clank(rng, 150, 0.5)),
        (0.03, 0, whoosh(rng, glide(2.6, 6000, 4200, 1800), 0.05, 2.2)),
        (0.2, -6, motor(rng, glide(1.8, 130, 80, 42), 0.3, 0.9, cutoff=900)),
        (0.5, -10, debris(rng, 900, 1.8, 14)),
    ), drive=1.8, wet=0.16, tail=0.9)


TAKES = ((shutters, 1), (blaze, 1), (scorch, 2), (quench, 1))
