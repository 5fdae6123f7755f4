"""Do automatic handicaps even out a family? Rivals stand in for people, game after game."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.common import Row
from device.demo.players import box_for
from device.model.people import HANDICAP, Person, Roster
from device.model.records import Records
from device.model.settings import Settings
from device.saves.stored import Stored
from device.saves.writer import Writer
from device.scenes.base import BoxState
from device.scenes.play.seating import match_for
from rules.dice import Dice
from rules.match import AnyMatch, Scored
from rules.tapboom.events import Lit, Slapped
from rules.tapboom.round import due, open_round, outcome, play

FAMILY = {"easy": "easy", "medium": "medium", "first hard": "hard", "second hard": "hard"}
GAMES = 1000


def shares(games: int, aids: tuple[str, ...], level: str = "medium") -> dict[str, float]:
    """Of the wins, in percent. The results go through the real saves, and chairs change."""
    people = {name: Person(name, name, aids=aids) for name in FAMILY}
    wins, news = Counter[str](), list[Records | Roster]()
    box = box_for("tap-boom", 0, Settings(), level).with_next(people=(1, 2, 3, 4))
    with TemporaryDirectory() as folder:
        writer = Writer(Path(folder), Stored(), lambda device, problem: None, news.append)
        for seed in range(games):
            chairs = dict(enumerate(Dice("chairs", seed).shuffled(FAMILY), 1))
            match = _played(box.with_next(seed=seed)._replace(roster=Roster(people, chairs)))
            wins.update(chairs[match.seating.seat_of(p)] for p in match.sheet.winners)
            writer.save(match)
            writer.flush()
            records = news.pop()
            assert isinstance(records, Records)
            box = box._replace(records=records)
        writer.close()
    return {name: 100 * wins[name] / wins.total() for name in FAMILY}


def _played(box: BoxState) -> AnyMatch:
    match = match_for(box)
    skills = {seat: FAMILY[name] for seat, name in box.roster.chairs.items()}
    while not match.finished:
        opening = match.opening(match.round)._replace(people=(), bots=skills)
        round_ = play(open_round(opening), Lit())
        while isinstance(event := due(round_)[1], Slapped):
            round_ = play(round_, event)
        match = match.after(Scored(*outcome(play(round_, event))))
    return match


def rows() -> Iterator[Row]:
    unaided, aided = shares(GAMES, ()), shares(GAMES, (HANDICAP,))
    for name, share in unaided.items():
        yield Row(f"Wins of the {name} player, with no handicap", share, None, "%", "", None)
    fewest, most = min(aided.values()), max(aided.values())
    yield Row("With automatic handicaps, the fewest wins", fewest, None, "%", "", 15, at_least=True)
    yield Row("With automatic handicaps, the most wins", most, None, "%", "", 35)
