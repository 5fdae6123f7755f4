"""Which seat a phone gets, and how long it keeps it."""

from collections.abc import Callable
from math import inf

from device.model.errors import BadInput
from device.model.inputs import Attached, Chose, Named
from device.model.names import likeness
from device.model.people import LONGEST_NAME, checked_name
from device.phones.sessions import Session, Sessions
from device.phones.snapshot import TABLE, Snapshot
from device.phones.words import Refused, say
from rules.sheet import SEATS

SOURCE = "phones"
AWAY_SECONDS = 600.0
"""A phone may stay locked for this long before its seat goes back to the shared screen."""


class Seats:
    def __init__(self, sessions: Sessions, put: Callable[[Attached | Chose | Named], None]) -> None:
        self._sessions, self._put = sessions, put
        self._attached: tuple[int, ...] = ()

    def sit(self, session: Session, typed: str, snapshot: Snapshot) -> None:
        name = _checked(typed)
        if session.live_seat is not None:
            raise Refused(say("refused.not-now"))
        if any(t.live_seat and likeness(t.name) == likeness(name) for t in self._sessions.all):
            raise Refused(say("refused.taken", who=name))
        own, free = _chair_of(name, snapshot), self.free(snapshot)
        if own and not self._sessions.holding(own):
            free = [own]
        elif snapshot.under_way:  # a guest's seat in a game is only taken on purpose
            free = [seat for seat in free if seat not in snapshot.people]
        if not free:
            raise Refused(say("refused.full"))
        self._take(session, free[0], name)

    def free(self, snapshot: Snapshot) -> list[int]:
        """The seats that a phone may take, best first. Those with a button come last."""
        roster, wired = snapshot.box.roster, snapshot.box.settings.seats
        others = {
            s
            for a in snapshot.box.hardware.attached.values()
            if a.source != SOURCE
            for s in a.seats
        }

        def wanted(seat: int) -> tuple[bool, ...]:
            buttoned = seat in wired or seat in others
            return seat in snapshot.people, seat in snapshot.bots, buttoned, bool(roster.at(seat))

        named_players = [seat for seat in snapshot.people if roster.at(seat)]
        free = (s for s in SEATS if not self._sessions.holding(s) and s not in named_players)
        return sorted(free, key=wanted)

    def moves(self, session: Session, snapshot: Snapshot) -> list[int]:
        playing = snapshot.under_way and session.live_seat in snapshot.people
        return sorted(self.free(snapshot)) if session.live_seat and not playing else []

    def move(self, session: Session, seat: int, snapshot: Snapshot) -> None:
        if seat not in self.moves(session, snapshot):
            raise Refused(say("refused.not-now"))
        name = session.name
        self.stand(session, snapshot)
        self._take(session, seat, name)

    def lay_on_the_table(self, session: Session, snapshot: Snapshot) -> None:
        self.stand(session, snapshot)
        session.seat, session.reserved_until = TABLE, inf

    def stand(self, session: Session, snapshot: Snapshot) -> None:
        self._choose(session, "leave", snapshot)
        session.seat, session.name, session.reserved_until = None, "", None

    def rename(self, seat: int, typed: str, snapshot: Snapshot) -> None:
        """Name a seat that has no phone. An empty name makes it a guest's."""
        name = _checked(typed) if typed.strip() else ""
        if seat not in SEATS or self._sessions.holding(seat):
            raise Refused(say("refused.not-now"))
        chair = _chair_of(name, snapshot) if name else None
        if chair and chair != seat:
            playing = snapshot.under_way and chair in snapshot.people
            if playing or self._sessions.holding(chair):
                raise Refused(say("refused.taken", who=name))
        self._put(Named(seat, name))

    def came(self, session: Session, snapshot: Snapshot) -> None:
        seat = session.seat
        if session.live_seat is not None or seat == TABLE:
            session.reserved_until = inf
        elif seat:
            if seat == _chair_of(session.name, snapshot) and not self._sessions.holding(seat):
                self._take(session, seat, session.name)
            elif seat in self.free(snapshot) and seat not in snapshot.people:
                try:
                    self.sit(session, session.name, snapshot)
                except Refused:  # it is asked for its name again
                    session.seat = None

    def went(self, session: Session, now: float) -> None:
        if session.live_seat is not None:
            session.reserved_until = now + AWAY_SECONDS

    def resume(self, snapshot: Snapshot, now: float) -> None:
        """Reserve the phones' seats in a resumed game, so that their cards stay secret."""
        for session in reversed(self._sessions.all):
            seat = session.seat
            if seat and snapshot.under_way and seat in snapshot.people:
                session.reserved_until = (
                    None if self._sessions.holding(seat) else now + AWAY_SECONDS
                )

    def sync(self, snapshot: Snapshot, now: float) -> None:
        for session in self._sessions.all:
            if session.reserved_until is not None and session.reserved_until <= now:
                session.reserved_until = None
            if session.joining and session.live_seat in snapshot.seats:
                joins = self._choose(session, "join", snapshot)
                session.joining = not joins and session.live_seat not in snapshot.people
            elif session.live_seat and not session.joining:  # a host may have renamed the person
                session.name = snapshot.box.roster.names[session.live_seat - 1] or session.name
        seats = tuple(
            sorted(session.live_seat for session in self._sessions.all if session.live_seat)
        )
        if seats != self._attached:
            self._attached = seats
            self._put(Attached(SOURCE, seats, private=True))

    def _take(self, session: Session, seat: int, name: str) -> None:
        for other in self._sessions.all:
            if other.seat == seat:
                other.seat = None
        session.seat, session.name, session.reserved_until, session.joining = seat, name, inf, True
        self._put(Named(seat, name))

    def _choose(self, session: Session, id: str, snapshot: Snapshot) -> bool:
        view = snapshot.view(session.live_seat) if session.live_seat else None
        if view is None or all(option.id != id for option in view.options):
            return False
        self._put(Chose(view.seat, id, view.revision, tapped=False))
        return True


def _checked(typed: str) -> str:
    try:
        return checked_name(typed)
    except BadInput:
        raise Refused(say("refused.name", n=LONGEST_NAME)) from None


def _chair_of(name: str, snapshot: Snapshot) -> int | None:
    roster = snapshot.box.roster
    person = roster.called(name)
    return roster.seat_of(person) if person else None
