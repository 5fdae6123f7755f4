"""The levels of Tap & Boom."""

from typing import NamedTuple

from rules.errors import RuleError, checked_text


class Level(NamedTuple):
    values: range
    """The values of the cards in play."""
    usable: int
    """The most distinct cards in a calculation."""
    largest_hand: int
    seconds: int
    """The default length of the fuse."""
    impossible: float
    """The mean number of impossible rounds in ten."""


LEVELS = {
    "easy": Level(range(1, 9), usable=3, largest_hand=4, seconds=30, impossible=0),
    "medium": Level(range(2, 13), usable=4, largest_hand=4, seconds=45, impossible=2.5),
    "hard": Level(range(3, 16), usable=5, largest_hand=5, seconds=60, impossible=5),
}


def level_named(name: str) -> Level:
    if checked_text(name, "the level") not in LEVELS:
        raise RuleError(f"unknown level {name!r}: choose from {', '.join(LEVELS)}")
    return LEVELS[name]
