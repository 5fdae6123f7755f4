"""One puzzle of a sitting: it is asked, perhaps after an example, and has two tries."""

from enum import Enum, auto
from typing import NamedTuple

from rules.errors import RuleError
from rules.match import Match, Opening, Rules, Scored
from rules.seating import Seated
from rules.tapboom.calculations import Terms
from rules.training.learner import Outcome
from rules.training.puzzles import Puzzle, checked

TRIES = 2


class Plan(NamedTuple):
    """Nothing is dealt in advance, as each puzzle depends on the answers before it."""

    earlier: tuple[Outcome, ...] = ()
    """How a guest did in the sittings that led straight to this one. A person's are in the log."""


class Asked(NamedTuple):
    puzzle: Puzzle
    new: bool = False
    """Whether its step is new to the player, so that an example comes first."""


class Tried(NamedTuple):
    """An answer. It has no terms if the player gave up, or laid nothing in time."""

    terms: Terms


class Understood(NamedTuple):
    """The player has seen the example, or what their first try made."""


class Verdict(NamedTuple):
    puzzle: Puzzle
    tries: tuple[Terms, ...]

    @property
    def solved(self) -> bool:
        return any(map(self.puzzle.is_right, self.tries))

    @property
    def outcome(self) -> Outcome:
        puzzle = checked(self.puzzle)
        right = any(map(puzzle.is_right, self.tries[:1]))
        return Outcome(puzzle, puzzle.skill, right, self.solved and puzzle.possible)


class Phase(Enum):
    WAITING = auto()
    EXAMPLE = auto()
    ASKING = auto()
    MISSED = auto()
    """The first try was wrong, and the second is yet to begin."""
    OVER = auto()


class Round(NamedTuple):
    seats: tuple[int, ...]
    phase: Phase = Phase.WAITING
    puzzle: Puzzle | None = None
    tries: tuple[Terms, ...] = ()

    @property
    def under_way(self) -> bool:
        return self.phase is not Phase.WAITING


Sitting = Match[Plan, Round]


def open_round(opening: Opening[Plan]) -> Round:
    return Round(opening.people[:1])


def play(round_: Round, event: Asked | Tried | Understood | Seated) -> Round:
    match event, round_.phase:
        case Asked(puzzle, new), Phase.WAITING:
            phase = Phase.EXAMPLE if new else Phase.ASKING
            return round_._replace(phase=phase, puzzle=checked(puzzle))
        case Understood(), Phase.EXAMPLE | Phase.MISSED:
            return round_._replace(phase=Phase.ASKING)
        case Tried(terms), Phase.ASKING if round_.puzzle:
            tries = (*round_.tries, terms)
            over = round_.puzzle.is_right(terms) or len(tries) == TRIES
            return round_._replace(phase=Phase.OVER if over else Phase.MISSED, tries=tries)
        case Seated(people), _:
            return round_._replace(seats=people[:1] or round_.seats)
    raise RuleError(f"{event} is out of place in a puzzle")


def scored(round_: Round) -> Scored:
    """The end of a puzzle, which wins a star if either try was right."""
    if round_.phase is not Phase.OVER or not round_.puzzle:
        raise RuleError("the puzzle is not over")
    verdict = Verdict(round_.puzzle, round_.tries)
    return Scored(dict.fromkeys(round_.seats, int(verdict.solved)), verdict)


RULES = Rules(
    plan=Plan,
    events={"asked": Asked, "tried": Tried, "understood": Understood},
    verdict=Verdict,
    open=open_round,
    play=play,
)
