"""Every sound, as notes. An active buzzer has one pitch, so cues differ in rhythm as well."""

from enum import StrEnum, auto
from typing import NamedTuple

from device.model.reveal import ROLL_SECONDS

Note = tuple[int, float]
"""Hertz, or 0 for a rest; and seconds."""


class Timbre(StrEnum):
    """What a speaker makes of a tune's notes. A buzzer plays them as they are, and no `CARDS`."""

    CHIMES = auto()
    CLOCK = auto()
    COUNTER = auto()
    PULSE = auto()
    CARDS = auto()
    DRUM = auto()
    EXPLOSION = auto()


class Tune(NamedTuple):
    notes: tuple[Note, ...]
    timbre: Timbre = Timbre.CHIMES

    @property
    def seconds(self) -> float:
        return sum(seconds for _, seconds in self.notes)


C5, D5, E5, G5, A5, C6, E6, G6 = 523, 587, 659, 784, 880, 1047, 1319, 1568

TICK = Tune(((1800, 0.012),), Timbre.CLOCK)
HURRY = Tune(((2400, 0.03),), Timbre.PULSE)
COUNT = Tune(((G5, 0.12),))
GO = Tune(((G6, 0.35),))
OK = Tune(((G5, 0.03), (0, 0.02), (C6, 0.04)))
SLAP = Tune(((G6, 0.05), (0, 0.02), (E6, 0.05), (0, 0.02), (G6, 0.12)))
WRONG = Tune(((220, 0.18), (0, 0.06), (165, 0.35)))
RIGHT = Tune(((C6, 0.07), (0, 0.02), (E6, 0.07), (0, 0.02), (G6, 0.07), (0, 0.02), (2093, 0.2)))
# A falling growl: a small buzzer is loudest up high, so it starts there.
BOOM = Tune(
    tuple((int(1400 * 0.93**n * (1, 0.6)[n % 2]), 0.035) for n in range(34)), Timbre.EXPLOSION
)
FANFARE = Tune(
    tuple(
        note
        for hertz, beats in ((G5, 1), (G5, 1), (G5, 1), (C6, 3), (G5, 1), (C6, 1), (E6, 2), (G6, 6))
        for note in ((hertz, 0.12 * beats - 0.03), (0, 0.03))
    )
)
ROLL = Tune(((196, 0.02), (0, 0.03)) * int(ROLL_SECONDS / 0.05), Timbre.DRUM)
FLICK = Tune(((5000, 0.015),), Timbre.CARDS)
SLIDE = Tune(((2500, 0.05),), Timbre.CARDS)
SNAP = Tune(((1200, 0.01),), Timbre.CARDS)
SEAT_PITCHES = (C5, D5, E5, G5, A5, C6)
COUNTING_PITCHES = (G5, A5, C6, 1175, E6, G6, 1760, 2093)


def seat_tone(seat: int) -> Tune:
    return Tune(((SEAT_PITCHES[seat - 1], 0.08),))


def grab_tone(seat: int) -> Tune:
    hertz = SEAT_PITCHES[seat - 1]
    return Tune(((hertz, 0.1), (0, 0.03), (2 * hertz, 0.35)))


def counting(step: int) -> Tune:
    """One of a run of blips that climb a scale, as something is counted."""
    return Tune(((COUNTING_PITCHES[min(step, len(COUNTING_PITCHES) - 1)], 0.04),), Timbre.COUNTER)
