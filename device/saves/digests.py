"""Reads people's past matches for a game's `Digest`."""

import json
import logging
import sqlite3
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from typing import Any

from device.games import GAMES
from device.model.digests import Digest, Facts
from device.model.people import Roster
from device.saves.codec import DecodeError
from device.saves.matches import scored_match
from device.saves.people import read_roster
from rules.errors import RuleError

log = logging.getLogger(__name__)
PLAYED = """SELECT id, key, (SELECT count(*) FROM log WHERE log.game = id) FROM games
    WHERE game = ? AND id >= ? AND rounds AND EXISTS (SELECT 1 FROM results
        WHERE results.game = id AND person IN (SELECT value FROM json_each(?)))
    ORDER BY id DESC LIMIT ?"""
NO_LIMIT = -1
ByPlayer = Mapping[int, tuple[Any, ...]]


class DigestReader:
    """Reads each person's latest matches, and after that only those that are new or longer."""

    def __init__(self, digest: Digest) -> None:
        self._digest = digest
        self._known: dict[tuple[str, int], ByPlayer] = {}
        """The facts in each match, by its key and the length of its log."""

    def read(self, db: sqlite3.Connection) -> dict[str, Facts]:
        """Each person's facts, by their key."""
        roster, digest = read_roster(db), self._digest
        before, self._known = self._known, {}
        by_person: dict[str, dict[str, tuple[Any, ...]]] = {p.key: {} for p in roster.known}
        firsts = {game: _first_of(db, game) for game in digest.readers}
        everyones: dict[int, list[tuple[str, Any]]] = {}
        for person, facts in by_person.items():
            played = (
                (number, key, events, game)
                for game, first in firsts.items()
                for number, key, events in db.execute(
                    PLAYED, (game, first, _keys([person], roster), digest.latest)
                )
            )
            for number, key, events, game in sorted(played):
                if number not in everyones:
                    if (found := before.get((key, events))) is None:
                        found = _facts_in(db, number, game, digest)
                    self._known[key, events] = found
                    everyones[number] = [*_by_person(db, number, found, roster)]
                facts[key] = tuple(fact for whose, fact in everyones[number] if whose == person)
        return {**by_person}


def every_fact(
    db: sqlite3.Connection, digest: Digest, people: Collection[str]
) -> Iterator[tuple[str, Any]]:
    """Yield each fact about those people, with their key, from all their matches ever saved."""
    roster = read_roster(db)
    for game in digest.readers:
        for number, *_ in db.execute(PLAYED, (game, 0, _keys(people, roster), NO_LIMIT)):
            everyones = _by_person(db, number, _facts_in(db, number, game, digest), roster)
            yield from ((whose, fact) for whose, fact in everyones if whose in people)


def _first_of(db: sqlite3.Connection, game: str) -> int | None:
    """The number of a game's first match, so that no person's search goes back further."""
    query = "SELECT min(id) FROM games WHERE game = ?"
    first: int | None = db.execute(query, (game,)).fetchone()[0]
    return first


def _keys(people: Collection[str], roster: Roster) -> str:
    """Their keys as a JSON list, with those that other boxes gave them."""
    return json.dumps([*people, *(alias for alias, key in roster.aliases.items() if key in people)])


def _facts_in(db: sqlite3.Connection, number: int, game: str, digest: Digest) -> ByPlayer:
    found = defaultdict[int, tuple[Any, ...]](tuple)
    try:
        match = scored_match(db, number, GAMES[game].load().rules, digest.events)
        for player, fact in digest.readers[game](match):
            found[player] += (fact,)
    except (DecodeError, RuleError) as error:
        log.warning("saves: game %s is left out of people's progress: %s", number, error)
        return {}
    return found


def _by_person(
    db: sqlite3.Connection, number: int, found: ByPlayer, roster: Roster
) -> Iterator[tuple[str, Any]]:
    """The results say who each player was, as the oldest logs do not."""
    query = "SELECT player, person FROM results WHERE game = ? AND person NOT NULL"
    for player, person in db.execute(query, (number,)).fetchall():
        yield from ((roster.local_key(person), fact) for fact in found.get(player, ()))
