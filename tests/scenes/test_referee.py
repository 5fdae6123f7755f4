import pytest

from benchmarks.num_win import calculator_presses
from device.model.inputs import BIG, Edge


@pytest.fixture
def referee(table):
    return table(game="num-win", players=3)


def count(table, scores):
    for digit in (10, 1):
        for seat, score in scores.items():
            table.press(*[seat] * (score // digit % 10))
        table.ok()


def call_and_count(table, caller, scores):
    table.ok()
    table.press(caller)
    table.ok()
    count(table, scores)


def test_it_opens_on_the_players_and_needs_two(table):
    table = table(game="num-win")
    table.press(4)
    table.ok()
    assert table.scene == "players" and table.shows("One more")
    table.press(6)
    table.ok()
    assert table.scene == "table" and table.shows("Player 4 starts")


def test_the_first_to_grab_is_alone_lit_whoever_else_presses(referee):
    referee.down(3)
    referee.wait(0.0123)
    referee.down(1)
    referee.wait(0.02)
    assert referee.lit == {3} and referee.shows("12 ms before Player 1")
    referee.down(2)
    referee.down(BIG)
    referee.wait(1.5)
    assert referee.lit == {3}


def test_a_runner_up_after_the_race_still_gives_the_margin(referee):
    referee.press(2, 2, 1)
    assert referee.shows("200 ms before Player 1") and referee.lit == {2}
    referee.wait(2)
    referee.press(1)
    assert referee.lit == {1}


def test_the_earliest_stamp_wins_however_late_it_is_heard_of(referee):
    referee.wait(1)
    first = referee.now - 0.0003
    referee.press(2)
    referee.inbox.put(Edge(1, True, first))
    referee.loop.step()
    referee.wait(0.05)
    assert referee.lit == {1} and referee.shows("0.3 ms before Player 2")


def test_neither_an_empty_seat_nor_the_caller_grabs(referee):
    referee.press(5)
    assert not referee.view.alone
    referee.ok()
    referee.press(2)
    referee.press(2)
    assert referee.scene == "last-turns" and not referee.view.alone
    referee.press(3)
    assert referee.lit == {3}


@pytest.mark.parametrize(("caller", "total"), [(1, 27), (2, 7), (3, 7)])
def test_a_call_fails_only_if_someone_scores_less(referee, caller, total):
    call_and_count(referee, caller, {1: 12, 2: 7, 3: 7})
    referee.choose("Confirm")
    assert referee.totals[caller] == total


def test_a_digit_wraps(referee):
    referee.ok(2)
    referee.choose("deck is empty")
    referee.press(*[1] * 11)
    referee.ok()
    referee.press(*[1] * 12, 2, 3)
    referee.ok(2)
    assert referee.totals[1] == 12


def test_a_wrong_call_can_be_undone(referee):
    referee.ok()
    referee.press(1)
    referee.hold()
    referee.choose("Undo the call")
    assert referee.scene == "table"
    call_and_count(referee, 1, {1: 9, 2: 3, 3: 5})
    referee.choose("Change the caller")
    referee.press(2)
    referee.choose("Confirm")
    assert referee.totals == {1: 9, 2: 3, 3: 5}


def test_a_wrong_score_can_be_fixed_in_the_next_round(referee):
    call_and_count(referee, 1, {1: 9, 2: 3, 3: 5})
    referee.ok(2)
    assert referee.shows("Player 2 starts")
    referee.hold()
    referee.choose("Fix", "Enter again")
    count(referee, {2: 10, 3: 10})
    referee.ok()
    assert referee.totals == {1: 9, 2: 13, 3: 15}


def add(table, *entries):
    for entry in entries:
        table.press(*[1] * ((table.choices.index(entry) - table.view.cursor) % len(table.choices)))
        table.ok()


def test_the_calculator_explains_an_eclipse_and_hands_the_score_over(referee):
    call_and_count(referee, 2, {1: 1, 2: 1, 3: 1})
    referee.choose("Calculator")
    add(referee, "9", "9", "3", "Rainbow 3", "9", "Shadow 9", "Over 12", "20", "20")
    add(referee, "Undo", "Flip", "5", "5", "5", "5=5", "Done")
    assert referee.shows("Eclipse: 31, not 28")
    referee.press(3)
    referee.choose("Confirm")
    assert referee.totals[3] == 31


def test_a_locked_pair_is_not_broken_up_and_undo_takes_back_one_card(referee):
    referee.hold()
    referee.choose("Calculator")
    referee.point(2, "value-5", "rainbow", "value-5", "classic-with-rainbow")
    referee.point(2, "value-5", "classic", "value-5", "shadow")
    assert referee.shows("10 pts")
    referee.point(2, "undo", "undo", "undo")
    assert [face.kind for face in referee.view.body.faces] == ["rainbow", *["gap"] * 4]
    referee.point(2, "back")
    referee.press(2)
    assert referee.lit == {2}


def test_the_calculator_opens_while_scores_are_entered_and_loses_none_of_them(referee):
    referee.ok()
    referee.press(1)
    referee.ok()
    referee.press(1, 2, 2)
    referee.hold(2)
    referee.point(3, "value-7", "shadow", "done", "mine")
    assert referee.scene == "tens"
    referee.ok(3)
    assert referee.totals == {1: 10 + 15, 2: 20, 3: 7}


def test_the_calculator_takes_25_presses_at_most():
    assert calculator_presses("9 2 3r 9s 0") <= 25


@pytest.mark.parametrize("delay", [1, 1.1, 1.2, 1.3, 1.4, 2.3])
def test_a_player_who_taps_shuts_nobody_out(referee, delay):
    for tap in range(12):
        referee.press(1)
        if int(delay * 4) == tap:
            referee.wait(0.01)
            referee.press(2, seconds=0.03)
            assert referee.lit == {2}
        else:
            referee.wait(0.15)
    referee.wait(0.1)
    assert referee.lit != {1}


def test_a_player_who_taps_is_told_and_may_grab_after_a_rest(referee):
    referee.press(*[1] * 25)
    assert referee.shows("Player 1: one press") and not referee.view.alone
    referee.wait(1)
    assert referee.shows("starts")
    referee.press(1)
    assert referee.lit == {1}


@pytest.mark.parametrize("knock", [1, 2])
def test_a_stray_knock_does_not_swallow_a_later_grab(referee, knock):
    referee.press(knock)
    referee.wait(1.4)
    referee.press(2)
    assert referee.shows("1.5 s after Player 1" if knock == 1 else "Nobody else")
    referee.press(3)
    assert referee.lit == {2} and referee.shows("100 ms before Player 3")


def test_an_exact_tie_goes_either_way(referee):
    winners = set()
    for _ in range(20):
        referee.wait(3)
        for down in (True, False):
            for seat in (1, 2):
                referee.send(Edge(seat, down, referee.now, "pad"))
            referee.wait(0.06)
        assert referee.shows("Tie with")
        winners |= referee.lit
    assert winners == {1, 2}


@pytest.mark.parametrize("caller", [None, 1])
def test_drumming_ends_no_round_and_grabs_are_still_judged(referee, caller):
    if caller:
        referee.ok()
        referee.press(caller)
    before = referee.scene
    for beat in range(30):
        referee.wait(0.6)
        referee.press(BIG)
        assert beat < 4 or referee.scene == before
    referee.press(3)
    assert referee.lit == {3}
    referee.wait(1)
    referee.ok()
    assert referee.scene == ("tens" if caller else "call")


def test_the_lowest_total_wins_the_match(referee):
    for _ in range(5):
        call_and_count(referee, 2, {1: 9, 2: 3, 3: 5})
        referee.ok(2)
    assert referee.shows("Player 2 wins!") and referee.totals == {2: 15, 3: 25, 1: 45}


def test_a_power_cut_comes_back_to_the_last_move(table):
    box = table(game="num-win", players=2)
    box.ok()
    box.press(2)
    box = table()
    box.choose("Resume")
    assert box.scene == "last-turns" and box.shows("Player 2 calls")
    box.ok()
    count(box, {1: 4, 2: 21})
    box = table()
    box.choose("Resume", "Confirm")
    assert box.totals == {1: 4, 2: 36}
