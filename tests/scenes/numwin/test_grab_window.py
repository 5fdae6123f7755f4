"""Num Win on screen: the race for a discard, and what comes of it."""

import pytest

from device.model import tunes
from rules.numwin.screen import Absence, HandedOver
from rules.seating import Seated
from tests.scenes.numwin.playing import START, STAYS, STRAY, box_of, on_screen
from tests.scenes.numwin.reading import Screen, menu, table

ROUND = "Round 1/5"
DISCARDED = "Ann draws a card and discards it"


def window(*combos, **box):
    play = on_screen(*(combos or ("1 7", "7r 4")), deck="7 9", **box)
    assert play.choose("draw", "discard") == ("window", tunes.COUNT)
    return play


def test_the_window_shows_the_discard_and_the_time_left_to_all_who_may_grab():
    play = window(phones=(2, 4))
    body = table("# #", "# #", "deck 84, pile 7, acting 1, focus 1")
    shown = Screen("Grab it?", body, "Discarded: 7", corner=ROUND, seat="grab!", lit=(1, 2))
    shown = shown.but(timer=(START, START + 1.6), last_move=DISCARDED)
    assert (play.screen, play.phone(1), play.phone(4)) == (shown, None, shown)
    assert play.phone(2) == shown.but(lines="7: tap to grab")
    assert play.movements == ["discarded held>discard 7>7 0+0.45 over 12s"]
    assert play.scene.urgent
    assert play.take(play.scene.slapped(play.now, play.box)) == (STAYS, STRAY)


def test_a_phones_discard_is_held_back_for_half_a_second_and_then_turned_over():
    play = on_screen("1 2", "3 4", deck="7", phones=(1,))
    assert (play.choose("draw", "discard"), play.due_in) == (("result",), 0.5)
    assert play.movements == ["discarded held>discard #>?# 0+0.475 over 12s"]
    assert play.tick() == ("window", tunes.COUNT)
    assert play.movements == ["turned discard>discard 7>7 0+0.3"]
    assert play.phone(1).last_move == "You draw a card and discard it"


def test_the_place_that_a_discard_came_from_stays_marked():
    play = on_screen("1 2", "3 4", deck="7")
    play.choose("draw", "swap-2"), play.tick()
    assert play.screen.body[:2] == ("1 Ann 0: # *#", "2 Bob 0: # #")
    assert play.screen.last_move == "Ann draws a card and swaps it for #2"


@pytest.mark.parametrize(("bob", "focus"), [("^7s 4", 2), ("^6 7r", 1), ("7=7 4", 1)])
def test_a_small_screen_shows_a_combo_that_has_the_value_in_plain_sight(bob, focus):
    assert window("1 2", bob).view.body.focus == focus


def test_a_small_screen_shows_the_combo_of_the_only_person_who_may_grab():
    play = on_screen("^0 ^0r", "3 4", deck="11", bots=(1,))
    assert (play.tick()[0], play.view.body.focus) == ("window", 2)


@pytest.mark.parametrize(("phones", "waits"), [((), [1.65]), ((2,), [1.65, 0.3])])
def test_the_window_closes_a_little_late_and_later_still_for_phones(phones, waits):
    play = window(phones=phones)
    for wait in waits:
        assert (play.scene.name, play.due_in) == ("window", wait)
        play.tick()
    assert (play.scene.name, play.screen.last_move, play.due_in) == ("turn", DISCARDED, 30)


@pytest.mark.parametrize(
    ("race", "scene"), [({2: 1.6}, "point"), ({2: 1.61}, STAYS), ({3: 0}, STAYS)]
)
def test_only_a_players_press_before_the_close_is_a_grab(race, scene):
    assert window().race(race)[0] == scene


def test_the_winner_is_lit_alone_with_their_lead_and_must_point():
    play = window(phones=(2, 4))
    heard = tunes.grab_tone(2), "says Bob grabs it!", "logs grab seat=2 ahead_ms=20.0"
    assert play.race({2: 0, 1: 0.02}) == ("point", *heard)
    body = table("# #", "# #", "deck 84, pile 12s, hand 7, acting 2, focus 2")
    shown = menu("Bob", body, "20 ms before Ann", ">One of mine | Ann", (2,), corner=ROUND)
    shown = shown.but(last_move="Bob grabs the 7")
    assert play.screen == play.phone(4) == shown.but(alone=True)
    assert play.phone(2).lines == "20 ms before Ann / Point at its pair"
    assert play.movements == ["grabbed discard>held 7>7 0+0.315"]
    assert (play.due_in, play.tick(), play.screen, play.due_in) == (2, (STAYS,), shown, 28)
    play.press(2)
    assert play.screen.lines == "Who has its pair?"
    play.ok()
    entries = ">Card #1, Ann | Card #2, Ann | Another player"
    assert play.screen[2:4] == ("Point at its pair", entries)
    assert play.phone(4).lines == "Bob must point at its pair"
    assert (play.tick(), play.screen.blinking) == ((STAYS,), (1,))


def grabbed(card, **box):
    play = window(**box)
    play.race({2: 0})
    assert play.screen.lines == "Who has its pair?"
    return play, play.choose(card)


def test_a_right_grab_at_ones_own_card_turns_it_up_and_locks_the_pair():
    play, result = grabbed("card-2-1", phones=(2,))
    assert (result, play.due_in) == (("result", tunes.RIGHT), 1.4)
    body = table("# #", "*=7r # *=7", "deck 84, pile 12s, acting 2, focus 2")
    assert play.screen[:3] == ("Bob", body, "Bob locks a pair with their own #1")
    assert play.phone(2).lines == "You lock a pair with your card #1"
    assert play.movements == [
        "turned 2:1>2:1 #>7r 0+0.75",
        "grabbed held>2:3 7>7 0.125+0.625",
        "locked 2:1>2:1 =7r>=7r 0.75+0.5",
        "locked 2:3>2:3 =7>=7 0.75+0.5",
    ]


def test_a_right_grab_at_an_opponents_card_brings_it_over():
    play, _ = grabbed("card-1-2")
    assert play.screen.body[:2] == ("1 Ann 0: # *-", "2 Bob 0: # # *=7 *=7")
    assert play.movements[:2] == ["grabbed 1:2>2:3 #>7 0+0.75", "grabbed held>2:4 7>7 0.125+0.625"]


@pytest.mark.parametrize(
    ("card", "ann", "bob", "target", "penalty", "theirs", "mine"),
    [
        ("1-1", "!# #", "# #", "Ann’s #1", "#", "a penalty card", "a penalty card"),
        (
            *("2-2", "# #", "# !#", "their own #2", "9"),
            *("a penalty and may not call", "a penalty card, and may not call this turn"),
        ),
    ],
)
def test_a_wrong_grab_is_refused_and_then_penalised(card, ann, bob, target, penalty, theirs, mine):
    play, result = grabbed(f"card-{card}", phones=(2,))
    missed, on = f"Bob misses: no pair with {target}", card.replace("-", ":")
    assert result == ("result", tunes.WRONG)
    rest = f"deck 83, pile !7, acting 2, focus {card[0]}"
    assert play.screen[1:3] == (table(ann, bob, rest), missed)
    assert play.phone(2).lines.startswith("You grab wrongly: no pair with")
    assert play.movements == [
        f"refused {on}>{on} !#>!# 0+0.75",
        "refused held>held !7>!7 0+0.75",
        "discarded held>discard !7>!7 0.75+0.5 over 12s",
    ]
    assert (play.tick(), play.due_in) == (("result",), 1.4)
    body = table("# #", f"# # *{penalty}", "deck 83, pile 7, acting 2, focus 2")
    assert (*play.screen[1:3], play.screen.last_move) == (body, f"Bob takes {theirs}", missed)
    assert play.phone(2).lines == f"You take {mine}"
    assert play.movements == [f"dealt deck>2:3 #>{penalty} 0+1"]


def test_a_bot_grabs_when_its_time_comes_unless_a_person_was_quicker():
    play = window("1 2", "^7 4", bots=(2,))
    assert 0.95 <= play.due_in <= 1.55
    assert play.race({1: 1.51}) == (STAYS,)
    assert play.tick() == ("result", tunes.grab_tone(2), "says Bot 2 grabs it!", "logs grab seat=2")
    assert (play.screen.lines, play.due_in) == ("Bot 2 grabs the 7", 0.4)
    assert play.tick() == ("result", tunes.RIGHT)
    assert play.screen.lines == "Bot 2 locks a pair with their own #1"


def test_a_bot_whose_seat_a_person_has_taken_does_not_grab():
    play = window("1 2", "^7 4", bots=(2,))
    play.resume(play.match.after(Seated((1, 2))))
    assert play.tick() == ("turn", "says Bob, Your turn")


def test_a_window_with_everyone_away_has_no_hint_and_takes_no_cards_back():
    play = window()
    away = [HandedOver(seat, Absence.WALKED_OFF) for seat in (1, 2)]
    play.resume(play.match.after(away[0]).after(away[1]))
    assert (play.screen.seat, play.screen.lit, play.screen.blinking) == (None, (), ())
    assert (play.press(1), play.scene.absent) == ((STAYS,), (1, 2))


def test_nobody_waits_for_a_discard_that_plainly_has_no_pair():
    play = on_screen("^1 ^2", "^3 ^4", deck="7", phones=(1,))
    assert (play.choose("draw", "discard")[0], play.due_in) == ("turn", 30)
    assert play.screen.last_move == DISCARDED


def test_the_last_window_of_the_deck_ends_the_round():
    play = on_screen("1 2", "3 4", deck="7", deck_ends=True)
    play.choose("draw", "discard")
    play.box = box_of("num-win-screen", pace="fast")
    assert (play.tick(), play.screen.lines, play.due_in) == (("result",), "The deck is empty", 1)
    assert play.screen.body[:2] == ("1 Ann 0: # #", "2 Bob 0: # #")
    assert play.tick() == ("reveal",)


def test_a_card_that_lands_on_an_empty_pile_covers_nothing():
    play = on_screen("1 2", "3 4")
    play.choose("take", "swap-1")
    assert play.movements[1] == "discarded 1:1>discard #>?# 0.233+0.432"
    play.tick(), play.race({2: 0})
    assert play.screen.body[2] == "deck 85, hand 1, acting 2, focus 2"
    play.choose("card-1-1")
    assert play.movements[2] == "discarded held>discard !1>!1 0.75+0.5"
