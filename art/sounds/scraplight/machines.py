"""Robots and fixtures as they move, and the calls by which enemies are known in the dark."""

from art.kit.arrays import Array, Rng
from art.sounds.foley import beep, burst, clank, debris, finished, glide, layered, metal, motor, sizzle, whoosh, zap
from art.sounds.synth import sine, thump, times


def step(rng: Rng) -> Array:
    return finished(rng, layered(
        (0, 0, thump(times(0.14), rng.uniform(150, 180), 68, 0.14)),
        (0, -3, clank(rng, rng.uniform(250, 320), 0.12)),
        (0.005, -12, burst(rng, 900, 4500, 0.1)),
        (0.05, -21, motor(rng, glide(0.13, 300, rng.uniform(420, 520)), 0.04, 0.06)),
    ), drive=1.8, wet=0.05, tail=0.25)


def step_mite(rng: Rng) -> Array:
    """Three needles, one after another."""
    taps = [(0.035 * leg + rng.uniform(0, 0.012), -rng.uniform(0, 6), clank(rng, rng.uniform(1600, 2600), 0.035))
            for leg in range(3)]
    return finished(rng, layered(*taps, (0, -18, motor(rng, glide(0.1, 1000, 1300), 0.02, 0.04))), 1.3, 0.05, 0.2)


def dash(rng: Rng) -> Array:
    """A motor that leaps in pitch, and tyres that throw gravel."""
    return finished(rng, layered(
        (0, -2, thump(times(0.15), 200, 75, 0.15)),
        (0, 0, whoosh(rng, glide(0.42, 500, 2200, 900), 0.04, 0.3)),
        (0, -4, motor(rng, glide(0.4, 130, 430, 340), 0.02, 0.25)),
        (0.02, -9, sizzle(rng, 0.35, 50)),
    ), drive=2, wet=0.09, tail=0.5)


def leap(rng: Rng) -> Array:
    """Pistons that let go."""
    return finished(rng, layered(
        (0, -3, clank(rng, 270, 0.16)),
        (0, 0, thump(times(0.18), 110, 170, 0.18)),
        (0.01, -4, burst(rng, 2200, 7500, 0.4, attack=0.008)),
        (0.01, -8, motor(rng, glide(0.25, 180, 620), 0.01, 0.15)),
        (0.05, -10, whoosh(rng, glide(0.4, 400, 1300), 0.12, 0.25)),
    ), drive=2, wet=0.09, tail=0.5)


def land(rng: Rng) -> Array:
    """Front feet, back feet, and the dampers' sigh."""
    return finished(rng, layered(
        (0, 0, thump(times(0.35), 150, 48, 0.35)),
        (0, -5, clank(rng, 180, 0.3)),
        (0.05, -7, clank(rng, 240, 0.22)),
        (0, -7, burst(rng, 300, 3000, 0.22)),
        (0.1, -22, whoosh(rng, glide(0.3, 4500, 2500), 0.04, 0.22)),
    ), drive=2.6, wet=0.1, tail=0.6)


def boost(rng: Rng) -> Array:
    return finished(rng, layered(
        (0, -2, thump(times(0.25), 160, 60, 0.25)),
        (0, 0, whoosh(rng, glide(0.8, 250, 1400, 1100, 600), 0.06, 0.55)),
        (0, -3, burst(rng, 70, 350, 1.1, attack=0.03)),
        (0, -10, motor(rng, glide(0.8, 500, 1400, 1500, 1000), 0.08, 0.5, cutoff=4500)),
    ), drive=2.2, wet=0.1, tail=0.6)


def lamp_switch(rng: Rng) -> Array:
    return finished(rng, layered(
        (0, -7, clank(rng, 1500, 0.03)),
        (0.028, 0, clank(rng, 800, 0.06)),
        (0.028, -4, thump(times(0.06), 300, 150, 0.06)),
        (0.035, -15, zap(rng, 100, 0.3)),
    ), drive=1.6, wet=0.07, tail=0.25)


def breaker(rng: Rng) -> Array:
    """A ratchet, the knife's slam, a spark, and a contactor that answers from across the yard."""
    ratchet = [(0.03 * tooth, -15.0, clank(rng, 900 + 80 * tooth, 0.04)) for tooth in range(3)]
    return finished(rng, layered(
        *ratchet,
        (0.1, 0, clank(rng, 210, 0.35)),
        (0.1, 0, thump(times(0.35), 160, 55, 0.35)),
        (0.11, -8, zap(rng, 100, 0.5)),
        (0.34, -11, metal(rng, 95, 0.7)),
        (0.12, -18, motor(rng, glide(0.8, 100, 100), 0.1, 0.6, cutoff=600)),
    ), drive=2.6, wet=0.2, tail=1.2)


def door(rng: Rng) -> Array:
    """A bolt is drawn, a motor drags the leaf over its rail, and it meets its stop."""
    rollers = [(0.2 + 0.11 * turn, -17.0, clank(rng, rng.uniform(280, 380), 0.12)) for turn in range(8)]
    return finished(rng, layered(
        (0, -3, clank(rng, 260, 0.25)),
        (0.08, -7, motor(rng, glide(1.05, 50, 88, 92, 80), 0.12, 0.1, cutoff=1000)),
        (0.1, -12, whoosh(rng, glide(1, 250, 600, 450), 0.2, 0.1)),
        *rollers,
        (1.1, 0, thump(times(0.4), 130, 48, 0.4)),
        (1.1, -2, clank(rng, 125, 0.6)),
    ), drive=2.2, wet=0.16, tail=1)


def repair(rng: Rng) -> Array:
    """Three tacks of a welder, and a spanner's whirr."""
    tacks = [(0.09 * tack, -rng.uniform(0, 4), zap(rng, rng.uniform(170, 230), 0.16)) for tack in range(3)]
    return finished(rng, layered(
        *tacks,
        (0, -5, sizzle(rng, 0.4, 50)),
        (0.22, -11, motor(rng, glide(0.16, 587, 880), 0.02, 0.06)),
    ), drive=1.8, wet=0.08, tail=0.35)


def swap(rng: Rng) -> Array:
    """The old part is released, the new one is screwed down and locked, and it answers."""
    return finished(rng, layered(
        (0, -4, clank(rng, 520, 0.1)),
        (0.01, -12, burst(rng, 3000, 8000, 0.2)),
        (0.05, -9, motor(rng, glide(0.16, 300, 720), 0.02, 0.02)),
        (0.2, 0, clank(rng, 300, 0.2)),
        (0.2, -1, thump(times(0.2), 210, 75, 0.2)),
        (0.33, -17, beep(880, 0.06)),
        (0.4, -16, beep(1174.7, 0.12)),
    ), drive=2.2, wet=0.08, tail=0.45)


def overheat(rng: Rng) -> Array:
    """A valve blows, over three low buzzes."""
    buzzes = [(0.02 + 0.2 * count, -7.0, beep(311, 0.14) + beep(440, 0.14)) for count in range(3)]
    return finished(rng, layered(
        (0, -2, clank(rng, 420, 0.14)),
        (0.01, 0, whoosh(rng, glide(1.3, 5500, 3800, 2200), 0.02, 1.1)),
        *buzzes,
    ), drive=1.8, wet=0.1, tail=0.6)


def offline(rng: Rng) -> Array:
    return finished(rng, layered(
        (0, 0, zap(rng, 90, 0.3)),
        (0, -3, clank(rng, 340, 0.15)),
        (0.03, -3, motor(rng, glide(0.75, 700, 230, 45), 0.01, 0.4)),
        (0.08, -9, beep(622, 0.11)),
        (0.22, -9, beep(440, 0.22)),
    ), drive=2, wet=0.09, tail=0.5)


def reboot(rng: Rng) -> Array:
    return finished(rng, layered(
        (0, -6, clank(rng, 900, 0.05)),
        (0, -4, motor(rng, glide(0.45, 70, 300, 587), 0.15, 0.12)),
        (0.3, -4, beep(587.3, 0.07)),
        (0.38, -3, beep(880, 0.07)),
        (0.46, -2, beep(1174.7, 0.18)),
    ), drive=1.4, wet=0.1, tail=0.5)


def reactor_alarm(rng: Rng) -> Array:
    """The second before it bursts: whoops that crowd together over a rising whine."""
    whoops = [(moment, 0.0, beep(glide(0.12, 800 + 700 * moment, 1300 + 900 * moment), 0.12, 4500))
              for moment in (0, 0.22, 0.41, 0.57, 0.71, 0.84)]
    return finished(rng, layered(*whoops, (0, -3, motor(rng, glide(1, 70, 160, 640), 0.5, 0.03))), 2, 0.12, 0.5)


def bomber(rng: Rng) -> Array:
    """Pips on one note, ever faster, and a fuse."""
    pips = [(1.1 * (1 - 0.76 ** count), 0.0, beep(1865, 0.03, 5000)) for count in range(9)]
    return finished(rng, layered(
        *pips,
        (0, -7, motor(rng, glide(1.05, 90, 260), 0.3, 0.05, cutoff=1200)),
        (0, -12, whoosh(rng, glide(1.05, 3000, 6000), 0.6, 0.05)),
    ), drive=1.6, wet=0.09, tail=0.4)


def spotter(rng: Rng) -> Array:
    """Two whoops of a klaxon, which carry across the yard."""
    pitch = glide(0.48, 330, 560, 640, 622)
    whoop = motor(rng, pitch, 0.02, 0.08, cutoff=2600) + 0.6 * beep(pitch * 1.414, 0.48)
    return finished(rng, layered((0, 0, whoop), (0.55, 0, whoop), (0, -6, clank(rng, 500, 0.1))), 3, 0.24, 1.4)


def stalker(rng: Rng) -> Array:
    """Blades drawn over each other, and a rattle in the throat."""
    seconds = 0.8
    time = times(seconds)
    throat = motor(rng, glide(seconds, 75, rng.uniform(95, 120), 52), 0.12, 0.4, cutoff=1300)
    return finished(rng, layered(
        (0, 0, throat * (1 + 0.9 * sine(time, glide(seconds, 32, 15)))),
        (0, -7, whoosh(rng, glide(0.4, 2200, 6000), 0.3, 0.05)),
        (0, -11, metal(rng, 1900, 0.36)[::-1]),
        (0.36, -8, metal(rng, 2300, 0.6)),
    ), drive=2, wet=0.23, tail=1)


def scrap(rng: Rng) -> Array:
    """Nuts that drop into a tin, on a note of the music's key."""
    return finished(rng, layered(
        (0, -5, debris(rng, 2300, 0.08, 3)),
        (0.03, 0, metal(rng, 1174.7, 0.28, modes=4)),
        (0.075, -1, metal(rng, 1760, 0.34, modes=3)),
    ), drive=1.2, wet=0.09, tail=0.4)


TAKES = ((step, 3), (step_mite, 3), (dash, 2), (leap, 1), (land, 2), (boost, 1), (lamp_switch, 1), (breaker, 1),
         (door, 1), (repair, 2), (swap, 1), (overheat, 1), (offline, 1), (reboot, 1), (reactor_alarm, 1), (bomber, 1),
         (spotter, 1), (stalker, 2), (scrap, 3))
