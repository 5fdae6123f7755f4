"""What people have done: their bests and wins in finished games, and the latest games."""

from collections import Counter
from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple

from rules.match import AnyMatch
from rules.sheet import PlayerId, Seat

Holder = str | int
"""A person's key, or a guest's seat."""


class Kind(NamedTuple):
    """A game, level and length. Totals are compared only within one kind."""

    game: str
    level: str | None
    length: int
    lowest_wins: bool = False

    def beats(self, total: int, other: int) -> bool:
        return total < other if self.lowest_wins else total > other


class Best(NamedTuple):
    kind: Kind
    holder: Holder
    total: int
    seat: int
    number: int = 0
    """The number of the game in which it was set."""


class Wins(NamedTuple):
    kind: Kind
    holder: Holder
    wins: int
    seat: int
    """The lowest seat that they won in."""


class Result(NamedTuple):
    seat: Seat
    name: str
    """Their name when the game was played."""
    bot: bool
    start: int
    total: int
    place: Seat | None
    """None for someone who left."""
    person: str | None = None
    team: Seat | None = None
    earned: int | None = None
    """Their own points, if they played every round."""

    @property
    def holder(self) -> Holder:
        return self.person or self.seat


class GameState(StrEnum):
    """How far a saved game got. The values are stored, and `history --json` prints them."""

    PLAYING = "playing"
    FINISHED = "finished"
    ENDED = "ended"
    """The players stopped it early."""
    CUT_OFF = "cut-off"
    """It is stored as playing, but a later game has begun."""


class PastGame(NamedTuple):
    number: int
    started: str
    kind: Kind
    state: GameState
    rounds: int
    results: tuple[Result, ...]


class Records(NamedTuple):
    bests: tuple[Best, ...] = ()
    """Best first, and of two equal totals the earlier."""
    feats: Mapping[tuple[str, str], float] = {}
    """The best value of each feat, by its game and name."""
    wins: tuple[Wins, ...] = ()
    recent: tuple[PastGame, ...] = ()
    """Newest first."""

    def without(self, gone: set[str]) -> "Records":
        return self._replace(
            bests=tuple(best for best in self.bests if best.holder not in gone),
            wins=tuple(wins for wins in self.wins if wins.holder not in gone),
        )

    @property
    def by_kind(self) -> dict[Kind, Best]:
        return {best.kind: best for best in reversed(self.bests)}

    @property
    def all_wins(self) -> list[tuple[Holder, int]]:
        """Each holder's wins, most first, and then by the lowest seat."""
        counts: Counter[Holder] = Counter()
        for wins in sorted(self.wins, key=lambda wins: wins.seat):
            counts[wins.holder] += wins.wins
        return counts.most_common()


def kind_of(match: AnyMatch) -> Kind:
    heading = match.heading
    return Kind(heading.game, heading.level, heading.length, match.rules.lowest_wins)


def holder_of(player: PlayerId, match: AnyMatch) -> Holder:
    sitter = match.seating.sitters.get(player)
    return sitter.person if sitter else match.seating.seat_of(player)


def results_of(match: AnyMatch) -> dict[PlayerId, Result]:
    """Each player's result so far, best first."""
    sheet, seating, results = match.sheet, match.seating, {}
    for who, total, place in sheet.standings:
        person, name, _ = seating.sitters.get(who, (None, "", ()))
        seat, bot = seating.seat_of(who), who in seating.bot_players
        start, team, earned = sheet.starts.get(who, 0), sheet.teams.get(who), sheet.earned(who)
        results[who] = Result(seat, name, bot, start, total, place, person, team, earned)
    return results
