"""The one thread that writes to the card, so that a slow card holds up nothing else."""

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
from device.model.errors import BadInput, Failure
from device.model.people import Roster
from device.model.records import Records
from device.saves.faults import Damaged, Unusable, explained
from device.saves.history import records, reset_records
from device.saves.keeper import Keeper
from device.saves.matches import write_match
from device.saves.people import read_roster, write_roster
from device.saves.stored import Stored
from device.system.files import write_whole
from rules.match import AnyMatch

log = logging.getLogger(__name__)
FIRST_LOOK_SECONDS = 0.5
"""Opening the file and reading the records can wait until the first picture is up."""
LOOK_SECONDS = 2.0
"""For a file that has gone, and for what `tapboom people` has written."""
RETRY_SECONDS = 5.0
GIVE_WAY_SECONDS = 0.008
"""A move is answered before it is written, as the two would take turns at the interpreter."""


class Ledger(NamedTuple):
    """What the file should hold. The writer works out what to write from two of these."""

    matches: Mapping[str, AnyMatch] = {}
    """By key: the last match, and any that are not written yet."""
    choices: Mapping[str, MenuChoice] = {}
    roster: Roster = Roster()
    resets: int = 0
    before_reset: tuple[str, ...] = ()
    """The matches that were finished by the last reset, and perhaps not yet written."""
    config: bytes | None = None


class Writer:
    """What could not be written is kept, and tried again. Until `start`, `flush` does the work."""

    def __init__(
        self, folder: Path, stored: Stored, report: Report, tell: Callable[[Records | Roster], None]
    ) -> None:
        self._keeper, self._report, self._tell = Keeper(folder, report), report, tell
        self._outdated = stored.outdated
        self._wanted = self._written = Ledger(
            {stored.match.heading.key: stored.match} if stored.match else {},
            {choice.key: choice for choice in stored.choices},
            stored.roster,
        )
        self._replaced, self._records_stale, self._checked = 0, True, False
        self._data_version: int | None = None
        self._changed = threading.Condition()
        self._asked = self._tried = 0
        self._closing = self._looked = False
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
            self._ask(self._wanted._replace(roster=roster), urgent=False)

    def keep_config(self, raw: bytes) -> None:
        with self._changed:
            self._ask(self._wanted._replace(config=raw), urgent=False)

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
            log.warning("saves: the card is too slow, and the last moves may be lost")
        if not self._thread:
            self._keeper.close()
            return
        with self._changed:
            self._closing = True
            self._changed.notify_all()
        self._thread.join(1)  # all that is left is to tidy the log away

    def _ask(self, wanted: Ledger, *, urgent: bool = True) -> None:
        self._wanted = wanted
        if urgent or self._looked:  # otherwise the first look will do
            self._asked += 1
            self._changed.notify_all()

    def _work(self) -> None:
        timeout = FIRST_LOOK_SECONDS
        while True:
            with self._changed:
                self._changed.wait_for(lambda: self._closing or self._asked > self._tried, timeout)
                if self._asked > self._tried:
                    self._changed.wait_for(lambda: self._closing, GIVE_WAY_SECONDS)
                if self._closing:
                    break
                self._looked, asked, wanted = True, self._asked, self._wanted
            timeout = LOOK_SECONDS if self._try(wanted) else RETRY_SECONDS
            with self._changed:
                self._tried = asked
                self._changed.notify_all()
        self._keeper.close()

    def _try(self, wanted: Ledger) -> bool:
        try:
            try:
                self._write_or_check(wanted)
            except Damaged as damage:
                self._keeper.set_aside(damage)
                self._write(wanted)
            finally:
                self._write_config(wanted.config)
        except (BadInput, Failure) as error:
            self._keeper.disconnect()
            self._report("saves", f"the game is not being saved: {error}")
            return False
        self._report("saves", None)
        self._checked = False
        self._forget_written_matches()
        return True

    def _write_or_check(self, wanted: Ledger) -> None:
        try:
            self._write(wanted)
        except Unusable:
            checked, self._checked = self._checked, True  # once, as it reads the whole file
            if not checked:
                with suppress(Unusable):
                    self._keeper.check()
            raise

    def _write(self, wanted: Ledger) -> None:
        keeper = self._keeper
        with explained(keeper.file):
            if not keeper.is_open:
                self._data_version, self._records_stale = None, True
            db = keeper.opened()
            if self._replaced != keeper.replaced:
                self._replaced, self._written = keeper.replaced, Ledger(resets=self._written.resets)
            wanted = wanted._replace(config=self._written.config)  # that is another file
            if wanted != self._written or self._outdated:
                db.execute("BEGIN IMMEDIATE")
                self._write_changes(db, wanted, self._written)
                db.execute("COMMIT")
                if not keeper.is_open:
                    raise Unusable(keeper.file, "it was removed while it was being written")
                self._written, self._outdated = wanted, ()
            self._read_back(db)

    def _write_changes(self, db: sqlite3.Connection, wanted: Ledger, written: Ledger) -> None:
        resetting = wanted.resets != written.resets
        if resetting:
            reset_records(db)
        for key, match in wanted.matches.items():
            if match is not written.matches.get(key):
                write_match(db, match)
                self._records_stale |= match.finished or match.ended or key not in written.matches
        for key in wanted.before_reset if resetting else ():
            reset_records(db, key)
        self._records_stale |= resetting
        db.executemany("DELETE FROM choices WHERE key = ?", [(key,) for key in self._outdated])
        changed = set(wanted.choices.values()) - set(written.choices.values())
        db.executemany("REPLACE INTO choices VALUES (?, ?, ?)", changed)
        write_roster(db, wanted.roster, written.roster)

    def _read_back(self, db: sqlite3.Connection) -> None:
        (version,) = db.execute("PRAGMA data_version").fetchone()
        if version != self._data_version:
            self._tell(read_roster(db))
            self._data_version, self._records_stale = version, True  # a restore adds games
        if self._records_stale:
            self._tell(records(db))
            self._records_stale = False

    def _forget_written_matches(self) -> None:
        """All but the last, which a new file would need."""
        with self._changed:
            written, matches = self._written.matches, self._wanted.matches
            done = [key for key in list(matches)[:-1] if matches[key] is written.get(key)]
            if done:
                self._wanted = self._wanted._replace(matches=_without(matches, done))
                self._written = self._written._replace(matches=_without(written, done))

    def _write_config(self, raw: bytes | None) -> None:
        if raw is None or raw == self._written.config:
            return
        file = self._keeper.file.with_name(LAST_GOOD)
        with explained(file):
            if not (file.is_file() and file.read_bytes() == raw):
                write_whole(file, raw)
        self._written = self._written._replace(config=raw)


def _without(matches: Mapping[str, AnyMatch], keys: list[str]) -> dict[str, AnyMatch]:
    return {key: match for key, match in matches.items() if key not in keys}
