from collections import Counter

import pytest

from rules.dice import Dice
from rules.errors import RuleError
from rules.numwin.cards import (
    DECK,
    Action,
    Card,
    Kind,
    can_pair,
    code,
    from_code,
    parse_combo,
    shuffled_deck,
)


def test_the_deck_has_52_classics_13_rainbows_13_shadows_and_3_of_each_action():
    assert Counter(card.action or card.kind for card in DECK) == {
        Kind.CLASSIC: 52,
        Kind.RAINBOW: 13,
        Kind.SHADOW: 13,
        **dict.fromkeys(Action, 3),
    }


def test_a_seed_repeats_its_shuffle():
    assert shuffled_deck(Dice(1)) == shuffled_deck(Dice(1)) != shuffled_deck(Dice(2))
    assert Counter(shuffled_deck(Dice(1))) == Counter(DECK)


def test_a_code_loses_nothing():
    assert tuple(from_code(code(card)) for card in DECK) == DECK
    assert [code(Card(7, colour=2)), code(Card(7, Kind.SHADOW))] == ["7c", "7s"]
    with pytest.raises(RuleError, match="'7e' is not the code"):
        from_code("7e")


@pytest.mark.parametrize(
    ("cards", "pair"),
    [
        ("5 5", True),
        ("5 5r", True),
        ("5r 5r", True),
        ("5r 5s", True),
        ("5 5s", False),
        ("5s 5s", False),
        ("5r 6", False),
        ("flip flip", False),
        ("flip 10", False),
    ],
)
def test_what_pairs(cards, pair):
    (one, other), _ = parse_combo(cards)
    assert can_pair(one, other) == can_pair(other, one) == pair


def test_a_combo_is_read_in_any_case_and_up_to_20():
    assert parse_combo(["20", "20 3R", "FLIP", "5r=5S"]) == (
        (Card(20), Card(20), Card(3, Kind.RAINBOW), Card(Action.FLIP)),
        ((Card(5, Kind.RAINBOW), Card(5, Kind.SHADOW)),),
    )


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        *(
            ([word], "is not a card")
            for word in ["21", "-1", "+5", "1_0", "٣", "²", "5x", "r", "flipr", "", "\udcff", "\n"]
        ),
        pytest.param(["9" * 100_000], "is not a card", id="huge"),
        (["5="], "is not a locked pair"),
        (["5=5=5"], "is not a locked pair"),
        (["5=6"], "values differ"),
        (["5=5s"], "only with a Rainbow"),
        (["flip=flip"], "actions never pair"),
        (["1"] * 31, "30 at most"),
        (["1=1"] * 15 + ["1"], "30 at most"),
        ([], "at least one card"),
    ],
)
def test_anything_else_is_refused_in_one_short_line(words, cause):
    with pytest.raises(RuleError, match=cause) as refusal:
        parse_combo(words)
    assert str(refusal.value).isprintable()
    assert len(str(refusal.value)) < 150
