"""The three laws of a restore, over three boxes that play, change people and swap backups.

Restoring twice changes nothing, the order of backups does not matter, and the later change wins.
The model knows a change only by the changes that its box had heard of when it was made.
"""

import sqlite3
from collections import Counter
from itertools import count, permutations
from random import Random
from typing import NamedTuple

import pytest

from device.backup.merge import merge
from device.saves.file import SCHEMA
from device.saves.history import past_games, records, reset_records
from device.saves.people import read_roster, write_roster

ROUNDS = 3


class Change(NamedTuple):
    who: str
    what: str
    value: object
    heard: frozenset


class Box:
    def __init__(self, mark, like=None):
        self.mark, self.db = mark, sqlite3.connect(":memory:", isolation_level=None)
        like.db.backup(self.db) if like else self.db.executescript(SCHEMA)
        self.changes = dict(like.changes) if like else {}
        self.games = set(like.games) if like else set()
        """Each is its key, its player, and the points of its rounds so far."""
        self.struck = set(like.struck) if like else set()

    def restore(self, backup):
        self.changes |= backup.changes
        self.games |= backup.games
        self.struck |= backup.struck
        return merge(self.db, backup.db)

    def change(self, serial, person, what, value):
        roster = read_roster(self.db)
        write_roster(self.db, roster.with_person(person), roster)
        self.changes[serial] = Change(person.key, what, value, frozenset(self.changes))

    def play(self, key, person, points):
        """Store a game of one person against a guest, who loses."""
        db, state = self.db, "finished" if len(points) == ROUNDS else "playing"
        ((game,),) = db.execute(
            """INSERT INTO games (key, started, game, seed, length, state, rounds, plan)
            VALUES (?1, '', 'tap-boom', '1', 3, ?2, ?3, '{}') ON CONFLICT (key) DO UPDATE
            SET state = ?2, rounds = ?3, restored_as = NULL RETURNING id""",
            (key, state, len(points)),
        )
        rows = [(game, n, f'{{"points": {won}}}') for n, won in enumerate(points)]
        db.executemany("REPLACE INTO log VALUES (?1, ?2, ?2, 'points', ?3)", rows)
        db.executemany(
            """REPLACE INTO results (game, player, seat, name, bot, start, total, place, person)
            VALUES (?1, ?2, ?2, '', 0, 0, ?3, ?2, ?4)""",
            [(game, 1, total_of(points), person), (game, 2, 0, None)],
        )
        self.games.add((key.rstrip("'"), person, points))

    def shown(self):
        people = read_roster(self.db).people
        games = [(game.state, game.results) for game in past_games(self.db)]
        return dict(people), games, dict(records(self.db).all_wins)

    def latest(self, who, what):
        """The values of the changes that no other one came after."""
        made = {n: c for n, c in self.changes.items() if (c.who, c.what) == (who, what)}
        return {c.value for n, c in made.items() if not any(n in d.heard for d in made.values())}

    def furthest(self):
        def goes_on(game, other):
            return game != other and other[:2] == game[:2] and other[2][: len(game[2])] == game[2]

        return {game for game in self.games if not any(goes_on(game, g) for g in self.games)}


def total_of(points):
    return int("".join(map(str, points)))


def step(box, backups, chance, serial):
    roster = read_roster(box.db)._replace(run=box.mark)
    person = chance.choice([*roster.people.values()]) if roster.people else None
    deed = chance.choice(["add", "name", "remove", "aids", "reset", *["play", "swap"] * 3])
    if deed == "add" or not person:
        box.change(serial, new := roster.person_for(f"N{serial}"), "name", (new.name, False))
    elif deed in ("name", "remove"):
        name, gone = (f"N{serial}", False) if deed == "name" else (person.name, not person.gone)
        box.change(serial, person._replace(name=name, gone=gone), "name", (name, gone))
    elif deed == "aids":
        points = chance.choice([n for n in range(0, 50, 5) if n != person.head_start])
        box.change(serial, person._replace(head_start=points), "aids", points)
    elif deed == "reset":
        reset_records(box.db)
        box.struck |= {game for game in box.games if len(game[2]) == ROUNDS}
    elif deed == "play":
        last = box.db.execute(
            """SELECT key, person, total FROM games JOIN results ON results.game = id
            WHERE id = (SELECT max(id) FROM games) AND state = 'playing' AND player = 1"""
        ).fetchone()
        key, player, total = last or (f"{box.mark}-{serial}", person.key, "")
        box.play(key, player, (*map(int, str(total)), chance.randint(1, 2)))
    else:
        backups.append(Box(box.mark, like=box))
        box.restore(chance.choice(backups))


def check_against_the_model(box):
    people, games, wins = box.shown()
    assert people.keys() == {change.who for change in box.changes.values()}
    for key, person in people.items():
        assert (person.name, person.gone) in box.latest(key, "name")
        assert person.head_start in (box.latest(key, "aids") or {0})
    furthest = box.furthest()
    played = Counter((results[0].person, results[0].total) for _, results in games)
    assert played == Counter((person, total_of(points)) for _, person, points in furthest)
    assert wins == Counter(who for _, who, points in furthest - box.struck if len(points) == ROUNDS)


@pytest.mark.parametrize("seed", range(12))
def test_three_boxes_keep_the_laws(seed):
    chance, backups, serials = Random(seed), [], count()
    boxes = [Box(mark) for mark in "abc"]
    for _ in range(120):
        step(box := chance.choice(boxes), backups, chance, next(serials))
        check_against_the_model(box)
    for start in (Box("fresh"), boxes[0]):
        outcomes = []
        for order in permutations([boxes[1], boxes[2], backups[len(backups) // 2]]):
            box = Box("copy", like=start)
            for backup in order:
                box.restore(backup)
            check_against_the_model(box)
            outcomes.append(box.shown())
            assert not any(any(box.restore(backup)) for backup in order)
            assert box.shown() == outcomes[-1]
        assert all(outcome == outcomes[0] for outcome in outcomes)
