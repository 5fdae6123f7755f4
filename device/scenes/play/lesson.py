"""The pages that open a practice round. The first teaches the buttons by asking for them."""

from dataclasses import replace

from device.model.effects import OpenMenu
from device.model.text import figure, say
from device.model.view import Seats, View
from device.scenes.base import AnyPlaying, BoxState, Step, go, stay
from device.scenes.play.seating import lined_up, match_for, seat_chips


class Lesson(AnyPlaying):
    name = "practice"
    on_hold = (OpenMenu(),)
    pages: tuple[View, ...]
    page: int = 0
    tried: bool = False
    """Whether a seat's button has been pressed."""

    def view(self, box: BoxState) -> View:
        people = self.match.people
        buttons = View(
            say("lesson.buttons"),
            Seats(seat_chips(self.match, people, box)),
            lines=(say("lesson.big") if self.tried else say("lesson.seat"),),
            seat_hint=say("hint.me"),
            lit=people,
            blinking=tuple(seat for seat in box.seats if seat not in people),
        )
        return (buttons, *self.pages)[self.page]._replace(
            corner=figure(f"{self.page + 1}/{len(self.pages) + 1}"),
            big_hint=say("hint.ok") if people else None,
            hold_hint=say("hint.menu"),
        )

    def pressed(self, seat: int, at: float, box: BoxState) -> Step:
        match = lined_up(self.match, {*self.match.people, seat}, box)
        return stay(replace(self, match=match, tried=True))

    def stepped(self, by: int, box: BoxState) -> Step:
        last = len(self.pages) if self.match.people else 0
        return stay(replace(self, page=min(max(self.page + by, 0), last)))

    def ok(self, at: float, box: BoxState) -> Step:
        if not self.match.people:
            return stay(self)
        if self.page < len(self.pages):
            return self.stepped(1, box)
        flow = box.flow_of(self.match)
        return go((flow.practice or flow.scene)(self.match, at, box))


def lesson(box: BoxState, at: float) -> Lesson:
    """Begin a practice for whoever is seated: one round, at the first level, never saved."""
    match = match_for(box.with_next(level=None))
    match = match._replace(heading=match.heading._replace(key="practice", length=1), practice=True)
    return Lesson(lined_up(match, box.next.people, box), box.catalog.flows[box.next.game].pages)
