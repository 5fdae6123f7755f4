"""A puzzle is asked, and answered by filling blanks or by turning cards."""

import pytest

from device.model import tunes
from device.model.effects import OpenMenu, Speak
from device.model.view import Sum, Timer, View
from device.scenes.base import Owner
from rules.seating import Arrival
from rules.training.round import Asked, Tried, Understood
from tests.scenes.one_scene import Enters, Offer, OneScene, on_phones
from tests.scenes.training.rigged import (
    BOX,
    DOUBLE,
    DOUBLE_PLUS,
    EASY,
    IMPOSSIBLE,
    LOST,
    MINUS,
    SUM,
    THREE,
    TIMED,
    WON,
    sitting,
)

RIGHT, WRONG = [Enters("answer"), tunes.RIGHT], [Enters("missed"), tunes.WRONG]
SECOND_TRY = (Tried(()), Understood())
PHONE = on_phones(BOX, 1, 2)


def calculation(table):
    return table.view.body[:2]


def test_a_beginners_puzzle_has_blanks_and_dots_under_the_stars_so_far():
    table = sitting(WON, LOST, Asked(SUM))
    assert table.view == View(
        "Add 2 cards.",
        Sum("? + ? = 8", "[1] 3 5 6", "open", (1, 3, 5, 6), (True, False), 1),
        corner="3/3",
        seat_hint="next",
        big_hint="take",
        hold_hint="pause",
        lit=(2,),
    )
    assert (table.awaited, table.ok_owner, table.scene.wake_at) == ((2,), (), None)


@pytest.mark.parametrize(
    ("puzzle", "task", "blanks"),
    [
        (THREE, "Add 3 cards.", "? + ? + ? = 17"),
        (MINUS, "Subtract a card.", "? − ? = 3"),
        (DOUBLE, "Double a card.", "? × 2 = 8"),
        (DOUBLE_PLUS, "Double, then add.", "? × 2 + ? = 19"),
        (EASY, "Up to 3 cards.", "? = 10"),
        (IMPOSSIBLE, "Or just under.", "? = 23"),
    ],
)
def test_each_kind_of_puzzle_shows_and_says_its_task(puzzle, task, blanks):
    table = sitting(WON, Asked(puzzle))
    assert (table.view.title, table.view.body.written) == (task, blanks)
    assert table.arrival == [Speak(f"Make {puzzle.target}. {task}")]


def test_the_buttons_are_explained_once_and_never_to_a_phone():
    buttons = "Your button goes to the next card. The big button takes it."
    assert sitting(Asked(SUM)).arrival == [Speak(f"Make 8. Add 2 cards. {buttons}")]
    assert sitting(Asked(SUM), box=PHONE).arrival == [Speak("Make 8. Add 2 cards.")]
    assert sitting(Asked(DOUBLE), *SECOND_TRY).arrival == [Speak("Make 8. Double a card.")]


def test_the_cursor_says_each_card_and_goes_round():
    table = sitting(Asked(SUM))
    assert table.press(1, 2, 2, 2, 2) == [Speak(card) for card in "3561"]


def test_a_card_that_is_taken_fills_a_blank_and_the_last_hands_the_answer_in():
    table = sitting(Asked(THREE))
    assert table.ok() == [Speak("2, and which other card?")]
    assert calculation(table) == ("2 + ? + ? = 17", "+2 [5] 6 10")
    assert table.tap(2, "card-10") == [Speak("10, and which other card?")]
    assert calculation(table) == ("2 + 10 + ? = 17", "+2 [5] 6 +10")
    assert table.ok()[:2] == RIGHT and table.match.present[-1] == Tried((2, 10, 5))


def test_a_card_that_is_taken_again_goes_back():
    table = sitting(Asked(THREE))
    table.ok(2)
    assert table.tap(2, "card-2") == [Speak("2 goes back. Add 3 cards.")]
    assert calculation(table) == ("5 + ? + ? = 17", "[2] +5 6 10")


def test_the_smaller_card_is_subtracted_whichever_is_taken_first():
    table = sitting(Asked(MINUS))
    assert table.tap(2, "card-2", "card-9")[1:3] == WRONG
    assert table.match.present[-1] == Tried((9, -2))


@pytest.mark.parametrize(
    ("puzzle", "shown", "said"),
    [
        (MINUS, ("5 − ? = 3", "[9] +5 2"), "Make 3. 5, and which other card?"),
        (DOUBLE_PLUS, ("8 + 8 + ? = 19", "[1] 3 5 8×2"), "Make 19. 8, and which other card?"),
        (MINUS._replace(target=7), ("9 − ? = 7", "+9 [5] 2"), "Make 7. 9, and which other card?"),
        (EASY._replace(target=13), ("5 + 5 = 13 ?", "[2] 3 5×2 8 <OK>"), "Make 13. Up to 3 cards."),
    ],
)
def test_a_second_try_begins_with_the_hints_card_laid(puzzle, shown, said):
    table = sitting(Asked(puzzle), *SECOND_TRY)
    assert (calculation(table), table.arrival) == (shown, [Speak(said)])


def test_on_a_real_level_ok_turns_a_card_and_the_last_key_hands_them_in():
    table, seen = sitting(Asked(EASY)), []
    assert (table.view.big_hint, table.view.body.dots) == ("+ − ×2", ())
    for _ in range(4):
        assert table.ok() == []
        seen.append(calculation(table))
    assert seen == [
        ("2 … = 10", "[+2] 3 5 8 <OK>"),
        ("− 2 … = 10", "[−2] 3 5 8 <OK>"),
        ("2 + 2 = 10 ?", "[2×2] 3 5 8 <OK>"),
        ("? = 10", "[2] 3 5 8 <OK>"),
    ]
    assert table.ok() + table.press(2, 2, 2) + table.ok() == [] and table.view.big_hint == "+ − ×2"
    table.press(2)
    assert (calculation(table), table.view.big_hint) == (
        ("8 + 2 = 10 ?", "+2 3 5 +8 [<OK>]"),
        "done",
    )
    assert table.ok()[:2] == RIGHT


def test_a_second_double_is_passed_over_and_a_fourth_card_is_refused_aloud():
    table = sitting(Asked(EASY))
    assert table.tap(2, *["card-2"] * 3, *["card-3"] * 3) == []
    assert table.view.body.faces == "2×2 [3] 5 8 <OK>"
    assert table.tap(2, "card-3", "card-5", "card-8") == [tunes.WRONG, Speak("Up to 3 cards.")]
    assert table.view.body.faces == "2×2 +3 +5 [8] <OK>"


def test_one_card_cannot_be_handed_in_but_none_gives_the_try_up():
    table = sitting(Asked(EASY))
    table.tap(2, "card-8")
    assert table.view.lines == () and table.tap(2, "check") == [Speak("One card is not enough.")]
    assert table.view.lines == ("One card is not enough.",)
    assert sitting(Asked(EASY)).tap(2, "check")[:2] == WRONG


@pytest.mark.parametrize(("cards", "tried"), [((8,), ()), ((8, 11), (11, 8))])
def test_when_the_fuse_runs_out_whatever_is_laid_is_handed_in(cards, tried):
    table = sitting(Asked(TIMED))
    assert table.view.timer == Timer(100, 160)
    table.tap(2, *(f"card-{card}" for card in cards))
    assert table.tick()[:2] == WRONG and table.match.present[-1] == Tried(tried)


def cards(hand, **how):
    return [Offer(f"card-{n}", str(n), (2,), f"card:0:{at}", **how) for at, n in enumerate(hand, 1)]


def test_a_phone_fills_blanks_with_no_cursor():
    table = sitting(Asked(SUM), box=PHONE)
    assert table.phone(2) == table.view._replace(body=table.view.body._replace(faces="1 3 5 6"))
    assert table.offers == cards(SUM.hand)
    assert table.phone(1) is sitting(Asked(SUM)).phone(2) is None


def test_a_phone_turns_cards_by_tapping_and_has_a_big_button_to_hand_them_in():
    table = sitting(Asked(EASY), box=PHONE)
    how = "Tap a card once for +, twice for −, three times for ×2."
    assert (table.phone(2).body.faces, table.phone(2).lines) == ("2 3 5 8", (how,))
    check = Offer("check", "OK", (2,), "card:0:5", "big")
    assert table.offers == [*cards(EASY.hand, repeats=True), check]
    table.tap(2, "card-8", "check")
    assert table.phone(2).lines == ("One card is not enough.",)


def test_anyone_may_end_the_sitting_of_a_phone_that_has_dropped():
    table = sitting(Asked(SUM), box=on_phones(BOX, 1, 2, away=(2,)))
    assert table.offers[-1] == Offer("end", "End the game", Owner.PLAYERS)
    step = table.scene.choices(table.box)[-1].take(100)
    saved, menu = step.effects
    assert (step.scene, saved.match.ended, menu) == (table.scene, True, OpenMenu())


def test_a_pause_keeps_the_cards_on_another_button_but_another_person_starts_afresh():
    table = sitting(Asked(SUM))
    table.ok()
    assert table.resume(table.match.reseated((), {3: Arrival(3)})) == "puzzle"
    assert (table.view.body.written, table.awaited) == ("1 + ? = 8", (3,))
    other = OneScene(table.scene, BOX, now=200.0)
    assert other.resume(sitting(Asked(TIMED)).match) == "puzzle"
    assert (other.view.body.written, other.view.timer) == ("? = 24", Timer(200, 260))
