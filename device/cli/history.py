"""List the saved games, oldest first, and the records. Safe while the box runs."""

import argparse
import json
import sys
from collections.abc import Iterator
from pathlib import Path

from device.cli.options import add_json
from device.cli.places import add_saves_folder, saves_folder
from device.games import GAMES
from device.games.tapboom import TAP_BOOM
from device.model.people import Roster
from device.model.records import Best, GameState, Holder, Kind, PastGame, Records, Result
from device.saves.file import NAME, is_emptied, reading
from device.saves.history import past_games, records
from device.saves.people import read_roster

FASTEST_SLAP = (TAP_BOOM.name, "fastest_slap")
STATES = {GameState.PLAYING: "unfinished", GameState.ENDED: "ended", GameState.CUT_OFF: "cut off"}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_saves_folder(parser)
    add_json(parser)
    parser.add_argument("--records", action="store_true", help="only the records")


def run(args: argparse.Namespace) -> None:
    folder, printed = saves_folder(args), False
    if is_emptied(folder):
        print(f"tapboom: {folder / NAME} is empty, so its games are lost", file=sys.stderr)
    for line in _lines(folder, as_json=args.json, only_records=args.records):
        print(line)
        printed = True
    if not printed and not args.json:
        print(f"No {'records' if args.records else 'saved games'} in {folder}.")


def _lines(folder: Path, *, as_json: bool, only_records: bool) -> Iterator[str]:
    """Yield the output. The caller prints it, so a closed pipe is not blamed on the save file."""
    best, roster = Records(), Roster()
    with reading(folder) as db:
        for game in past_games(db) if db and not only_records else ():
            yield json.dumps(_game_document(game)) if as_json else _game_line(game)
        if db and (only_records or not as_json):
            roster = read_roster(db)
            best = records(db).without(roster.gone)
    if not as_json:
        yield from _record_lines(best, roster)
    elif only_records:
        yield json.dumps(_records_document(best, roster))


def _game_document(game: PastGame) -> dict[str, object]:
    finished = game.state is GameState.FINISHED
    # Players are numbered as they come, so of those who left a seat, the last has the highest.
    last = {r.seat: r for r in sorted(game.results, key=lambda result: result.place is not None)}
    results = [last[seat] for seat in sorted(last)]
    return {
        "game": game.kind.game,
        "finished": finished,
        "totals": {result.seat: result.total for result in results},
        "number": game.number,
        "started": game.started,
        "level": game.kind.level,
        "rounds": game.rounds,
        "length": game.kind.length,
        "winners": [r.seat for r in results if r.place == 1 and _has_winners(game)],
        "starts": {result.seat: result.start for result in results if result.start},
        "names": {result.seat: result.name for result in results if result.name},
        "bots": [result.seat for result in results if result.bot],
        "state": game.state,
        "left": [result.seat for result in results if result.place is None],
        "teams": {result.seat: result.team for result in results if result.team},
        "players": [_player_document(result, _has_winners(game)) for result in game.results],
    }


def _has_winners(game: PastGame) -> bool:
    known = GAMES.get(game.kind.game)
    return game.state is GameState.FINISHED and (not known or known.ranked)


def _player_document(result: Result, has_winners: bool) -> dict[str, object]:
    return {
        "name": result.name,
        "seat": result.seat,
        "bot": result.bot,
        "team": result.team,
        "start": result.start,
        "total": result.total,
        "place": result.place,
        "left": result.place is None,
        "won": result.place == 1 and has_winners,
    }


def _records_document(best: Records, roster: Roster) -> dict[str, object]:
    def who(holder: Holder, seat: int) -> dict[str, object]:
        return {"seat": seat, "name": roster.name_of(holder)}

    def kind(kind: Kind) -> dict[str, object]:
        return {"game": kind.game, "level": kind.level, "length": kind.length}

    def total(best: Best) -> dict[str, object]:
        return {**kind(best.kind), "total": best.total, **who(best.holder, best.seat)}

    by_level = {b.kind.level: b for b in reversed(best.bests) if b.kind.game == TAP_BOOM.name}
    seats = {w.holder: w.seat for w in sorted(best.wins, key=lambda wins: -wins.seat)}
    return {
        "best": [
            {"level": level, "total": b.total, **who(b.holder, b.seat)}
            for level in TAP_BOOM.levels
            if (b := by_level.get(level))
        ],
        "fastest_slap": best.feats.get(FASTEST_SLAP),
        "wins": [{**who(holder, seats[holder]), "wins": n} for holder, n in best.all_wins],
        "records": [*map(total, _in_order(best))],
        "personal_bests": [*map(total, best.bests)],
        "wins_by_game": [
            {**kind(w.kind), **who(w.holder, w.seat), "wins": w.wins} for w in best.wins
        ],
    }


def _in_order(best: Records) -> list[Best]:
    def order(best: Best) -> tuple[bool, str, int, int]:
        game, level, length, _ = best.kind
        levels = list(TAP_BOOM.levels)
        return game != TAP_BOOM.name, game, levels.index(level) if level in levels else 0, length

    return sorted(best.by_kind.values(), key=order)


def _game_line(game: PastGame) -> str:
    finished = game.state is GameState.FINISHED

    def total(result: Result) -> str:
        who = f"bot {result.seat}" if result.bot else result.name or f"seat {result.seat}"
        won = result.place == 1 and _has_winners(game)
        marks = {f"team {result.team}": result.team, "won": won, "left": result.place is None}
        notes = ", ".join(mark for mark, holds in marks.items() if holds)
        return f"{who}: {result.total}{f' ({notes})' if notes else ''}"

    state = "finished" if finished else f"{STATES[game.state]} {game.rounds}/{game.kind.length}"
    totals = ", ".join(map(total, game.results))
    return f"{game.number:>3}  {game.started}  {_title(game.kind):<15}  {state:<15}  {totals}"


def _record_lines(best: Records, roster: Roster) -> Iterator[str]:
    def who(holder: Holder) -> str:
        return roster.name_of(holder) or f"seat {holder}"

    for kind, holder, total, *_ in _in_order(best):
        of = f"on {kind.level}" if kind.game == TAP_BOOM.name else f"of {_title(kind)}"
        points, rounds = _counted(total, "point"), _counted(kind.length, "round")
        yield f"Best game {of}: {points}, by {who(holder)} ({rounds})"
    if (slap := best.feats.get(FASTEST_SLAP)) is not None:
        yield f"Fastest slap: {slap:.1f} s"
    if best.wins:
        yield "Wins: " + ", ".join(f"{n} for {who(holder)}" for holder, n in best.all_wins)


def _title(kind: Kind) -> str:
    return " ".join(filter(None, (kind.game, kind.level)))


def _counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'s' * (number != 1)}"
