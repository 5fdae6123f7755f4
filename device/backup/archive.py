"""A backup: a zip file, or the folder that a browser has unpacked it into.

Its saves pass through a temporary folder, so memory does not grow with the games.
"""

import json
import shutil
import sqlite3
import zipfile
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from device.backup.boot_partition import MAX_BYTES
from device.backup.errors import BackupError, BackupFailed, BackupRefused, say
from device.saves import file as saves
from device.saves.backup_files import MANIFEST, unpacked_in
from device.saves.errors import Damaged, TooNew
from device.services.usb import layouts

VERSION = 1
SETTINGS = "tapboom.yaml"
MEMBERS = {MANIFEST: 2**20, saves.NAME: 2**30, SETTINGS: 2**20, layouts.NAME: 2**20}
"""The most bytes that each may have."""
DISK_ERRORS = ("SQLITE_FULL", "SQLITE_IOERR", "SQLITE_CANTOPEN")


class Backup(NamedTuple):
    """The checked contents of a backup."""

    saves: sqlite3.Connection
    """A copy to read, migrated to the current format."""
    settings: bytes
    layouts: dict[str, layouts.Layout]
    serial: int
    """How many backups its box had made or restored before it."""


def pack(
    file: Path, database: Path, settings: bytes, usb: Mapping[str, layouts.Layout], serial: int
) -> None:
    def member(name: str) -> zipfile.ZipInfo:
        info = zipfile.ZipInfo(name)  # with no date, as the box has no clock
        info.external_attr, info.compress_type = 0o100600 << 16, zipfile.ZIP_DEFLATED
        return info

    with zipfile.ZipFile(file, "w") as archive:
        archive.writestr(member(MANIFEST), json.dumps({"version": VERSION, "serial": serial}))
        with database.open("rb") as source, archive.open(member(saves.NAME), "w") as packed:
            shutil.copyfileobj(source, packed)
        archive.writestr(member(SETTINGS), settings)
        archive.writestr(member(layouts.NAME), layouts.encode_layouts(dict(usb)))


@contextmanager
def open_backup(file: Path) -> Iterator[Backup]:
    """Read a backup, and check all of it before any of it is used. Raises `BackupError`."""
    with closing(ExitStack()) as stack:  # closed plainly, as the caller's errors are not its own
        try:
            folder = Path(stack.enter_context(TemporaryDirectory(prefix="tapboom-")))
            (_copy if file.is_dir() else _unzip)(file, folder)
            backup = _read(folder, stack)
        except Exception as error:  # zipfile, zlib, json and SQLite each have their own
            raise _error_for(file, error) from error
        yield backup


def check_saves(db: sqlite3.Connection, file: Path) -> None:
    """Raise `Damaged` unless the saves are whole, with every table and column."""
    (verdict,) = db.execute("PRAGMA integrity_check(1)").fetchone()
    if verdict != "ok":
        raise Damaged(file, verdict)
    with closing(sqlite3.connect(":memory:")) as model:
        model.executescript(saves.SCHEMA)
        if _columns(model) - _columns(db):
            raise Damaged(file, "it lacks a table")


def _columns(db: sqlite3.Connection) -> set[tuple[object, ...]]:
    return set(
        db.execute(
            """SELECT t.name, c.name, c.pk FROM sqlite_master t, pragma_table_info(t.name) c
            WHERE t.type = 'table'"""
        )
    )


def _unzip(file: Path, folder: Path) -> None:
    """Unpack the members that we know, so no name in the file ever becomes a path."""
    if file.stat().st_size > MAX_BYTES or not file.is_file():
        raise ValueError("it is no file that tapboom would write")
    with zipfile.ZipFile(file) as archive:
        # Someone who unpacks it and zips it again puts a folder round its members.
        members = {m.filename.replace("\\", "/").rpartition("/")[2]: m for m in archive.infolist()}
        for name in MEMBERS.keys() & members.keys():
            if members[name].file_size > MEMBERS[name] or members[name].header_offset < 0:
                raise ValueError(f"{name} makes no sense")
            with archive.open(members[name]) as packed, (folder / name).open("wb") as copy:
                shutil.copyfileobj(packed, copy)


def _copy(backup: Path, folder: Path) -> None:
    """Copy an unpacked backup, as SQLite would write beside the saves that it reads."""
    source = unpacked_in(backup) or backup
    for name, most in MEMBERS.items():
        if (source / name).is_file() and (source / name).stat().st_size <= most:
            shutil.copyfile(source / name, folder / name)


def _read(folder: Path, stack: ExitStack) -> Backup:
    def member(name: str) -> bytes:
        if not (folder / name).exists():
            raise ValueError(f"it has no {name}")
        return (folder / name).read_bytes()

    manifest = json.loads(member(MANIFEST))
    if manifest["version"] > VERSION:
        raise TooNew(folder / MANIFEST, manifest["version"])
    if (db := stack.enter_context(saves.reading(folder))) is None:
        raise ValueError("it has no saves")
    check_saves(db, folder / saves.NAME)
    usb = layouts.parse_layouts(member(layouts.NAME))
    return Backup(db, member(SETTINGS), usb, int(manifest.get("serial", 0)))


def _error_for(file: Path, error: BaseException) -> BackupError:
    if isinstance(error, TooNew):
        return BackupRefused(say("backup.newer", file=file.name), say("backup.newer.cure"))
    error = error.__cause__ or error
    no_room = getattr(error, "sqlite_errorname", "").startswith(DISK_ERRORS)
    if no_room or isinstance(error, MemoryError) or (isinstance(error, OSError) and error.errno):
        why = getattr(error, "strerror", None) or str(error) or "MemoryError"
        kind = BackupRefused if isinstance(error, FileNotFoundError) else BackupFailed
        return kind(say("backup.unreadable", file=file.name, why=why), say("backup.copy-again"))
    return BackupRefused(say("backup.damaged", file=file.name), say("backup.copy-again"))
