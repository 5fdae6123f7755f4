"""Which seat a phone gets, and how long it keeps it."""

from collections.abc import Callable
from contextlib import suppress
from math import inf
from typing import NamedTuple

from device.model.errors import BadInput
from device.model.inputs import Attached, Chose, Left, Named, PeopleCommand, Removed, Renamed
from device.model.names import likeness
from device.model.news import Stake
from device.model.people import LONGEST_NAME, Person, checked_name
from device.phones.sessions import Session, Sessions
from device.phones.snapshot import TABLE, Snapshot
from device.phones.words import Refused, say
from rules.sheet import SEATS

SOURCE = "phones"
AWAY_SECONDS = 600.0
"""A phone may stay locked for this long before its seat goes back to the shared screen."""


class Claim(NamedTuple):
    """A phone's wish for a seat or a name that is someone's, which needs a yes."""

    seat: int
    name: str
    sitting: str
    """The name in that seat when the phone asked."""
    stake: Stake


class Seats:
    def __init__(
        self, sessions: Sessions, put: Callable[[Attached | Chose | PeopleCommand], None]
    ) -> None:
        self._sessions, self._put = sessions, put
        self._attached: tuple[int, ...] = ()

    def sit(self, session: Session, typed: str, snapshot: Snapshot) -> Claim | None:
        """Seat a phone under a name, or return the claim that must be approved first."""
        name, roster = _checked(typed), snapshot.box.roster
        if session.live_seat is not None:
            raise Refused(say("refused.not-now"))
        person, own = roster.person_for(name), _chair_of(name, snapshot)
        phone = next((t for t in self._sessions.all if t.live_seat and _is(t.name, name)), None)
        free = self.free(snapshot)
        if phone and phone.seat:
            free = [phone.seat]
        elif own and not self._sessions.holding(own):
            free = [own]
        elif snapshot.under_way:  # a guest's seat in a game is only taken on purpose
            free = [seat for seat in free if seat not in snapshot.people]
        if not free:
            raise Refused(say("refused.full"))
        seat = free[0]
        has_points = snapshot.has_played(person) and session.person != person.key
        sitting = roster.names[seat - 1]
        if phone or seat in snapshot.people:
            return Claim(seat, name, sitting, Stake.SEAT if seat == own else Stake.GUESTS_SEAT)
        if has_points:
            return Claim(seat, name, sitting, Stake.POINTS)
        self._take(session, seat, name)
        return None

    def grant(self, session: Session, claim: Claim, snapshot: Snapshot) -> None:
        """Give a phone the seat that it claimed. A phone that had it hands over all that it was."""
        seat, name, sitting, _ = claim
        before = self._sessions.holding(seat)
        elsewhere = any(
            t.live_seat and _is(t.name, name)
            for t in self._sessions.all
            if t not in (before, session)
        )
        if snapshot.box.roster.names[seat - 1] != sitting or elsewhere:
            raise Refused(say("refused.not-now"))
        if before and not _is(before.name, name):
            raise Refused(say("refused.not-now"))
        self.stand(session)
        for old in self._sessions.all:
            if old is not session and old.seat == seat and _is(old.name, name):
                session.host, old.knows_host_code = session.host or old.host, False
                old.name, old.person, old.host, old.reserved_until = "", "", False, None
        self._take(session, seat, name)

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

    def move(self, session: Session, seat: int, snapshot: Snapshot) -> Claim | None:
        """Move a phone, or return the claim that must be approved first, for a guest's seat."""
        if seat not in self.moves(session, snapshot):
            raise Refused(say("refused.not-now"))
        name = session.name
        if seat in snapshot.people:
            return Claim(seat, name, snapshot.box.roster.names[seat - 1], Stake.GUESTS_SEAT)
        self.stand(session)
        self._take(session, seat, name)
        return None

    def lay_on_the_table(self, session: Session) -> None:
        self.stand(session)
        session.seat, session.reserved_until = TABLE, inf

    def stand(self, session: Session) -> None:
        if seat := session.live_seat:
            self._put(Left(seat))
        session.seat, session.name, session.reserved_until = None, "", None
        self._attach()

    def evict(self, session: Session, snapshot: Snapshot) -> None:
        """Take a phone's player out, unless it is long gone and a button has taken its place."""
        seat = session.seat
        if seat and seat not in snapshot.box.seats and _in_its_chair(session, snapshot):
            self._put(Left(seat))
        self.stand(session)

    def rename_person(self, known_as: str, typed: str, snapshot: Snapshot) -> None:
        person, name = _known(known_as, snapshot), _checked(typed)
        if not snapshot.box.roster.may_be_called(person.key, name):
            raise Refused(say("refused.name-in-use", who=name))
        self._put(Renamed(person.key, name))

    def remove_person(self, known_as: str, snapshot: Snapshot) -> None:
        person = _known(known_as, snapshot)
        if any(t.live_seat and t.person == person.key for t in self._sessions.all):
            raise Refused(say("refused.at-phone", who=person.name))
        self._put(Removed(person.key))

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
            if (person := _in_its_chair(session, snapshot)) and not self._sessions.holding(seat):
                self._take(session, seat, person.name)
                session.joining = not snapshot.has_played(person)  # whoever left stays out
            elif seat in self.free(snapshot) and seat not in snapshot.people:
                with suppress(Refused):  # or else it is asked for its name again
                    self.sit(session, session.name, snapshot)

    def went(self, session: Session, now: float) -> None:
        if session.live_seat is not None:
            session.reserved_until = now + AWAY_SECONDS

    def resume(self, snapshot: Snapshot, now: float) -> None:
        """Reserve the phones' seats in a resumed game, so that their cards stay secret."""
        for session in reversed(self._sessions.all):
            seat, person = session.seat, _in_its_chair(session, snapshot)
            if seat and person and snapshot.under_way and seat in snapshot.people:
                session.person = person.key
                session.reserved_until = (
                    None if self._sessions.holding(seat) else now + AWAY_SECONDS
                )

    def sync(self, snapshot: Snapshot, now: float) -> None:
        roster = snapshot.box.roster
        for session in self._sessions.all:
            if session.reserved_until is not None and session.reserved_until <= now:
                session.reserved_until = None
            if not (seat := session.live_seat):
                continue
            if session.arriving and (person := roster.at(seat)) and _is(person.name, session.name):
                session.person, session.arriving = person.key, False
            if session.arriving:
                continue
            # A host may have renamed the person.
            session.name = roster.name_of(roster.local_key(session.person)) or session.name
            if session.joining and seat in snapshot.seats:
                joins = self._choose(session, "join", snapshot)
                session.joining = not joins and seat not in snapshot.people
        self._attach()

    def _attach(self) -> None:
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
        session.seat, session.name, session.reserved_until = seat, name, inf
        session.joining = session.arriving = True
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


def _is(name: str, other: str) -> bool:
    return likeness(name) == likeness(other)


def _known(name: str, snapshot: Snapshot) -> Person:
    if not (person := snapshot.box.roster.called(name)):
        raise Refused(say("refused.not-now"))
    return person


def _in_its_chair(session: Session, snapshot: Snapshot) -> Person | None:
    """A phone's person, if they are still in its seat. An older file knows them only by name."""
    roster = snapshot.box.roster
    person = roster.people.get(roster.chairs.get(session.seat or 0, ""))
    if person and (
        person.key == roster.local_key(session.person) or _is(person.name, session.name)
    ):
        return person
    return None


def _chair_of(name: str, snapshot: Snapshot) -> int | None:
    """The seat of whoever has that name. Someone who is removed keeps theirs while they play."""
    roster = snapshot.box.roster
    seat = roster.seat_of(person := roster.person_for(name))
    plays = seat in snapshot.people and snapshot.has_played(person)
    return seat if plays or roster.called(name) else None
