"""Checks the saves, the disk that they are on, and their backups."""

import os
import re
import shutil
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from device.backup import archive
from device.backup.boot_partition import BOOT
from device.backup.errors import BackupError
from device.doctor.finding import Finding, fault, note, ok, say
from device.doctor.service import Service
from device.doctor.system import THIS_BOOT, is_image, text_of
from device.model.text import as_it_is
from device.saves.backup_files import backups_folder, backups_in, new_backups
from device.saves.errors import Damaged, Foreign, TooNew, Unusable
from device.saves.file import NAME, is_emptied, reading
from device.saves.history import past_games
from device.system.folders import is_read_only

LEAST_FREE_BYTES = 2_000_000
"""Enough room for an evening, with SQLite's log."""
MOUNTS = Path("/proc/mounts")
NEXT_BOOT = Path("/boot/firmware/cmdline.txt")
IN_RAM = ("tmpfs", "ramfs")
TOPIC = say("doctor.topic.saves")
NO_OVERLAY = say("doctor.shell.overlay")


def check_saves(folder: Path, service: Service | None) -> Iterator[Finding]:
    if is_image() and _is_in_ram(folder):
        yield fault(TOPIC, say("doctor.saves.ruined"), say("doctor.saves.reflash"))
        return
    nearest = next(path for path in (folder, *folder.parents) if os.path.exists(path))
    if is_read_only(nearest):
        text = say("doctor.saves.read-only", folder=str(folder))
        yield fault(TOPIC, text, say("doctor.saves.worn"))
    elif shutil.disk_usage(nearest).free < LEAST_FREE_BYTES:
        yield fault(TOPIC, say("doctor.saves.full", folder=str(folder)), say("doctor.shell.room"))
    elif not service and not os.access(nearest, os.W_OK):  # systemd gives the service its own
        text = say("doctor.saves.forbidden", folder=str(nearest))
        yield fault(TOPIC, text, say("doctor.shell.owner"))
    yield from check_mount(folder, installed=service is not None)
    yield _save_file(folder)
    if os.access(folder, os.R_OK | os.X_OK):
        for aside in sorted(folder.glob("saves.damaged-*.sqlite")):
            yield note(TOPIC, say("doctor.saves.aside", file=str(aside)))


def _save_file(folder: Path) -> Finding:
    file = str(folder / NAME)
    if is_emptied(folder):
        return fault(TOPIC, say("doctor.saves.empty", file=file), say("doctor.saves.anew"))
    try:
        with reading(folder) as db:
            games = say("doctor.games", n=sum(1 for _ in past_games(db)) if db else 0)
    except TooNew:
        return fault(TOPIC, say("doctor.saves.newer", file=file), say("doctor.shell.newer"))
    except Foreign:
        return fault(TOPIC, say("doctor.saves.foreign", file=file), say("doctor.shell.move"))
    except Damaged:
        return fault(TOPIC, say("doctor.saves.damaged", file=file), say("doctor.saves.set-aside"))
    except Unusable as error:
        return fault(TOPIC, as_it_is(str(error)), say("doctor.shell.mode"))
    return ok(TOPIC, say("doctor.saves.good", games=games, folder=str(folder)))


class Mount(NamedTuple):
    source: str
    point: Path
    kind: str
    options: str


def check_mount(folder: Path, *, installed: bool) -> Iterator[Finding]:
    if not (mount := _mount_of(folder.resolve())):
        return
    if mount.kind == "overlay" and _writes_to_ram(mount):
        yield fault(TOPIC, say("doctor.saves.overlay", folder=str(folder)), NO_OVERLAY)
    elif mount.kind in IN_RAM:
        text = say("doctor.saves.in-ram", folder=str(folder))
        yield (fault if installed else note)(TOPIC, text, say("doctor.shell.on-card"))
    elif _is_on_root_device(mount) and _asks_for_overlay(NEXT_BOOT):
        yield fault(TOPIC, say("doctor.saves.next-overlay", folder=str(folder)), NO_OVERLAY)


def _is_in_ram(folder: Path) -> bool:
    mount = _mount_of(folder.resolve())
    return mount is not None and mount.kind in (*IN_RAM, "overlay")


def _is_on_root_device(mount: Mount) -> bool:
    """Compare the devices, as the service's sandbox mounts the state folder apart."""
    root = _mount_of(Path("/"))
    return root is not None and root.source == mount.source


def _writes_to_ram(overlay: Mount) -> bool:
    """Whether an overlay's upper folder is in RAM. If that is hidden, ask the boot line."""
    upper = re.search(r"upperdir=([^,]+)", overlay.options)
    beneath = _mount_of(Path(_unescaped(upper[1]))) if upper else None
    return bool(beneath and beneath.kind in IN_RAM) or _asks_for_overlay(THIS_BOOT)


def _asks_for_overlay(command_line: Path) -> bool:
    words = text_of(command_line).split()
    return any(word.startswith(("overlayroot=tmpfs", "boot=overlay")) for word in words)


def _mount_of(path: Path) -> Mount | None:
    """The mount that holds a path. A later one hides an earlier one on the same folder."""
    rows = (line.split() for line in reversed(text_of(MOUNTS).splitlines()))
    mounts = (
        Mount(row[0], Path(_unescaped(row[1])), row[2], row[3]) for row in rows if len(row) > 3
    )
    above = (mount for mount in mounts if path.is_relative_to(mount.point))
    return max(above, key=lambda mount: len(mount.point.parts), default=None)


def _unescaped(text: str) -> str:
    return re.sub(r"\\([0-7]{3})", lambda code: chr(int(code[1], 8)), text)


BACKUPS = say("doctor.topic.backup")


def check_backups(folder: Path, service: Service | None) -> Iterator[Finding]:
    place = backups_folder(BOOT if service else folder)
    files, new = backups_in(place), new_backups(place, folder)
    if not files:
        yield ok(BACKUPS, say("doctor.backup.none", folder=str(place)))
    for file in files:
        try:
            with archive.open_backup(file) as backup:
                (games,) = backup.saves.execute("SELECT count(*) FROM games").fetchone()
        except BackupError as error:
            yield fault(BACKUPS, error.cause, error.cure)
            continue
        if file in new:
            yield note(
                BACKUPS, say("doctor.backup.waits", file=file.name), say("doctor.backup.restart")
            )
        else:
            held = say("doctor.games", n=games)
            yield ok(BACKUPS, say("doctor.backup.whole", file=file.name, games=held))
