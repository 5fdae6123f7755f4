from collections import Counter
from statistics import mean

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules import deal, solve
from rules.dice import Dice
from rules.tapboom.levels import LEVELS
from rules.tapboom.points import points_for
from rules.tapboom.rivals import attempt

levels, seeds = st.sampled_from(list(LEVELS)), st.integers(-(2**70), 2**70)


def results(hand, level):
    return Counter(solution.result for solution in solve(hand, 999, level, limit=None))


def looks_impossible(ways, hand, target):
    near = ways[target - 1] and ways[target + 1] and sum(result > target for result in ways) >= 3
    return bool(not ways[target] and near and len({card % 2 for card in hand}) == 2)


@given(levels, seeds, st.integers(1, 30))
def test_a_game_of_any_length_keeps_the_dealing_rules(level, seed, rounds):
    deals, rules, marks = deal(level, seed, rounds=rounds), LEVELS[level], ""
    assert len({each.hand for each in deals}) == rounds
    for hand, target, _ in deals:
        ways = results(hand, level)
        assert len(set(hand)) == rules.hand and set(hand) <= set(rules.values)
        assert target in rules.targets and target > max(hand)
        assert len(solve(hand, target, level)) == 5
        twin = any(looks_impossible(ways, hand, target + step) for step in (-1, 1))
        assert (
            looks_impossible(ways, hand, target)
            or 2 <= ways[target] <= 5
            or (twin and ways[target])
        )
        marks += "." if ways[target] else "!"
    assert 2 <= results(deals[0].hand, level)[deals[0].target] <= 5
    assert "!!!" not in marks
    assert abs(marks.count("!") - rules.impossible * rounds / 10) < 1
    bonuses = [each.bonus for each in deals if each.bonus]
    assert deals[0].bonus is None and len(set(bonuses)) == len(bonuses)
    assert abs(len(bonuses) - min(0.3 * rounds, 7)) <= 0.5


@given(st.sampled_from(["medium", "hard"]), seeds)
def test_ten_rounds_have_their_twins(level, seed):
    twins = 0
    for hand, target, _ in deal(level, seed):
        ways = results(hand, level)
        twins += (
            any(looks_impossible(ways, hand, target + step) for step in (-1, 1))
            and ways[target] > 0
        )
    assert twins >= {"medium": 2, "hard": 3}[level]


def impossible(each, level):
    return solve(each.hand, each.target, level, limit=1)[0].result != each.target


def test_medium_has_two_or_three_impossible_rounds_equally_often():
    counts = Counter(sum(impossible(d, "medium") for d in deal("medium", s)) for s in range(400))
    assert counts.keys() == {2, 3} and 170 < counts[2] < 230


def test_on_hard_the_sum_of_the_hand_gives_little_away():
    outcomes = Counter(
        (each.target - sum(each.hand), impossible(each, "hard"))
        for seed in range(300)
        for each in deal("hard", seed)
    )
    best_guess = sum(
        max(outcomes[gap, True], outcomes[gap, False]) for gap in {g for g, _ in outcomes}
    )
    assert best_guess / 3000 < 0.72


@given(levels, seeds)
def test_a_house_rule_leaves_no_impossible_round(level, seed):
    assert not any(impossible(each, level) for each in deal(level, seed, impossible=False))


def test_a_seed_deals_the_same_game_for_ever():
    assert deal("medium", 1)[:3] == [
        ((5, 7, 11, 12), 33, None),
        ((6, 7, 9, 12), 38, "plus10"),
        ((6, 8, 9, 10), 38, None),
    ]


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
