"""Add a backup's rows to the box's. No date is read, and what the box has removed stays removed."""

import sqlite3
from collections.abc import Iterator, Mapping
from contextlib import suppress
from itertools import count
from typing import Any, NamedTuple

from device.model.people import folded
from device.saves.codec import DecodeError, encode, parse
from device.saves.people import read_roster

GAME = "started, game, level, seed, length, state, rounds, plan, lowest_wins, counts"
PARTS = {
    "log": "number, round, kind, facts",
    "results": "seat, name, bot, start, total, place, team, earned, person",
    "feats": "name, value",
}
Keys = Mapping[str, str]
"""By a person's key in the backup, their key on the box."""


class Added(NamedTuple):
    games: int = 0
    people: int = 0


class _Progress(NamedTuple):
    verdicts: list[tuple[str, str]]
    """The points of each confirmed round and each correction. This list only ever grows."""
    over: bool

    def leads_to(self, other: "_Progress") -> bool:
        begins = other.verdicts[: len(self.verdicts)] == self.verdicts
        return begins and (other.over or not self.over)


def merge(box: sqlite3.Connection, backup: sqlite3.Connection, *, again: bool) -> Added:
    """The caller holds the transaction. `again` leaves out all that the box can forget."""
    keys, proven = _same_people(box, backup)
    people = _add_people(box, backup, keys)
    games = _add_games(box, backup, keys)
    if not again:
        _add_aids(box, backup, {old: new for old, new in keys.items() if old not in proven})
        _add_chairs(box, backup, keys)
        choices = backup.execute("SELECT key, value, file_value FROM choices")
        box.executemany("INSERT OR IGNORE INTO choices VALUES (?, ?, ?)", choices)
    return Added(games, people)


def maturity(db: sqlite3.Connection) -> tuple[int, ...]:
    """Of two backups of one box, the later has more: of events, or else of removals."""
    counted = ("log", "games WHERE NOT counts", "people", "people WHERE gone")
    return tuple(db.execute(f"SELECT count(*) FROM {rows}").fetchone()[0] for rows in counted)


def _same_people(
    box: sqlite3.Connection, backup: sqlite3.Connection
) -> tuple[dict[str, str], set[str]]:
    """Also gives those whom a game on both sides proves to be the same, under whatever name."""
    seats = """SELECT key, seat, person, name FROM games JOIN results ON results.game = id
        WHERE person IS NOT NULL"""
    sat = {(game, seat): rest for game, seat, *rest in box.execute(seats)}
    ours, keys = read_roster(box), dict[str, str]()
    for game, seat, person, name in backup.execute(seats):
        our_person, our_name = sat.get((game, seat), (None, None))
        if our_person in ours.people and (our_person == person or our_name == name):
            keys[person] = our_person
    proven = set(keys)
    for key, person in read_roster(backup).people.items():
        twin, named = ours.people.get(key), ours.person_for(person.name)
        if key in proven:
            continue
        if twin and folded(twin.name) == folded(person.name):
            keys[key] = key
        elif named.key in ours.people:
            keys[key] = named.key
        elif twin and folded(twin.name) != key.rstrip("'"):  # the box has renamed them
            keys[key] = key
    return keys, proven


def _add_people(box: sqlite3.Connection, backup: sqlite3.Connection, keys: dict[str, str]) -> int:
    taken = set(read_roster(box).people)
    new = [person for key, person in read_roster(backup).people.items() if key not in keys]
    for person in new:
        keys[person.key] = next(key for key in _variants(person.key) if key not in taken)
        taken.add(keys[person.key])
        row = keys[person.key], person.name, person.head_start, encode(person.aids), person.gone
        box.execute("INSERT INTO people VALUES (?, ?, ?, ?, ?)", row)
    return sum(not person.gone for person in new)


def _add_aids(box: sqlite3.Connection, backup: sqlite3.Connection, keys: Keys) -> None:
    """For someone whose name was typed on a fresh box before the backup reached it."""
    for key, person in read_roster(backup).people.items():
        box.execute(
            """UPDATE people SET head_start = ?, aids = ?
            WHERE key = ? AND head_start = 0 AND aids = '[]'""",
            (person.head_start, encode(person.aids), keys.get(key)),
        )


def _add_chairs(box: sqlite3.Connection, backup: sqlite3.Connection, keys: Keys) -> None:
    if not box.execute("SELECT 1 FROM chairs").fetchone():
        chairs = backup.execute("SELECT seat, person, file_name FROM chairs")
        rows = [(seat, keys.get(person), name) for seat, person, name in chairs]
        box.executemany("INSERT INTO chairs VALUES (?, ?, ?)", rows)


def _add_games(box: sqlite3.Connection, backup: sqlite3.Connection, keys: Keys) -> int:
    ours: dict[str, int] = dict(box.execute("SELECT key, id FROM games"))
    new, continued = dict[str, int](), 0
    games = {str(key): id for key, id in backup.execute("SELECT key, id FROM games ORDER BY id")}
    for key, theirs in games.items():
        # A game that two boxes each carried on is kept twice.
        free = (v for v in _variants(key) if v == key or not (v in games or v in new))
        for variant in free:
            if (number := ours.pop(variant, None)) is None:
                new[variant] = theirs
                break
            here, there = _progress(box, number), _progress(backup, theirs)
            if there.leads_to(here):
                break
            if here.leads_to(there):
                _replace_game(box, number, backup, theirs, keys)
                continued += 1
                break
    first = _make_room(box, len(new), before=min(ours.values(), default=None))
    for number, (key, theirs) in enumerate(new.items(), first):
        _copy_game(box, number, key, backup, theirs, keys)
    return len(new) + continued


def _variants(key: str) -> Iterator[str]:
    return (key + "'" * taken for taken in count())


def _progress(db: sqlite3.Connection, game: int) -> _Progress:
    verdicts = db.execute(
        """SELECT kind, iif(json_valid(facts), json_extract(facts, '$.points'), facts) FROM log
        WHERE game = ? AND kind IN ('points', 'fix') ORDER BY number""",
        (game,),
    ).fetchall()
    (state,) = db.execute("SELECT state FROM games WHERE id = ?", (game,)).fetchone()
    return _Progress(verdicts, state != "playing")


def _make_room(box: sqlite3.Connection, games: int, before: int | None) -> int:
    """What the box alone has played stays last, as only the last game is ever resumed."""
    if before is None:
        return int(box.execute("SELECT ifnull(max(id), 0) + 1 FROM games").fetchone()[0])
    for table, column in (("games", "id"), *((part, "game") for part in PARTS)) if games else ():
        # By way of negative numbers, so that no two rows share one on the way.
        box.execute(
            f"UPDATE {table} SET {column} = -({column} + ?) WHERE {column} >= ?", (games, before)
        )
        box.execute(f"UPDATE {table} SET {column} = -{column} WHERE {column} < 0")
    return before


def _replace_game(
    box: sqlite3.Connection, number: int, backup: sqlite3.Connection, theirs: int, keys: Keys
) -> None:
    key, counts = box.execute("SELECT key, counts FROM games WHERE id = ?", (number,)).fetchone()
    box.execute("DELETE FROM games WHERE id = ?", (number,))
    for part in PARTS:
        box.execute(f"DELETE FROM {part} WHERE game = ?", (number,))
    _copy_game(box, number, key, backup, theirs, keys)
    box.execute("UPDATE games SET counts = min(counts, ?) WHERE id = ?", (counts, number))


def _copy_game(
    box: sqlite3.Connection,
    number: int,
    key: str,
    backup: sqlite3.Connection,
    theirs: int,
    keys: Keys,
) -> None:
    game = backup.execute(f"SELECT {GAME} FROM games WHERE id = ?", (theirs,)).fetchone()
    box.execute(
        f"INSERT INTO games (id, key, {GAME}) VALUES (?, ?{', ?' * len(game)})",
        (number, key, *game),
    )
    for part, columns in PARTS.items():
        rows = backup.execute(f"SELECT {columns} FROM {part} WHERE game = ?", (theirs,))
        box.executemany(
            f"INSERT INTO {part} (game, {columns}) VALUES (?, ?{', ?' * columns.count(',')})",
            ((number, *_rekeyed(part, row, keys)) for row in rows),
        )


def _rekeyed(part: str, row: tuple[Any, ...], keys: Keys) -> tuple[Any, ...]:
    *rest, last = row
    if part == "results":
        return *rest, keys.get(last, last)
    if part == "log" and rest[-1] in ("line-up", "sat"):
        with suppress(DecodeError, LookupError, TypeError, AttributeError):  # it is copied as it is
            facts: Any = parse(last)
            for sitter in facts["sitters"].values():
                sitter["person"] = keys.get(sitter["person"], sitter["person"])
            return *rest, encode(facts)
    return row
