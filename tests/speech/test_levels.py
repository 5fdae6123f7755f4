"""Every sound is as loud as the voice, or a known way from it."""

from array import array
from math import log10, sin

import pytest

from device.drivers.synth import samples
from device.model import tunes
from device.speech.clips import Clips
from device.speech.espeak import spoken
from device.speech.recording import record
from device.speech.wording import Word
from tests.needs import need_program

RATE, VOICE = 22050, -16
TUNES = {name: tune for name, tune in vars(tunes).items() if isinstance(tune, tunes.Tune)}
TUNES |= {"counting": tunes.counting(3), "grab": tunes.grab_tone(2)}
SOFTER = ("TICK", "FLICK", "SLIDE", "SNAP", "counting")


def decibels(sound):
    """The RMS of the louder half of its hundredths of a second: not the box's own measure."""
    wave = array("h", sound)
    blocks = [wave[start : start + 220] for start in range(0, len(wave), 220)]
    powers = sorted(sum(sample**2 for sample in block) / 220 for block in blocks if any(block))
    louder = powers[len(powers) // 2 :]
    return 10 * log10(sum(louder) / len(louder) / 32768**2) - 2


@pytest.mark.parametrize("name", TUNES)
def test_a_sound_is_levelled_with_the_voice_and_never_clips(name):
    sound = samples(TUNES[name])
    low, high = (3, 7) if name == "BOOM" else (-7, -2) if name in SOFTER else (-3, 2)
    assert low < decibels(sound) - VOICE < high
    assert max(map(abs, array("h", sound))) < 32767


@pytest.mark.parametrize("voice", ["en", "fr", "en+f3", "fr+f3"])
def test_so_is_espeak(voice):
    need_program("espeak-ng")
    assert abs(decibels(spoken("Emma 3, 14, 57", voice)) - VOICE) < 3


@pytest.mark.parametrize("amplitude", [0.02, 1])
def test_so_is_a_clip_however_loud_it_was_spoken_and_its_silent_ends_go(tmp_path, amplitude):
    clips, phrase, quiet = Clips(tmp_path, "en"), [Word("hum")], [0.0] * RATE
    record(phrase, clips, lambda text: [*quiet, *(amplitude * sin(n) for n in range(RATE)), *quiet])
    assert abs(decibels(clips.read(phrase)) - VOICE) < 3
    assert 1 <= len(clips.read(phrase)) / 2 / RATE < 1.1


def test_the_roll_swells_and_the_pulse_has_a_bass_that_a_tick_lacks():
    roll = samples(tunes.ROLL)
    assert decibels(roll[-RATE:]) > decibels(roll[:RATE]) + 4
    pulse, tick = (array("h", samples(tune)) for tune in (tunes.HURRY, tunes.TICK))
    bass = [max(abs(sum(w[n : n + 49])) / 49 for n in range(0, len(w), 9)) for w in (pulse, tick)]
    assert bass[0] > 5 * bass[1]
