"""A round as it stands, secrets included. Screens and bots get a `Seen` of it instead."""

from collections.abc import Mapping
from enum import StrEnum
from typing import Annotated, Literal, NamedTuple

from rules.numwin.cards import Card
from rules.numwin.moves import Happening
from rules.numwin.score import Score
from rules.sheet import Seat

FEWEST_CARDS = 2
FULL_COMBO = 5


ComboScore = Annotated[int, range(1000)]
Scores = Mapping[Seat, ComboScore]
"""What each combo counts, without a failed call's 15."""


class Plan(NamedTuple):
    rainbow: Literal["eclipse", "no-eclipse"]

    @property
    def eclipse(self) -> bool:
        return self.rainbow == "eclipse"


class Verdict(NamedTuple):
    caller: Seat | None
    scores: Scores


class Phase(StrEnum):
    TURN = "turn"
    PLACE = "place"
    ACTION = "action"
    WINDOW = "window"
    POINT = "point"
    END_TURN = "end-turn"
    OVER = "over"


class Held(NamedTuple):
    """A card in a combo or in hand, with what the table knows of it."""

    card: Card
    face_up: bool = False
    partner: int = 0
    """The place of the card it is locked with."""
    chosen: bool = False
    """Whether its owner swapped it in or added it."""
    seen: Mapping[int, int] = {}
    """By seat, the turn in which they last saw it. This travels with the card."""


Combo = tuple[Held | None, ...]
"""A seat's cards, from place 1. None is a gap."""


class Outcome(NamedTuple):
    scores: Mapping[int, Score]
    points: Mapping[int, int]
    """Each seat's points for the sheet, with a failed call's 15."""
    call_failed: bool
    turned_over: frozenset[tuple[int, int]]
    """The seat and place of each card that lay face down until the end."""


class Round(NamedTuple):
    seats: tuple[int, ...]
    seed: int
    shown_draws: frozenset[int]
    eclipse: bool

    combos: Mapping[int, Combo]
    deck: tuple[Card, ...]
    """The draw pile, with the next card first."""
    discards: tuple[Card, ...]
    """The discard pile, with the top card last."""

    player: int
    """Whose turn it is. After a grab, the actor may be someone else."""
    actor: int | None
    """Who must move: nobody in a window, or once the round is over."""
    phase: Phase = Phase.TURN
    turn: int = 0
    """How many turns have ended."""
    hand: Held | None = None
    """The card that is being placed. It is face up when it came from the discard pile."""
    reshuffled: tuple[Card, ...] = ()
    """Former discards, for cards owed once the deck is out."""
    turns_without_draw: int = 0
    barred: frozenset[int] = frozenset()
    """The seats that may not call until a turn of theirs has ended."""
    caller: int | None = None
    last_turns: tuple[int, ...] = ()
    """After a call, who has yet to start their last turn."""
    happenings: tuple[Happening, ...] = ()
    """What the latest step did."""
    outcome: Outcome | None = None

    def cards(self, seat: int) -> dict[int, Held]:
        """This seat's cards by place."""
        return {place: held for place, held in enumerate(self.combos[seat], 1) if held}

    def at(self, seat: int, place: int) -> Held:
        held = self.combos[seat][place - 1]
        assert held, "legal moves never name a gap"
        return held

    def next_place(self, seat: int) -> int:
        return len(self.combos[seat]) + 1

    def put(self, seat: int, place: int, held: Held | None) -> "Round":
        combo = self.combos[seat]
        changed = (*combo[: place - 1], held, *combo[place:])
        return self._replace(combos={**self.combos, seat: changed})

    def told(self, happening: Happening) -> "Round":
        """The round with one more happening to report."""
        return self._replace(happenings=(*self.happenings, happening))
