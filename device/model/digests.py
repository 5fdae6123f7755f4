"""What a game may know of each person's past matches, which only the saves can read."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple

from rules.match import AnyMatch, Event
from rules.sheet import PlayerId

Facts = Mapping[str, tuple[Any, ...]]
"""One person's facts by the key of each match, the oldest first."""


class Digest(NamedTuple):
    """How a game sums up past matches, its own or another game's."""

    readers: Mapping[str, Callable[[AnyMatch], Iterable[tuple[PlayerId, Any]]]]
    """By game, a function that finds facts about players in a match's scored rounds.

    It runs on the saves' thread, and may raise RuleError to leave a match out.
    """
    latest: int
    """How many of a person's matches are read, of each of those games."""
    events: tuple[type[Event], ...] = ()
    """The games' own events that the readers need. A match is read without the others."""


class Digested(NamedTuple):
    """The news of a game's digest."""

    game: str
    by_person: Mapping[str, Facts]
