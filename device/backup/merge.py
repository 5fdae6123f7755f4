"""Add a backup's rows to the box's, so that neither repeating nor reordering restores matters."""

import sqlite3
from typing import NamedTuple

from device.model.people import folded
from device.saves import people
from device.saves.branches import PARTS, branches_of, drop_overtaken, progress_of

GAME = "started, game, level, seed, length, state, rounds, plan, lowest_wins, counts"
ADD_PERSON = f"INSERT OR IGNORE INTO people ({people.COLUMNS}) VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7)"
# Of two changes that neither box knew of, the values decide, so that every box picks the same.
TAKE_NAME = """UPDATE people SET (name_version, gone, name) = (?6, ?5, ?2)
    WHERE key = ?1 AND (name_version, gone, name) < (?6, ?5, ?2)"""
TAKE_AIDS = """UPDATE people SET (aids_version, head_start, aids) = (?7, ?3, ?4)
    WHERE key = ?1 AND (aids_version, head_start, aids) < (?7, ?3, ?4)"""
TAKE_CHOICE = """INSERT INTO choices VALUES (?1, ?2, ?3, ?4, 1) ON CONFLICT (key) DO UPDATE
    SET (version, value, file_value) = (?4, ?2, ?3)
    WHERE restored AND (version, value, file_value) < (?4, ?2, ?3)"""


class Added(NamedTuple):
    """How many games and people are new or changed, and whether a reset of the records came."""

    games: int
    people: int
    reset: bool


def merge(box: sqlite3.Connection, backup: sqlite3.Connection) -> Added:
    """Merge a backup's saves into the box's. The caller holds the transaction."""
    changed_people = _add_people(box, backup)
    last_before, games, reset = _last_key(box), 0, False
    query = "SELECT id, key, counts, ifnull(restored_as, id) FROM games ORDER BY id"
    for theirs, key, counts, restored_as in backup.execute(query):
        holders = _branches_that_hold(box, str(key), backup, theirs)
        for number in holders if not counts else ():
            strike = "UPDATE games SET counts = 0 WHERE id = ? AND counts"
            reset |= box.execute(strike, (number,)).rowcount > 0
        games += not holders
        _note_number(box, holders or [_add_game(box, str(key), backup, theirs)], restored_as)
    _renumber(box)
    if _last_key(box) != last_before or not box.execute("SELECT 1 FROM chairs").fetchone():
        box.execute("DELETE FROM chairs")  # they go with the last game
        chairs = backup.execute("SELECT seat, person, file_name FROM chairs")
        box.executemany("INSERT INTO chairs VALUES (?, ?, ?)", chairs)
    choices = backup.execute("SELECT key, value, file_value, version FROM choices")
    box.executemany(TAKE_CHOICE, choices)
    return Added(games, changed_people, reset)


def _add_people(box: sqlite3.Connection, backup: sqlite3.Connection) -> int:
    def shown() -> set[object]:
        everyone = people.read_roster(box).people.values()
        return {(p.key, folded(p.name), p.head_start, p.aids, p.gone) for p in everyone}

    before = shown()
    for row in backup.execute(f"SELECT {people.COLUMNS} FROM people"):
        box.execute(ADD_PERSON, row)
        box.execute(TAKE_NAME, row[:6])
        box.execute(TAKE_AIDS, row)
    return len(shown() - before)


def _branches_that_hold(
    box: sqlite3.Connection, key: str, backup: sqlite3.Connection, theirs: int
) -> list[int]:
    ours = branches_of(box, key).values()
    return [n for n in ours if progress_of(backup, theirs).leads_to(progress_of(box, n))]


def _add_game(box: sqlite3.Connection, key: str, backup: sqlite3.Connection, theirs: int) -> int:
    """Copy a game. A branch gets a key that a running box cannot be writing under."""
    if taken := branches_of(box, key):
        key = max(taken) + "'"
    game = backup.execute(f"SELECT {GAME} FROM games WHERE id = ?", (theirs,)).fetchone()
    insert = f"INSERT INTO games (key, {GAME}) VALUES (?{', ?' * len(game)}) RETURNING id"
    (number,) = box.execute(insert, (key, *game)).fetchone()
    for part in PARTS:
        columns = [column for _, column, *_ in box.execute(f"PRAGMA table_info({part})")]
        rows = backup.execute(f"SELECT {', '.join(columns)} FROM {part} WHERE game = ?", (theirs,))
        insert = f"INSERT INTO {part} VALUES ({', '.join('?' * len(columns))})"
        box.executemany(insert, ((number, *row[1:]) for row in rows))
    box.execute("UPDATE games SET restored_as = 0 WHERE id = ?", (number,))
    drop_overtaken(box, key)
    return int(number)


def _note_number(box: sqlite3.Connection, games: list[int], restored_as: int) -> None:
    """Note where a backup had these games, but leave the one that this box is playing last."""
    box.executemany(
        """UPDATE games SET restored_as = max(ifnull(restored_as, 0), ?) WHERE id = ?
        AND (restored_as IS NOT NULL OR state != 'playing'
            OR EXISTS (SELECT 1 FROM games g WHERE g.id > games.id AND g.restored_as IS NULL))""",
        [(restored_as, number) for number in games],
    )


def _renumber(box: sqlite3.Connection) -> None:
    """Put the backups' games in their order, and then the box's own: only the last is resumed."""
    order = box.execute(
        """SELECT id FROM games ORDER BY restored_as NULLS LAST,
        iif(restored_as IS NULL, id, rtrim(key, char(39))), rounds, state"""
    )
    moves = [(new, old) for new, (old,) in enumerate(order, 1) if new != old]
    for table, column in (("games", "id"), *((part, "game") for part in PARTS)):
        # By way of negative numbers, so that no two games share one on the way.
        box.executemany(f"UPDATE {table} SET {column} = -? WHERE {column} = ?", moves)
        box.executemany(
            f"UPDATE {table} SET {column} = ?1 WHERE {column} = -?1", (move[:1] for move in moves)
        )


def _last_key(db: sqlite3.Connection) -> object:
    return db.execute("SELECT key FROM games ORDER BY id DESC LIMIT 1").fetchone()
