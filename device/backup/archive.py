"""The zip file. Its members are read into memory, so their names never become paths."""

import io
import json
import sqlite3
import zipfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import NamedTuple

from device.backup.boot_partition import MAX_BYTES
from device.backup.errors import BackupError, BackupFailed, BackupRefused, say
from device.saves import file as saves
from device.saves.migrations import FORMAT, migrate
from device.services.usb import layouts

VERSION = 1
MANIFEST, SETTINGS = "tapboom-backup.json", "tapboom.yaml"
JOURNAL_BYTES = slice(18, 20)
"""The bytes of SQLite's header that ask for a write-ahead log, which memory cannot have."""


class Backup(NamedTuple):
    """The checked contents of a backup file."""

    saves: sqlite3.Connection
    """A database in memory, migrated to the current format."""
    settings: bytes
    layouts: dict[str, layouts.Layout]


class _TooNew(Exception):
    """The backup, or the saves in it, come from a later release."""


def pack(database: bytes, settings: bytes, usb_layouts: dict[str, layouts.Layout]) -> bytes:
    members = {
        MANIFEST: json.dumps({"version": VERSION}).encode(),
        saves.NAME: database,
        SETTINGS: settings,
        layouts.NAME: layouts.encode_layouts(usb_layouts),
    }
    with zipfile.ZipFile(stream := io.BytesIO(), "w") as archive:
        for name, content in members.items():
            member = zipfile.ZipInfo(name)  # with no date, as the box has no clock
            member.external_attr = 0o100644 << 16
            archive.writestr(member, content, zipfile.ZIP_DEFLATED)
    return stream.getvalue()


@contextmanager
def open_backup(file: Path) -> Iterator[Backup]:
    """Read a backup, and check all of it before any of it is used. Raises `BackupError`."""
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as db:
        try:
            backup = _unpack(file, db)
        except Exception as error:  # zipfile, zlib, json and SQLite each have their own
            raise _error_for(file, error) from error
        yield backup


def load_saves(db: sqlite3.Connection, database: bytes) -> None:
    """Load a save file's bytes into an empty database in memory. Raises unless they are whole."""
    image = bytearray(database)
    image[JOURNAL_BYTES] = b"\1\1"
    db.deserialize(image)
    db.text_factory = lambda stored: stored.decode(errors="replace")
    db.execute("PRAGMA temp_store=MEMORY")
    (version,) = db.execute("PRAGMA user_version").fetchone()
    if version > FORMAT:
        raise _TooNew
    (verdict,) = db.execute("PRAGMA integrity_check(1)").fetchone()
    if verdict != "ok" or version < 1:
        raise sqlite3.DatabaseError(verdict if version > 0 else "it is not a save file")
    migrate(db, version)
    with closing(sqlite3.connect(":memory:")) as model:
        model.executescript(saves.SCHEMA)
        if _columns(model) - _columns(db):
            raise sqlite3.DatabaseError("it lacks a table")


def _columns(db: sqlite3.Connection) -> set[tuple[object, ...]]:
    return set(
        db.execute(
            """SELECT t.name, c.name, c.pk FROM sqlite_master t, pragma_table_info(t.name) c
            WHERE t.type = 'table'"""
        )
    )


def _unpack(file: Path, db: sqlite3.Connection) -> Backup:
    if file.stat().st_size > MAX_BYTES or not file.is_file():
        raise ValueError("it is no file that tapboom would write")
    with zipfile.ZipFile(io.BytesIO(file.read_bytes())) as archive:
        # Someone who unpacks it and zips it again puts a folder round its members.
        members = {m.filename.replace("\\", "/").rpartition("/")[2]: m for m in archive.infolist()}

        def read(name: str) -> bytes:
            if members[name].file_size > MAX_BYTES:
                raise ValueError(f"{name} is too large")
            with archive.open(members[name]) as stream:
                return stream.read(members[name].file_size + 1)

        if json.loads(read(MANIFEST))["version"] > VERSION:
            raise _TooNew
        load_saves(db, read(saves.NAME))
        return Backup(db, read(SETTINGS), layouts.parse_layouts(read(layouts.NAME)))


def _error_for(file: Path, error: Exception) -> BackupError:
    if isinstance(error, _TooNew):
        return BackupRefused(say("backup.newer", file=file.name), say("backup.newer.cure"))
    if isinstance(error, MemoryError) or (isinstance(error, OSError) and error.errno):
        why = getattr(error, "strerror", None) or "MemoryError"
        kind = BackupRefused if isinstance(error, FileNotFoundError) else BackupFailed
        return kind(say("backup.unreadable", file=file.name, why=why), say("backup.copy-again"))
    return BackupRefused(say("backup.damaged", file=file.name), say("backup.copy-again"))
