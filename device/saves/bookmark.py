"""Where the box was, as far as its last saved game does not say."""

import sqlite3
from typing import NamedTuple

TABLE = """CREATE TABLE bookmark (
    after INTEGER NOT NULL, game TEXT NOT NULL, level TEXT, podium INTEGER NOT NULL)"""
LAST_GAME = "(SELECT ifnull(max(id), 0) FROM games)"


class Bookmark(NamedTuple):
    """The game and level that were chosen last, even if nothing of them has been played."""

    game: str | None = None
    level: str | None = None
    podium: bool = False
    """Whether the last game is finished, and nobody has seen its podium."""


def write_bookmark(db: sqlite3.Connection, bookmark: Bookmark) -> None:
    db.execute("DELETE FROM bookmark")
    db.execute(f"INSERT INTO bookmark VALUES ({LAST_GAME}, ?, ?, ?)", bookmark)


def read_bookmark(db: sqlite3.Connection) -> Bookmark:
    """The stored bookmark. Once a later game has been played or restored, the games tell."""
    query = f"SELECT game, level, podium FROM bookmark WHERE after = {LAST_GAME}"
    if row := db.execute(query).fetchone():
        game, level, podium = row
        return Bookmark(str(game), None if level is None else str(level), bool(podium))
    # Only recent games are searched, so that a box that never plays one starts no slower.
    recent = db.execute("SELECT game, level FROM games ORDER BY id DESC LIMIT 50").fetchall()
    levels = (str(level) for _, level in recent if level is not None)
    return Bookmark(str(recent[0][0]) if recent else None, next(levels, None))
