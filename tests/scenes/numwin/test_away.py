"""Num Win on screen: a bot plays for someone who keeps the table waiting, until they are back."""

import pytest

from device.scenes.base import go, next_scene
from rules.match import Scored
from rules.numwin.screen import Absence, HandedOver
from rules.numwin.state import Verdict
from rules.seating import Seated
from tests.scenes.numwin.playing import STAYS, box_of, on_screen

COMBOS = ("^0 ^0r", "3 4", "5 6")


def cat_is_away(cause=Absence.WALKED_OFF, deck="", **box):
    play = on_screen(*COMBOS[::-1], deck=deck, **box)
    play.resume(play.match.after(HandedOver(3, cause)))
    return play


def test_after_30_seconds_the_others_are_offered_a_way_past():
    play = on_screen(*COMBOS, phones=(1, 2))
    patient = play.screen
    assert (play.due_in, play.press(3), len(play.offers)) == (30, (STAYS,), 2)
    assert (play.tick(), play.due_in) == ((STAYS,), None)
    assert play.screen == patient.but(lines="Away? Others, press", blinking=(2, 3))
    assert (play.phone(1).lines, play.phone(2).lines) == ("Your turn", "Waiting for Ann")
    assert play.offers[2:] == ["hand-over: Let a bot play [2 3]"]
    assert play.press(4) == (STAYS,)


def test_a_press_by_the_player_or_a_move_of_the_cursor_ends_the_alarm():
    play = on_screen(*COMBOS)
    play.tick(), play.step(1)
    assert (play.screen.lines, play.screen.blinking) == ("Your turn", ())
    play.press(1)
    assert (play.screen.lines, play.due_in, len(play.offers)) == ("Your turn", 30, 2)


def test_the_alarm_takes_the_place_of_the_card_in_hand():
    play = on_screen(*COMBOS)
    play.choose("draw"), play.tick()
    assert play.screen.lines == "Away? Others, press"


def test_a_button_is_asked_before_the_bot_takes_over():
    play = on_screen(*COMBOS, deck="11")
    play.tick()
    waiting = play.scene
    assert play.press(2) == ("question",)
    assert play.screen[:4] == ("Player away?", "", "", ">No, wait | Let a bot play")
    question = play.scene
    assert play.ok()[0] == "turn" and play.scene is waiting
    play.scene = question
    assert play.choose("hand-over") == ("result",)
    assert play.match.state.absent == {1: Absence.WALKED_OFF}
    assert play.screen.body[0] == "1 Ann (bot) 0: 0 0r"
    assert (play.screen.seat, play.screen.blinking, play.due_in) == ("I’m back", (1,), 0.4)


def test_a_dropped_phone_may_be_passed_at_once_and_is_not_told_that_it_moved():
    play = on_screen(*COMBOS, deck="11", phones=(1, 2), away=(1,))
    assert play.phone(2).lines == "Ann is away"
    play.choose("hand-over")
    assert play.match.state.absent == {1: Absence.PHONE_DROPPED}
    assert play.phone(1).lines == "Ann draws a card and discards it"


def test_a_bot_that_takes_over_a_card_in_hand_does_not_show_it():
    play = on_screen("^9 ^0", "3 4", deck="0", bots=(2,))
    play.choose("draw")
    assert play.resume(play.match.after(HandedOver(1, Absence.WALKED_OFF))) == ("result",)
    assert play.movements[0] == "swapped held>1:1 #># 0+0.499"


@pytest.mark.parametrize(
    "back", [lambda play: play.press(3), lambda play: play.choose("take-back")]
)
def test_an_absent_player_comes_back_even_while_another_keeps_the_table_waiting(back):
    play = cat_is_away()
    assert (play.offers[2:], play.screen.blinking) == (["take-back: I’m back [3]"], (3,))
    play.tick()
    assert (back(play), play.match.state.absent) == ((STAYS,), {})


@pytest.mark.parametrize("phones", [(), (1,)])
def test_an_absent_player_comes_back_during_a_flip(phones):
    play = cat_is_away(deck="flip", phones=phones)
    play.choose("draw", "discard", "card-1-1")
    assert play.offers[1:] == ["take-back: I’m back [3]"]
    assert (play.press(3), play.match.state.absent) == ((STAYS,), {})


@pytest.mark.parametrize(
    ("cause", "box", "absent"),
    [
        (Absence.PHONE_DROPPED, {"phones": (3,)}, ()),
        (Absence.PHONE_DROPPED, {"phones": (3,), "away": (3,)}, (3,)),
        (Absence.PHONE_DROPPED, {}, (3,)),
        (Absence.WALKED_OFF, {"phones": (3,)}, (3,)),
    ],
)
def test_only_a_dropped_phone_gets_its_cards_back_by_returning(cause, box, absent):
    play = cat_is_away(cause)
    play.box = box_of("num-win-screen", **box)
    play.choose("draw")
    assert play.scene.absent == absent


def test_the_bot_plays_on_in_the_next_round():
    play = cat_is_away()
    points = {1: 4, 2: 5, 3: 6}
    match = play.match.after(Scored(points, Verdict(None, points)))
    play.take(go(next_scene(match, play.now, play.box)))
    assert play.screen.body[:3] == ("1 Ann 4: # #", "2 Bob 5: # #", "3 Cat (bot) 6: # #")
    assert (play.screen.title, play.screen.corner) == ("Bob", "Round 2/5")


def test_a_bot_finishes_the_turn_of_someone_who_leaves_in_a_pause():
    play = on_screen(*COMBOS, deck="11")
    play.choose("draw")
    assert play.resume(play.match.after(Seated((2, 3)))) == ("result",)
    assert (play.screen.lines, play.due_in) == ("Ann draws a card and discards it", 0.4)
