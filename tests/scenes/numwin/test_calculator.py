"""Num Win's calculator, on the table's screen and on a phone."""

import pytest

from rules.numwin.referee import Counted, Submitted, TurnedOver
from tests.scenes.numwin.playing import STAYS, STRAY, refereed
from tests.scenes.numwin.reading import Screen, menu

ALL_SEATS = (1, 2, 3, 4)
CARDS = " | ".join([*map(str, range(13)), "Swipe", "Flip", "Quantum", "Flash", "Over 12"])
KINDS = {"r": "rainbow", "s": "shadow"}


def opened(*events, **box):
    play = refereed(*events, **box)
    play.choose_in_pause("calculator")
    return play


def enter(play, combo):
    for word in combo.split():
        if word.isalpha():
            play.choose(word)
        else:
            play.choose(f"value-{word.rstrip('rs')}", KINDS.get(word[-1], "classic"))


def asking(body, question, entries, points):
    return menu("Calculator", body, question, entries, ALL_SEATS, corner=points)


def test_it_asks_for_each_value_and_kind_and_keeps_the_cursor_on_the_last_value():
    play = opened()
    assert play.screen == asking("- - - - -", "Lowest card first", f">{CARDS} | Back", "0 pts")
    assert not play.scene.fixing
    assert play.choose("value-3") == ("calculator",)
    kinds = ">3 | Rainbow 3 | Shadow 3 | Back"
    assert play.screen == asking("*3 - - - -", "Which kind?", kinds, "0 pts")
    play.choose("shadow", "flip")
    entries = f"{CARDS.replace('| 3', '| >3')} | Done | Undo | Back"
    assert play.screen == asking("3s Flip - - -", "Which card is next?", entries, "13 pts")


@pytest.mark.parametrize(("combo", "cursor"), [("flash", 0), ("2 9", 9), ("1 2 3 4", 4)])
def test_the_cursor_waits_on_the_last_number(combo, cursor):
    play = opened()
    enter(play, combo)
    assert play.view.cursor == cursor


def test_five_cards_put_done_first():
    play = opened()
    enter(play, "1 2 3 4 5")
    entries = f">Done | {CARDS} | Undo | Back"
    assert play.screen == asking("1 2 3 4 5", "Any more cards?", entries, "15 pts")


def test_it_takes_thirty_cards_at_most():
    play = opened()
    enter(play, "flip " * 30)
    assert play.screen.menu == ">Done | Undo | Back"


def test_another_deck_may_have_values_up_to_20():
    play = opened()
    play.choose("flip", "higher")
    entries = ">13 | 14 | 15 | 16 | 17 | 18 | 19 | 20 | Back"
    assert play.screen == asking("Flip - - - -", "Which card is next?", entries, "10 pts")
    play.choose("back", "higher", "value-20", "classic")
    assert (play.screen.body, play.view.cursor) == ("Flip 20 - - -", 12)


def test_a_card_may_be_locked_with_any_loose_one_that_it_pairs_with():
    play = opened()
    enter(play, "5s 2 5")
    play.choose("value-5")
    assert play.offers[1:] == [
        "classic: 5 [1 2 3 4]",
        "rainbow: Rainbow 5 [1 2 3 4]",
        "shadow: Shadow 5 [1 2 3 4]",
        "rainbow-with-shadow: Rainbow 5=Shadow 5 [1 2 3 4]",
        "classic-with-classic: 5=5 [1 2 3 4]",
        "rainbow-with-classic: Rainbow 5=5 [1 2 3 4]",
        "back: Back [1 2 3 4]",
    ]
    questions = [play.press(1) and play.screen.lines for _ in range(6)]
    assert questions == [*["Which kind?"] * 2, *["In a locked pair?"] * 3, "Which kind?"]
    play.choose("rainbow-with-shadow")
    assert (play.screen.body, play.screen.corner) == ("2 5 =5s =5r -", "7 pts")
    play.choose("value-5")
    assert play.screen.menu == ">5 | Rainbow 5 | Shadow 5 | 5=5 | Rainbow 5=5 | Back"
    play.choose("back", "done")
    assert play.screen.body == "*=5s(0) *=5r(0) 2(2) 5(5)"


def test_undo_takes_back_one_card_even_of_a_pair():
    play = opened()
    enter(play, "1 5s")
    play.choose("value-5", "rainbow-with-shadow")
    left = [play.choose("undo") and play.screen.body for _ in range(3)]
    assert left == ["1 5s - - -", "1 - - - -", "- - - - -"]


@pytest.mark.parametrize(
    ("combo", "rainbow", "total", "faces", "why"),
    [
        ("1 2", "eclipse", 3, "1(1) 2(2)", ""),
        ("flip 1", "eclipse", 11, "Flip(10) 1(1)", "An action counts 10"),
        ("flip 4 4", "eclipse", 10, "*4(0) *4(0) Flip(10)", "A pair counts 0"),
        ("3r 9s", "eclipse", 12, "3r(3) 9s(9)", "Eclipse: 12, not 9"),
        ("9s 3r", "no-eclipse", 9, "9s(9) 3r(0)", "A lone Rainbow counts 0"),
        ("5r 5 8r", "eclipse", 0, "*5r(0) *5(0) 8r(0)", "Spare Rainbow counts 0"),
        ("4r 6r", "eclipse", 10, "4r(4) 6r(6)", "Unpaired Rainbows count"),
    ],
)
def test_the_total_says_what_each_card_counts_and_why(combo, rainbow, total, faces, why):
    play = opened(rainbow=rainbow)
    enter(play, combo)
    play.choose("done")
    assert play.screen == Screen(f"Score: {total}", faces, why, big="back")
    assert (play.press(1), play.ok()) == ((STAYS,), ("table",))


@pytest.mark.parametrize(
    ("event", "scene"), [(TurnedOver(2), "tens"), (Counted(2, {1: 0, 2: 0, 3: 0}), "check")]
)
def test_a_player_on_a_button_takes_the_total_as_theirs(event, scene):
    play = opened(event, phones=(2,))
    play.choose("flip", "done")
    assert (play.screen.seat, play.screen.lit) == ("mine", (1, 3))
    assert play.offers[-3:] == ["mine: mine [1]", "mine: mine [3]", "back: Back [1 3 4]"]
    assert play.press(2) == play.press(4) == (STAYS,)
    assert play.choose("mine", seat=3) == (scene, STRAY)
    assert play.match.state.scores == {1: 0, 2: 0, 3: 10}


def test_a_phone_can_close_the_tables_calculator_but_not_work_it():
    play = opened(phones=(2,))
    assert play.offers[:2] == ["back: Back [players]", "value-0: 0 [1 3 4]"]
    assert (play.ok_owner, play.phone(2)) == ((), None)
    play.choose("flip", "done")
    assert play.offers == ["back: Back [players]", "back: Back [1 3 4]"]


def test_phones_hand_in_scores_behind_the_tables_calculator():
    play = opened(TurnedOver(2), phones=(2,))
    play.choose("flip")
    assert (play.choose("key-7"), play.phone(2).body) == ((STAYS,), "2 Bob 7")
    assert play.choose("send") == (STAYS,)
    assert play.choose("for-3") == (STAYS, "OpenAside")
    play.aside.choose("key-4", "send")
    assert (play.screen.body, play.match.state.scores) == ("Flip - - - -", {1: 0, 2: 7, 3: 4})
    assert (play.choose("back"), play.screen.body[:28]) == (
        ("tens",),
        "1 Ann ??, 2 Bob 07, 3 Cat 04",
    )


@pytest.mark.parametrize(
    ("events", "then"),
    [
        ((TurnedOver(2),), (STAYS,)),
        ((TurnedOver(2), Submitted(1, 0), Submitted(3, 0)), ("check", STRAY)),
        ((Counted(2, {1: 0, 2: 0, 3: 0}),), (STAYS,)),
    ],
)
def test_a_phones_own_calculator_sends_its_total(events, then):
    play = refereed(*events, phones=(2,))
    assert (play.choose("own-calculator"), play.aside_seat) == ((STAYS, "OpenAside"), 2)
    aside = play.aside
    assert all(offer.endswith("[players]") for offer in aside.offers)
    assert aside.choose("back") == (STAYS, "CloseAside")
    aside.choose("flip", "done")
    assert aside.offers == ["back: Back [players]", "send: Send <big> [players]"]
    assert (aside.choose("send"), aside.handed_in) == ((STAYS, "CloseAside"), then)
    assert play.match.state.scores == {1: 0, 2: 10, 3: 0}


def test_there_is_nowhere_to_send_a_total_before_the_cards_are_turned_over():
    play = refereed(phones=(2,))
    play.ok(), play.ok(), play.choose("own-calculator")
    play.aside.choose("flip", "done")
    assert play.aside.offers == ["back: Back [players]"]
