"""A child with more time goes on after the BOOM, and the table waits for them."""

import pytest

from device.model.inputs import Attached
from tests.scenes.test_aids import give
from tests.scenes.test_laying_in_secret import lay
from tests.seeds import KNOWN_HAND

NAMES = "names: [Zoé, Léo, Max]"


def slapped_at_once(table, steps, phones=()):
    """By seat, how often "More time" is turned. The hand is 1 2 3 8, and the target 9."""
    table = table(NAMES, players=3, seed=KNOWN_HAND)
    for seat, times in steps.items():
        give(table, seat, *["More time"] * times)
        if seat not in table.scenes.scene.match.people:
            table.press(seat)
    table.send(Attached("phone", phones, private=True))
    table.start_round()
    table.wait(2.5)
    table.slap()
    return table


@pytest.mark.parametrize(("times", "seconds"), [(1, 10), (2, 20), (3, 30)])
def test_the_target_stays_and_the_solutions_wait_whatever_the_others_press(table, times, seconds):
    table = slapped_at_once(table, {1: times})
    table.wait_for("more-time")
    boom = table.now
    assert table.shows("Only Zoé goes on") and table.lit == {1}
    table.press(2, 3)
    table.ok(2)
    table.wait(boom + seconds - 0.2 - table.now)
    assert table.scene == "more-time" and table.view.body.target == 9
    assert table.view.timer.ends_at == pytest.approx(boom + seconds, abs=0.11)
    table.wait(0.3)
    assert table.scene == "boom"


def test_a_fourth_turn_takes_the_aid_away(table):
    table = slapped_at_once(table, {1: 4})
    table.wait(5)
    assert table.scene == "boom"


def test_each_has_their_own_time_and_their_press_ends_only_theirs(table):
    table = slapped_at_once(table, {1: 1, 2: 3, 3: 3})
    table.wait_for("more-time")
    table.wait(10.1)
    assert table.lit == {2, 3}
    table.press(2)
    assert table.scene == "more-time" and table.lit == {3}
    table.press(3, seconds=1.5)
    table.wait_for("walk")
    assert not any(row.claimed_by for row in table.view.body.rows)


def test_only_their_phone_goes_on_laying_and_it_earns_the_slap_no_record(table):
    table = slapped_at_once(table, {1: 1}, phones=(1, 2))
    lay(table, 1, 8, 2)
    lay(table, 2, 1, 2)
    table.wait_for("more-time")
    assert not table.offered(2)
    table.point(1, "clear", "card-8", "card-1", "done")
    table.wait_for("walk")
    table.claim({})
    assert table.totals == {1: 10, 2: 1, 3: 0} and table.scenes.scene.match.feats() == {}


def test_a_power_cut_gives_the_time_again_but_not_once_it_is_over(table):
    box = slapped_at_once(table, {1: 1})
    box.wait_for("more-time")
    box.wait(8)
    box = table(NAMES)
    box.choose("Resume")
    box.wait(9)
    assert box.scene == "more-time"
    box.wait_for("boom")
    box = table(NAMES)
    box.choose("Resume")
    assert box.scene == "walk"
