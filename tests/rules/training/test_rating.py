"""The rating's arithmetic, worked out by hand, and what it is fed from a game of Tap & Boom."""

import pytest

from rules.dice import Dice
from rules.errors import RuleError
from rules.tapboom.events import Laid
from rules.training.ladder import STEPS, LadderStep
from rules.training.learner import Learner, Outcome, learner_from
from rules.training.progress import Mark, in_game, progress_from
from rules.training.puzzles import Puzzle, Skill
from tests.rules.tapboom.rigged import BOOMED, game, scored


def answer(number, right=True, trained=True, skill=Skill.SMALL_SUMS, target=0):
    return Outcome(Puzzle(STEPS[number - 1], (), target), skill, right, right, trained)


AT_5 = Learner(rating=5, reached=6)


@pytest.mark.parametrize(
    ("learner", "outcome", "rating"),
    [
        (AT_5, answer(5), 6),
        (AT_5, answer(4), 5.521),
        (AT_5, answer(6), 6.704),
        (AT_5, answer(5, right=False), 3.5),
        (AT_5._replace(misses=4), answer(5), 5.5),
        (AT_5._replace(misses=99), answer(5, right=False), 4.4),
        (AT_5, answer(5, trained=False), 5.25),
        (AT_5._replace(rounds=10), answer(5, trained=False), 5.125),
        (AT_5._replace(rounds=99), answer(5, trained=False), 5.05),
        (AT_5._replace(rating=6.9), answer(14, trained=False), 7),
        (AT_5._replace(rating=9), answer(14, trained=False), 9),
        (Learner(), answer(1, right=False), 1),
        (Learner(), answer(9), 10),
        (Learner(), answer(1, trained=False), 1.25),
        (Learner(), answer(14), 14.5),
    ],
)
def test_an_answer_moves_the_rating_by_how_far_it_was_from_three_in_four(learner, outcome, rating):
    assert learner.after(outcome).rating == pytest.approx(rating, abs=0.001)


def test_the_step_is_the_nearest_to_the_rating():
    assert [Learner(rating).step.number for rating in (1, 4.49, 4.5, 14.5)] == [1, 4, 5, 14]


def test_only_training_counts_misses_and_opens_steps_and_eighty_answers_are_remembered():
    outcomes = [answer(3, right=False), answer(2), answer(11, right=False, trained=False)]
    assert learner_from(outcomes)[1:5] == (3, 1, 3, (outcomes[0].puzzle,))
    many = [answer(1, target=n) for n in range(90)]
    assert learner_from(many).latest == tuple(many[10:])


def test_a_missed_puzzle_waits_until_the_player_is_back_on_its_step():
    missed = answer(4).puzzle
    learner = Learner(3, reached=4, missed=(missed,))
    assert learner.next_puzzle(Dice()).step.number == 3
    assert learner._replace(rating=4).next_puzzle(Dice()) == missed


def test_none_of_the_last_nine_puzzles_is_asked_again():
    again = Learner().next_puzzle(Dice(1))

    def next_after(others):
        latest = (answer(1)._replace(puzzle=again), *[answer(1)] * others)
        return Learner(latest=latest).next_puzzle(Dice(1))

    assert next_after(8) != again == next_after(9)


def marks(skill, right, wrong, number=1, trained=True):
    return [answer(number, n < right, trained, skill) for n in range(right + wrong)]


@pytest.mark.parametrize(
    ("rating", "latest", "weak_spot"),
    [
        (14, marks(Skill.DOUBLE, 0, 3), None),
        (14, marks(Skill.DOUBLE, 2, 2), Skill.DOUBLE),
        (14, marks(Skill.DOUBLE, 5, 3), None),
        (14, marks(Skill.DOUBLE, 6, 4), Skill.DOUBLE),
        (14, marks(Skill.DOUBLE, 1, 3) + marks(Skill.SMALL_SUMS, 2, 2), Skill.DOUBLE),
        (14, marks(Skill.DOUBLE, 2, 2) + marks(Skill.SMALL_SUMS, 1, 3), Skill.SMALL_SUMS),
        (8, marks(Skill.DOUBLE, 0, 4), Skill.DOUBLE),
        (7.9, marks(Skill.DOUBLE, 0, 4), None),
        (1, marks(Skill.DOUBLE, 0, 4, 9) + marks(Skill.SMALL_SUMS, 19, 0), Skill.DOUBLE),
        (1, marks(Skill.DOUBLE, 0, 4, 9) + marks(Skill.SMALL_SUMS, 20, 0), None),
    ],
)
def test_the_weak_spot_is_the_most_missed_of_what_is_within_reach(rating, latest, weak_spot):
    assert Learner(rating, latest=tuple(latest)).weak_spot is weak_spot


def test_a_sittings_mark_leaves_the_impossible_targets_out():
    closest = answer(1, skill=Skill.CLOSEST)._replace(exact=False)
    sittings = [[closest], [answer(1, trained=False)], [answer(1), closest, *marks(None, 1, 1)]]
    found = progress_from(sittings).marks
    assert found == (Mark(1, 1, 1, False, STEPS[1]), Mark(4, 3, 2, True, STEPS[1]))
    assert found[1].percent == 67


@pytest.mark.parametrize(
    ("claim", "laid", "right"),
    [
        (0, None, False),
        (1, None, True),
        (4, None, True),
        (5, None, False),
        (6, None, False),
        (6, (8, 2), True),
        (6, (8, 5), False),
    ],
)
def test_a_claim_in_tap_boom_is_right_if_it_is_known_to_be_exact(claim, laid, right):
    seen = [Laid(2, laid, claim)] if laid else []
    match = game(scored({1: 1}), *BOOMED, *seen, scored({2: claim}))
    puzzle = Puzzle(LadderStep.EASY, (2, 3, 5, 8), 10)
    assert [*in_game(match)][1:] == [(2, Outcome(puzzle, Skill.SMALL_SUMS, right, right, False))]


@pytest.mark.parametrize(
    ("level", "step"), [("medium", LadderStep.FUSE), ("hard", LadderStep.HARD)]
)
def test_the_closest_answer_to_an_impossible_round_is_right_but_not_exact(level, step):
    match = game(*[scored({1: 3})] * 5, level=level, deal={"hand": (3, 4, 6, 10), "target": 28})
    outcome = Outcome(Puzzle(step, (3, 4, 6, 10), 28), Skill.CLOSEST, True, False, False)
    assert [*in_game(match)] == [(1, outcome)] * 5


def test_a_game_that_lacks_its_deals_or_its_level_is_left_out():
    match = game(scored({1: 1}))
    no_deals = match._replace(plan=match.plan._replace(deals=()))
    for damaged in (no_deals, match._replace(heading=match.heading._replace(level=None))):
        with pytest.raises(RuleError, match=r"^the game was not dealt as Tap & Boom is$"):
            [*in_game(damaged)]
