"""The rating, what comes back, and the weak spot."""

from statistics import mean

import pytest

from benchmarks.training import CANNOT, MINDS, run
from rules.dice import Dice
from rules.training.ladder import STEPS, LadderStep
from rules.training.learner import Learner, Outcome, learner_from
from rules.training.puzzles import Puzzle, Skill


def taught(is_right, count):
    learner, outcomes = Learner(), []
    for number in range(count):
        puzzle = learner.next_puzzle(Dice(number))
        right = is_right(number, puzzle)
        outcomes.append(Outcome(puzzle, puzzle.skill, right, right))
        learner = learner.after(outcomes[-1])
    return learner, outcomes


def test_right_answers_climb_every_step_in_turn_and_wrong_ones_stay_on_the_first():
    best, outcomes = taught(lambda *_: True, 20)
    assert [*dict.fromkeys(outcome.puzzle.step for outcome in outcomes)] == [*STEPS]
    worst, outcomes = taught(lambda *_: False, 20)
    assert {outcome.puzzle.step for outcome in outcomes} == {STEPS[0]}
    assert (best.step, best.weak_spot) == (STEPS[-1], None)
    assert (worst.step, worst.weak_spot) == (STEPS[0], Skill.SMALL_SUMS)


def test_a_missed_puzzle_comes_back_once_after_three_others():
    _, outcomes = taught(lambda number, puzzle: number not in (2, 6), 14)
    puzzles = [outcome.puzzle for outcome in outcomes]
    assert [n for n, puzzle in enumerate(puzzles) if puzzle == puzzles[2]] == [2, 6]


def test_the_oldest_sittings_can_be_left_out():
    learner, outcomes = taught(lambda _, puzzle: puzzle.step.number < 9, 200)
    assert learner.step.number in (8, 9)
    for first in range(10, 90, 10):
        assert learner_from(outcomes[first:]).rating == pytest.approx(learner.rating, abs=0.5)


def test_ordinary_games_place_a_newcomer_but_take_a_learner_one_step_further_at_most():
    won = [Outcome(Puzzle(LadderStep.EASY, (2, 3, 5, 8), 10), Skill.SMALL_SUMS, True, True, False)]
    newcomer = learner_from(won * 40)
    assert newcomer.step.number >= LadderStep.EASY.number
    assert newcomer.next_puzzle(Dice()).step is STEPS[0]
    learner, outcomes = taught(lambda _, puzzle: puzzle.step.number < 3, 30)
    assert learner.rating < learner_from(outcomes + won * 40).rating <= learner.reached + 1


def test_a_beginner_is_not_told_to_work_on_what_only_a_game_asked():
    lost = Outcome(
        Puzzle(LadderStep.EASY, (1, 2, 6, 7), 18), Skill.SUBTRACTION, False, False, False
    )
    assert learner_from([lost] * 20).weak_spot is None


@pytest.mark.parametrize("name", [name for name in MINDS if name != "an adult"])
def test_a_simulated_learner_gets_about_three_in_four_right(name):
    done = run(MINDS[name], seed=1, sittings=12)
    assert 0.65 <= mean(done.right) <= 0.85
    assert name not in CANNOT or done.learners[-1].weak_spot is CANNOT[name]
