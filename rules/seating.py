"""The players of a match, and the seat of each. Games speak of seats, and the sheet of players."""

from collections.abc import Mapping
from itertools import count
from typing import Annotated, NamedTuple, TypeVar

from rules.sheet import SEATS, PlayerId, Score, Seat

T = TypeVar("T")
StoredPlayer = Annotated[PlayerId, range(1, 1_000_000)]


class Sitter(NamedTuple):
    """The person that a player is. A guest or a bot is none."""

    person: str
    name: str
    aids: tuple[str, ...] = ()


class Arrival(NamedTuple):
    """A player who sits down in a match that has started, for the first time or again."""

    player: StoredPlayer
    sitter: Sitter | None = None
    head_start: Score = 0


class Seated(NamedTuple):
    """The event that gives the seats of the people who play, after someone joined or left."""

    people: tuple[Seat, ...]
    waiting: tuple[Seat, ...] = ()
    arrivals: Mapping[Seat, Arrival] = {}
    """Who has just sat down. Any other seat keeps its last player."""
    afresh: bool = False
    """Whether the round starts again, because all who were playing it have been replaced."""


class Seating(NamedTuple):
    """Who sits where. A player's number is their first seat, unless another had it before them."""

    people: tuple[int, ...] = ()
    """The seats in which a person or a guest is playing."""
    bots: Mapping[int, str] = {}
    """Each bot's seat and level."""
    holders: Mapping[int, PlayerId] = {}
    """By seat, whose cards and points it has in this round, even if they have left."""
    waiting: Mapping[int, PlayerId] = {}
    """By seat, who plays there from the next round."""
    last_seats: Mapping[PlayerId, int] = {}
    sitters: Mapping[PlayerId, Sitter] = {}
    bot_players: frozenset[PlayerId] = frozenset()
    guest_aids: Mapping[PlayerId, tuple[str, ...]] = {}

    @property
    def playing(self) -> list[PlayerId]:
        return [self.holder(seat) for seat in (*self.people, *self.bots)]

    @property
    def taken(self) -> tuple[int, ...]:
        """The seats in which a person or a guest is playing or waiting."""
        return tuple(sorted((*self.people, *self.waiting)))

    def holder(self, seat: int) -> PlayerId:
        return self.holders.get(seat, PlayerId(seat))

    def occupant(self, seat: int) -> PlayerId:
        """Whoever sat down there last."""
        return self.waiting.get(seat) or self.holder(seat)

    def sitter_at(self, seat: int) -> Sitter | None:
        return self.sitters.get(self.occupant(seat))

    def aids_of(self, player: PlayerId) -> tuple[str, ...]:
        sitter = self.sitters.get(player)
        return sitter.aids if sitter else self.guest_aids.get(player, ())

    def seat_of(self, player: PlayerId) -> int:
        """A player's seat, or the last that they had."""
        return self.last_seats.get(player, player)

    def by_player(self, by_seat: Mapping[int, T]) -> dict[PlayerId, T]:
        return {self.holder(seat): value for seat, value in by_seat.items()}

    def player_for(self, seat: int, sitter: Sitter | None) -> PlayerId:
        """The player that someone is when they sit down: the one they were before, or a new one.

        A guest is known only by their seat, so is new unless a guest was the last to sit there.
        """
        last = self.occupant(seat)
        if sitter is None:
            if last in self.last_seats and last not in (*self.sitters, *self.bot_players):
                return last
        else:
            others = {self.occupant(other) for other in self.taken if other != seat}
            theirs = {p for p, known in self.sitters.items() if known.person == sitter.person}
            if theirs := theirs - others:
                return last if last in theirs else min(theirs)
        numbers = count(SEATS.stop) if seat in self.last_seats else count(seat)
        return next(PlayerId(n) for n in numbers if n not in self.last_seats)

    def after(self, seated: Seated) -> "Seating":
        arrivals = seated.arrivals

        def player(seat: int) -> PlayerId:
            return arrivals[seat].player if seat in arrivals else self.occupant(seat)

        playing = {seat: player(seat) for seat in seated.people}
        waiting = {seat: player(seat) for seat in seated.waiting}
        named = {player: sitter for player, sitter, _ in arrivals.values() if sitter}
        return Seating(
            tuple(sorted(playing)),
            {seat: level for seat, level in self.bots.items() if seat not in playing},
            {**self.holders, **playing},
            waiting,
            {**self.last_seats, **{player: seat for seat, player in (playing | waiting).items()}},
            {**self.sitters, **named},
            self.bot_players - {*playing.values()},
            self.guest_aids,
        )

    def with_bots(self, bots: Mapping[int, str]) -> "Seating":
        players = {PlayerId(seat): seat for seat in bots}
        return self._replace(
            bots=bots, bot_players=frozenset(players), last_seats={**self.last_seats, **players}
        )
