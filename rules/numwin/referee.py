"""A round with real cards, of which the box hears only the grabs, the call and the scores."""

from enum import Enum, auto
from typing import NamedTuple

from rules.errors import RuleError
from rules.match import Match, Opening, Rules
from rules.numwin.call import round_points
from rules.numwin.state import ComboScore, Plan, Scores, Verdict
from rules.seating import Seated
from rules.sheet import Seat


class Grabbed(NamedTuple):
    seat: Seat
    instead_of: Seat | None = None
    """Who had been given this grab, before an earlier press was heard of."""


class Called(NamedTuple):
    caller: Seat


class CallUndone(NamedTuple):
    pass


class TurnedOver(NamedTuple):
    """The cards are turned over, to be counted."""

    caller: Seat | None
    """The seat that called, or None if the deck ran out."""


class Submitted(NamedTuple):
    """One combo's score is handed in, or changed."""

    seat: Seat
    score: ComboScore


class Counted(NamedTuple):
    """The caller and every score are set at once."""

    caller: Seat | None
    scores: Scores


Event = Grabbed | Called | CallUndone | TurnedOver | Submitted | Counted


class Progress(Enum):
    TURNS = auto()
    LAST_TURNS = auto()
    TURNED_OVER = auto()
    COUNTED = auto()


class Refereed(NamedTuple):
    """What the box knows of a round that is played with real cards."""

    seats: tuple[int, ...]
    under_way: bool = False
    away: frozenset[int] = frozenset()
    progress: Progress = Progress.TURNS
    caller: int | None = None
    scores: Scores = {}
    """Each combo's score. The seats are fixed once cards are turned: leaving escapes nothing."""
    counting: frozenset[int] = frozenset()
    """The seats that have yet to hand in a score. Theirs stands at 0 meanwhile."""

    @property
    def present(self) -> tuple[int, ...]:
        return tuple(seat for seat in self.seats if seat not in self.away)

    @property
    def grabbers(self) -> tuple[int, ...]:
        return tuple(seat for seat in self.present if seat != self.caller)


Referee = Match[Plan, Refereed]


def open_round(opening: Opening[Plan]) -> Refereed:
    return Refereed(opening.people)


def play(round_: Refereed, event: Event | Seated) -> Refereed:
    round_ = round_._replace(under_way=True)
    match event:
        case Grabbed():
            return round_
        case Called(caller):
            return round_._replace(progress=Progress.LAST_TURNS, caller=caller)
        case CallUndone():
            return Refereed(round_.seats, True, round_.away)
        case TurnedOver(caller):
            seats = sorted({*round_.present, *filter(None, [caller])})
            return _with_scores(round_, caller, dict.fromkeys(seats, 0), frozenset(seats))
        case Submitted(seat, score) if seat in round_.scores:
            with_it = {**round_.scores, seat: score}
            return _with_scores(round_, round_.caller, with_it, round_.counting - {seat})
        case Counted(caller, scores) if scores:
            return _with_scores(round_, caller, scores, frozenset())
        case Seated(people) if set(people) & set(round_.seats):
            return round_._replace(away=frozenset(round_.seats) - set(people))
        case Seated(people):  # everyone has left, and the round goes to those who replace them
            replaced = round_._replace(seats=people, away=frozenset())
            return replaced if round_.scores else Refereed(people, True)
    raise RuleError(f"{event} is out of place")


def _with_scores(
    round_: Refereed, caller: int | None, scores: Scores, counting: frozenset[int]
) -> Refereed:
    progress = Progress.TURNED_OVER if counting else Progress.COUNTED
    return round_._replace(progress=progress, caller=caller, scores=scores, counting=counting)


def outcome(round_: Refereed) -> tuple[dict[int, int], Verdict]:
    caller = round_.caller if round_.caller in round_.scores else None
    return round_points(round_.scores, caller), Verdict(caller, round_.scores)


def reopened(match: Referee) -> Refereed:
    """The last round that was scored, to be corrected."""
    caller, scores = match.result(match.round - 1).verdict
    return play(Refereed(tuple(scores)), Counted(caller, scores))


RULES = Rules(
    plan=Plan,
    events={
        "grab": Grabbed,
        "call": Called,
        "undo-call": CallUndone,
        "count": TurnedOver,
        "submit": Submitted,
        "scores": Counted,
    },
    verdict=Verdict,
    open=open_round,
    play=play,
    lowest_wins=True,
)
