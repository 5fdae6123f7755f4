"""Reads a text aloud: from the fewest clips that make it up, and by espeak-ng where none does."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from device.locales import Words
from device.model.text import Text, say
from device.speech.clips import Clips
from device.speech.espeak import has_espeak, spoken
from device.speech.levels import silence
from device.speech.wording import Phrase, sentences, written

PAUSE_AT_A_MARK = 0.25
"""It keeps "twenty, three" from being heard as "twenty-three"."""
BESIDE_CLIPS = "+f3"
"""The variant of espeak-ng's voice that is nearest to the recorded ones, which are women's."""


class Piece(NamedTuple):
    phrase: Phrase
    recorded: bool


class Reader:
    """The voice of one language. A fault in a clip is passed to `complain`, and is got round."""

    def __init__(self, folder: Path, language: str, complain: Callable[[OSError], None]) -> None:
        self._clips, self._complain = Clips(folder, language), complain
        self._has_clips = self._clips.exist
        espeak = Words(language)(say("voice")) + (BESIDE_CLIPS if self._has_clips else "")
        self._espeak = espeak if has_espeak() else None

    def read(self, texts: Sequence[Text], names: Sequence[str] = ()) -> Iterator[bytes]:
        """The samples of each sentence, which are made only as they are asked for."""
        language = self._clips.language
        # A name that nothing can say gives way to "Player 2".
        words = Words(language, tuple(n if self._can_say(n) else "" for n in names), roomy=True)
        for text in texts:
            for sentence in sentences(words(text), language):
                if samples := self._sentence(sentence):
                    yield samples

    def _can_say(self, name: str) -> bool:
        parts = sentences(name, self._clips.language)
        return bool(self._espeak) or all(part in self._clips for part in parts)

    def _sentence(self, sentence: Phrase) -> bytes:
        parts = pieces(sentence, self._clips) if self._has_clips else []
        # One clip among a robot's words would be harder to follow than the robot alone.
        if 2 * sum(len(part.phrase) for part in parts if part.recorded) >= len(sentence):
            try:
                return self._joined(parts)
            except OSError as error:
                self._complain(error)
        return spoken(written(sentence), self._espeak) if self._espeak else b""

    def _joined(self, parts: Sequence[Piece]) -> bytes:
        samples = []
        for phrase, recorded in parts:
            if recorded:
                samples.append(self._clips.read(phrase))
            elif self._espeak:
                samples.append(spoken(written(phrase), self._espeak))
            samples.append(silence(PAUSE_AT_A_MARK if phrase[-1].mark else 0))
        return b"".join(samples[:-1])


def pieces(sentence: Phrase, clips: Clips) -> list[Piece]:
    """Cut a sentence so that the fewest words lack a clip, and then into the fewest pieces."""
    best: list[list[Piece]] = [[]]  # for the first 0, 1, 2... words
    for end in range(1, len(sentence) + 1):
        ways = [[*best[end - 1], Piece(sentence[end - 1 : end], False)]]
        for start in range(end):
            if sentence[start:end] in clips:
                ways.append([*best[start], Piece(sentence[start:end], True)])
        best.append(min(ways, key=lambda way: (sum(not p.recorded for p in way), len(way))))
    joined: list[Piece] = []
    for piece in best[-1]:
        if joined and not (joined[-1].recorded or piece.recorded):
            piece = Piece([*joined.pop().phrase, *piece.phrase], False)
        joined.append(piece)
    return joined
