"""What the table is told of a move: its happenings in turn, each with its cards' movements."""

from typing import NamedTuple

from device.games.numwin.screen.movements import Movements, joined, movements_of, timed
from device.games.numwin.screen.sentences import SENTENCES
from rules.numwin.cards import Card
from rules.numwin.moves import Did, Happening
from rules.numwin.state import Round
from rules.numwin.view import Seen, view

AFTERMATH = (Did.PENALTY, Did.REFILLED)
"""These only follow from a move, whose own sentence is the one to keep."""


class Told(NamedTuple):
    """One happening, with the table as its step left it."""

    happening: Happening
    seen: Seen
    movements: Movements = ()
    taken: Card | None = None
    """The card that the player had in hand, if it came from the discard pile."""


class LastMove(NamedTuple):
    """The move that stays on screen as a sentence, and the latest movements, on the clock."""

    told: Told | None = None
    movements: Movements = ()

    def then(self, told: Told, at: float, seconds: float) -> "LastMove":
        kept = self.told if told.happening.kind in AFTERMATH else told
        return LastMove(kept, timed(told.movements, at, seconds) or self.movements)


def tell(before: Round, after: Round, onlooker: int | None = None) -> tuple[Told, ...]:
    """What one step did. The `onlooker` is a seat whose hand the shared screen was showing."""
    was, seen = view(before, onlooker), view(after, None)
    taken = was.hand if was.taken else None
    return tuple(
        Told(each, seen, movements_of(each, was, seen), taken)
        for each in after.happenings
        if each.kind in SENTENCES
    )


def as_one(picking: Told, placing: Told) -> Told:
    return placing._replace(movements=joined(picking.movements, placing.movements))
