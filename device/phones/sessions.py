"""The phones that have been let in. A file keeps them, so a restart costs nobody their seat."""

import json
import secrets
from dataclasses import dataclass
from pathlib import Path

from device.drivers.faults import Report, describe
from device.drivers.worker import Worker
from device.model.text import Text, as_it_is
from device.phones.phrasebook import say
from device.phones.snapshot import TABLE
from device.system.files import PRIVATE, write_whole
from rules.sheet import SEATS

FILE = "phones.json"
LETTERS, CODE_LENGTH = "BCDFGHJKLMNPQRSTVWXZ", 4
"""With no vowels, a code spells no word."""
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
    reserved_until: float | None = None
    """Until when its seat is kept for it. With None, others may take the seat."""
    joining: bool = False
    """It joins the game as soon as that is offered."""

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
        if stored:
            try:
                self._restore(**json.loads(stored))
            except (TypeError, RecursionError) as error:
                raise ValueError(error) from None

    def _restore(self, code: str, tickets: list[list[object]]) -> None:
        if not isinstance(code, str) or len(code) != CODE_LENGTH or set(code) - set(LETTERS):
            raise ValueError("that is no code")
        self.code = code
        for fields in tickets:
            match fields:
                case [int(number), str(token), None | int() as seat, str(name), bool(host)] if (
                    token and token.isascii() and seat in (None, TABLE, *SEATS)
                ):
                    self.all.append(Session(number, token, seat, name, host))
                case _:
                    raise ValueError("that is no session")

    @property
    def stored(self) -> str:
        sessions = [[t.number, t.token, t.seat, t.name, t.host] for t in self.all]
        return json.dumps({"code": self.code, "tickets": sessions})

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


def same(secret: str, guess: str) -> bool:
    return secrets.compare_digest(secret.encode(), guess.encode())


class SessionFile(Worker[str]):
    def __init__(self, folder: Path, report: Report) -> None:
        self._file, self._report = folder / FILE, report
        self._wanted = self._written = ""
        super().__init__("sessions")

    def read(self) -> Sessions:
        try:
            self._wanted = self._written = self._file.read_text()
            return Sessions(self._written)
        except FileNotFoundError:
            pass
        except (OSError, ValueError) as error:
            self._report(FILE, f"every phone must join again: {describe(error)}")
        return Sessions()

    def keep(self, stored: str) -> None:
        if stored != self._wanted:
            self._wanted = stored
            self.give(stored)

    def work(self) -> None:
        while not self.closing:
            self.take(None)
            self._write()
        self._write()

    def _write(self) -> None:
        if (stored := self._wanted) == self._written:
            return
        try:
            # Anyone may read the saves, but a token is a seat.
            write_whole(self._file, stored.encode(), mode=PRIVATE)
        except OSError as error:
            self._report(FILE, f"phones will lose their seats at a restart: {describe(error)}")
        else:
            self._written = stored
            self._report(FILE, None)
