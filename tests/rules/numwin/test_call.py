import pytest

from rules.errors import RuleError
from rules.numwin.call import first_player, round_points
from rules.numwin.moves import Did, Do, IllegalMove
from rules.numwin.state import Phase
from tests.rules.numwin.rigged import Table


@pytest.mark.parametrize(
    ("caller", "points"),
    [
        (1, {1: 4, 3: 4, 6: 5}),
        (6, {1: 4, 3: 4, 6: 20}),
        (None, {1: 4, 3: 4, 6: 5}),
    ],
)
def test_a_call_costs_15_only_when_someone_scores_strictly_less(caller, points):
    assert round_points({1: 4, 3: 4, 6: 5}, caller) == points


def test_the_caller_must_be_playing():
    with pytest.raises(RuleError, match="seat 2 called"):
        round_points({1: 4, 3: 4}, 2)


def test_the_start_moves_on_by_one_seat_a_round():
    assert [first_player({6, 1, 3}, index) for index in range(5)] == [1, 3, 6, 1, 3]


def called(*combos, **options):
    table = Table(*combos, **options)
    table.idle_turn()
    table.do(Do.CALL)
    return table


def test_four_cards_cannot_call():
    table = Table("1 2 3 4", "5 6")
    table.idle_turn()
    assert table.waits_for == (2, Phase.TURN)


def test_after_one_last_turn_each_combo_is_filled_turned_over_and_scored():
    table = called("9 2 3r 9s 0", "1 4", deck="12 11 1 5 6")
    table.idle_turn()
    assert table.combo(2) == "^1 ^4 ^1 ^5 ^6"
    assert table.round.outcome.scores[1].total == 23
    assert table.round.outcome.points == {1: 38, 2: 15}
    assert table.round.outcome.call_failed
    with pytest.raises(IllegalMove, match="the round is over"):
        table.press(2)


def test_the_house_rule_and_locked_pairs_reach_the_score():
    table = called("9 2 3r 9s 0", "5r=5 5 5s 11", deck="12 11", eclipse=False)
    table.idle_turn()
    assert table.round.outcome.points == {1: 20, 2: 21}


def test_the_callers_combo_is_frozen_and_the_others_still_grab():
    table = called("1 2 3 4 5", "6 7", "8 9", deck="12 quantum 7")
    table.draw_and_discard()
    assert {seat for seat, _ in table.targets} == {2, 3}
    table.do(Do.DECLINE)
    table.draw_and_discard()
    with pytest.raises(IllegalMove, match="out of this grab"):
        table.press(1)
    table.press(3)
    assert {seat for seat, _ in table.targets} == {2, 3}


def test_nobody_calls_a_second_time():
    table = called("1 2 3 4 5", "1 2 3 4 5", "6 7")
    table.idle_turn()
    assert table.waits_for == (3, Phase.TURN)


def test_after_a_call_out_of_turn_the_last_turns_start_from_the_next_player_due():
    table = Table("1 2", "3 4", "7 1 2 3", "5 6", deck="7")
    table.draw_and_discard()
    table.grab(3, at=(3, 1))
    table.do(Do.CALL)
    order = []
    while not table.round.outcome:
        order.append(table.round.actor)
        table.idle_turn()
    assert order == [2, 4, 1]


def test_the_last_card_ends_the_round_after_that_turn_with_no_call():
    table = Table("1 2 3 4 5", "6 7", deck="12", deck_ends=True)
    table.idle_turn()
    assert table.happened == [Did.DECK_RAN_OUT, Did.RESHUFFLED, *[Did.FILLED] * 3]
    assert (table.round.caller, table.waits_for) == (None, (None, Phase.OVER))


def test_a_call_stands_when_the_deck_runs_out_in_the_last_turns():
    table = called("1 2 3 4 5", "0 1=1 2=2", "6 7", deck="12 11", deck_ends=True)
    table.idle_turn()
    assert table.round.outcome.points[1] == 15 + 15
