"""Make a backup, but never in the place of one that holds what this box lacks."""

import errno
import io
import os
import sqlite3
from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple

from device.backup import archive
from device.backup.card import LARGEST, Card
from device.backup.errors import Failed, Refused, say
from device.backup.folder import as_owner, keep_marks, taught
from device.backup.merge import merge
from device.backup.restore import settings_are_due
from device.config import ConfigError, load
from device.config.last_good import NAME as LAST_GOOD
from device.model.errors import BadInput, Failure
from device.saves.faults import explained
from device.saves.file import NAME, reading
from device.saves.people import read_roster
from device.saves.stored import mark_of, marks


class Made(NamedTuple):
    games: int
    people: int

    def __str__(self) -> str:
        games = f"{self.games} {'game' if self.games == 1 else 'games'}"
        return f"{games} and {self.people} {'person' if self.people == 1 else 'people'}"


def back_up(file: Path, folder: Path, config: Path | None, card: Card) -> Made:
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as ours:
        database = _snapshot(folder, ours)
        (games,) = ours.execute("SELECT count(*) FROM games").fetchone()
        made = Made(games, len(read_roster(ours).known))
        if os.path.lexists(file):
            _check_nothing_is_lost(file, ours, folder, config)
    settings = _settings(config)
    with as_owner(folder):
        content = archive.packed(
            database, settings or _settings(folder / LAST_GOOD), taught(folder)
        )
    try:
        if len(database) > LARGEST:
            raise OSError(errno.EFBIG, os.strerror(errno.EFBIG))
        card.put_backup(content)
    except OSError as error:
        raise _unwritten(file, error) from error
    # Without the mark, the next start only finds that there is nothing to add.
    with as_owner(folder), suppress(OSError):
        keep_marks(folder, marks(folder) | {mark_of(io.BytesIO(content))})
    return made


def _snapshot(folder: Path, copy: sqlite3.Connection) -> bytes:
    """The saves at one moment, in their own format. `copy` gets them in today's."""
    try:
        with as_owner(folder), reading(folder) as db:
            database = db.serialize() if db else None
        if database:
            with explained(folder / NAME):
                archive.load_saves(copy, database)
            return database
    except (BadInput, Failure) as error:
        raise Failed(say("backup.bad-saves", why=str(error)), say("backup.see-doctor")) from error
    raise Refused(say("backup.nothing", folder=str(folder)), say("backup.see-doctor"))


def _settings(file: Path | None) -> bytes:
    """Only settings that load are worth restoring."""
    with suppress(ConfigError):
        return load(file)[1]
    return b""


def _check_nothing_is_lost(
    file: Path, ours: sqlite3.Connection, folder: Path, config: Path | None
) -> None:
    with archive.opened(file) as old:
        with file.open("rb") as stream:
            mark = mark_of(stream)
        with as_owner(folder):
            known, layouts = marks(folder), taught(folder)
        lacks = any(merge(ours, old.saves, again=True))
        if mark not in known:
            lacks |= bool(old.layouts.keys() - layouts.keys()) or settings_are_due(old, config)
    if lacks:
        if mark in known:  # an older save file has been put back, so the next start must look
            with as_owner(folder), suppress(OSError):
                keep_marks(folder, known - {mark})
        raise Refused(say("backup.holds-more", file=file.name), say("backup.holds-more.cure"))


def _unwritten(file: Path, error: OSError) -> Failed:
    if error.errno in (errno.ENOSPC, errno.EDQUOT):
        return Failed(say("backup.full", folder=str(file.parent)), say("backup.full.cure"))
    cause = say("backup.unwritten", file=str(file), why=error.strerror or str(error))
    if error.errno == errno.EACCES and "INVOCATION_ID" not in os.environ:  # it was typed
        return Failed(cause, say("backup.sudo"))
    return Failed(cause, say("backup.see-doctor"))
