"""Guests' aids, and the aids and house rules that the pause changes for the next round."""

import pytest

from tests.scenes.test_aids import give

THREE = "names: [Zoé, Léo]\ntap_boom: {rounds: 3}"


def adjust(table, *entries):
    table.hold(1) if table.scene == "round" else table.hold()
    table.choose("Aids and house rules", *entries, "Back", "Resume")


def fuse_of(table):
    timer = table.view.timer
    return timer and round(timer.ends_at - timer.began_at)


def finish(table, claims):
    """Play on to the podium, with slaps that could be records."""
    while table.scene != "winner":
        if table.scene != "round":
            table.start_round()
        table.wait(3)
        table.slap()
        table.wait_for("walk")
        table.claim(claims)
        table.ok()


def test_a_guest_has_aids_through_a_power_cut_and_a_rematch(table):
    config = "tap_boom: {rounds: 2}"
    box = table(config, players=2)
    give(box, 2, "Head start", "More time")
    box.play_round({})
    assert box.totals == {1: 0, 2: 5}
    box = table(config)
    box.choose("Resume")
    box.start_round()
    box.wait_for("more-time")
    assert box.lit == {2}
    box.wait_for("walk")
    box.claim({})
    box.ok()
    box.choose("Rematch")
    match = box.scenes.scene.match
    assert match.aids == {2: ("more-time-10",)} and match.sheet.totals == {1: 0, 2: 5}
    assert box.scenes.box.records.bests


def test_a_guests_aids_go_when_a_person_takes_the_seat(table):
    box = table("names: ['', '', Zoé]", players=2)
    give(box, 2, "More time")
    for who in ("Zoé", "Guest"):
        box.hold(2)
        box.choose(who)
        assert not box.scenes.scene.match.aids


@pytest.mark.parametrize("power_cut", [False, True])
def test_the_fuse_changes_for_the_next_round_and_not_for_this_one(table, power_cut):
    box = table(THREE, players=2)
    box.start_round()
    usual = fuse_of(box)
    adjust(box, "Easy fuse")
    assert fuse_of(box) == usual
    box.wait_for("walk")
    if power_cut:
        box = table(THREE.replace("3}", "3, seconds: {easy: 5}}"))
        box.choose("Resume")
    box.claim({})
    box.ok()
    box.start_round()
    assert fuse_of(box) == next(n for n in (15, 20, 30, 45, 60, 90, 120) if n > usual)


def test_between_rounds_the_slaps_rules_change_at_once_and_hold_for_the_rematch(table):
    box = table(THREE, players=2)
    box.play_round({})
    box.ok()
    adjust(box, "Slap at any time")
    box.start_round()
    box.slap()
    assert box.shows("Wait 5 s") and box.view.timer.cut_at is None
    finish(box, {})
    box.choose("Rematch")
    assert box.scenes.scene.match.plan.slap_after == 5


@pytest.mark.parametrize("config", [THREE, "tap_boom: {rounds: 3}"], ids=["person", "guest"])
def test_an_aid_that_is_given_in_a_round_holds_from_the_next(table, config):
    box = table(config, players=2)
    box.start_round()
    adjust(box, "Aids", "2: ", "More time", "Back")
    box.slap()
    box.wait(5.1)
    assert box.scene == "boom"
    box.wait_for("walk")
    box.claim({})
    box.ok()
    box.start_round()
    box.slap()
    box.wait(5.1)
    assert box.scene == "more-time" and box.lit == {2}


@pytest.mark.parametrize(
    ("entries", "is_record"),
    [
        ((), True),
        (("Play with a fuse",) * 2, True),
        (("Aids", "1: ", "Exact", "Exact", "Back"), True),
        (("Easy fuse",), False),
        (("Aids", "1: ", "Exact", "Back"), False),
    ],
)
def test_a_changed_game_sets_no_record_but_its_win_counts(table, entries, is_record):
    box = table(THREE, players=2)
    finish(box, {1: 6})
    before = box.scenes.box.records
    box.choose("Rematch")
    box.start_round()
    adjust(box, *entries)
    finish(box, {1: 1})
    assert box.shows("Record!") == box.shows("personal best") == is_record
    after = table(THREE).scenes.box.records
    assert (after.bests != before.bests) == bool(after.feats) == is_record
    assert after.all_wins[0][1] == 2


def test_nothing_is_offered_once_the_last_round_has_begun(table):
    box = table("tap_boom: {rounds: 1}", players=2)
    box.start_round()
    box.hold(1)
    assert "Players" in box.choices and "Aids and house rules" not in box.choices
