import pytest

from rules.errors import RuleError
from rules.numwin.cards import label
from rules.numwin.moves import Do
from rules.numwin.view import Lies, view
from tests.rules.numwin.rigged import Table


def hands(table):
    return [
        (hand := view(table.round, seat).hand) and label(hand)
        for seat in (*table.round.seats, None)
    ]


def memories(table, seat):
    return {
        (owner, spot.place): (label(spot.memory.card), spot.memory.turns_ago)
        for owner, combo in view(table.round, seat).combos.items()
        for spot in combo
        if spot.memory
    }


def test_every_place_shows_how_its_card_lies_and_only_a_face_up_card():
    table = Table("1 2", "3 ^4 5=5 6", deck="flash")
    table.draw_and_discard()
    table.do(Do.FLASH, at=(2, 1))
    combo = view(table.round, 2).combos[2]
    assert [(spot.place, spot.lies, spot.card and label(spot.card)) for spot in combo] == [
        (1, Lies.GAP, None),
        (2, Lies.FACE_UP, "4"),
        (3, Lies.LOCKED, "5"),
        (4, Lies.LOCKED, "5"),
        (5, Lies.FACE_DOWN, None),
    ]
    assert memories(table, 2) == {}


def test_only_its_drawer_sees_a_card_from_the_deck():
    table = Table("1 2", "3 4", deck="7")
    table.do(Do.DRAW)
    assert hands(table) == ["7", None, None]
    table.do(Do.SWAP, 1)
    assert (memories(table, 1), memories(table, 2)) == ({(1, 1): ("7", 0)}, {})


def test_a_shown_draw_is_seen_by_all_and_a_bots_is_not():
    table = Table("1 2", "3 4", deck="7 8", shown_draws=[1])
    table.do(Do.DRAW)
    assert hands(table) == ["7", "7", "7"]
    table.do(Do.SWAP, 1)
    table.let_pass()
    table.do(Do.DRAW)
    assert hands(table) == [None, "8", None]
    assert (memories(table, 2), memories(table, None)) == ({(1, 1): ("7", 1)}, {})


def test_a_card_taken_is_followed_through_a_swipe():
    table = Table("1 2", "3 4", top="7", deck="swipe")
    table.do(Do.TAKE)
    table.do(Do.ADD)
    table.draw_and_discard()
    table.do(Do.SWIPE, 1, at=(1, 3))
    assert memories(table, 1) == memories(table, 2) == {(2, 1): ("7", 2)}


def test_a_flip_shows_the_card_to_its_player_alone_until_the_next_move():
    table = Table("1 2", "3 4", deck="flip")
    table.draw_and_discard()
    table.do(Do.FLIP, at=(1, 2))
    assert label(view(table.round, 1).peeked) == "2"
    assert view(table.round, 2).peeked is view(table.round, None).peeked is None
    table.do(Do.DRAW)
    assert view(table.round, 1).peeked is None
    assert memories(table, 1) == {(1, 2): ("2", 1)}


def test_a_card_pointed_at_wrongly_and_a_face_down_penalty_stay_secret():
    tables = [Table("1 2", f"{secret} 4", deck=f"7 {secret}") for secret in (3, 9)]
    for table in tables:
        table.draw_and_discard()
        table.grab(1, at=(2, 1))
    for seat in (1, 2, None):
        assert view(tables[0].round, seat) == view(tables[1].round, seat)


def test_an_empty_chair_has_no_view():
    with pytest.raises(RuleError, match="seat 3 is not playing"):
        view(Table("1 2", "3 4").round, 3)
