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
from rules.tapboom.levels import LEVELS, level_named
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
    check_shapes(cards, level)


@pytest.mark.parametrize(("cards", "level"), [((1, 2, 6, 7), "easy"), ((3, 7, 12, 15), "medium")])
def test_the_shapes_of_a_low_hand_and_a_high_one(cards, level):
    check_shapes(cards, level)


def check_shapes(cards, level):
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
    check_game(level, seed, rounds, impossible)


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("rounds", [1, 2, 4, 5, 8, 10, 30])
def test_the_shortest_and_longest_games_keep_them(level, rounds):
    check_game(level, rounds, rounds, impossible=True)


def check_game(level, seed, rounds, impossible):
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


def test_the_levels_are_those_of_the_rule_book():
    assert [*map(level_named, LEVELS)] == [
        (range(1, 9), 3, 4, 30, 0),
        (range(2, 13), 4, 4, 45, 2.5),
        (range(3, 16), 5, 5, 60, 5),
    ]


def best_answers(deals, level):
    return [reach(hand, LEVELS[level].usable).best(target) for hand, target, _ in deals]


@pytest.mark.parametrize(
    ("level", "mix", "fewest_cards"),
    [
        ("easy", {"sum": 3, "double": 4, "subtraction": 3}, 1),
        ("medium", {"sum": 3, "double": 1, "subtraction": 7}, 2),
        ("hard", {"sum": 1, "subtraction": 4}, 3),
    ],
)
def test_each_level_has_its_own_mix_of_shapes_and_deals_the_easier_first(level, mix, fewest_cards):
    games = [deal(level, seed, rounds=sum(mix.values()), impossible=False) for seed in range(8)]
    answers = [best_answers(game, level) for game in games]
    for game in answers:
        assert Counter(answer.shape for answer in game) == mix
        assert game == sorted(game, key=lambda answer: answer.effort)
    assert min(answer.cards for game in answers for answer in game) == fewest_cards


def test_a_double_adds_less_effort_than_a_card_and_a_subtraction_adds_more():
    made = reach((4, 7, 13), 3)
    # 7 + 4, 7 + 7, 13 − 4, and 13 + 13 − 7
    assert [made.best(target).effort for target in (11, 14, 9, 19)] == [2, 1.75, 3.5, 4.25]


def test_five_cards_make_their_target_in_five_ways_at_most():
    deals = [each for seed in range(4) for each in deal("hard", seed, impossible=False)]
    assert max(results(hand, "hard")[target] for hand, target, _ in deals if len(hand) == 5) == 5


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
