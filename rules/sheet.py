"""The score sheet of any game: who plays, what each round gave, and who leads."""

from collections.abc import Collection, Iterable, Mapping
from typing import Annotated, NamedTuple

SEATS = range(1, 7)
Seat = Annotated[int, SEATS]
"""A seat's number. The range is checked when a save is read."""
Points = Mapping[Seat, Annotated[int, range(-999_999, 1_000_000)]]
Teams = Mapping[Seat, Annotated[int, SEATS]]


class Standing(NamedTuple):
    seat: int
    total: int
    place: int | None
    """The place from 1, or None for someone who left."""


class Sheet(NamedTuple):
    """The points of a match so far.

    It only moves forward. To correct a round, a match works it out again from its log.
    """

    lowest_wins: bool = False
    playing: tuple[int, ...] = ()
    waiting: tuple[int, ...] = ()
    """The seats that joined during a round, and play from the next."""
    starts: Points = {}
    """Points that no round gave: a head start, or catching up."""
    rounds: tuple[Points, ...] = ()
    won: Points = {}
    """The sum of `rounds`."""
    missed: Points = {}
    """The worst score of each round that a seat was away for. It counts once they are back."""
    teams: Teams = {}
    """Each seat's team. A seat that is in none plays alone."""

    @property
    def totals(self) -> dict[int, int]:
        seats = sorted({*self.playing, *self.starts, *self.won})
        return {seat: self.starts.get(seat, 0) + self.won.get(seat, 0) for seat in seats}

    @property
    def standings(self) -> tuple[Standing, ...]:
        """The ranking, best first. Ties and team-mates share a place, and leavers come last."""
        totals, sign = self.totals, 1 if self.lowest_wins else -1
        sides = sorted(self.sides.items(), key=lambda side: sign * side[1])
        ranked = [sign * score for _, score in sides]
        placed = (
            Standing(seat, totals[seat], ranked.index(sign * score) + 1)
            for seats, score in sides
            for seat in seats
        )
        left = (seat for seat in totals if seat not in self.playing)
        order = sorted(left, key=lambda seat: sign * totals[seat])
        return (*placed, *(Standing(seat, totals[seat], None) for seat in order))

    @property
    def sides(self) -> dict[tuple[int, ...], int]:
        """Each team and lone player, and its score. A team's is its mean, so sizes may differ."""
        totals, sides = self.totals, dict[int, tuple[int, ...]]()
        for seat in self.playing:
            side = self.teams.get(seat, -seat)
            sides[side] = (*sides.get(side, ()), seat)
        return {
            seats: (2 * sum(totals[seat] for seat in seats) + len(seats)) // (2 * len(seats))
            for seats in sides.values()
        }

    def earned(self, seat: int) -> int | None:
        """What could be a record: a seat's own points, if it played every round."""
        played = self.rounds and all(seat in points for points in self.rounds)
        return self.won[seat] if played else None

    @property
    def winners(self) -> tuple[int, ...]:
        return tuple(standing.seat for standing in self.standings if standing.place == 1)

    def seated(self, playing: Collection[int], waiting: Collection[int] = ()) -> "Sheet":
        """The sheet with these seats playing.

        A latecomer starts on the worst total, and nobody gains by having been away.
        """
        starts, missed, totals = dict(self.starts), dict(self.missed), self.totals
        for seat in playing:
            if seat in self.won:
                starts[seat] = starts.get(seat, 0) + missed.pop(seat, 0)
            elif self.rounds:
                starts[seat] = self._worst(totals[other] for other in self.rounds[-1])
        return self._replace(
            playing=tuple(sorted(playing)),
            waiting=tuple(sorted(waiting)),
            starts={seat: points for seat, points in starts.items() if points},
            missed=missed,
        )

    def scored(self, points: Points, *, last: bool = False) -> "Sheet":
        """Write a round down, and let in those who waited, if there is another for them."""
        worst = self._worst(points.values())
        written = self._replace(
            rounds=(*self.rounds, points),
            won={s: self.won.get(s, 0) + points.get(s, 0) for s in {*self.won, *points}},
            missed={s: self.missed.get(s, 0) + worst for s in self.won if s not in points},
        )
        if last:
            return written.seated(self.playing, self.waiting)
        return written.seated(self.playing + self.waiting)

    def _worst(self, scores: Iterable[int]) -> int:
        return (max if self.lowest_wins else min)(scores, default=0)
