"""The migrations from each released format to the next. The caller holds the transaction."""

import sqlite3
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from device.model.people import folded, key_from
from device.saves.bookmark import TABLE as BOOKMARK
from device.saves.branches import origin_of
from device.saves.codec import DecodeError, decode, encode, parse
from rules.sheet import Points, Seat

Row = tuple[int, str, Mapping[str, Any]]
"""A log's round, kind and facts."""


class _Sheet1(NamedTuple):
    playing: tuple[Seat, ...]
    waiting: tuple[Seat, ...]
    starts: Points


class _Laid1(NamedTuple):
    claims: Points


class _Row1(NamedTuple):
    round: int
    kind: str
    facts: Mapping[str, Any]


# What format 2 adds, as it follows from format 1's rows. A name becomes a person.
_LOWEST_WINS = "games.game != 'tap-boom'"
_PERSON = "iif(name = '' OR bot, NULL, folded(name))"
_EARNED = f"""iif((SELECT {_LOWEST_WINS} FROM games WHERE id = results.game),
    iif(start = 0 AND place IS NOT NULL, total, NULL), total - start)"""
_FEATS = """SELECT id AS game, 'fastest_slap' AS name, fastest_slap AS value FROM games
    WHERE fastest_slap IS NOT NULL AND state = 'finished'"""
_NEW_TABLES = (
    """feats (game INTEGER NOT NULL, name TEXT NOT NULL, value REAL NOT NULL,
    PRIMARY KEY (game, name)) WITHOUT ROWID""",
    """people (key TEXT PRIMARY KEY, name TEXT NOT NULL, head_start INTEGER NOT NULL,
    aids TEXT NOT NULL, gone INTEGER NOT NULL)""",
    "chairs (seat INTEGER PRIMARY KEY, person TEXT, file_name TEXT NOT NULL)",
)


def _from_1(db: sqlite3.Connection) -> None:
    """Migrate format 1, which kept a score sheet beside the log. Now the log says it all."""
    for table in _NEW_TABLES:
        db.execute(f"CREATE TABLE {table}")
    db.execute(f"INSERT INTO feats {_FEATS}")
    _people_from_1(db)
    for game, sheet, bots in db.execute("SELECT id, sheet, bots FROM games"):
        _write_log_from_1(db, game, sheet, bots)
    for column in ("sheet", "bots", "fastest_slap"):
        db.execute(f"ALTER TABLE games DROP COLUMN {column}")
    db.execute("ALTER TABLE games RENAME COLUMN terms TO plan")
    for table, column in (
        ("games", "lowest_wins INTEGER NOT NULL DEFAULT 0"),
        ("games", "counts INTEGER NOT NULL DEFAULT 1"),
        ("results", "person TEXT"),
        ("results", "team INTEGER"),
        ("results", "earned INTEGER"),
    ):
        db.execute(f"ALTER TABLE {table} ADD COLUMN {column}")
    db.execute(f"UPDATE games SET lowest_wins = {_LOWEST_WINS}")
    db.execute(f"UPDATE results SET person = {_PERSON}, earned = {_EARNED}")


def _people_from_1(db: sqlite3.Connection) -> None:
    """Make a person of each name. Of names that differ only by case, the last is kept."""
    names = db.execute("SELECT DISTINCT name FROM results WHERE name != '' AND NOT bot")
    db.executemany(
        "REPLACE INTO people VALUES (?, ?, 0, '[]', 0)",
        [(folded(str(name)), str(name)) for (name,) in names],
    )


def _write_log_from_1(db: sqlite3.Connection, game: int, sheet: object, bots: object) -> None:
    stored = db.execute(
        "SELECT round, kind, facts FROM log WHERE game = ? ORDER BY number", (game,)
    ).fetchall()
    # A log that makes no sense stays as it is: its game's results are whole without it.
    with suppress(DecodeError):
        rows = [decode(_Row1, [number, kind, parse(facts)]) for number, kind, facts in stored]
        levels = decode(Mapping[Seat, str], parse(bots))  # type: ignore[type-abstract]
        log = [*_log_from_1(rows, decode(_Sheet1, parse(sheet)), levels)]
        db.execute("DELETE FROM log WHERE game = ?", (game,))
        db.executemany(
            "INSERT INTO log VALUES (?, ?, ?, ?, ?)",
            [(game, n, row[0], row[1], encode(row[2])) for n, row in enumerate(log)],
        )


def _log_from_1(rows: list[_Row1], sheet: _Sheet1, bots: Mapping[int, str]) -> Iterator[Row]:
    """Convert a log. The sheet becomes a line-up before the open round, so no total changes."""
    people = set(sheet.playing) - bots.keys()
    seated, log = set(people), list[Row]()
    for number, kind, facts in reversed(rows):  # who sat where is known only at the end
        if kind in ("join", "leave", "take-over"):
            log.append((number, "seated", {"people": tuple(sorted(seated))}))
            seated ^= {decode(int, facts.get("seat"))}
        elif kind in ("points", "fix"):
            verdict = {name: value for name, value in facts.items() if name != "points"}
            log.append((number, kind, {"points": facts.get("points"), "verdict": verdict}))
        elif kind == "laid":
            for seat, claim in decode(_Laid1, facts).claims.items():
                log.append(
                    (number, kind, {"seat": seat, "terms": facts.get("terms"), "claim": claim})
                )
        else:
            log.append((number, kind, facts))
    log.reverse()
    unfinished = 1 + sum(kind == "points" for _, kind, _ in log)
    moves = [row for row in log if row[0] == unfinished and row[1] != "seated"]
    line_up = {"people": tuple(sorted(people)), "bots": bots, "starts": sheet.starts}
    earlier = [row for row in log if row[0] != unfinished or row[1] == "seated"]
    yield from earlier
    yield unfinished, "line-up", {**line_up, "waiting": sheet.waiting}
    yield from moves


def _from_2(db: sqlite3.Connection) -> None:
    """Migrate format 2, in which a player was a seat, and a person's key was their first name."""
    db.execute("ALTER TABLE results RENAME COLUMN seat TO player")
    for table, column in (
        ("results", "seat INTEGER NOT NULL DEFAULT 0"),
        ("games", "restored_as INTEGER"),
        ("people", "name_version REAL NOT NULL DEFAULT 0"),
        ("people", "aids_version REAL NOT NULL DEFAULT 0"),
        ("choices", "version REAL NOT NULL DEFAULT 0"),
        ("choices", "restored INTEGER NOT NULL DEFAULT 0"),
    ):
        db.execute(f"ALTER TABLE {table} ADD COLUMN {column}")
    db.execute("UPDATE results SET seat = player")
    db.execute(BOOKMARK)
    _versions_from_2(db)
    _keys_from_2(db)


def _versions_from_2(db: sqlite3.Connection) -> None:
    """Date what was stored by how much had been played, and before any later change: below 1."""
    (age,) = db.execute("SELECT 4 * (count(*) + total(rounds)) FROM games").fetchone()
    db.execute(
        """UPDATE people SET
            name_version = (:age + 2 * gone + (folded(name) != rtrim(key, ''''))) / :scale,
            aids_version = (:age + (head_start != 0) + (aids != '[]')) / :scale""",
        {"age": age, "scale": 2**40},
    )
    db.execute("UPDATE choices SET version = ?", (age / 2**40,))


def _keys_from_2(db: sqlite3.Connection) -> None:
    """Derive people's keys from the first game's, which a box shares with its backups alone."""
    (first,) = db.execute("SELECT key FROM games ORDER BY id LIMIT 1").fetchone() or ("",)

    def new_key(old: object) -> str | None:
        return None if old is None else key_from(origin_of(str(first)), old)

    def with_new_keys(stored: str) -> str:
        with suppress(DecodeError, LookupError, TypeError, AttributeError):  # it stays as it is
            facts: Any = parse(stored)
            for sitter in facts["sitters"].values():
                sitter["person"] = new_key(sitter["person"])
            return encode(facts)
        return stored

    db.create_function("new_key", 1, new_key)
    db.create_function("with_new_keys", 1, with_new_keys)
    for table, column in (("people", "key"), ("results", "person"), ("chairs", "person")):
        db.execute(f"UPDATE {table} SET {column} = new_key({column})")
    for (game,) in db.execute("SELECT id FROM games"):  # one at a time, to keep the journal small
        db.execute(
            """UPDATE log SET facts = with_new_keys(facts)
            WHERE game = ? AND kind IN ('line-up', 'sat')""",
            (game,),
        )


STEPS: Mapping[int, Callable[[sqlite3.Connection], None]] = {1: _from_1, 2: _from_2}
"""By the format that each starts from."""


def migrate(db: sqlite3.Connection, version: int, newest: int) -> None:
    db.create_function("folded", 1, lambda name: folded(str(name)), deterministic=True)
    for old in range(version, newest):
        STEPS[old](db)
    db.execute(f"PRAGMA user_version={newest}")
