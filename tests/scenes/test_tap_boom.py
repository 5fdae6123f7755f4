from itertools import pairwise

import pytest

from device.model import tunes
from device.model.inputs import BIG
from rules import deal, solve
from rules.tapboom.points import points_for
from tests.seeds import KNOWN_HAND


def boom_time(table):
    table.wait_for("boom")
    return next(at for at, tune in table.sounds if tune is tunes.BOOM)


def test_four_people_play_ten_rounds_to_a_winner_and_a_rematch(table):
    table = table(seed=7)
    assert table.scene == "hand" and table.shows("Easy")
    table.press(1, 2, 3, 4)
    claims, totals = {1: 2, 2: 1, 3: 6, 4: 0}, dict.fromkeys((1, 2, 3, 4), 0)
    for number, (hand, target, bonus) in enumerate(deal("easy", 7), 1):
        assert table.shows(f"Round {number}/10")
        assert [table.words(face.label) for face in table.view.body.faces] == [*map(str, hand)]
        table.start_round()
        assert table.view.body.target == target
        table.slap()
        table.wait_for("walk")
        table.claim(claims)
        totals = {seat: totals[seat] + points_for(claims[seat], bonus) for seat in totals}
        assert table.totals == totals if number < 10 else table.scene == "podium"
        table.ok()
    assert table.totals == totals
    assert table.shows("Player 2 wins!") and table.sounds[-1][1] is tunes.FANFARE
    assert table.spoken[-1] == "The winner is Player 2!"
    table.ok()
    assert table.shows("Round 1/10") and table.lit >= {1, 2, 3, 4}
    table.start_round()
    assert table.view.body.target == deal("easy", 8)[0].target


def test_nothing_starts_until_someone_is_in(table):
    table = table("language: en")
    table.press(3, 3)
    table.ok()
    assert table.scene == "hand" and BIG not in table.lit


def test_a_slap_leaves_everyone_five_seconds_and_only_the_first_counts(table):
    table = table(players=2)
    table.start_round()
    table.wait(10)
    slapped = table.now
    table.slap()
    table.wait(3)
    table.slap()
    assert boom_time(table) == pytest.approx(slapped + 5)


def test_a_slap_in_the_last_five_seconds_changes_nothing(table):
    table = table(players=2)
    table.start_round()
    due = table.view.timer.ends_at
    table.wait(27)
    table.slap()
    assert boom_time(table) == pytest.approx(due)
    assert tunes.SLAP not in [tune for _, tune in table.sounds]


def test_ticks_quicken_in_the_last_five_seconds(table):
    table = table(players=2)
    table.start_round()
    table.wait_for("boom")
    ticks = [at for at, tune in table.sounds if tune in (tunes.TICK, tunes.HURRY)]
    assert [round(b - a, 2) for a, b in pairwise(ticks)] == [1] * 24 + [0.5] * 6 + [0.25] * 7


def test_leaning_on_the_big_button_in_a_round_neither_pauses_nor_moves_on(table):
    table = table(players=2)
    table.start_round()
    table.press(BIG, seconds=9)
    assert table.scene == "walk"


def test_two_people_slapping_together_move_on_once(table):
    table = table(players=2)
    table.play_to_walk()
    table.press(1, 2)
    table.ok()
    table.press(BIG, BIG)
    assert table.scene == "claims"


def test_a_player_may_ask_to_wait_once_a_round(table):
    table = table(players=2)
    table.ok()
    assert table.scene == "countdown" and not table.shows("Target")
    table.press(2)
    assert table.scene == "hand" and table.lit >= {1, 2}
    table.ok()
    table.press(2)
    assert table.scene == "countdown"


def test_a_pause_stops_the_timer_and_hides_the_target(table):
    table = table(players=2)
    table.start_round()
    table.hold(1)
    assert table.scene == "pause" and table.view.body is None
    table.wait(100)
    table.choose("Resume")
    assert table.view.timer.ends_at - table.now == pytest.approx(28, abs=0.2)


def test_a_secret_bonus_is_told_at_the_boom(table):
    seed = next(seed for seed in range(999) if deal("easy", seed)[1].bonus == "other15")
    table = table(players=2, seed=seed)
    table.play_round({1: 1, 2: 1})
    table.ok()
    assert not table.shows("OTHER 15") and "Bonus" not in table.spoken[-1]
    table.start_round()
    assert not table.shows("OTHER 15")
    table.wait_for("boom")
    assert table.shows("OTHER 15") and table.shows("Secret bonus")
    table.wait_for("walk")
    assert table.words(table.view.corner) == "OTHER 15"
    assert "15 points" in table.words(table.view.body.rows[-1].note)


def test_the_walk_says_when_nothing_is_exact_and_why_one_ranks_lower(table):
    table = table(players=2, level="medium", seed=1)
    for hand, target, _ in deal("medium", 1):
        table.play_to_walk()
        exact = solve(hand, target, "medium")[0].result == target
        assert table.shows("no exact solution") != exact
        assert table.words(table.view.body.rows[1].note).startswith("The 1st ")
        table.claim({})
        table.ok()


def test_a_claim_can_be_taken_back_and_corrected(table):
    table = table(players=2)
    table.play_to_walk()
    table.press(1, 2, 2, 5)
    table.ok()
    assert table.scene == "claims"
    table.press(*[1] * 6)
    assert table.shows("None") and table.shows("Is that right?")
    table.ok()
    assert table.totals == {1: 0, 2: 8}


def test_the_last_round_can_be_fixed_in_the_middle_of_the_next(table):
    table = table(players=2)
    table.play_round({1: 1, 2: 2})
    table.ok()
    table.start_round()
    table.hold(2)
    table.choose("Fix the last round")
    table.press(1, 1)
    table.ok()
    assert table.totals == {1: 6, 2: 8}
    table.ok()
    table.choose("Resume")
    assert table.scene == "round" and table.shows("Round 2/10")


def test_fixing_the_last_round_can_change_the_winner(table):
    table = table("tap_boom: {rounds: 1}", players=2)
    table.play_round({1: 1, 2: 2})
    table.ok()
    table.choose("Fix")
    table.press(1, 1)
    table.ok(2)
    assert table.shows("Player 2 wins!")


def test_someone_who_joins_during_a_round_plays_from_the_next(table):
    table = table(players=2)
    table.play_to_walk()
    table.join_or_leave(5)
    table.claim({1: 1, 2: 3, 5: 1})
    assert table.totals == {1: 10, 2: 6, 5: 6}


def test_someone_who_joins_during_the_last_round_wins_nothing_and_plays_the_rematch(table):
    table = table("tap_boom: {rounds: 1}", players=2)
    table.play_to_walk()
    table.join_or_leave(5)
    table.claim({1: 1, 2: 1})
    table.ok()
    assert table.scene == "winner" and table.totals == {1: 10, 2: 10}
    table.choose("Rematch")
    assert table.view.lit == (1, 2, 5)


def enter(table, uses):
    table.start_round()
    table.wait_for("enter")
    table.wait(100)
    for presses in uses:
        assert not table.shows("=")
        table.press(*[1] * presses)
        table.ok()


@pytest.mark.parametrize(
    ("uses", "points"),
    [((1, 0, 0, 1), 10), ((0, 0, 0, 3), 1), ((2, 1, 0, 1), 6), ((0, 0, 0, 0), 0)],
)
def test_the_box_makes_a_solo_players_claim(table, uses, points):
    assert deal("easy", KNOWN_HAND)[0][:2] == ((1, 2, 3, 8), 9)
    table = table(players=1, seed=KNOWN_HAND)
    enter(table, uses)
    table.ok()
    assert table.scene == "walk"
    while table.scene != "scores":
        table.press(1)
        table.ok()
    assert table.totals == {1: points}


def test_a_solo_player_is_told_what_their_calculation_made(table):
    table = table(players=1, seed=KNOWN_HAND)
    enter(table, (0, 0, 0, 3))
    table.ok()
    assert table.scene == "walk" and table.shows("Yours makes 16")


def test_an_illegal_calculation_is_explained_and_may_be_entered_again(table):
    table = table(players=1)
    enter(table, (1, 1, 1, 1))
    assert table.shows("Too many cards")
    table.ok()
    assert table.scene == "enter" and not table.choices


def test_rivals_fill_empty_seats_slap_and_claim(table):
    table = table(players=2)
    table.hold()
    table.choose("Tap & Boom", "rivals", "3 bots", "Hard")
    table.press(6)
    assert table.shows("Player 6") and table.shows("Bot 3")
    table.start_round()
    began = table.now
    table.wait_for("walk")
    assert table.now - began < 30 and tunes.SLAP in [tune for _, tune in table.sounds]
    table.claim({})
    assert all(table.totals[seat] > 0 for seat in (3, 4, 5))


def test_a_head_start(table):
    table = table("head_start: {seat: 2, points: 15}", players=2)
    table.play_round({1: 1, 2: 5})
    assert table.totals == {2: 17, 1: 10}


def test_the_box_calls_the_cards_and_the_target_in_french(table):
    table = table("language: fr", players=2, seed=KNOWN_HAND)
    table.start_round()
    assert table.spoken == ["Prenez 1, 2, 3, 8.", "Objectif\u00a0: 9."]


def test_the_smallest_box_plays(table):
    table = table("pins: {seats: [4], seat_lamps: [], tap_lamp: none}\ntap_boom: {rounds: 1}")
    table.press(1)
    enter(table, (1, 0, 0, 1))
    table.ok()
    table.claim({})
    assert table.shows("Player 1 wins!")
    table.choose("Another")
    assert "Num Win, real cards" not in table.choices
