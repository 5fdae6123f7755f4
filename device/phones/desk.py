"""The box's dealings with phones: who may do what, and what each is told. It has no I/O."""

from collections.abc import Callable
from dataclasses import dataclass, field

from device.locales import Words
from device.model.effects import PhoneAction, PhoneOrder, Speak
from device.model.inputs import BIG, LONGEST_LAG, WAKE, Attached, Chose, Command, Edge, PauseKey
from device.model.news import Interruption
from device.model.state import Phones
from device.model.text import Text
from device.model.tunes import Tune
from device.model.view import Invite
from device.phones.door import Door
from device.phones.phrasebook import say
from device.phones.protocol import GATEWAY, Message, written
from device.phones.refusals import Refused
from device.phones.seats import Seats
from device.phones.sight import TABLE, Sight
from device.phones.tickets import Ticket, Tickets
from device.phones.wording import page_words, plain, view_message

Put = Callable[[Edge | Command | Attached | Phones | Interruption], None]
MOST_VISITS = 128
TAP_SECONDS = 0.005


@dataclass(eq=False)
class Visit:
    """One connection."""

    address: str
    ticket: Ticket | None = None
    greeted: bool = False
    told: dict[str, Message] = field(default_factory=dict)
    """The last message of each kind."""


class Desk:
    def __init__(
        self, tickets: Tickets, put: Put, send: Callable[[int, str], None], sight: Sight, now: float
    ) -> None:
        self.tickets, self.sight = tickets, sight
        self.invite: Invite | None = None
        self._put, self._send, self._now = put, send, now
        self._seats, self._door = Seats(tickets, put), Door(tickets, put)
        self._visits: dict[int, Visit] = {}
        self._code_sent = ""
        self._phones: Phones | None = None
        self._last_heard = GATEWAY
        self._seats.resume(sight, now)

    def lost_gateway(self, now: float) -> None:
        for number in [*self._visits]:
            self.hear(number, {"t": "went"}, now)
        self.invite, self._code_sent = None, ""

    def hear(self, number: int, message: Message, now: float) -> None:
        self._now, self._last_heard, visit = now, number, self._visits.get(number)
        match message:
            case {"t": "invite", "address": address, "code": code} if number == GATEWAY:
                self.invite = self._checked_invite(address, code, message["modules"])
            case {"t": "came", "address": address} if not visit and number != GATEWAY:
                if len(self._visits) < MOST_VISITS:
                    self._visits[number] = Visit(address)
            case {"t": "went"} if visit:
                del self._visits[number]
                self._let_go(visit)
            case _ if visit:
                try:
                    self._serve(visit, message)
                except Refused as refusal:
                    self._refuse(number, refusal.why)

    def obey(self, order: PhoneOrder, now: float) -> None:
        self._now, ticket = now, self.tickets.numbered(order.phone)
        if order.action is PhoneAction.NEW_CODE:
            self.tickets.change_code()
        elif order.action is PhoneAction.REMOVE:
            self._remove(ticket)
        elif ticket and self._door.asks(ticket):
            self._answer(ticket, approved=order.action is PhoneAction.APPROVE)

    def sound(self, sound: Tune | Speak) -> None:
        for number, visit in self._visits.items():
            if visit.ticket and visit.ticket.held == TABLE:
                if isinstance(sound, Tune):
                    message = {"t": "tune", "notes": sound.notes, "explodes": sound.explodes}
                else:
                    message = {"t": "speak", "text": " ".join(map(self._words, sound.texts))}
                volume = self.sight.box.settings.volume
                self._send(number, written({**message, "volume": volume}))

    def show_views(self) -> None:
        """Whoever has just tapped is answered first."""
        for number in sorted(self._visits, key=lambda number: number != self._last_heard):
            ticket = self._visits[number].ticket
            if not ticket or ticket.held is None:
                continue
            if seen := self.sight.offered(ticket.held, host=ticket.host):
                self._tell(number, view_message(seen, self.sight, host=ticket.host))

    def keep_up(self, now: float) -> None:
        """Tell everyone whatever has changed."""
        self._now = now
        self._seats.keep_up(self.sight, now)
        if self._code_sent != self.tickets.code:
            self._code_sent, self.invite = self.tickets.code, None
            self._send(GATEWAY, written({"t": "code", "code": self.tickets.code}))
        for number, visit in self._visits.items():
            self._tell(number, page_words(self.sight.picture.language))
            if visit.greeted:
                self._tell(number, self._about(visit.ticket))
        self.show_views()
        present = tuple((ticket.number, ticket.label) for ticket in self._present())
        if (phones := Phones(self.invite, present)) != self._phones:
            self._phones = phones
            self._put(phones)

    def remind(self, now: float) -> None:
        """The box puts a question off for as long as a timer is running, so it is asked again."""
        self._now = now
        if (ask := self._door.ask) and now >= ask.until:
            self._answer(ask.ticket, approved=False)
        self._door.put_the_question(self.sight)

    def _serve(self, visit: Visit, message: Message) -> None:
        ticket, sight = visit.ticket, self.sight
        if message["t"] == "hello":
            self._greet(visit, message["token"], message["code"])
            return
        if not ticket:
            raise Refused(say("page.no.code"))
        seat = ticket.held
        match message:
            case {"t": "choose", "id": id, "revision": revision} if seat is not None:
                seen = sight.offered(seat, host=ticket.host)
                if not seen or seen.revision != revision or id not in (o.id for o in seen.options):
                    raise Refused(say("page.no.not-now"))
                self._act(Chose(seat, id, revision))
            case {"t": "press", "big": big, "at": stamp} if seat is not None:
                if not sight.may_press(seat, big=big, host=ticket.host):
                    raise Refused(say("page.no.not-now"))
                # A whole tap at once, so that a phone that drops leaves no button down.
                at = min(max(stamp, self._now - 2 * LONGEST_LAG), self._now)
                down = Edge(BIG if big else seat, True, at, f"phone {seat}")
                self._act(down, down._replace(down=False, at=at + TAP_SECONDS))
            case {"t": "sit", "name": name}:
                self._seats.sit(ticket, name, sight)
            case {"t": "move", "seat": to}:
                self._seats.move(ticket, to, sight)
            case {"t": "stand"}:
                self._seats.stand(ticket, sight)
            case {"t": "host", "code": code} if code:
                self._door.check_host_code(code, visit.address, sight, self._now)
                self._answer(ticket, approved=True)
            case {"t": "host" | "table"} if not ticket.host:
                self._door.begin_asking(ticket, self._now, for_table=message["t"] == "table")
            case _ if ticket.host:
                self._serve_host(ticket, message)
            case _:
                raise Refused(say("page.no.not-now"))

    def _serve_host(self, ticket: Ticket, message: Message) -> None:
        match message:
            case {"t": "table"}:
                self._seats.lay_on_the_table(ticket, self.sight)
            case {"t": "pause"}:
                self._put(PauseKey())
            case {"t": "name", "seat": seat, "name": name}:
                self._seats.rename(seat, name, self.sight)
            case {"t": "remove", "phone": number}:
                self._remove(self.tickets.numbered(number))
            case {"t": "new-code"}:
                self.tickets.change_code()
            case _:
                raise Refused(say("page.no.not-now"))

    def _act(self, *inputs: Chose | Edge) -> None:
        """A phone's screen is lit though the box's is dark, so its tap must do more than wake."""
        for given in (WAKE, *inputs) if self.sight.picture.doze == "blank" else inputs:
            self._put(given)

    def _greet(self, visit: Visit, token: str, code: str) -> None:
        self._let_go(visit)
        visit.greeted = True
        ticket = self.tickets.with_token(token)
        if not ticket and code:
            ticket = self._door.admit(code, visit.address, self.sight, self._now)
            for other in self._visits.values():  # the oldest ticket may have made way
                other.ticket = other.ticket if other.ticket in self.tickets.all else None
        if ticket:
            visit.ticket = ticket
            self._seats.came(ticket, self.sight)

    def _let_go(self, visit: Visit) -> None:
        ticket, visit.ticket = visit.ticket, None
        if ticket and not self._connected(ticket):
            self._seats.went(ticket, self._now)

    def _connected(self, ticket: Ticket) -> bool:
        return any(visit.ticket is ticket for visit in self._visits.values())

    def _answer(self, ticket: Ticket, *, approved: bool) -> None:
        ask, ticket.host = self._door.end_asking(ticket, self._now), approved
        if approved and ask and ask.for_table:
            self._seats.lay_on_the_table(ticket, self.sight)
        for number, visit in self._visits.items():
            if visit.ticket is ticket and not approved:
                self._refuse(number, say("page.no.host"))

    def _remove(self, ticket: Ticket | None) -> None:
        """The code changes too, or it could walk straight back in."""
        if not ticket:
            return
        self._seats.stand(ticket, self.sight)
        self.tickets.all.remove(ticket)
        self.tickets.change_code()
        self._door.end_asking(ticket, self._now)
        for number, visit in self._visits.items():
            if visit.ticket is ticket:
                visit.ticket = None
                self._refuse(number, say("page.no.removed"))

    def _present(self) -> list[Ticket]:
        return [t for t in self.tickets.all if t.held is not None or self._connected(t)]

    def _about(self, ticket: Ticket | None) -> Message:
        if not ticket:
            return {"t": "you"}
        sight, held = self.sight, {t.held for t in self.tickets.all}
        roster = sight.box.roster
        at_phones = [roster.at(seat) for seat in held if seat]
        about = {
            "t": "you",
            "token": ticket.token,
            "number": ticket.number,
            "seat": ticket.held,
            "name": ticket.name,
            "host": ticket.host,
            "asking": self._door.asks(ticket),
            "host_code": bool(sight.box.settings.host_code),
            "people": [person.name for person in roster.known if person not in at_phones],
            "moves": self._seats.moves(ticket, sight),
            "invite": self.invite and plain(self.invite, sight.picture.language, ()),
        }
        if ticket.host:
            about["chairs"] = [(s, roster.names[s - 1]) for s in sight.box.seats if s not in held]
            about["phones"] = [
                (other.number, other.held, self._words(other.label), self._connected(other))
                for other in self._present()
                if other is not ticket
            ]
        return about

    def _checked_invite(self, address: str, code: str, modules: str) -> Invite | None:
        """The gateway faces the network, so not even it is trusted to say what is drawn."""
        rows = tuple(modules.split(" "))
        square = 21 <= len(rows) <= 29 and all(len(row) == len(rows) for row in rows)
        sound = square and set(modules) <= set("01 ") and address.isascii() and len(address) <= 21
        if not (sound and address.isprintable() and address and code == self.tickets.code):
            return None
        return Invite(rows, address, code)

    def _words(self, text: Text) -> str:
        return Words(self.sight.picture.language, self.sight.picture.names, roomy=True)(text)

    def _refuse(self, number: int, why: Text) -> None:
        self._send(number, written({"t": "refused", "why": self._words(why)}))

    def _tell(self, number: int, message: Message) -> None:
        told = self._visits[number].told
        if told.get(message["t"]) != message:
            told[message["t"]] = message
            self._send(number, written(message))
