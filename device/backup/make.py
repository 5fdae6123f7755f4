"""Make a backup, but never in the place of one that holds what this box lacks."""

import errno
import os
import sqlite3
from contextlib import closing, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from device.backup import archive
from device.backup.boot_partition import MAX_BYTES, Destination
from device.backup.errors import BackupFailed, BackupRefused, say
from device.backup.folder import add_fingerprint, as_owner, usb_layouts, write_fingerprints
from device.backup.merge import merge
from device.backup.settings import plan_settings, read_origin
from device.config import ConfigError, load
from device.config.last_good import NAME as LAST_GOOD
from device.model.errors import BadInput, Failure
from device.saves.backup_files import fingerprint_of, read_fingerprints
from device.saves.file import NAME, reading, writing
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
    try:
        with TemporaryDirectory(prefix="tapboom-") as name:
            scratch, packed = Path(name), Path(name, "packed.zip")
            summary = _snapshot(folder, scratch / NAME)
            settings = _settings(config)
            with as_owner(folder):
                settings = settings or _settings(folder / LAST_GOOD)
                layouts, serial = usb_layouts(folder), len(read_fingerprints(folder))
            archive.pack(packed, scratch / NAME, settings, layouts, serial)
            sizes = (packed, MAX_BYTES), (scratch / NAME, archive.MEMBERS[NAME])
            if any(part.stat().st_size > most for part, most in sizes):
                raise OSError(errno.EFBIG, os.strerror(errno.EFBIG))
            if os.path.lexists(file):
                _check_nothing_is_lost(file, scratch, folder, config)
            with packed.open("rb") as content:
                destination.put_backup(content)
            fingerprint = fingerprint_of(packed)
    except OSError as error:
        raise _write_error(file, error) from error
    # Without the fingerprint, the next start only finds that there is nothing to add.
    with as_owner(folder), suppress(OSError):
        add_fingerprint(folder, fingerprint)
    return summary


def _snapshot(folder: Path, file: Path) -> BackupSummary:
    """Copy the saves as they are at one moment, if they are whole."""
    try:
        with closing(sqlite3.connect(file)) as copy:
            copy.execute("PRAGMA journal_mode=OFF")  # the folder's owner could not write one here
            with as_owner(folder), reading(folder) as db:
                if db:
                    archive.check_saves(db, folder / NAME)
                    db.backup(copy)
                    (games,) = db.execute("SELECT count(*) FROM games").fetchone()
                    return BackupSummary(games, len(read_roster(db).known))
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


def _check_nothing_is_lost(file: Path, scratch: Path, folder: Path, config: Path | None) -> None:
    """Raise if restoring the backup that is about to be replaced would change the scratch copy."""
    with archive.open_backup(file) as old:
        fingerprint = fingerprint_of(file)
        with as_owner(folder):
            known, layouts = read_fingerprints(folder), usb_layouts(folder)
            origin = read_origin(folder)
        with writing(scratch) as ours:
            lacks = any(merge(ours, old.saves))
        if fingerprint not in known:
            lacks |= bool(old.layouts.keys() - layouts.keys())
            try:
                lacks |= bool(plan_settings(old, config, origin).content)
            except ConfigError:  # its settings still wait to be restored
                lacks = True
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
