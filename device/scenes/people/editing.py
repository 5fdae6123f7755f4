"""The menus that rename and remove people, with nothing but the buttons."""

from dataclasses import replace

from device.model.effects import RemovePerson, RenamePerson
from device.model.people import folded
from device.model.text import as_it_is
from device.model.view import View
from device.scenes.base import BoxState, Choice, Step, go
from device.scenes.menu import Question, Submenu, back_to, leads_to
from device.scenes.people import say
from device.scenes.people.spelling import Spelling


class Everyone(Submenu):
    """Lists the people that the box knows."""

    name = "everyone"
    heading = say("everyone")

    def entries(self, box: BoxState) -> list[Choice]:
        afresh = replace(self, cursor=0)
        people = (
            leads_to(f"person-{folded(p.name)}", as_it_is(p.name), PersonMenu(afresh, p.key))
            for p in box.roster.known
        )
        return [*(choice._replace(role="name") for choice in people), back_to(self.back)]


class PersonMenu(Submenu):
    """Offers to rename or remove one person."""

    name = "person"
    person: str

    def backdrop(self, box: BoxState) -> View:
        return View(as_it_is(box.roster.name_of(self.person)))

    def entries(self, box: BoxState) -> list[Choice]:
        name = box.roster.name_of(self.person)
        yes = leads_to("yes", say("remove.yes"), self.back, RemovePerson(self.person))
        asking = Question(self, say("remove.ask", who=name), say("remove.no"), yes)
        on_a_phone = any(box.roster.holder(seat) == self.person for seat in box.private)
        return [
            leads_to("rename", say("rename"), Renaming(self, self.person, letters=name)),
            *([] if on_a_phone else [leads_to("remove", say("remove"), asking)]),
            back_to(self.back),
        ]


class Renaming(Spelling):
    """Spells a person's new name."""

    name = "rename"
    heading = say("rename")
    person: str

    def accepts(self, name: str, box: BoxState) -> bool:
        return box.roster.may_be_called(self.person, name)

    def spelled(self, name: str, box: BoxState) -> Step:
        return go(self.back, RenamePerson(self.person, name))
