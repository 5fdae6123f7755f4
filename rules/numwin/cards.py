"""The cards, the deck, and how a card is written in a save or on the command line."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from rules.dice import Dice
from rules.errors import RuleError, checked_items, whole_number

ACTION_POINTS = 10
HIGHEST_VALUE = 12
# A real deck may differ from ours, so a combo that is only scored has wider limits.
HIGHEST_SCORED_VALUE = 20
MOST_SCORED_CARDS = 30
COLOURS = "abcd"


class Kind(StrEnum):
    CLASSIC = "classic"
    RAINBOW = "rainbow"
    SHADOW = "shadow"


class Action(StrEnum):
    SWIPE = "swipe"
    FLIP = "flip"
    QUANTUM = "quantum"
    FLASH = "flash"


class Card(NamedTuple):
    """A Num Win card: `Card(7, colour=2)`, `Card(7, Kind.RAINBOW)` or `Card(Action.FLIP)`."""

    value: int | Action
    kind: Kind = Kind.CLASSIC
    colour: int = 0
    """0 to 3 on a classic number. No rule reads it."""

    @property
    def action(self) -> Action | None:
        return None if isinstance(self.value, int) else self.value

    @property
    def face(self) -> int:
        """What it counts when no other rule applies."""
        return self.value if isinstance(self.value, int) else ACTION_POINTS


Pair = tuple[Card, Card]


def _numbers(highest: int) -> list[Card]:
    return [
        card
        for value in range(highest + 1)
        for card in (
            *(Card(value, colour=colour) for colour in range(len(COLOURS))),
            Card(value, Kind.RAINBOW),
            Card(value, Kind.SHADOW),
        )
    ]


DECK = (*_numbers(HIGHEST_VALUE), *(Card(action) for action in Action for _ in range(3)))


def shuffled_deck(dice: Dice) -> tuple[Card, ...]:
    return tuple(dice.shuffled(DECK))


def can_pair(one: Card, other: Card) -> bool:
    if one.value != other.value or one.action:
        return False
    kinds = (one.kind, other.kind)
    return Kind.RAINBOW in kinds or Kind.SHADOW not in kinds


def label(card: Card) -> str:
    """A card as people type it, without the colour: `7`, `7r`, `7s`, `flip`."""
    return f"{card.value}{'' if card.kind is Kind.CLASSIC else card.kind[0]}"


def code(card: Card) -> str:
    """A card as a save holds it: the label, with `a` to `d` for a classic number's colour."""
    coloured = card.kind is Kind.CLASSIC and not card.action
    return label(card) + (COLOURS[card.colour] if coloured else "")


# Reading by look-up leaves `int` nothing to be lenient about: "٣", "1_0", "+5", a million digits.
_SCORED = (*_numbers(HIGHEST_SCORED_VALUE), *map(Card, Action))
_BY_CODE = {code(card): card for card in _SCORED}
_BY_LABEL = {label(card): card for card in _SCORED if card.colour == 0}


def from_code(text: str) -> Card:
    if text not in _BY_CODE:
        raise RuleError(f"{_quoted(text)} is not the code of a card")
    return _BY_CODE[text]


def parse_combo(words: Iterable[str | int]) -> tuple[tuple[Card, ...], tuple[Pair, ...]]:
    """The loose cards and the locked pairs of `9 2 3r 9s flip 5r=5`, whole or word by word."""
    loose: list[Card] = []
    locked: list[Pair] = []
    for text in [words] if isinstance(words, str) else checked_items(words, "the cards"):
        if not isinstance(text, str):
            whole_number(text, "a card that is not text")
        for word in str(text).split() or [str(text)]:
            if "=" in word:
                locked.append(_parse_pair(word))
            else:
                loose.append(_parse_card(word))
            if len(loose) + 2 * len(locked) > MOST_SCORED_CARDS:
                raise RuleError(f"too many cards: a combo has {MOST_SCORED_CARDS} at most")
    if not loose and not locked:
        raise RuleError("a combo needs at least one card")
    return tuple(loose), tuple(locked)


def check_pair(one: Card, other: Card) -> None:
    if can_pair(one, other):
        return
    if one.action or other.action:
        cause = "actions never pair"
    elif one.value != other.value:
        cause = "their values differ"
    else:
        cause = "a Shadow pairs only with a Rainbow"
    raise RuleError(f"{label(one)}={label(other)} is not a pair: {cause}")


def _parse_pair(word: str) -> Pair:
    halves = word.split("=")
    if len(halves) != 2 or not all(halves):
        raise RuleError(f"{_quoted(word)} is not a locked pair: write two cards, as in 5r=5")
    one, other = map(_parse_card, halves)
    check_pair(one, other)
    return one, other


def _parse_card(word: str) -> Card:
    if word.lower() not in _BY_LABEL:
        raise RuleError(
            f"{_quoted(word)} is not a card: write 0 to {HIGHEST_SCORED_VALUE}, "
            f"with r for a Rainbow or s for a Shadow, or one of {', '.join(Action)}"
        )
    return _BY_LABEL[word.lower()]


def _quoted(text: str) -> str:
    return repr(text if len(text) <= 20 else text[:17] + "...")
