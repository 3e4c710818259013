"""Hits and breakage. Armour rings high, a part crunches in the middle, and a kill booms low."""

from art.kit.arrays import Array, Rng
from art.sounds.foley import burst, clank, debris, finished, glide, layered, metal, motor, sizzle, snap, whoosh, zap
from art.sounds.synth import flutter, noise, sine, strike, thump, times


def hit_scenery(rng: Rng) -> Array:
    """A dull tick and a little grit, with no note."""
    return finished(rng, layered(
        (0, 0, burst(rng, 300, 1800, 0.07)),
        (0, -5, snap(rng, 2500, 0.012)),
        (0, -6, thump(times(0.06), 260, 150, 0.06)),
        (0.02, -15, sizzle(rng, 0.14, 12)),
    ), drive=1.6, wet=0.07, tail=0.3)


def hit_armour(rng: Rng) -> Array:
    """A ping with no weight, and the whine of the shot as it tumbles away."""
    time = times(0.4)
    top = rng.uniform(3400, 4400)
    whine = sine(time, glide(0.4, top, top * 0.62, top * 0.5)) * (1 + 0.5 * sine(time, 85)) * strike(time, 0.4, 0.02)
    return finished(rng, layered(
        (0, -3, snap(rng, 5000, 0.012)),
        (0, 0, metal(rng, rng.uniform(1750, 2100), 0.34, modes=7)),
        (0.01, -11, whine),
    ), drive=1.5, wet=0.09, tail=0.4)


def hit_part(rng: Rng) -> Array:
    """Sheet metal that gives way, and something that shorts behind it."""
    return finished(rng, layered(
        (0, -3, snap(rng, 2200, 0.02)),
        (0, -4, thump(times(0.13), 340, 170, 0.13)),
        (0, 0, metal(rng, rng.uniform(340, 430), 0.2)),
        (0.014, -3, burst(rng, 500, 2200, 0.13)),
        (0.03, -9, clank(rng, 640, 0.08)),
        (0.03, -17, zap(rng, 120, 0.22)),
    ), drive=4, wet=0.07, tail=0.35)


def hit_player(rng: Rng) -> Array:
    """The hull as it sounds from inside, and the core's stutter."""
    return finished(rng, layered(
        (0, 0, thump(times(0.3), 170, 52, 0.3)),
        (0, -1, metal(rng, rng.uniform(135, 165), 0.45, modes=20)),
        (0, -5, burst(rng, 250, 1600, 0.14)),
        (0, -8, snap(rng, 2000, 0.02)),
        (0.04, -15, motor(rng, glide(0.13, 620, 300), 0.004, 0.08)),
    ), drive=4, wet=0.05, tail=0.3)


def part_off(rng: Rng) -> Array:
    """Bolts shear, the mount shrieks, and the part rings as it spins away."""
    time = times(0.8)
    return finished(rng, layered(
        (0, 0, clank(rng, 310, 0.25)),
        (0, -2, thump(times(0.22), 260, 80, 0.22)),
        (0.02, -7, motor(rng, glide(0.16, 520, 980), 0.01, 0.07, cutoff=5000)),
        (0.08, -3, snap(rng, 3000, 0.04)),
        (0.08, -5, metal(rng, rng.uniform(820, 940), 0.8) * (1 + 0.7 * sine(time, 13))),
        (0.1, -12, sizzle(rng, 0.5, 45)),
        (0.25, -18, debris(rng, 1900, 0.4, 5)),
    ), drive=3, wet=0.13, tail=0.8)


def kill_small(rng: Rng) -> Array:
    """A pop, a dying squeal and a few screws."""
    return finished(rng, layered(
        (0, -2, snap(rng, 2600, 0.03)),
        (0, 0, thump(times(0.22), 300, 78, 0.22)),
        (0, -1, burst(rng, 250, 2600, 0.24)),
        (0.02, -14, motor(rng, glide(0.22, rng.uniform(1400, 1900), 350), 0.005, 0.16)),
        (0.08, -16, debris(rng, 2000, 0.35, 6)),
    ), drive=3.2, wet=0.1, tail=0.6)


def kill(rng: Rng) -> Array:
    """The hull cracks, the engine goes a moment later, and the motors run down under falling scrap."""
    return finished(rng, layered(
        (0, -2, clank(rng, 230, 0.4)),
        (0, -4, burst(rng, 900, 6000, 0.2)),
        (0.045, 1, thump(times(0.75), 170, 43, 0.75)),
        (0.045, 1, burst(rng, 90, 900, 0.95)),
        (0.045, -7, burst(rng, 900, 4000, 0.5)),
        (0.1, -19, motor(rng, glide(0.8, rng.uniform(520, 680), 190, 55), 0.02, 0.6)),
        (0.15, -19, zap(rng, 100, 0.6)),
        (0.3, -17, debris(rng, 850, 0.9, 14)),
    ), drive=4, wet=0.17, tail=1.3)


def explosion(rng: Rng) -> Array:
    """The highs die first, and the blast comes back off the far heaps."""
    time = times(2.6)
    return finished(rng, layered(
        (0, 0, burst(rng, 1800, 9000, 0.2)),
        (0, 2, thump(times(1.2), rng.uniform(120, 150), 34, 1.2)),
        (0.005, 0, burst(rng, 500, 2500, 0.8)),
        (0.01, 2, burst(rng, 120, 700, 1.7)),
        (0, -2, noise(rng, time, 35, 160) * flutter(rng, time, 8, 0.35) * strike(time, 2.6, attack=0.05)),
        (0.29, -13, burst(rng, 120, 1000, 1, attack=0.01)),
        (0.2, -20, sizzle(rng, 1.4, 90)),
        (0.5, -23, debris(rng, 700, 1.4, 18)),
    ), drive=5.5, wet=0.21, tail=1.8)


def ram(rng: Rng) -> Array:
    """A diesel's lunge behind a heavy blow."""
    return finished(rng, layered(
        (0, 0, thump(times(0.45), 150, 46, 0.45)),
        (0, -1, metal(rng, 115, 0.6, modes=24)),
        (0, -4, burst(rng, 300, 2500, 0.3)),
        (0, -7, motor(rng, glide(0.65, 45, 85, 70), 0.03, 0.35, cutoff=900)),
        (0.06, -13, debris(rng, 520, 0.4, 9)),
    ), drive=3.5, wet=0.12, tail=0.7)


def lamp_break(rng: Rng) -> Array:
    """The bulb bursts, the glass comes down, and the ballast dies."""
    return finished(rng, layered(
        (0, 0, burst(rng, 2500, 10000, 0.18)),
        (0, -3, thump(times(0.08), 700, 240, 0.08)),
        (0.01, -5, debris(rng, 3600, 0.7, 26)),
        (0.01, -8, zap(rng, 100, 0.6)),
    ), drive=2, wet=0.13, tail=0.7)


def clatter(rng: Rng) -> Array:
    """A loose part that bounces and slides to rest."""
    hertz = rng.uniform(330, 560)
    bounces = [(moment * rng.uniform(0.8, 1.2), -5.0 * count, clank(rng, hertz, 0.26))
               for count, moment in enumerate((0, 0.12, 0.2, 0.25))]
    return finished(rng, layered(
        *bounces,
        (0, -4, thump(times(0.1), 200, 100, 0.1)),
        (0.15, -24, whoosh(rng, glide(0.25, 2200, 1200), 0.05, 0.15)),
    ), drive=1.6, wet=0.09, tail=0.45)


TAKES = ((hit_scenery, 3), (hit_armour, 3), (hit_part, 3), (hit_player, 3), (part_off, 2), (kill_small, 3), (kill, 3),
         (explosion, 2), (ram, 1), (lamp_break, 2), (clatter, 3))
