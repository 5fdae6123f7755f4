"""Written text as the words that are said, a sentence at a time."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from device.locales import Words
from device.model.text import Phrasebook

say = Phrasebook(__file__)

SIGNS = {
    "+": say("voice.plus"),
    "−": say("voice.minus"),
    "×": say("voice.times"),
    "=": say("voice.equals"),
    "/": say("voice.slash"),
    "&": say("voice.and"),
    ".": say("voice.decimal"),
    ",": say("voice.decimal"),
    "pt": say("voice.pt"),
    "pts": say("voice.pts"),
    "s": say("voice.s"),
    "ms": say("voice.ms"),
}
_LETTERS = r"[^\s.,:;!?…+−×=/&#()\[\]«»“”\"\u200b]+"
_WORD = re.compile(rf"({_LETTERS}|[+−×=/&]|(?<=\d)[.,](?=\d))(?:\s*([:;!?…(]|[.,](?!\d)))?")
STOPS = ".!?…"


class Word(NamedTuple):
    letters: str
    mark: str = ""
    """The punctuation that follows it."""


Phrase = Sequence[Word]


def sentences(text: str, language: str) -> Iterator[Phrase]:
    """Split a text, with each sign spelled out. Whatever has no sound is left out."""
    words, sentence = Words(language), []
    for letters, mark in _WORD.findall(unicodedata.normalize("NFC", text).replace("n°", "")):
        if letters in SIGNS:
            letters = words(SIGNS[letters])
        if any(map(str.isalnum, letters)):
            sentence.append(Word(letters, mark.replace("(", ",")))
        if sentence and mark and mark in STOPS:
            yield sentence
            sentence = []
    if sentence:
        yield sentence


def as_sentences(texts: Iterable[str]) -> str:
    """Texts as one, for a voice that would run a title into the line below it."""
    return " ".join(text if text[-1:] in STOPS else f"{text}." for text in texts)


def written(phrase: Phrase) -> str:
    return " ".join(word.letters + word.mark for word in phrase)
