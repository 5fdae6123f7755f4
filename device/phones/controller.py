"""Decides what each phone may do, and what it is told. It has no I/O."""

from collections.abc import Callable
from dataclasses import dataclass, field

from device.locales import Words
from device.model.effects import PhoneAction, PhoneOrder, Speak
from device.model.inputs import (
    BIG,
    LONGEST_LAG,
    WAKE,
    AskForRules,
    Attached,
    Chose,
    Command,
    Edge,
    PauseKey,
)
from device.model.news import Interruption
from device.model.state import Phones
from device.model.text import Text
from device.model.tunes import Tune
from device.model.view import Invite
from device.phones.about import you_message
from device.phones.admission import Admission, check_someone_can_answer
from device.phones.invite import checked_invite
from device.phones.protocol import GATEWAY, Message, written
from device.phones.seats import Claim, Seats
from device.phones.sessions import Session, Sessions
from device.phones.snapshot import TABLE, Snapshot
from device.phones.wording import page_words, view_message
from device.phones.words import Refused, say
from device.speech.wording import as_sentences

Put = Callable[[Edge | Command | Attached | Phones | Interruption], None]
MOST_CONNECTIONS = 128
TAP_SECONDS = 0.005


@dataclass(eq=False)
class Connection:
    """One open socket of a phone, as the gateway reports it."""

    address: str
    session: Session | None = None
    greeted: bool = False
    told: dict[str, Message] = field(default_factory=dict)
    """The last message of each kind that it was sent."""


class PhoneController:
    def __init__(
        self,
        sessions: Sessions,
        put: Put,
        send: Callable[[int, str], None],
        snapshot: Snapshot,
        now: float,
    ) -> None:
        self.sessions, self.snapshot = sessions, snapshot
        self.invite: Invite | None = None
        self._put, self._send, self._now = put, send, now
        self._seats, self._admission = Seats(sessions, put), Admission(sessions, put)
        self._connections: dict[int, Connection] = {}
        self._code_sent = ""
        self._phones: Phones | None = None
        self._last_heard = GATEWAY
        sessions.follow_host_code(snapshot.box.settings.host_code)
        self._seats.resume(snapshot, now)

    def lost_gateway(self, now: float) -> None:
        for number in [*self._connections]:
            self.hear(number, {"t": "went"}, now)
        self.invite, self._code_sent = None, ""

    def hear(self, number: int, message: Message, now: float) -> None:
        self._now, self._last_heard, connection = now, number, self._connections.get(number)
        match message:
            case {"t": "invite"} if number == GATEWAY:
                self.invite = checked_invite(message, self.sessions.code)
            case {"t": "came", "address": address} if not connection and number != GATEWAY:
                if len(self._connections) < MOST_CONNECTIONS:
                    self._connections[number] = Connection(address)
            case {"t": "went"} if connection:
                del self._connections[number]
                self._let_go(connection)
            case _ if connection:
                try:
                    self._serve(connection, message)
                except Refused as refusal:
                    self._refuse(number, refusal.why)

    def obey(self, order: PhoneOrder, now: float) -> None:
        self._now, session = now, self.sessions.numbered(order.phone)
        if order.action is PhoneAction.NEW_CODE:
            self.sessions.change_code()
        elif order.action is PhoneAction.REMOVE:
            self._remove(session)
        elif session and self._admission.asks(session):
            self._answer(session, approved=order.action is PhoneAction.APPROVE)

    def sound(self, sound: Tune | Speak) -> None:
        for number, connection in self._connections.items():
            if connection.session and connection.session.live_seat == TABLE:
                if isinstance(sound, Tune):
                    message = {"t": "tune", "notes": sound.notes, "timbre": sound.timbre}
                else:
                    message = {"t": "speak", "text": as_sentences(map(self._words, sound.texts))}
                volume = self.snapshot.box.settings.volume
                self._send(number, written({**message, "volume": volume}))

    def show_views(self, *, only_tapper: bool = False) -> None:
        """Send each phone its view, first to whoever has just tapped."""
        numbers = sorted(self._connections, key=lambda number: number != self._last_heard)
        for number in numbers[:1] if only_tapper else numbers:
            session = self._connections[number].session
            if not session or session.live_seat is None or session.arriving:
                continue
            if seen := self.snapshot.view_on(session.number, session.live_seat, host=session.host):
                self._tell(number, view_message(seen, self.snapshot, host=session.host))

    def sync(self, now: float) -> None:
        """Tell everyone whatever has changed."""
        self._now = now
        self._seats.sync(self.snapshot, now)
        if self._code_sent != self.sessions.code:
            self._code_sent, self.invite = self.sessions.code, None
            self._send(GATEWAY, written({"t": "code", "code": self.sessions.code}))
        for number, connection in self._connections.items():
            self._tell(number, page_words(self.snapshot.picture.language))
            if connection.greeted:
                self._tell(number, self._about(connection.session))
        self.show_views()
        present = tuple((session.number, session.label) for session in self._present())
        seated = [session for session in self.sessions.all if session.live_seat is not None]
        away = sorted(s.seat for s in seated if s.seat and not self._connected(s))
        has_host = any(session.host and self._connected(session) for session in seated)
        if (phones := Phones(self.invite, present, tuple(away), has_host)) != self._phones:
            self._phones = phones
            self._put(phones)

    def remind(self, now: float) -> None:
        """Put a phone's request to the box again, as the box ignores it while a timer runs."""
        self._now = now
        if (ask := self._admission.ask) and now >= ask.until:
            self._answer(ask.session, approved=False)
        self._admission.put_the_question(self.snapshot)

    def _serve(self, connection: Connection, message: Message) -> None:
        session, snapshot = connection.session, self.snapshot
        if message["t"] == "hello":
            self._greet(connection, message["token"], message["code"])
            return
        if not session:
            raise Refused(say("refused.code"))
        if session.awaits_yes:
            raise Refused(say("refused.code-is-out"))
        seat = None if session.arriving else session.live_seat
        match message:
            case {"t": "choose", "id": id, "revision": revision} if seat is not None:
                self._choose(Chose(seat, id, revision), session)
            case {"t": "press", "big": big, "at": stamp} if seat is not None:
                if not snapshot.may_press(seat, big=big):
                    raise Refused(say("refused.not-now"))
                # A whole tap at once, so that a phone that drops leaves no button down.
                at = min(max(stamp, self._now - 2 * LONGEST_LAG), self._now)
                down = Edge(BIG if big else seat, True, at, f"phone {seat}")
                self._act(down, down._replace(down=False, at=at + TAP_SECONDS))
            case {"t": "rules"} if seat is not None:
                self._put(AskForRules(seat))
            case {"t": "sit", "name": name}:
                self._claim(session, self._seats.sit(session, name, snapshot))
            case {"t": "move", "seat": to}:
                self._claim(session, self._seats.move(session, to, snapshot))
            case {"t": "stand"}:
                self._seats.stand(session)
            case {"t": "host", "code": code} if code:
                self._admission.check_host_code(code, connection.address, snapshot, self._now)
                self._gave_host_code(session)
            case {"t": "host" | "table"} if not session.host:
                check_someone_can_answer(snapshot, gave_code=False)
                self._admission.begin_asking(session, self._now, for_table=message["t"] == "table")
            case _ if session.host:
                self._serve_host(session, message)
            case _:
                raise Refused(say("refused.not-now"))

    def _serve_host(self, session: Session, message: Message) -> None:
        match message:
            case {"t": "table"}:
                self._seats.lay_on_the_table(session)
            case {"t": "pause"}:
                self._put(PauseKey())
            case {"t": "name", "seat": seat, "name": name}:
                self._seats.rename(seat, name, self.snapshot)
            case {"t": "rename", "person": person, "name": name}:
                self._seats.rename_person(person, name, self.snapshot)
            case {"t": "forget", "person": person}:
                self._seats.remove_person(person, self.snapshot)
            case {"t": "remove", "phone": number}:
                self._remove(self.sessions.numbered(number))
            case {"t": "new-code"}:
                self.sessions.change_code()
            case _:
                raise Refused(say("refused.not-now"))

    def _choose(self, chose: Chose, session: Session) -> None:
        seen = self.snapshot.view_on(session.number, chose.seat, host=session.host)
        if not seen or chose.revision > seen.revision:
            raise Refused(say("refused.not-now"))
        if any(option.id == chose.id for option in seen.options):
            self._act(chose)
        elif chose.revision == seen.revision:
            raise Refused(say("refused.not-now"))
        else:  # it was meant for the screen before, and only tells the box of a busy finger
            self._put(chose._replace(id=""))

    def _act(self, *inputs: Chose | Edge) -> None:
        """Pass on a phone's inputs, after waking a dark box, which would otherwise drop them."""
        for given in (WAKE, *inputs) if self.snapshot.picture.wakefulness == "blank" else inputs:
            self._put(given)

    def _greet(self, connection: Connection, token: str, code: str) -> None:
        self._let_go(connection)
        connection.greeted = True
        session = self.sessions.with_token(token)
        if not session and code:
            session = self._admission.admit(code, connection.address, self.snapshot, self._now)
            for other in self._connections.values():  # the oldest session may have made way
                other.session = other.session if other.session in self.sessions.all else None
        if session:
            connection.session = session
            if session.awaits_yes:
                raise Refused(say("refused.code-is-out"))
            self._seats.came(session, self.snapshot)

    def _let_go(self, connection: Connection) -> None:
        session, connection.session = connection.session, None
        if session and not self._connected(session):
            self._seats.went(session, self._now)

    def _connected(self, session: Session) -> bool:
        return any(connection.session is session for connection in self._connections.values())

    def _claim(self, session: Session, claim: Claim | None) -> None:
        if claim and not self._admission.needs_yes(session, claim, self.snapshot):
            self._seats.grant(session, claim, self.snapshot)
        elif claim:
            self._admission.begin_asking(session, self._now, claim=claim)

    def _gave_host_code(self, session: Session) -> None:
        if not self.sessions.host_code_is_out:
            session.host = session.knows_host_code = True
            self._answer(session, approved=True)
            return
        check_someone_can_answer(self.snapshot, gave_code=True)
        if not self._admission.asks(session):
            self._admission.begin_asking(session, self._now)

    def _answer(self, session: Session, *, approved: bool) -> None:
        ask = self._admission.end_asking(session, self._now)
        try:
            if not approved:
                raise Refused(say("refused.host"))
            if ask and ask.claim:
                self._seats.grant(session, ask.claim, self.snapshot)
            elif ask:
                session.host, session.awaits_yes = True, False
                if ask.for_table:
                    self._seats.lay_on_the_table(session)
        except Refused as refusal:
            for number, connection in self._connections.items():
                if connection.session is session:
                    connection.session = None if session.awaits_yes else session
                    self._refuse(number, refusal.why)

    def _remove(self, session: Session | None) -> None:
        """Remove a phone, and change the code, or it could walk straight back in."""
        if not session:
            return
        self._seats.evict(session, self.snapshot)
        self.sessions.all.remove(session)
        self.sessions.host_code_is_out |= session.host
        self.sessions.change_code()
        self._admission.end_asking(session, self._now)
        for number, connection in self._connections.items():
            if connection.session is session:
                connection.session = None
                self._refuse(number, say("refused.removed"))

    def _present(self) -> list[Session]:
        return [t for t in self.sessions.all if t.seat is not None or t.host or self._connected(t)]

    def _about(self, session: Session | None) -> Message:
        if not session or session.awaits_yes:
            return {"t": "you"}
        return you_message(
            session,
            {other: self._connected(other) for other in self._present()},
            self.snapshot,
            self.invite,
            asking=self._admission.asks(session),
            moves=self._seats.moves(session, self.snapshot),
        )

    def _words(self, text: Text) -> str:
        return Words(self.snapshot.picture.language, self.snapshot.picture.names, roomy=True)(text)

    def _refuse(self, number: int, why: Text) -> None:
        self._send(number, written({"t": "refused", "why": self._words(why)}))

    def _tell(self, number: int, message: Message) -> None:
        told = self._connections[number].told
        if told.get(message["t"]) != message:
            self._send(number, written(message))
            told[message["t"]] = message
