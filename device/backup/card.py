"""Writing on the boot partition, which takes root, and which the SD image keeps read-only."""

import errno
import fcntl
import json
import os
import socket
import subprocess
import sys
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import NamedTuple, Protocol

from device.system.activation import connect_to_unit
from device.system.files import write_whole

BOOT = Path("/boot/firmware")
BACKUP, SETTINGS = "tapboom-backup.zip", "tapboom.yaml"
LARGEST = 128 * 2**20
UNIT_SOCKET = "TAPBOOM_CARD"
"""The variable in which the box's unit names the root unit's socket. A laptop has none."""
ANSWER_SECONDS = 60.0
SHIPPED = (Path(sys.prefix) / "config.yaml", Path(__file__).parents[2] / "config.yaml")
"""The settings as they come: in an installed release, or in a clone."""


class Card(Protocol):
    """Each writes a whole file or nothing, and raises `OSError`."""

    def put_backup(self, content: bytes) -> None: ...

    def put_settings(self, content: bytes) -> None: ...


class Files(NamedTuple):
    """For whoever may write them."""

    backup: Path
    settings: Path | None

    def put_backup(self, content: bytes) -> None:
        put(self.backup, content)

    def put_settings(self, content: bytes) -> None:
        if not self.settings or not is_untouched(self.settings):
            raise OSError(errno.EEXIST, "the settings have been edited")
        put(self.settings, content)


class Unit(NamedTuple):
    """For the box, which asks the root unit."""

    address: str

    def put_backup(self, content: bytes) -> None:
        self._ask("backup", content)

    def put_settings(self, content: bytes) -> None:
        self._ask("settings", content)

    def _ask(self, what: str, content: bytes) -> None:
        with connect_to_unit(self.address, ANSWER_SECONDS) as line, line.makefile("rb") as lines:
            line.sendall(f"{what} {len(content)}\n".encode() + content)
            reply = lines.readline(4096)
        if not reply.endswith(b"\n"):
            raise OSError(errno.EPIPE, "tapboom-card.service gave no answer")
        if trouble := json.loads(reply):
            raise OSError(*trouble)


def answer(box: socket.socket, card: Card) -> None:
    """The root unit's side. The box names no path, and half a request writes nothing."""
    box.settimeout(ANSWER_SECONDS)
    trouble = None
    try:
        with box.makefile("rb") as stream:
            what, _, size = stream.readline(32).strip().partition(b" ")
            write = {b"backup": card.put_backup, b"settings": card.put_settings}.get(what)
            if not write or not size.isdigit() or int(size) > LARGEST:
                raise OSError(errno.EINVAL, "the request makes no sense")
            if len(content := stream.read(int(size))) < int(size):
                raise OSError(errno.EINVAL, "the request was cut short")
        write(content)
    except OSError as error:
        trouble = error.errno, error.strerror or str(error)
    with suppress(OSError):
        box.sendall(json.dumps(trouble).encode() + b"\n")


def is_untouched(settings: Path) -> bool:
    if not settings.is_file():
        return False
    lines = settings.read_bytes().splitlines()
    return any(
        file.is_file() and not file.samefile(settings) and file.read_bytes().splitlines() == lines
        for file in SHIPPED
    )


def put(file: Path, content: bytes) -> None:
    """Whole or not at all, even where the boot partition is kept read-only."""
    if file.parent.resolve() != BOOT:
        write_whole(file, content, draft=f"{file.name}.part-{os.getpid()}")
        return
    with ExitStack() as stack:
        folder = os.open(file.parent, os.O_RDONLY | os.O_DIRECTORY)
        stack.callback(os.close, folder)
        # Here writers take turns, so each can clear away the draft that a power cut has left.
        fcntl.flock(folder, fcntl.LOCK_EX)
        if os.statvfs(folder).f_flag & os.ST_RDONLY:
            _remount("rw")
            stack.callback(_remount, "ro")
        write_whole(file, content, draft=f"{file.name}.part")


def _remount(how: str) -> None:
    if os.geteuid() != 0:
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
    command = "mount", "--no-mtab", "-o", f"remount,{how}", str(BOOT)
    done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, errors="replace")
    if done.returncode:
        raise OSError(errno.EROFS, done.stderr.partition("\n")[0].rstrip("."))
