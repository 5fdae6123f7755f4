"""Words, as keys. A screen or a voice looks them up in the box's language."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple, TypeAlias

Argument: TypeAlias = "int | str | Text | tuple[Text, ...]"
MAY_BREAK = "\u200b"


class Text(NamedTuple):
    key: str
    arguments: tuple[tuple[str, Argument], ...] = ()
    book: str = ""
    """The module beside which its languages lie. With none, it is one of the shared words."""

    def given(self, **arguments: Argument) -> "Text":
        return Text(self.key, tuple(arguments.items()), self.book)


class Phrasebook(NamedTuple):
    """`say = Phrasebook(__file__)` gives the words beside that module, and the shared ones."""

    module: str

    def __call__(self, key: str, **arguments: Argument) -> Text:
        return Text(key, tuple(arguments.items()), self.module)


say = Phrasebook("")
LEVEL_NAMES = {"easy": say("level.easy"), "medium": say("level.medium"), "hard": say("level.hard")}


def as_it_is(words: str) -> Text:
    """Names, and what the system says, which have no translation."""
    return say("figure", value=words)


@lru_cache(maxsize=256, typed=True)  # every card asks for its own, at every step
def figure(value: int | str) -> Text:
    """Digits and signs, which read the same in every language."""
    return as_it_is(str(value).replace("-", "−"))


def in_lines(words: str, fits: Callable[[str], bool], most: int | None = None) -> list[str]:
    """Wrap words, but never at a no-break space, which keeps French punctuation with its word."""
    lines: list[str] = []
    for word in words.split(" "):
        for index, piece in enumerate(word.split(MAY_BREAK)):
            more = piece if index else f" {piece}"
            if lines and (len(lines) == most or fits(lines[-1] + more)):
                lines[-1] += more
            else:
                lines.append(piece)
    return lines


def player(seat: int, *, bot: bool = False) -> Text:
    return say("bot", seat=seat) if bot else say("player", seat=seat)


def language_name(code: str) -> Text:
    """A language's name in its own words, whichever the box speaks."""
    return say("language-name", code=code)


def yes_or_no(value: bool) -> Text:
    return say("yes") if value else say("no")
