"""Tap & Boom from the BOOM to the standings: few presses, and none that a child can spoil."""

import sqlite3
from contextlib import closing

import pygame
import pytest

from benchmarks import presses
from device.model import tunes
from device.model.inputs import BIG
from device.screens import small
from device.screens.large.frame import compose
from device.screens.large.stage import Stage
from device.screens.small.pen import Pen
from tests.scenes.test_records import records
from tests.seeds import KNOWN_HAND


def drum(table, seconds, every=0.7):
    for _ in range(round(seconds / every)):
        table.press(BIG)
        table.wait(every - 0.1)


def record(table):
    return table.scenes.scene.match.feats().get("fastest_slap")


def written_on_the_tv(table, monkeypatch):
    pygame.font.init()
    written, stage = [], Stage(table.picture, table.now + 2, (640, 360))
    monkeypatch.setattr(stage, "write", lambda text, *_, **__: written.append(text) or 0)
    compose(stage)
    return [*map(stage.words, written)]


def test_the_everyday_jobs_take_few_presses():
    assert [(row.ours, row.holds) for row in presses.rows()] == [(4, True), (5, True)]


def test_the_tv_shows_the_five_solutions_together_and_the_oled_on_two_pages(table, monkeypatch):
    table = table(players=2)
    table.play_to_walk()
    assert sum("=" in text for text in written_on_the_tv(table, monkeypatch)) == 5
    began = table.picture.changed_at
    written = []
    for method in ("write", "fill"):
        monkeypatch.setattr(
            Pen, method, lambda pen, text, *_, **__: written.append(pen.words(text)) or 0
        )
    for seconds in (2, 6):
        small.draw(table.picture, began + seconds)
    rows = [
        table.words(row[1:3]).replace(",", "").replace(" ", "") for row in table.view.body.rows[:5]
    ]
    for times, row in enumerate([*rows, "Other"], 1):
        assert written[written.index(f"{times}×") + 1] == row
    assert "3rd? Press 3×" in written


def test_holding_a_seats_button_moves_its_claim_back_up(table):
    table = table(players=2)
    table.play_to_walk()
    table.press(1, 1, 1, 2)
    table.press(1, seconds=2.1)
    table.claim({})
    assert table.totals == {2: 10, 1: 8}


def test_the_list_waits_until_someone_claims_and_nothing_is_scored_without_a_press(table):
    table = table(players=2)
    table.play_to_walk()
    table.wait(100)
    table.press(1)
    table.wait(10)
    assert table.scene == "walk"
    table.wait(100)
    assert table.scene == "claims" and table.shows("No claim for Player 2?")


def test_a_player_reopens_their_claim_from_the_standings(table):
    table = table(players=2)
    table.play_round({1: 1, 2: 2})
    table.press(5)
    assert table.scene == "scores"
    table.press(2, 2)
    table.ok()
    assert table.totals == {1: 10, 2: 6}
    table.ok()
    assert table.shows("Round 2/10")


@pytest.mark.parametrize("players", [1, 2])
@pytest.mark.parametrize("every", [0.3, 0.7, 0.9])
def test_drumming_neither_slaps_nor_skips_anything(table, players, every):
    table = table(players=players)
    table.wait(1)
    began = table.now
    drum(table, 90, every)
    assert table.scene == ("enter" if players == 1 else "walk") and not table.choices
    assert tunes.SLAP not in [tune for _, tune in table.sounds]
    assert next(at for at, tune in table.sounds if tune is tunes.BOOM) > began + 33


def test_drumming_that_begins_at_the_solutions_confirms_nothing(table):
    table = table(players=2)
    table.play_to_walk()
    table.wait(2)
    drum(table, 30)
    assert table.scene == "claims"
    table.press(1, 2, 2)
    table.claim({})
    assert table.totals == {1: 10, 2: 8}


def test_a_slap_counts_once_the_drumming_has_stopped(table):
    table = table(players=2)
    table.wait(1)
    drum(table, 7)
    table.wait(1)
    table.slap()
    assert table.shows("Slapped")


@pytest.mark.parametrize(("after", "presses", "kept"), [(0, 1, None), (4, 7, None), (4, 2, 4)])
def test_mashing_sets_no_record(table, after, presses, kept):
    table = table(players=2)
    table.start_round()
    table.wait(after)
    drum(table, 0.7 * presses)
    table.wait_for("walk")
    table.wait(1)
    table.claim({1: 1})
    assert record(table) == (kept and pytest.approx(kept, abs=0.15))


def test_an_impossible_record_in_an_old_save_gives_way_to_the_next_best(table, tapboom):
    table = table("tap_boom: {rounds: 1}", players=2)
    for after in (3, 6):
        table.start_round()
        table.wait(after)
        table.slap()
        table.wait_for("walk")
        table.claim({1: 1})
        table.ok(2)
    assert records(tapboom, table)["fastest_slap"] == pytest.approx(3, abs=0.15)
    with closing(sqlite3.connect(table.folder / "saves.sqlite")) as db, db:
        db.execute("UPDATE feats SET value = 0.02 WHERE game = 1")
    assert records(tapboom, table)["fastest_slap"] == pytest.approx(6, abs=0.15)


def slap_alone(table, after, rivals=()):
    table = table(players=1, seed=KNOWN_HAND)
    if rivals:
        table.hold()
        table.choose("Tap & Boom", "rivals", *rivals)
    table.start_round()
    table.wait(after)
    table.slap()
    table.wait_for("enter")
    return table


def test_whoever_slaps_alone_may_hesitate_and_still_sees_the_target(table):
    table = slap_alone(table, 0)
    table.press(1, seconds=1.5)
    table.wait(100)
    assert table.scene == "enter" and table.shows("Target 9") and table.view.timer is None
    table.ok(3)
    table.press(1)
    table.ok(2)
    table.claim({})
    assert table.totals == {1: 10}


@pytest.mark.parametrize(("dawdling", "slap", "rivals_score"), [(0, 0, False), (14, 10.7, True)])
def test_time_spent_thinking_in_the_entry_is_given_back_to_rivals(
    table, dawdling, slap, rivals_score
):
    table = slap_alone(table, 0, ("3 bots", "Medium"))
    table.wait(dawdling)
    table.point(1, "card-1", "card-8")
    table.ok()
    table.claim({})
    assert table.totals[1] == 10 and (sum(table.totals.values()) > 10) == rivals_score
    assert (record(table) or 0) == pytest.approx(slap, abs=0.3)


def test_fixing_the_round_does_not_win_back_the_time_spent_in_the_entry(table):
    table = slap_alone(table, 0)
    table.wait(14)
    table.point(1, "card-1", "card-8")
    table.ok()
    table.claim({})
    table.hold()
    table.choose("Fix")
    assert table.scene == "claims"
    table.claim({})
    assert record(table) == pytest.approx(10.7, abs=0.3)


def test_a_checked_player_is_not_listed_as_waiting(table, monkeypatch):
    table = slap_alone(table, 3)
    table.ok(5)
    assert table.scene == "walk"
    written = written_on_the_tv(table, monkeypatch)
    assert "No claim" in written and "Waiting" not in written
