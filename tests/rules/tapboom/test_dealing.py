from collections import Counter
from functools import cache
from itertools import pairwise
from statistics import mean

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks import dealer
from rules import deal, solve
from rules.dice import Dice
from rules.tapboom.levels import LEVELS
from rules.tapboom.points import points_for
from rules.tapboom.puzzles import VARIETIES
from rules.tapboom.rivals import attempt
from rules.tapboom.shapes import reach

dealt = cache(dealer.dealt)
levels, seeds = st.sampled_from(list(LEVELS)), st.integers(-(2**70), 2**70)


def results(hand, level):
    return Counter(solution.result for solution in solve(hand, 999, level, limit=None))


def looks_impossible(ways, hand, target):
    near = ways[target - 1] and ways[target + 1] and sum(result > target for result in ways) >= 3
    return bool(not ways[target] and near and len({card % 2 for card in hand}) == 2)


@settings(max_examples=40)
@given(st.sets(st.integers(1, 15), min_size=4, max_size=5), levels)
def test_the_shape_of_a_best_answer_agrees_with_the_solver(cards, level):
    hand, best = tuple(sorted(cards)), {}
    made = reach(hand, LEVELS[level].usable)
    for target in range(1, 81):
        terms = next((s.terms for s in solve(hand, target, level, limit=1)), ())
        if sum(terms) == target:
            doubles = len(set(terms)) < len(terms)
            shape = "subtraction" if min(terms) < 0 else "double" if doubles else "sum"
            best[target] = (shape, len(set(terms)), doubles)
    assert {target: made.best(target) for target in range(1, 81) if made.makes(target)} == best


@settings(max_examples=settings().max_examples * 3 // 5)
@given(levels, seeds, st.integers(1, 30), st.booleans())
def test_a_game_of_any_length_keeps_the_given_rules(level, seed, rounds, impossible):
    deals = deal(level, seed, rounds=rounds, impossible=impossible)
    rules, marks = LEVELS[level], ""
    assert len({each.hand for each in deals}) == rounds
    for hand, target, _ in deals:
        ways = results(hand, level)
        assert len(set(hand)) == len(hand) in ((4, 5) if level == "hard" else (4,))
        assert set(hand) <= set(rules.values)
        assert max(hand) < target <= VARIETIES[level].targets[-1]
        assert len(solve(hand, target, level)) == 5
        assert ways[target] or looks_impossible(ways, hand, target)
        marks += "." if ways[target] else "!"
    assert marks[0] == "." and "!!!" not in marks
    assert abs(marks.count("!") - impossible * rules.impossible * rounds / 10) < 1
    assert max(Counter(each.target for each in deals).values()) <= 2
    bonuses = [each.bonus for each in deals if each.bonus]
    assert deals[0].bonus is None and len(set(bonuses)) == len(bonuses)
    assert abs(len(bonuses) - min(0.3 * rounds, 7)) <= 0.5


@pytest.mark.parametrize("level", LEVELS)
def test_best_answers_differ_in_shape(level):
    subtractions, no_doubles = dealer.GOALS[level]
    for rounds in (dealt(level), [each for each in dealt(level) if not each.impossible]):
        assert dealer.subtracting(rounds) >= subtractions
        assert dealer.without_double(rounds) >= no_doubles


@pytest.mark.parametrize("level", LEVELS)
def test_no_deal_makes_up_more_than_one_round_in_a_hundred(level):
    assert dealer.commonest(dealt(level)) <= 1


@pytest.mark.parametrize("level", LEVELS)
def test_rounds_get_harder(level):
    def work(numbers):
        best = (each.best for each in dealt(level) if each.number in numbers)
        return mean(len(terms) + sum(term < 0 for term in terms) for terms in best)

    stages = map(work, ((1,), (2, 3, 4), (5, 6, 7), (8, 9, 10)))
    assert all(earlier < later for earlier, later in pairwise(stages))


@pytest.mark.parametrize("clue", dealer.CLUES)
def test_on_hard_no_clue_tells_an_impossible_round(clue):
    assert dealer.told_by(dealer.CLUES[clue], dealt("hard")) <= 60


def impossible(each, level):
    return solve(each.hand, each.target, level, limit=1)[0].result != each.target


def test_medium_has_two_or_three_impossible_rounds_equally_often():
    counts = Counter(sum(impossible(d, "medium") for d in deal("medium", s)) for s in range(400))
    assert counts.keys() == {2, 3} and 170 < counts[2] < 230


@given(levels, seeds)
def test_a_house_rule_leaves_no_impossible_round(level, seed):
    assert not any(impossible(each, level) for each in deal(level, seed, impossible=False))


def test_a_seed_deals_the_same_game_everywhere():
    assert [each[:2] for each in deal("hard", 1)[:3]] == [
        ((4, 6, 14, 15), 33),
        ((6, 11, 12, 14), 47),
        ((3, 5, 8, 10), 30),
    ]


@pytest.mark.parametrize("level", LEVELS)
def test_no_target_comes_three_times_in_a_game(level):
    games = [deal(level, seed) for seed in range(200)]
    games += [deal(level, seed, rounds=30) for seed in range(20)]
    assert max(max(Counter(each.target for each in game).values()) for game in games) == 2


@pytest.mark.parametrize("level", LEVELS)
def test_better_rivals_find_more_and_none_is_instant(level):
    def average(skill, seconds):
        tries = (
            attempt(d, level, skill, Dice(s, d.target)) for s in range(8) for d in deal(level, s)
        )
        return mean(points_for(tried.claim_after(seconds), None) for tried in tries)

    easy, medium, hard = (average(skill, LEVELS[level].seconds) for skill in LEVELS)
    assert 3 < easy < medium < hard < 10
    assert average("hard", 3) == 0
