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
UNDER_WAY = """SELECT id FROM games
    WHERE id = (SELECT max(id) FROM games) AND state = 'playing' AND restored_as IS NULL"""
NOTE_NUMBER = "UPDATE games SET restored_as = max(ifnull(restored_as, 0), ?) WHERE id = ?"
STRIKE = "UPDATE games SET counts = 0 WHERE id = ? AND counts"


class Added(NamedTuple):
    """How many games and people are new or changed, and whether a reset of the records came."""

    games: int
    people: int
    reset: bool


def merge(box: sqlite3.Connection, backup: sqlite3.Connection) -> Added:
    """Merge a backup's saves into the box's. The caller holds the transaction."""
    changed_people = _add_people(box, backup)
    last_before = _last_key(box)
    games, reset = _add_games(box, backup)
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


def _add_games(box: sqlite3.Connection, backup: sqlite3.Connection) -> tuple[int, bool]:
    """Return how many games are new or went further, and whether any left the records."""
    (under_way,) = box.execute(UNDER_WAY).fetchone() or (None,)
    added, reset = 0, False
    query = "SELECT id, key, counts, ifnull(restored_as, id) FROM games ORDER BY id"
    for theirs, key, counts, restored_as in backup.execute(query):
        there = progress_of(backup, theirs)
        ours = {n: progress_of(box, n) for n in branches_of(box, str(key)).values()}
        if not any(map(there.leads_to, ours.values())):
            box.execute(NOTE_NUMBER, (restored_as, _add_game(box, str(key), backup, theirs)))
            added += 1
            continue
        for number, here in ours.items():
            if here == there and number != under_way:
                box.execute(NOTE_NUMBER, (restored_as, number))
            if not counts and there.leads_to(here):
                reset |= box.execute(STRIKE, (number,)).rowcount > 0
    return added, reset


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
    drop_overtaken(box, key)
    return int(number)


def _renumber(box: sqlite3.Connection) -> None:
    """Put the backups' games in their order, and then the box's own: only the last is resumed."""
    order = box.execute(
        """SELECT id FROM games ORDER BY restored_as NULLS LAST,
        iif(restored_as IS NULL, id, rtrim(key, char(39))), state,
        (SELECT group_concat(total) FROM results WHERE results.game = id)"""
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
