"""Tap & Boom's house rules, and its choice of dealer."""

import json

import pytest

from device.model import tunes
from device.model.inputs import BIG
from rules import deal


def burning(table, rules, rivals=()):
    table = table(f"tap_boom: {{{rules}}}", players=2)
    if rivals:
        table.hold()
        table.choose("Tap & Boom", "rivals", *rivals)
    table.start_round()
    return table


def heard(table, tune):
    return [at - table.scenes.entered_at for at, t in table.sounds if t is tune]


def test_no_slap_counts_in_the_first_seconds(table):
    table = burning(table, "slap_after: 10")
    table.wait(9)
    table.slap()
    assert not heard(table, tunes.SLAP) and table.shows("10 s") and BIG not in table.lit
    table.wait(1.1)
    assert BIG in table.lit
    table.slap()
    assert table.view.timer.ends_at == pytest.approx(table.now + 4.9)


def test_rivals_wait_for_it_too(table):
    table = burning(table, "slap_after: 20", ("4 bots", "Hard"))
    table.wait(21)
    assert heard(table, tunes.SLAP) == [pytest.approx(20)]


def test_with_no_slap_the_whole_fuse_burns(table):
    table = burning(table, "slap: no", ("4 bots", "Hard"))
    table.wait(5)
    table.slap()
    table.wait(24)
    assert table.scene == "round" and not heard(table, tunes.SLAP) and not table.view.big_hint


@pytest.mark.parametrize("slap_after", [0, 7])
def test_with_no_fuse_a_round_lasts_until_the_slap(table, slap_after):
    table = burning(table, f"fuse: no, slap_after: {slap_after}")
    table.wait(500)
    assert table.scene == "round" and table.view.timer is None and BIG in table.lit
    table.slap()
    table.wait(4.8)
    assert table.scene == "round" and heard(table, tunes.HURRY)
    table.wait(0.2)
    assert table.scene == "boom"


def test_a_round_with_no_fuse_dims_late_and_never_goes_dark(table):
    table = burning(table, "fuse: no")
    table.wait(590)
    assert table.picture.wakefulness == "awake"
    table.wait(3000)
    assert table.picture.wakefulness == "dim"
    table.slap()
    assert table.shows("Slapped")


def test_with_neither_the_big_button_ends_the_round_and_the_game_is_saved(table):
    box = burning(table, "fuse: no, slap: no", ("1 bot", "Hard"))
    box.wait(100)
    box.slap()
    assert box.scene == "boom"
    box = table()
    box.choose("Resume")
    box.claim({1: 1})
    assert box.totals[1] == 10 and box.totals[6] > 0
    box.ok()
    box.start_round()
    assert box.view.timer is None


@pytest.mark.parametrize("seed", [None, 3])
def test_a_seed_deals_what_the_box_deals(table, seed):
    match = table(level="hard", seed=seed).scenes.scene.match
    assert [*match.plan.deals] == deal("hard", match.heading.seed)


def test_the_commands_deal_the_same_game(tapboom):
    deals, flags = deal("hard", 3), ("--level", "hard", "--seed", 3)
    rounds = json.loads(tapboom("deal", *flags, "--json")[1])["rounds"]
    assert [(tuple(r["hand"]), r["target"], r["bonus"]) for r in rounds] == deals
    demo = tapboom("demo", *flags)[1]
    assert all(f"cards {' '.join(map(str, each.hand))}" in demo for each in deals)
