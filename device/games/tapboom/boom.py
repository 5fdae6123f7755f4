"""The BOOM, the wait for players with more time, and the turning over of what was laid."""

from dataclasses import replace

from device.games.tapboom.cards import (
    TapBoomScene,
    bonus,
    held,
    laying_choices,
    laying_view,
)
from device.games.tapboom.claims import Walk
from device.games.tapboom.listing import row
from device.games.tapboom.words import FLAWS, SECRETS, say
from device.model import tunes
from device.model.effects import Effect, Speak, StrayPress
from device.model.inputs import BIG
from device.model.text import figure
from device.model.view import PAUSE_HINT, Banner, Chip, Row, Solutions, Target, Timer, View
from device.scenes.base import AnyPlaying, BoxState, Choice, Step, go, next_scene, stay
from rules.tapboom.events import Stopped
from rules.tapboom.round import TapBoom, check, counted_as, exact_is_first
from rules.tapboom.state import SECONDS_AFTER_SLAP

BOOM_SECONDS, SECRET_SECONDS = 2.0, 4.5
SECONDS_EACH = 2.5


def hands_off(match: TapBoom, at: float) -> AnyPlaying:
    """The scene that follows the BOOM. What was laid on the box is checked as each player stops."""
    going_on = match.state.going_on
    for seat in match.state.claimers:
        if seat not in going_on and match.state.laid_on_the_box(seat):
            match = match.after(check(match.state, seat))
    return MoreTime(match, at) if going_on else Explosion(match, at)


class MoreTime(TapBoomScene):
    """Those with more time go on after the BOOM. Nothing is turned over or told until they stop."""

    name = "more-time"
    since: float
    announced: bool = False
    """Whether the BOOM has given the screen back to the target."""

    @property
    def wake_at(self) -> float:
        ends = map(self._ends_at, self.match.state.going_on)
        first = min(ends, default=self.since)
        return first if self.announced else min(first, self.since + BOOM_SECONDS)

    def view(self, box: BoxState) -> View:
        round_ = self.match.state
        going_on = round_.going_on
        who = self.who(going_on[0]) if len(going_on) == 1 else tuple(map(figure, going_on))
        line = say("more-time.press") if self.announced else say("more-time")
        view = View(
            self.round_title(),
            Banner(say("boom"), "boom"),
            corner=say("target", n=round_.deal.target),
            lines=(line.given(who=who, n=len(going_on)),),
            seat_hint=say("hint.done"),
            lit=going_on,
        )
        return self._with_target(view, going_on) if self.announced else view

    def private_view(self, seat: int, box: BoxState) -> View | None:
        if seat not in box.private or seat not in self.match.state.going_on:
            return None
        view = self._with_target(self.view(box), (seat,))
        return laying_view(view, self.match.state, seat)

    def choices(self, box: BoxState) -> list[Choice]:
        going_on = self.match.state.going_on
        done = (self.as_press(seat, "done", say("more-time.done"), box) for seat in going_on)
        return [*laying_choices(self, going_on, box), *(c._replace(role="own") for c in done)]

    def awaited(self, box: BoxState) -> tuple[int, ...]:
        return self.match.state.going_on

    def arrival(self, box: BoxState) -> tuple[Effect, ...]:
        return () if self.announced else (tunes.BOOM,)

    def slapped(self, at: float, box: BoxState) -> Step:
        return stay(self, StrayPress())

    def pressed(self, seat: int, at: float, box: BoxState) -> Step:
        return self._stopped([seat], at) if seat in self.match.state.going_on else stay(self)

    def tick(self, at: float, box: BoxState) -> Step:
        over = [seat for seat in self.match.state.going_on if self._ends_at(seat) <= at]
        return replace(self, announced=True)._stopped(over, at)

    def resumed(self, match: TapBoom, at: float, box: BoxState) -> AnyPlaying:
        return self.with_match(match) if match.state.going_on else hands_off(match, at)

    def _ends_at(self, seat: int) -> float:
        return self.since + self.match.state.more_time[seat]

    def _stopped(self, seats: list[int], at: float) -> Step:
        match = self.match
        for seat in seats:
            match = match.after(Stopped(seat))
        following = hands_off(match, at)
        if isinstance(following, MoreTime):
            return stay(self.with_match(following.match), *([tunes.COUNT] if seats else []))
        return go(following)

    def _with_target(self, view: View, seats: tuple[int, ...]) -> View:
        round_ = self.match.state
        seconds = max((round_.more_time[seat] for seat in seats), default=1)
        return view._replace(
            body=Target(round_.deal.target, held(round_.deal), seconds, SECONDS_AFTER_SLAP),
            corner=None,
            timer=Timer(self.since, self.since + seconds),
        )


class Explosion(TapBoomScene):
    """The BOOM: hands off the cards."""

    name = "boom"
    since: float

    @property
    def wake_at(self) -> float:
        secret = self.match.state.deal.bonus in SECRETS
        return self.since + (SECRET_SECONDS if secret else BOOM_SECONDS)

    def view(self, box: BoxState) -> View:
        secret = SECRETS.get(self.match.state.deal.bonus or "")
        return View(
            self.round_title(),
            Banner(say("boom"), "boom"),
            lines=(say("boom.secret"), secret) if secret else (say("boom.hands-off"),),
            blinking=(BIG, *box.seats),
        )

    def arrival(self, box: BoxState) -> tuple[Effect, ...]:
        secret = bonus(self.match.state.deal, secret=True)
        return (tunes.BOOM, Speak((secret.means,))) if secret else (tunes.BOOM,)

    def slapped(self, at: float, box: BoxState) -> Step:
        return stay(self, StrayPress())

    def tick(self, at: float, box: BoxState) -> Step:
        round_ = self.match.state
        if round_.checked and not round_.solo:
            return go(Turned(self.match, at))
        return go(next_scene(self.match, at, box))


class Turned(TapBoomScene):
    """Shows the calculations that were laid on phones."""

    name = "turned"
    since: float

    @property
    def wake_at(self) -> float:
        return self.since + SECONDS_EACH * max(len(self.match.state.checked), 2)

    def view(self, box: BoxState) -> View:
        round_ = self.match.state
        seats = sorted(round_.checked)
        chips = tuple(Chip(seat, self.who(seat)) for seat in seats)
        return View(
            say("turned"),
            Solutions(tuple(map(self._row, seats)), None, chips),
            corner=say("target", n=round_.deal.target),
            big_hint=say("hint.next"),
            hold_hint=PAUSE_HINT,
        )

    def ok(self, at: float, box: BoxState) -> Step:
        return go(Walk(self.match))

    tick = ok

    def _row(self, seat: int) -> Row:
        round_ = self.match.state
        terms, claim = round_.checked[seat], round_.claim(seat)
        flaw = round_.flaw(terms)
        note = FLAWS[flaw] if flaw else self.who(seat)
        paid = (
            counted_as(round_, seat, claim) if seat in exact_is_first(round_, self.match) else claim
        )
        return row(round_, paid, terms, note)._replace(claimed_by=(seat,))
