"""Tap & Boom's practice."""

from device.games.tapboom.exercises import PUZZLES
from device.games.tapboom.flow import PRACTICE
from device.games.tapboom.pages import PAGES
from device.locales import Words
from rules import solve
from rules.tapboom.calculations import written


def practising(table):
    table = table(players=2)
    table.hold()
    table.choose("Tap & Boom", "Practice")
    while table.scene == "practice":
        table.ok()
    return table


def lay(table, *presses):
    """For each card: 1 adds it, 2 subtracts it and 3 doubles it. Return what the box says."""
    for times in presses:
        table.press(*[2] * times)
        table.ok()
    said = table.words(table.view.lines)
    table.ok()
    return said


def test_each_thing_is_done_and_each_mistake_is_named(table):
    table = practising(table)
    assert lay(table, 1, 0, 1) == "8: you can get closer"
    assert lay(table, 0, 1, 1) == "Well done!"
    assert lay(table, 0, 1, 1) == "15 goes over: only 1 pt"
    assert lay(table, 2, 1, 1) == "Well done!"
    assert lay(table, 3, 3, 0) == "Only one Double"
    assert lay(table, 0, 0, 3) == "Well done!"
    assert lay(table, 1, 1, 1) == "Exact, but fewer cards win"
    assert lay(table, 0, 0, 3) == "Well done!"
    assert lay(table, 0, 1, 1) == "13 goes over: only 1 pt"
    assert lay(table, 1, 0, 1) == "Yes! 11 is the closest"
    table.start_round()
    assert table.shows("then slap")
    table.wait_for("walk")
    table.claim({1: 1, 2: 2})
    assert table.totals == {1: 10, 2: 8}


def test_the_answer_is_shown_after_two_misses(table):
    table = practising(table)
    assert lay(table, 0, 0, 0) == "Nothing laid"
    assert lay(table, 1, 0, 0) == "It takes two terms, Best: 7 + 4 = 11"
    assert table.shows("Subtract")


def test_cards_can_be_pointed_at(table):
    table = practising(table)
    table.point(1, "card-4", "card-7")
    table.ok()
    assert table.shows("Well done!")


def test_no_page_gives_an_answer_away():
    pages = " ".join(Words("en", roomy=True)(page.lines) for page in PAGES)
    for hand, target, *_ in (*PUZZLES, *PRACTICE.deals):
        assert not any(f"{written(s.terms)} =" in pages for s in solve(hand, target, "easy")[:2])
