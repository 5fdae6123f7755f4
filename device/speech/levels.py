"""The one format of every sound, and the one loudness to which each is brought as it is made."""

from array import array
from collections.abc import Sequence
from math import log10, sqrt, tanh

RATE = 22050
"""Samples a second, as espeak-ng and Piper make them. They are mono, signed and 16 bits."""
FULL_SCALE = 32767
LEVEL = -16.0
"""The loudness of speech and of chimes, in decibels below full scale."""
FRAME = RATE // 50
PAUSE = 0.01
"""A frame with less than this share of the loudest one's power is a pause."""


def loudness(wave: Sequence[float]) -> float:
    """The RMS of samples from -1 to 1, in decibels, with the pauses left out."""
    powers = _powers(wave)
    least = PAUSE * max(powers)
    sounding = [power for power in powers if power >= least]
    return 20 * log10(sqrt(sum(sounding) / len(sounding)))


def levelled(wave: Sequence[float], level: float = LEVEL) -> bytes:
    """Samples at that loudness. Peaks are rounded off, and never clipped."""
    if not any(wave):
        return bytes(2 * len(wave))
    gain = 10 ** ((level - loudness(wave)) / 20)
    return array("h", [int(FULL_SCALE * tanh(gain * sample)) for sample in wave]).tobytes()


def trimmed(wave: Sequence[float]) -> Sequence[float]:
    """Speech without the silence at its ends. Soft sounds, such as the s of "six", stay."""
    powers = _powers(wave)
    least = PAUSE**2 * max(powers, default=0)
    heard = [frame for frame, power in enumerate(powers) if power > least]
    return wave[max(heard[0] - 1, 0) * FRAME : (heard[-1] + 2) * FRAME] if heard else ()


def silence(seconds: float) -> bytes:
    return bytes(2 * int(seconds * RATE))


def seconds_of(samples: bytes) -> float:
    return len(samples) / 2 / RATE


def _powers(wave: Sequence[float]) -> list[float]:
    frames = (wave[start : start + FRAME] for start in range(0, len(wave), FRAME))
    return [sum(sample * sample for sample in frame) / FRAME for frame in frames]
