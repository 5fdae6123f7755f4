"""The BOOM, more time, and the cards that the box turns over."""

import pytest

from device.games.tapboom.boom import hands_off
from device.model import tunes
from device.model.effects import Speak, StrayPress
from device.model.view import Banner, Chip, Row, Solutions, Target, Timer, View
from rules.tapboom.events import Boom, Laid, Lit
from tests.rules.tapboom.rigged import game, lays
from tests.scenes.one_scene import Enters, Offer, OneScene, on_phones
from tests.scenes.tapboom.rigged import BOX

SLOW = {1: ("more-time-10",), 2: ("more-time-20",)}
EXPLODES = [Enters("boom"), tunes.BOOM]


def boom(*laid, box=BOX, aids=None, **match):
    match = game(Lit(aids or {}), *laid, Boom(None, {}), **match)
    return OneScene(hands_off(match, 100.0), box)


def test_the_boom_flashes_every_button_for_two_seconds_and_then_the_solutions_come():
    table = boom(deal={"bonus": "x2"})
    assert table.view == View(
        "Round 1/5", Banner("BOOM", "boom"), lines=("Hands off!",), blinking=(0, 1, 2, 3)
    )
    assert table.arrival == [tunes.BOOM] and table.slap() == [StrayPress]
    assert (table.tick(), table.now) == ([Enters("walk")], 102)


@pytest.mark.parametrize(
    ("bonus", "line", "points"),
    [
        ("other15", "OTHER 15: 15 points", "fifteen"),
        ("consolation5", "CONSOLATION: 5 points", "five"),
    ],
)
def test_a_secret_bonus_is_told_at_the_boom_with_time_to_take_it_in(bonus, line, points):
    table = boom(deal={"bonus": bonus})
    assert table.view.lines == ("Not listed? Secret bonus!", line) and table.scene.wake_at == 104.5
    said = f"Bonus: {points} points for any other calculation."
    assert table.arrival == [tunes.BOOM, Speak(said)]


def test_a_lone_player_enters_their_cards_unless_they_have_laid_them_already():
    table = boom(people=(2,))
    assert table.tick() == [Enters("enter")] and table.scene.since == 102
    assert boom(*lays(2, 8, 2), people=(2,)).tick() == [Enters("walk")]


def test_a_lone_card_on_a_phone_is_a_stray_tap_and_is_not_checked():
    table = boom(*lays(1, 8), *lays(2, 8, 2))
    assert table.match.state.checked == {2: (8, 2)}


def test_what_was_laid_on_phones_is_turned_over_with_its_points_or_its_flaw():
    table = boom(*lays(1, 8, 2), *lays(2, 2, -8), *lays(3, 8, 5), people=(1, 2, 3))
    assert table.tick() == [Enters("turned")]
    rows = (
        Row("2nd", "8 + 2", "= 10", "8 pts", (1,), "Player 1", (8, 2)),
        Row("None", "2 − 8", "= −6", "0 pts", (2,), "The result is below 1", (2, -8)),
        Row("Other", "8 + 5", "= 13", "1 pt", (3,), "Player 3", (8, 5)),
    )
    chips = tuple(Chip(seat, f"Player {seat}") for seat in (1, 2, 3))
    assert table.view == View(
        "Cards up!", Solutions(rows, None, chips), "Target 10", big_hint="next", hold_hint="pause"
    )
    assert (table.tick(), table.now) == ([Enters("walk")], 102 + 3 * 2.5)
    assert table.view.title == "Target 10"


def test_one_calculation_is_shown_for_five_seconds_or_until_ok():
    table = boom(*lays(1, 8, 2))
    table.tick()
    assert table.scene.wake_at == 107 and table.ok() == [Enters("walk")]


@pytest.mark.parametrize("aids", [{1: ("exact",)}, None], ids=["logged", "from an older save"])
def test_an_exact_answer_is_turned_over_as_the_first_for_a_player_with_that_aid(aids):
    laid = (*lays(1, 8, 2), *lays(2, 8, 2))
    match = game(Lit(aids), *laid, Boom(None, {}), aids={1: ("exact",)})
    table = OneScene(hands_off(match, 100.0), BOX)
    table.tick()
    assert [(row.place, row.points) for row in table.view.body.rows] == [
        ("1st", "10 pts"),
        ("2nd", "8 pts"),
    ]


def test_the_boom_names_who_goes_on_and_then_gives_them_the_target_back():
    table = boom(aids={2: SLOW[2]}, deal={"bonus": "other15"})
    announced = View("Round 1/5", Banner("BOOM", "boom"), seat_hint="done", lit=(2,))
    assert table.view == announced._replace(corner="Target 10", lines=("Only Player 2 goes on",))
    assert (table.arrival, table.slap(), table.awaited) == ([tunes.BOOM], [StrayPress], (2,))
    assert (table.tick(), table.now, table.arrival) == ([], 102, [])
    assert table.view == announced._replace(
        body=Target(10, "2 3 5 8", 20, 5), lines=("Player 2: done? Press",), timer=Timer(100, 120)
    )
    assert table.tick()[:2] == EXPLODES and (table.now, table.scene.wake_at) == (120, 124.5)


def test_each_player_stops_when_their_own_time_is_up():
    table = boom(aids=SLOW)
    assert table.view.lines == ("Only 1, 2 go on",)
    table.tick()
    assert (table.view.lines, table.view.timer) == (("1, 2: done?",), Timer(100, 120))
    assert (table.tick(), table.now, table.view.lit) == ([tunes.COUNT], 110, (2,))
    assert (table.tick(), table.now) == (EXPLODES, 120)


def test_a_press_stops_that_player_early_and_nobody_elses_does():
    table = boom(aids=SLOW, people=(1, 2, 3))
    assert table.press(3) == [] and table.awaited == (1, 2)
    assert table.tap(2, "done") == [tunes.COUNT] and table.awaited == (1,)
    assert table.at(101).press(1) == EXPLODES and table.scene.wake_at == 103


def test_a_phone_with_more_time_goes_on_laying_and_is_checked_when_it_stops():
    table = boom(*lays(1, 8, 3), *lays(3, 5, 5), aids=SLOW, people=(1, 2, 3))
    table.box = on_phones(BOX, 1, 3)
    assert table.match.state.checked == {3: (5, 5)} and table.phone(2) is table.phone(3) is None
    assert [(offer.id, offer.owner) for offer in table.offers[:5]] == [
        (id, (1,)) for id in ("card-2", "card-3", "card-5", "card-8", "clear")
    ]
    assert table.offers[5:] == [Offer("done", "I am done", (seat,), role="own") for seat in (1, 2)]
    table.tap(1, "card-3", "card-5")
    assert table.phone(1) == table.view._replace(
        body=Target(10, "(2) −3 +5 +8", 10, 5),
        corner=None,
        lines=("8 + 5 − 3", "Only 1, 2 go on"),
        timer=Timer(100, 110),
    )
    table.press(1)
    assert table.match.present[-1] == Laid(1, (8, 5, -3), 4)


def test_a_pause_keeps_the_extra_time_unless_its_player_has_left():
    table = boom(aids=SLOW, people=(1, 2, 3)).at(101)
    assert table.resume(table.match.reseated((2, 3), {})) == "more-time"
    assert (table.awaited, table.scene.wake_at) == ((2,), 102)
    assert table.resume(table.match.reseated((3,), {})) == "boom" and table.scene.wake_at == 103
