"""Writing on the boot partition, which takes root, and which the SD image keeps read-only."""

import errno
import io
import json
import os
import socket
import subprocess
import sys
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import BinaryIO, NamedTuple, Protocol

from device.system.activation import connect_to_unit
from device.system.files import PRIVATE, write_whole
from device.system.folders import give_to_folder_owner, is_read_only, is_root, lock_folder

BOOT = Path("/boot/firmware")
BACKUP, SETTINGS = "tapboom-backup.zip", "tapboom.yaml"
MAX_BYTES = 128 * 2**20
UNIT_SOCKET = "TAPBOOM_CARD"
"""The variable in which the box's unit names the root unit's socket. A laptop has none."""
ANSWER_SECONDS = 60.0
SHIPPED = (Path(sys.prefix) / "config.yaml", Path(__file__).parents[2] / "config.yaml")
"""The settings as they come: in an installed release, or in a clone."""


class Destination(Protocol):
    """Where a backup or restored settings go. A write is whole or nothing, and raises `OSError`."""

    def put_backup(self, content: BinaryIO) -> None: ...

    def put_settings(self, content: bytes) -> None: ...


class LocalFiles(NamedTuple):
    """A destination that this process writes by itself."""

    backup: Path
    settings: Path | None

    def put_backup(self, content: BinaryIO) -> None:
        write_file(self.backup, content, PRIVATE)
        give_to_folder_owner(self.backup)

    def put_settings(self, content: bytes) -> None:
        if not self.settings:
            raise OSError(errno.ENOENT, "there is no settings file")
        write_file(self.settings, content, self.settings.stat().st_mode & 0o777)


class RootUnit(NamedTuple):
    """A destination that the root unit writes, since the box may not."""

    address: str

    def put_backup(self, content: BinaryIO) -> None:
        self._ask("backup", content)

    def put_settings(self, content: bytes) -> None:
        self._ask("settings", io.BytesIO(content))

    def _ask(self, what: str, content: BinaryIO) -> None:
        with connect_to_unit(self.address, ANSWER_SECONDS) as line, line.makefile("rb") as lines:
            line.sendall(f"{what} {content.seek(0, os.SEEK_END)}\n".encode())
            content.seek(0)
            line.sendfile(content)
            reply = lines.readline(4096)
        if not reply.endswith(b"\n"):
            raise OSError(errno.EPIPE, "tapboom-card.service gave no answer")
        if failure := json.loads(reply):
            raise OSError(*failure)


def answer(box: socket.socket, destination: Destination) -> None:
    """Serve one request, as the root unit. It names no path, and half of one writes nothing."""
    box.settimeout(ANSWER_SECONDS)
    failure = None
    try:
        with box.makefile("rb") as stream:
            what, _, size = stream.readline(32).strip().partition(b" ")
            if what not in (b"backup", b"settings") or not size.isdigit() or int(size) > MAX_BYTES:
                raise OSError(errno.EINVAL, "the request makes no sense")
            if len(content := stream.read(int(size))) < int(size):
                raise OSError(errno.EINVAL, "the request was cut short")
        if what == b"backup":
            destination.put_backup(io.BytesIO(content))
        else:
            destination.put_settings(content)
    except OSError as error:
        failure = error.errno, error.strerror or str(error)
    with suppress(OSError):
        box.sendall(json.dumps(failure).encode() + b"\n")


def is_untouched(settings: Path) -> bool:
    """Whether a settings file is still the one that this release came with."""
    if not settings.is_file():
        return False
    lines = settings.read_bytes().splitlines()
    return any(
        file.is_file() and not file.samefile(settings) and file.read_bytes().splitlines() == lines
        for file in SHIPPED
    )


def write_file(file: Path, content: bytes | BinaryIO, mode: int = 0o666) -> None:
    """Write a file atomically, even on a boot partition that is kept read-only."""
    if file.parent.resolve() != BOOT:
        write_whole(file, content, mode=mode, draft=f"{file.name}.part-{os.getpid()}")
        return
    with ExitStack() as stack:
        # Here writers take turns, so each can clear away the draft that a power cut has left.
        stack.callback(os.close, lock_folder(file.parent, wait=True))
        if is_read_only(file.parent):
            _remount("rw")
            stack.callback(_remount, "ro")
        write_whole(file, content, draft=f"{file.name}.part")


def _remount(how: str) -> None:
    if not is_root():
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
    command = "mount", "--no-mtab", "-o", f"remount,{how}", str(BOOT)
    done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, errors="replace")
    if done.returncode:
        raise OSError(errno.EROFS, done.stderr.partition("\n")[0].rstrip("."))
