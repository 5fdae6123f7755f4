"""What a backup and a restore say, on the screen and in the log."""

import errno
import logging
import os
import socket
import subprocess
from unittest.mock import Mock

import pytest

from device.backup import at_start, boot_partition, from_menu
from device.backup.boot_partition import BACKUP, UNIT_SOCKET, LocalFiles, answer
from device.backup.errors import BackupFailed, BackupRefused, say
from device.backup.make import BackupSummary, back_up
from device.backup.restore import Restored
from device.model.view import Notice
from device.saves.backup_files import BACKUPS
from device.saves.file import writing

CAUSE, CURE = say("backup.damaged", file=BACKUP), say("backup.copy-again")


@pytest.mark.parametrize(
    ("number", "as_a_unit", "cure"),
    [
        (errno.ENOSPC, False, "backup.full.cure"),
        (errno.EDQUOT, False, "backup.full.cure"),
        (errno.EACCES, False, "backup.sudo"),
        (errno.EACCES, True, "backup.see-doctor"),
        (errno.EIO, False, "backup.see-doctor"),
    ],
)
def test_a_failed_write_names_its_place_and_cure(tmp_path, monkeypatch, number, as_a_unit, cure):
    monkeypatch.setenv("INVOCATION_ID", "1")
    if not as_a_unit:
        monkeypatch.delenv("INVOCATION_ID")
    with writing(tmp_path):
        file, card = tmp_path / BACKUP, Mock(put_backup=Mock(side_effect=OSError(number, "Why")))
    with pytest.raises(BackupFailed) as failure:
        back_up(file, tmp_path, None, card)
    full = say("backup.full", folder=str(tmp_path))
    cause = full if "full" in cure else say("backup.unwritten", file=str(file), why="Why")
    assert (failure.value.cause, failure.value.cure) == (cause, say(cure))


@pytest.mark.parametrize("on_a_box", [True, False])
def test_the_menu_says_what_was_backed_up_and_what_to_do_next(tmp_path, monkeypatch, on_a_box):
    monkeypatch.setenv(BACKUPS, str(tmp_path))
    monkeypatch.setenv(UNIT_SOCKET, str(tmp_path / "unit") if on_a_box else "")
    outcomes = [BackupSummary(2, 1), BackupRefused(CAUSE, CURE)]
    monkeypatch.setattr(from_menu, "back_up", Mock(side_effect=outcomes))
    line, (done, *steps) = from_menu.back_up_from_menu(tmp_path, None)
    assert line == f"done: 2 games and 1 person, in {tmp_path / BACKUP}"
    counts = {"games": say("backup.games", n=2), "people": say("backup.people", n=1)}
    assert done == (say("backup.done"), say("backup.holds", **counts))
    card = [say("backup.take-card"), say("backup.copy-off", file=BACKUP), say("backup.copy-on")]
    wanted = card if on_a_box else [say("backup.place", file=str(tmp_path / BACKUP))]
    assert steps == [(say("backup.next"), step) for step in wanted]
    pages = [(say("backup.failed"), CAUSE), (say("backup.next"), CURE)]
    assert from_menu.back_up_from_menu(tmp_path, None) == (f"failed: {outcomes[1]}", pages)


@pytest.mark.parametrize(
    ("outcome", "line", "notice"),
    [
        (Restored(0, 0, False, 0, False), "done: nothing new, from a.zip", None),
        (
            Restored(1, 1, False, 1, True),
            "done: 1 game, 1 person, 1 set of USB buttons, the settings, from a.zip",
            Notice(say("backup.restored"), is_fault=False),
        ),
        (
            Restored(2, 3, True, 4, False),
            "done: 2 games, 3 people, 4 sets of USB buttons, a reset of the records, from a.zip",
            Notice(say("backup.restored"), is_fault=False),
        ),
        (BackupRefused(CAUSE, CURE), "refused: {}", Notice(say("backup.not-restored"), CAUSE)),
        (BackupFailed(CAUSE, CURE), "failed: {}", Notice(say("backup.not-restored"), CAUSE)),
        (EOFError("worn"), "failed: a.zip: worn", Notice(say("backup.not-restored"))),
    ],
)
def test_a_restore_at_the_start_is_told(tmp_path, monkeypatch, caplog, outcome, line, notice):
    monkeypatch.setattr(at_start, "restore", Mock(side_effect=[outcome]))
    caplog.set_level(logging.INFO, at_start.__name__)
    assert at_start.restore_found([tmp_path / "a.zip"], tmp_path, None) == notice
    assert caplog.messages == ["restore=" + line.format(outcome)]


@pytest.mark.parametrize(
    ("request_", "reply"),
    [
        (b"backup 3\nzip", "null"),
        (b"backup 9\nhalf", f'[{errno.EINVAL}, "the request was cut short"]'),
        (b"backup 134217728\n", f'[{errno.EINVAL}, "the request was cut short"]'),
        (b"backup 134217729\n", f'[{errno.EINVAL}, "the request makes no sense"]'),
        (b"settings 1\nx", f'[{errno.ENOENT}, "there is no settings file"]'),
    ],
)
def test_the_unit_answers_with_the_cause(tmp_path, request_, reply):
    ours, theirs = socket.socketpair()
    with ours, theirs:
        ours.sendall(request_)
        ours.shutdown(socket.SHUT_WR)
        answer(theirs, LocalFiles(tmp_path / BACKUP, None))
        assert ours.recv(4096).decode() == f"{reply}\n"


@pytest.mark.parametrize(
    ("user", "why"),
    [(0, (errno.EROFS, "mount: busy")), (1000, (errno.EACCES, "Permission denied"))],
)
def test_a_partition_that_stays_read_only_says_why(tmp_path, monkeypatch, user, why):
    monkeypatch.setattr(boot_partition, "BOOT", boot := tmp_path.resolve())
    monkeypatch.setattr(os, "statvfs", lambda _: Mock(f_flag=os.ST_RDONLY))
    monkeypatch.setattr(os, "geteuid", lambda: user)
    run = Mock(return_value=Mock(returncode=32, stderr="mount: busy.\nSee dmesg.\n"))
    monkeypatch.setattr(subprocess, "run", run)
    with pytest.raises(OSError) as failure:
        boot_partition.write_file(boot / BACKUP, b"zip")
    assert failure.value.args == why and not (boot / BACKUP).exists()
    mount = ("mount", "--no-mtab", "-o", "remount,rw", str(boot))
    assert [each.args[0] for each in run.call_args_list] == ([] if user else [mount])
