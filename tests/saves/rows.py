"""Saves in memory, whose rows a test writes by hand."""

import sqlite3

from device.saves.file import SCHEMA

GAME = {
    "started": "today",
    "game": "tap-boom",
    "level": "easy",
    "seed": "1",
    "length": 1,
    "state": "finished",
    "rounds": 1,
    "plan": "{}",
}


def empty_saves():
    db = sqlite3.connect(":memory:", isolation_level=None)
    db.executescript(SCHEMA)
    return db


def insert(db, table, **row):
    marks = ", ".join("?" * len(row))
    query = f"INSERT INTO {table} ({', '.join(row)}) VALUES ({marks})"
    return db.execute(query, [*row.values()]).lastrowid


def add_game(db, key, *players, log=(), **columns):
    """Each player is the columns that differ from a guest's who came second with no points."""
    game = insert(db, "games", key=key, **GAME | columns)
    for number, player in enumerate(players or [{}], 1):
        guest = {"seat": number, "name": "", "bot": 0, "start": 0, "total": 0, "place": 2}
        insert(db, "results", game=game, player=number, **guest | player)
    for number, (kind, facts) in enumerate(log):
        insert(db, "log", game=game, number=number, round=1, kind=kind, facts=facts)
    return game


def add_person(db, key, name, **columns):
    insert(db, "people", key=key, name=name, **{"head_start": 0, "aids": "[]", "gone": 0} | columns)


def scored(*points):
    """A log with one round for each of seat 1's scores."""
    return [("points", f'{{"points":{{"1":{each}}}}}') for each in points]


def column(db, name, table="games"):
    return [value for (value,) in db.execute(f"SELECT {name} FROM {table} ORDER BY rowid")]
