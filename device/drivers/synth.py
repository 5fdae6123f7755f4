"""A tune as samples, for a speaker."""

from array import array
from math import exp, pi, sin, tanh
from random import Random

from device.model.tunes import Tune

RATE = 22050
"""Samples a second, as espeak-ng makes them. They are mono, signed and 16 bits."""
LOUDEST = 32767
RING_SECONDS = 0.12
BOOM_SECONDS = 1.8


def samples(tune: Tune) -> bytes:
    wave = _explosion() if tune.explodes else _chimes(tune)
    return array("h", (int(LOUDEST * tanh(level)) for level in wave)).tobytes()


def square_wave(tune: Tune) -> bytes:
    """The samples of a tune as a passive buzzer would play it."""
    wave = array("h")
    for hertz, seconds in tune.notes:
        level = LOUDEST // 6 if hertz else 0
        count = int(seconds * RATE)
        wave.extend(level if 2 * hertz * n // RATE % 2 else -level for n in range(count))
    return wave.tobytes()


def _chimes(tune: Tune) -> list[float]:
    """Each note has overtones, and an octave below for body, and rings on into the next."""
    wave = [0.0] * int((sum(seconds for _, seconds in tune.notes) + RING_SECONDS) * RATE + 2)
    start = 0.0
    for hertz, seconds in tune.notes:
        count = int((seconds + min(2 * seconds, RING_SECONDS)) * RATE) if hertz else 0
        first, step = int(start * RATE), 2 * pi * hertz / RATE
        for n in range(count):
            phase, fade = step * n, 1 - n / count
            tone = (
                sin(phase) + 0.4 * sin(phase / 2) + fade * 0.3 * (sin(2 * phase) + sin(3 * phase))
            )
            wave[first + n] += 0.35 * tone * fade * min(n / 40, 1)
        start += seconds
    return wave


def _explosion() -> list[float]:
    """Noise through a filter that closes, over a thump that falls in pitch."""
    noise, wave = Random(0).random, []
    rumble = phase = 0.0
    for n in range(int(BOOM_SECONDS * RATE)):
        t = n / RATE
        rumble += (2 * noise() - 1 - rumble) * (0.02 + 0.7 * exp(-9 * t))
        phase += 2 * pi * (38 + 110 * exp(-7 * t)) / RATE
        blast = 5 * rumble * exp(-1.6 * t) + 1.3 * sin(phase) * exp(-3 * t)
        wave.append(blast * min(n / 30, 1) * min((BOOM_SECONDS - t) * 3, 1))
    return wave
