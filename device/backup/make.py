"""Make a backup, but never in the place of one that holds what this box lacks."""

import errno
import io
import os
import sqlite3
from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple

from device.backup import archive
from device.backup.boot_partition import MAX_BYTES, Destination
from device.backup.errors import BackupFailed, BackupRefused, say
from device.backup.folder import add_fingerprint, as_owner, usb_layouts, write_fingerprints
from device.backup.merge import merge
from device.backup.restore import settings_are_due
from device.config import ConfigError, load
from device.config.last_good import NAME as LAST_GOOD
from device.model.errors import BadInput, Failure
from device.saves.backup_files import fingerprint_of, read_fingerprints
from device.saves.errors import translate_errors
from device.saves.file import NAME, reading
from device.saves.people import read_roster


class BackupSummary(NamedTuple):
    games: int
    people: int

    def __str__(self) -> str:
        games = f"{self.games} {'game' if self.games == 1 else 'games'}"
        return f"{games} and {self.people} {'person' if self.people == 1 else 'people'}"


def back_up(
    file: Path, folder: Path, config: Path | None, destination: Destination
) -> BackupSummary:
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as ours:
        database = _snapshot(folder, ours)
        (games,) = ours.execute("SELECT count(*) FROM games").fetchone()
        summary = BackupSummary(games, len(read_roster(ours).known))
        if os.path.lexists(file):
            _check_nothing_is_lost(file, ours, folder, config)
    settings = _settings(config)
    with as_owner(folder):
        content = archive.pack(
            database, settings or _settings(folder / LAST_GOOD), usb_layouts(folder)
        )
    try:
        if len(database) > MAX_BYTES:
            raise OSError(errno.EFBIG, os.strerror(errno.EFBIG))
        destination.put_backup(content)
    except OSError as error:
        raise _write_error(file, error) from error
    # Without the fingerprint, the next start only finds that there is nothing to add.
    with as_owner(folder), suppress(OSError):
        add_fingerprint(folder, fingerprint_of(io.BytesIO(content)))
    return summary


def _snapshot(folder: Path, copy: sqlite3.Connection) -> bytes:
    """Return the save file's bytes at one moment, and load a migrated copy into `copy`."""
    try:
        with as_owner(folder), reading(folder) as db:
            database = db.serialize() if db else None
        if database:
            with translate_errors(folder / NAME):
                archive.load_saves(copy, database)
            return database
    except (BadInput, Failure) as error:
        raise BackupFailed(
            say("backup.bad-saves", why=str(error)), say("backup.see-doctor")
        ) from error
    raise BackupRefused(say("backup.nothing", folder=str(folder)), say("backup.see-doctor"))


def _settings(file: Path | None) -> bytes:
    """Return a settings file's bytes, or none unless it loads: no other is worth restoring."""
    with suppress(ConfigError):
        return load(file, stored=True)[1]
    return b""


def _check_nothing_is_lost(
    file: Path, ours: sqlite3.Connection, folder: Path, config: Path | None
) -> None:
    """Raise if the backup that is about to be replaced holds something that the box lacks."""
    with archive.open_backup(file) as old:
        with file.open("rb") as stream:
            fingerprint = fingerprint_of(stream)
        with as_owner(folder):
            known, layouts = read_fingerprints(folder), usb_layouts(folder)
        lacks = any(merge(ours, old.saves))
        if fingerprint not in known:
            lacks |= bool(old.layouts.keys() - layouts.keys()) or settings_are_due(old, config)
    if lacks:
        if fingerprint in known:  # an older save file was put back, so the next start must restore
            with as_owner(folder), suppress(OSError):
                write_fingerprints(folder, known - {fingerprint})
        raise BackupRefused(say("backup.holds-more", file=file.name), say("backup.holds-more.cure"))


def _write_error(file: Path, error: OSError) -> BackupFailed:
    if error.errno in (errno.ENOSPC, errno.EDQUOT):
        return BackupFailed(say("backup.full", folder=str(file.parent)), say("backup.full.cure"))
    cause = say("backup.unwritten", file=str(file), why=error.strerror or str(error))
    if error.errno == errno.EACCES and "INVOCATION_ID" not in os.environ:  # it was typed
        return BackupFailed(cause, say("backup.sudo"))
    return BackupFailed(cause, say("backup.see-doctor"))
