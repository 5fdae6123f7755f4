"""Folders that vanish, cards that fill, and files that are blamed for what they did not do."""

import os
import resource
import shutil
import sqlite3
import subprocess
import sys
import tracemalloc
from contextlib import closing, redirect_stdout
from pathlib import Path

import pytest

from device.cli import main
from device.model.errors import Failure
from device.saves import history as history_module
from device.saves import stored as stored_module
from device.saves import writer as writer_module
from device.saves.file import NAME, lock, open_for_writing, reading
from device.saves.history import records
from device.saves.people import read_roster
from device.saves.stored import read_saves
from tests.needs import ROOT
from tests.saves.test_saves import FORMAT_1, history, last_match, write
from tests.table import Table

FOLDERS = Path(__file__).with_name("format-1")


@pytest.fixture
def box(tmp_path):
    """In round 2, with a name, a choice made in the menu and a last good settings file."""
    with Table(tmp_path / "state", "names: [Zoé]", players=2) as box:
        box.writer.keep_config(b"names: [Zo]")
        box.play_round({1: 1})
        box.hold()
        box.choose("More", "Sound", "Mute", "Back", "Back", "Resume")
        yield box


def poll(box):
    box.writer.flush()
    box.wait(0)


@pytest.mark.parametrize("lost", ["folder", "file", "contents"])
def test_what_is_taken_from_under_the_box_is_written_again(box, lost):
    before = read_saves(box.folder)
    if lost == "folder":
        shutil.rmtree(box.folder)
    else:
        (os.unlink if lost == "file" else lambda file: os.truncate(file, 0))(box.folder / NAME)
    poll(box)
    assert before.match and before.choices and read_saves(box.folder) == before
    assert (box.folder / "last-good.yaml").read_bytes() == b"names: [Zo]"
    assert box.shows("saves are lost") and not box.shows("not being saved")


def test_a_deleted_log_loses_nothing(box):
    (box.folder / f"{NAME}-wal").unlink()
    box.ok()
    box.play_round({2: 1})
    assert last_match(box.folder).sheet.totals == box.totals


def test_a_folder_that_is_made_anew_is_locked(box):
    shutil.rmtree(box.folder)
    poll(box)
    with pytest.raises(Failure, match="already running"):
        lock(box.folder)


def test_a_folder_that_cannot_be_made_anew_is_reported_until_it_can(box):
    shutil.rmtree(box.folder)
    box.folder.write_text("in the way")
    poll(box)
    assert box.shows("not being saved")
    box.folder.unlink()
    poll(box)
    assert not box.shows("not being saved") and last_match(box.folder).round == 2


def test_an_empty_file_gets_a_notice_and_its_log_is_kept(table, tapboom, tmp_path):
    shutil.copytree(FOLDERS / "finished", tmp_path, dirs_exist_ok=True)
    journal = (tmp_path / f"{NAME}-wal").read_bytes()
    os.truncate(tmp_path / NAME, 0)
    assert "is empty" in tapboom("history", "--state-dir", tmp_path)[2]
    assert table().shows("saves are lost")
    assert (tmp_path / "saves.lost-1.sqlite-wal").read_bytes() == journal
    assert not table().picture.notices


@pytest.mark.parametrize("slip", [TypeError, ValueError, KeyError, MemoryError, AttributeError])
@pytest.mark.parametrize("where", ["write_match", "records"])
def test_a_slip_of_ours_sets_nothing_aside(tmp_path, tapboom, monkeypatch, slip, where):
    def slipping(*_):
        raise slip("ours")

    shutil.copy(FORMAT_1, tmp_path / NAME)
    monkeypatch.setattr(writer_module, where, slipping)
    assert slip.__name__ in write(tmp_path, last_match(tmp_path))["saves"]
    assert len(history(tapboom, tmp_path)) == 6 and not [*tmp_path.glob("*damaged*")]


@pytest.mark.parametrize("statement", ["PRAGMA user_version = 0", "DROP TABLE results"])
def test_a_file_that_sqlite_finds_whole_is_never_set_aside(tmp_path, statement):
    shutil.copy(FORMAT_1, tmp_path / NAME)
    with closing(open_for_writing(tmp_path)) as db:
        db.execute(statement)
    assert "not being saved" in write(tmp_path)["saves"] and not [*tmp_path.glob("*damaged*")]


def test_one_bad_row_hides_no_other_game(tmp_path, tapboom, caplog):
    shutil.copy(FORMAT_1, tmp_path / NAME)
    with closing(sqlite3.connect(tmp_path / NAME)) as db, db:
        db.execute("UPDATE results SET total = 'x' WHERE game = 2")
    assert [game["number"] for game in history(tapboom, tmp_path)] == [1, 3, 4, 5, 6]
    assert "game 2 is left out" in caplog.text and write(tmp_path) == {"saves": None}


def test_what_could_not_be_read_at_the_start_is_not_deleted(box, table, monkeypatch):
    def unreadable(folder):
        raise Failure("disk I/O error")

    before = read_saves(box.folder)
    with monkeypatch.context() as patch:
        patch.setattr(stored_module, "reading", unreadable)
        with Table(box.folder, "") as deaf:
            deaf.hold()
            deaf.choose("Settings", "Language")
    after = read_saves(box.folder)
    assert {*before.choices} < {*after.choices} and after.roster == before.roster


READ = """
import sys, pathlib
from device.saves.stored import read_saves
from device.cli import main
print(read_saves(pathlib.Path(sys.argv[1]))._replace(match=None))
print(read_saves(pathlib.Path(sys.argv[1])).match.sheet)
main(["history", "--state-dir", sys.argv[1]])
"""


@pytest.mark.parametrize("kind", ["format 1", "format 1 and its log", "today's"])
def test_saves_are_read_whole_with_no_room_on_any_disk(tmp_path, kind):
    def read(room):
        def limit():
            resource.setrlimit(resource.RLIMIT_FSIZE, (room, room))

        command = [sys.executable, "-B", "-c", READ, tmp_path]
        done = subprocess.run(command, cwd=ROOT, capture_output=True, preexec_fn=limit, text=True)
        assert (done.returncode, done.stderr) == (0, "")
        return done.stdout

    if kind == "format 1 and its log":
        shutil.copytree(FOLDERS / "tap-boom", tmp_path, dirs_exist_ok=True)
    else:
        shutil.copy(FORMAT_1, tmp_path / NAME)
    if kind == "today's":
        write(tmp_path)
    assert read(0) == read(resource.RLIM_INFINITY)


def many_games(folder, doublings):
    shutil.copy(FORMAT_1, folder / NAME)
    with closing(sqlite3.connect(folder / NAME)) as db, db:
        for _ in range(doublings):
            (last,) = db.execute("SELECT max(id) FROM games").fetchone()
            db.execute(
                f"""INSERT INTO games SELECT id + {last}, id + {last}, started, game, level, seed,
                length, state, rounds, fastest_slap, bots, sheet, terms FROM games"""
            )
            db.execute(
                f"""INSERT INTO results
                SELECT game + {last}, seat, name, bot, start, total, place FROM results"""
            )


@pytest.mark.parametrize("flags", [(), ("--json",)])
def test_history_takes_no_more_memory_for_more_games(tmp_path, flags):
    def peak(doublings):
        many_games(tmp_path, doublings)
        tracemalloc.start()
        with (tmp_path / "out").open("w") as out, redirect_stdout(out):
            assert main(["history", "--state-dir", str(tmp_path), *flags]) == 0
        _, most = tracemalloc.get_traced_memory()
        tracemalloc.stop()
        assert (tmp_path / "out").read_text().count("\n") >= 6 * 2**doublings
        return most

    peak(0)  # which imports the command
    assert (peak(8) - peak(5)) / (6 * (2**8 - 2**5)) < 200  # bytes; holding a game takes 1,700


def test_records_are_the_same_however_few_games_are_taken_at_once(tmp_path, monkeypatch):
    many_games(tmp_path, 3)
    with reading(tmp_path) as db:
        whole = records(db)
        monkeypatch.setattr(history_module, "BATCH_GAMES", 1)
        assert records(db)._replace(wins=()) == whole._replace(wins=())
        assert {*records(db).wins} == {*whole.wins} and whole.all_wins[0] == (
            read_roster(db).called("Zoé").key,
            16,
        )
