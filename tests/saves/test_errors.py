"""What the saves say of a fault, and how the writer goes on after it."""

import errno
import sqlite3
import threading
from pathlib import Path
from unittest.mock import Mock

import pytest

from device.model.people import Person, Roster
from device.saves import writer as writer_module
from device.saves.errors import Damaged, Unusable, translate_errors
from device.saves.file import NAME, reading, writing
from device.saves.handle import SaveFile
from device.saves.people import read_roster, write_roster
from device.saves.stored import Stored
from device.saves.writer import Writer

ADA = Person("ada", "Ada")


@pytest.mark.parametrize(
    ("error", "said"),
    [
        (OSError(errno.ENOSPC, "No space"), "cannot use saves: No space"),
        (sqlite3.OperationalError("locked"), "cannot use saves: locked"),
        (MemoryError(), "cannot use saves: MemoryError()"),
        (
            UnicodeDecodeError("utf-8", b"malformed database schema \xff", 26, 27, ""),
            "saves is damaged: 'malformed database schema'",
        ),
    ],
)
def test_each_fault_names_the_file_and_the_cause(error, said):
    with pytest.raises((Damaged, Unusable)) as fault, translate_errors(Path("saves")):
        raise error
    assert str(fault.value) == said


def test_the_whole_file_is_checked_once_for_each_spell_of_failures(tmp_path, monkeypatch):
    monkeypatch.setattr(SaveFile, "check_integrity", check := Mock())
    failure, faults, checks = OSError(errno.EIO, "worn"), {}, []
    outcomes = [failure, failure, None, failure]
    monkeypatch.setattr(writer_module, "write_roster", Mock(side_effect=outcomes))
    writer = Writer(tmp_path, Stored(), faults.__setitem__, id)
    for seat in (1, 2, 3, 4):
        writer.keep_roster(Roster({"ada": ADA}, {seat: "ada"}))
        writer.flush()
        checks.append(check.call_count)
    assert checks == [1, 1, 1, 2]
    assert faults["saves"] == f"the game is not being saved: cannot use {tmp_path / NAME}: worn"
    writer.close()


def test_a_slow_card_holds_up_the_shutdown_only_so_long(tmp_path, caplog):
    card = threading.Event()
    writer = Writer(tmp_path, Stored(), lambda *_: card.wait(), id)
    writer.start()
    assert writer.flush(0.01) is False
    threading.Timer(0.2, card.set).start()
    writer.close(0)
    assert caplog.messages == ["saves: the SD card is too slow, and the last moves may be lost"]


@pytest.mark.parametrize(
    ("spoil", "how"), [(Path.unlink, "has gone"), (lambda file: file.write_text(""), "was empty")]
)
def test_each_loss_of_the_file_is_news(tmp_path, spoil, how):
    file = SaveFile(tmp_path, report := Mock())
    for _ in range(2):
        file.connect()
        spoil(file.path)
    file.connect()
    file.close()
    news = [("saves lost", None), ("saves lost", f"{file.path} {how}, so a new one is begun")]
    assert [each.args for each in report.call_args_list] == 2 * news


@pytest.mark.parametrize("before", [ADA._replace(name="ADA"), ADA._replace(gone=True)])
def test_a_new_spelling_or_a_return_is_written(tmp_path, before):
    with writing(tmp_path) as db:
        write_roster(db, roster := Roster({"ada": before}), Roster())
        write_roster(db, roster.with_person(ADA), roster)
    with reading(tmp_path) as db:
        assert read_roster(db).people == {"ada": ADA._replace(name_version=1)}


def test_spoilt_aids_lose_nobody_and_are_logged(tmp_path, caplog):
    with writing(tmp_path) as db:
        write_roster(db, Roster({"ada": ADA}), Roster())
        db.execute("UPDATE people SET head_start = 100")
        assert read_roster(db).people == {"ada": ADA}
    (line,) = caplog.messages
    assert line.startswith("saves: the aids of Ada are left out, as they have ") and "100" in line
