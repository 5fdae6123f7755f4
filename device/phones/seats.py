"""Which seat a phone gets, and how long it keeps it."""

from collections.abc import Callable
from math import inf

from device.model.errors import BadInput
from device.model.inputs import Attached, Chose, Named
from device.model.people import LONGEST_NAME, checked_name, folded
from device.phones.phrasebook import say
from device.phones.refusals import Refused
from device.phones.sight import TABLE, Sight
from device.phones.tickets import Ticket, Tickets
from rules.sheet import SEATS

SOURCE = "phones"
AWAY_SECONDS = 600.0
"""A phone may stay locked for this long before its seat goes back to the shared screen."""


class Seats:
    def __init__(self, tickets: Tickets, put: Callable[[Attached | Chose | Named], None]) -> None:
        self._tickets, self._put = tickets, put
        self._attached: tuple[int, ...] = ()

    def sit(self, ticket: Ticket, typed: str, sight: Sight) -> None:
        name = _checked(typed)
        if ticket.held is not None:
            raise Refused(say("page.no.not-now"))
        if any(t.held and folded(t.name) == folded(name) for t in self._tickets.all):
            raise Refused(say("page.no.taken", who=name))
        own, free = _chair_of(name, sight), self.free(sight)
        if own and not self._tickets.holding(own):
            free = [own]
        elif sight.under_way:  # a guest's seat in a game is only taken on purpose
            free = [seat for seat in free if seat not in sight.people]
        if not free:
            raise Refused(say("page.no.full"))
        self._take(ticket, free[0], name)

    def free(self, sight: Sight) -> list[int]:
        """The least wanted first. A seat with a button is best left to whoever sits at it."""
        roster, wired = sight.box.roster, sight.box.settings.seats
        others = {
            s for a in sight.box.hardware.attached.values() if a.source != SOURCE for s in a.seats
        }

        def wanted(seat: int) -> tuple[bool, ...]:
            buttoned = seat in wired or seat in others
            return seat in sight.people, seat in sight.bots, buttoned, bool(roster.at(seat))

        named_players = [seat for seat in sight.people if roster.at(seat)]
        free = (s for s in SEATS if not self._tickets.holding(s) and s not in named_players)
        return sorted(free, key=wanted)

    def moves(self, ticket: Ticket, sight: Sight) -> list[int]:
        playing = sight.under_way and ticket.held in sight.people
        return sorted(self.free(sight)) if ticket.held and not playing else []

    def move(self, ticket: Ticket, seat: int, sight: Sight) -> None:
        if seat not in self.moves(ticket, sight):
            raise Refused(say("page.no.not-now"))
        name = ticket.name
        self.stand(ticket, sight)
        self._take(ticket, seat, name)

    def lay_on_the_table(self, ticket: Ticket, sight: Sight) -> None:
        self.stand(ticket, sight)
        ticket.seat, ticket.holds_until = TABLE, inf

    def stand(self, ticket: Ticket, sight: Sight) -> None:
        self._choose(ticket, "leave", sight)
        ticket.seat, ticket.name, ticket.holds_until = None, "", None

    def rename(self, seat: int, typed: str, sight: Sight) -> None:
        """A seat with no phone. An empty name makes it a guest's."""
        name = _checked(typed) if typed.strip() else ""
        if seat not in SEATS or self._tickets.holding(seat):
            raise Refused(say("page.no.not-now"))
        chair = _chair_of(name, sight) if name else None
        if chair and chair != seat:
            playing = sight.under_way and chair in sight.people
            if playing or self._tickets.holding(chair):
                raise Refused(say("page.no.taken", who=name))
        self._put(Named(seat, name))

    def came(self, ticket: Ticket, sight: Sight) -> None:
        seat = ticket.seat
        if ticket.held is not None or seat == TABLE:
            ticket.holds_until = inf
        elif seat:
            if seat == _chair_of(ticket.name, sight) and not self._tickets.holding(seat):
                self._take(ticket, seat, ticket.name)
            elif seat in self.free(sight) and seat not in sight.people:
                try:
                    self.sit(ticket, ticket.name, sight)
                except Refused:  # it is asked for its name again
                    ticket.seat = None

    def went(self, ticket: Ticket, now: float) -> None:
        if ticket.held is not None:
            ticket.holds_until = now + AWAY_SECONDS

    def resume(self, sight: Sight, now: float) -> None:
        """A game that outlived the box keeps its phones' secrets until they are back."""
        for ticket in reversed(self._tickets.all):
            seat = ticket.seat
            if seat and sight.under_way and seat in sight.people:
                ticket.holds_until = None if self._tickets.holding(seat) else now + AWAY_SECONDS

    def keep_up(self, sight: Sight, now: float) -> None:
        for ticket in self._tickets.all:
            if ticket.holds_until is not None and ticket.holds_until <= now:
                ticket.holds_until = None
            if ticket.joining and ticket.held in sight.views:
                joins = self._choose(ticket, "join", sight)
                ticket.joining = not joins and ticket.held not in sight.people
            elif ticket.held and not ticket.joining:  # a host may have renamed the person
                ticket.name = sight.box.roster.names[ticket.held - 1] or ticket.name
        seats = tuple(sorted(ticket.held for ticket in self._tickets.all if ticket.held))
        if seats != self._attached:
            self._attached = seats
            self._put(Attached(SOURCE, seats, private=True))

    def _take(self, ticket: Ticket, seat: int, name: str) -> None:
        for other in self._tickets.all:
            if other.seat == seat:
                other.seat = None
        ticket.seat, ticket.name, ticket.holds_until, ticket.joining = seat, name, inf, True
        self._put(Named(seat, name))

    def _choose(self, ticket: Ticket, id: str, sight: Sight) -> bool:
        view = sight.views.get(ticket.held) if ticket.held else None
        if view is None or all(option.id != id for option in view.options):
            return False
        self._put(Chose(view.seat, id, view.revision))
        return True


def _checked(typed: str) -> str:
    try:
        return checked_name(typed)
    except BadInput:
        raise Refused(say("page.no.name", n=LONGEST_NAME)) from None


def _chair_of(name: str, sight: Sight) -> int | None:
    roster = sight.box.roster
    person = roster.called(name)
    return roster.seat_of(person) if person else None
