"""The score sheet of any game: who plays, what each round gave, and who leads."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from rules.errors import RuleError

SEATS = (1, 2, 3, 4, 5, 6)
Points = Mapping[int, int]


class Standing(NamedTuple):
    seat: int
    total: int
    place: int | None
    """None for someone who left."""


class Sheet(NamedTuple):
    lowest_wins: bool = False
    playing: tuple[int, ...] = ()
    waiting: tuple[int, ...] = ()
    """Joined during a round, and play from the next."""
    starts: Points = {}
    """Points that no round gave: a head start, or a latecomer's catching up."""
    rounds: tuple[Points, ...] = ()

    @property
    def totals(self) -> dict[int, int]:
        totals = dict.fromkeys(self.playing, 0)
        for points in (self.starts, *self.rounds):
            for seat, won in points.items():
                totals[seat] = totals.get(seat, 0) + won
        return dict(sorted(totals.items()))

    @property
    def standings(self) -> tuple[Standing, ...]:
        """Best first. Equal totals share a place, and those who left come last."""
        totals, sign = self.totals, 1 if self.lowest_wins else -1
        ranked = sorted(sign * totals[seat] for seat in self.playing)
        order = sorted(totals, key=lambda seat: (seat not in self.playing, sign * totals[seat]))
        return tuple(
            Standing(
                seat,
                totals[seat],
                ranked.index(sign * totals[seat]) + 1 if seat in self.playing else None,
            )
            for seat in order
        )

    @property
    def winners(self) -> tuple[int, ...]:
        return tuple(standing.seat for standing in self.standings if standing.place == 1)

    def seated(self, seats: Collection[int], *, mid_round: bool = False) -> "Sheet":
        """Make these the players. Leaving counts at once; joining, from the next round."""
        if not set(seats) <= set(SEATS):
            raise RuleError(f"seats are numbered 1 to {len(SEATS)}")
        staying = tuple(seat for seat in self.playing if seat in seats)
        joining = tuple(sorted(set(seats) - set(staying)))
        if mid_round:
            return self._replace(playing=staying, waiting=joining)
        starts = {**self.starts, **{seat: self._catch_up(seat) for seat in joining}}
        return self._replace(
            playing=tuple(sorted(seats)),
            waiting=(),
            starts={seat: points for seat, points in starts.items() if points},
        )

    def confirmed(self, points: Points, *, last: bool = False) -> "Sheet":
        """Write a round down, and let in those who waited, if there is another for them."""
        written = self._replace(rounds=(*self.rounds, dict(points)))
        return written if last else written.seated(self.playing + self.waiting)

    def corrected(self, points: Points) -> "Sheet":
        """Write the last round again."""
        if not self.rounds:
            raise RuleError("no round has been played")
        return self._replace(rounds=(*self.rounds[:-1], dict(points)))

    def _catch_up(self, seat: int) -> int:
        if not self.rounds:
            return self.starts.get(seat, 0)
        worst = max if self.lowest_wins else min
        played = [number for number, points in enumerate(self.rounds) if seat in points]
        if not played:
            totals = self.totals
            return worst((totals[other] for other in self.playing), default=0)
        # Someone who comes back keeps their own total, and must not gain by having been away.
        missed = self.rounds[played[-1] + 1 :]
        return self.starts.get(seat, 0) + sum(worst(p.values(), default=0) for p in missed)
