"""A game that two boxes have each carried on has branches, and only the furthest are kept.

A branch's key is the game's own, followed by some apostrophes.
"""

import sqlite3
from itertools import permutations
from typing import NamedTuple

PARTS = ("log", "results", "feats")
"""The tables whose rows belong to a game."""


class Progress(NamedTuple):
    """How far a branch has got."""

    verdicts: list[tuple[str, str]]
    """The points of each confirmed round and each correction. This list only ever grows."""
    over: bool
    events: int

    def leads_to(self, other: "Progress") -> bool:
        """Whether the other branch holds all that this one does."""
        if self.verdicts == other.verdicts:
            return (self.over, self.events) <= (other.over, other.events)
        begins = other.verdicts[: len(self.verdicts)] == self.verdicts
        return begins and (other.over or not self.over)


def origin_of(key: str) -> str:
    return key.rstrip("'")


def branches_of(db: sqlite3.Connection, key: str) -> dict[str, int]:
    """Return the number of each stored branch of a game, by its key."""
    origin = origin_of(key)
    query = "SELECT key, id FROM games WHERE key >= ? AND key < ?"
    return dict(db.execute(query, (origin, origin + "(")))  # which follows the apostrophe


def progress_of(db: sqlite3.Connection, game: int) -> Progress:
    verdicts = db.execute(
        """SELECT kind, iif(json_valid(facts), json_extract(facts, '$.points'), facts) FROM log
        WHERE game = ? AND kind IN ('points', 'fix') ORDER BY number""",
        (game,),
    ).fetchall()
    state, events = db.execute(
        "SELECT state, (SELECT count(*) FROM log WHERE game = games.id) FROM games WHERE id = ?",
        (game,),
    ).fetchone()
    return Progress(verdicts, state != "playing", events)


def drop_overtaken(db: sqlite3.Connection, key: str) -> bool:
    """Delete each branch of a game that another one holds, and say whether there was any."""
    numbers = sorted(branches_of(db, key).values(), reverse=True)
    dropped = set[int]()
    for one, other in permutations(numbers, 2):
        if not dropped & {one, other} and progress_of(db, one).leads_to(progress_of(db, other)):
            dropped.add(one)
            (counts,) = db.execute("SELECT counts FROM games WHERE id = ?", (one,)).fetchone()
            db.execute("UPDATE games SET counts = min(counts, ?) WHERE id = ?", (counts, other))
            db.execute("DELETE FROM games WHERE id = ?", (one,))
            for part in PARTS:
                db.execute(f"DELETE FROM {part} WHERE game = ?", (one,))
    return bool(dropped)
