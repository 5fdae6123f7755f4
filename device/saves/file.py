"""The save file: its format, and opening it without ever harming it."""

import fcntl
import os
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from itertools import count
from pathlib import Path

from device.model.errors import Failure
from device.saves.faults import Foreign, TooNew, explained
from device.saves.migrations import FORMAT, migrate, seen_as_today
from device.system.files import draft_of, put_in_place

NAME = "saves.sqlite"
RESTORED = "restored.txt"
"""The marks of the backups that the save file already holds."""
COMPANIONS = ("-wal", "-shm", "-journal")
SCHEMA = """
CREATE TABLE games (
    id INTEGER PRIMARY KEY, key TEXT NOT NULL UNIQUE, started TEXT NOT NULL,
    game TEXT NOT NULL, level TEXT, seed TEXT NOT NULL, length INTEGER NOT NULL,
    state TEXT NOT NULL, rounds INTEGER NOT NULL, plan TEXT NOT NULL,
    lowest_wins INTEGER NOT NULL DEFAULT 0, counts INTEGER NOT NULL DEFAULT 1);
CREATE TABLE log (
    game INTEGER NOT NULL, number INTEGER NOT NULL, round INTEGER NOT NULL,
    kind TEXT NOT NULL, facts TEXT NOT NULL, PRIMARY KEY (game, number)) WITHOUT ROWID;
CREATE TABLE results (
    game INTEGER NOT NULL, seat INTEGER NOT NULL, name TEXT NOT NULL, bot INTEGER NOT NULL,
    start INTEGER NOT NULL, total INTEGER NOT NULL, place INTEGER,
    person TEXT, team INTEGER, earned INTEGER, PRIMARY KEY (game, seat)) WITHOUT ROWID;
CREATE TABLE feats (
    game INTEGER NOT NULL, name TEXT NOT NULL, value REAL NOT NULL,
    PRIMARY KEY (game, name)) WITHOUT ROWID;
CREATE TABLE people (
    key TEXT PRIMARY KEY, name TEXT NOT NULL, head_start INTEGER NOT NULL, aids TEXT NOT NULL,
    gone INTEGER NOT NULL);
CREATE TABLE chairs (seat INTEGER PRIMARY KEY, person TEXT, file_name TEXT NOT NULL);
CREATE TABLE choices (key TEXT PRIMARY KEY, value TEXT NOT NULL, file_value TEXT NOT NULL)
"""


@contextmanager
def reading(folder: Path) -> Iterator[sqlite3.Connection | None]:
    """One consistent look at the file, even while the box writes. None if nothing is saved.

    It needs no room on any disk. An older format is left as it is, and looks like today's.
    """
    file = folder.absolute() / NAME
    with explained(file), ExitStack() as stack:
        connection, version = _open_for_reading(file, stack)
        if connection and 0 < version < FORMAT:
            seen_as_today(connection, version)
        yield connection if version else None


def is_older(folder: Path) -> bool:
    file = folder.absolute() / NAME
    with explained(file), ExitStack() as stack:
        return 0 < _open_for_reading(file, stack)[1] < FORMAT


def is_emptied(folder: Path) -> bool:
    """As a failing card can leave it. We never leave it so ourselves."""
    with suppress(OSError):
        return (folder / NAME).stat().st_size == 0
    return False


def open_for_writing(folder: Path) -> sqlite3.Connection:
    """An older format is migrated, which is only for the holder of the `lock`."""
    file = folder.absolute() / NAME
    with explained(file), ExitStack() as on_error:
        folder.mkdir(parents=True, exist_ok=True)
        with ExitStack() as stack:
            existing, version = _open_for_reading(file, stack)
            if existing and 0 < version < FORMAT:
                _keep_copy(existing, folder / f"saves.format-{version}.sqlite")
        if not existing:
            _begin(file)
        connection = on_error.enter_context(closing(_connect(file, "mode=rw")))
        # With the default journal, a pulled plug has lost a commit that was two seconds old.
        connection.execute("PRAGMA journal_mode=WAL")
        connection.execute("PRAGMA synchronous=FULL")
        if version < FORMAT:
            connection.execute("BEGIN IMMEDIATE")
            _bring_up_to_date(connection)
            connection.execute("COMMIT")
        on_error.pop_all()
    return connection


def set_aside(folder: Path) -> Path:
    names = (folder / f"saves.damaged-{number}.sqlite" for number in count(1))
    aside = next(name for name in names if not name.exists())
    with explained(folder / NAME):
        for ending in (*COMPANIONS, ""):
            if (part := folder / (NAME + ending)).exists():
                part.rename(f"{aside}{ending}")
    return aside


def lock(folder: Path) -> int | None:
    """Hold the folder until the descriptor is closed. None if there is no folder to hold."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        # The folder itself, and not a file in it: that works on a read-only card too.
        descriptor = os.open(folder, os.O_RDONLY | os.O_DIRECTORY)
    except OSError:
        return None  # the writer meets the same error, and reports it
    try:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        os.close(descriptor)
        raise Failure(f"another tapboom is already running on the saves in {folder}") from None
    return descriptor


def _connect(file: Path, how: str) -> sqlite3.Connection:
    connection = sqlite3.connect(f"{file.as_uri()}?{how}", uri=True, isolation_level=None)
    connection.text_factory = lambda stored: stored.decode(errors="replace")
    connection.execute("PRAGMA temp_store=MEMORY")
    return connection


def _begin(file: Path) -> None:
    """A new file has its name only once it is a database, so an empty one always means a loss."""
    with draft_of(file, f"saves.new-{os.getpid()}") as draft:
        try:
            with closing(_connect(draft, "mode=rwc")) as connection:
                connection.execute("PRAGMA journal_mode=WAL")
        finally:
            _delete_companions(draft)
        if os.geteuid() == 0:  # as under sudo: the box's own user must be able to write it
            owner = file.parent.stat()
            with suppress(PermissionError):  # FAT has no owners
                os.chown(draft, owner.st_uid, owner.st_gid)
        if not file.exists() or is_emptied(file.parent):  # or another process was quicker
            _keep_orphaned_log(file)
            file.with_name(RESTORED).unlink(missing_ok=True)
            put_in_place(draft, file)


def _keep_orphaned_log(file: Path) -> None:
    """It may be all that is left of the last games, and SQLite would mix it into a new file."""
    orphan = Path(f"{file}-wal")
    if orphan.exists() and orphan.stat().st_size:
        names = (file.with_name(f"saves.lost-{number}.sqlite-wal") for number in count(1))
        orphan.rename(next(name for name in names if not name.exists()))
    _delete_companions(file)


def _delete_companions(file: Path) -> None:
    for ending in COMPANIONS:
        Path(f"{file}{ending}").unlink(missing_ok=True)


def _bring_up_to_date(connection: sqlite3.Connection) -> None:
    """The format is read again inside the transaction, as another process may have been first."""
    (version,) = connection.execute("PRAGMA user_version").fetchone()
    if version > 0:
        migrate(connection, version)
        return
    for statement in (*SCHEMA.split(";"), f"PRAGMA user_version={FORMAT}"):
        connection.execute(statement)


def _check_header(file: Path) -> None:
    """Turn a newer file away before SQLite so much as puts a log beside it."""
    if any(Path(f"{file}{ending}").exists() for ending in COMPANIONS):
        return  # it may be open, and closing any descriptor of a file drops SQLite's locks on it
    with file.open("rb") as stream:
        header = stream.read(64)
    version = int.from_bytes(header[60:64], "big", signed=True)
    if header.startswith(b"SQLite format 3\0") and version > FORMAT:
        raise TooNew(file, version)


def _open_for_reading(file: Path, stack: ExitStack) -> tuple[sqlite3.Connection | None, int]:
    """With the file's format, which is 0 while it holds nothing."""
    if not file.exists() or is_emptied(file.parent):
        return None, 0
    _check_header(file)
    connection = stack.enter_context(closing(_connect(file, "mode=ro")))
    try:
        return connection, _format(connection, file)
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode & 0xFF == sqlite3.SQLITE_BUSY:
            raise
        connection.close()
    # SQLite keeps its log's index in a file, which a full or read-only card refuses. Nobody can be
    # writing then, so we do without locks, and in exclusive mode the index is kept in memory.
    how = "vfs=unix-none" if Path(f"{file}-wal").exists() else "immutable=1"
    connection = stack.enter_context(closing(_connect(file, f"mode=ro&{how}")))
    connection.execute("PRAGMA locking_mode=EXCLUSIVE")
    return connection, _format(connection, file)


def _format(connection: sqlite3.Connection, file: Path) -> int:
    connection.execute("PRAGMA cache_size=-256")
    connection.execute("BEGIN")
    (version,) = connection.execute("PRAGMA user_version").fetchone()
    if version > FORMAT:
        raise TooNew(file, version)
    if version < 1 and connection.execute("SELECT 1 FROM sqlite_master").fetchone():
        raise Foreign(file)
    return int(max(version, 0))


def _keep_copy(connection: sqlite3.Connection, file: Path) -> None:
    """It has its name only once it is whole, and never takes the place of another."""
    if file.exists():
        return
    with draft_of(file) as draft:
        with closing(sqlite3.connect(draft)) as copy:
            connection.backup(copy)
        put_in_place(draft, file)
