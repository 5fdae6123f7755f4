"""What a person's answers say of them: their rating, their next puzzle, and their weak spot.

The rating is Elo's, on the ladder's own scale: someone rated 4.0 is expected to get three puzzles
in four right on step 4. Nothing is stored but the answers.
"""

from collections.abc import Iterable
from functools import reduce
from math import exp
from typing import NamedTuple

from rules.dice import Dice
from rules.training.ladder import STEPS, LadderStep
from rules.training.puzzles import FIRST_ASKED, Puzzle, Skill, draw_another

AIM = 0.75
SLOPE = 0.8
"""How much harder each step is than the last, in log odds."""
BOLDEST, STEADIEST = 4.0, 0.8
"""Elo's K. At first a right answer climbs a whole step, and each miss makes it more careful."""
LONGEST_FALL = 1.5
"""The most steps that one miss may cost, since anyone may slip."""
GAME_WEIGHT = 0.25
"""What a round of an ordinary game counts for: a slap may cut it short, and nobody checks it."""
COMES_BACK_AFTER = 3
"""The fewest other puzzles between a miss and its return."""
REMEMBERED = 80
FEWEST_TO_JUDGE = 4
WEAK_BELOW = 0.65


class Outcome(NamedTuple):
    """How one puzzle went, or one round of an ordinary game."""

    puzzle: Puzzle
    skill: Skill
    right: bool
    """Whether the first try was right."""
    exact: bool
    """Whether any try made the target."""
    trained: bool = True
    """Whether Training asked it."""


class Learner(NamedTuple):
    rating: float = 1.0
    reached: int = 0
    """The number of the highest step that Training has asked."""
    misses: int = 0
    """The puzzles that Training asked, and that were not right at the first try."""
    rounds: int = 0
    missed: tuple[Puzzle, ...] = ()
    """The puzzles that are to come back, the oldest first."""
    latest: tuple[Outcome, ...] = ()

    @property
    def step(self) -> LadderStep:
        return STEPS[min(int(self.rating + 0.5), len(STEPS)) - 1]

    @property
    def weak_spot(self) -> Skill | None:
        """Of the skills within their reach, the one that they miss most, if they miss it often."""
        asked = (outcome.puzzle.step.number for outcome in self.latest[-20:] if outcome.trained)
        reach, shares = max((self.rating + 1, *asked)), {}
        for skill, first in FIRST_ASKED.items():
            marks = [outcome.right for outcome in self.latest if outcome.skill is skill]
            if len(marks) >= FEWEST_TO_JUDGE and first.number <= reach:
                # As if two more had gone as intended, so that a few say less than many.
                shares[skill] = (sum(marks) + 2 * AIM) / (len(marks) + 2)
        weak = (skill for skill, share in shares.items() if share < WEAK_BELOW)
        return min(weak, key=shares.__getitem__, default=None)

    def after(self, outcome: Outcome) -> "Learner":
        puzzle, number = outcome.puzzle, outcome.puzzle.step.number
        # Older sittings may be left out, but where Training began says what they came to.
        rating = max(self.rating, number) if outcome.trained and not self.reached else self.rating
        change = self._pace(outcome) * (outcome.right - _chance(rating - number))
        highest = len(STEPS) + 0.5
        if self.reached and not outcome.trained:  # claims alone open no step beyond the next
            highest = min(highest, max(rating, self.reached + 1))
        learner = self._replace(
            rating=min(max(rating + change, rating - LONGEST_FALL, 1), highest),
            rounds=self.rounds + 1,
            latest=(*self.latest[1 - REMEMBERED :], outcome),
        )
        if not outcome.trained:
            return learner
        missed = tuple(other for other in self.missed if other != puzzle)
        return learner._replace(
            reached=max(self.reached, number),
            misses=self.misses + (not outcome.right),
            missed=missed if outcome.right or missed != self.missed else (*missed, puzzle),
        )

    def next_puzzle(self, dice: Dice) -> Puzzle:
        """A puzzle from a step beside the rating, or a missed one. No new step is skipped."""
        number = min(int(self.rating + dice.fraction()), self.reached + 1, len(STEPS))
        asked = [outcome.puzzle for outcome in self.latest if outcome.trained]
        for puzzle in self.missed:
            if puzzle.step.number <= number and puzzle not in asked[-COMES_BACK_AFTER:]:
                return puzzle
        return draw_another(STEPS[number - 1], dice, asked[-9:])

    def _pace(self, outcome: Outcome) -> float:
        if outcome.trained:
            return max(BOLDEST * 4 / (4 + self.misses), STEADIEST)
        return GAME_WEIGHT * max(BOLDEST * 10 / (10 + self.rounds), STEADIEST)


def learner_from(outcomes: Iterable[Outcome]) -> Learner:
    return reduce(Learner.after, outcomes, Learner())


def _chance(lead: float) -> float:
    """The chance of a right answer, for a rating that is so many steps above the puzzle."""
    return 1 / (1 + (1 - AIM) / AIM * exp(-SLOPE * lead))
