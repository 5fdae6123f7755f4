"""The pages on how to play: before a practice round, from the pause, and on one phone alone."""

from dataclasses import replace

from device.model.effects import OpenMenu
from device.model.state import BotsWanted
from device.model.text import figure, say
from device.model.view import Seats, View
from device.scenes.base import (
    AnyPlaying,
    BoxState,
    Choice,
    CloseAside,
    Owner,
    Scene,
    Step,
    go,
    owned,
    stay,
)
from device.scenes.play.seating import lined_up, match_for, seat_chips
from rules.match import AnyMatch


def pages_of(match: AnyMatch, box: BoxState, *, phone: bool = False) -> tuple[View, ...]:
    """A game's pages, worded for a phone on one, or where every player has one."""
    flow = box.flow_of(match)
    return (flow.phone_pages if phone or box.all_on_phones(match.people) else ()) or flow.pages


def _numbered(pages: tuple[View, ...], page: int) -> View:
    return pages[page]._replace(
        corner=figure(f"{page + 1}/{len(pages)}"), seat_hint=say("hint.back") if page else None
    )


class HowToPlay(Scene):
    """A game's pages, to look something up in. The big button goes on, and a seat's goes back."""

    name = "rules"
    match: AnyMatch
    back: Scene | None = None
    """The scene that it was opened from. With none, it is one phone's aside."""
    page: int = 0

    def view(self, box: BoxState) -> View:
        pages = pages_of(self.match, box)
        return _numbered(pages, self.page)._replace(
            big_hint=say("hint.next") if self.page + 1 < len(pages) else say("hint.done"),
            hold_hint=say("hint.back"),
            lit=box.seats if self.page else (),
        )

    def private_view(self, seat: int, box: BoxState) -> View | None:
        if seat not in box.private:
            return None
        # With no hints, since beside a race a phone would take them for the race's button.
        return _numbered(pages_of(self.match, box, phone=True), self.page)._replace(seat_hint=None)

    def choices(self, box: BoxState) -> list[Choice]:
        """A phone always has the same three, so that none moves under a finger."""
        return owned(
            Owner.PLAYERS,
            Choice("previous", say("rules.previous"), lambda at: self.stepped(-1, box)),
            Choice("back", say("rules.close"), lambda at: self.held(at, box)),
            Choice("next", say("rules.next"), lambda at: self.ok(at, box), role="big"),
        )

    def pressed(self, seat: int, at: float, box: BoxState) -> Step:
        return self.stepped(-1, box)

    def stepped(self, by: int, box: BoxState) -> Step:
        last = len(pages_of(self.match, box)) - 1
        return stay(replace(self, page=min(max(self.page + by, 0), last)))

    def ok(self, at: float, box: BoxState) -> Step:
        is_last = self.page + 1 == len(pages_of(self.match, box))
        return self.held(at, box) if is_last else self.stepped(1, box)

    def held(self, at: float, box: BoxState) -> Step:
        return go(self.back) if self.back else stay(self, CloseAside())


class Lesson(AnyPlaying):
    """The pages that open a practice round. The first teaches the buttons by asking for them."""

    name = "practice"
    on_hold = (OpenMenu(),)
    page: int = 0
    tried: bool = False
    """Whether a seat's button has been pressed."""

    def view(self, box: BoxState) -> View:
        return self._shown(box, phone=box.all_on_phones(self.match.people))

    def private_view(self, seat: int, box: BoxState) -> View | None:
        return self._shown(box, phone=True) if seat in box.private else None

    def choices(self, box: BoxState) -> list[Choice]:
        outside = sorted(box.private.difference(self.match.people))
        return [self.as_press(seat, "join", say("join"), box) for seat in outside]

    def pressed(self, seat: int, at: float, box: BoxState) -> Step:
        if self.page and seat in self.match.people:
            return self.stepped(-1, box)
        match = lined_up(self.match, {*self.match.people, seat}, box)
        return stay(replace(self, match=match, tried=True))

    def stepped(self, by: int, box: BoxState) -> Step:
        last = len(self._pages(box)) if self.match.people else 0
        return stay(replace(self, page=min(max(self.page + by, 0), last)))

    def ok(self, at: float, box: BoxState) -> Step:
        if not self.match.people:
            return stay(self)
        if self.page < len(self._pages(box)):
            return self.stepped(1, box)
        flow = box.flow_of(self.match)
        return go((flow.practice or flow.scene)(self.match, at, box))

    def _pages(self, box: BoxState, *, phone: bool = False) -> tuple[View, ...]:
        before_practice = box.flow_of(self.match).pages_before_practice
        return pages_of(self.match, box, phone=phone)[:before_practice]

    def _shown(self, box: BoxState, *, phone: bool) -> View:
        people = self.match.people
        line = say("lesson.big") if self.tried else say("lesson.seat")
        controls = View(
            say("lesson.phone") if phone else say("lesson.buttons"),
            Seats(seat_chips(self.match, people, box)),
            lines=(say("lesson.tap") if phone else line,),
            blinking=tuple(seat for seat in box.seats if seat not in people),
        )
        view = _numbered((controls, *self._pages(box, phone=phone)), self.page)
        return view._replace(
            seat_hint=view.seat_hint or say("hint.me"),
            big_hint=say("hint.ok") if people else None,
            hold_hint=say("hint.menu"),
            lit=people,
        )


def lesson(box: BoxState, at: float) -> Lesson:
    """Begin a practice for whoever is seated: one round, at the first level, never saved."""
    match = match_for(box.with_next(level=None))
    match = match._replace(heading=match.heading._replace(key="practice", length=1), practice=True)
    return Lesson(lined_up(match, box.next.people, box, BotsWanted()))
