"""Each player hands in a score: on a phone by typing it, and on a button a digit at a time."""

from collections.abc import Mapping
from dataclasses import field, replace
from typing import ClassVar, Self, TypeVar

from device.games.numwin import say
from device.games.numwin.referee.calculator import Calculator, own_calculator
from device.games.numwin.referee.handing_in import step_to
from device.games.numwin.referee.keypad import NO_SCORE, CountFor, keypad
from device.games.numwin.referee.settling import Tally
from device.model.effects import StrayPress
from device.model.text import Text, figure
from device.model.view import PAUSE_HINT, Chip, Seats, View
from device.scenes.base import (
    AnyPlaying,
    BoxState,
    Choice,
    OpenAside,
    Owner,
    Step,
    go,
    next_scene,
    owned,
    stay,
)
from device.scenes.menu import Menu, leads_to
from rules.numwin.referee import Called, CallUndone, Submitted
from rules.numwin.state import Scores

E = TypeVar("E", bound="Entering")


class Entering(Tally):
    """A scene that collects the scores. Phones keep their keypads, whatever the buttons do."""

    dialled: Scores = field(default_factory=dict, kw_only=True)
    """The scores that buttons have stepped to, and not yet handed in."""
    typed: Mapping[int, str] = field(default_factory=dict, kw_only=True)
    """The digits that phones have typed, and not yet sent."""

    @property
    def counting(self) -> tuple[int, ...]:
        """The seats that owe a score, or are changing theirs."""
        return tuple(sorted({*self.round.counting, *self.dialled, *self.typed}))

    @property
    def untouched(self) -> bool:
        """Whether no score at all has been handed in."""
        return len(self.round.counting) == len(self.round.scores)

    def awaited(self, box: BoxState) -> tuple[int, ...]:
        return self.counting

    def chip(self, seat: int) -> Chip:
        waiting = seat in self.counting and seat not in self.dialled
        score = f"{self.dialled.get(seat, self.round.scores[seat]):02}"
        return Chip(seat, self.who(seat), value=figure(NO_SCORE if waiting else score))

    def private_view(self, seat: int, box: BoxState) -> View | None:
        if seat not in self.round.scores or seat not in box.private:
            return None
        view = View(say("tally.turn-over"), hold_hint=PAUSE_HINT)
        if seat in self.counting:
            own = self.chip(seat)
            own = own._replace(value=figure(self.typed[seat])) if self.typed.get(seat) else own
            return view._replace(body=Seats((own,)), lines=(say("tally.type"),))
        others = tuple(map(self.who, self.counting))
        lines = (say("tally.waiting", who=others),) if others else ()
        return view._replace(body=Seats(tuple(map(self.chip, self.round.scores))), lines=lines)

    def choices(self, box: BoxState) -> list[Choice]:
        return self.phone_choices(box)

    def phone_choices(self, box: BoxState) -> list[Choice]:
        phones = [seat for seat in self.players(box) if seat in box.private]
        return [choice for seat in phones for choice in owned((seat,), *self._offered(seat, box))]

    def ok_owner(self, box: BoxState) -> tuple[int, ...] | Owner:
        """Phones lend an OK to buttons that have none, and to leave with nothing changed."""
        dialling = self.on_buttons(box) and not box.has_big_button
        return Owner.PLAYERS if dialling or not self.counting else ()

    def on_buttons(self, box: BoxState) -> tuple[int, ...]:
        """The seats whose score is entered on buttons."""
        phones = {*box.private, *box.hardware.away} - {*self.dialled}
        return tuple(seat for seat in self.round.scores if seat not in phones)

    def scorers(self, seat: int, box: BoxState) -> tuple[int, ...]:
        """A score that a phone has sent is only that phone's to change."""
        theirs = box.private - {seat, *self.counting}
        return tuple(each for each in self.round.scores if each not in theirs)

    def with_score(self, seat: int, score: int, box: BoxState) -> AnyPlaying:
        return self.submitted(seat, score).or_check(box)

    def submitted(self, seat: int, score: int) -> Self:
        return replace(
            self.after(Submitted(seat, score)),
            dialled={each: n for each, n in self.dialled.items() if each != seat},
            typed={each: digits for each, digits in self.typed.items() if each != seat},
        )

    def or_check(self, box: BoxState) -> AnyPlaying:
        """This scene, or the check of the scores once they are all in."""
        if self.counting:
            return self
        fix = box.flow_of(self.match).fix
        if not (fix and self.reopened):
            return next_scene(self.match, 0, box)
        check = fix(self.match, self.back)
        assert isinstance(check, Tally)
        return replace(check, reopened=self.reopened)

    def next_step(self, kind: type[E]) -> E:
        return replace(self.on_to(kind), dialled=self.dialled, typed=self.typed)

    def back_to_the_game(self, box: BoxState) -> Choice:
        def play_on(at: float) -> Step:
            match, caller = self.match.after(CallUndone()), self.round.caller
            match = match.after(Called(caller)) if caller else match
            return go(next_scene(match, at, box), StrayPress())

        return Choice("back", say("tally.not-yet"), play_on)

    def _offered(self, seat: int, box: BoxState) -> list[Choice]:
        def typing(digits: str) -> Step:
            return stay(replace(self, typed={**self.typed, seat: digits}))

        def sent(score: int) -> Step:
            return step_to(self.with_score(seat, score, box), self)

        def count_for(other: int) -> Choice:
            aside = OpenAside(seat, CountFor(self.match, seat, other))
            text = say("tally.for", who=self.who(other))
            return Choice(f"for-{other}", text, lambda at: stay(self, aside))

        if seat in self.counting:
            keys = keypad(self.typed.get(seat, ""), typing, sent)
            too_soon = self.untouched and not (self.dialled or any(self.typed.values()))
            back = [self.back_to_the_game(box)] if too_soon else []
            return [*keys, own_calculator(self, seat, scorer=seat), *back]
        change = Choice("change", say("tally.change"), lambda at: typing(""))
        others = [each for each in self.counting or self.scorers(seat, box) if each != seat]
        return [*([change] if seat in self.round.scores else []), *map(count_for, others)]


class Tens(Entering):
    """Each seat's button steps the tens of its score."""

    name = "tens"
    digit: ClassVar[int] = 1
    question: ClassVar[Text] = say("tally.tens")
    repeat_hint = say("calculator")
    helped: int | None = None
    """The seat whose score every button steps, while someone counts for it."""

    def view(self, box: BoxState) -> View:
        chips = tuple(map(self.chip, self.round.scores))
        view = View(say("tally.turn-over"), Seats(chips, self.digit), hold_hint=PAUSE_HINT)
        if not self.on_buttons(box):
            waiting = say("tally.on-phones")
            return view._replace(body=Seats(chips), lines=(waiting,), big_hint=say("hint.ok"))
        return view._replace(
            title=say("tally.for", who=self.who(self.helped)) if self.helped else view.title,
            lines=(self.question,),
            seat_hint=say("hint.digit", n=10**self.digit),
            big_hint=say("hint.ok"),
            lit=self.on_buttons(box),
        )

    def on_buttons(self, box: BoxState) -> tuple[int, ...]:
        return box.seats if self.helped else super().on_buttons(box)

    def submitted(self, seat: int, score: int) -> Self:
        handed_in = super().submitted(seat, score)
        return replace(handed_in, helped=None) if seat == self.helped else handed_in

    def pressed(self, seat: int, at: float, box: BoxState) -> Step:
        seat = self.helped or seat
        return stay(self._turned(seat, 1) if seat in self.round.scores else self)

    def repeated(self, seat: int, times: int, box: BoxState) -> Step:
        seat = self.helped or seat
        if seat not in self.round.scores:
            return stay(self)
        return go(Calculator(self.match, self._turned(seat, -1)))  # the press turned the digit

    def ok(self, at: float, box: BoxState) -> Step:
        if not self.on_buttons(box):
            return self._handed_in(box)
        units = replace(self.next_step(Units), helped=self.helped)
        return go(units, StrayPress()) if self.dialled else go(units)

    def _handed_in(self, box: BoxState) -> Step:
        scene = self
        for seat, score in self.dialled.items():
            scene = scene.submitted(seat, score)
        waiting = scene.next_step(StillCounting)
        following = waiting.or_check(box)
        return go(following) if waiting.plays_on(box) else go(following, StrayPress())

    def _turned(self, seat: int, by: int) -> Self:
        before = self.round.scores[seat]
        score, step = self.dialled.get(seat, before), 10**self.digit
        digit = score // step % 10
        dialled = {**self.dialled, seat: score + ((digit + by) % 10 - digit) * step}
        if by < 0 and dialled[seat] == before:
            del dialled[seat]  # a press that was taken back is no score of 0
        return replace(self, dialled=dialled)


class Units(Tens):
    """Each seat's button steps the units of its score, and OK hands in those that were stepped."""

    name = "units"
    digit = 0
    question = say("tally.units")

    def ok(self, at: float, box: BoxState) -> Step:
        return self._handed_in(box)


class StillCounting(Menu, Entering):
    """The buttons' way past the players who have handed in no score."""

    name = "counting"

    def backdrop(self, box: BoxState) -> View:
        title = say("tally.blank") if self.plays_on(box) else say("tally.counting")
        return View(title, Seats(tuple(map(self.chip, self.round.scores))), hold_hint=PAUSE_HINT)

    def cursor_seats(self, box: BoxState) -> tuple[int, ...]:
        return box.seats

    def entries(self, box: BoxState) -> list[Choice]:
        tens = self.next_step(Tens)
        wait = leads_to("wait", say("tally.wait"), tens, StrayPress())
        ways_past = [choice for seat in self.counting for choice in self._ways_past(seat, box)]
        back = self.back_to_the_game(box)
        if self.plays_on(box):
            return owned((), back, wait, *ways_past)
        return owned((), wait, *ways_past, *([back] if self.untouched else []))

    def choices(self, box: BoxState) -> list[Choice]:
        return [*self.entries(box), *self.phone_choices(box)]

    def plays_on(self, box: BoxState) -> bool:
        """Whether OK goes back to the game. Drumming leads here, with no keypad to close."""
        return self.untouched and not box.private.intersection(self.round.scores)

    def _ways_past(self, seat: int, box: BoxState) -> tuple[Choice, Choice]:
        def zero(at: float) -> Step:
            return go(replace(self, cursor=0).with_score(seat, 0, box), StrayPress())

        who, helping = self.who(seat), replace(self.next_step(Tens), helped=seat)
        return (
            Choice(f"zero-{seat}", say("tally.zero", who=who), zero),
            leads_to(f"help-{seat}", say("tally.for", who=who), helping),
        )
