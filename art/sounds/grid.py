"""A loop of bars in four beats, and the stereo tracks that fill it."""

from dataclasses import dataclass

import numpy as np

from art.kit.arrays import Array, Rng
from art.sounds.synth import RATE, add, band, pan, reverberation, unit_power

STEPS_A_BAR = 16
Part = tuple[Array, float, float]  # A track, its mean level in decibels, and how much of it goes to the room.


@dataclass(frozen=True)
class Grid:
    beat: float  # seconds
    bars: int

    @property
    def step(self) -> float:
        return self.beat / 4

    def silence(self) -> Array:
        return np.zeros((2, round(self.bars * STEPS_A_BAR * self.step * RATE)))

    def steps(self, pattern: str) -> list[tuple[int, float]]:
        """The step and strength of each stroke, when a pattern of digits and dots repeats through the loop."""
        marks = [pattern[step % len(pattern)] for step in range(self.bars * STEPS_A_BAR)]
        return [(step, int(mark) / 9) for step, mark in enumerate(marks) if mark != "."]

    def echoed(self, track: Array) -> Array:
        """Dotted eighths that cross from side to side, and grow duller."""
        echo = track
        for _ in range(4):
            echo = 0.42 * band(np.roll(echo[::-1], round(3 * self.step * RATE), axis=-1), 250, 3000)
            track = track + echo
        return track

    def drum(self, stroke: Array, pattern: str, side: float = 0) -> Array:
        track = self.silence()
        for step, strength in self.steps(pattern):
            add(track, pan(strength * stroke, side), step * self.step)
        return track

    def duck(self) -> Array:
        """A factor by which long notes make way for each beat of the kick."""
        since_beat = np.arange(self.silence().shape[-1]) / RATE % self.beat
        return np.asarray(1 - 0.65 * (1 - np.exp(-since_beat / 0.004)) * np.exp(-since_beat / 0.12))

    def mix(self, rng: Rng, room_seconds: float, parts: list[Part]) -> Array:
        dry, send = self.silence(), self.silence()
        for track, decibels, wet in parts:
            level = unit_power(track) * 10 ** (decibels / 20)
            dry += level
            send += wet * level
        return band(dry + reverberation(rng, send, room_seconds), 30, 16000)
