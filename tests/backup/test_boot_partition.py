"""The root unit, on a socket and a boot partition of the test's own."""

import io
import os
import socket
import tempfile
import threading
from pathlib import Path
from types import SimpleNamespace

import pytest

from device.backup import boot_partition
from device.backup.boot_partition import BACKUP, SETTINGS, UNIT_SOCKET, LocalFiles, answer
from device.backup.from_menu import back_up_from_menu
from device.saves.backup_files import BACKUPS, new_backups
from tests.backup.starting import restore_lines
from tests.needs import ROOT


@pytest.fixture
def boot(tmp_path, monkeypatch):
    """Read-only, as on the image. `remounts` has what it held at each."""
    (folder := tmp_path.resolve() / "boot").mkdir()
    (folder / SETTINGS).write_bytes((ROOT / "config.yaml").read_bytes())
    boot = SimpleNamespace(folder=folder, remounts=[], flags=os.ST_RDONLY)
    boot.files = LocalFiles(folder / BACKUP, folder / SETTINGS)
    monkeypatch.setattr(boot_partition, "BOOT", folder)
    monkeypatch.setattr(os, "statvfs", lambda _: SimpleNamespace(f_flag=boot.flags))
    monkeypatch.setattr(
        boot_partition,
        "_remount",
        lambda how: boot.remounts.append((how, sorted(os.listdir(folder)))),
    )
    monkeypatch.setenv(BACKUPS, str(folder))
    return boot


@pytest.fixture
def unit(boot, monkeypatch):
    """It answers one request."""

    def serve():
        with listener.accept()[0] as box:
            answer(box, boot.files)

    with tempfile.TemporaryDirectory() as short, socket.socket(socket.AF_UNIX) as listener:
        listener.bind(address := f"{short}/card")
        listener.listen()
        monkeypatch.setenv(UNIT_SOCKET, address)
        threading.Thread(target=serve, daemon=True).start()
        yield


def test_the_menus_backup_opens_the_partition_for_the_write_alone(boot, unit, old):
    (boot.folder / f"{BACKUP}.part").write_text("from a power cut")
    line, _ = back_up_from_menu(old.folder, boot.folder / SETTINGS)
    assert line == f"done: 1 game and 2 people, in {boot.folder / BACKUP}"
    assert boot.remounts == [("rw", [f"{BACKUP}.part", SETTINGS]), ("ro", [BACKUP, SETTINGS])]
    assert new_backups(boot.folder, old.folder) == []


def test_a_writable_partition_stays_so(boot):
    boot.flags = 0
    boot.files.put_backup(io.BytesIO(b"zip"))
    assert boot.remounts == [] and (boot.folder / BACKUP).read_bytes() == b"zip"


def test_the_units_trouble_reaches_the_screen_and_the_partition_is_closed(boot, unit, old):
    boot.files = LocalFiles(boot.folder / "taken", None)
    (boot.folder / "taken").mkdir()
    line, _ = back_up_from_menu(old.folder, None)
    assert "cannot be written: Is a directory" in line
    assert boot.remounts[-1] == ("ro", ["taken", SETTINGS])


def test_settings_are_restored_at_the_next_start_if_the_unit_was_away(
    boot, unit, old, fresh, monkeypatch
):
    def start():
        found = new_backups(boot.folder, fresh.folder)
        return restore_lines(found, fresh.folder, boot.folder / SETTINGS)

    old.config.write_text("language: fr")
    old.back_up(boot.folder / BACKUP)
    with monkeypatch.context() as patch:
        patch.setenv(UNIT_SOCKET, os.environ[UNIT_SOCKET] + "-absent")
        assert start()[0].startswith("restore=failed") and len(fresh.history()) == 1
    assert start() == [f"restore=done: the settings, from {BACKUP}"]
    assert (boot.folder / SETTINGS).read_text() == "language: fr"
    assert start() == []


@pytest.mark.parametrize(
    "request_", [b"", b"backup 9\nhalf", b"backup -1\n", b"config.txt 1\nx", b"settings 9\nx"]
)
def test_a_bad_request_writes_nothing(boot, request_):
    (boot.folder / SETTINGS).write_text("mine")
    ours, theirs = socket.socketpair()
    with ours, theirs:
        ours.sendall(request_)
        ours.shutdown(socket.SHUT_WR)
        answer(theirs, boot.files)
        assert ours.recv(4096).startswith(b"[")
    assert [(file.name, file.read_text()) for file in boot.folder.iterdir()] == [(SETTINGS, "mine")]


def test_the_box_and_the_unit_agree_on_their_places():
    service, line = (
        Path(ROOT, "systemd", name).read_text()
        for name in ("tapboom.service", "tapboom-card.socket")
    )
    address = line.partition("ListenStream=")[2].split()[0]
    assert f"{UNIT_SOCKET}={address} {BACKUPS}={boot_partition.BOOT}\n" in service
    assert f"--config {boot_partition.BOOT / SETTINGS}\n" in service
