import json
import os
import shutil
import sqlite3
import tempfile
from contextlib import closing, suppress
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from device.config.last_good import Loaded
from device.demo.table import VirtualTable
from device.model.errors import BadInput, Failure
from device.runtime.assembly import logic_for
from device.runtime.startup import Start, start_up
from device.saves import handle
from device.saves.errors import Unusable
from device.saves.file import NAME, lock, reading
from device.saves.history import past_games, records
from device.saves.matches import unfinished_match
from device.saves.stored import Stored, rules_of
from device.saves.writer import Writer
from tests.monkey import settings_with, way_out

FORMAT_1 = Path(__file__).with_name("format-1.sqlite")


@pytest.fixture
def folder(tmp_path):
    shutil.copy(FORMAT_1, tmp_path / NAME)
    return tmp_path


def history(tapboom, folder, *flags):
    status, out, errors = tapboom("history", "--state-dir", folder, "--json", *flags)
    assert status == 0, errors
    return [json.loads(line) for line in out.splitlines()]


def last_match(folder):
    with reading(folder) as db:
        return unfinished_match(db, rules_of)


def write(folder, match=None):
    reports = {}
    writer = Writer(folder, Stored(), reports.__setitem__, lambda records: None)
    if match:
        writer.save(match)
    writer.close()
    return reports


def keep_only(folder, game):
    """Make an earlier game of the fixture the last one, and so the one to resume."""
    with closing(sqlite3.connect(folder / NAME)) as db, db:
        db.execute("DELETE FROM games WHERE id > ?", (game,))


def test_format_1_opens_whole(tapboom, folder):
    games = [(g["game"], g["finished"], g["totals"]) for g in history(tapboom, folder)]
    assert games == [
        ("tap-boom", True, {"1": 24, "2": 36, "3": 40, "6": 20}),
        ("num-win", True, {"1": 9, "2": 18}),
        ("num-win-screen", True, {"1": 31, "6": 40}),
        ("num-win", False, {"1": 26, "2": 11, "3": 14}),
        ("num-win-screen", False, {"1": 22, "6": 5}),
        ("tap-boom", False, {"1": 10, "2": 18, "3": 0, "6": 0}),
    ]
    (found,) = history(tapboom, folder, "--records")
    assert [{key: found[key] for key in ("best", "fastest_slap", "wins")}] == [
        {
            "best": [{"level": "medium", "total": 40, "seat": 3, "name": "Ζωή"}],
            "fastest_slap": 14.07,
            "wins": [{"seat": 1, "name": "Zoé", "wins": 2}, {"seat": 3, "name": "Ζωή", "wins": 1}],
        }
    ]
    assert "Zoé" in tapboom("history", "--state-dir", folder)[1]


@pytest.mark.parametrize(("game", "scene"), [(4, "last-turns"), (5, "place"), (6, "walk")])
def test_each_unfinished_game_of_format_1_plays_on_with_its_menu_choices(
    folder, table, game, scene
):
    keep_only(folder, game)
    table = table()
    table.choose("Reprendre")
    assert table.scene == scene


@pytest.mark.parametrize("damage", [b"not a database" * 99, FORMAT_1.read_bytes()[:5000]], ids=len)
def test_a_damaged_file_is_set_aside_and_saving_goes_on(tapboom, folder, damage):
    match = last_match(folder)
    for number in (1, 2):
        (folder / NAME).write_bytes(damage)
        assert tapboom("history", "--state-dir", folder)[0] == 2
        assert "set aside" in write(folder, match)["save file"]
        assert (folder / f"saves.damaged-{number}.sqlite").read_bytes() == damage
        assert last_match(folder) == match


def test_a_file_from_a_newer_version_is_left_untouched(tapboom, folder):
    match = last_match(folder)
    with closing(sqlite3.connect(folder / NAME)) as db:
        db.execute("PRAGMA user_version = 99")
    before = {file: file.read_bytes() for file in folder.iterdir()}
    assert "newer" in write(folder, match)["saves"]
    assert "newer" in tapboom("history", "--state-dir", folder)[2]
    assert {file: file.read_bytes() for file in folder.iterdir()} == before


def test_what_a_full_card_refused_is_written_once_there_is_room(folder, tmp_path, monkeypatch):
    match, empty, reports = last_match(folder), tmp_path / "empty", {}

    def full(folder):
        raise Unusable(folder, "database or disk is full")

    writer = Writer(empty, Stored(), reports.__setitem__, lambda records: None)
    with monkeypatch.context() as patch:
        patch.setattr(handle, "open_for_writing", full)
        writer.save(match)
        writer.flush(10)
    assert "not being saved" in reports["saves"]
    writer.close()
    assert reports["saves"] is None and last_match(empty) == match


def test_the_folder_has_one_owner(tmp_path):
    first = lock(tmp_path)
    with pytest.raises(Failure, match="already running"):
        lock(tmp_path)
    os.close(first)
    os.close(lock(tmp_path))


def opens_or_is_refused(folder):
    with suppress(BadInput, Failure), reading(folder) as db:
        if db:
            json.dumps([*past_games(db), repr(records(db))])
    short = settings_with(rounds=1)
    scenes = logic_for(start_up(Loaded(short, b""), folder, Start(seed=1), 0)).scenes
    table = VirtualTable(scenes.scene, scenes.box)
    way_out(table)
    write(folder, table.scene.match)
    assert any(folder.glob("*.sqlite"))


@pytest.mark.slow
@pytest.mark.soak
@given(
    st.lists(
        st.tuples(st.integers(0, FORMAT_1.stat().st_size), st.binary(min_size=1, max_size=9)),
        max_size=9,
    )
)
def test_any_bytes_in_the_file_leave_a_box_that_plays(scribbles):
    content = bytearray(FORMAT_1.read_bytes())
    for at, scribble in scribbles:
        content[at : at + len(scribble)] = scribble
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, NAME).write_bytes(content)
        opens_or_is_refused(Path(folder))


junk = st.sampled_from(
    [None, True, -1, 0, 3, 7, 10**30, 1.5, float("inf"), "", "x", "2", [], [9], {}, {"9": 1}]
)


def spoiled(value, data):
    if isinstance(value, dict | list) and value and data.draw(st.integers(0, 4)):
        key = data.draw(
            st.sampled_from(list(value) if isinstance(value, dict) else range(len(value)))
        )
        value[key] = spoiled(value[key], data)
        return value
    return data.draw(junk)


@pytest.mark.slow
@pytest.mark.soak
@given(st.integers(4, 6), st.booleans(), st.data())
def test_any_value_in_a_saved_game_leaves_a_box_that_plays(game, migrated, data):
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        shutil.copy(FORMAT_1, folder / NAME)
        keep_only(folder, game)
        if migrated:
            write(folder)
        with closing(sqlite3.connect(folder / NAME)) as db, db:
            (entries,) = db.execute("SELECT count(*) FROM log WHERE game = ?", (game,)).fetchone()
            row = f"game = {game} AND number = {data.draw(st.integers(0, entries - 1))}"
            columns = ("plan", "seed") if migrated else ("sheet", "terms", "bots")
            cells = [("games", column, f"id = {game}") for column in (*columns, "length")]
            table, column, where = data.draw(
                st.sampled_from([*cells, ("log", "facts", row), ("log", "round", row)])
            )
            (stored,) = db.execute(f"SELECT {column} FROM {table} WHERE {where}").fetchone()
            stored = json.dumps(spoiled(json.loads(str(stored)), data))
            db.execute(f"UPDATE {table} SET {column} = ? WHERE {where}", (stored,))
        opens_or_is_refused(folder)
