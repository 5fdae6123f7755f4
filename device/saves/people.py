"""The roster's rows, which the box, `tapboom people` and a restore all write.

Each box gives a name its own random key, so after a restore one person may have several rows.
They are read as one and never joined in the file, so the order of restores cannot matter.
"""

import logging
import sqlite3
from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import Annotated, Any

from device.model.people import Person, Roster, folded
from device.saves.codec import DecodeError, decode, encode, parse
from rules.sheet import SEATS

log = logging.getLogger(__name__)
COLUMNS = "key, name, head_start, aids, gone, name_version, aids_version"


def read_roster(db: sqlite3.Connection) -> Roster:
    stored = db.execute(f"SELECT {COLUMNS} FROM people ORDER BY rowid")
    groups = _namesakes([_person(*row) for row in stored])
    aliases = {other.key: first.key for first, *others in groups for other in others}
    rows = db.execute("SELECT seat, person, file_name FROM chairs")
    chairs = [row for row in rows if type(row[0]) is int and row[0] in SEATS]
    return Roster(
        {group[0].key: _as_one(group) for group in groups},
        {seat: aliases.get(person, str(person)) for seat, person, _ in chairs if person},
        {seat: str(name) for seat, _, name in chairs if name},
        aliases,
    )


def write_roster(db: sqlite3.Connection, roster: Roster, before: Roster) -> None:
    """Write what has changed since `before`, unless the file holds a later change."""
    if changed := [p for key, p in roster.people.items() if p != before.people.get(key)]:
        _write_people(db, changed)
    for seat in SEATS:
        now, then = ((r.chairs.get(seat), r.from_file.get(seat, "")) for r in (roster, before))
        if now != then:
            db.execute("REPLACE INTO chairs VALUES (?, ?, ?)", (seat, *now))


def with_local_keys(facts: str, aliases: Mapping[str, str]) -> str:
    """Put this box's keys for people into a stored event, which another box may have written."""
    for alias, key in aliases.items():
        facts = str(facts).replace(encode(alias), encode(key))
    return facts


def _write_people(db: sqlite3.Connection, people: Iterable[Person]) -> None:
    stored = read_roster(db)
    for person in people:
        key = stored.aliases.get(person.key, person.key)
        if (old := stored.people.get(key)) is None:
            row = (*person[:3], encode(person.aids), *person[4:])
            db.execute(f"INSERT INTO people ({COLUMNS}) VALUES (?, ?, ?, ?, ?, ?, ?)", row)
            continue
        keys = [key, *(alias for alias, same in stored.aliases.items() if same == key)]
        if person.name_version > old.name_version:
            db.executemany(
                "UPDATE people SET name = ?, gone = ?, name_version = ? WHERE key = ?",
                [(person.name, person.gone, person.name_version, key) for key in keys],
            )
        if person.aids_version > old.aids_version:
            db.executemany(
                "UPDATE people SET head_start = ?, aids = ?, aids_version = ? WHERE key = ?",
                [(person.head_start, encode(person.aids), person.aids_version, k) for k in keys],
            )


def _namesakes(rows: list[Person]) -> list[list[Person]]:
    """Group the rows by name. A name typed anew brings a removed person back, but not a rename."""
    typed = {folded(row.name) for row in rows if not row.gone and not row.name_version}
    groups = defaultdict[tuple[str, bool], list[Person]](list)
    for row in rows:
        name = folded(row.name)
        groups[name, row.gone and name not in typed].append(row)
    return list(groups.values())


def _as_one(rows: list[Person]) -> Person:
    """Read one person's rows, under the key that this box knew first."""
    named = max(rows, key=lambda row: (not row.gone, row.name_version, row.name))
    # Versions below 1 date from a migration, and say nothing between two boxes.
    aided = max(rows, key=lambda row: (int(row.aids_version), row.head_start, row.aids))
    return Person(
        *(rows[0].key, named.name, aided.head_start, aided.aids, named.gone),
        name_version=max(row.name_version for row in rows),
        aids_version=max(row.aids_version for row in rows),
    )


def _person(
    key: object, name: object, head_start: object, aids: object, gone: object, *versions: Any
) -> Person:
    person = Person(str(key), str(name), gone=bool(gone))
    try:
        name_version, aids_version = (decode(float, version) for version in versions)
        person = person._replace(name_version=name_version, aids_version=aids_version)
        return person._replace(
            head_start=decode(Annotated[int, range(100)], head_start),  # type: ignore[arg-type]
            aids=decode(tuple[str, ...], parse(aids)),
        )
    except DecodeError as error:
        log.warning("saves: the aids of %s are left out, as they have %s", person.name, error)
        return person
