"""How soon a sentence starts, and how many spoken deals a speech recogniser writes down rightly."""

import os
import queue
import re
import sys
import tempfile
import time
from array import array
from collections.abc import Callable, Iterator
from contextlib import closing
from math import sin
from pathlib import Path

from benchmarks.common import Row, p99
from device.drivers.sound_cards import DEFAULT_CARD, Outlet
from device.drivers.speaker import Speaker
from device.drivers.voice import BETWEEN_SENTENCES, Speech
from device.games.tapboom.words import say
from device.model.text import Text, figure, player
from device.speech import recording
from device.speech.clips import Clips, voice_folder
from device.speech.levels import FULL_SCALE, RATE, silence
from device.speech.reader import Reader
from rules import deal

DEALS, TRIES = 20, 30
WHISPER, WHISPER_RATE = "openai/whisper-base", 16_000
Called = tuple[tuple[Text, ...], list[int]]
"""What the box says of a deal, and the numbers in that."""


def hard_deals() -> list[Called]:
    dealt = [each for seed in range(1, DEALS) for each in deal("hard", seed=seed)][:DEALS]
    return [
        (
            (say("voice.hand", cards=tuple(map(figure, hand))), say("voice.target", n=target)),
            [*hand, target],
        )
        for hand, target, *_ in dealt
    ]


def start_rows() -> Iterator[Row]:
    """A clip costs the same whatever it says, so a hum of a word's length stands in for Piper."""
    hand, winner = hard_deals()[0][0][:1], (say("voice.winners", who=(player(1),), n=1),)
    word = [sin(n / 10) for n in range(RATE // 2)]
    with tempfile.TemporaryDirectory() as folder:
        yield _start("A sentence starts, p99: by espeak-ng", hand, folder)
        clips = Clips(Path(folder), "en")
        for phrase in recording.unrecorded(clips)[:300]:
            recording.record(phrase, clips, lambda text: word * len(text.split()))
        yield _start("A sentence starts, p99: from clips", hand, folder)
        yield _start("A sentence starts, p99: from clips, with a new name", winner, folder)


def _start(measure: str, texts: tuple[Text, ...], folder: str) -> Row:
    """From the speaker's being asked, to SDL's mixer playing it."""
    before, waits = dict(os.environ), []
    os.environ.update(SDL_AUDIODRIVER="dummy", TAPBOOM_VOICE=folder)
    reports: queue.SimpleQueue[tuple[str, str | None]] = queue.SimpleQueue()
    with closing(Speaker(lambda: [Outlet(DEFAULT_CARD)], lambda *each: reports.put(each))) as box:
        assert reports.get(timeout=60) == ("speaker", None)
        from pygame.mixer import Channel

        for _ in range(TRIES):
            Channel(0).stop()
            asked = time.perf_counter()
            box.speak(Speech(texts, "en", ("Ada",), 5))
            while not Channel(0).get_busy():
                assert time.perf_counter() < asked + 10, "nothing was said"
                time.sleep(0.001)
            waits.append(1000 * (time.perf_counter() - asked))
    os.environ.clear()
    os.environ.update(before)
    return Row(measure, p99(waits), None, "ms", "", 300)


def heard_rows() -> Iterator[Row]:
    """It needs `make voice`, and `pip install torch transformers`."""
    if not Clips(voice_folder(), "en").exist:
        sys.exit(f"there are no English clips in {voice_folder()}: run 'make voice'")
    listen = _whisper()
    for language, goal in (("en", 18), ("fr", None)):
        voice = "clips" if Clips(voice_folder(), language).exist else "espeak-ng"
        reader, right = Reader(voice_folder(), language, sys.exit), 0
        for texts, numbers in hard_deals():
            written = listen(silence(BETWEEN_SENTENCES).join(reader.read(texts)), language)
            if [int(number) for number in re.findall(r"\d+", written)] == numbers:
                right += 1
            else:
                print(f"{numbers} was heard as: {written}", file=sys.stderr)
        measure = f"Hard deals that {WHISPER} writes down rightly: {language}, {voice}"
        yield Row(measure, right, None, f"of {DEALS}", "", goal, at_least=True)


def _whisper() -> Callable[[bytes, str], str]:
    try:
        import numpy
        import torch
        from transformers import WhisperForConditionalGeneration, WhisperProcessor
    except ImportError as error:
        sys.exit(f"{error}: run 'pip install torch transformers'")
    torch.set_num_threads(1)
    processor = WhisperProcessor.from_pretrained(WHISPER)
    model = WhisperForConditionalGeneration.from_pretrained(WHISPER)

    def listen(samples: bytes, language: str) -> str:
        wave = numpy.array(array("h", samples)) / FULL_SCALE
        resampled = numpy.fft.irfft(numpy.fft.rfft(wave), len(wave) * WHISPER_RATE // RATE)
        heard = processor(resampled, sampling_rate=WHISPER_RATE, return_tensors="pt")
        tokens = model.generate(heard.input_features, language=language, max_new_tokens=40)
        return processor.batch_decode(tokens, skip_special_tokens=True)[0]

    return listen
