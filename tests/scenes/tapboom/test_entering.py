"""A lone player enters their calculation after the BOOM."""

import pytest

from device.games.tapboom.enter import Confirm, Enter
from device.model.view import Cards, Option, View
from rules.seating import Arrival
from rules.tapboom.events import Boom, Laid, Lit, Slapped
from tests.rules.tapboom.rigged import BOOMED, game, lays
from tests.scenes.one_scene import Enters, Offer, OneScene, on_phones
from tests.scenes.tapboom.rigged import BOX

ENTRY = View("You laid…", corner="Target 10", hold_hint="pause", lit=(2,))
CARDS = [
    Offer(f"card-{card}", str(card), (2,), f"card:0:{place}", repeats=True)
    for place, card in enumerate((2, 3, 5, 8), 1)
]


def entering(*terms, scene=Enter, opening=BOOMED, box=BOX):
    return OneScene(scene(game(*opening, *lays(2, *terms), people=(2,)), 100.0), box)


def test_it_begins_on_the_first_card_and_waits_for_that_player_alone():
    table = entering()
    assert table.view == ENTRY._replace(
        body=Cards("[(2)] (3) (5) (8)"),
        lines=("How did you use it?",),
        seat_hint="+ − ×2",
        big_hint="next",
    )
    assert (table.awaited, table.ok_owner, table.offers) == ((2,), (2,), CARDS)
    before = table.view
    assert table.press(1) == [] and table.view == before


def test_the_seats_button_turns_a_card_and_the_big_one_moves_on_with_no_result_shown():
    table, seen = entering(), []
    for presses in (0, 2, 1, 1):
        assert table.press(*[2] * presses) == []
        seen.append((table.view.body.faces, *table.view.lines, *table.ok()))
    assert seen == [
        ("[(2)] (3) (5) (8)", "How did you use it?"),
        ("(2) [−3] (5) (8)", "− 3"),
        ("(2) −3 [+5] (8)", "5 − 3"),
        ("(2) −3 +5 [+8]", "8 + 5 − 3", Enters("enter")),
    ]
    assert table.view == ENTRY._replace(
        body=Cards("(2) −3 +5 +8"),
        lines=("8 + 5 − 3",),
        menu=(Option("confirm", "Confirm"), Option("again", "Enter again")),
        seat_hint="next",
        big_hint="OK",
    )
    assert table.ok() == [Enters("walk")] and table.match.present[-1] == Laid(2, (8, 5, -3), 4)


def test_an_arrow_goes_back_round_the_cards():
    assert entering().scene.stepped(-1, BOX).scene.view(BOX).body.faces[3].marked


def test_a_second_double_is_pointed_out_at_once():
    assert entering(3, 3, 2).view.lines == ("3 + 3 + 2",)
    assert entering(3, 3, 2, 2).view.lines == ("Only one Double",)


@pytest.mark.parametrize(
    ("terms", "line", "entries"),
    [
        ((), "Nothing laid", ["No claim", "Enter again"]),
        ((8,), "It takes two terms", ["Enter again", "No claim"]),
        ((8, 5, 3, 2), "Too many cards", ["Enter again", "No claim"]),
        ((2, -3), "The result is below 1", ["Enter again", "No claim"]),
    ],
)
def test_cards_that_make_no_calculation_are_first_offered_another_go(terms, line, entries):
    table = entering(*terms, scene=Confirm)
    assert (table.view.lines, [option.text for option in table.view.menu]) == ((line,), entries)
    table.tap(2, "confirm")
    assert table.match.present[-1] == Laid(2, terms, 0)


def test_entering_again_takes_every_card_back():
    table = entering(8, 8, -3, scene=Confirm)
    assert table.tap(2, "again") == [Enters("enter")] and table.view == entering().view


def test_a_tap_on_a_card_goes_straight_on_to_confirm_where_the_cards_can_still_be_tapped():
    table = entering(box=on_phones(BOX, 1, 2))
    how = "Tap a card once for +, twice for −, three times for ×2."
    assert table.phone(2) == table.view._replace(lines=(how,))
    assert table.phone(1) is entering().phone(2) is None
    assert table.tap(2, "card-8", "card-2") == [] and table.view.lines == ("8 + 2",)
    entries = [Offer("confirm", "Confirm", (2,)), Offer("again", "Enter again", (2,))]
    assert table.offers == [*entries, *CARDS]


SLAPPED = (Lit({}), Slapped(6), Boom(6, {}))


@pytest.mark.parametrize(
    ("opening", "at", "overtime"),
    [(SLAPPED, 103, 0), (SLAPPED, 104.256, 0.26), (SLAPPED, 110, 6), (BOOMED, 110, 0)],
)
def test_after_their_own_slap_all_beyond_a_second_a_card_counts_however_they_enter(
    opening, at, overtime
):
    table = entering(opening=opening).at(at)
    table.tap(2, "card-8", "again")
    table.ok(5)
    assert table.match.present[-1] == Laid(2, (), 0, overtime)


def test_a_pause_keeps_the_place_in_the_entry_on_whichever_button_the_player_now_has():
    table = entering(8)
    table.ok()
    assert table.resume(table.match.reseated((), {3: Arrival(3)})) == "enter"
    assert (table.view.body.faces, table.awaited) == ("(2) [(3)] (5) +8", (3,))


def test_a_player_who_comes_back_in_the_pause_can_check_it_so_the_entry_ends():
    table = OneScene(Enter(game(*BOOMED).reseated((2,), {}), 100.0), BOX)
    assert table.resume(table.match.reseated((2,), {1: Arrival(1)})) == "walk"
