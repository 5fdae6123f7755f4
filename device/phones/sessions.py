"""The phones that have been let in. A file keeps them, so a restart costs nobody their seat."""

import json
import re
import secrets
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path

from device.drivers.faults import Report, describe
from device.model.text import Text, as_it_is
from device.phones.snapshot import TABLE
from device.phones.words import say
from rules.sheet import SEATS

FILE = "phones.json"
LETTERS, CODE_LENGTH = "BCDFGHJKLMNPQRSTVWXZ", 4
"""With no vowels, a code spells no word."""
CODE = f"[{LETTERS}]{{{CODE_LENGTH}}}"
MOST_SESSIONS = 64


@dataclass(eq=False)
class Session:
    """A phone that has been let in, known by the token that its browser keeps."""

    number: int
    """What the screens call it, as the token is secret."""
    token: str
    seat: int | None = None
    name: str = ""
    host: bool = False
    person: str = ""
    """The key of the person that it plays as, or last did."""
    reserved_until: float | None = None
    """Until when its seat is kept for it. With None, others may take the seat."""
    joining: bool = False
    """It joins the game as soon as that is offered."""
    arriving: bool = False
    """Whether the box has yet to put its person in its seat. Until then it is shown nothing."""
    knows_host_code: bool = False
    awaits_yes: bool = False
    """Whether it is let in only if the box says yes. Until then it is not told its token."""

    @property
    def live_seat(self) -> int | None:
        return None if self.reserved_until is None else self.seat

    @property
    def label(self) -> Text:
        if self.seat == TABLE:
            return say("phones.table")
        if self.name:
            return as_it_is(self.name)
        return say("phones.number", n=self.number)


class Sessions:
    def __init__(self, stored: str = "") -> None:
        """Raises ValueError for text that `stored` did not make."""
        self.all: list[Session] = []
        self.code = ""
        self.change_code()
        fields = json.loads(stored) if stored else {"code": self.code, "tickets": []}
        match fields:
            case {"code": str(code), "tickets": [*rows]} if re.fullmatch(CODE, code):
                self.code, self.all = code, [*map(_session, rows)]
            case _:
                raise ValueError("that is no code")
        self._host_code: object = fields.get("host_code")
        """A digest of the host's code under which the hosts were made, if that is known."""
        self.host_code_is_out = fields.get("host_code_is_out") is True
        """Whether a removed phone may know the host's code, which then needs a yes at the box."""

    @property
    def stored(self) -> str:
        sessions = [[t.number, t.token, t.seat, t.name, t.host, t.person] for t in self.all]
        hosts = {"host_code": self._host_code, "host_code_is_out": self.host_code_is_out}
        return json.dumps({"code": self.code, "tickets": sessions, **hosts})

    def follow_host_code(self, code: str | None) -> None:
        """Make guests of all the hosts, if the host's code has changed."""
        digest = sha256((code or "").upper().encode()).hexdigest()
        if self._host_code not in (None, digest):
            self.host_code_is_out = False
            for session in self.all:
                session.host = session.knows_host_code = False
                session.seat = None if session.seat == TABLE else session.seat
        self._host_code = digest

    def change_code(self) -> None:
        before = self.code
        while self.code == before:
            self.code = "".join(secrets.choice(LETTERS) for _ in range(CODE_LENGTH))

    def issue(self) -> Session:
        if len(self.all) >= MOST_SESSIONS:  # the oldest of those that would be missed least
            self.all.remove(
                min(self.all, key=lambda t: (t.live_seat is not None, t.host, bool(t.name)))
            )
        number = max((session.number for session in self.all), default=0) + 1
        self.all.append(session := Session(number, secrets.token_urlsafe(16)))
        return session

    def with_token(self, token: str) -> Session | None:
        return next((session for session in self.all if same(session.token, token)), None)

    def numbered(self, number: int) -> Session | None:
        return next((session for session in self.all if session.number == number), None)

    def holding(self, seat: int) -> Session | None:
        return next((session for session in self.all if session.live_seat == seat), None)


def _session(fields: object) -> Session:
    match fields:
        case [int(number), str(token), None | int() as seat, str(name), bool(host), *person]:
            if token and token.isascii() and seat in (None, TABLE, *SEATS):
                return Session(number, token, seat, name, host, "".join(map(str, person)))
    raise ValueError("that is no session")


def same(secret: str, guess: str) -> bool:
    return secrets.compare_digest(secret.encode(), guess.encode())


def read_sessions(folder: Path, report: Report) -> Sessions:
    try:
        return Sessions((folder / FILE).read_text())
    except FileNotFoundError:
        pass
    except (OSError, ValueError, RecursionError) as error:
        report(FILE, f"every phone must join again: {describe(error)}")
    return Sessions()
