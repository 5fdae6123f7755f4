"""What each released format stored opens whole."""

import json
import re
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from device.saves import migrations
from device.saves.file import FORMAT, NAME, open_for_writing
from tests.saves.test_saves import history, last_match, write

FOLDERS = Path(__file__).with_name("format-1")
ADDED = r" \((left|\d+ rounds?)\)|Best game of num-win.*\n"
EXPECTED = json.loads((FOLDERS / "expected.json").read_text())


@pytest.fixture(params=EXPECTED)
def expected(request, tmp_path):
    shutil.copytree(FOLDERS / request.param, tmp_path, dirs_exist_ok=True)
    return EXPECTED[request.param]


def format_of(file):
    with closing(sqlite3.connect(file)) as db:
        return db.execute("PRAGMA user_version").fetchone()[0]


def dump(file):
    with closing(sqlite3.connect(file)) as db:
        return [*db.iterdump()]


def holds(found, wanted):
    """Later versions may add keys."""
    if isinstance(wanted, dict) and not all(key.isdigit() for key in wanted):
        return all(holds(found[key], value) for key, value in wanted.items())
    if isinstance(wanted, list):
        return len(found) == len(wanted) and all(map(holds, found, wanted))
    return found == wanted


def test_history_gives_what_it_gave_and_only_the_box_migrates(tapboom, tmp_path, expected):
    for version in (1, FORMAT):
        assert holds(history(tapboom, tmp_path), expected["history_json"])
        assert holds(history(tapboom, tmp_path, "--records")[0], expected["records_json"])
        text = re.sub(ADDED, "", tapboom("history", "--state-dir", tmp_path)[1])
        assert text.splitlines() == expected["history"]
        assert format_of(tmp_path / NAME) == version
        assert write(tmp_path) == {"saves": None}


def test_a_copy_is_put_beside_it_first(tmp_path, expected):
    before = dump(tmp_path / NAME)
    write(tmp_path)
    assert dump(tmp_path / "saves.format-1.sqlite") == before


@pytest.mark.parametrize("migrated", [False, True])
def test_the_unfinished_game_plays_on_with_its_totals(tapboom, table, tmp_path, expected, migrated):
    if migrated:
        open_for_writing(tmp_path).close()
    match, table = last_match(tmp_path), table()
    assert table.picture.language == expected["language"]
    if not expected["resumes_to"]:
        assert match is None and table.scene != "pause"
        return
    stored = expected["history_json"][-1]
    assert {str(seat): total for seat, total in match.sheet.totals.items()} == stored["totals"]
    assert [[*match.sheet.playing], [*match.sheet.waiting]] == [
        *(expected["playing"], expected["waiting"])
    ]
    table.ok()
    assert table.scene == expected["resumes_to"]
    while table.scene != "scores":
        table.ok()
    gains = {str(rung.chip.seat): rung.won or 0 for rung in table.view.body.rungs}
    saved = history(tapboom, tmp_path)[-1]["totals"]
    assert all(saved[seat] == total + gains[seat] for seat, total in stored["totals"].items())
    assert last_match(tmp_path).sheet.totals == table.totals


def test_a_round_from_before_the_migration_can_be_fixed(table, tmp_path):
    shutil.copytree(FOLDERS / "tap-boom-drifted", tmp_path, dirs_exist_ok=True)
    before, table = last_match(tmp_path).sheet.totals, table()
    table.choose("Fix")
    table.point(1, "claim-1")
    table.claim({})
    assert table.totals == {**before, 1: before[1] + 2}


def test_a_migration_that_is_cut_short_changes_nothing(tmp_path, expected, monkeypatch):
    def cut_short(db, step=migrations.STEPS[1]):
        step(db)
        raise KeyboardInterrupt

    before = dump(tmp_path / NAME)
    monkeypatch.setitem(migrations.STEPS, 1, cut_short)
    with pytest.raises(KeyboardInterrupt):
        open_for_writing(tmp_path)
    assert dump(tmp_path / NAME) == before and format_of(tmp_path / NAME) == 1


def test_a_migrated_file_has_the_tables_of_a_new_one(tmp_path, expected):
    def columns(folder):
        with closing(open_for_writing(folder)) as db:
            query = """SELECT t.name, c.name, c.type, c."notnull", c.pk
                FROM sqlite_master t, pragma_table_info(t.name) c"""
            return sorted(db.execute(query))

    assert columns(tmp_path) == columns(tmp_path / "new")
