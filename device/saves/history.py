"""Past games and records, read as they were written: nothing is scored again."""

import logging
import sqlite3
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from typing import Any

from device.games import GAMES
from device.model.records import Best, GameState, Holder, Kind, PastGame, Records, Result, Wins
from device.saves.codec import DecodeError, decode
from device.saves.people import read_roster
from rules.sheet import Seat

log = logging.getLogger(__name__)
RECENT_GAMES = 60
BATCH_GAMES = 2000
"""How many games are tallied at once. SQLite sorts in memory, as the disk may be full."""
UNRANKED = ", ".join(f"'{game.name}'" for game in GAMES.values() if not game.ranked)
RANKED = f"games.game NOT IN ({UNRANKED})"
COUNTED = f"""games JOIN results ON results.game = id
    WHERE id BETWEEN ? AND ? AND state = 'finished' AND counts AND NOT bot AND {RANKED}"""
KIND_AND_HOLDER = "games.game, level, length, lowest_wins, ifnull(person, seat)"
BESTS = f"""SELECT {KIND_AND_HOLDER}, earned, seat, id,
        min(iif(lowest_wins, earned, -earned) * 10000000000 + id * 10 + seat)
    FROM {COUNTED} AND earned IS NOT NULL GROUP BY {KIND_AND_HOLDER}"""
WINS = f"""SELECT {KIND_AND_HOLDER}, count(*), min(seat) FROM {COUNTED} AND place = 1
        AND EXISTS (SELECT 1 FROM results r WHERE r.game = id AND r.player != results.player)
    GROUP BY {KIND_AND_HOLDER}"""


def past_games(db: sqlite3.Connection, after: int = 0, only: str = "TRUE") -> Iterator[PastGame]:
    """Yield the games one at a time, in order of number, as the box's clock cannot be trusted."""
    rows = db.execute(
        f"""SELECT id, started, games.game, level, length, lowest_wins, state, rounds,
            seat, name, bot, start, total, place, person, team, earned
        FROM games JOIN results ON results.game = id WHERE id > ? AND {only} ORDER BY id, player""",
        (after,),
    )
    last, aliases = _last_number(db), read_roster(db).aliases
    for heading, seats in groupby(rows, lambda row: row[:8]):
        number, started, *kind, stored_state, rounds = heading
        try:
            state = decode(GameState, stored_state)
            if state is GameState.PLAYING and number != last:
                state = GameState.CUT_OFF
            results = tuple(_result(row[8:], aliases) for row in seats)
            game = PastGame(number, str(started), _kind(*kind), state, decode(int, rounds), results)
        except DecodeError as error:
            log.warning("saves: game %s is left out, as it has %s", number, error)
        else:
            yield game


def records(db: sqlite3.Connection, *, without_last: bool = False) -> Records:
    """Tally the records of people and guests, in the games finished since the last reset."""
    up_to = _last_number(db) - without_last
    bests: dict[tuple[Kind, Holder], Best] = {}
    wins: dict[tuple[Kind, Holder], Wins] = {}
    for batch in _batches(db, up_to):
        for kind, holder, total, seat, number, _ in _tallies(db, BESTS, batch):
            best = Best(kind, holder, total, seat, number)
            bests[kind, holder] = min(best, bests.get((kind, holder), best), key=_rank)
        for kind, holder, count, seat in _tallies(db, WINS, batch):
            won = wins.get((kind, holder), Wins(kind, holder, 0, seat))
            wins[kind, holder] = won._replace(wins=won.wins + count, seat=min(won.seat, seat))
    older = f"SELECT id FROM games WHERE {RANKED} ORDER BY id DESC LIMIT 1 OFFSET {RECENT_GAMES}"
    (after,) = db.execute(older).fetchone() or (0,)
    recent = tuple(past_games(db, after, RANKED))[::-1]
    ranked = tuple(sorted(bests.values(), key=_rank))
    return Records(ranked, _feats(db, up_to), tuple(wins.values()), recent)


def reset_records(db: sqlite3.Connection, key: str | None = None) -> None:
    """Strike the finished games from the records, or only one by key. They stay in the history."""
    db.execute(
        "UPDATE games SET counts = 0 WHERE state = 'finished' AND counts AND key = ifnull(?, key)",
        (key,),
    )


def _result(row: Sequence[Any], aliases: Mapping[str, str]) -> Result:
    seat, name, bot, start, total, place, person, *rest = row
    person = aliases.get(person, person)
    return decode(Result, [seat, name, bool(bot), start, total, place, person, *rest])


def _rank(best: Best) -> tuple[int, int, int]:
    return best.total if best.kind.lowest_wins else -best.total, best.number, best.seat


def _last_number(db: sqlite3.Connection) -> int:
    return int(db.execute("SELECT ifnull(max(id), 0) FROM games").fetchone()[0])


def _batches(db: sqlite3.Connection, up_to: int) -> Iterator[tuple[int, int]]:
    """Yield the first and last game number of each batch."""
    last = 0
    while first := db.execute("SELECT min(id) FROM games WHERE id > ?", (last,)).fetchone()[0]:
        if not last < first <= up_to:  # a damaged file may go backwards
            return
        last = min(first + BATCH_GAMES, up_to)
        yield first, last


def _tallies(db: sqlite3.Connection, query: str, batch: tuple[int, int]) -> Iterator[Any]:
    """Yield the checked rows of `BESTS` or `WINS` for one batch."""
    aliases = read_roster(db).aliases
    for game, level, length, lowest_wins, holder, amount, seat, *rest in db.execute(query, batch):
        try:
            kind = _kind(game, level, length, lowest_wins)
            yield kind, aliases.get(holder, holder), decode(int, amount), decode(Seat, seat), *rest
        except DecodeError as error:
            log.warning("saves: a record is left out, as it has %s", error)


def _feats(db: sqlite3.Connection, up_to: int) -> dict[tuple[str, str], float]:
    best: dict[tuple[str, str], float] = {}
    least = {(game.name, feat.name): feat.least for game in GAMES.values() for feat in game.feats}
    for game, name, stored in db.execute(
        """SELECT games.game, name, value FROM games JOIN feats ON feats.game = id
        WHERE state = 'finished' AND counts AND id <= ?""",
        (up_to,),
    ):
        key = str(game), str(name)
        try:
            if (value := decode(float, stored)) >= least.get(key, 0):
                best[key] = min(value, best.get(key, value))
        except DecodeError as error:
            log.warning("saves: a record is left out, as it has %s", error)
    return best


def _kind(game: object, level: object, length: object, lowest_wins: object) -> Kind:
    return Kind(
        str(game), None if level is None else str(level), decode(int, length), bool(lowest_wins)
    )
