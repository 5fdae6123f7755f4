"""Who is let in, who is made a host, and the questions that the box must answer for a phone."""

from collections.abc import Callable
from math import ceil, inf
from typing import NamedTuple

from device.model.news import HostRequest, HostRequestEnded, Interruption
from device.model.text import as_it_is
from device.phones.seats import Claim
from device.phones.sessions import Session, Sessions, same
from device.phones.snapshot import Snapshot
from device.phones.words import Refused, say

ASK_SECONDS, ASK_AGAIN_AFTER = 120.0, 30.0


class PendingRequest(NamedTuple):
    session: Session
    for_table: bool
    until: float
    claim: Claim | None = None
    """The seat that it asks for. With none, it asks to be a host."""


def check_someone_can_answer(snapshot: Snapshot, *, gave_code: bool) -> None:
    """Refuse to ask for a new host where the question would only hold the game up."""
    if not snapshot.box.has_host:
        raise Refused(say("refused.code-is-out") if gave_code else say("refused.nobody"))


class Admission:
    def __init__(self, sessions: Sessions, put: Callable[[Interruption], None]) -> None:
        self.ask: PendingRequest | None = None
        """The one phone that waits for a yes at the box."""
        self._sessions, self._put, self._guesses = sessions, put, GuessLimiter()
        self._refused_until: dict[Session, float] = {}
        self._doubted_until = -inf
        """Until when a host's code that is out is refused, so that it cannot pester the table."""

    def admit(self, code: str, address: str, snapshot: Snapshot, now: float) -> Session:
        """Issue a session. One that gave a code which a removed phone knows `awaits_yes`."""
        hosts = snapshot.box.settings.host_code
        as_host = self._match(code, (self._sessions.code, hosts), address, now) == hosts
        doubtful = as_host and self._sessions.host_code_is_out
        if doubtful:
            check_someone_can_answer(snapshot, gave_code=True)
            if self.ask or now < self._doubted_until:
                raise Refused(say("refused.not-now"))
        session = self._sessions.issue()
        session.host = session.knows_host_code = as_host and not doubtful
        if doubtful:
            session.awaits_yes = True
            self.begin_asking(session, now)
        return session

    def check_host_code(self, code: str, address: str, snapshot: Snapshot, now: float) -> None:
        self._match(code, (snapshot.box.settings.host_code,), address, now)

    def needs_yes(self, session: Session, claim: Claim, snapshot: Snapshot) -> bool:
        """Whether a claim must be approved. It need not be where nobody could ever answer.

        Otherwise a box with no button would be stuck in its game once its players' browsers had
        forgotten it, as they do when its address changes.
        """
        box = snapshot.box
        if session.knows_host_code:
            return False
        if box.settings.host_code or box.has_big_button or any(s.host for s in self._sessions.all):
            return True
        on_a_button = claim.seat in box.seats and claim.seat not in box.private
        present = box.private - {*box.hardware.away, session.live_seat}
        return on_a_button or not present.isdisjoint((*snapshot.people, claim.seat))

    def asks(self, session: Session) -> bool:
        return self.ask is not None and self.ask.session is session

    def begin_asking(
        self, session: Session, now: float, *, for_table: bool = False, claim: Claim | None = None
    ) -> None:
        if (wait := self._refused_until.get(session, now) - now) > 0:
            raise Refused(say("refused.wait", n=ceil(wait)))
        # The question on show must never come to mean something else.
        if self.ask and (not self.asks(session) or self.ask.claim != claim):
            raise Refused(say("refused.not-now"))
        self.ask = PendingRequest(
            session, for_table, self.ask.until if self.ask else now + ASK_SECONDS, claim
        )

    def put_the_question(self, snapshot: Snapshot) -> None:
        if self.ask and snapshot.quiet:
            session, claim = self.ask.session, self.ask.claim
            if claim:
                who = as_it_is(snapshot.box.roster.person_for(claim.name).name)
                self._put(HostRequest(session.number, who, claim.seat, claim.stake))
            else:
                self._put(HostRequest(session.number, session.label))

    def end_asking(self, session: Session, now: float) -> PendingRequest | None:
        """Whatever the answer, it may not ask again at once."""
        if not self.asks(session):
            return None
        ask, self.ask = self.ask, None
        self._refused_until = {t: at for t, at in self._refused_until.items() if at > now}
        self._refused_until[session] = now + ASK_AGAIN_AFTER
        if session.awaits_yes:
            self._doubted_until = now + ASK_AGAIN_AFTER
        self._put(HostRequestEnded())
        return ask

    def _match(self, typed: str, codes: tuple[str | None, ...], address: str, now: float) -> str:
        if wait := self._guesses.wait(address, now):
            raise Refused(say("refused.wait", n=ceil(wait)))
        for code in codes:
            if code and same(code.upper(), typed.strip().upper()):
                return code
        self._guesses.was_wrong(address, now)
        raise Refused(say("refused.code"))


FREE_GUESSES, LONGEST_WAIT = 3, 60.0
FORGIVEN_AFTER = 600.0
# One guesser can take many addresses, so all of them together get a guess a second.
SHARED_BURST, SHARED_GAP = 20, 1.0


class GuessLimiter:
    """Slows down whoever guesses at a code."""

    def __init__(self) -> None:
        self._wrong: dict[str, tuple[int, float]] = {}
        """By address: how many, and when the last was."""
        self._paid_off_at = float("-inf")

    def wait(self, address: str, now: float) -> float:
        """Seconds until a guess from there will be looked at, right or wrong."""
        count, last = self._wrong.get(address, (0, now))
        own = min(2.0 ** min(count - FREE_GUESSES, 10), LONGEST_WAIT) * (count >= FREE_GUESSES)
        return max(last + own - now, self._paid_off_at - SHARED_BURST * SHARED_GAP - now, 0)

    def was_wrong(self, address: str, now: float) -> None:
        self._wrong = {a: w for a, w in self._wrong.items() if now - w[1] < FORGIVEN_AFTER}
        self._wrong[address] = self._wrong.get(address, (0, now))[0] + 1, now
        self._paid_off_at = max(self._paid_off_at, now) + SHARED_GAP
