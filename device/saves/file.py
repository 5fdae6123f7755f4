"""The save file: its format, and opening it without ever harming it."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from itertools import count
from pathlib import Path

from device.model.errors import Failure
from device.saves.bookmark import TABLE as BOOKMARK
from device.saves.errors import Foreign, TooNew, translate_errors
from device.system.files import draft_of, put_in_place
from device.system.folders import give_to_folder_owner, lock_folder

NAME, FORMAT = "saves.sqlite", 3
RESTORED = "restored.txt"
"""The file that lists the fingerprints of the backups that the save file already holds."""
COMPANIONS = ("-wal", "-shm", "-journal")
COPY_CACHE_KIB = 4096
SCHEMA = f"""
CREATE TABLE games (
    id INTEGER PRIMARY KEY, key TEXT NOT NULL UNIQUE, started TEXT NOT NULL,
    game TEXT NOT NULL, level TEXT, seed TEXT NOT NULL, length INTEGER NOT NULL,
    state TEXT NOT NULL, rounds INTEGER NOT NULL, plan TEXT NOT NULL,
    lowest_wins INTEGER NOT NULL DEFAULT 0, counts INTEGER NOT NULL DEFAULT 1,
    restored_as INTEGER);
CREATE TABLE log (
    game INTEGER NOT NULL, number INTEGER NOT NULL, round INTEGER NOT NULL,
    kind TEXT NOT NULL, facts TEXT NOT NULL, PRIMARY KEY (game, number)) WITHOUT ROWID;
CREATE TABLE results (
    game INTEGER NOT NULL, player INTEGER NOT NULL, name TEXT NOT NULL, bot INTEGER NOT NULL,
    start INTEGER NOT NULL, total INTEGER NOT NULL, place INTEGER,
    person TEXT, team INTEGER, earned INTEGER, seat INTEGER NOT NULL,
    PRIMARY KEY (game, player)) WITHOUT ROWID;
CREATE TABLE feats (
    game INTEGER NOT NULL, name TEXT NOT NULL, value REAL NOT NULL,
    PRIMARY KEY (game, name)) WITHOUT ROWID;
CREATE TABLE people (
    key TEXT PRIMARY KEY, name TEXT NOT NULL, head_start INTEGER NOT NULL, aids TEXT NOT NULL,
    gone INTEGER NOT NULL,
    name_version REAL NOT NULL DEFAULT 0, aids_version REAL NOT NULL DEFAULT 0);
CREATE TABLE chairs (seat INTEGER PRIMARY KEY, person TEXT, file_name TEXT NOT NULL);
CREATE TABLE choices (
    key TEXT PRIMARY KEY, value TEXT NOT NULL, file_value TEXT NOT NULL,
    version REAL NOT NULL DEFAULT 0, restored INTEGER NOT NULL DEFAULT 0);
{BOOKMARK}
"""


@contextmanager
def reading(folder: Path) -> Iterator[sqlite3.Connection | None]:
    """Open a consistent snapshot, even while the box writes. None if nothing is saved.

    It needs no room on any disk, but for a large file in an older format. That is left as it is,
    and a copy is migrated, which moves from memory to a temporary file once it outgrows its cache.
    """
    file = folder.absolute() / NAME
    with translate_errors(file), ExitStack() as stack:
        connection, version = _open_for_reading(file, stack)
        if connection and 0 < version < FORMAT:
            copy = stack.enter_context(closing(sqlite3.connect("", isolation_level=None)))
            copy.text_factory = connection.text_factory
            copy.execute(f"PRAGMA cache_size=-{COPY_CACHE_KIB}")
            copy.execute("PRAGMA journal_mode=OFF")
            connection.backup(copy)
            _migrate(connection := copy, version)
        yield connection if version else None


def is_emptied(folder: Path) -> bool:
    """Whether the file has no bytes, as a failing SD card can leave it. We never leave it so."""
    with suppress(OSError):
        return (folder / NAME).stat().st_size == 0
    return False


def open_for_writing(folder: Path) -> sqlite3.Connection:
    """Open or create the file. An older format is migrated, for which the caller holds `lock`."""
    file = folder.absolute() / NAME
    with translate_errors(file), ExitStack() as on_error:
        folder.mkdir(parents=True, exist_ok=True)
        with ExitStack() as stack:
            existing, version = _open_for_reading(file, stack)
            if existing and 0 < version < FORMAT:
                _keep_copy(existing, folder / f"saves.format-{version}.sqlite")
        if not existing:
            _create(file)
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


@contextmanager
def writing(folder: Path) -> Iterator[sqlite3.Connection]:
    """Open one transaction for a command, which may run beside the box.

    It takes the lock only to migrate an older format, and so fails if an older box is running.
    """
    with translate_errors(folder / NAME), ExitStack() as stack:
        with ExitStack() as peek:
            _, version = _open_for_reading(folder.absolute() / NAME, peek)
        if 0 < version < FORMAT and (held := lock(folder)) is not None:
            stack.callback(os.close, held)
        connection = stack.enter_context(closing(open_for_writing(folder)))
        connection.execute("BEGIN IMMEDIATE")
        yield connection
        connection.execute("COMMIT")


def set_aside(folder: Path) -> Path:
    """Rename a damaged file and its companions, and return its new path."""
    aside = _first_free(folder, "saves.damaged-{}.sqlite")
    with translate_errors(folder / NAME):
        for ending in (*COMPANIONS, ""):
            if (part := folder / (NAME + ending)).exists():
                part.rename(f"{aside}{ending}")
    return aside


def lock(folder: Path) -> int | None:
    """Hold the folder until the descriptor is closed. None if there is no folder to hold."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        return lock_folder(folder)
    except BlockingIOError:
        raise Failure(f"another tapboom is already running on the saves in {folder}") from None
    except OSError:
        return None  # the writer meets the same error, and reports it


def _connect(file: Path, how: str) -> sqlite3.Connection:
    connection = sqlite3.connect(f"{file.as_uri()}?{how}", uri=True, isolation_level=None)
    connection.text_factory = lambda stored: stored.decode(errors="replace")
    connection.execute("PRAGMA temp_store=MEMORY")
    return connection


def _create(file: Path) -> None:
    """Create the file. It is named only once it is a database, so an empty one means a loss."""
    with draft_of(file, f"saves.new-{os.getpid()}") as draft:
        try:
            with closing(_connect(draft, "mode=rwc")) as connection:
                connection.execute("PRAGMA journal_mode=WAL")
        finally:
            _delete_companions(draft)
        give_to_folder_owner(draft)
        if not file.exists() or is_emptied(file.parent):  # or another process was quicker
            _keep_orphaned_log(file)
            file.with_name(RESTORED).unlink(missing_ok=True)
            put_in_place(draft, file)


def _keep_orphaned_log(file: Path) -> None:
    """Move aside the log of a lost file.

    It may be all that is left of the last games, and SQLite would mix it into a new file.
    """
    orphan = Path(f"{file}-wal")
    if orphan.exists() and orphan.stat().st_size:
        orphan.rename(_first_free(file.parent, "saves.lost-{}.sqlite-wal"))
    _delete_companions(file)


def _first_free(folder: Path, pattern: str) -> Path:
    paths = (folder / pattern.format(number) for number in count(1))
    return next(path for path in paths if not path.exists())


def _delete_companions(file: Path) -> None:
    for ending in COMPANIONS:
        Path(f"{file}{ending}").unlink(missing_ok=True)


def _migrate(connection: sqlite3.Connection, version: int) -> None:
    from device.saves.migrations import migrate  # most starts have no need of the old formats

    migrate(connection, version, FORMAT)


def _bring_up_to_date(connection: sqlite3.Connection) -> None:
    """Create or migrate the tables. The format is read again, as another process may be first."""
    (version,) = connection.execute("PRAGMA user_version").fetchone()
    if version > 0:
        _migrate(connection, version)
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
    """Return a read-only connection, and the file's format, which is 0 while it holds nothing."""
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
    # SQLite keeps its log's index in a file, which a full or read-only disk refuses. Nobody can be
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
    """Copy the database before a migration. An earlier copy is never replaced."""
    if file.exists():
        return
    with draft_of(file) as draft:
        with closing(sqlite3.connect(draft)) as copy:
            connection.backup(copy)
        put_in_place(draft, file)
