"""All that is recorded: the fixed parts of every phrase that a scene can show or say, and numbers.

A game's words are found in its folder, so it has nothing to declare.
"""

from collections.abc import Iterable, Iterator
from pathlib import Path
from string import Formatter

from device.locales import phrases
from device.speech.wording import Phrase, sentences

DEVICE = Path(__file__).parents[1]
FOLDERS = ("speech", "locales", "scenes", "games")
NAMES_OF_VOICES = ("voice", "voice.piper")
NUMBERS = range(200)


def script(language: str, names: Iterable[str] = ()) -> Iterator[Phrase]:
    """What the box calls in a game comes first, so that half a recording is of use."""
    templates = sorted(_templates(language), key=lambda each: not each[0].startswith("voice."))
    fixed = (part for _, template in templates for part, *_ in Formatter().parse(template))
    for text in (*(f"{number}." for number in NUMBERS), *names, *fixed):
        yield from sentences(text, language)


def _templates(language: str) -> Iterator[tuple[str, str]]:
    for folder in FOLDERS:
        for file in sorted((DEVICE / folder).rglob(f"{language}.yaml")):
            book = phrases(language, str(file))
            for key, template in book.items():
                if key not in NAMES_OF_VOICES and f"{key}#long" not in book:
                    yield key, template
