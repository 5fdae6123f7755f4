"""A restore loses nothing on either side, and brings back nothing that was removed."""

import json
import shutil

import pytest

from device.saves.file import NAME, RESTORED, writing
from device.saves.people import read_roster, write_roster
from device.saves.stored import read_saves
from tests.needs import ROOT

KEPT = sorted(
    folder for folder in (ROOT / "tests/saves").glob("format-?/*") if (folder / NAME).exists()
)


def states(home):
    return [(game["state"], game["rounds"], game["names"].get("1")) for game in home.history()]


def set_head_start(home, points):
    with writing(home.folder) as db:
        roster = read_roster(db)
        ada = roster.called("Ada")._replace(head_start=points)
        write_roster(db, roster.with_person(ada), roster)


@pytest.mark.parametrize("kept", KEPT, ids=lambda folder: f"{folder.parent.name}-{folder.name}")
def test_a_fresh_box_becomes_the_old_one_whatever_its_format(kept, old, fresh):
    shutil.rmtree(old.folder)
    shutil.copytree(kept, old.folder)
    old.back_up()
    fresh.restore()
    assert fresh.history() == old.history() != []
    assert fresh.people() == old.people()
    was, now = read_saves(old.folder), read_saves(fresh.folder)
    assert now._replace(match=None) == was._replace(match=None)
    assert (now.match and [*now.match.log(0)]) == (was.match and [*was.match.log(0)])
    assert "nothing new" in fresh.restore()
    fresh.back_up()


def test_what_was_played_on_the_fresh_box_stays_last_and_is_resumed(old, fresh):
    old.play("[Ada, Bo]")
    old.back_up()
    fresh.play("[ADA, Cy]")
    fresh.play("[Cy, ADA]", rounds=3)
    assert "2 games, 1 person" in fresh.restore()
    assert [game["number"] for game in fresh.history()] == [1, 2, 3, 4]
    assert states(fresh)[2:] == [("finished", 1, "ADA"), ("playing", 1, "Cy")]
    assert fresh.wins() == {"Ada": 3, "Bo": 0, "Cy": 0}
    assert read_saves(fresh.folder).match.round == 2


def test_someone_renamed_is_found_by_name_and_their_old_name_is_someone_else(old, fresh):
    old.people("rename", "Ada", "Eve")
    old.play("[Eve, Bo]", rounds=3)
    old.back_up()
    fresh.people("add", "Ada")
    fresh.people("add", "Eve")
    fresh.restore()
    assert fresh.wins() == {"Ada": 0, "Bo": 0, "Eve": 1}
    stored = read_saves(fresh.folder)
    assert stored.match.seating.sitters[1].person == stored.roster.called("Eve").key
    assert stored.roster.at(1).name == "Eve"


def test_two_people_with_one_key_stay_two(old, fresh):
    old.people("rename", "Ada", "Eve")
    old.back_up()
    fresh.people("add", "Ada")
    fresh.restore()
    fresh.people("rename", "Eve", "Ivy")
    assert "nothing new" in fresh.restore()
    assert fresh.wins() == {"Ada": 0, "Bo": 0, "Ivy": 1}


def test_a_name_typed_on_the_fresh_box_gets_its_aids_once(old, fresh):
    set_head_start(old, 15)
    old.back_up()
    fresh.people("add", "Ada")
    fresh.restore()
    assert fresh.people()["Ada"]["head_start"] == 15
    set_head_start(fresh, 0)
    fresh.restore()
    assert fresh.people()["Ada"]["head_start"] == 0


@pytest.mark.parametrize("marked", [True, False])
def test_what_was_removed_renamed_or_reset_since_stays_so(old, marked):
    old.people("add", "Cy")
    old.back_up()
    old.people("remove", "Bo")
    old.people("rename", "Ada", "Eve")
    old.people("rename", "Cy", "Dan")
    with old.table("[Ada, Bo]") as table:
        table.writer.reset_records()
        table.writer.flush()
    if not marked:
        (old.folder / RESTORED).unlink()
    assert "nothing new" in old.restore()
    assert old.wins() == {"Dan": 0, "Eve": 0}
    old.back_up()


def play_on(home, claims):
    with home.table() as table:
        table.choose("Resume")
        table.play_round(claims)


def test_a_game_that_went_further_wins_whichever_side_has_it(old, fresh):
    old.play(rounds=3)
    old.back_up("early.zip")
    fresh.restore("early.zip")
    play_on(old, {1: 1})
    old.back_up()
    assert "nothing new" in old.restore("early.zip")
    assert "1 game" in fresh.restore()
    assert fresh.history() == old.history() and old.history()[-1]["rounds"] == 2


def test_a_game_that_both_boxes_carried_on_is_kept_twice_and_no_more(old, fresh):
    old.play(rounds=2)
    old.back_up()
    fresh.restore()
    play_on(old, {1: 1})
    play_on(fresh, {2: 1})
    ours = fresh.history()[-1]["totals"]
    old.back_up()
    fresh.restore()
    assert "nothing new" in fresh.restore()
    totals = [game["totals"] for game in fresh.history()[1:]]
    assert totals == [old.history()[-1]["totals"], ours] and totals[0] != totals[1]


def test_a_running_box_shows_the_restored_records_and_plays_on(old, fresh):
    old.back_up()
    with fresh.table(rounds=2, players=2) as table:
        table.play_round({1: 1})
        fresh.restore()
        table.writer.flush()
        table.wait(0)
        assert table.scenes.box.records.all_wins == [(table.scenes.box.roster.called("Ada").key, 1)]
        table.ok()
        table.play_round({1: 1})
    assert states(fresh) == [("finished", 1, "Ada"), ("finished", 2, None)]


def test_settings_take_the_place_of_the_shipped_file_whole(old, fresh):
    old.config.write_text("language: fr  # à nous\n")
    old.back_up()
    assert "the settings" in fresh.restore()
    assert fresh.config.read_text() == old.config.read_text()


def test_broken_settings_are_backed_up_as_the_last_good_ones(old, fresh):
    old.config.write_text("langage: fr")
    (old.folder / "last-good.yaml").write_text("language: fr")
    old.back_up()
    fresh.restore()
    assert fresh.config.read_text() == "language: fr"


def test_usb_buttons_go_along_but_none_that_was_taught_since_is_changed(old, fresh):
    (old.folder / "usb-buttons.json").write_text('{"pad": {"1": 1}, "box": {"2": 0}}')
    old.back_up()
    fresh.folder.mkdir()
    (file := fresh.folder / "usb-buttons.json").write_text('{"pad": {"1": 4}}')
    assert "1 set of USB buttons" in fresh.restore()
    assert json.loads(file.read_text()) == {"pad": {"1": 4}, "box": {"2": 0}}
