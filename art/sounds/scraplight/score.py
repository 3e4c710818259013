"""Four loops over the same 24 bars of D minor, darkened by its flat second. Notes are MIDI numbers.

There are three sections of eight bars: the motif, a bridge that climbs, and the motif's return.
"""

from functools import cache
from typing import Callable

import numpy as np

from art.kit.arrays import Array, Rng
from art.sounds.foley import burst, clank, glide, layered, metal, whoosh
from art.sounds.grid import STEPS_A_BAR, Grid
from art.sounds.instruments import anvil, bell, chug, growl, hat, hertz_of, horn, keys, kick, oil_drum, siren, snare
from art.sounds.synth import add, pan, saturate, saw, strike, swell, times

GRID = Grid(beat=60 / 126, bars=24)  # A step is a whole number of samples.
BARS_A_SECTION = 8
STEPS_A_CHORD = 2 * STEPS_A_BAR
CHORD_SECONDS = STEPS_A_CHORD * GRID.step
REST = "."

Instrument = Callable[[float, float], Array]  # From hertz and seconds.

# A bass note and a voicing.
D_MINOR, E_FLAT, C_MINOR = (38, (50, 57, 62, 65)), (39, (51, 58, 62, 67)), (36, (51, 55, 60, 62))
G_MINOR, B_FLAT, A_MAJOR = (31, (50, 58, 62, 67)), (34, (53, 58, 62, 65)), (33, (52, 57, 61, 64))
CHORDS = (D_MINOR, E_FLAT, D_MINOR, C_MINOR, G_MINOR, B_FLAT, E_FLAT, A_MAJOR, D_MINOR, E_FLAT, B_FLAT, A_MAJOR)

# For each chord, each note and its length in beats.
MOTIF = ((62, 1.5), (69, 1.5), (65, 1), (67, 0.75), (65, 0.75), (62, 2.5))
ANSWER = ((63, 1.5), (70, 1.5), (67, 1), (63, 3), (60, 1))
TUNE = (MOTIF, ANSWER, MOTIF, ((60, 1.5), (67, 1.5), (63, 1), (62, 4)),
        ((67, 3), (70, 1), (74, 4)), ((74, 1.5), (72, 1.5), (70, 1), (65, 4)),
        ((67, 3), (70, 1), (75, 4)), ((73, 1.5), (70, 1.5), (69, 1), (64, 4)),
        MOTIF, ANSWER, ((65, 1.5), (74, 1.5), (70, 1), (72, 0.75), (70, 0.75), (65, 2.5)),
        ((64, 1.5), (70, 1.5), (69, 1), (61, 4)))
OPENING, BRIDGE, RETURN = range(0, 4), range(4, 8), range(8, 12)

# Semitones over the bass note for each step of a chord: it jumps the octave, and turns by way of the fifth.
RIFF = (0, 0, 0, 12, 0, 0, 12, 0, 0, 0, 0, 12, 0, 0, 7, 0, 0, 0, 0, 12, 0, 0, 12, 0, 0, 0, 12, 0, 7, 0, 12, 7)


def _section(pattern: str, fill: str = "") -> str:
    """Eight bars of a pattern, of which the last steps give way to a fill."""
    steps = BARS_A_SECTION * STEPS_A_BAR
    return (pattern * steps)[:steps - len(fill)] + fill


def _every(bars: int, step: int = 0) -> str:
    return "9".rjust(step + 1, REST).ljust(bars * STEPS_A_BAR, REST)


def _tune(instrument: Instrument, chords: range | list[int], shift: int = 0, side: float = 0) -> Array:
    track = GRID.silence()
    for chord in chords:
        moment = chord * CHORD_SECONDS
        for note, beats in TUNE[chord]:
            add(track, pan(instrument(hertz_of(note + shift), beats * GRID.beat), side), moment)
            moment += beats * GRID.beat
    return track


def _pipe(hertz: float, seconds: float) -> Array:
    return bell(hertz, seconds + 2)


def _pad(rng: Rng, cutoff: float) -> Array:
    """A saw on each side for each note, out of tune with each other."""
    track = GRID.silence()
    overlap = 1.0
    time = times(CHORD_SECONDS + overlap)
    envelope = swell(time, overlap, overlap) ** 0.5
    for index, (_, voicing) in enumerate(CHORDS):
        for side in (-0.55, 0.55):
            tone = np.sum([saw(time, hertz_of(note + rng.normal(0, 0.07)), cutoff, rng.uniform())
                           for note in voicing], axis=0)
            add(track, pan(tone * envelope, side), index * CHORD_SECONDS - overlap / 2)
    return track


def _line(pattern: str, stroke: Callable[[int], Array], note_at: Callable[[int], int], side: float = 0) -> Array:
    """A note at each of a pattern's steps. Each pitch is made once, as on a sampler."""
    track = GRID.silence()
    sampled = cache(stroke)
    for step, strength in GRID.steps(pattern):
        add(track, pan(strength * sampled(note_at(step)), side), step * GRID.step)
    return track


def _root(step: int) -> int:
    return CHORDS[step // STEPS_A_CHORD][0]


def _riff(step: int) -> int:
    return _root(step) + RIFF[step % STEPS_A_CHORD]


def _bass(pattern: str, steps: float, drive: float, note_at: Callable[[int], int] = _root) -> Array:
    return _line(pattern, lambda note: growl(hertz_of(note), steps * GRID.step, drive), note_at)


def _guitars(rng: Rng, pattern: str, steps: float) -> Array:
    """Played twice, once on each side."""
    takes = [_line(pattern, lambda note: chug(rng, hertz_of(note + 12), steps * GRID.step), _root, side)
             for side in (-0.85, 0.85)]
    return np.asarray(np.sum(takes, axis=0))


def _sequence(pattern: str, cutoff: float) -> Array:
    """Plucks that circle the chord in threes against the bar's fours."""
    time = times(0.3)
    order = (1, 3, 2)
    return GRID.echoed(_line(pattern, lambda note: saw(time, hertz_of(note), cutoff) * strike(time, 0.3, 0.002),
                             lambda step: CHORDS[step // STEPS_A_CHORD][1][order[step % len(order)]] + 12, side=0.45))


def _risers(rng: Rng) -> Array:
    """Steam that builds through each section's last bar, and a sheet of steel struck on the next one's first beat."""
    bar = 4 * GRID.beat
    strokes = [layered((0, -7, whoosh(rng, glide(bar, 400, 5000), bar - 0.03, 0.03)),
                       (bar, 0, burst(rng, 2500, 9000, 2.2)), (bar, -4, metal(rng, 294, 2.2, modes=30)))
               for _ in range(2)]
    pattern = _every(BARS_A_SECTION, (BARS_A_SECTION - 1) * STEPS_A_BAR)
    return np.asarray(GRID.drum(strokes[0], pattern, -0.8) + GRID.drum(strokes[1], pattern, 0.8))


def title(rng: Rng) -> Array:
    """A slow march. The motif is heard alone on pipes, and horns take it up."""
    march = "9.........6.....9.....5...7....."
    return saturate(GRID.mix(rng, 3.6, [
        (_pad(rng, 1100), -7, 0.25),
        (_bass("9...............", 15, 2.2), -1, 0),
        (GRID.echoed(_tune(_pipe, [*OPENING, *RETURN], 12, -0.3)), -6, 0.25),
        (_tune(horn, [*BRIDGE, *RETURN], side=0.15), -2, 0.25),
        (GRID.drum(oil_drum(rng, 55), _section(_every(2)) + _section(march, "9.5.7.89") + _section(march)), -4, 0.2),
        (GRID.drum(snare(rng), _section(REST) + _section(REST, "3.4.5679") + _section(_every(1, 8))), -13, 0.4),
        (GRID.drum(anvil(), _every(2, 24), 0.6), -22, 0.7),
        (_sequence(_section(REST) + _section("7.4.") + _section("7.45"), 1500), -15, 0.25),
        (_risers(rng), -21, 0.25),
    ]), 1.3)


def calm(rng: Rng) -> Array:
    """A heartbeat, and the motif from far away."""
    return GRID.mix(rng, 4.5, [
        (_pad(rng, 700), -6, 0.25),
        (_bass(_every(2), 30, 1.3), -2, 0),
        (GRID.echoed(_tune(_pipe, [0, 1, *RETURN], side=-0.3)), -4, 0.35),
        (GRID.echoed(_tune(keys, BRIDGE, side=0.3)), -8, 0.35),
        (GRID.drum(oil_drum(rng, 49), "9..5............"), -7, 0.15),
        (GRID.drum(clank(rng, 1175, 0.1), _section(REST) + 2 * _section("....6.....3.9..."), 0.5), -27, 0.55),
        (GRID.drum(metal(rng, 147, 3, modes=20), _every(4, 56), -0.6), -18, 0.9),
    ])


def tension(rng: Rng) -> Array:
    """The bass starts to pulse, the drums come in at half time, and the motif is muttered an octave down."""
    stalk = "9.....6...9.....9.....6...9...5."
    return saturate(GRID.mix(rng, 2.8, [
        (_pad(rng, 1200), -9, 0.25),
        (_bass(_section("9.5.6.5.") + 2 * _section("9.567.56"), 1.5, 2.8), -1, 0),
        (_tune(horn, [0, 2, *BRIDGE], -12, -0.15), -7, 0.25),
        (GRID.echoed(_tune(_pipe, RETURN, 12, -0.3)), -9, 0.25),
        (GRID.drum(kick(rng), stalk), -3, 0),
        (GRID.drum(snare(rng), _section(REST) + 2 * _section(_every(1, 8), "9..4.567")), -13, 0.3),
        (GRID.drum(oil_drum(rng, 98), _section(REST * 27 + "5.7.6") * 3, -0.4), -13, 0.2),
        (GRID.drum(hat(rng, 0.06), _section("..7.") + 2 * _section("4.83"), 0.35), -21, 0.05),
        (GRID.drum(clank(rng, 587, 0.14), "...5....9..4....", -0.55), -19, 0.25),
        (_sequence(_section("7..") + 2 * _section("7.45"), 1900), -13, 0.2),
        (_risers(rng), -21, 0.25),
    ]), 1.4)


def fight(rng: Rng) -> Array:
    """The riff drives, the bridge opens out at half time, and the motif comes back on everything."""
    duck = GRID.duck()
    drive = "9...9...9...9...9...9...9..79.7."
    backbeat = "....9.......9..."
    stabs = "9..9..9...7.9...9..9..9...9.7.9."
    return saturate(GRID.mix(rng, 1.9, [
        (GRID.drum(kick(rng), _section(drive) + _section("9.....8...9..7..", "9...9...9.9.9.9.") + _section(drive)),
         -1, 0),
        (GRID.drum(snare(rng), _section(backbeat, "9.579789") + _section(_every(1, 8), "4.4.5.5.66778899")
                   + _section(backbeat, "9..69.89")), -6, 0.15),
        (GRID.drum(hat(rng, 0.07), _section("5394") + _section("7.4.") + _section("5394"), 0.35), -16, 0.05),
        (GRID.drum(hat(rng, 0.25), 2 * _section(REST) + _section("..9."), -0.3), -22, 0.1),
        (GRID.drum(anvil(), "......9....6...." + "...5..9.......7.", -0.55), -17, 0.25),
        (GRID.drum(oil_drum(rng, 110), _section(REST, "9.7.9.79") + _section("...6.5......7.65") + _section(REST), 0.4),
         -12, 0.15),
        (_bass("7.89679.7.896797", 1.15, 5, _riff) * duck, -1, 0),
        (_guitars(rng, _section(stabs) + _section(REST) + _section(stabs), 1.8), -4, 0.05),
        (_guitars(rng, _section(REST) + _section(_every(1)) + _section(REST), 15), -10, 0.15),
        (_pad(rng, 2000) * duck, -11, 0.2),
        (_sequence(_section(REST) + 2 * _section("9565"), 3800) * duck, -14, 0.15),
        (_tune(horn, [2, 3, *BRIDGE, *RETURN], side=-0.15), -5, 0.2),
        (GRID.echoed(_tune(siren, RETURN, 12, 0.25)), -12, 0.2),
        (_risers(rng), -17, 0.2),
    ]), 1.8)


# Music has no `volume`, so its place in the mix is in its files. Only the title need leave no room for the guns.
PEAKS = ((calm, 0.22), (tension, 0.26), (fight, 0.25), (title, 0.4))
