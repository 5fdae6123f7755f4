from collections import Counter
from functools import cache
from itertools import pairwise
from statistics import mean

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks import dealer
from rules import deal, solve
from rules.tapboom.levels import LEVELS
from rules.tapboom.shapes import reach
from rules.tapboom.varied import VARIETIES
from tests.rules.tapboom.test_dealing import levels, looks_impossible, results, seeds

dealt = cache(dealer.dealt)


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
    deals = deal(level, seed, rounds=rounds, impossible=impossible, varied=True)
    rules, marks = LEVELS[level], ""
    assert len({each.hand for each in deals}) == rounds
    for hand, target, _ in deals:
        ways = results(hand, level)
        assert len(set(hand)) == len(hand) in (4, rules.hand) and set(hand) <= set(rules.values)
        assert max(hand) < target <= VARIETIES[level].targets[-1]
        assert len(solve(hand, target, level)) == 5
        assert ways[target] or looks_impossible(ways, hand, target)
        marks += "." if ways[target] else "!"
    assert marks[0] == "." and "!!!" not in marks
    assert abs(marks.count("!") - impossible * rules.impossible * rounds / 10) < 1
    plain = deal(level, seed, rounds=rounds, impossible=impossible)
    assert [each.bonus for each in deals] == [each.bonus for each in plain]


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


def test_medium_still_has_a_quarter_of_impossible_rounds():
    kinds = Counter(each.impossible for each in dealt("medium"))
    assert kinds[True] / kinds.total() == pytest.approx(0.25, abs=0.01)


def test_a_seed_deals_the_same_varied_game_everywhere():
    assert [each[:2] for each in deal("hard", 1, varied=True)[:3]] == [
        ((4, 6, 14, 15), 33),
        ((6, 11, 12, 14), 47),
        ((3, 5, 8, 10), 30),
    ]
