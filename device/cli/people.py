"""List the people that the box knows, or add, rename or remove one. Safe while the box runs."""

import argparse
import json
import os
import sys
from collections.abc import Callable
from pathlib import Path

from device.backup.folder import as_owner
from device.cli.options import add_json
from device.cli.places import add_saves_folder, saves_folder
from device.config.doubts import respelled_names
from device.config.errors import in_english
from device.model.errors import BadInput, Failure
from device.model.people import Person, Roster, checked_name
from device.model.records import Records
from device.saves.file import NAME, is_emptied, reading, writing
from device.saves.history import records
from device.saves.people import read_roster, write_roster

ACTIONS = {"add": ("NAME",), "rename": ("OLD", "NEW"), "remove": ("NAME",)}
Change = tuple[Person, str]
"""The person as they are to be stored, and what to tell the user."""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.usage = "%(prog)s [add NAME | rename OLD NEW | remove NAME] [--json] [--state-dir D]"
    parser.add_argument("action", nargs="?", choices=ACTIONS, help="with none, list them")
    parser.add_argument("names", nargs="*", metavar="NAME", help="16 letters at most")
    add_json(parser)
    add_saves_folder(parser)


def run(args: argparse.Namespace) -> None:
    folder, done = saves_folder(args), ""
    if args.action:
        if len(args.names) != len(wanted := ACTIONS[args.action]):
            raise BadInput(
                f"people {args.action} takes {' '.join(wanted)}; put a name with spaces in quotes"
            )
        change = CHANGES[args.action]
        done = _change(folder, lambda roster: change(roster, *args.names))
        if args.action != "remove":
            for doubt in respelled_names([checked_name(args.names[-1])]):
                print(f"tapboom: warning: {in_english(doubt)}", file=sys.stderr)
    if done and not args.json:
        print(done)
        return
    with reading(folder) as db:
        roster, best = (read_roster(db), records(db)) if db else (Roster(), Records())
    wins = dict(best.all_wins)
    for person in roster.known:
        seat, won = roster.seat_of(person), wins.get(person.key, 0)
        facts = {"name": person.name, "seat": seat, "wins": won}
        help_given = {"head_start": person.head_start, "aids": person.aids}
        print(json.dumps(facts | help_given) if args.json else _line(person, seat, won))
    if not roster.known and not args.json:
        print(f"Nobody is known in {folder}. Add someone with: tapboom people add NAME")


def _change(folder: Path, change: Callable[[Roster], Change]) -> str:
    with reading(folder) as db:  # so that a refusal makes no file, and migrates none
        change(read_roster(db) if db else Roster())
    if is_emptied(folder):
        raise Failure(f"{folder / NAME} is empty, so its games are lost: restore it, or delete it")
    if folder.is_dir() and not os.access(folder, os.W_OK) and folder.stat().st_uid != os.geteuid():
        raise Failure(f"the saves in {folder} are another user's: use sudo")
    with as_owner(folder), writing(folder) as db:
        roster = read_roster(db)._replace(run=os.urandom(6).hex())
        person, done = change(roster)
        write_roster(db, roster.with_person(person), roster)
    return done


def _add(roster: Roster, typed: str) -> Change:
    name = checked_name(typed)
    _check_free(name, roster)
    person = roster.person_for(name)
    return person, f"{name} is back." if person.key in roster.people else f"Added {name}."


def _rename(roster: Roster, old: str, typed: str) -> Change:
    person, new = known_person(old, roster), checked_name(typed)
    _check_free(new, roster, but=person)
    return person._replace(name=new), f"{person.name} is now {new}."


def _remove(roster: Roster, name: str) -> Change:
    person = known_person(name, roster)
    done = f"Removed {person.name}. Adding the name again brings their records back."
    return person._replace(gone=True), done


CHANGES: dict[str, Callable[..., Change]] = {"add": _add, "rename": _rename, "remove": _remove}


def known_person(name: str, roster: Roster) -> Person:
    if person := roster.called(name):
        return person  # even by a name that is no longer allowed
    raise BadInput(f"nobody is called {checked_name(name)}; 'tapboom people' lists who is known")


def _check_free(name: str, roster: Roster, but: Person | None = None) -> None:
    if (other := roster.called(name)) and other != but:
        raise BadInput(f"there is already someone called {other.name}")


def _line(person: Person, seat: int | None, wins: int) -> str:
    notes = (
        seat and f"seat {seat}",
        wins and f"{wins} win{'s' * (wins != 1)}",
        person.head_start and f"head start of {person.head_start}",
        person.aids and f"aids: {' and '.join(person.aids)}",
    )
    return f"{person.name:<16}  {', '.join(note for note in notes if note)}".rstrip()
