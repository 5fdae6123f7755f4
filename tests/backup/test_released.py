"""Backups that a release wrote open whole."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from device.config import load
from device.saves.file import NAME
from device.saves.stored import read_saves
from tests.needs import ROOT
from tests.saves.test_migrations import holds
from tests.table import Table

RELEASED = Path(__file__).with_name("released")
EARLIER, LATER = RELEASED / "format-2-finished.zip", RELEASED / "later.zip"


@pytest.mark.parametrize("file", sorted(RELEASED.glob("format-*.zip")), ids=lambda file: file.stem)
def test_its_games_and_settings_come_back_and_its_unfinished_game_goes_on(file, fresh):
    kept = ROOT / "tests/saves" / file.stem[:8]
    expected = json.loads((kept / "expected.json").read_text("utf-8"))[file.stem[9:]]
    games = expected.get("history_json") or expected["history"]
    fresh.restore(file)
    assert holds(fresh.history(), games)
    if "people" in expected:
        assert holds([*fresh.people().values()], expected["people"])
    assert load(fresh.config)[0].oled_driver == "sh1106"
    assert "nothing new" in fresh.restore(file)
    if expected["resumes_to"]:
        totals = read_saves(fresh.folder).match.sheet.totals
        assert {str(player): total for player, total in totals.items()} == games[-1]["totals"]
        with Table(fresh.folder) as table:
            table.ok()
            assert table.scene == expected["resumes_to"]


def test_a_box_and_its_backup_migrated_apart_agree_on_who_is_who(fresh):
    shutil.copytree(ROOT / "tests/saves/format-2/finished", fresh.folder)
    fresh.people("rename", "Léo", "Max")  # who has never played
    fresh.people("rename", "Bob", "Léo")
    before = fresh.people(), fresh.history()
    for file in (EARLIER, LATER):
        fresh.restore(file)
        assert (fresh.people(), fresh.history()) == before


@pytest.mark.parametrize("files", [(EARLIER, LATER), (LATER, EARLIER)])
def test_of_two_released_backups_the_later_names_win(fresh, files):
    for file in files:
        fresh.restore(file)
    assert [*fresh.people()] == ["Ada", "Robert"]


def test_two_older_boxes_keep_apart_two_people_who_began_with_one_name(fresh):
    shutil.copytree(ROOT / "tests/saves/format-2/finished", fresh.folder)
    with closing(sqlite3.connect(fresh.folder / NAME)) as db, db:
        db.execute("UPDATE games SET key = 'another-' || id")
    fresh.restore(LATER)
    assert fresh.wins() == {"Ada": 2, "Bob": 1, "Léo": 0, "Robert": 1}
