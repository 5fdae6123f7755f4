"""Each step's puzzles, against every calculation worked out apart."""

from itertools import permutations, product

import pytest

from rules.dice import Dice
from rules.errors import RuleError
from rules.training.ladder import STEPS, LadderStep, form_of, fuse_seconds, usable
from rules.training.puzzles import Puzzle, Skill, checked, draw, draw_ten, filled


def every_calculation(hand, most):
    """Each card counts −1, 0, 1 or 2 times, and at most one counts twice."""
    for times in product((-1, 0, 1, 2), repeat=len(hand)):
        terms = [
            card * (1 if n > 0 else -1)
            for card, n in zip(hand, times, strict=True)
            for _ in range(abs(n))
        ]
        if times.count(2) <= 1 and len(terms) > 1 and len(hand) - times.count(0) <= most:
            yield tuple(terms)


@pytest.mark.parametrize("step", STEPS)
def test_every_exact_calculation_is_right_or_else_the_closest_from_below(step):
    puzzles = draw_ten(step, Dice(step))
    assert len({*puzzles}) == 10
    for puzzle in map(checked, puzzles):
        every = [*every_calculation(puzzle.hand, usable(step))]
        closest = max(total for total in map(sum, every) if total <= puzzle.target)
        assert [t for t in every if puzzle.is_right(t)] == [t for t in every if sum(t) == closest]
        assert puzzle.possible == (closest == puzzle.target) and puzzle.is_right(puzzle.solution)
        assert puzzle.possible or step.number > LadderStep.EASY.number


@pytest.mark.parametrize("step", [step for step in STEPS if form_of(step)])
def test_a_form_has_many_puzzles_and_shuts_out_no_plain_sum_and_no_answer_of_one_sign(step):
    form, puzzles = form_of(step), {draw(step, Dice(step, n)) for n in range(80)}
    assert len(puzzles) > 15, "or no puzzle might be left that differs from the last nine"
    for puzzle in puzzles:
        cards = [*dict.fromkeys(map(abs, puzzle.solution))]
        assert filled(form.uses, cards) == puzzle.solution and puzzle.target in form.targets
        every = every_calculation(puzzle.hand, len(puzzle.hand))
        exact = [terms for terms in every if sum(terms) == puzzle.target]
        plain = [t for t in exact if len(t) == 2 or (min(t) > 0 and len({*t}) == len(t))]
        ways = permutations(puzzle.hand, len(form.uses))
        entered = [sorted(filled(form.uses, cards)) for cards in ways]
        assert all(sorted(terms) in entered for terms in plain), puzzle
        assert puzzle.target not in puzzle.hand
        assert not form.dots or max(puzzle.hand) <= 10


def test_only_the_top_steps_have_a_fuse_and_the_real_levels_have_impossible_targets():
    assert [step for step in STEPS if fuse_seconds(step)] == [*STEPS[-2:]]
    for step in STEPS[-3:]:
        assert {draw(step, Dice(n)).possible for n in range(12)} == {True, False}


@pytest.mark.parametrize(
    ("hand", "target", "skill"),
    [
        ((1, 2, 4, 5), 9, Skill.SMALL_SUMS),
        ((1, 2, 6, 8), 14, Skill.LARGE_SUMS),
        ((1, 2, 4, 8), 13, Skill.THREE_CARDS),
        ((1, 2, 4, 8), 16, Skill.DOUBLE),
        ((1, 2, 6, 7), 18, Skill.SUBTRACTION),
        ((2, 4, 6, 8), 13, Skill.CLOSEST),
    ],
)
def test_a_puzzle_takes_what_its_plainest_answer_does(hand, target, skill):
    assert Puzzle(LadderStep.EASY, hand, target).skill is skill


@pytest.mark.parametrize(
    ("hand", "target"),
    [((1, 1, 2), 3), ((1, 2), 3), ((1, 2, 99), 3), ((1, 2, 4), 0), ((1, 2, 4), 8)],
)
def test_a_damaged_puzzle_is_refused(hand, target):
    with pytest.raises(RuleError):
        checked(Puzzle(LadderStep.FIRST_SUMS, hand, target))
