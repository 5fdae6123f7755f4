import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules.errors import RuleError
from rules.numwin.cards import Card, label
from rules.numwin.score import Reason, score, score_combo


@pytest.mark.parametrize(
    ("combo", "total"),
    [
        ("9 2 3r 9s 0", 23),
        ("5r 5 8r 3 11", 14),
        ("12r 1 2 3 4", 10),
        ("5r 5 8r 3s 1", 4),
        ("5r 5s 1 2 3", 6),
        ("6 6s 1 2 3", 18),
        ("7 7 7 1 2", 10),
        ("4r 6r 1 2 3", 16),
        ("5r 5 8r 3r 1", 12),
        ("flip 10 10 swipe 0", 20),
        ("5r 5 5 5s 1", 1),
        ("5r=5 5 5s 1", 11),
    ],
)
def test_the_examples_of_the_rules(combo, total):
    assert score(combo.split()).total == total


def test_an_eclipse_gives_both_figures():
    assert score("9 2 3r 9s 0").without_eclipse == 20
    house = score("9 2 3r 9s 0", rainbow="no-eclipse")
    assert (house.total, house.without_eclipse) == (20, None)


def test_an_eclipsed_zero_changes_nothing():
    assert score("0r 9s").without_eclipse is None


def test_an_eclipse_is_shown_even_when_another_pairing_ties_with_it():
    scored = score("5r 5 5 3s")
    assert (scored.total, scored.without_eclipse) == (8, 3)


@pytest.mark.parametrize(
    ("combo", "points", "reason"),
    [
        ("8", 8, Reason.FACE),
        ("8s", 8, Reason.FACE),
        ("flash", 10, Reason.ACTION),
        ("8r 1", 0, Reason.LONE_RAINBOW),
        ("8r 1s", 8, Reason.ECLIPSED),
        ("8r 1s 5r=5", 0, Reason.OTHER_RAINBOW_PAIRED),
        ("8r 1r", 8, Reason.SEVERAL_RAINBOWS),
    ],
)
def test_each_single_says_what_it_counts_and_why(combo, points, reason):
    assert score(combo).singles[0][1:] == (points, reason)


def test_pairs_are_locked_or_found():
    pairs = score("7 5r=5 7").pairs
    assert [(*map(label, cards), locked) for cards, locked in pairs] == [
        ("5r", "5", True),
        ("7", "7", False),
    ]


@pytest.mark.parametrize(
    ("combo", "total"),
    [
        (["7"] * 30, 0),
        (["7r", "7", "7s"] * 10, 0),
        # The most ways to pair that 30 cards have. The Rainbow 10 is the one left over.
        ([f"{value}{kind}" for value in range(1, 11) for kind in ("", "", "r")], 45),
    ],
)
def test_thirty_cards(combo, total):
    assert score(combo).total == total


def test_a_calculator_may_start_empty_but_not_lock_a_false_pair():
    assert score_combo([]).total == 0
    with pytest.raises(RuleError, match="5=6 is not a pair"):
        score_combo([], [(Card(5), Card(6))])


def test_an_unknown_house_rule_is_refused():
    with pytest.raises(RuleError, match="eclipse or no-eclipse"):
        score(["1"], rainbow="none")


# The brute force works on text and tries every matching, so it shares nothing with the scorer.
def pairs_with(one, other):
    if not one[0].isdigit() or one.rstrip("rs") != other.rstrip("rs"):
        return False
    return "s" not in one + other or "r" in one + other


def matchings(cards):
    if not cards:
        yield [], []
        return
    first, *rest = cards
    for paired, left in matchings(rest):
        if not any(pairs_with(first, card) for card in left):
            yield paired, [first, *left]
    for index, card in enumerate(rest):
        if pairs_with(first, card):
            for paired, left in matchings(rest[:index] + rest[index + 1 :]):
                yield [first, card, *paired], left


def brute_force(loose, locked, eclipse):
    totals = []
    for paired, left in matchings(loose):
        rainbows = [int(card[:-1]) for card in left if card.endswith("r")]
        others = [card for card in left if not card.endswith("r")]
        eclipsed = (
            eclipse
            and any(card.endswith("s") for card in others)
            and "r" not in "".join(paired + locked)
        )
        totals.append(
            sum(int(card.rstrip("s")) if card[0].isdigit() else 10 for card in others)
            + (sum(rainbows) if len(rainbows) > 1 or eclipsed else 0)
        )
    return min(totals)


CARDS = [f"{value}{kind}" for value in (0, 3, 8, 20) for kind in ("", "", "r", "s")] + ["flip"]


@settings(max_examples=settings().max_examples * 6)
@given(
    st.lists(st.sampled_from(CARDS), min_size=1, max_size=10),
    st.lists(st.sampled_from(["3=3", "3r=3", "8s=8r"]), max_size=1),
)
def test_the_score_agrees_with_brute_force(loose, locked):
    scored, house = score(loose + locked), score(loose + locked, rainbow="no-eclipse")
    assert scored.total == brute_force(loose, locked, eclipse=True)
    assert house.total == brute_force(loose, locked, eclipse=False)
    assert scored.without_eclipse == (None if house.total == scored.total else house.total)
    explained = [card for pair in scored.pairs if not pair.locked for card in pair.cards]
    explained += [single.card for single in scored.singles]
    assert sorted(map(label, explained)) == sorted(loose)
