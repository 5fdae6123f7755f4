"""No order of leaving, joining, fixing and restarting makes or loses points."""

import tempfile
from contextlib import ExitStack
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.scenes.test_referee import call_and_count
from tests.scorer import totals
from tests.seeds import KNOWN_HAND
from tests.table import Table


def play(table, scores):
    """From the table to the scores, with a call that succeeds."""
    call_and_count(table, min(scores, key=scores.get), scores)
    table.choose("Confirm")


def fix(table, old, new):
    table.hold()
    table.choose("Fix", "Enter again")
    for digit in (10, 1):
        for seat in old:
            table.press(*[seat] * ((new[seat] // digit - old[seat] // digit) % 10))
        table.ok()
    table.choose("Confirm")
    table.ok()
    table.choose("Resume")


def test_a_missed_round_is_credited_once(table):
    table = table(game="num-win", players=3)
    play(table, {1: 5, 2: 8, 3: 10})
    table.join_or_leave(3)
    table.ok()
    play(table, {1: 5, 2: 20})
    for _ in range(5):
        table.join_or_leave(3)
        assert table.totals[3] == 30


def test_someone_who_comes_and_goes_without_playing_is_not_on_the_sheet(table):
    table = table(game="num-win", players=2)
    play(table, {1: 5, 2: 8})
    table.join_or_leave(3)
    table.join_or_leave(3)
    assert table.totals == {1: 5, 2: 8}


def test_a_latecomers_start_follows_a_fix(table):
    table = table(game="num-win", players=2)
    play(table, {1: 5, 2: 90})
    table.join_or_leave(3)
    assert table.totals[3] == 90
    fix(table, {1: 5, 2: 90}, {1: 5, 2: 10})
    assert table.totals == {1: 5, 2: 10, 3: 10}


@pytest.mark.parametrize("changes", [[(3,), (3,)], [(3,)], [(1, 2, 3, 4, 5)]])
def test_a_caller_who_has_failed_cannot_leave_to_escape_it(table, changes):
    table = table(game="num-win", players=3)
    call_and_count(table, 3, {1: 5, 2: 8, 3: 10})
    for seats in changes:
        table.join_or_leave(*seats)
    table.ok()
    assert table.totals.items() >= {1: 5, 2: 8, 3: 25}.items()


def test_someone_who_leaves_before_the_count_has_no_score_to_enter(table):
    table = table(game="num-win", players=3)
    table.press(1)
    table.join_or_leave(3)
    play(table, {1: 5, 2: 8})
    assert table.totals == {1: 5, 2: 8}


def test_people_who_change_seats_before_the_first_move_are_dealt_in(table):
    table = table("num_win: {rounds: 1}", game="num-win-screen", players=2)
    table.choose("None")
    table.join_or_leave(1, 2, 3, 4)
    assert table.scene == "turn"
    assert [combo.chip.seat for combo in table.view.body.combos] == [3, 4]
    assert table.offered(3) and not table.offered(4)


def test_a_solo_player_who_changes_seat_keeps_their_calculation(table):
    table = table(players=1, seed=KNOWN_HAND)
    table.start_round()
    table.wait_for("enter")
    table.press(1)
    table.ok(3)
    table.join_or_leave(1, 2)
    table.press(2)
    table.ok(2)
    table.claim({})
    assert table.totals == {2: 10}


def test_leaving_after_the_boom_keeps_the_claim_and_gains_nothing(table):
    table = table(players=3)
    table.play_to_walk()
    table.press(1, 2)
    table.join_or_leave(2, 3)
    table.claim({})
    table.join_or_leave(2, 3)
    assert table.totals == {1: 10, 2: 10, 3: 0}


def test_a_rematch_asks_who_plays_when_someone_has_no_button(table):
    box = table("num_win: {rounds: 1}", game="num-win-screen", players=2)
    box.choose("None", "Draw")
    box.join_or_leave(2, 3)
    box = table("pins: {seats: [4, 5]}")
    while box.scene != "winner":
        box.ok()
    box.choose("Rematch")
    assert box.scene == "players" and box.view.lit == (1,)


seats = st.sets(st.integers(1, 5), min_size=2)
scores = st.lists(st.integers(0, 12), min_size=6, max_size=6)
changes = st.lists(st.just("restart") | seats | scores, max_size=3)


@pytest.mark.soak
@settings(max_examples=max(settings().max_examples // 5, 1))
@given(st.lists(st.tuples(changes, scores, changes), min_size=2, max_size=4))
def test_any_evening_adds_up_as_the_manual_says(evening):
    """Each round has changes before it, and between its count and its Confirm."""
    people, rounds, let_in = {1, 2}, [], {}

    def change(table, what):
        nonlocal people
        if what == "restart":
            table = stack.enter_context(Table(folder))
            table.choose("Resume")
        elif isinstance(what, set):
            table.join_or_leave(*people ^ what)
            people = what
        elif rounds:
            old, rounds[-1] = rounds[-1], {seat: what[seat] for seat in rounds[-1]}
            fix(table, old, rounds[-1])
        return table

    with tempfile.TemporaryDirectory() as name, ExitStack() as stack:
        folder = Path(name)
        table = stack.enter_context(Table(folder, game="num-win", players=2))
        for before, scored, during in evening:
            for what in before:
                if rounds or what != "restart":
                    table = change(table, what)
                    let_in |= dict.fromkeys(people, len(rounds))
            points = {seat: scored[seat] for seat in sorted(people)}
            table.ok(2)
            table.choose("deck is empty")
            table.dial(points)
            for what in during:
                table = change(table, what)
                if not people & points.keys():  # all were replaced, so nobody had to wait
                    let_in |= dict.fromkeys(people, len(rounds))
            table.choose("Confirm")
            rounds.append(points)
            let_in |= dict.fromkeys(people, len(rounds))
            expected = totals(rounds, let_in, {}, max)
            assert table.totals == {seat: expected[seat] for seat in people.union(*rounds)}
            table.ok()
