"""A tune as samples, for a speaker."""

from array import array
from collections.abc import Callable
from math import exp, pi, sin, tanh
from random import Random

from device.model.tunes import Timbre, Tune
from device.speech.levels import FULL_SCALE, LEVEL, RATE, levelled

RING_SECONDS = 0.12
BOOM_SECONDS = 1.8
ABOVE_THE_VOICE = {
    Timbre.CHIMES: 0,
    Timbre.CLOCK: -4,
    Timbre.COUNTER: -4,
    Timbre.PULSE: 0,
    Timbre.CARDS: -5,
    Timbre.DRUM: -2,
    Timbre.EXPLOSION: 6,
}
"""In decibels. What may sound under a sentence is softer than it."""


def samples(tune: Tune) -> bytes:
    wave = _explosion() if tune.timbre is Timbre.EXPLOSION else _played(tune)
    return levelled(wave, LEVEL + ABOVE_THE_VOICE[tune.timbre])


def square_wave(tune: Tune) -> bytes:
    """The samples of a tune as a passive buzzer would play it."""
    wave = array("h")
    for hertz, seconds in tune.notes:
        level = FULL_SCALE // 6 if hertz else 0
        count = int(seconds * RATE)
        wave.extend(level if 2 * hertz * n // RATE % 2 else -level for n in range(count))
    return wave.tobytes()


def _played(tune: Tune) -> list[float]:
    """Each note rings on into the next. A drum swells from its first stroke to its last."""
    wave: list[float] = []
    start, notes = 0.0, {note: INSTRUMENTS[tune.timbre](*note) for note in {*tune.notes} if note[0]}
    for note in tune.notes:
        first, sound = int(start * RATE), notes.get(note, [])
        gain = 0.3 + start / tune.seconds if tune.timbre is Timbre.DRUM else 1
        wave += [0.0] * (first + len(sound) - len(wave))
        for n, sample in enumerate(sound, first):
            wave[n] += gain * sample
        start += note[1]
    return wave


def _chime(hertz: int, seconds: float) -> list[float]:
    """A note with overtones, and an octave below for body."""
    count, wave = int((seconds + min(2 * seconds, RING_SECONDS)) * RATE), []
    for n in range(count):
        phase, fade = 2 * pi * hertz / RATE * n, 1 - n / count
        tone = sin(phase) + 0.4 * sin(phase / 2) + fade * 0.3 * (sin(2 * phase) + sin(3 * phase))
        wave.append(tone * fade * min(n / 40, 1))
    return wave


def _thump(hertz: float, seconds: float) -> list[float]:
    """A blow that falls in pitch. Its overtones carry it on a speaker too small for its bass."""
    count, phase, wave = int(seconds * RATE), 0.0, []
    for n in range(count):
        fade = 1 - n / count
        phase += 2 * pi * hertz * (1 + fade**4) / RATE
        wave.append(tanh(3 * fade * sin(phase)) * fade**2 * min(n / 40, 1))
    return wave


def _hiss(hertz: int, seconds: float, rise: float) -> list[float]:
    """Noise around a pitch, which grows for a share of its time and then dies away."""
    noise, count, wave = Random(hertz).uniform, int(seconds * RATE), []
    follows, low, band = 1 - exp(-2 * pi * hertz / RATE), 0.0, 0.0
    for n in range(count):
        low += (noise(-1, 1) - low) * follows
        band += (low - band) * follows / 3
        wave.append(3 * (low - band) * min(n / count / rise, (1 - n / count) / (1 - rise)) ** 2)
    return wave


def _together(*waves: list[float]) -> list[float]:
    length = max(map(len, waves))
    return [sum(wave[n] for wave in waves if n < len(wave)) for n in range(length)]


def _pulse(hertz: int, seconds: float) -> list[float]:
    """The clock's tick, over a heartbeat."""
    second_beat = [0.0] * int(0.12 * RATE) + [0.7 * sample for sample in _thump(70, 0.11)]
    return _together(
        [0.4 * sample for sample in _chime(hertz, seconds)], _thump(85, 0.12), second_beat
    )


def _card(hertz: int, seconds: float) -> list[float]:
    """Paper that slides. The shorter it is, the more it snaps."""
    return _hiss(hertz, 4 * seconds, rise=min(12 * seconds, 0.6))


def _snare(hertz: int, seconds: float) -> list[float]:
    return _together(_hiss(3000, 0.11, rise=0.03), [0.4 * each for each in _thump(hertz, 0.06)])


INSTRUMENTS: dict[Timbre, Callable[[int, float], list[float]]] = {
    Timbre.CHIMES: _chime,
    Timbre.CLOCK: _chime,
    Timbre.COUNTER: _chime,
    Timbre.PULSE: _pulse,
    Timbre.CARDS: _card,
    Timbre.DRUM: _snare,
}


def _explosion() -> list[float]:
    """Noise through a filter that closes, over a thump that falls in pitch."""
    noise, wave = Random(0).random, []
    rumble = phase = 0.0
    for n in range(int(BOOM_SECONDS * RATE)):
        t = n / RATE
        rumble += (2 * noise() - 1 - rumble) * (0.02 + 0.7 * exp(-9 * t))
        phase += 2 * pi * (38 + 110 * exp(-7 * t)) / RATE
        blast = 5 * rumble * exp(-1.6 * t) + 1.3 * sin(phase) * exp(-3 * t)
        wave.append(tanh(blast * min(n / 30, 1) * min((BOOM_SECONDS - t) * 3, 1)))
    return wave
