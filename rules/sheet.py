"""The score sheet of any game: who plays, what each round gave, and who leads."""

from collections.abc import Collection, Iterable, Mapping
from typing import Annotated, NamedTuple, NewType

SEATS = range(1, 7)
Seat = Annotated[int, SEATS]
"""A seat's number. The range is checked when a save is read."""
Score = Annotated[int, range(-999_999, 1_000_000)]
Points = Mapping[Seat, Score]
Teams = Mapping[Seat, Annotated[int, SEATS]]
PlayerId = NewType("PlayerId", int)
"""The number of a person, a guest or a bot in one match. It stays theirs in any seat."""
ByPlayer = Mapping[PlayerId, int]


class Standing(NamedTuple):
    player: PlayerId
    total: int
    place: int | None
    """The place from 1, or None for someone who left."""


class Sheet(NamedTuple):
    """The points of a match so far.

    It only moves forward. To correct a round, a match works it out again from its log.
    """

    lowest_wins: bool = False
    playing: tuple[PlayerId, ...] = ()
    waiting: tuple[PlayerId, ...] = ()
    """The players who joined during a round, and play from the next."""
    starts: ByPlayer = {}
    """Points that no round gave: a head start, or catching up."""
    rounds: tuple[ByPlayer, ...] = ()
    won: ByPlayer = {}
    """The sum of `rounds`."""
    missed: ByPlayer = {}
    """The worst score of each round that a player was away for. It counts once they are back."""
    teams: ByPlayer = {}
    """Each player's team. A player who is in none plays alone."""
    head_starts: ByPlayer = {}

    @property
    def totals(self) -> dict[PlayerId, int]:
        players = sorted({*self.playing, *self.won})
        return {player: self.starts.get(player, 0) + self.won.get(player, 0) for player in players}

    @property
    def standings(self) -> tuple[Standing, ...]:
        """The ranking, best first. Ties and team-mates share a place, and leavers come last."""
        totals, sign = self.totals, 1 if self.lowest_wins else -1
        sides = sorted(self.sides.items(), key=lambda side: sign * side[1])
        ranked = [sign * score for _, score in sides]
        placed = (
            Standing(player, totals[player], ranked.index(sign * score) + 1)
            for players, score in sides
            for player in players
        )
        left = (player for player in totals if player not in self.playing)
        order = sorted(left, key=lambda player: sign * totals[player])
        return (*placed, *(Standing(player, totals[player], None) for player in order))

    @property
    def sides(self) -> dict[tuple[PlayerId, ...], int]:
        """Each team and lone player, and its score. A team's is its mean, so sizes may differ."""
        totals, sides = self.totals, dict[int, tuple[PlayerId, ...]]()
        for player in self.playing:
            side = self.teams.get(player, -player)
            sides[side] = (*sides.get(side, ()), player)
        return {side: team_score([totals[player] for player in side]) for side in sides.values()}

    def earned(self, player: PlayerId) -> int | None:
        """What could be a record: a player's own points, if it played every round."""
        played = self.rounds and all(player in points for points in self.rounds)
        return self.won[player] if played else None

    @property
    def winners(self) -> tuple[PlayerId, ...]:
        return tuple(standing.player for standing in self.standings if standing.place == 1)

    def seated(self, playing: Collection[PlayerId], waiting: Collection[PlayerId] = ()) -> "Sheet":
        """The sheet with these players playing.

        A latecomer starts on the worst total, with their own head start, and nobody gains by
        having been away.
        """
        starts, missed, totals = dict(self.starts), dict(self.missed), self.totals
        for player in playing:
            if player in self.won:
                starts[player] = starts.get(player, 0) + missed.pop(player, 0)
            else:
                worst = self._worst(totals[other] for last in self.rounds[-1:] for other in last)
                starts[player] = worst + self.head_starts.get(player, 0)
        return self._replace(
            playing=tuple(sorted(playing)),
            waiting=tuple(sorted(waiting)),
            starts={player: points for player, points in starts.items() if points},
            missed=missed,
        )

    def scored(self, points: ByPlayer) -> "Sheet":
        """Write a round down."""
        worst = self._worst(points.values())
        return self._replace(
            rounds=(*self.rounds, points),
            won={p: self.won.get(p, 0) + points.get(p, 0) for p in {*self.won, *points}},
            missed={p: self.missed.get(p, 0) + worst for p in self.won if p not in points},
        )

    def _worst(self, scores: Iterable[int]) -> int:
        return (max if self.lowest_wins else min)(scores, default=0)


def team_score(totals: Collection[int]) -> int:
    """The mean of its members' totals, with a half rounded up."""
    return (2 * sum(totals) + len(totals)) // (2 * len(totals))
