"""The root unit and its callers, with every call to the system made up."""

import errno
import io
import os
import runpy
import subprocess
from pathlib import Path
from unittest.mock import MagicMock, Mock, call

import pytest

from device.backup import at_start, boot_partition, folder, from_menu
from device.backup.boot_partition import LocalFiles, RootUnit, answer
from device.backup.errors import say
from device.backup.make import BackupSummary
from device.backup.restore import Restored
from device.model.view import Notice


def line_with(received):
    line = MagicMock(makefile=lambda mode: io.BytesIO(received) if mode == "rb" else None)
    line.__enter__.return_value = line
    line.__exit__.return_value = None
    return line


def test_the_unit_answers_one_request_about_the_two_files_of_the_boot_partition(monkeypatch):
    monkeypatch.setattr("device.system.activation.serve_once", serve := Mock(return_value=3))
    monkeypatch.setattr(boot_partition, "answer", answered := Mock())
    with pytest.raises(SystemExit, match="3"):
        runpy.run_module("device.backup", run_name="__main__")
    name, handle = serve.call_args.args
    handle("box")
    files = Path("/boot/firmware/tapboom-backup.zip"), Path("/boot/firmware/tapboom.yaml")
    assert (name, answered.call_args) == ("tapboom-card.socket", call("box", files))


def test_the_unit_waits_a_minute_and_outlives_a_box_that_has_gone():
    box = line_with(b"settings 2\nab")
    box.sendall.side_effect = BrokenPipeError
    answer(box, card := Mock(put_settings=Mock(side_effect=OSError("worn"))))
    assert box.method_calls == [call.settimeout(60), call.sendall(b'[null, "worn"]\n')]
    card.put_settings.assert_called_once_with(b"ab")


@pytest.mark.parametrize(
    ("reply", "error"),
    [
        (b'[28, "Full"]\n', (28, "Full")),
        (b"nu", (errno.EPIPE, "tapboom-card.service gave no answer")),
    ],
)
def test_the_box_raises_what_the_unit_answers_or_its_silence(monkeypatch, reply, error):
    line = line_with(reply)
    monkeypatch.setattr(boot_partition, "connect_to_unit", connect := Mock(return_value=line))
    with pytest.raises(OSError) as failure:
        RootUnit("unit").put_settings(b"abc")
    assert (failure.value.args, connect.call_args) == (error, call("unit", 60))
    line.sendall.assert_called_once_with(b"settings 3\n")
    assert line.sendfile.call_args.args[0].read() == b"abc"


@pytest.mark.parametrize("mode", [0o751, 0o600])
def test_restored_settings_keep_their_files_mode(tmp_path, monkeypatch, mode):
    monkeypatch.setattr(boot_partition, "write_whole", write := Mock())
    (file := tmp_path / "a.yaml").touch()
    file.chmod(mode)
    LocalFiles(tmp_path, file).put_settings(b"a")
    boot_partition.write_file(file, b"b")
    draft = f"a.yaml.part-{os.getpid()}"
    assert write.call_args_list == [
        call(file, b"a", mode=mode, draft=draft),
        call(file, b"b", mode=0o666, draft=draft),
    ]


def test_writers_take_turns_and_a_read_only_partition_is_opened_for_the_write(
    tmp_path, monkeypatch
):
    system = Mock(**{"run.return_value.returncode": 0})
    monkeypatch.setattr(boot_partition, "BOOT", boot := tmp_path.resolve())
    for name in ("lock_folder", "is_read_only", "is_root", "write_whole"):
        monkeypatch.setattr(boot_partition, name, getattr(system, name))
    monkeypatch.setattr(boot_partition, "os", Mock(close=system.close))
    monkeypatch.setattr(subprocess, "run", system.run)
    boot_partition.write_file(boot / "a", b"a")
    quietly = {"stdin": subprocess.DEVNULL, "capture_output": True, "errors": "replace"}
    opened, closed = (
        [call.is_root(), call.run(("mount", "--no-mtab", "-o", how, str(boot)), **quietly)]
        for how in ("remount,rw", "remount,ro")
    )
    assert system.mock_calls == [
        call.lock_folder(boot, wait=True),
        call.is_read_only(boot),
        *opened,
        call.write_whole(boot / "a", b"a", draft="a.part"),
        *closed,
        call.close(system.lock_folder.return_value),
    ]


@pytest.mark.parametrize(
    ("root", "exists", "owner", "changes"),
    [
        (True, True, 1, True),
        (False, True, 1, False),
        (True, False, 1, False),
        (True, True, 0, False),
    ],
)
def test_root_alone_becomes_another_owner_and_comes_back(monkeypatch, root, exists, owner, changes):
    monkeypatch.setattr(folder, "is_root", lambda: root)
    monkeypatch.setattr(folder, "os", system := Mock(getegid=lambda: 7, getgroups=lambda: [8]))
    place = Mock(is_dir=lambda: exists, stat=lambda: Mock(st_uid=owner, st_gid=2))
    with pytest.raises(KeyError), folder.as_owner(place):
        raise KeyError
    there = [call.setgroups([]), call.setegid(2), call.seteuid(1)]
    back = [call.seteuid(0), call.setegid(7), call.setgroups([8])]
    assert system.method_calls == (there + back) * changes


@pytest.mark.parametrize("unit", ["unit", ""])
def test_only_an_installed_box_restores_settings_at_its_start(monkeypatch, unit):
    monkeypatch.setenv("TAPBOOM_CARD", unit)
    outcomes = Restored(1, 0, False, 0, False), Restored(0, 0, False, 0, False)
    monkeypatch.setattr(at_start, "restore", restore := Mock(side_effect=outcomes))
    notice = at_start.restore_found([file := Path("a")] * 2, "saves", "config")
    assert notice == Notice(say("backup.restored"), is_fault=False)
    rest = ("config", RootUnit("unit")) if unit else (None, LocalFiles(file, None))
    restore.assert_called_with(file, "saves", *rest)


def test_a_backup_of_saves_that_lack_the_latest_play_is_called_incomplete(monkeypatch):
    monkeypatch.delenv("TAPBOOM_CARD", raising=False)
    monkeypatch.setenv("TAPBOOM_BACKUPS", "card")
    monkeypatch.setattr(from_menu, "back_up", back_up := Mock(return_value=BackupSummary(1, 2)))
    line, (first, _) = from_menu.back_up_from_menu("saves", "config", saved=False)
    file = Path("card", "tapboom-backup.zip")
    back_up.assert_called_once_with(file, "saves", "config", LocalFiles(file, None))
    assert line == f"failed: the box is not saving, so {file} holds only 1 game and 2 people"
    counts = {"games": say("backup.games", n=1), "people": say("backup.people", n=2)}
    assert first == (say("backup.incomplete"), say("backup.unsaved", **counts))
