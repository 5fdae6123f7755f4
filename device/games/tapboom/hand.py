"""Before the fuse is lit: the hand to pick up, and the countdown."""

from dataclasses import replace
from math import inf

from device.games.tapboom.cards import TapBoomScene, bonus, held
from device.games.tapboom.fuse import Burning
from device.games.tapboom.pages import is_coached
from device.games.tapboom.words import say
from device.model import tunes
from device.model.effects import Effect, OpenMenu, Speak
from device.model.text import LEVEL_NAMES, figure
from device.model.view import PAUSE_HINT, Banner, Cards, View
from device.scenes.base import AnyPlaying, BoxState, Choice, Step, go, stay
from device.scenes.play.languages import language_hint, switch_language
from device.scenes.play.lesson import pages_of
from device.scenes.play.players import joining
from device.scenes.play.seating import leaving_lines, lined_up, naming_lines, seat_chips, toggled
from rules.tapboom.events import Lit
from rules.tapboom.levels import level_named
from rules.tapboom.round import TapBoom

COUNT_FROM = 3
LATE_WAIT = 1.5
"""The seconds after a countdown has been stopped in which a player's press still means "wait"."""


class Hand(TapBoomScene):
    """The cards to pick up. Before round 1, a seat's button also joins or leaves."""

    name = "hand"
    waited: bool = False
    latecomer: bool = False
    """Whether someone who is not playing has pressed, and so is told how to join."""
    left: int | None = None
    """The seat that a press last took out."""
    stopped_at: float = -inf
    """When the countdown was stopped."""

    @property
    def inviting(self) -> bool:
        return not self.match.started

    def view(self, box: BoxState) -> View:
        match, round_ = self.match, self.match.state
        faces, people = held(round_.deal), match.people
        pick_up = say("hand.double") if is_coached(match, box) else say("hand.pick-up")
        view = View(
            self.round_title(),
            Cards(faces, (), *(bonus(round_.deal) or ())),
            corner=LEVEL_NAMES[round_.level],
            lines=(pick_up.given(n=min(level_named(round_.level).usable, len(faces))),),
            game=say("title"),
            big_hint=say("hint.ready"),
            hold_hint=PAUSE_HINT,
        )
        if match.started:
            return view._replace(lines=(*view.lines, say("late.how"))) if self.latecomer else view
        left = leaving_lines(self.left, people, box)
        return view._replace(
            body=Cards(faces, seat_chips(match, people, box)),
            lines=(*left, *view.lines) if left else (*view.lines, *naming_lines(people, box)),
            seat_hint=say("hint.join-leave") if people else say("hint.join"),
            big_hint=say("hint.go") if people else language_hint(box),
            hold_hint=say("hint.menu"),
            lit=people,
            blinking=tuple(seat for seat in box.seats if seat not in people),
        )

    def private_view(self, seat: int, box: BoxState) -> View | None:
        """A phone has no button to be told to press or hold."""
        if seat not in box.private or len(self.view(box).lines) == 1:
            return None
        view = Hand(self.match).view(box)
        return view._replace(lines=view.lines[:1])

    def resumed(self, match: TapBoom, at: float, box: BoxState) -> AnyPlaying:
        return Hand(match, self.waited)

    def choices(self, box: BoxState) -> list[Choice]:
        return [] if self.match.started else joining(self, self.match.people, box)

    def arrival(self, box: BoxState) -> tuple[Effect, ...]:
        deal = self.match.state.deal
        cards = say("voice.hand", cards=tuple(map(figure, deal.hand)))
        return (Speak((cards, known.means) if (known := bonus(deal)) else (cards,)),)

    def idle_pages(self, box: BoxState) -> tuple[View, ...]:
        return () if self.match.people else pages_of(self.match, box)

    def pressed(self, seat: int, at: float, box: BoxState) -> Step:
        if self.match.started:
            is_new = seat not in self.match.people and not self.latecomer
            return stay(replace(self, latecomer=True) if is_new else self)
        leaves = seat in self.match.people
        if leaves and at < self.stopped_at + LATE_WAIT and seat not in box.private:
            return stay(self)
        match = lined_up(self.match, toggled(self.match.people, seat), box)
        return stay(replace(self, match=match, left=seat if leaves else self.left))

    def ok(self, at: float, box: BoxState) -> Step:
        if not self.match.people:
            return switch_language(self, box)
        return go(Countdown(self.match, at, self.waited), tunes.COUNT)

    def held(self, at: float, box: BoxState) -> Step:
        return super().held(at, box) if self.match.started else stay(self, OpenMenu())


class Countdown(TapBoomScene):
    """Counts down to the target."""

    name = "countdown"
    since: float
    waited: bool
    count: int = COUNT_FROM
    drummed_at: float | None = None

    @property
    def wake_at(self) -> float:
        return self.since + COUNT_FROM - self.count + 1

    def view(self, box: BoxState) -> View:
        return View(
            self.round_title(),
            Banner(figure(self.count), "count"),
            corner=LEVEL_NAMES[self.match.state.level],
            seat_hint=None if self.waited else say("hint.wait"),
            lit=() if self.waited else self.match.people,
        )

    def pressed(self, seat: int, at: float, box: BoxState) -> Step:
        # Before round 1, it may be someone who has not joined yet.
        if self.waited or (self.match.started and seat not in self.match.people):
            return stay(self)
        return go(Hand(self.match, waited=True, stopped_at=at))

    def slapped(self, at: float, box: BoxState) -> Step:
        return stay(replace(self, drummed_at=at))

    def tick(self, at: float, box: BoxState) -> Step:
        if self.count > 1:
            return stay(replace(self, count=self.count - 1), tunes.COUNT)
        lit = self.match.after(Lit(self.match.aids))
        return go(Burning(lit, at, drummed_at=self.drummed_at), tunes.GO)
