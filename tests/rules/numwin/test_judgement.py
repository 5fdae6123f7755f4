"""What a bot chooses on each side of a close decision, and the manual's table of their skills."""

from itertools import cycle
from statistics import mean

import pytest

from rules.dice import Dice
from rules.numwin.beliefs import recall
from rules.numwin.bots import SKILLS, choose_move, grab_after
from rules.numwin.cards import Card
from rules.numwin.moves import Do, Move
from rules.numwin.view import Lies, Memory, Spot, view
from tests.rules.numwin.rigged import Table


def dice(*fractions):
    loaded = Dice()
    loaded.fraction = cycle(fractions).__next__
    return loaded


def choice(table, level="hard", luck=(0.5,)):
    """With even luck nothing is misjudged, and a tie goes to the menu's first move."""
    return choose_move(view(table.round, table.round.actor), level, dice(*luck))


def discarded(card, *combos):
    table = Table(*combos, deck=card)
    table.draw_and_discard()
    return table


@pytest.mark.parametrize(
    ("combo", "taken", "left"),
    [
        ("^1 ^2", "5", "6"),
        ("9=9", "5", "6"),
        ("^0 ^1 ^2 ^3 ^12", "4", "5"),
        ("^0 ^1 ^2 ^3 ^9", "4", "5"),
        ("8=8 9=9 ^2", "0", "1"),
    ],
)
def test_a_discard_is_taken_if_it_beats_the_luck_of_the_draw(combo, taken, left):
    kinds = [choice(Table(combo, "10 11", top=top)).kind for top in (taken, left)]
    assert kinds == [Do.TAKE, Do.DRAW]


@pytest.mark.parametrize(
    ("level", "kind"), [("easy", Do.DRAW), ("medium", Do.TAKE), ("hard", Do.TAKE)]
)
def test_only_an_easy_bot_leaves_a_high_card_that_would_make_a_pair(level, kind):
    assert choice(Table("^9 ^1", "3 4", top="9"), level).kind is kind


@pytest.mark.parametrize(
    ("mine", "theirs", "drawn", "level", "move"),
    [
        ("^3 ^9", "1 2", "8", "hard", Move(Do.SWAP, 2)),
        ("^3 ^9", "1 2", "10", "hard", Move(Do.DISCARD)),
        ("3 9", "1 2", "6", "hard", Move(Do.SWAP, 1)),  # worth half a point to know it
        ("3 9", "1 2", "7", "hard", Move(Do.DISCARD)),
        ("^9 ^1", "3 4", "9", "hard", Move(Do.DISCARD)),  # to grab it back, and lock the pair
        ("^9 ^1", "3 4", "9", "medium", Move(Do.DISCARD)),
        ("^4 ^9", "^4 2", "3", "hard", Move(Do.SWAP, 1)),  # to grab the 4, and theirs with it
        ("^4 ^9", "^4 2", "3", "easy", Move(Do.SWAP, 2)),
    ],
)
def test_a_drawn_card_goes_where_it_saves_most(mine, theirs, drawn, level, move):
    table = Table(mine, theirs, deck=drawn)
    table.do(Do.DRAW)
    assert choice(table, level) == move


@pytest.mark.parametrize(("level", "points"), [("easy", 3), ("medium", 1.5), ("hard", 0)])
def test_two_moves_are_each_misjudged_by_no_more_than_the_level_allows(level, points):
    def with_the_worst_luck(drawn):
        table = Table("^1s 9=9", "10 11", deck=f"{drawn:g}")
        table.do(Do.DRAW)
        return choice(table, level, luck=(0, 1)).kind

    assert [with_the_worst_luck(n + 2 * points) for n in (1, 2)] == [Do.SWAP, Do.DISCARD]


@pytest.mark.parametrize(
    ("action", "combos", "move"),
    [
        ("swipe", ("1 2", "^9 ^5"), Move(Do.SWIPE, 1, 2, 2)),
        ("swipe", ("1 2", "^9 ^6"), Move(Do.DECLINE)),
        ("swipe", ("1 2", "^4 ^4", "^9 ^10"), Move(Do.SWIPE, 1, 2, 1)),
        ("swipe", ("1 ^8", "^8 ^12"), Move(Do.SWIPE, 1, 2, 1)),
        ("flash", ("1 2", "^9 ^5"), Move(Do.FLASH, 0, 2, 2)),
        ("flash", ("1 2", "^9 ^6"), Move(Do.DECLINE)),
        ("flash", ("1 2", "^9 ^0", "^12 ^12"), Move(Do.FLASH, 0, 3, 1)),
        ("flip", ("^1 2", "3 4"), Move(Do.FLIP, 0, 1, 2)),
        ("quantum", ("^1 ^2", "^3 4"), Move(Do.QUANTUM, 0, 2, 2)),
    ],
)
def test_an_action_is_used_where_it_gains_most_or_not_at_all(action, combos, move):
    assert choice(discarded(action, *combos)) == move


def test_a_bot_would_rather_see_its_own_card_than_an_opponents():
    assert choice(discarded("quantum", "^1 2", "3 4"), luck=(0, 1)).target == (1, 2)


def test_a_bot_does_not_look_at_a_card_that_it_remembers():
    table = Table("^1 ^2", "3 4", top="7", deck="8 flip")
    table.do(Do.TAKE)
    table.do(Do.ADD)
    table.idle_turn()
    table.draw_and_discard()
    assert choice(table) == Move(Do.DECLINE)


@pytest.mark.parametrize(
    ("card", "mine", "theirs", "target"),
    [
        ("9", "^1 ^9", "^9 ^2", (1, 2)),
        ("0", "^1 ^0", "^0 ^2", (2, 1)),
        ("9", "^1 ^2", "^3 4", (2, 2)),
        ("12", "1 2 3 4 5", "^3 ^12", (2, 2)),
    ],
)
def test_a_bot_points_at_its_best_pair_and_else_at_a_card_it_does_not_know(
    card, mine, theirs, target
):
    table = discarded(card, mine, theirs)
    table.press(1)
    assert choice(table, "easy", luck=(1, 0, 0)).target == target


@pytest.mark.parametrize(
    ("level", "notices", "rash", "seconds"),
    [
        ("easy", 0.5, 0.03, (2.0, 2.8)),
        ("medium", 0.8, 0.01, (1.4, 2.2)),
        ("hard", 1, 0, (0.9, 1.5)),
    ],
)
def test_each_level_grabs_as_often_and_as_fast_as_the_manual_says(level, notices, rash, seconds):
    good, bad = (view(discarded("9", "1 2", combo).round, 2) for combo in ("^9 4", "^8 4"))
    for seen, share in ((good, notices), (bad, rash)):
        assert grab_after(seen, level, dice(share)) is None
        waits = [grab_after(seen, level, dice(share - 0.001, luck)) for luck in (0, 1)]
        assert waits == pytest.approx(seconds)


@pytest.mark.parametrize(("card", "grabs"), [("5", True), ("6", False)])
def test_a_full_combo_takes_an_opponents_card_only_if_that_hurts_them(card, grabs):
    table = discarded(card, "1 2 3 4 0", f"^{card} 9")
    assert bool(grab_after(view(table.round, 1), "hard", dice(0.5))) is grabs


def test_a_bot_does_not_grab_for_the_callers_card():
    table = Table("^0 1 2 3 4", "5 6", deck="12 0")
    table.idle_turn()
    table.do(Do.CALL)
    table.draw_and_discard()
    assert grab_after(view(table.round, 2), "hard", dice(0.5)) is None


def calls(mine, theirs, level="hard", laps=0):
    table = Table(f"5=5 6=6 ^{mine}", f"7=7 8=8 ^{theirs}", "^9 ^10", deck="11s")
    table.idle_turn()
    table.round = table.round._replace(turn=3 * laps)
    return choice(table, level).kind is Do.CALL


@pytest.mark.parametrize(
    ("level", "laps", "lead"), [("easy", 0, 5), ("medium", 0, 7), ("hard", 0, 8), ("hard", 6, 5)]
)
def test_a_call_needs_a_lead_which_shrinks_with_each_lap(level, laps, lead):
    assert calls(2, 2 + lead, level, laps) and not calls(2, 1 + lead, level, laps)


@pytest.mark.parametrize(("mine", "theirs", "called"), [(1, 1, True), (1, 0, False), (2, 2, False)])
def test_a_combo_too_low_to_improve_is_called_unless_it_is_beaten(mine, theirs, called):
    assert calls(mine, theirs) is called


@pytest.mark.parametrize(("level", "own", "other"), [("easy", 2, 0.5), ("medium", 5, 2)])
def test_a_card_is_remembered_for_about_as_many_laps_as_the_manual_says(level, own, other):
    seen = view(Table(*(f"{n} {n}" for n in range(6))).round, 1)

    def turns_remembered(card, laps):
        spots = (Spot(1, Lies.FACE_DOWN, memory=Memory(card, ago)) for ago in range(1, 60))
        return sum(bool(recall(seen._replace(turn=s.memory.turns_ago), s, laps)) for s in spots)

    for laps, skill in ((own, SKILLS[level].own_memory), (other, SKILLS[level].other_memory)):
        spans = [turns_remembered(Card(n, colour=c), skill) for n in range(13) for c in range(4)]
        assert 3 * laps - 1 <= min(spans) < max(spans) <= 9 * laps
        assert mean(spans) == pytest.approx(6 * laps - 0.5, rel=0.1)


def test_a_bot_forgets_an_opponents_card_before_its_own():
    table = Table("1 2", "3 4", top="0", deck="8 0")
    table.do(Do.TAKE)
    table.do(Do.ADD)
    table.idle_turn()
    table.draw_and_discard()
    assert [bool(grab_after(view(table.round, s), "easy", dice(0.4))) for s in (1, 2)] == [
        True,
        False,
    ]
