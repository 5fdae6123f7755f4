"""Who is let in, and who is made a host."""

from collections.abc import Callable
from math import ceil
from typing import NamedTuple

from device.model.news import HostRequest, HostRequestEnded, Interruption
from device.phones.guesses import Guesses
from device.phones.phrasebook import say
from device.phones.refusals import Refused
from device.phones.sight import Sight
from device.phones.tickets import Ticket, Tickets, same

ASK_SECONDS, ASK_AGAIN_AFTER = 120.0, 30.0


class Ask(NamedTuple):
    ticket: Ticket
    for_table: bool
    until: float


class Door:
    def __init__(self, tickets: Tickets, put: Callable[[Interruption], None]) -> None:
        self.ask: Ask | None = None
        """The one phone that waits for a yes at the box."""
        self._tickets, self._put, self._guesses = tickets, put, Guesses()
        self._refused_until: dict[Ticket, float] = {}

    def admit(self, code: str, address: str, sight: Sight, now: float) -> Ticket:
        hosts = sight.box.settings.host_code
        matched = self._match(code, (self._tickets.code, hosts), address, now)
        ticket = self._tickets.issue()
        ticket.host = matched == hosts
        return ticket

    def check_host_code(self, code: str, address: str, sight: Sight, now: float) -> None:
        self._match(code, (sight.box.settings.host_code,), address, now)

    def asks(self, ticket: Ticket) -> bool:
        return self.ask is not None and self.ask.ticket is ticket

    def begin_asking(self, ticket: Ticket, now: float, *, for_table: bool) -> None:
        if (wait := self._refused_until.get(ticket, now) - now) > 0:
            raise Refused(say("page.no.wait", n=ceil(wait)))
        if self.ask and not self.asks(ticket):
            raise Refused(say("page.no.not-now"))
        self.ask = Ask(ticket, for_table, self.ask.until if self.ask else now + ASK_SECONDS)

    def put_the_question(self, sight: Sight) -> None:
        if self.ask and sight.quiet:
            self._put(HostRequest(self.ask.ticket.number, self.ask.ticket.label))

    def end_asking(self, ticket: Ticket, now: float) -> Ask | None:
        """Whatever the answer, it may not ask again at once."""
        if not self.asks(ticket):
            return None
        ask, self.ask = self.ask, None
        self._refused_until = {t: at for t, at in self._refused_until.items() if at > now}
        self._refused_until[ticket] = now + ASK_AGAIN_AFTER
        self._put(HostRequestEnded())
        return ask

    def _match(self, typed: str, codes: tuple[str | None, ...], address: str, now: float) -> str:
        if wait := self._guesses.wait(address, now):
            raise Refused(say("page.no.wait", n=ceil(wait)))
        for code in codes:
            if code and same(code.upper(), typed.strip().upper()):
                return code
        self._guesses.was_wrong(address, now)
        raise Refused(say("page.no.code"))
