"""The cursor: a seat's button means "next", holding it "back", and the big button "OK"."""

from collections.abc import Sequence
from dataclasses import field, replace
from typing import ClassVar

from device.model.text import Text, say
from device.model.view import View
from device.scenes.base import BoxState, Choice, Owner, Request, Scene, Step, go, stay

MOST_ENTRIES = 7
"""The longest that a menu may be. Only a list, such as of people or letters, is longer."""


class Menu(Scene):
    """A scene with a list of entries, and a cursor on one of them."""

    heading: ClassVar[Text]
    cursor: int = field(default=0, kw_only=True)

    def entries(self, box: BoxState) -> Sequence[Choice]:
        """The choices that the cursor steps through."""
        raise NotImplementedError

    def backdrop(self, box: BoxState) -> View:
        """The view without the entries. Most menus show only their heading."""
        return View(self.heading)

    def cursor_seats(self, box: BoxState) -> tuple[int, ...]:
        return self.awaited(box) or box.seats

    def choices(self, box: BoxState) -> Sequence[Choice]:
        return self.entries(box)

    def view(self, box: BoxState) -> View:
        menu = tuple(entry.option for entry in self.entries(box))
        backdrop, several = self.backdrop(box), len(menu) > 1
        return backdrop._replace(
            menu=menu,
            cursor=self.cursor % len(menu),
            seat_hint=say("hint.next") if several else None,
            big_hint=backdrop.big_hint or say("hint.ok"),
            lit=self.cursor_seats(box) if several else (),
        )

    def stepped(self, by: int, box: BoxState) -> Step:
        return stay(replace(self, cursor=(self.cursor + by) % len(self.entries(box))))

    def ok(self, at: float, box: BoxState) -> Step:
        entries = self.entries(box)
        return entries[self.cursor % len(entries)].take(at)


class Subscene(Scene):
    """A scene that is left by holding the big button, or on a phone by choosing "back"."""

    back: Scene

    def choices(self, box: BoxState) -> Sequence[Choice]:
        return [back_to(self.back)]

    def held(self, at: float, box: BoxState) -> Step:
        return go(self.back)


class Submenu(Menu, Subscene):
    """A menu that was opened from another scene."""


class Question(Submenu):
    """A yes-or-no question before anything that ends or erases. The cursor starts on "no"."""

    name = "question"
    title: Text
    no: Text
    yes: Choice

    def backdrop(self, box: BoxState) -> View:
        return View(self.title)

    def entries(self, box: BoxState) -> list[Choice]:
        return [way_back("no", self.no, self.back), self.yes]


def leads_to(id: str, text: Text, scene: Scene, *effects: Request) -> Choice:
    return Choice(id, text, lambda at: go(scene, *effects))


def way_back(id: str, text: Text, scene: Scene) -> Choice:
    """A choice that changes nothing, so that guests may take it if their host has gone."""
    return leads_to(id, text, scene)._replace(owner=Owner.HOST_IF_ANY)


def back_to(scene: Scene) -> Choice:
    return way_back("back", say("back"), scene)
