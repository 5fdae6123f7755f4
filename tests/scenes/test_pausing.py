import pytest

from device.model.inputs import BIG
from tests.scenes.test_on_screen import rigged  # noqa: F401


@pytest.mark.parametrize("delay", [0.3 * n for n in range(12)])
def test_a_hold_pauses_whatever_the_timers_do_meanwhile(table, delay):
    table = table(game="num-win-screen", players=1)
    table.choose("3 bots", "Easy", "Draw", "Swap with card #1")
    table.wait(delay)
    table.hold()
    assert table.scene == "pause"


def test_a_hold_that_began_in_the_countdown_pauses_the_fuse(table):
    table = table(players=2)
    table.ok()
    table.wait(2)
    table.hold()
    table.choose("Resume")
    assert table.scene == "round" and table.view.timer.cut_at is None


def test_a_hold_that_began_while_the_fuse_burned_pauses_the_boom(table):
    table = table(players=2)
    table.start_round()
    table.wait(29)
    table.hold(2)
    table.wait(60)
    table.choose("Resume")
    assert table.scene == "boom"


def test_a_seat_that_is_not_playing_cannot_pause_the_fuse(table):
    table = table(players=2)
    table.start_round()
    table.hold(3)
    assert table.scene == "round"


def test_a_slap_after_a_pause_still_leaves_five_seconds(table):
    table = table(players=2)
    table.start_round()
    table.hold(1)
    table.wait(100)
    table.choose("Resume")
    slapped = table.now
    table.slap()
    assert table.view.timer[1:] == pytest.approx((slapped + 5, slapped))
    table.wait(4.8)
    assert table.scene == "round"
    table.wait(0.2)
    assert table.scene == "boom"


def test_a_grab_window_stands_still_in_a_pause(rigged):  # noqa: F811
    table = rigged("9b 2a 3a 4a 5a 9a", pace="slow")
    table.choose("Draw", "Discard it")
    table.hold()
    table.wait(100)
    table.choose("Resume")
    assert table.view.timer.ends_at - table.now == pytest.approx(0.95, abs=0.1)
    table.press(2)
    assert table.scene == "point"


def test_nobody_can_throw_a_flip_away_unseen_but_the_table_need_not_wait_for_ever(rigged):  # noqa: F811
    table = rigged("1a 11a 3a 4a 5a flip")
    table.choose("Draw", "Discard it", "Use Flip", "My card #2")
    table.ok(3)
    assert table.scene == "peek" and BIG not in table.lit
    table.wait(14)
    table.ok()
    assert table.scene == "turn"


def test_looking_at_the_rivals_chooses_no_game(table):
    table = table(game="num-win")
    table.hold()
    table.choose("Tap & Boom", "rivals", "Back", "Back")
    table.hold()
    assert table.scene == "players" and table.shows("Num Win, real cards")
