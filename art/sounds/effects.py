"""The lab's sound effects, all mono."""

from pathlib import Path
from typing import Callable

import numpy as np

from art.kit.arrays import Array, Rng, seeded
from art.sounds.foley import crackle, outdoors, snap
from art.sounds.synth import (TURN, add, flutter, noise, reverberation, ring, saturate, sine, strike, thump, times,
                              unit_power, write_ogg)

# The modes of a round plate that is clamped at its rim, as multiples of the lowest.
LID_MODES = (1, 2.08, 3.41, 3.89, 5.0, 5.95, 6.82, 8.28, 8.72)
MAINS_HERTZ = 50


def barrel_hit(rng: Rng) -> Array:
    """An empty steel drum: the air in it, two lids that beat against each other, and the shell's clang."""
    time = times(1.1)
    lowest = rng.uniform(88, 112)
    lids = [(lowest * ratio * detune, rng.uniform(0.4, 1) / ratio ** 0.5, 1.2 / ratio ** 0.4)
            for ratio in LID_MODES for detune in (1, rng.uniform(1.015, 1.04))]
    shell = [(hertz, rng.uniform(0.2, 1) * (220 / hertz) ** 0.8, (170 / hertz) ** 0.6)
             for hertz in np.geomspace(420, 7000, 70) * rng.uniform(0.96, 1.04, 70)]
    contact = noise(rng, time, 700, 6000) * strike(time, 0.035, attack=0.0001)
    rattle = noise(rng, time, 900, 3200) * flutter(rng, time, 70, 0.7) * strike(time, 0.3, attack=0.01)
    signal = 0.5 * ring(time, lids) + ring(time, shell) + 2 * thump(time, 150, 62, 0.2) + contact + 0.15 * rattle
    return outdoors(rng, saturate(signal, 1.8), wet=0.2, seconds=0.7)


def explosion(rng: Rng) -> Array:
    """A crack, a fireball whose highs die first, a rumble, and scrap coming down."""
    time = times(3.0)
    blast: Array = 2.5 * thump(time, rng.uniform(120, 150), 36, 1.1)
    for low, high, strength, seconds in ((2500, 11000, 0.7, 0.25), (700, 2500, 0.7, 0.8), (180, 700, 0.9, 1.6)):
        blast += strength * noise(rng, time, low, high) * flutter(rng, time, 45, 0.35) * strike(time, seconds)
    rumble = noise(rng, time, 35, 150) * flutter(rng, time, 7, 0.3) * strike(time, 3.4, attack=0.04)
    signal = saturate(blast + 0.9 * rumble, 3.5)
    signal += 0.2 * crackle(rng, time, 0.1 + rng.beta(1.3, 3.5, 150) * 2.4, 2400, 0.02) * np.exp(-time)
    for moment in rng.uniform(0.5, 1.7, 7):
        hertz = rng.uniform(600, 1900)
        scrap = ring(times(0.4), [(hertz * ratio, 1 / ratio, 0.3 / ratio ** 0.5) for ratio in (1, 1.59, 2.76, 4.1)])
        add(signal, 0.025 / moment * scrap, moment)
    return outdoors(rng, signal, wet=0.35, seconds=1.8)


def fire(rng: Rng) -> Array:
    """Lapping flames, the hiss of sap, and crackles that come in bursts."""
    seconds = 7
    time = times(seconds)
    flames: Array = noise(rng, time, 50, 260) * flutter(rng, time, 5, 0.3)
    flames += 0.3 * noise(rng, time, 260, 900) * flutter(rng, time, 9, 0.4)
    hiss = noise(rng, time, 2500, 8000) * flutter(rng, time, 14, 0.5)
    bursts = np.repeat(rng.uniform(0, seconds, 22), 6) + rng.exponential(0.05, 22 * 6)
    ticks = crackle(rng, time, np.concatenate([bursts, rng.uniform(0, seconds, 160)]), 3600, 0.008)
    pops = crackle(rng, time, rng.uniform(0, seconds, 14), 1100, 0.035)
    signal = 0.1 * flames + 0.007 * hiss + 0.55 * ticks + 0.7 * pops
    return saturate(signal + 0.15 * reverberation(rng, signal, 0.4), 1.4)


def sparks(rng: Rng) -> Array:
    """An arc that strikes in time with the mains, and a spray of dying sparks."""
    time = times(0.8)
    pulses = np.abs(sine(time, MAINS_HERTZ * rng.uniform(1, 1.3))) ** 8
    arc = noise(rng, time, 900, 8000) * pulses * flutter(rng, time, 25, 0.6) * strike(time, 0.9)
    zap = sine(time, 500 + rng.uniform(3500, 5000) * np.exp(-time / 0.012)) * strike(time, 0.08)
    sizzle = noise(rng, time, 5000, 12000) * flutter(rng, time, 120, 0.6) * strike(time, 0.9, attack=0.01)
    spray = crackle(rng, time, rng.beta(1, 3, 80) * 0.7, 5000, 0.005) * np.exp(-2.5 * time)
    add(arc, 1.5 * snap(rng, 2200, 0.03), 0)
    return outdoors(rng, saturate(0.7 * arc + 0.5 * zap + 0.12 * sizzle + spray, 2), wet=0.12, seconds=0.4)


def hum(rng: Rng) -> Array:
    """A lamp's ballast, which buzzes at twice the mains frequency."""
    time = times(3)
    tone = np.zeros(len(time))
    for harmonic in range(1, 30):
        strength = rng.uniform(0.4, 1) / harmonic ** 1.35
        tone += strength * flutter(rng, time, 2, 0.08) * np.sin(TURN * 2 * MAINS_HERTZ * harmonic * time)
    buzz = noise(rng, time, 2200, 6500) * np.sin(TURN * MAINS_HERTZ * time) ** 12 * flutter(rng, time, 6, 0.25)
    return np.asarray(unit_power(tone) + 0.07 * buzz)


def switch(rng: Rng) -> Array:
    """A heavy toggle: the lever passes its spring, and the contacts slam and bounce."""
    signal = np.zeros(len(times(0.25)))
    time = times(0.15)
    for moment, strength, pitch in ((0, 0.35, 1.25), (0.038, 1, 1), (0.049, 0.25, 1.1)):
        modes = [(hertz * pitch, 1, 60 / hertz) for hertz in (820, 1370, 2240, 3310, 4900)]
        add(signal, strength * (0.3 * ring(time, modes) + 0.7 * thump(time, 260, 140, 0.07)), moment)
        add(signal, strength * 0.6 * snap(rng, 3500, 0.008), moment)
    return outdoors(rng, signal, wet=0.1, seconds=0.25)


def click(rng: Rng) -> Array:
    """A soft tick for menus, on a note of the music's key."""
    time = times(0.08)
    signal = ring(time, [(587.3, 0.5, 0.04), (1174.7, 1, 0.05), (3520, 0.3, 0.02)])
    add(signal, 0.3 * snap(rng, 4500, 0.004), 0)
    return outdoors(rng, signal, wet=0.03, seconds=0.08)


def pickup(rng: Rng) -> Array:
    """A latch, and three chimes that rise through the music's key."""
    signal = np.zeros(len(times(0.9)))
    add(signal, 0.4 * snap(rng, 2800, 0.015), 0)
    for step, hertz in enumerate((587.3, 880, 1174.7)):
        partials = [(1, 1, 0.7), (1.004, 0.5, 0.6), (2, 0.35, 0.4), (3.01, 0.15, 0.25), (5.4, 0.08, 0.1)]
        chime = ring(times(0.7), [(hertz * ratio, strength, seconds) for ratio, strength, seconds in partials])
        add(signal, (0.6 + 0.2 * step) * chime, 0.06 * step)
    return outdoors(rng, signal, wet=0.3, seconds=0.8)


EFFECTS: dict[str, Callable[[Rng], Array]] = {
    "barrel-hit-1": barrel_hit, "barrel-hit-2": barrel_hit, "barrel-hit-3": barrel_hit,
    "explosion-1": explosion, "explosion-2": explosion, "sparks-1": sparks, "sparks-2": sparks,
    "fire": fire, "hum": hum, "switch": switch, "click": click, "pickup": pickup,
}


def build(folder: Path) -> None:
    for name, make in EFFECTS.items():
        write_ogg(folder / f"{name}.ogg", make(seeded(name)), quality=3)
