"""Num Win on screen: Swipe, Flip, Quantum and Flash."""

import pytest

from device.model import tunes
from device.scenes.base import go
from tests.scenes.numwin.playing import STAYS, on_screen
from tests.scenes.numwin.reading import Screen, menu, table

ROUND = "Round 1/5"
DISCARDED = "Ann draws a card and discards it"


def discarded(action, *combos, **box):
    play = on_screen(*(combos or ("1 2", "3 ^4")), deck=action, **box)
    assert play.choose("draw", "discard") == ("action",)
    return play


@pytest.mark.parametrize(
    ("action", "does", "cards"),
    [
        ("Swipe", "Trade a card, unseen", ["1-1", "1-2"]),
        ("Flip", "Look at one of yours", ["1-1", "1-2"]),
        ("Quantum", "Reveal anyone’s card", ["1-1", "1-2", "2-1"]),
        ("Flash", "Discard a rival’s card", ["2-1", "2-2"]),
    ],
)
def test_an_action_is_explained_and_may_be_declined(action, does, cards):
    play = discarded(action.lower())
    body = table("# #", "# 4", f"deck 84, pile {action}, acting 1, focus 1")
    entries = f">Use {action} | Decline"
    assert play.screen == menu("Ann", body, does, entries, (1,), corner=ROUND, last_move=DISCARDED)
    assert play.movements == [f"discarded held>discard {action}>{action} 0+0.45 over 12s"]
    ids = [offer.split(":")[0] for offer in play.offers]
    assert ids == ["use", "decline", *(f"card-{card}" for card in cards)]
    assert play.choose("decline")[0] == "turn"
    assert play.screen.last_move == f"Ann does not use the {action}"
    assert play.movements == [f"discarded held>discard {action}>{action} 0+0.45 over 12s"]


def test_a_swipe_asks_for_ones_own_card_and_keeps_it_marked():
    play = discarded("swipe", phones=(1, 2))
    play.now += 5
    assert (play.choose("use"), play.due_in) == (("point",), 30)
    rest = "deck 84, pile Swipe, acting 1, focus "
    entries = ">My card #1 | My card #2 | Back"
    assert play.screen[1:4] == (table("*# #", "# 4", rest + "1"), "Which do you give?", entries)
    assert play.offers == [
        "card-1-1: My card #1 @card:1:1 [1]",
        "card-1-2: My card #2 @card:1:2 [1]",
        "undo: Back [1]",
    ]
    play.press(1), play.ok()
    question, entries = "#2 for which card?", ">Card #1, Bob | Card #2, Bob | Give another card"
    assert play.screen[1:4] == (table("# *#", "*# 4", rest + "2"), question, entries)
    assert play.phone(1)[1:3] == (table("# *#", "# 4", rest + "1"), question)
    assert (play.phone(2).lines, play.screen.last_move) == ("Ann is playing", DISCARDED)
    assert play.choose("card-2-2") == ("result",)
    assert play.screen[1:3] == (table("# *4", "# *#", rest + "1"), "Ann trades #2 for Bob’s #2")
    assert play.phone(1).lines == "You trade card #2 for Bob’s #2"
    assert play.phone(2).lines == "Ann trades #2 for your card #2"
    assert play.movements == ["swiped 1:2>2:2 #># 0+1.25", "swiped 2:2>1:2 4>4 0+1.25"]


def test_an_action_is_backed_out_of_a_step_at_a_time():
    play = discarded("swipe", "1 2", "3 4", "5 6")
    play.choose("use")
    assert play.screen.lines == "Which do you give?"
    play.choose("card-1-1")
    assert play.screen[2:4] == ("Whose card?", ">Bob | Cat | Give another card")
    assert (play.choose("undo"), play.screen.lines) == (("point",), "Which do you give?")
    assert play.choose("undo") == ("action",)


def test_buttons_pick_a_player_and_then_a_card_and_a_finger_goes_straight_there():
    play = discarded("quantum", phones=(1,))
    play.choose("use"), play.press(1)
    rest = "deck 84, pile Quantum, acting 1, focus 2"
    assert play.screen[1:4] == (
        table("# #", "# 4", rest),
        "Whose card?",
        "One of mine | >Bob | Back",
    )
    assert play.phone(1).lines == "Which card?"
    assert play.offers == [
        "seat-1: One of mine @seat:1 [1]",
        "seat-2: Bob @seat:2 [1]",
        "undo: Back [1]",
        "card-1-1: My card #1 @card:1:1 [1]",
        "card-1-2: My card #2 @card:1:2 [1]",
        "card-2-1: Card #1, Bob @card:2:1 [1]",
    ]
    play.ok()
    entries = ">Card #1, Bob | Another player | Back"
    assert play.screen[1:4] == (table("# #", "*# 4", rest), "Which card?", entries)
    play.press(1)
    assert play.screen.body == table("# #", "# 4", rest)
    assert (play.choose("back"), play.screen.menu) == (("point",), ">One of mine | Bob | Back")
    play.choose("card-2-1")
    assert play.screen[1:3] == (table("# #", "*3 4", rest), "Ann turns over Bob’s #1")
    assert play.movements == ["turned 2:1>2:1 #>3 0+0.875"]


def test_a_flash_throws_a_card_away_and_only_then_is_the_combo_made_up():
    play = discarded("flash")
    play.choose("card-2-2")
    thrown, rest = "Ann throws away Bob’s #2", "deck 83, pile ?#, acting {}, focus 2"
    assert play.screen[:3] == ("Ann", table("# #", "# *-", rest.format(1)), thrown)
    assert play.movements == ["discarded 2:2>discard 4>?# 0+1 over Flash"]
    assert (play.tick(), play.due_in) == (("result",), 0.7)
    body, refilled = table("# #", "# - *#", rest.format(2)), "Bob draws back up to two cards"
    assert play.screen == Screen("Bob", body, refilled, corner=ROUND, big="skip", last_move=thrown)
    assert play.movements == ["dealt deck>2:3 #># 0+0.532"]
    assert play.tick() == ("window", tunes.COUNT)


def flipped(**box):
    play = discarded("flip", **box)
    assert play.choose("card-1-2") == ("peek",)
    return play


def peeking(hand, lines, seat, **more):
    body = table("# *#", "# 4", f"deck 84, pile Flip, hand {hand}, acting 1, focus 1")
    told = "Ann looks at their own #2"
    return Screen("Ann", body, lines, corner=ROUND, seat=seat, lit=(1,), last_move=told).but(**more)


def test_a_flip_at_a_table_shows_only_while_its_player_wants_it_to():
    play = flipped(phones=(2,))
    hidden = peeking("#", "Everyone else: look away!", "show")
    assert (play.screen, play.phone(1), play.awaited) == (hidden, hidden, (1,))
    assert play.offers == ["look: show @card:1:2 [1]"]
    assert play.movements == ["turned 1:2>1:2 #># 0+0.315"]
    assert (play.ok(), play.press(2), play.screen) == ((STAYS,), (STAYS,), hidden)
    assert play.choose("look") == (STAYS,)
    shown = peeking("2", "Card #2 is: 2", "hide", big="done", secret=True)
    assert (play.screen, play.phone(1), play.due_in) == (shown, shown, None)
    assert play.phone(2) == hidden.but(seat="hide", big="done")
    play.press(1)
    assert play.screen == hidden.but(big="done")
    assert (play.ok()[0], play.screen.last_move, play.due_in) == ("turn", hidden.last_move, 30)


def test_a_flip_that_nobody_looks_at_may_be_skipped_after_15_seconds():
    play = flipped()
    assert (play.due_in, play.tick(), play.due_in) == (15, (STAYS,), None)
    assert play.screen == peeking("#", "Everyone else: look away!", "show", big="done")
    assert play.ok()[0] == "turn"


def test_a_pause_hides_the_card():
    play = flipped()
    play.press(1)
    assert play.take(play.scene.held(play.now, play.box)) == (STAYS, "OpenPause")
    assert play.screen == peeking("#", "Everyone else: look away!", "show", big="done")


def test_a_flip_on_a_phone_is_there_at_once_and_nowhere_else():
    play = flipped(phones=(1, 2))
    assert play.screen == play.phone(2) == peeking("#", "Look at your phone", "done")
    mine = peeking("2", "Card #2 is: 2", "done", last_move="You look at your card #2", secret=True)
    assert (play.phone(1), play.offers) == (mine, ["done: done <big> [1]"])
    assert (play.choose("done")[0], play.due_in) == ("turn", 30)


@pytest.mark.parametrize(("phones", "lines"), [((), "Card #2 is: 2"), ((1,), "Look at your phone")])
def test_someone_who_plays_alone_sees_a_flip_at_once(phones, lines):
    play = flipped(bots=(2,), phones=phones)
    assert (play.screen.lines, play.screen.big, play.screen.secret) == (lines, "done", False)


def test_a_flip_with_the_last_card_goes_on_to_say_that_the_deck_is_empty():
    play = flipped(deck_ends=True)
    play.press(1)
    assert (play.ok(), play.screen.lines, play.due_in) == (("result",), "The deck is empty", 1.4)


def test_a_restart_comes_back_to_a_flip_and_otherwise_to_the_turn():
    for play, scene, patience in ((flipped(), "peek", 15), (on_screen("1 2", "3 4"), "turn", 30)):
        restart = play.box.flow_of(play.match).restart
        assert play.take(go(restart(play.match, play.now, play.box)))[0] == scene
        assert play.due_in == patience
