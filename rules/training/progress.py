"""A person's progress, from the logs of their sittings and of their games of Tap & Boom."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from rules.errors import RuleError
from rules.sheet import PlayerId
from rules.tapboom.events import Laid
from rules.tapboom.points import LISTED, NO_CLAIM, OTHER
from rules.tapboom.round import TapBoom
from rules.training.ladder import LIKE_LEVEL, LadderStep
from rules.training.learner import Learner, Outcome
from rules.training.puzzles import Puzzle, Skill, checked
from rules.training.round import Sitting


class Mark(NamedTuple):
    """How one sitting went, or one ordinary game."""

    rounds: int
    possible: int
    """The rounds whose target could be made."""
    exact: int
    trained: bool
    step: LadderStep
    """The person's step when it was over."""

    @property
    def percent(self) -> int:
        return round(100 * self.exact / self.possible)


class Progress(NamedTuple):
    learner: Learner
    marks: tuple[Mark, ...]
    """The oldest first. A sitting in which no target could be made has none."""


def progress_from(sittings: Iterable[Sequence[Outcome]]) -> Progress:
    learner, marks = Learner(), []
    for outcomes in sittings:
        for outcome in outcomes:
            learner = learner.after(outcome)
        if possible := sum(outcome.skill is not Skill.CLOSEST for outcome in outcomes):
            exact = sum(outcome.exact for outcome in outcomes)
            marks.append(Mark(len(outcomes), possible, exact, outcomes[0].trained, learner.step))
    return Progress(learner, tuple(marks))


def in_sitting(match: Sitting) -> Iterator[tuple[PlayerId, Outcome]]:
    for number, seating in enumerate(match.past_seatings, 1):
        points, verdict = match.result(number)
        yield from ((player, verdict.outcome) for player in seating.by_player(points))


def in_game(match: TapBoom) -> Iterator[tuple[PlayerId, Outcome]]:
    """A claim of "other" counts as right only if the box saw the calculation."""
    step = LIKE_LEVEL.get(str(match.heading.level))
    if not step or len(match.plan.deals) < len(match.past):
        raise RuleError("the game was not dealt as Tap & Boom is")
    for number, seating in enumerate(match.past_seatings, 1):
        hand, target, _ = match.plan.deals[number - 1]
        puzzle = checked(Puzzle(step, hand, target))
        seen = {event.seat: event.terms for event in match.past[number - 1] if type(event) is Laid}
        skill, listed = puzzle.skill, min(len(puzzle.answers), LISTED)
        for seat, claim in match.result(number).verdict.claims.items():
            right = NO_CLAIM < claim <= listed
            if claim == OTHER:
                right = puzzle.is_right(seen.get(seat, ()))
            exact = right and puzzle.possible
            yield seating.holder(seat), Outcome(puzzle, skill, right, exact, trained=False)
