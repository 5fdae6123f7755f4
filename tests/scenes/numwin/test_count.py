"""Num Win on screen: the combos are turned over, and counted one by one."""

import pytest

from rules.match import Scored
from rules.numwin.state import Verdict
from tests.scenes.numwin.playing import STAYS, on_screen
from tests.scenes.numwin.reading import Screen


def called(ann="1 5=5 2", bob="flip 8 ^3 3", deck="9 6", **box):
    """Ann adds a 4 and calls. Bob discards the deck's first card, and is dealt its second."""
    play = on_screen(ann, bob, deck=deck, top="4", **box)
    play.choose("take", "add"), play.tick(), play.choose("call"), play.tick()
    play.choose("draw", "discard")
    assert play.tick() == ("reveal",)
    return play


def test_the_combos_are_filled_and_then_turned_over_in_a_wave():
    play = called()
    body = "1 Ann NUM WIN!: 1 =5 =5 2 4", "2 Bob 0: Flip 8 3 3 6", "deck 79, pile 9, focus 2"
    lines = "Combos are filled to five"
    assert play.screen == Screen("Round over", body, lines, corner="Round 1/5", big="count")
    assert play.movements == [
        "dealt deck>2:5 #># 0.016+0.259",
        "turned 1:1>1:1 #>1 0.391+0.603",
        "turned 2:1>2:1 #>Flip 0.592+0.603",
        "turned 2:2>2:2 #>8 0.793+0.603",
        "turned 1:4>1:4 #>2 0.994+0.603",
        "turned 2:4>2:4 #>3 1.195+0.603",
        "turned 1:5>1:5 #>4 1.396+0.603",
        "turned 2:5>2:5 #>6 1.597+0.603",
    ]


def test_a_combo_sorts_itself_and_is_counted_a_pair_or_a_card_at_a_time():
    play = called()
    assert (play.ok(), play.due_in, play.scene.timed) == ((STAYS,), 0.3, False)
    ann, rest = "1 Ann NUM WIN!: 1() =5() =5() 2() 4()", "deck 79, acting 2, focus 2"
    body = ann, "2 Bob +0: 3() 3() Flip() 8() 6()", rest
    assert play.screen == Screen("Bob", body, corner="0 pts", big="next")
    assert play.movements == [
        "swiped 2:3>2:1 3>3 0+0.3",
        "swiped 2:4>2:2 3>3 0+0.3",
        "swiped 2:1>2:3 Flip>Flip 0+0.3",
        "swiped 2:2>2:4 8>8 0+0.3",
    ]
    assert (play.tick(), play.due_in) == ((STAYS,), 0.2)
    assert play.movements == [f"counted 2:{n}>2:{n} *3(0)>*3(0) 0+0.2" for n in (1, 2)]
    assert play.screen.body[1] == "2 Bob +0: *3(0) *3(0) Flip() 8() 6()"
    play.tick()
    assert play.movements == ["counted 2:3>2:3 Flip(10)>Flip(10) 0+0.2"]
    assert play.screen.body[1] == "2 Bob +10: *3(0) *3(0) Flip(10) 8() 6()"
    play.tick()
    assert (play.screen.corner, play.screen.lines) == ("18 pts", "")
    play.tick()
    body = ann, "2 Bob +24: *3(0) *3(0) Flip(10) 8(8) 6(6)", rest
    assert play.screen == Screen("Bob", body, "A pair counts 0", corner="24 pts", big="next")
    assert play.due_in is None
    play.ok()
    assert play.screen.body[:2] == ("1 Ann +0: =5() =5() 1() 2() 4()", body[1])


def test_a_combo_that_is_in_order_is_counted_at_once_even_with_an_action_twice():
    play = called(bob="flip flip 7 8")
    assert (play.ok(), play.due_in, play.movements) == ((STAYS,), 0, [])


@pytest.mark.parametrize(
    ("ann", "lines", "score", "points"),
    [
        ("1 5=5 2", "7: a good call!", 7, 7),
        ("1 11 12 0r", "Failed call: 28 + 15", 28, 43),
        ("1 2r 7s 0", "14: a good call! / Eclipse: 14, not 12", 14, 14),
    ],
)
def test_the_caller_is_counted_last_and_told_the_verdict(ann, lines, score, points):
    play = called(ann)
    play.step(1), play.step(1)
    assert (play.screen.title, play.screen.lines) == ("Ann", lines)
    assert play.screen.corner == f"{points} pts"
    assert play.ok() == ("scores",)
    assert play.match.result(1) == Scored({1: points, 2: 24}, Verdict(1, {1: score, 2: 24}))


def test_the_arrows_go_through_the_counts_both_ways_and_stop_at_each_end():
    play = called()
    titles = [play.step(by) and play.screen.title for by in (-1, 0, 1, 1, 1, -1, -1)]
    assert titles == ["Round over", "Round over", "Bob", "Ann", "Ann", "Bob", "Round over"]


def test_gaps_close_up_as_a_combo_is_counted_and_those_to_come_show_no_total():
    play = on_screen("1 2", "3 4 5 6 7 8", deck="flash", deck_ends=True)
    play.choose("draw", "discard", "card-2-2")
    while play.scene.name != "reveal":
        play.tick()
    assert play.screen.body[1] == "2 Bob 0: 3 - 5 6 7 8"
    play.ok()
    assert play.screen.body[1] == "2 Bob: 3() -() 5() 6() 7() 8()"
    play.step(1)
    assert play.screen.body[1] == "2 Bob +29: 3(3) 5(5) 6(6) 7(7) 8(8) -"
