"""Speech, on a thread of its own. Like pygame, its modules are imported once there is a card."""

import time
from collections.abc import Callable
from subprocess import SubprocessError
from typing import NamedTuple

from device.drivers.faults import Report, describe
from device.drivers.worker import Worker
from device.locales import LANGUAGES
from device.model.text import Text
from device.speech.levels import seconds_of

BETWEEN_SENTENCES = 0.3


class Speech(NamedTuple):
    texts: tuple[Text, ...]
    language: str
    names: tuple[str, ...]
    volume: int
    not_before: float = 0


def can_speak() -> bool:
    from device.speech.clips import Clips, voice_folder
    from device.speech.espeak import has_espeak

    return has_espeak() or any(Clips(voice_folder(), language).exist for language in LANGUAGES)


class Voice(Worker[Speech]):
    """Makes each sentence while the one before it plays. A new speech cuts the last one short."""

    def __init__(self, play: Callable[[bytes, int], None], report: Report) -> None:
        self._play, self._report = play, report
        self._problem: str | None = None
        super().__init__("voice")

    def work(self) -> None:
        newer = None
        while not self.closing:
            speech, newer, self._problem = newer or self.take(None), None, None
            if speech is None:
                continue
            try:
                newer = self._say(speech)
            except (OSError, SubprocessError, RuntimeError) as error:  # pygame raises the last
                self._complain(error)
            self._report("voice", self._problem)

    def _say(self, speech: Speech) -> Speech | None:
        """Say it, and return the speech that interrupts it, if any."""
        from device.speech.clips import voice_folder
        from device.speech.reader import Reader

        reader, due = Reader(voice_folder(), speech.language, self._complain), speech.not_before
        for samples in reader.read(speech.texts, speech.names):
            if (newer := self.take(due - time.monotonic())) or self.closing:
                return newer
            self._play(samples, speech.volume)
            due = time.monotonic() + seconds_of(samples) + BETWEEN_SENTENCES
        return None

    def _complain(self, error: Exception) -> None:
        self._problem = describe(error)
