"""Num Win on screen: a person draws or takes a card, places it, and may call."""

import pytest

from device.model import tunes
from device.scenes.base import next_scene
from rules.numwin.screen import Shown
from rules.seating import Seated
from tests.scenes.numwin.playing import START, STAYS, STRAY, Play, box_of, match_in, on_screen
from tests.scenes.numwin.reading import Screen, menu, table

ROUND = "Round 1/5"
BOBS_TURN = ("turn", "says Bob, Your turn")


def asked(body, lines, entries, **more):
    return menu("Ann", body, lines, entries, (1,), corner=ROUND, **more)


def test_a_turn_offers_the_deck_and_the_discard_to_its_player():
    play = on_screen("1 2", "3 ^4", phones=(2, 4))
    body = table("# #", "# 4", "deck 85, pile 12s, acting 1, focus 1")
    shown = asked(body, "Your turn", ">Draw a card (85 left) | Take the Shadow 12")
    assert (play.arrival, play.screen) == (("turn", "says Ann, Your turn"), shown)
    assert play.offers == [
        "draw: Draw a card (85 left) @deck [1]",
        "take: Take the Shadow 12 @discard [1]",
    ]
    assert play.phone(1) is None
    assert play.phone(2) == play.phone(4) == shown.but(lines="Ann is playing")
    assert (play.awaited, play.scene.timed, play.scene.beside_races) == ((1,), False, True)


@pytest.mark.parametrize(
    ("ann", "top", "practice", "line", "entries"),
    [
        ("1 2", "flip", False, "Your turn", 1),
        ("1 2", "flip", True, "Your turn", 1),
        ("1 2 5 6", "7", True, "The discard can be added", 2),
        ("1 2 5 6 8", "7", True, "Your turn", 2),
    ],
)
def test_a_practice_says_when_the_discard_can_be_added(ann, top, practice, line, entries):
    play = on_screen(ann, "3 4", top=top, practice=practice, phones=(1,))
    assert (play.screen.lines, play.phone(1).lines, len(play.offers)) == (line, line, entries)


def test_after_two_laps_with_no_draw_the_player_is_told_to_draw():
    play = on_screen("^1 ^2", "^3 ^4")
    for _ in range(4):
        play.choose("take", "swap-1"), play.tick()
        if play.scene.name == "window":
            play.tick()
    assert play.screen[2:4] == ("You must draw this time", ">Draw a card (85 left)")


def test_only_an_ok_with_the_cursor_unmoved_may_be_drumming():
    play = on_screen("1 2", "3 4")
    assert play.ok() == ("place", STRAY)
    play = on_screen("1 2", "3 4")
    assert (play.press(2), play.view.cursor) == ((STAYS,), 0)
    assert (play.press(1), play.view.cursor) == ((STAYS,), 1)
    assert play.ok() == ("place",)


def test_a_card_drawn_with_no_phone_is_shown_and_the_cursor_marks_what_it_would_replace():
    play = on_screen("1 2", "3 4", deck="7r")
    assert play.choose("draw") == ("place",)
    rest = "deck 84, pile 12s, hand 7r, acting 1, focus 1"
    entries = ">Discard it | Swap with card #1 | Swap with card #2"
    assert play.screen == asked(
        table("# #", "# #", rest), "You hold: Rainbow 7", entries, last_move="Ann draws a card"
    )
    assert play.phone(1) == play.phone(2) == play.screen
    assert play.movements == ["drawn deck>held #>7r 0+0.45"]
    assert play.offers == [
        "discard: Discard it @discard [1]",
        "swap-1: Swap with card #1 @card:1:1 [1]",
        "swap-2: Swap with card #2 @card:1:2 [1]",
    ]
    play.press(1, 1)
    assert play.screen.body == table("# *#", "# #", rest)


def test_a_card_drawn_on_a_phone_is_shown_there_alone():
    play = on_screen("1 2", "3 4", deck="7", phones=(1, 2))
    play.choose("draw"), play.press(1)
    hidden = table("# #", "# #", "deck 84, pile 12s, hand #, acting 1, focus 1")
    entries = "Discard it | >Swap with card #1 | Swap with card #2"
    theirs = asked(hidden, "Ann is playing", entries, last_move="Ann draws a card")
    assert play.phone(2) == theirs
    assert play.screen == theirs.but(
        body=table("*# #", "# #", hidden[2]), lines="A secret card in hand"
    )
    assert play.phone(3) == play.screen
    assert play.phone(1) == theirs.but(
        body=table("# #", "# #", "deck 84, pile 12s, hand 7, acting 1, focus 1"),
        lines="You hold: 7 / Tap one of yours to swap them.",
        last_move="You draw a card",
    )
    assert play.movements == ["drawn deck>held #># 0+0.45"]


def test_a_player_whose_phone_has_gone_must_ask_to_see_their_card():
    play = on_screen("1 2", "3 4", deck="7", phones=(1,))
    play.choose("draw")
    play.box = box_of("num-win-screen")
    assert play.screen.lines == "A secret card in hand"
    assert play.offers[-1] == "show: Show it to all [1]"
    assert play.choose("show") == ("place",)
    assert (play.screen.lines, play.screen.last_move) == ("You hold: 7", "Ann draws a card")
    assert (len(play.offers), play.due_in) == (3, 30)


def test_someone_who_plays_alone_sees_their_draw_and_no_bot_does():
    play = on_screen("1 2", "3 4", deck="7", bots=(2,))
    play.choose("draw")
    assert (play.screen.lines, play.due_in) == ("You hold: 7", None)
    assert play.movements == ["drawn deck>held #>7 0+0.45"]
    assert play.match.state.round.hand.seen == {1: 0}
    play.choose("swap-1")
    assert play.movements[0] == "swapped held>1:1 7># 0+0.499"


def test_whose_draws_are_shown_is_logged_only_when_it_changes():
    play = on_screen("1 2", "3 4", "5 6", deck="7 8", phones=(3,))
    play.choose("draw", "discard"), play.tick(), play.tick(), play.choose("draw")
    assert [event for event in play.match.present if isinstance(event, Shown)] == [Shown((1, 2))]


def test_a_discard_that_is_taken_may_be_added():
    play = on_screen("1 2", "3 4", top="6 7")
    play.choose("take")
    assert (play.offers[0], play.screen.last_move) == ("add: Add it [1]", "Ann takes the 7")
    assert play.movements == ["drawn discard>held 7>7 0+0.45"]
    assert play.choose("add") == ("result",)
    body, said = (
        table("# # *#", "# #", "deck 84, pile 6, acting 1, focus 1"),
        "Ann adds the 7 as #3",
    )
    assert play.screen == Screen("Ann", body, said, corner=ROUND, big="skip", last_move=said)
    assert (play.due_in, play.movements) == (0.7, ["swapped held>1:3 7># 0+0.665"])
    assert (play.ok_owner, play.phone(1)) == ((), None)
    assert play.tick() == BOBS_TURN
    assert (play.screen.last_move, play.movements, play.due_in) == (said, [], 30)


def test_a_card_that_is_swapped_out_is_hidden_until_the_race_for_it():
    play = on_screen("1 ^2", "3 4", top="6 7", phones=(1, 2))
    play.choose("take", "swap-2")
    body = table("# *#", "# #", "deck 84, pile ?#, acting 1, focus 1")
    theirs, mine = "Ann swaps #2 for the 7", "You swap card #2 for the 7"
    shown = Screen("Ann", body, theirs, corner=ROUND, big="skip", last_move=theirs)
    assert play.screen == play.phone(2) == shown
    assert play.phone(1) == shown.but(lines=mine, last_move=mine)
    assert play.movements == [
        "swapped held>1:2 7># 0+0.499",
        "discarded 1:2>discard 2>?# 0.233+0.432 over 6",
    ]
    assert play.ok() == ("window", tunes.COUNT)


def test_skipping_a_caption_stops_drumming_short_of_a_persons_move():
    play = on_screen("1 2", "3 4")
    play.choose("take", "add")
    assert play.ok() == ("turn", STRAY, "says Bob, Your turn")


def test_five_cards_may_call_and_the_others_have_a_last_turn():
    play = on_screen("1 2 5 6", "3 4", top="7")
    play.choose("take", "add")
    assert play.tick() == ("end-turn",)
    assert play.screen[2:4] == ("Is yours the lowest?", ">Play on | Call Num Win!")
    assert play.offers == ["go-on: Play on [1]", "call: Call Num Win! [1]"]
    asking = play.scene
    assert play.choose("go-on") == BOBS_TURN
    play.scene = asking
    assert (play.choose("call"), play.due_in) == (("result", tunes.SLAP), 1.4)
    assert play.screen == Screen(
        "Ann calls", "NUM WIN! for 1", "One last turn each", big="skip", hold=None
    )
    play.tick()
    body = "1 Ann NUM WIN!: # # # # #", "2 Bob 0: # #", "deck 83, acting 2, focus 2"
    assert play.screen[:5] == ("Bob", body, "Your last turn", ">Draw a card (83 left)", "Last turn")


@pytest.mark.parametrize(
    ("setting", "practice", "brief", "move", "event", "window"),
    [
        ({"pace": "slow"}, False, 2, 2, 2, 3),
        ({}, False, 0.4, 0.7, 1.4, 1.6),
        ({"pace": "fast"}, False, 0.3, 0.5, 1, 1.2),
        ({"pace": "fast"}, True, 2, 2, 2, 3),
    ],
)
def test_each_pace_is_as_the_manual_gives_it(setting, practice, brief, move, event, window):
    play = on_screen("^0 ^1", "^2 ^3", deck="12 11", bots=(2,), practice=practice, **setting)
    play.choose("draw", "swap-1")
    assert play.due_in == move
    play.tick()
    assert play.screen.timer == (play.now, play.now + window)
    play.race({1: 0}), play.choose("card-1-1")
    assert play.due_in == event
    play = on_screen("1 2", "^0 ^0r", deck="12 11", bots=(2,), practice=practice, **setting)
    play.choose("draw", "discard"), play.tick()
    assert (play.screen.lines, play.due_in) == ("Bot 2 draws a card and discards it", brief)


@pytest.mark.parametrize(
    ("bot", "deck", "top", "said", "moved"),
    [
        ("^0 ^0r", "12 11", "10", "draws a card and discards it", ["discarded deck>discard #>?#"]),
        ("^1 ^2", "0", "10", "adds the 0 as #3", ["swapped discard>2:3 0>#"]),
        (
            "5=5 6=6 ^9",
            "flip 0",
            "10",
            "draws a card and swaps it for #5",
            ["swapped deck>2:5 #>#", "discarded 2:5>discard 9>?#"],
        ),
    ],
)
def test_both_halves_of_a_bots_turn_are_one_caption(bot, deck, top, said, moved):
    play = on_screen("3 4", bot, deck=deck, top=top, bots=(2,))
    play.choose("draw", "discard")
    play.choose("decline") if play.scene.name == "action" else play.tick()
    assert play.screen[:3:2] == ("Bot 2", f"Bot 2 {said}")
    assert [" ".join(each.split()[:3]) for each in play.movements] == moved


def dealt(people, bots=None, **box):
    box = box_of("num-win-screen", **box)
    return Play(next_scene(match_in(box, people, bots), START, box), box)


def test_the_cards_are_dealt_round_the_table_while_a_person_may_move():
    play = dealt((1, 2), phones=(2,), rainbow="no-eclipse")
    assert (play.scene.name, play.screen.last_move, play.due_in) == ("turn", "Ann starts", 30)
    assert play.phone(2).last_move == "Ann starts"
    top = play.screen.body[2].split(", ")[1].removeprefix("pile ")
    assert play.movements == [
        "dealt deck>1:1 #># 0.075+0.504",
        "dealt deck>2:1 #># 0.243+0.504",
        "dealt deck>1:2 #># 0.411+0.504",
        "dealt deck>2:2 #># 0.579+0.504",
        f"dealt deck>discard #>{top} 0.746+0.504",
    ]
    assert (play.match.state.round.shown_draws, play.match.state.round.eclipse) == ({1}, False)


def test_a_bot_that_starts_waits_for_the_deal():
    play = dealt((2,), {1: "easy"})
    assert (play.arrival, play.screen.lines, play.due_in) == (("result",), "Bot 1 starts", 1.4)
    assert play.view.movements[-1].ends_at == pytest.approx(START + 1.25)


def test_the_cards_are_dealt_again_if_someone_joins_before_the_first_move():
    play = dealt((1, 2))
    play.press(1)
    play.resume(play.match)
    assert play.view.cursor == 1
    play.resume(play.match.after(Seated((1, 2, 3))))
    assert play.screen.body[:3] == ("1 Ann 0: # #", "2 Bob 0: # #", "3 Cat 0: # #")
