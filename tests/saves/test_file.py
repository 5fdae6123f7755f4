"""Opening, refusing and setting aside the save file, and finding backups beside it."""

import os
import shutil
import sqlite3
import zlib
from contextlib import closing
from pathlib import Path
from unittest.mock import Mock

import pytest

from device.model.errors import BadInput, Failure
from device.model.news import Part
from device.saves import backup_files
from device.saves.errors import Damaged
from device.saves.file import NAME, lock, open_for_writing, reading, set_aside, writing
from device.saves.handle import SaveFile
from device.saves.stored import Stored, read_saves, rules_of
from tests.saves.rows import add_game, column


def files(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir()}


def database(folder, script):
    with closing(sqlite3.connect(folder / NAME)) as db:
        db.executescript(script)


def test_a_new_file_is_made_with_its_folders_and_survives_a_pulled_plug(tmp_path):
    with closing(open_for_writing(folder := tmp_path / "a" / "b")) as db:
        pragmas = "journal_mode", "synchronous", "user_version", "temp_store"
        assert [db.execute(f"PRAGMA {p}").fetchone()[0] for p in pragmas] == ["wal", 2, 3, 2]
        assert db.execute("SELECT CAST(x'41ff' AS TEXT)").fetchone() == ("A\ufffd",)
    assert os.listdir(folder) == ["saves.sqlite"]


@pytest.mark.parametrize("script", ["VACUUM", "PRAGMA user_version = -1"])
def test_a_database_that_holds_nothing_is_no_saves_and_can_become_them(tmp_path, script):
    database(tmp_path, script)
    with reading(tmp_path) as db:
        assert db is None
    with writing(tmp_path) as db:
        assert add_game(db, "a") == 1
    assert os.listdir(tmp_path) == [NAME]


@pytest.mark.parametrize(
    ("script", "why"),
    [
        ("CREATE TABLE songs (a)", "is not a tapboom save file: move it away"),
        (
            "PRAGMA user_version = -1; CREATE TABLE a (a)",
            "is not a tapboom save file: move it away",
        ),
        (
            "PRAGMA journal_mode = WAL; PRAGMA user_version = 4",
            "has format 4, from a newer tapboom: upgrade to open it",
        ),
    ],
)
def test_a_file_that_is_not_ours_to_open_is_named_and_untouched(tmp_path, caplog, script, why):
    database(tmp_path, script)
    before = files(tmp_path)
    with pytest.raises(BadInput) as refusal:
        open_for_writing(tmp_path)
    assert read_saves(tmp_path) == Stored() and files(tmp_path) == before
    assert [str(refusal.value)] == caplog.messages == [f"{tmp_path / NAME} {why}"]


def test_a_newer_format_is_seen_even_while_it_is_only_in_the_log(tmp_path):
    with closing(open_for_writing(tmp_path)) as newer:
        newer.execute("PRAGMA user_version = 4")
        with pytest.raises(BadInput) as refusal, reading(tmp_path):
            pass
    assert str(refusal.value).startswith(f"{tmp_path / NAME} has format 4, ")


def test_a_reader_sees_one_moment_and_cannot_write(tmp_path):
    with closing(open_for_writing(tmp_path)) as box, reading(tmp_path) as db:
        add_game(box, "a")
        assert column(db, "key") == []
        with pytest.raises(sqlite3.OperationalError, match="readonly"):
            add_game(db, "b")


@pytest.mark.parametrize("opening", [reading, writing])
def test_a_file_that_is_no_database_is_damaged(tmp_path, opening):
    (tmp_path / NAME).write_bytes(b"x" * 200)
    with pytest.raises(Damaged) as damage, opening(tmp_path):
        pass
    assert str(damage.value) == f"{tmp_path / NAME} is damaged: 'file is not a database'"


def test_a_damaged_file_goes_aside_with_its_companions_and_over_no_other(tmp_path):
    endings = "", "-wal", "-shm", "-journal"
    for ending in endings:
        (tmp_path / f"{NAME}{ending}").write_text(ending)
    (tmp_path / "saves.damaged-1.sqlite").write_text("older")
    assert set_aside(tmp_path) == tmp_path / "saves.damaged-2.sqlite"
    moved = {f"saves.damaged-2.sqlite{ending}": ending.encode() for ending in endings}
    assert files(tmp_path) == {"saves.damaged-1.sqlite": b"older", **moved}


@pytest.mark.parametrize(("log", "kept"), [("", []), ("games", ["saves.lost-1.sqlite-wal"])])
def test_a_new_file_keeps_the_lost_ones_log_and_knows_no_backup(tmp_path, log, kept):
    for name, text in ((f"{NAME}-wal", log), (f"{NAME}-journal", "x"), ("restored.txt", "x")):
        (tmp_path / name).write_text(text)
    open_for_writing(tmp_path).close()
    assert sorted(os.listdir(tmp_path)) == [*kept, NAME]


def test_a_second_box_is_told_which_folder_is_taken(tmp_path):
    held = lock(folder := tmp_path / "a" / "b")
    with pytest.raises(Failure) as refusal:
        lock(folder)
    os.close(held)
    assert str(refusal.value) == f"another tapboom is already running on the saves in {folder}"


def test_the_handle_counts_each_replacement_and_keeps_one_connection_between(tmp_path):
    file = SaveFile(folder := tmp_path / "new", report := Mock())
    assert not file.is_open and file.connect() is file.connect() and file.is_open
    file.check_integrity()
    file.disconnect()
    file.connect()
    assert file.replacements == 0 and not report.called
    file.set_aside(Damaged(file.path, "worn"))
    said = f"{file.path} is damaged: 'worn'; set aside as saves.damaged-1.sqlite"
    file.connect()
    assert file.replacements == 1
    file.disconnect()
    (folder / "saves.damaged-1.sqlite").replace(file.path)
    file.connect()
    assert file.replacements == 2
    report.assert_called_once_with(Part.SAVE_FILE, said)
    file.close()
    file.close()
    os.close(lock(folder))


def test_the_handle_finds_damage_that_shows_as_no_error(tmp_path):
    with writing(tmp_path) as db:
        add_game(db, "a", level=None)
    strict = "UPDATE sqlite_master SET sql = replace(sql, 'level TEXT', 'level TEXT NOT NULL')"
    database(tmp_path, f"PRAGMA writable_schema = ON; {strict}")
    with closing(SaveFile(tmp_path, Mock())) as file, pytest.raises(Damaged) as damage:
        file.connect()
        file.check_integrity()
    assert str(damage.value) == f"{file.path} is damaged: 'NULL value in games.level'"


def test_a_game_that_cannot_be_resumed_is_logged_and_the_rest_is_read(tmp_path, caplog):
    with writing(tmp_path) as db:
        add_game(db, "a", game="chess", state="playing")
    assert read_saves(tmp_path) == Stored(game="chess", level="easy")
    why = "'chess' where a game belongs"
    assert caplog.messages == [f"the unfinished game cannot be resumed: {why}"]
    assert rules_of("num-win").lowest_wins


@pytest.mark.parametrize("content", [b"zip", bytes(range(256)) * 5], ids=len)
def test_a_zips_fingerprint_is_its_size_and_its_last_kilobyte(tmp_path, content):
    (file := tmp_path / "a.zip").write_bytes(content)
    tail = int.from_bytes(content[-1024:]) % (2**127 - 1)
    assert backup_files.fingerprint_of(file) == f"{len(content)}-{tail:x}"


def test_a_folders_fingerprint_is_of_all_its_visible_files(tmp_path):
    (tmp_path / "in" / "more").mkdir(parents=True)
    for name, text in (("a", "1"), (".DS_Store", "2"), ("tapboom-backup.json", "3")):
        (tmp_path / "in" / name).write_text(text)
    assert backup_files.fingerprint_of(tmp_path) == f"folder-{zlib.crc32(b'13'):x}"


def test_a_backup_is_new_unless_saves_that_exist_have_its_fingerprint(tmp_path, monkeypatch):
    (file := tmp_path / "tapboom-backup.zip").write_bytes(b"\x01")
    (tmp_path / "restored.txt").write_bytes(b"\xff\n1-1\n")
    assert backup_files.new_backups(tmp_path, tmp_path) == [file]
    (tmp_path / NAME).touch()
    assert backup_files.new_backups(tmp_path, tmp_path) == []
    assert backup_files.new_backups(tmp_path / "absent", tmp_path) == []
    monkeypatch.setattr(backup_files, "fingerprint_of", Mock(side_effect=OSError))
    assert backup_files.new_backups(tmp_path, tmp_path) == [file]


def refuse_plain_readers(monkeypatch, code):
    """As SQLite does when it cannot make its log's index."""

    def connect(name, real=sqlite3.connect, **how):
        (error := sqlite3.OperationalError("refused")).sqlite_errorcode = code
        refusing = Mock(execute=Mock(side_effect=[None, error]))
        return refusing if name.endswith("?mode=ro") else real(name, **how)

    monkeypatch.setattr(sqlite3, "connect", connect)


@pytest.mark.parametrize("endings", [[""], ["", "-wal"]])
def test_on_a_full_disk_the_file_and_its_log_are_read_with_no_index(tmp_path, monkeypatch, endings):
    (card := tmp_path / "card").mkdir()
    with writing(tmp_path) as db:
        add_game(db, "in the file")
    with closing(open_for_writing(tmp_path)) as db:
        add_game(db, "in the log")
        for ending in endings:
            shutil.copy(tmp_path / f"{NAME}{ending}", card)
    before = files(card)
    refuse_plain_readers(monkeypatch, sqlite3.SQLITE_IOERR_SHMSIZE)
    with reading(card) as db:
        assert column(db, "key") == ["in the file", "in the log"][: len(endings)]
    assert files(card) == before


def test_a_file_that_is_busy_is_never_read_without_its_locks(tmp_path, monkeypatch):
    open_for_writing(tmp_path).close()
    refuse_plain_readers(monkeypatch, sqlite3.SQLITE_BUSY_RECOVERY)
    with pytest.raises(Failure) as failure, reading(tmp_path):
        pass
    assert str(failure.value) == f"cannot use {tmp_path / NAME}: refused"


def test_an_older_format_is_migrated_only_by_the_folders_holder(tmp_path):
    shutil.copy(Path(__file__).with_name("format-1.sqlite"), tmp_path / NAME)
    (tmp_path / "saves.format-1.sqlite").write_text("an earlier copy")
    held = lock(tmp_path)
    with pytest.raises(Failure, match="already running"), writing(tmp_path):
        pass
    os.close(held)
    with writing(tmp_path):
        pass
    held = lock(tmp_path)
    with writing(tmp_path) as db:
        assert db.execute("PRAGMA user_version").fetchone() == (3,)
    os.close(held)
    assert (tmp_path / "saves.format-1.sqlite").read_text() == "an earlier copy"


def test_the_box_keeps_only_256_kib_of_the_file_in_memory(tmp_path):
    with closing(SaveFile(tmp_path, Mock())) as file:
        writer = file.connect()
        with reading(tmp_path) as reader:
            sizes = [db.execute("PRAGMA cache_size").fetchone() for db in (writer, reader)]
    assert sizes == [(-256,)] * 2
