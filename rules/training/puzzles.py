"""A puzzle: how one is drawn for a step, what answers it, and what it takes."""

from collections.abc import Sequence
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from rules.dice import Dice
from rules.errors import RuleError
from rules.tapboom import puzzles as dealer
from rules.tapboom.calculations import SIGNS, Terms, Use, calculations, laid
from rules.tapboom.levels import LEVELS
from rules.tapboom.solutions import CARD_VALUES, rank
from rules.training.ladder import RECIPES, Form, LadderStep, form_of, usable

HAND_SIZES = range(3, 6)
MOST_TERMS = 3
"""The longest calculation in any form."""


class Skill(StrEnum):
    """What a puzzle takes, the plainest first. `progress --json` prints the values."""

    SMALL_SUMS = "small-sums"
    LARGE_SUMS = "large-sums"
    THREE_CARDS = "three-cards"
    DOUBLE = "double"
    SUBTRACTION = "subtraction"
    CLOSEST = "closest"
    """Getting as close as can be to an impossible target."""


SKILLS = tuple(Skill)
FIRST_ASKED = {
    Skill.SMALL_SUMS: LadderStep.FIRST_SUMS,
    Skill.LARGE_SUMS: LadderStep.TO_15,
    Skill.THREE_CARDS: LadderStep.THREE,
    Skill.SUBTRACTION: LadderStep.MINUS,
    Skill.DOUBLE: LadderStep.DOUBLE,
    Skill.CLOSEST: LadderStep.MEDIUM,
}


class Puzzle(NamedTuple):
    step: LadderStep
    hand: tuple[int, ...]
    target: int

    @property
    def answers(self) -> tuple[Terms, ...]:
        """Every right calculation, best first: the exact ones, or else the closest from below."""
        return _answers(self)

    @property
    def possible(self) -> bool:
        return sum(self.answers[0]) == self.target

    @property
    def solution(self) -> Terms:
        """The answer that the box gives: the best that has the step's form, as that writes it."""
        if not (form := form_of(self.step)):
            return self.answers[0]
        terms = next(terms for terms in self.answers if _fits(terms, form.uses))
        return tuple(sorted(terms, key=lambda term: -terms.count(term)))

    @property
    def skill(self) -> Skill:
        """What it takes, by its plainest answer."""
        if not self.possible:
            return Skill.CLOSEST
        answers = (self.solution,) if form_of(self.step) else self.answers
        return min(map(_skill, answers), key=SKILLS.index)

    def is_right(self, terms: Terms) -> bool:
        return laid(terms) in self.answers


def draw(step: LadderStep, dice: Dice) -> Puzzle:
    recipe = RECIPES[step]
    if isinstance(recipe, Form):
        return _in_form(step, recipe, dice)
    impossible = dice.fraction() < LEVELS[recipe.level].impossible / 10
    # The dealer models an impossible round on one that can be solved.
    _, hand, target = dealer.puzzles(recipe.level, [False, *[True] * impossible], dice)[-1]
    return Puzzle(step, hand, target)


def draw_another(step: LadderStep, dice: Dice, others: Sequence[Puzzle]) -> Puzzle:
    """A puzzle that is none of the others, which must be few, and has not the last one's target."""
    while True:
        puzzle = draw(step, dice)
        if puzzle not in others and all(puzzle.target != last.target for last in others[-1:]):
            return puzzle


def draw_ten(step: LadderStep, dice: Dice) -> list[Puzzle]:
    puzzles: list[Puzzle] = []
    while len(puzzles) < 10:
        puzzles.append(draw_another(step, dice, puzzles))
    return puzzles


def checked(puzzle: Puzzle) -> Puzzle:
    """Return a puzzle from a save, or raise RuleError if no step would have drawn it."""
    hand, form = puzzle.hand, form_of(puzzle.step)
    proper = len(hand) in HAND_SIZES and len({*hand}.intersection(CARD_VALUES)) == len(hand)
    if not proper or not 0 < puzzle.target < 100 or not puzzle.answers:
        raise RuleError(f"{puzzle} cannot be played")
    if form and not any(_fits(terms, form.uses) for terms in puzzle.answers):
        raise RuleError(f"{puzzle} has no answer in its step's form")
    return puzzle


def filled(uses: Sequence[Use], cards: Sequence[int]) -> Terms:
    """The terms of a form, as far as these cards fill it. Of two, the smaller is subtracted."""
    if tuple(uses) == ("add", "subtract"):
        cards = sorted(cards, reverse=True)
    return tuple(sign * card for use, card in zip(uses, cards, strict=False) for sign in SIGNS[use])


def _in_form(step: LadderStep, form: Form, dice: Dice) -> Puzzle:
    """Draw until every answer that a child may see can be entered in the form."""
    while True:
        cards = dice.shuffled(form.values)[: form.hand_size]
        hand = tuple(sorted(cards, reverse="subtract" in form.uses))
        puzzle = Puzzle(step, hand, sum(filled(form.uses, cards[: len(form.uses)])))
        if puzzle.target in form.targets and puzzle.target not in hand:
            in_sight = (terms for terms in puzzle.answers if _is_in_sight(terms, step))
            if all(_fits(terms, form.uses) for terms in in_sight):
                return puzzle


def _is_in_sight(terms: Terms, step: LadderStep) -> bool:
    """Whether it is a plain sum, has one sign, such as 3 + 3, or has two that have been taught.

    Nearly every small hand also hides a longer answer, so those cannot be dealt away.
    """
    needs = _needs(terms)
    taught = all(FIRST_ASKED[skill].number <= step.number for skill in needs)
    return not needs or len(terms) <= (MOST_TERMS if taught else 2)


@lru_cache(maxsize=64)
def _answers(puzzle: Puzzle) -> tuple[Terms, ...]:
    step, hand, target = puzzle
    reached = [terms for terms in calculations(hand, usable(step)) if sum(terms) <= target]
    closest = max(map(sum, reached), default=0)
    right = (terms for terms in reached if sum(terms) == closest)
    return tuple(map(laid, sorted(right, key=lambda terms: rank(terms, target))))


def _fits(terms: Terms, uses: Sequence[Use]) -> bool:
    return sorted(use_of(card, terms) for card in {*map(abs, terms)}) == sorted(uses)


def use_of(card: int, terms: Terms) -> Use:
    signs = tuple(term // card for term in terms if abs(term) == card)
    return next(use for use in SIGNS if SIGNS[use] == signs)


def _needs(terms: Terms) -> set[Skill]:
    needs = {Skill.SUBTRACTION: min(terms) < 0, Skill.DOUBLE: len({*terms}) < len(terms)}
    return {skill for skill, needed in needs.items() if needed}


def _skill(terms: Terms) -> Skill:
    if needs := _needs(terms):
        return max(needs, key=SKILLS.index)
    if len(terms) > 2:
        return Skill.THREE_CARDS
    return Skill.LARGE_SUMS if sum(terms) > 10 else Skill.SMALL_SUMS
