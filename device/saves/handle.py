"""The box's handle on its save file."""

import os
import sqlite3
from contextlib import suppress
from pathlib import Path

from device.drivers.faults import Report
from device.model.news import Part
from device.saves.errors import Damaged, translate_errors
from device.saves.file import NAME, is_emptied, lock, open_for_writing, set_aside

Identity = tuple[int, int] | None
"""A path's device and inode, or None if it does not exist."""


class SaveFile:
    """A connection for writing, which is reopened if the file is deleted, emptied or replaced."""

    def __init__(self, folder: Path, report: Report) -> None:
        self.path, self._folder, self._report = folder / NAME, folder, report
        self._log = Path(f"{self.path}-wal")
        self.replacements = 0
        """How often the file has been found to be another, or none."""
        self._locked = _identity(folder)
        self._lock: int | None = None
        """The lock on a folder that was made anew. The first is locked at start-up."""
        self._known = _identity(self.path)
        self._known_log: Identity = None
        self._db: sqlite3.Connection | None = None

    @property
    def is_open(self) -> bool:
        """Whether a write would reach the folder. SQLite writes on, even to a deleted file."""
        found = _identity(self.path), _identity(self._log)
        whole = found == (self._known, self._known_log) and not is_emptied(self._folder)
        return bool(self._db) and whole

    def connect(self) -> sqlite3.Connection:
        """Return the connection, after opening or creating the file if that is needed."""
        if self._db and self.is_open:
            return self._db
        self._detect_loss()
        self.disconnect()
        if (folder := _identity(self._folder)) is None or folder != self._locked:
            self._unlock()
            self._lock = lock(self._folder)
            self._locked = _identity(self._folder)
        self._db = db = open_for_writing(self._folder)
        db.execute("PRAGMA cache_size=-256")
        db.execute("SELECT 1 FROM games LIMIT 1").fetchall()  # which makes the log
        self._known, self._known_log = _identity(self.path), _identity(self._log)
        return db

    def check_integrity(self) -> None:
        """Raise `Damaged` if SQLite finds damage, which may first show as some other error."""
        if self._db:
            with translate_errors(self.path):
                self._db.rollback()
                (verdict,) = self._db.execute("PRAGMA integrity_check(1)").fetchone()
            if verdict != "ok":
                raise Damaged(self.path, verdict)

    def set_aside(self, damage: Damaged) -> None:
        self.disconnect()
        self._report(Part.SAVE_FILE, f"{damage}; set aside as {set_aside(self._folder).name}")
        self._known, self.replacements = None, self.replacements + 1

    def disconnect(self) -> None:
        if self._db:
            with suppress(sqlite3.Error):  # whatever is wrong with it has just been reported
                self._db.close()
        self._db = None

    def close(self) -> None:
        self.disconnect()
        self._unlock()

    def _detect_loss(self) -> None:
        if is_emptied(self._folder):
            self.path.unlink()  # or closing it would spill the log into it, as half a file
            self._report_loss("was empty")
        elif not self._known or (found := _identity(self.path)) == self._known:
            return
        elif found is None:
            self._report_loss("has gone")
        self._known, self.replacements = None, self.replacements + 1

    def _report_loss(self, how: str) -> None:
        self._report(Part.SAVES_LOST, None)  # so that a second loss is news too
        self._report(Part.SAVES_LOST, f"{self.path} {how}, so a new one is begun")

    def _unlock(self) -> None:
        if self._lock is not None:
            os.close(self._lock)
        self._lock = self._locked = None


def _identity(path: Path) -> Identity:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_dev, status.st_ino
