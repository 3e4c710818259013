"""Two loops of sixteen bars in D minor, over the same chords and at the same tempo. Notes are MIDI numbers."""

from pathlib import Path

import numpy as np

from art.kit.arrays import Array, Rng, seeded
from art.sounds.grid import STEPS_A_BAR, Grid
from art.sounds.instruments import anvil, hat, hertz_of, keys, siren
from art.sounds.synth import add, noise, pan, saturate, saw, sine, strike, swell, thump, times, write_ogg

BEAT = 60 / 105  # Seconds, and a whole number of samples.
GRID = Grid(BEAT, bars=16)
STEP = GRID.step
BARS_A_CHORD = 2

# A bass note and a voicing: Dm9, Bbmaj7, Gm9, Asus4, Dm9, Fmaj7, Gm9, A7.
CHORDS = ((38, (57, 60, 64, 65)), (34, (57, 58, 62, 65)), (31, (57, 58, 62, 65)), (33, (55, 57, 62, 64)),
          (38, (57, 60, 64, 65)), (41, (57, 60, 64, 69)), (31, (58, 62, 65, 69)), (33, (55, 61, 64, 69)))

# For each chord, the beat, note and length in beats of each note.
TUNE = (((0, 69, 1.5), (1.5, 74, 1.5), (3, 76, 1), (4, 77, 3)), ((0, 74, 3), (3, 72, 1), (4, 69, 3)),
        ((0, 70, 1.5), (1.5, 74, 1.5), (3, 77, 1), (4, 81, 3)), ((0, 79, 2), (2, 74, 2), (4, 76, 3)),
        ((0, 69, 1.5), (1.5, 74, 1.5), (3, 76, 1), (4, 77, 3)), ((0, 81, 3), (3, 79, 1), (4, 76, 3)),
        ((0, 77, 1.5), (1.5, 74, 1.5), (3, 70, 1), (4, 74, 3)), ((0, 76, 3), (3, 74, 1), (4, 73, 3)))


def _chord_at(step: int) -> tuple[int, tuple[int, ...]]:
    return CHORDS[step // (STEPS_A_BAR * BARS_A_CHORD)]


def _pad(rng: Rng, cutoff: float) -> Array:
    """Three detuned saws a note, which open up in the middle of each chord."""
    track = GRID.silence()
    overlap = 1.4
    time = times(BARS_A_CHORD * STEPS_A_BAR * STEP + overlap)
    opening = np.sin(np.pi * time / time[-1]) ** 2
    envelope = swell(time, overlap, overlap) ** 0.5
    for step, _ in GRID.steps("9".ljust(STEPS_A_BAR * BARS_A_CHORD, ".")):
        for note in _chord_at(step)[1]:
            for side in (-0.8, 0, 0.8):
                hertz, start = hertz_of(note + side * rng.uniform(0.06, 0.14)), rng.uniform()
                tone = (1 - opening) * saw(time, hertz, cutoff / 2, start) + opening * saw(time, hertz, cutoff, start)
                add(track, pan(tone * envelope, side), step * STEP - overlap / 2)
    return track


def _bass(pattern: str, seconds: float, cutoff: float) -> Array:
    track = GRID.silence()
    time = times(seconds)
    for step, strength in GRID.steps(pattern):
        hertz = hertz_of(_chord_at(step)[0])
        tone = saw(time, hertz, 140) + strength * saw(time, hertz, cutoff) * strike(time, 1.5 * seconds)
        add(track, pan(strength * tone * swell(time, 0.006, seconds / 2), 0), step * STEP)
    return track


def _arpeggio(pattern: str, cutoff: float) -> Array:
    track = GRID.silence()
    time = times(0.5)
    order = (0, 2, 1, 3, 2, 1)
    for count, (step, strength) in enumerate(GRID.steps(pattern)):
        hertz = hertz_of(_chord_at(step)[1][order[count % len(order)]] + 12)
        tone = saw(time, hertz, cutoff) * strike(time, 0.15, attack=0.002) + sine(time, hertz) * strike(time, 0.5)
        add(track, pan(strength * tone, 0.6 if count % 2 else -0.6), step * STEP)
    return GRID.echoed(track)


def _tune(first_chord: int, loud: bool) -> Array:
    track = GRID.silence()
    for chord in range(first_chord, len(CHORDS)):
        for beat, note, beats in TUNE[chord]:
            tone = (siren if loud else keys)(hertz_of(note), beats * BEAT)
            add(track, pan(tone, -0.3), chord * BARS_A_CHORD * STEPS_A_BAR * STEP + beat * BEAT)
    return GRID.echoed(track)


def calm(rng: Rng) -> Array:
    return GRID.mix(rng, 4.5, [
        (_pad(rng, 1100), -1, 0.6),
        (_bass("9.........5.....", 1.4, 260), -2, 0),
        (_tune(0, loud=False), -2, 0.6),
        (_arpeggio("..6..4....7..4..", 1800), -12, 0.8),
        (GRID.drum(hat(rng, 0.06), "..5...9...5.3.9.", 0.4), -28, 0.3),
        (GRID.drum(anvil(), "9".rjust(29, ".").ljust(64, "."), 0.6), -27, 3),
    ])


def alarm(rng: Rng) -> Array:
    time = times(0.45)
    kick = saturate(thump(time, 170, 47, 0.42) + 0.15 * noise(rng, time, 1500, 5000) * strike(time, 0.012), 2)
    snare = noise(rng, time, 900, 7000) * strike(time, 0.24) + 1.6 * thump(time, 260, 175, 0.15)
    backbeat = "....9.......9..."
    duck = GRID.duck()
    return saturate(GRID.mix(rng, 2.2, [
        (GRID.drum(kick, "9...9...9...9..." * 3 + "9...9...9..69.6."), 0, 0),
        (GRID.drum(snare, backbeat * 7 + "....9..3..5.9579"), -9, 0.35),
        (GRID.drum(hat(rng, 0.07), "4293", 0.35), -18, 0.1),
        (GRID.drum(anvil(), "......9....6...." + "......9.......5.", -0.5), -18, 0.7),
        (_bass("5.965.965.965996", 1.1 * STEP, 1100) * duck, -1, 0),
        (_pad(rng, 2400) * duck, -7, 0.4),
        (_arpeggio("9559559559559575", 4200) * duck, -10, 0.3),
        (_tune(len(CHORDS) // 2, loud=True), -8, 0.45),
    ]), 1.3)


def build(folder: Path) -> None:
    write_ogg(folder / "calm.ogg", calm(seeded("calm")), quality=1, peak=0.6)
    write_ogg(folder / "alarm.ogg", alarm(seeded("alarm")), quality=1)
