"""The roster's rows. The box and `tapboom people` both write them, each only what it changed."""

import logging
import sqlite3
from typing import Annotated

from device.model.people import Person, Roster, folded
from device.saves.codec import DecodeError, decode, encode, parse
from rules.sheet import SEATS

log = logging.getLogger(__name__)


def read_roster(db: sqlite3.Connection) -> Roster:
    rows = db.execute("SELECT key, name, head_start, aids, gone FROM people")
    people = {str(row[0]): _person(*row) for row in rows}
    rows = db.execute("SELECT seat, person, file_name FROM chairs")
    chairs = [row for row in rows if type(row[0]) is int and row[0] in SEATS]
    return Roster(
        people,
        {seat: str(person) for seat, person, _ in chairs if person},
        {seat: str(name) for seat, _, name in chairs if name},
    )


def write_name(db: sqlite3.Connection, person: Person) -> None:
    """Add, rename or remove a person, and leave their aids alone."""
    db.execute(
        """INSERT INTO people VALUES (?, ?, 0, '[]', ?)
        ON CONFLICT (key) DO UPDATE SET name = excluded.name, gone = excluded.gone""",
        (person.key, person.name, person.gone),
    )


def write_roster(db: sqlite3.Connection, roster: Roster, before: Roster) -> None:
    """Write the box's changes. It renames and removes nobody, so cannot undo `tapboom people`."""
    for key, person in roster.people.items():
        if (old := before.people.get(key)) == person:
            continue
        if old is None:
            row = (key, person.name, person.gone)
            db.execute("INSERT OR IGNORE INTO people VALUES (?, ?, 0, '[]', ?)", row)
            old = Person(key, person.name, gone=person.gone)
        respelled = person.name != old.name and folded(person.name) == folded(old.name)
        if respelled or (old.gone and not person.gone):
            write_name(db, person)
        if (person.head_start, person.aids) != (old.head_start, old.aids):
            db.execute(
                "UPDATE people SET head_start = ?, aids = ? WHERE key = ?",
                (person.head_start, encode(person.aids), key),
            )
    for seat in SEATS:
        now, then = ((r.chairs.get(seat), r.from_file.get(seat, "")) for r in (roster, before))
        if now != then:
            db.execute("REPLACE INTO chairs VALUES (?, ?, ?)", (seat, *now))


def _person(key: object, name: object, head_start: object, aids: object, gone: object) -> Person:
    person = Person(str(key), str(name), gone=bool(gone))
    try:
        return person._replace(
            head_start=decode(Annotated[int, range(100)], head_start),  # type: ignore[arg-type]
            aids=decode(tuple[str, ...], parse(aids)),
        )
    except DecodeError as error:
        log.warning("saves: the aids of %s are left out, as they have %s", person.name, error)
        return person
