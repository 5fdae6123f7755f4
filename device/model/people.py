"""The people that the box knows, and who sits where. A guest is a seat with no person."""

import unicodedata
from collections.abc import Collection, Mapping, Sequence
from itertools import count
from random import Random
from typing import NamedTuple

from device.model.errors import BadInput
from device.model.names import is_blank, likeness, without_unseen
from rules.sheet import SEATS

LONGEST_NAME = 16
HANDICAP = "handicap"
"""An aid in every game: a head start that follows a person's recent results."""
TEAM_LETTERS = "–ABC"
"""Each team's letter. Team 0 is no team."""


class Person(NamedTuple):
    key: str
    """A random id that never changes, so that records follow a person who is renamed."""
    name: str
    head_start: int = 0
    aids: tuple[str, ...] = ()
    gone: bool = False
    """Whether they were removed. Their name brings them back, with their records."""
    name_version: float = 0
    """Counts their renames, removals and returns, so that the later one wins with no clock."""
    aids_version: float = 0
    """Counts the changes to their head start and aids."""

    def after(self, old: "Person") -> "Person":
        """This person as a change to `old`, with the next version of whatever differs."""
        renamed = (self.name, self.gone) != (old.name, old.gone)
        aided = (self.head_start, self.aids) != (old.head_start, old.aids)
        return self._replace(
            name_version=int(old.name_version) + 1 if renamed else old.name_version,
            aids_version=int(old.aids_version) + 1 if aided else old.aids_version,
        )

    def updated_by(self, stored: "Person") -> "Person":
        """This person with the stored name and aids, unless their own are later."""
        named = max(stored, self, key=lambda person: person.name_version)
        aided = max(stored, self, key=lambda person: person.aids_version)
        return named._replace(
            head_start=aided.head_start, aids=aided.aids, aids_version=aided.aids_version
        )


class Roster(NamedTuple):
    people: Mapping[str, Person] = {}
    """Everyone, by their key."""
    chairs: Mapping[int, str] = {}
    """By seat, the key of whoever sat there last."""
    from_file: Mapping[int, str] = {}
    """The settings' `names`, as they were when they last filled the chairs."""
    aliases: Mapping[str, str] = {}
    """By the key that another box gave someone, their key here."""
    run: str = ""
    """The random mark of this start of the box, from which new people's keys are derived."""

    @property
    def known(self) -> list[Person]:
        """The people who have not been removed, in alphabetical order."""
        here = (person for person in self.people.values() if not person.gone)
        return sorted(here, key=lambda person: unicodedata.normalize("NFD", folded(person.name)))

    @property
    def names(self) -> tuple[str, ...]:
        """The name in each seat, from seat 1. A guest's is empty."""
        return tuple(person.name if (person := self.at(seat)) else "" for seat in SEATS)

    def at(self, seat: int) -> Person | None:
        person = self.people.get(self.chairs.get(seat, ""))
        return None if person is None or person.gone else person

    @property
    def gone(self) -> set[str]:
        return {key for key, person in self.people.items() if person.gone}

    def holder(self, seat: int) -> str | int:
        """Whose a seat's records are: its person's key, or for a guest the seat itself."""
        return person.key if (person := self.at(seat)) else seat

    def seat_of(self, person: Person) -> int | None:
        return min((seat for seat, key in self.chairs.items() if key == person.key), default=None)

    def name_of(self, holder: str | int) -> str:
        """The name of the person with that key. A guest's is empty."""
        person = self.people.get(holder) if isinstance(holder, str) else None
        return person.name if person else ""

    def called(self, name: str) -> Person | None:
        return _closest(name, self.known)

    def local_key(self, key: str) -> str:
        """The key that someone has here, if another box gave them that one."""
        return self.aliases.get(key, key)

    def may_be_called(self, key: str, name: str) -> bool:
        """Whether that name is free for the person with that key."""
        other = self.called(name)
        return other is None or other.key == key

    def person_for(self, name: str) -> Person:
        """Whoever has that name or had it when they were removed, or else someone new."""
        if person := self.called(name):
            return person
        if person := _closest(name, self.people.values()):
            return person._replace(name=name, gone=False)
        keys = (key_from(self.run, folded(name), taken) for taken in count())
        return Person(next(key for key in keys if key not in self.people), name)

    def with_person(self, person: Person) -> "Roster":
        """Add or change a person. Every rename, removal and change of aids comes through here."""
        old = self.people.get(person.key, Person(person.key, person.name))
        return self._replace(people={**self.people, person.key: person.after(old)})

    def seated(self, seat: int, person: Person | None) -> "Roster":
        """Move a person to a seat. With no person, the seat becomes a guest's."""
        key = person and person.key
        chairs = {other: k for other, k in self.chairs.items() if other != seat and k != key}
        if person is None:
            return self._replace(chairs=chairs)
        return self.with_person(person)._replace(chairs={**chairs, seat: person.key})

    def following(self, names: Sequence[str]) -> "Roster":
        """Seat the names in the settings that are new there, and not all of them at every start."""
        roster, from_file = self, {seat: name for seat, name in enumerate(names, 1) if name}
        for seat in SEATS:
            if (name := from_file.get(seat)) != self.from_file.get(seat):
                person = roster.person_for(name)._replace(name=name) if name else None
                twins = {s: k for s, k in roster.chairs.items() if from_file.get(s) == name}
                roster = roster.seated(seat, person)
                if person:  # a file may give two seats one name
                    twins = {s: key for s, key in twins.items() if key == person.key}
                    roster = roster._replace(chairs={**roster.chairs, **twins})
        return roster._replace(from_file=from_file)

    def told_of(self, stored: "Roster") -> "Roster":
        """Take in what `tapboom people` or a restore has changed. The chairs stay."""
        people = dict(self.people)
        for key, person in stored.people.items():
            people[key] = people.get(key, person).updated_by(person)
        for alias in people.keys() & stored.aliases.keys():  # a scene may still hold that key
            people[alias] = people[alias]._replace(gone=True)
        chairs = {seat: stored.aliases.get(key, key) for seat, key in self.chairs.items()}
        return self._replace(people=people, chairs=chairs, aliases=stored.aliases)


def key_from(*parts: object) -> str:
    """Derive a person's key, which is as random as the most random of its parts."""
    # Python keeps this sequence across versions, and hashlib would load 3 MiB of OpenSSL.
    return f"{int(Random(ascii(parts)).random() * 2**53):016x}"


def _closest(name: str, people: Collection[Person]) -> Person | None:
    """Whoever has that name, or else one that looks the same. Older saves may hold both."""
    alike = [person for person in people if likeness(person.name) == likeness(name)]
    exact = [person for person in people if folded(person.name) == folded(name)]
    return next(iter(exact + alike), None)


def folded(name: str) -> str:
    """The form in which names are compared, which ignores case."""
    return unicodedata.normalize("NFC", unicodedata.normalize("NFD", name).casefold())


def has_controls(text: str) -> bool:
    """Whether it has control characters, line breaks, or what is left of bad UTF-8."""
    return any(unicodedata.category(letter) in ("Cc", "Cs", "Zl", "Zp") for letter in text)


def checked_name(typed: str) -> str:
    """The name as it will be kept. Raises BadInput for what cannot be a name."""
    if has_controls(typed):
        raise BadInput(f"the name {typed!r:.40} holds a control character, or is not UTF-8")
    name = without_unseen(typed)
    if is_blank(name):
        raise BadInput("a name cannot be blank")
    if len(name) > LONGEST_NAME:
        raise BadInput(f"the name {name!r:.40} is over {LONGEST_NAME} letters")
    return name
