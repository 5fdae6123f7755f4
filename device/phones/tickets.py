"""Who has been let in. It is kept in a file, so that a restart costs nobody their seat."""

import json
import secrets
from dataclasses import dataclass
from pathlib import Path

from device.drivers.faults import Report, describe
from device.drivers.worker import Worker
from device.model.text import Text, as_it_is
from device.phones.phrasebook import say
from device.phones.sight import TABLE
from device.system.files import PRIVATE, write_whole
from rules.sheet import SEATS

FILE = "phones.json"
LETTERS, CODE_LENGTH = "BCDFGHJKLMNPQRSTVWXZ", 4
"""With no vowels, a code spells no word."""
MOST_TICKETS = 64


@dataclass(eq=False)
class Ticket:
    number: int
    """Unlike the token, it may be shown."""
    token: str
    seat: int | None = None
    name: str = ""
    host: bool = False
    holds_until: float | None = None
    """With none its seat is free for others, though it may still come back to it."""
    joining: bool = False
    """It joins the game as soon as that is offered."""

    @property
    def held(self) -> int | None:
        return None if self.holds_until is None else self.seat

    @property
    def label(self) -> Text:
        if self.seat == TABLE:
            return say("phones.table")
        if self.name:
            return as_it_is(self.name)
        return say("phones.number", n=self.number)


class Tickets:
    def __init__(self, stored: str = "") -> None:
        """Raises ValueError for text that `stored` did not make."""
        self.all: list[Ticket] = []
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
                    self.all.append(Ticket(number, token, seat, name, host))
                case _:
                    raise ValueError("that is no ticket")

    @property
    def stored(self) -> str:
        tickets = [[t.number, t.token, t.seat, t.name, t.host] for t in self.all]
        return json.dumps({"code": self.code, "tickets": tickets})

    def change_code(self) -> None:
        before = self.code
        while self.code == before:
            self.code = "".join(secrets.choice(LETTERS) for _ in range(CODE_LENGTH))

    def issue(self) -> Ticket:
        if len(self.all) >= MOST_TICKETS:  # the oldest of those that would be missed least
            self.all.remove(min(self.all, key=lambda t: (t.held is not None, t.host, bool(t.name))))
        number = max((ticket.number for ticket in self.all), default=0) + 1
        self.all.append(ticket := Ticket(number, secrets.token_urlsafe(16)))
        return ticket

    def with_token(self, token: str) -> Ticket | None:
        return next((ticket for ticket in self.all if same(ticket.token, token)), None)

    def numbered(self, number: int) -> Ticket | None:
        return next((ticket for ticket in self.all if ticket.number == number), None)

    def holding(self, seat: int) -> Ticket | None:
        return next((ticket for ticket in self.all if ticket.held == seat), None)


def same(secret: str, guess: str) -> bool:
    return secrets.compare_digest(secret.encode(), guess.encode())


class TicketFile(Worker[str]):
    def __init__(self, folder: Path, report: Report) -> None:
        self._file, self._report = folder / FILE, report
        self._wanted = self._written = ""
        super().__init__("tickets")

    def read(self) -> Tickets:
        try:
            self._wanted = self._written = self._file.read_text()
            return Tickets(self._written)
        except FileNotFoundError:
            pass
        except (OSError, ValueError) as error:
            self._report(FILE, f"every phone must join again: {describe(error)}")
        return Tickets()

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
