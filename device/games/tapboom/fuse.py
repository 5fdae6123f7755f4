"""The fuse burns, and someone may slap."""

from dataclasses import replace
from functools import cached_property
from math import ceil, inf, isfinite

from device.games.tapboom.boom import hands_off
from device.games.tapboom.cards import (
    TapBoomScene,
    as_laid,
    bonus,
    held,
    laying_choices,
    laying_view,
)
from device.games.tapboom.pages import is_coached
from device.games.tapboom.words import say
from device.model import tunes
from device.model.effects import Effect, Speak, StrayPress
from device.model.text import Text
from device.model.view import Face, Target, Timer, View
from device.scenes.base import BoxState, Choice, Step, go, stay
from device.scenes.drumming import QUIET
from rules.tapboom.events import Boom, Slapped
from rules.tapboom.round import boom, due, slap_counts
from rules.tapboom.state import SECONDS_AFTER_SLAP

MASHING = 4
"""More presses of the big button than this in a round, and its slap is no record."""
TIP_SECONDS = 6
"""How long a first game's tip shows. On the OLED it covers the buttons' hints."""


class Burning(TapBoomScene):
    """The target is on show, and people calculate."""

    name = "round"
    urgent = takes_slap = True
    lit_at: float
    ticked: float = 0
    """The time of the last tick, in seconds into the fuse."""
    drummed_at: float | None = None
    """The last press of a drumming that began in the countdown."""
    presses: int = 0

    @cached_property
    def wake_at(self) -> float | None:
        round_ = self.match.state
        opens = round_.plan.slap_after if self._too_early else inf
        when = min(self._next_tick(), opens, due(round_)[0])
        return self.lit_at + when if isfinite(when) else None

    def view(self, box: BoxState) -> View:
        round_ = self.match.state
        deal, fuse, solo = round_.deal, round_.fuse, round_.solo
        in_the_open = solo and solo not in box.private and round_.terms(solo)
        faces = as_laid(round_, solo) if solo and in_the_open else held(deal)
        timer = Timer(0, fuse.boom_at, fuse.slapped_at).delayed(self.lit_at)
        known, line = bonus(deal), self._line(box)
        return View(
            self.round_title(),
            self._target(faces),
            corner=known and known.name,
            lines=(line,) if line else (),
            timer=timer if isfinite(fuse.boom_at) else None,
            seat_hint=say("hint.hold-pause"),
            big_hint=self._big_hint(),
        )

    def private_view(self, seat: int, box: BoxState) -> View | None:
        if not self.has_private_view(seat, box):
            return None
        return laying_view(self.view(box), self.match.state, seat)

    def has_private_view(self, seat: int, box: BoxState) -> bool:
        return seat in box.private and seat in self.match.state.present

    def choices(self, box: BoxState) -> list[Choice]:
        return laying_choices(self, self.match.state.present, box)

    def pause_buttons(self) -> tuple[int, ...]:
        """The players' buttons pause, since the big button only slaps."""
        return self.match.people

    def arrival(self, box: BoxState) -> tuple[Effect, ...]:
        return (Speak((say("voice.target", n=self.match.state.deal.target),)),)

    def slapped(self, at: float, box: BoxState) -> Step:
        round_, after = self.match.state, at - self.lit_at
        pressed = replace(self, presses=self.presses + 1)
        if self.drummed_at is not None and at < self.drummed_at + QUIET:
            return stay(replace(pressed, drummed_at=at), StrayPress())
        if self._ends_on_a_press and after >= round_.plan.slap_after:
            return self._exploded(boom(round_, after), at)
        if not slap_counts(round_, after):
            return stay(pressed, StrayPress())
        match = self.match.after(Slapped(after))
        return stay(replace(pressed, match=match, ticked=after), tunes.SLAP)

    def tick(self, at: float, box: BoxState) -> Step:
        match, (when, event) = self.match, due(self.match.state)
        # Rounding must not leave it short of the moment that it woke for.
        ticked = replace(self, ticked=at - self.lit_at + 1e-9)
        if at < self.lit_at + when:
            hurry = match.state.fuse.boom_at - ticked.ticked <= SECONDS_AFTER_SLAP + 1e-6
            return stay(ticked, tunes.HURRY if hurry else tunes.TICK)
        if isinstance(event, Slapped):
            return stay(ticked.with_match(match.after(event)), tunes.SLAP)
        return self._exploded(event._replace(slap=None) if self.presses > MASHING else event, at)

    @property
    def _too_early(self) -> bool:
        plan = self.match.state.plan
        return (plan.slap or not plan.fuse) and self.ticked < plan.slap_after

    @property
    def _ends_on_a_press(self) -> bool:
        """With neither fuse nor slap, the table says when it is done."""
        return not (self.match.state.plan.fuse or self.match.state.plan.slap)

    def _exploded(self, event: Boom, at: float) -> Step:
        return go(hands_off(self.match.after(event), at))

    def _line(self, box: BoxState) -> Text | None:
        round_ = self.match.state
        if rival := round_.slapped_by:
            return say("round.slapped-by", who=self.who(rival))
        if round_.slapped_by_a_person:
            return say("round.slapped")
        if self._too_early:
            return say("round.too-early", n=round_.plan.slap_after)
        if round_.plan.fuse and self.ticked < TIP_SECONDS and is_coached(self.match, box):
            return say("round.double")
        return say("round.coach") if self.match.practice else None

    def _big_hint(self) -> Text | None:
        round_ = self.match.state
        if self._too_early or round_.fuse.slapped_at is not None:
            return None
        if self._ends_on_a_press:
            return say("hint.all-done")
        return say("hint.slap") if round_.plan.slap else None

    def _target(self, faces: tuple[Face, ...]) -> Target:
        round_ = self.match.state
        seconds = round_.plan.seconds if round_.plan.fuse else round(SECONDS_AFTER_SLAP)
        return Target(round_.deal.target, faces, seconds, SECONDS_AFTER_SLAP)

    def _next_tick(self) -> float:
        """Ticks are counted back from the BOOM, which is the last of them."""
        boom_at = self.match.state.fuse.boom_at
        if not isfinite(boom_at):
            return inf
        left = boom_at - self.ticked - 1e-6
        gap = 1.0 if left > SECONDS_AFTER_SLAP else 0.5 if left > 2 else 0.25
        return boom_at - max(ceil(left / gap) - 1, 0) * gap
