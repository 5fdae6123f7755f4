"""Speech by espeak-ng, on a thread of its own so that no tick waits for it."""

import shutil
import subprocess
import time
from collections.abc import Callable
from typing import NamedTuple

from device.drivers.faults import Report, describe
from device.drivers.worker import Worker

WAV_HEADER = 44


class Sentence(NamedTuple):
    wording: Callable[[], tuple[str, str]]
    """Returns the text and the voice. It is called on the voice's thread, as it may read a file."""
    volume: int
    not_before: float


def can_speak() -> bool:
    return shutil.which("espeak-ng") is not None


class Voice(Worker[Sentence]):
    def __init__(self, play: Callable[[bytes, int], None], report: Report) -> None:
        self._play, self._report = play, report
        super().__init__("voice")

    def work(self) -> None:
        newer = None
        while not self.closing:
            sentence, newer = newer or self.take(None), None
            if sentence is None:
                continue
            try:
                speech = spoken(*sentence.wording())
                if not (newer := self.take(sentence.not_before - time.monotonic())):
                    self._play(speech, sentence.volume)
            except (OSError, subprocess.SubprocessError, RuntimeError) as error:
                self._report("voice", describe(error))
            else:
                self._report("voice", None)


def spoken(text: str, voice: str) -> bytes:
    """The samples of this text, spoken.

    A name stays text: it goes in by a pipe, and `[[`, which starts phonemes, is taken out.
    """
    command = ["espeak-ng", "-v", voice, "-s", "150", "-b", "1", "--stdin", "--stdout"]
    words = text.replace("[", " ").encode()
    done = subprocess.run(command, input=words, capture_output=True, check=True, timeout=10)
    return done.stdout[WAV_HEADER:]
