"""Num Win with real cards: scores are dialled on buttons, and typed on phones."""

import pytest

from device.scenes.base import Owner, go
from device.scenes.menus.pause import Pause
from rules.numwin.referee import Counted, Submitted, TurnedOver
from tests.scenes.numwin.playing import STAYS, STRAY, refereed
from tests.scenes.numwin.reading import Screen, menu, words

ALL_SEATS = (1, 2, 3, 4)
TITLE = "Fill to five, turn over"
TENS = Screen(TITLE, "", "Your combo: the tens", seat="+10, hold: calc.", big="OK", lit=(1, 2))
UNITS = TENS.but(lines="Now the units", seat="+1, hold: calc.")


def counting(*events, caller=2, people=(1, 2), **box):
    return refereed(TurnedOver(caller), *events, people=people, **box)


def keys(seat):
    digits = [f"key-{n}: {n} <digit, repeats> [{seat}]" for n in range(10)]
    clear, send = f"key-clear: Clear <clear> [{seat}]", f"send: Send <big> [{seat}]"
    return [*digits[1:], clear, digits[0], send]


def send(play, digits, seat):
    return play.choose(*(f"key-{digit}" for digit in digits), "send", seat=seat)


def test_buttons_dial_the_tens_and_then_the_units():
    play = counting()
    assert (play.arrival, play.screen) == (("tens",), TENS.but(body="1 Ann ??, 2 Bob ??; tens"))
    assert (play.awaited, play.ok_owner, play.offers, play.phone(1)) == ((1, 2), (), [], None)
    assert words(play.scene.repeat_hint) == "Calculator"
    assert play.press(1, 1, 3) == (STAYS,)
    assert play.ok() == ("units", STRAY)
    assert play.screen == UNITS.but(body="1 Ann 20, 2 Bob ??; units")
    play.press(1, 2, 2, 2)
    assert play.screen.body == "1 Ann 21, 2 Bob 03; units"
    assert play.ok() == ("check", STRAY)
    assert play.match.state.scores == {1: 21, 2: 3}


def test_a_digit_wraps_and_leaves_the_others_alone():
    play = refereed(Counted(2, {1: 199, 2: 4}), people=(1, 2))
    play.choose("again")
    assert (play.screen.body, play.awaited) == ("1 Ann 199, 2 Bob 04; tens", ())
    play.press(1)
    assert (play.screen.body, play.awaited) == ("1 Ann 109, 2 Bob 04; tens", (1,))
    play.ok(), play.press(1)
    assert play.screen.body == "1 Ann 100, 2 Bob 04; units"


def test_a_full_turn_of_a_digit_is_a_score_of_0():
    play = counting()
    play.press(*[1] * 10)
    assert play.screen.body == "1 Ann 00, 2 Bob ??; tens"


@pytest.mark.parametrize(("before", "left"), [((), "??"), ((1,), "10")])
def test_a_hold_opens_the_calculator_and_takes_its_own_press_back(before, left):
    play = counting()
    play.press(2, *before)
    assert play.keep_down(3) == (STAYS,)
    assert play.keep_down(1) == ("calculator",)
    play.choose("back")
    assert play.screen.body == f"1 Ann {left}, 2 Bob 10; tens"


@pytest.mark.parametrize(("caller", "scene"), [(2, "last-turns"), (None, "table")])
def test_with_no_score_at_all_ok_leads_back_to_the_game(caller, scene):
    play = counting(caller=caller)
    assert (play.ok(), play.ok()) == (("units",), ("counting",))
    entries = ">Back to the game | Wait for them | Ann: 0 | For Ann | Bob: 0 | For Bob"
    assert play.screen == menu("No score was entered", "1 Ann ??, 2 Bob ??", "", entries, ALL_SEATS)
    assert all(offer.endswith("[]") for offer in play.offers)
    assert (play.ok(), play.match.state.caller) == ((scene, STRAY), caller)


def bob_is_late():
    play = counting()
    play.press(1), play.ok()
    assert play.ok() == ("counting", STRAY)
    return play


def test_a_missing_score_may_be_waited_for():
    play = bob_is_late()
    entries = ">Wait for them | Bob: 0 | For Bob"
    assert play.screen == menu("Still counting", "1 Ann 10, 2 Bob ??", "", entries, ALL_SEATS)
    assert play.offers == ["wait: Wait for them []", "zero-2: Bob: 0 []", "help-2: For Bob []"]
    assert (play.ok(), play.screen.body) == (("tens", STRAY), "1 Ann 10, 2 Bob ??; tens")


def test_each_missing_score_may_be_made_0():
    play = counting()
    play.ok(), play.ok(), play.step(2)
    assert play.ok() == ("counting", STRAY)
    assert play.screen.menu == ">Wait for them | Bob: 0 | For Bob"
    assert play.choose("zero-2") == ("check", STRAY)
    assert play.match.state.scores == {1: 0, 2: 0}


def test_any_button_dials_for_the_player_who_is_helped():
    play = bob_is_late()
    assert play.choose("help-2") == ("tens",)
    play.press(1, 4)
    assert play.screen == TENS.but(title="For Bob", body="1 Ann 10, 2 Bob 20; tens", lit=ALL_SEATS)
    assert play.keep_down(4) == ("calculator",)
    play.choose("back"), play.ok(), play.press(3)
    assert play.screen[:2] == ("For Bob", "1 Ann 10, 2 Bob 21; units")
    assert play.ok() == ("check", STRAY)


def test_the_help_ends_when_the_player_sends_their_own_score():
    play = counting(people=(1, 2, 3), phones=(2, 3))
    play.ok(), play.ok(), play.choose("help-2")
    send(play, "4", seat=3)
    assert play.screen.title == "For Bob"
    send(play, "5", seat=2)
    assert play.screen == TENS.but(body="1 Ann ??, 2 Bob 05, 3 Cat 04; tens", lit=(1,))


def test_buttons_that_pass_over_a_phone_leave_it_its_keypad():
    play = counting(phones=(2,))
    play.choose("key-4"), play.ok()
    assert play.ok() == ("counting", STRAY)
    entries = ">Wait for them | Ann: 0 | For Ann | Bob: 0 | For Bob | Back to the game"
    assert (play.screen.title, play.screen.menu) == ("Still counting", entries)
    assert play.offers[6:] == [*keys(2), "own-calculator: Calculator [2]"]
    assert play.phone(2).body == "2 Bob 4"


def test_with_only_phones_the_table_waits_and_each_has_a_keypad():
    play = counting(phones=(1, 2, 4))
    assert play.screen == Screen(TITLE, "1 Ann ??, 2 Bob ??", "Type it on your phone", big="OK")
    assert (play.phone(2), play.phone(4)) == (Screen(TITLE, "2 Bob ??", "Type your score"), None)
    assert play.offers == [
        offer
        for seat in (1, 2)
        for offer in (
            *keys(seat),
            f"own-calculator: Calculator [{seat}]",
            f"back: Back to the game [{seat}]",
        )
    ]
    assert play.ok() == ("counting", STRAY)


@pytest.mark.parametrize(
    ("typed", "shown"),
    [("4 2", "42"), ("0 0 7", "7"), ("0", "0"), ("1 2 3 4", "123"), ("5 clear", "??")],
)
def test_a_keypad_takes_three_digits_with_no_leading_zero(typed, shown):
    play = counting(phones=(1, 2))
    play.choose("key-9", seat=2)
    assert play.choose(*(f"key-{key}" for key in typed.split()), seat=1) == (STAYS,)
    assert (play.phone(1).body, play.phone(2).body) == (f"1 Ann {shown}", "2 Bob 9")


def test_send_does_nothing_before_a_digit():
    play = counting(phones=(1, 2))
    assert (play.choose("send", seat=1), play.match.state.counting) == ((STAYS,), {1, 2})
    assert "back: Back to the game [1]" in play.offers


@pytest.mark.parametrize(
    "begin",
    [
        lambda play: play.press(1),
        lambda play: play.choose("key-0"),
        lambda play: send(play, "1", 3),
    ],
)
def test_a_phone_cannot_go_back_to_the_game_once_anyone_has_begun(begin):
    play = counting(people=(1, 2, 3), phones=(2, 3))
    begin(play)
    assert not any(offer.startswith("back") for offer in play.offers)


def test_a_phone_that_has_sent_sees_who_is_left_and_may_change_its_score():
    play = counting(people=(1, 2, 3), phones=(1,))
    assert send(play, "12", seat=1) == (STAYS,)
    assert play.phone(1) == Screen(TITLE, "1 Ann 12, 2 Bob ??, 3 Cat ??", "Counting: Bob, Cat")
    assert play.offers == [
        "change: Change my score [1]",
        "for-2: For Bob [1]",
        "for-3: For Cat [1]",
    ]
    assert play.choose("change") == (STAYS,)
    assert play.phone(1) == Screen(TITLE, "1 Ann ??", "Type your score")
    assert play.awaited == (1, 2, 3)


def test_the_last_score_leads_to_the_check_and_replaces_what_was_dialled():
    play = counting(Submitted(1, 8), phones=(2,))
    play.press(2)
    assert play.screen.lit == (1, 2)
    assert send(play, "3", seat=2) == ("check", STRAY)
    assert play.match.state.scores == {1: 8, 2: 3}


def test_going_over_the_scores_a_phone_may_change_a_buttons_but_not_another_phones():
    play = refereed(Counted(2, {1: 5, 2: 6, 3: 7}), phones=(1, 2))
    play.choose("again")
    assert play.phone(1) == Screen(TITLE, "1 Ann 05, 2 Bob 06, 3 Cat 07")
    assert play.offers[:3] == [
        "change: Change my score [1]",
        "for-3: For Cat [1]",
        "change: Change my score [2]",
    ]
    assert play.ok_owner is Owner.PLAYERS


@pytest.mark.parametrize(
    ("box", "lit", "owner"),
    [
        ({"phones": (2,)}, (1,), ()),
        ({"phones": (2,), "big_button": False}, (1,), Owner.PLAYERS),
        ({"phones": (1, 2), "big_button": False}, (), ()),
        ({"away": (2,)}, (1,), ()),
    ],
)
def test_phones_lend_their_ok_only_to_buttons_that_have_none(box, lit, owner):
    play = counting(**box)
    assert (play.screen.lit, play.ok_owner) == (lit, owner)


def counting_for_bob():
    play = counting(Submitted(1, 8), people=(1, 2, 3), phones=(1, 2))
    assert (play.choose("for-2"), play.aside_seat) == ((STAYS, "OpenAside"), 1)
    return play, play.aside


def test_a_phone_types_anothers_score_in_an_aside():
    play, aside = counting_for_bob()
    assert aside.arrival == ("count-for",)
    assert aside.screen == Screen("For Bob", "2 Bob ??", "Type their score", hold=None)
    assert aside.offers == [*keys(1), "calculator: Calculator [1]", "back: Back [1]"]
    assert (aside.choose("key-1", "key-5"), aside.screen.body) == ((STAYS,), "2 Bob 15")
    assert aside.choose("back") == (STAYS, "CloseAside")
    assert play.awaited == (2, 3)
    assert (aside.choose("send"), aside.handed_in) == ((STAYS, "CloseAside"), (STAYS,))
    assert play.phone(1).body == "1 Ann 08, 2 Bob 15, 3 Cat ??"


def test_anothers_score_may_be_worked_out_on_the_calculator():
    play, aside = counting_for_bob()
    assert aside.choose("calculator") == ("calculator",)
    aside.choose("flip", "done", "send")
    assert play.match.state.scores == {1: 8, 2: 10, 3: 0}


def test_a_score_counted_for_someone_is_dropped_if_they_sent_their_own():
    play, aside = counting_for_bob()
    send(play, "3", seat=2), send(aside, "9", seat=1)
    assert play.match.state.scores[2] == 3


def test_a_score_handed_in_during_a_pause_is_there_when_it_ends():
    play, aside = counting_for_bob()
    play.take(go(Pause(play.match, play.scene, play.now)))
    send(aside, "9", seat=1)
    assert (aside.handed_in, play.scene.name) == ((STAYS,), "pause")
    assert play.match.state.scores[2] == play.scene.paused.match.state.scores[2] == 9


def test_a_score_handed_in_after_the_call_was_undone_is_dropped():
    play, aside = counting_for_bob()
    play.choose_in_pause("undo-call")
    send(aside, "9", seat=1)
    assert (aside.handed_in, play.match.state.scores) == ((STAYS,), {})
