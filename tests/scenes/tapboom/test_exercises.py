"""The five calculations of a practice."""

import pytest

from device.games.tapboom.flow import FLOW
from device.model import tunes
from device.model.effects import OpenMenu, Speak
from device.model.view import Cards, View
from tests.rules.tapboom.rigged import game
from tests.scenes.one_scene import Enters, Offer, OneScene, on_phones
from tests.scenes.tapboom.rigged import BOX

ANSWERS = ((4, 7), (7, 8, -3), (6, 6), (7, 7), (8, 3))


def exercise(number=1, box=BOX):
    table = OneScene(FLOW.practice(game()._replace(practice=True), 100.0, box), box)
    for terms in ANSWERS[: number - 1]:
        check(table, *terms)
        table.ok()
    return table


def check(table, *terms):
    for card in {*map(abs, terms)}:
        taps = 3 if terms.count(card) == 2 else 1 if card in terms else 2
        table.tap(1, *[f"card-{card}"] * taps)
    return table.ok(1 if terms else 3)


def test_the_first_exercise_is_laid_card_by_card_and_checked_on_the_last():
    table = exercise()
    page = View("Target 11", corner="1/5", hold_hint="menu")
    assert table.view == page._replace(
        body=Cards("[(1)] (4) (7)"),
        lines=("Add two cards",),
        seat_hint="+ − ×2",
        big_hint="next",
        lit=(1, 2),
    )
    assert table.hold() == [OpenMenu()] and table.ok_owner == ()
    assert table.press(3) + table.ok() + table.press(1) + table.ok() + table.press(2) == []
    assert (table.view.body.faces, table.view.big_hint) == ("(1) +4 [+7]", "check")
    assert table.ok_owner == (1, 2) and table.ok() == [tunes.RIGHT]
    assert table.press(1) == [] and table.offers == []
    assert table.view == page._replace(
        body=Cards("(1) +4 +7"), lines=("Well done!",), big_hint="next"
    )


def test_five_right_answers_lead_to_a_real_round_of_a_minute():
    table, seen = exercise(), []
    for terms in ANSWERS:
        asked = table.view
        assert check(table, *terms) == [tunes.RIGHT]
        seen.append(
            (asked.corner, asked.title, *asked.lines, table.view.body.faces, *table.view.lines)
        )
        entered = table.ok()
    assert seen == [
        ("1/5", "Target 11", "Add two cards", "(1) +4 +7", "Well done!"),
        ("2/5", "Target 12", "Subtract one card", "−3 +7 +8", "Well done!"),
        ("3/5", "Target 12", "Use a Double", "(1) (4) 6×2", "Well done!"),
        ("4/5", "Target 14", "Find the best way", "(2) (5) 7×2", "Well done!"),
        ("5/5", "Target 12", "Impossible! Get close", "+3 (5) +8", "Yes! 11 is the closest"),
    ]
    assert entered == [Enters("hand"), Speak("Pick up 2, 3, 6, 7.")]
    assert (table.match.plan.seconds, table.match.state.deal.target) == (60, 13)


@pytest.mark.parametrize(
    ("number", "terms", "why"),
    [
        (1, (), "Nothing laid"),
        (1, (7,), "It takes two terms"),
        (1, (7, 4, 1), "12 goes over: only 1 pt"),
        (1, (7, 4, -1), "10: you can get closer"),
        (4, (7, 5, 2), "Exact, but fewer cards win"),
        (5, (5, 5), "10: you can get closer"),
    ],
)
def test_a_wrong_answer_is_told_why_and_gets_a_clean_second_try(number, terms, why):
    table = exercise(number)
    asked = table.view
    assert check(table, *terms) == [tunes.WRONG]
    assert (table.view.lines, table.view.big_hint) == ((why,), "try again")
    assert table.ok() == [Enters("exercise")] and table.view == asked


@pytest.mark.parametrize(("number", "terms"), [(3, (6, 4, 1, 1)), (5, (5, 3, 3))])
def test_more_cards_than_the_best_are_right_unless_the_best_was_asked_for(number, terms):
    assert check(exercise(number), *terms) == [tunes.RIGHT]


def test_a_second_miss_is_shown_the_answer_and_the_next_exercise_has_two_tries_again():
    table = exercise(2)
    check(table)
    table.ok()
    check(table, 8, 3)
    assert table.view.lines == ("11: you can get closer", "Best: 8 + 7 − 3 = 12")
    assert table.view.big_hint == "next"
    assert table.ok() == [Enters("exercise")] and table.view.corner == "3/5"
    check(table)
    assert table.view.big_hint == "try again"


def test_the_players_phones_share_the_cards_and_are_told_how_to_turn_them():
    table = exercise(box=on_phones(BOX, 2, 3))
    assert table.offers == [
        Offer(f"card-{card}", str(card), (1, 2), f"card:0:{place}", repeats=True)
        for place, card in enumerate((1, 4, 7), 1)
    ]
    lines = ("Add two cards", "Tap a card once for +, twice for −, three times for ×2.")
    assert table.phone(2) == table.view._replace(lines=lines)
    assert table.phone(1) is table.phone(3) is None
    assert table.tap(2, "card-1") == [] and table.view.body.faces == "+1 (4) [(7)]"
    table.ok()
    assert table.phone(2) is None
