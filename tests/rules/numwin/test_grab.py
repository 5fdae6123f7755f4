import pytest

from rules.numwin.moves import Did, Do, IllegalMove
from rules.numwin.state import Phase
from tests.rules.numwin.rigged import Table


def seven_discarded(*combos, deck="7 11", **options):
    table = Table(*combos, deck=deck, **options)
    table.draw_and_discard()
    return table


def test_right_at_your_own_card_locks_both_in_your_combo():
    table = seven_discarded("1 2", "7 3")
    table.grab(2, at=(2, 1))
    assert (table.combo(2), table.top) == ("=7 3 =7", "12s")
    assert [held.partner for held in table.round.combos[2]] == [3, 0, 1]


def test_wrong_at_your_own_card_costs_a_face_up_card_and_shows_nothing_else():
    table = seven_discarded("1 2", "7 3")
    table.grab(2, at=(2, 2))
    assert (table.combo(2), table.top) == ("7 3 ^11", "7")
    assert table.happened == [Did.WRONG_GRAB, Did.PENALTY]


def test_right_at_an_opponents_card_takes_both_and_they_draw_back_to_two():
    table = seven_discarded("7r 2", "4 3")
    table.grab(2, at=(1, 1))
    assert (table.combo(1), table.combo(2)) == ("- 2 11", "4 3 =7r =7")
    assert table.waits_for == (2, Phase.TURN)


def test_right_at_an_opponents_card_with_five_cards_may_call_at_once():
    table = seven_discarded("7 2", "4 3", "1 5 6")
    table.grab(3, at=(1, 1))
    assert table.waits_for == (3, Phase.END_TURN)
    assert table.choices == [Do.GO_ON, Do.CALL]


def test_wrong_at_an_opponents_card_costs_a_face_down_card_but_not_the_call():
    table = seven_discarded("1 2 3 4", "7s 3")
    table.grab(1, at=(2, 1))
    assert (table.combo(1), table.combo(2), table.top) == ("1 2 3 4 11", "7s 3", "7")
    assert table.waits_for == (1, Phase.END_TURN)


def test_wrong_at_your_own_card_on_your_turn_bars_the_call_for_that_turn_only():
    table = seven_discarded("1 2 3 4 5", "6 8")
    table.grab(1, at=(1, 1))
    assert table.waits_for == (2, Phase.TURN)
    table.idle_turn()
    table.idle_turn()
    assert table.waits_for == (1, Phase.END_TURN)


def test_wrong_at_your_own_card_out_of_turn_bars_the_call_through_your_next_turn():
    table = seven_discarded("6 8", "1 2 3 4 5", deck="7 11 5")
    table.grab(2, at=(2, 1))
    table.draw_and_discard()
    table.grab(2, at=(2, 5))
    assert table.waits_for == (1, Phase.TURN)
    table.idle_turn()
    table.idle_turn()
    assert table.waits_for == (2, Phase.END_TURN)


def test_the_first_press_gets_the_only_attempt():
    table = seven_discarded("7 2", "4 3")
    table.press(2)
    with pytest.raises(IllegalMove, match="seat 2 must move"):
        table.press(1)
    table.do(Do.POINT, at=(2, 1))
    with pytest.raises(IllegalMove):
        table.press(1)
    assert table.choices == [Do.DRAW, Do.TAKE]


def test_locked_cards_cannot_be_pointed_at():
    table = seven_discarded("7=7 2", "^4 3=3")
    table.press(2)
    assert table.targets == [(2, 1), (1, 3)]


def test_when_the_grabber_goes_on_the_player_may_still_call():
    table = seven_discarded("1 2 3 4 5", "7 3 4 5")
    table.grab(2, at=(2, 1))
    assert table.waits_for == (2, Phase.END_TURN)
    table.do(Do.GO_ON)
    assert table.waits_for == (1, Phase.END_TURN)


def test_a_player_who_grabs_their_own_discard_is_asked_once():
    table = seven_discarded("7 2 3 4", "1 3")
    table.grab(1, at=(1, 1))
    table.do(Do.GO_ON)
    assert table.waits_for == (2, Phase.TURN)


def test_a_penalty_from_an_empty_deck_comes_from_under_the_top_discard():
    table = seven_discarded("1 2 3 4 5", "1 2 3 4 5", deck="7", deck_ends=True)
    table.grab(2, at=(2, 1))
    assert table.happened == [Did.WRONG_GRAB, Did.RESHUFFLED, Did.PENALTY, Did.DECK_RAN_OUT]
    assert (len(table.round.cards(2)), table.top) == (6, "7")


def test_a_card_that_no_pile_can_give_is_not_owed():
    table = seven_discarded("1 2", "3 4")
    table.round = table.round._replace(deck=(), discards=table.round.discards[-1:])
    table.grab(2, at=(2, 1))
    assert Did.PENALTY not in table.happened
    assert (table.combo(1), table.combo(2)) == ("^1 ^2", "^3 ^4 ^7")
