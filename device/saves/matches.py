"""A match, to and from its rows."""

import sqlite3
import time
from collections.abc import Callable, Collection
from typing import Annotated, Any, NamedTuple

from device.model.records import GameState, results_of
from device.saves.codec import DecodeError, decode, encode, parse
from device.saves.people import read_roster, with_local_keys
from rules.errors import RuleError
from rules.match import (
    Amended,
    AnyMatch,
    Event,
    Fixed,
    Heading,
    LinedUp,
    Rules,
    Sat,
    Scored,
    new_match,
    replayed,
)
from rules.seating import Seated

SHARED_EVENTS: dict[str, type[Event]] = {
    "line-up": LinedUp,
    "sat": Sat,
    "amended": Amended,
    "seated": Seated,
    "points": Scored,
    "fix": Fixed,
}


class _GameRow(NamedTuple):
    key: str
    game: str
    level: str | None
    seed: str
    length: Annotated[int, range(1, 1000)]


def write_match(db: sqlite3.Connection, match: AnyMatch) -> None:
    """Bring a match's rows up to date, however many writes were missed."""
    heading = match.heading
    unfinished = GameState.ENDED if match.ended else GameState.PLAYING
    state = GameState.FINISHED if match.finished else unfinished
    db.execute(
        """INSERT INTO games (key, started, game, level, seed, length, plan, state, rounds,
            lowest_wins)
        VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
        ON CONFLICT (key) DO UPDATE
        SET state = excluded.state, rounds = excluded.rounds, restored_as = NULL""",
        (
            *(heading.key, time.strftime("%Y-%m-%d %H:%M"), heading.game, heading.level),
            *(str(heading.seed), heading.length, encode(match.plan), state, len(match.past)),
            match.rules.lowest_wins,
        ),
    )
    (game,) = db.execute("SELECT id FROM games WHERE key = ?", (heading.key,)).fetchone()
    _write_log(db, game, match)
    db.execute("DELETE FROM results WHERE game = ?", (game,))
    results = results_of(match)
    if match.finished and not match.sets_records:
        results = {player: result._replace(earned=None) for player, result in results.items()}
    db.executemany(
        """INSERT INTO results
            (game, player, seat, name, bot, start, total, place, person, team, earned)
        VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)""",
        [(game, player, *result) for player, result in results.items()],
    )
    if match.finished:
        db.execute("DELETE FROM feats WHERE game = ?", (game,))
        feats = [(game, *feat) for feat in match.feats().items()]
        db.executemany("INSERT INTO feats VALUES (?, ?, ?)", feats)


def _write_log(db: sqlite3.Connection, game: int, match: AnyMatch) -> None:
    """Append the new events. Only a last `Sat` and a first round's line-up are ever rewritten."""
    (written,) = db.execute(
        "SELECT ifnull(max(number), 0) FROM log WHERE game = ?", (game,)
    ).fetchone()
    first = db.execute("SELECT facts FROM log WHERE game = ? AND number = 0", (game,)).fetchone()
    if written > match.log_length or not (match.past or first == (encode(match.present[0]),)):
        written = 0
    db.execute("DELETE FROM log WHERE game = ? AND number >= ?", (game, written))
    kinds = {event: kind for kind, event in {**match.rules.events, **SHARED_EVENTS}.items()}
    db.executemany(
        "INSERT INTO log VALUES (?, ?, ?, ?, ?)",
        [
            (game, number, round_, kinds[type(event)], encode(event))
            for number, (round_, event) in enumerate(match.log(written), written)
        ],
    )


def unfinished_match(
    db: sqlite3.Connection,
    rules_of: Callable[[str], Rules[Any, Any] | None],
    *,
    podium: bool = False,
) -> AnyMatch | None:
    """Replay the last match, if it was cut short, or has its `podium` still to come.

    One that everyone has left stays in the history. Raises `DecodeError` if it cannot go on.
    """
    row = db.execute(
        """SELECT id, state, plan, key, game, level, seed, length
        FROM games ORDER BY id DESC LIMIT 1"""
    ).fetchone()
    if row is None or row[1] != (GameState.FINISHED if podium else GameState.PLAYING):
        return None
    number, _, plan, *columns = row
    key, game, level, seed, length = decode(_GameRow, columns)
    if not (rules := rules_of(game)):
        raise DecodeError(game, "a game")
    heading = Heading(key, game, level, decode(int, parse(seed)), length)
    rows = db.execute("SELECT kind, facts FROM log WHERE game = ? ORDER BY number", (number,))
    aliases = read_roster(db).aliases
    log = [_event(rules, kind, with_local_keys(facts, aliases)) for kind, facts in rows]
    try:
        match = replayed(heading, rules, decode(rules.plan, parse(plan)), log)
    except RuleError as error:
        raise DecodeError(str(error), "a legal event") from error
    if match.finished != podium:
        raise DecodeError(key, "a match with something left to play")
    return match if match.people else None


def scored_match(
    db: sqlite3.Connection, number: int, rules: Rules[Any, Any], events: Collection[type[Event]]
) -> AnyMatch:
    """Read a match's points and verdicts, and those of its own events. No round is played again."""
    query = "SELECT plan, key, game, level, seed, length FROM games WHERE id = ?"
    plan, *columns = db.execute(query, (number,)).fetchone()
    key, game, level, seed, length = decode(_GameRow, columns)
    heading = Heading(key, game, level, decode(int, parse(seed)), length)
    match = new_match(heading, rules, decode(rules.plan, parse(plan)))
    rows = db.execute("SELECT kind, facts FROM log WHERE game = ? ORDER BY number", (number,))
    for kind, facts in rows.fetchall():
        if kind in SHARED_EVENTS or rules.events.get(kind) in events:
            match = match.on_sheet(_event(rules, kind, facts))
    return match


def _event(rules: Rules[Any, Any], kind: str, facts: str) -> Event:
    if not (kind_of_event := SHARED_EVENTS.get(kind) or rules.events.get(kind)):
        raise DecodeError(kind, "an event")
    event = decode(kind_of_event, parse(facts))
    if isinstance(event, Amended):
        return Amended(decode(rules.plan, event.plan))
    if isinstance(event, Scored | Fixed):
        return event._replace(verdict=decode(rules.verdict, event.verdict))
    return event
