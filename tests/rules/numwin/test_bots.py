import pytest

from benchmarks import bots as bench
from rules.dice import Dice
from rules.errors import RuleError
from rules.numwin.beliefs import recall
from rules.numwin.bots import LEVELS, SKILLS, choose_move, grab_after
from rules.numwin.moves import Do, IllegalMove, Move
from rules.numwin.view import view
from tests.rules.numwin.rigged import Table


def choice(table, level="hard"):
    return choose_move(view(table.round, table.round.actor), level, Dice(0))


def presses(table, seat, level):
    seen, dice = view(table.round, seat), Dice(0)
    return [at for _ in range(200) if (at := grab_after(seen, level, dice))]


@pytest.mark.parametrize(("level", "fastest"), [("easy", 2.0), ("medium", 1.4), ("hard", 0.9)])
def test_a_bot_grabs_no_faster_than_a_person_and_points_at_the_pair(level, fastest):
    table = Table("1 2", "3 ^9 4", deck="9")
    table.draw_and_discard()
    seconds = presses(table, 2, level)
    assert fastest <= min(seconds) <= max(seconds) < 3
    table.press(2)
    assert choice(table, level) == Move(Do.POINT, 0, 2, 2)


def test_a_hard_bot_does_not_grab_for_a_card_it_has_not_seen():
    table = Table("9 2", "9 4", deck="9")
    table.draw_and_discard()
    assert presses(table, 2, "hard") == []


def test_a_bot_that_called_grabs_no_more():
    table = Table("^9 1 2 3 4", "5 6", deck="12 9")
    table.idle_turn()
    table.do(Do.CALL)
    table.draw_and_discard()
    assert presses(table, 1, "easy") == []


def test_a_hard_bot_takes_a_low_card_and_leaves_a_high_one():
    assert choice(Table("1 2", "3 4", top="0")).kind is Do.TAKE
    assert choice(Table("1 2", "3 4", top="12")).kind is Do.DRAW


def test_a_hard_bot_swipes_its_opponents_best_card():
    table = Table("1 2", "^11 ^0", deck="swipe")
    table.draw_and_discard()
    assert choice(table).target == (2, 2)


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(("combo", "kind"), [("1=1 2=2 ^0", Do.CALL), ("1 2 3 ^11 ^12", Do.GO_ON)])
def test_a_bot_calls_when_it_leads(level, combo, kind):
    table = Table(combo, "5=5 6")
    table.idle_turn()
    assert choice(table, level).kind is kind


def test_easier_bots_forget_sooner_and_for_good():
    table = Table("1 2", "3 4", top="7")
    table.do(Do.TAKE)
    table.do(Do.ADD)
    remembered = {level: [] for level in LEVELS}
    for _ in range(20):
        seen = view(table.round, 1)
        for level in LEVELS:
            remembered[level].append(
                bool(recall(seen, seen.combos[1][2], SKILLS[level].own_memory))
            )
        table.idle_turn()
    assert all(turns == sorted(turns, reverse=True) for turns in remembered.values())
    easy, medium, hard = map(sum, remembered.values())
    assert 0 < easy < medium < hard == 20


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("seats", [(2, 5), (1, 2, 3, 4, 5, 6)])
def test_bots_end_their_rounds_with_a_call(level, seats):
    table = bench.Table(dict.fromkeys(seats, level), Dice(level))
    assert all(table.play_round(index).caller for index in range(8))


def test_each_level_beats_the_one_below():
    figures = bench.measure(matches=12, seed="test")
    assert all(figures[f"{strong}_beats_{weak}"] > 0.5 for strong, weak in bench.TARGETS)


def test_a_bot_needs_a_level_and_a_move():
    table = Table("1 2", "3 4")
    with pytest.raises(RuleError, match="easy, medium or hard"):
        choice(table, "expert")
    with pytest.raises(IllegalMove, match="no move"):
        choose_move(view(table.round, 2), "hard", Dice(0))
