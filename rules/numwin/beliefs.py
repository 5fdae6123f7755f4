"""What a bot remembers of the table, and what it expects each combo to score."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple
from zlib import crc32

from rules.numwin.cards import Card, Kind, Pair, code
from rules.numwin.score import score_combo
from rules.numwin.state import FULL_COMBO
from rules.numwin.view import Lies, Seen, Spot

# What a card is likely to count, allowing for Rainbows and for pairs found at the end.
UNSEEN_CARD = 5.5
CHOSEN_CARD = 3.0
NEW_PLACE = 0
"""Where an added card goes: the `place` of an ADD move."""

Guess = Card | float
"""A card the bot knows, or the points it expects of one it does not."""


class Belief(NamedTuple):
    """One combo, as a bot pictures it."""

    loose: Mapping[int, Guess]
    locked: tuple[Pair, ...]
    eclipse: bool

    @property
    def missing(self) -> int:
        return max(0, FULL_COMBO - len(self.loose) - 2 * len(self.locked))

    def points(self, *, sees_pairs: bool) -> float:
        """The combo's likely score if the round ended now, and it were filled to five."""
        known = tuple([guess for guess in self.loose.values() if isinstance(guess, Card)])
        unknown = sum([guess for guess in self.loose.values() if isinstance(guess, float)])
        if sees_pairs:
            counted = _total(known, self.locked, self.eclipse)
        else:
            counted = sum(card.face for card in known if card.kind is not Kind.RAINBOW)
        return counted + unknown + self.missing * UNSEEN_CARD

    def given(self, place: int, guess: Guess) -> "Belief":
        return Belief({**self.loose, place: guess}, self.locked, self.eclipse)

    def without(self, place: int) -> "Belief":
        loose = {other: guess for other, guess in self.loose.items() if other != place}
        return Belief(loose, self.locked, self.eclipse)

    def locking(self, pair: Pair) -> "Belief":
        return Belief(self.loose, (*self.locked, pair), self.eclipse)


def belief(view: Seen, seat: int, laps: float) -> Belief:
    """A seat's combo, to a bot that keeps a card in mind for about `laps` turns of its own."""
    combo = view.combos[seat]
    loose: dict[int, Guess] = {}
    locked: list[Pair] = []
    for spot in combo:
        if spot.lies in (Lies.FACE_DOWN, Lies.FACE_UP):
            unknown = CHOSEN_CARD if spot.chosen else UNSEEN_CARD
            loose[spot.place] = spot.card or recall(view, spot, laps) or unknown
        elif spot.card and spot.partner > spot.place and (other := combo[spot.partner - 1].card):
            locked.append((spot.card, other))
    return Belief(loose, tuple(locked), view.eclipse)


def recall(view: Seen, spot: Spot, laps: float) -> Card | None:
    """The card in this spot, if the bot saw it and still remembers it."""
    if spot.memory is None:
        return None
    card, turns_ago = spot.memory
    # The span is fixed by the sighting, not rolled at each decision, so what is lost stays lost.
    luck = crc32(f"{view.seat} {code(card)} {view.turn - turns_ago}".encode()) / 2**32
    return card if turns_ago <= (0.5 + luck) * laps * len(view.combos) else None


@lru_cache(maxsize=256)
def _total(loose: tuple[Card, ...], locked: tuple[Pair, ...], eclipse: bool) -> int:
    return score_combo(loose, locked, eclipse).total
