"""What a backup's zip holds, and the exact words for each way in which one can be wrong."""

import errno
import json
import os
import sqlite3
import zipfile
from contextlib import closing
from pathlib import Path
from unittest.mock import Mock

import pytest

from device.backup import archive, folder, make, restore
from device.backup.boot_partition import LocalFiles
from device.backup.errors import BackupError, BackupFailed, BackupRefused
from device.saves.errors import Damaged
from device.saves.file import NAME, writing
from tests.saves.rows import add_game, add_person, empty_saves

MANIFEST, PADS = "tapboom-backup.json", {"pad": {1: 2}}
AGAIN = "On a computer, put a good copy in its place, or move it away."
DAMAGED = f"a.zip is damaged, or is not a backup. It was left as it is. {AGAIN}"
DOCTOR = "The box\u2019s check-up may say more."
ZIP, BOX, NEW, CONFIG = Path("a.zip"), Path("box"), Path("new"), Path("box.yaml")


@pytest.fixture(autouse=True)
def box(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with writing(BOX) as db:
        add_game(db, "a")
        add_person(db, "ada", "Ada"), add_person(db, "bo", "Bo", gone=1)
    (BOX / "usb-buttons.json").write_text(json.dumps(PADS))
    (BOX / "restored.txt").write_text("one\ntwo\n")
    CONFIG.write_text("phones: yes")


def back_up(saves=BOX):
    return make.back_up(ZIP, saves, CONFIG, LocalFiles(ZIP, None))


def rezipped(changes, prefix=""):
    back_up()
    with zipfile.ZipFile(ZIP) as packed:
        members = {name: packed.read(name) for name in packed.namelist()} | changes
    with zipfile.ZipFile(ZIP, "w") as packed:
        for name, content in members.items():
            if content is not None:
                packed.writestr(prefix + name, content)


def opened(file=ZIP):
    with archive.open_backup(file) as backup:
        return backup[1:]


def failure(call, *arguments):
    with pytest.raises(BackupError) as error:
        call(*arguments)
    return type(error.value), str(error.value)


def test_a_backup_is_four_private_compressed_files_with_no_date():
    assert str(back_up()) == "1 game and 1 person"
    with zipfile.ZipFile(ZIP) as packed:
        assert packed.namelist() == [MANIFEST, "saves.sqlite", "tapboom.yaml", "usb-buttons.json"]
        assert json.loads(packed.read(MANIFEST)) == {"version": 1, "serial": 2}
        marks = {(m.external_attr >> 16, m.compress_type, m.date_time[0]) for m in packed.filelist}
    assert marks == {(0o100600, zipfile.ZIP_DEFLATED, 1980)}
    assert opened() == (b"phones: yes", PADS, 2)


@pytest.mark.parametrize("prefix", ["a/b/", "a\\b\\"])
def test_one_that_was_zipped_again_opens_and_an_older_one_has_serial_0(prefix):
    rezipped({MANIFEST: '{"version": 1}'}, prefix)
    assert opened() == (b"phones: yes", PADS, 0)


@pytest.mark.parametrize(
    ("missing", "why"),
    [(NAME, "it has no saves"), (MANIFEST, f"it has no {MANIFEST}")],
)
def test_a_backup_that_lacks_a_file_is_refused(missing, why):
    rezipped({missing: None})
    with pytest.raises(BackupRefused) as refusal:
        opened()
    assert (str(refusal.value), str(refusal.value.__cause__)) == (DAMAGED, why)


def test_a_newer_backup_asks_for_an_upgrade():
    rezipped({MANIFEST: '{"version": 2}'})
    said = "a.zip comes from a newer tapboom. It was left as it is. Upgrade tapboom to restore it."
    assert failure(opened) == (BackupRefused, said)


@pytest.mark.parametrize("unzipped", [False, True])
@pytest.mark.parametrize(
    ("name", "start"),
    [(MANIFEST, '{"version": 1}'), ("tapboom.yaml", ""), ("usb-buttons.json", "{}")],
)
def test_a_small_member_may_have_a_mebibyte_and_no_more(name, start, unzipped):
    def with_size(size):
        ZIP.unlink(missing_ok=True)
        rezipped({name: start.ljust(size)})
        with zipfile.ZipFile(ZIP) as packed:
            packed.extractall("folder")
        return Path("folder") if unzipped else ZIP

    assert len(opened(with_size(2**20))) == 3
    assert failure(opened, with_size(2**20 + 1))[0] is BackupRefused


def test_a_zip_may_be_as_large_as_the_limit_and_no_larger(monkeypatch):
    back_up()
    monkeypatch.setattr(archive, "MAX_BYTES", size := ZIP.stat().st_size)
    assert opened()[1] == PADS
    monkeypatch.setattr(archive, "MAX_BYTES", size - 1)
    assert failure(opened) == (BackupRefused, DAMAGED)


def sqlite_error(name):
    error = sqlite3.OperationalError("no room")
    error.sqlite_errorname = name
    return error


@pytest.mark.parametrize(
    ("error", "kind", "why"),
    [
        (FileNotFoundError(errno.ENOENT, "Gone"), BackupRefused, "Gone"),
        (OSError(errno.EIO, "Worn"), BackupFailed, "Worn"),
        (MemoryError(), BackupFailed, "MemoryError"),
        *(
            (sqlite_error(f"SQLITE_{name}"), BackupFailed, "no room")
            for name in ("FULL", "IOERR_WRITE", "CANTOPEN")
        ),
        (sqlite_error("SQLITE_CORRUPT"), BackupRefused, None),
        (OSError("not a stream"), BackupRefused, None),
    ],
)
def test_a_fault_of_the_disk_is_not_blamed_on_the_backup(monkeypatch, error, kind, why):
    (wrapped := RuntimeError()).__cause__ = error
    ZIP.touch()
    monkeypatch.setattr(zipfile, "ZipFile", Mock(side_effect=wrapped))
    assert failure(opened) == (kind, f"a.zip cannot be read: {why}. {AGAIN}" if why else DAMAGED)


@pytest.mark.parametrize(
    ("spoil", "why"),
    [
        ("ALTER TABLE games DROP COLUMN level", "it lacks a table"),
        (
            """PRAGMA writable_schema = ON;
            UPDATE sqlite_master SET sql = replace(sql, 'team INTEGER', 'team NOT NULL');
            PRAGMA writable_schema = RESET""",
            "NULL value in results.team",
        ),
    ],
)
def test_saves_must_be_whole(spoil, why):
    with closing(empty_saves()) as db, pytest.raises(Damaged) as damage:
        add_game(db, "a")
        db.executescript(spoil)
        archive.check_saves(db, ZIP)
    assert str(damage.value) == f"a.zip is damaged: '{why}'"


def test_a_box_with_no_saves_or_bad_ones_says_so():
    said = f"Nothing is saved in new, so there is nothing to back up. {DOCTOR}"
    assert failure(back_up, NEW) == (BackupRefused, said)
    (BOX / NAME).write_text("x" * 200)
    why = f"{(BOX / NAME).absolute()} is damaged: 'file is not a database'"
    assert failure(back_up) == (BackupFailed, f"The saves cannot be read: {why}. {DOCTOR}")


def test_a_backup_that_holds_more_or_is_too_large_says_so(monkeypatch):
    back_up()
    with writing(NEW):
        pass
    cure = "Restart the box, or restore that file, and then back up again."
    said = f"a.zip holds what this box lacks, so it was not replaced. {cure}"
    assert failure(back_up, NEW) == (BackupRefused, said)
    monkeypatch.setattr(make, "MAX_BYTES", ZIP.stat().st_size // 2)
    said = f"a.zip cannot be written: {os.strerror(errno.EFBIG)}. {DOCTOR}"
    assert failure(back_up) == (BackupFailed, said)


def test_a_restore_counts_what_it_adds_and_the_second_adds_nothing():
    back_up()
    CONFIG.write_text("language: fr")
    restored = [restore.restore(ZIP, NEW, CONFIG, LocalFiles(ZIP, CONFIG)) for _ in range(2)]
    assert restored == [(1, 2, False, 1, True), (0, 0, False, 0, False)]
    assert CONFIG.read_text() == "phones: yes\nlanguage: fr" and folder.usb_layouts(NEW) == PADS


def test_a_restore_that_cannot_write_or_join_the_settings_says_why():
    back_up()
    CONFIG.write_text("")
    card = Mock(put_settings=Mock(side_effect=OSError(errno.EIO, "Worn")))
    said = f"a.zip is not fully restored: cannot use box.yaml: Worn. {DOCTOR}"
    assert failure(restore.restore, ZIP, NEW, CONFIG, card) == (BackupFailed, said)
    CONFIG.write_text("phones: 2")
    assert failure(restore.restore, ZIP, NEW, CONFIG, card) == (
        BackupFailed,
        "The settings in a.zip could not be added to this box\u2019s: phones: '2' is neither yes "
        "nor no On a computer, mend tapboom.yaml, and start the box again.",
    )


def test_fingerprints_are_kept_one_a_line_and_spoilt_layouts_count_as_none():
    folder.add_fingerprint(BOX, "three")
    assert (BOX / "restored.txt").read_text() == "one\nthree\ntwo\n"
    (BOX / "usb-buttons.json").write_text("{")
    assert folder.usb_layouts(BOX) == {}
