"""The one thread that writes the saves, so that a slow SD card holds up nothing else."""

import logging
import sqlite3
import threading
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from device.config.last_good import NAME as LAST_GOOD
from device.config.menu_choices import MenuChoice
from device.drivers.faults import Report
from device.model.digests import Digest, Digested
from device.model.errors import BadInput, Failure
from device.model.news import Part
from device.model.people import Roster
from device.model.records import Records
from device.saves.backup_files import backups_in
from device.saves.bookmark import Bookmark, write_bookmark
from device.saves.branches import drop_overtaken
from device.saves.digests import DigestReader
from device.saves.errors import Damaged, Unusable, translate_errors
from device.saves.handle import SaveFile
from device.saves.history import records, reset_records
from device.saves.matches import write_match
from device.saves.people import read_roster, write_roster
from device.saves.stored import Stored
from device.system.files import PRIVATE, make_private, write_whole
from rules.match import AnyMatch

log = logging.getLogger(__name__)
POLL_SECONDS = 2.0
"""How often to check for a file that has gone, and for what `tapboom people` has written."""
RETRY_SECONDS = 5.0
GIVE_WAY_SECONDS = 0.008
"""A move is answered before it is written, as the two would take turns at the interpreter."""
WRITE_CHOICE = """INSERT INTO choices VALUES (?, ?, ?, 1, 0) ON CONFLICT (key) DO UPDATE
    SET value = excluded.value, file_value = excluded.file_value,
        version = CAST(version AS INTEGER) + 1, restored = 0"""


class Contents(NamedTuple):
    """What the file should hold. The writer works out what to write from two of these."""

    matches: Mapping[str, AnyMatch] = {}
    """The last match, and any that are not written yet, by key."""
    choices: Mapping[str, MenuChoice] = {}
    roster: Roster = Roster()
    resets: int = 0
    digests: Mapping[str, DigestReader] = {}
    """By game, what is to be read back with the records."""
    before_reset: tuple[str, ...] = ()
    """The keys of matches that were finished by the last reset, and may be written after it."""
    config: bytes | None = None
    bookmark: Bookmark | None = None


class Writer:
    """Takes changes at once, and writes them later. What could not be written is tried again.

    `publish` is given the records, the digests and the roster when they have changed in the file.
    Until `start` there is no thread, and `flush` does the writing.
    """

    def __init__(
        self,
        folder: Path,
        stored: Stored,
        report: Report,
        publish: Callable[[Records | Roster | Digested], None],
    ) -> None:
        self._save_file, self._report, self._publish = SaveFile(folder, report), report, publish
        for path in (folder / LAST_GOOD, *backups_in(folder)):
            make_private(path)  # they may hold passwords, and earlier releases left them readable
        self.failing = False
        """Whether the last attempt to write failed."""
        self._outdated = stored.outdated
        self._wanted = self._written = Contents(
            {stored.match.heading.key: stored.match} if stored.match else {},
            {choice.key: choice for choice in stored.choices},
            stored.roster,
        )
        self._replacements, self._records_stale, self._integrity_checked = 0, True, False
        self._db: sqlite3.Connection | None = None
        self._data_version: int | None = None
        """SQLite's count of others' changes, which each connection keeps for itself."""
        self._changed = threading.Condition()
        self._asked = self._tried = 0
        self._closing = False
        self._thread: threading.Thread | None = None

    def start(self) -> None:
        self._thread = threading.Thread(target=self._work, name="saves", daemon=True)
        self._thread.start()

    def save(self, match: AnyMatch) -> None:
        with self._changed:
            matches = {**self._wanted.matches, match.heading.key: match}
            self._ask(self._wanted._replace(matches=matches))

    def remember(self, choice: MenuChoice) -> None:
        with self._changed:
            self._ask(self._wanted._replace(choices={**self._wanted.choices, choice.key: choice}))

    def keep_roster(self, roster: Roster) -> None:
        with self._changed:
            self._ask(self._wanted._replace(roster=roster))

    def keep_bookmark(self, bookmark: Bookmark) -> None:
        with self._changed:
            self._ask(self._wanted._replace(bookmark=bookmark))

    def keep_config(self, raw: bytes) -> None:
        with self._changed:
            self._ask(self._wanted._replace(config=raw))

    def keep_digesting(self, game: str, digest: Digest) -> None:
        with self._changed:
            if game not in (digests := self._wanted.digests):
                self._ask(self._wanted._replace(digests={**digests, game: DigestReader(digest)}))

    def reset_records(self) -> None:
        with self._changed:
            wanted = self._wanted
            finished = tuple(key for key, match in wanted.matches.items() if match.finished)
            self._ask(wanted._replace(resets=wanted.resets + 1, before_reset=finished))

    def flush(self, timeout: float = 30) -> bool:
        """Wait until all that was asked for has been tried."""
        if not self._thread:
            self._try(self._wanted)
            return True
        with self._changed:
            self._ask(self._wanted)
            asked = self._asked
            return self._changed.wait_for(lambda: self._tried >= asked, timeout)

    def close(self, timeout: float = 30) -> None:
        if not self.flush(timeout):
            log.warning("saves: the SD card is too slow, and the last moves may be lost")
        if not self._thread:
            self._save_file.close()
            return
        with self._changed:
            self._closing = True
            self._changed.notify_all()
        self._thread.join(1)  # all that is left is to tidy the log away

    def _ask(self, wanted: Contents) -> None:
        self._wanted = wanted
        self._asked += 1
        self._changed.notify_all()

    def _work(self) -> None:
        timeout = 0.0
        while True:
            with self._changed:
                self._changed.wait_for(lambda: self._closing or self._asked > self._tried, timeout)
                if self._asked > self._tried:
                    self._changed.wait_for(lambda: self._closing, GIVE_WAY_SECONDS)
                if self._closing:
                    break
                asked, wanted = self._asked, self._wanted
            timeout = POLL_SECONDS if self._try(wanted) else RETRY_SECONDS
            with self._changed:
                self._tried = asked
                self._changed.notify_all()
        self._save_file.close()

    def _try(self, wanted: Contents) -> bool:
        """Make one attempt to write, and report how it went."""
        try:
            try:
                self._write_or_diagnose(wanted)
            except Damaged as damage:
                self._save_file.set_aside(damage)
                self._write(wanted)
            finally:
                self._write_config(wanted.config)
        except (BadInput, Failure) as error:
            self._save_file.disconnect()
            self._report(Part.SAVES, f"the game is not being saved: {error}")
            self.failing = True
            return False
        self._report(Part.SAVES, None)
        self.failing = self._integrity_checked = False
        self._forget_written_matches()
        return True

    def _write_or_diagnose(self, wanted: Contents) -> None:
        """Write, and on an unexplained failure find out whether the file is damaged."""
        try:
            self._write(wanted)
        except Unusable:
            if not self._integrity_checked:  # once, as it reads the whole file
                self._integrity_checked = True
                with suppress(Unusable):
                    self._save_file.check_integrity()
            raise

    def _write(self, wanted: Contents) -> None:
        save_file = self._save_file
        with translate_errors(save_file.path):
            db = save_file.connect()
            if db is not self._db:
                self._db, self._data_version, self._records_stale = db, None, True
            if self._replacements != save_file.replacements:
                self._replacements = save_file.replacements
                self._written = Contents(resets=self._written.resets)
            wanted = wanted._replace(config=self._written.config)  # that is another file
            if wanted != self._written or self._outdated:
                db.execute("BEGIN IMMEDIATE")
                self._write_changes(db, wanted, self._written)
                db.execute("COMMIT")
                if not save_file.is_open:
                    raise Unusable(save_file.path, "it was removed while it was being written")
                self._written, self._outdated = wanted, ()
            self._read_back(db)

    def _write_changes(self, db: sqlite3.Connection, wanted: Contents, written: Contents) -> None:
        if wanted.resets != written.resets:
            reset_records(db)
            self._records_stale = True
        self._records_stale |= wanted.digests != written.digests
        for key, match in wanted.matches.items():
            if match is not written.matches.get(key):
                write_match(db, match)
                self._records_stale |= drop_overtaken(db, key)  # by a restore, since it was read
                self._records_stale |= match.finished or match.ended or key not in written.matches
        for key in wanted.before_reset:
            reset_records(db, key)
        db.executemany("DELETE FROM choices WHERE key = ?", [(key,) for key in self._outdated])
        changed = set(wanted.choices.values()) - set(written.choices.values())
        db.executemany(WRITE_CHOICE, changed)
        write_roster(db, wanted.roster, written.roster)
        if wanted.bookmark and wanted.bookmark != written.bookmark:
            write_bookmark(db, wanted.bookmark)

    def _read_back(self, db: sqlite3.Connection) -> None:
        """Publish the roster and the records, if we or another process have changed them."""
        (version,) = db.execute("PRAGMA data_version").fetchone()
        if version != self._data_version:
            self._publish(read_roster(db))
            self._data_version, self._records_stale = version, True  # a restore adds games
        if self._records_stale:
            self._publish(records(db))
            for game, reader in self._written.digests.items():
                self._publish(Digested(game, reader.read(db)))
            self._records_stale = False

    def _forget_written_matches(self) -> None:
        """Drop the matches that are written, but for the last, which a new file would need."""
        with self._changed:
            written, matches = self._written.matches, self._wanted.matches
            done = [key for key in list(matches)[:-1] if matches[key] is written.get(key)]
            if done:
                self._wanted = self._wanted._replace(matches=_without(matches, done))
                self._written = self._written._replace(matches=_without(written, done))

    def _write_config(self, raw: bytes | None) -> None:
        if raw is None or raw == self._written.config:
            return
        file = self._save_file.path.with_name(LAST_GOOD)
        with translate_errors(file):
            if not (file.is_file() and file.read_bytes() == raw):
                write_whole(file, raw, mode=PRIVATE)
        self._written = self._written._replace(config=raw)


def _without(matches: Mapping[str, AnyMatch], keys: list[str]) -> dict[str, AnyMatch]:
    return {key: match for key, match in matches.items() if key not in keys}
