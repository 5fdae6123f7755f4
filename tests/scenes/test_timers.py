"""Whatever runs on a clock: it stands still in a pause, and bots act by it."""

import pytest

from device.model.inputs import PauseKey
from tests.scenes.test_on_screen import rigged  # noqa: F401


def in_the_countdown(table):
    table.ok()


def in_the_fuse(table):
    table.start_round()


def in_the_boom(table):
    table.start_round()
    table.wait_for("boom")


@pytest.mark.parametrize(
    ("reach", "then", "seconds"),
    [(in_the_countdown, "round", 3), (in_the_fuse, "boom", 30), (in_the_boom, "walk", 2)],
)
def test_a_pause_takes_nothing_from_a_timer_of_tap_and_boom(table, reach, then, seconds):
    table = table(players=2)
    reach(table)
    for _ in range(2):
        table.send(PauseKey())
        table.wait(100)
        assert table.scene == "pause"
        table.point(1, "resume")
    resumed = table.now
    table.wait_for(then)
    assert table.now - resumed == pytest.approx(seconds, abs=0.2)


@pytest.fixture
def a_pair_in_sight(rigged):  # noqa: F811
    """Seat 1's Quantum shows the bot's 9 to all, and seat 2 discards another."""
    table = rigged("1a 2a 3a 4a 9b 5a 12a quantum 9a", players=2, bots=("1 bot", "Hard"))
    table.point(1, "draw", "discard", "card-6-1")
    table.wait_for("turn")
    table.point(2, "draw", "discard")
    assert table.scene == "window"
    return table


@pytest.mark.parametrize("paused", [0.5, 100])
def test_a_bot_grabs_on_screen_after_a_time_that_a_person_could_beat(a_pair_in_sight, paused):
    table, opened = a_pair_in_sight, a_pair_in_sight.now
    table.send(PauseKey())
    table.wait(paused)
    table.point(1, "resume")
    table.wait_for("result")
    assert 0.9 <= table.now - opened - paused <= 1.7 and table.shows("Bot 6")
    table.wait_for("turn")
    assert [face.locked for face in table.view.body.combos[2].faces].count(True) == 2


def test_a_person_who_is_quicker_than_the_bot_has_the_grab(a_pair_in_sight):
    table = a_pair_in_sight
    table.wait(0.8)
    table.press(1)
    assert table.scene == "point" and table.lit == {1}
