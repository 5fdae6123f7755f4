"""The menus that give a seat its person, aids and team, with nothing but the buttons."""

from dataclasses import replace

from device.model.effects import SeatPerson, SetTeam
from device.model.people import TEAM_LETTERS, Person, folded
from device.model.text import Text, as_it_is, figure, player
from device.model.view import Chip, Seats, View, on_seat
from device.scenes.base import BoxState, Choice, Step, go, stay
from device.scenes.menu import Submenu, Subscene, back_to, leads_to
from device.scenes.people import say
from device.scenes.people.aids import Aids, chair
from device.scenes.people.chairs import may_sit
from device.scenes.people.editing import Everyone
from device.scenes.people.spelling import Spelling
from rules.match import AnyMatch

PICKER = "who"
"""The option that a seat takes by holding its button."""


class PeopleMenu(Submenu):
    """Leads to each seat's person, the teams, and everyone that the box knows."""

    name = "people"
    heading = say("people")

    def entries(self, box: BoxState) -> list[Choice]:
        teams = leads_to("teams", say("teams"), Teams(self, box.next.people or box.seats))
        everyone = (
            [leads_to("everyone", say("everyone"), Everyone(self))] if box.roster.known else []
        )
        chairs = (chair(seat, PersonPicker(self, seat), box) for seat in box.seats)
        return [*chairs, teams, *everyone, back_to(self.back)]


class PersonPicker(Submenu):
    """Asks who sits in a seat. Whoever is there comes first, so a stray OK changes nothing."""

    name = "who"
    seat: int
    match: AnyMatch | None = None
    """The match that is being joined."""

    def backdrop(self, box: BoxState) -> View:
        return View(say("who", seat=self.seat))

    def entries(self, box: BoxState) -> list[Choice]:
        sitting, afresh = box.roster.at(self.seat), replace(self, cursor=0)
        free = [
            p for p in box.roster.known if p != sitting and may_sit(p, self.seat, self.match, box)
        ]
        entries = [self._entry(person) for person in (sitting, *free)]
        if self.seat not in box.private:
            entries += [self._entry(None)] if sitting else []
            entries.append(leads_to("new", say("who.new"), NameEntry(afresh, afresh)))
        entries.append(leads_to("aids", say("aids"), Aids(self.back, self.seat)))
        if self.match and not self.match.started:
            people = tuple(sorted({*self.match.people, self.seat}))
            entries.append(leads_to("teams", say("teams"), Teams(self.back, people)))
        return [*entries, back_to(self.back)]

    def pick(self, person: Person | None) -> Step:
        return go(self.back, SeatPerson(self.seat, person.name if person else ""))

    def _entry(self, person: Person | None) -> Choice:
        if person is None:
            return Choice("guest", say("guest"), lambda at: self.pick(None))
        name = as_it_is(person.name)
        option = f"person-{folded(person.name)}"
        return Choice(option, name, lambda at: self.pick(person), role="name")


class NameEntry(Spelling):
    """Spells the name of someone who is sitting down."""

    name = "spell"
    heading = say("who.new")
    who: PersonPicker

    def accepts(self, name: str, box: BoxState) -> bool:
        return may_sit(box.roster.person_for(name), self.who.seat, self.who.match, box)

    def spelled(self, name: str, box: BoxState) -> Step:
        return self.who.pick(box.roster.person_for(name))


class Teams(Subscene):
    """Each press moves a seat on to the next team. A person keeps theirs until the box is off."""

    name = "teams"
    people: tuple[int, ...]

    def view(self, box: BoxState) -> View:
        teams = {seat: box.evening.teams.get(box.roster.holder(seat), 0) for seat in self.people}
        together = len(set(teams.values())) == 1 and all(teams.values())
        chips = (Chip(s, player(s), value=figure(TEAM_LETTERS[team])) for s, team in teams.items())
        return View(
            say("teams.together") if together else say("teams"),
            Seats(tuple(chips)),
            seat_hint=say("hint.team"),
            big_hint=say("hint.done"),
            lit=self.people,
        )

    def choices(self, box: BoxState) -> list[Choice]:
        turns = (self.as_press(s, "team", say("hint.team"), box, on_seat(s)) for s in self.people)
        return [
            *(turn._replace(repeats=True) for turn in turns),
            back_to(self.back)._replace(role="big"),
        ]

    def pressed(self, seat: int, at: float, box: BoxState) -> Step:
        if seat not in self.people:
            return stay(self)
        holder = box.roster.holder(seat)
        return stay(
            self, SetTeam(holder, (box.evening.teams.get(holder, 0) + 1) % len(TEAM_LETTERS))
        )

    ok = Subscene.held


def team_name(team: int) -> Text:
    return say("team", letter=TEAM_LETTERS[team : team + 1])
