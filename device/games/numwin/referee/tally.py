"""The end of a round with real cards: who called, and what each combo scores."""

from dataclasses import replace
from typing import ClassVar, Self, TypeVar

from device.games.numwin import say
from device.games.numwin.referee.calculator import Calculator, calculator
from device.model import tunes
from device.model.effects import StrayPress
from device.model.text import Text, figure
from device.model.view import PAUSE_HINT, Banner, Chip, Seats, View
from device.scenes.base import BoxState, Choice, Owner, Step, go, next_scene, owned, stay
from device.scenes.menu import Menu, leads_to
from device.scenes.play.standings import Settling
from rules.numwin.call import FAILED_CALL_POINTS, call_failed
from rules.numwin.referee import (
    Called,
    CallUndone,
    Counted,
    Referee,
    Refereed,
    TurnedOver,
    outcome,
    play,
)
from rules.numwin.state import Plan, Scores

T = TypeVar("T", bound="Tally")
KEYPAD = (*range(1, 10), None, 0)
"""The keys, as a telephone lays them out. None clears."""
"""The hold that opens the calculator: about a second, so that a slow press is still a press."""


class Tally(Settling[Plan, Refereed]):
    def on_to(self, kind: type[T]) -> T:
        return kind(self.match, self.reopened, self.back)

    def counted(self, caller: int | None, scores: Scores) -> "Check":
        event = Counted(caller, scores)
        if self.reopened:
            return Check(self.match, play(self.reopened, event), self.back)
        return Check(self.match.after(event))

    def pause_choices(self, match: Referee, box: BoxState) -> list[Choice]:
        undo = [undo_call(match, box)] if self.round.scores and not self.fixing else []
        return [calculator(match, self), *undo]


class Call(Tally):
    name = "call"
    beside_races = True

    @property
    def callers(self) -> tuple[int, ...]:
        return tuple(self.round.scores) or self.round.present

    def view(self, box: BoxState) -> View:
        return View(
            self.round_title(),
            Banner(say("num-win!")),
            lines=(say("call.who"),),
            seat_hint=say("hint.me"),
            big_hint=say("hint.more"),
            hold_hint=PAUSE_HINT,
            lit=self.callers,
        )

    def pressed(self, seat: int, at: float, box: BoxState) -> Step:
        if seat not in self.callers:
            return stay(self)
        if self.round.scores:
            return go(self.counted(seat, self.round.scores))
        return go(next_scene(self.match.after(Called(seat)), at, box), tunes.RIGHT)

    def ok(self, at: float, box: BoxState) -> Step:
        return go(self.on_to(CallMenu))


class CallMenu(Menu, Tally):
    name = "call-menu"

    def backdrop(self, box: BoxState) -> View:
        return View(say("call.nobody"), hold_hint=PAUSE_HINT)

    def entries(self, box: BoxState) -> list[Choice]:
        def ran_out(at: float) -> Step:
            return go(self.counted(None, scores) if scores else Tens(match.after(TurnedOver(None))))

        match, scores = self.match, self.round.scores
        back = self.on_to(Check) if scores else next_scene(match, 0, box)
        return owned(
            Owner.PLAYERS,
            leads_to("back", say("back"), back, StrayPress()),
            Choice("deck-empty", say("call.deck-empty"), ran_out),
            calculator(match, back),
        )


class Tens(Tally):
    """A seat's button steps one digit of its score, and its keypad types the whole."""

    name = "tens"
    digit: ClassVar[int] = 1
    question: ClassVar[Text] = say("tally.tens")
    repeat_hint = say("calculator")
    typed: Scores | None = None
    keyed: tuple[int, ...] = ()
    """The seats whose score is whole already."""

    @property
    def scores(self) -> Scores:
        return self.typed or {seat: score % 100 for seat, score in self.round.scores.items()}

    def view(self, box: BoxState) -> View:
        chips = tuple(Chip(s, self.who(s), value=figure(f"{n:02}")) for s, n in self.scores.items())
        return View(
            say("tally.turn-over"),
            Seats(chips, self.digit),
            lines=(self.question,),
            seat_hint=say("hint.digit", n=10**self.digit),
            big_hint=say("hint.ok"),
            hold_hint=PAUSE_HINT,
            lit=tuple(self.scores),
        )

    def private_view(self, seat: int, box: BoxState) -> View | None:
        if seat not in self.scores or seat not in box.private:
            return None
        own = Seats((Chip(seat, self.who(seat), value=figure(self.scores[seat])),))
        return self.view(box)._replace(body=own, lines=(say("tally.type"),), seat_hint=None)

    def awaited(self, box: BoxState) -> tuple[int, ...]:
        return tuple(seat for seat in self.scores if seat not in self.keyed)

    def choices(self, box: BoxState) -> list[Choice]:
        keys = [self._key(seat, digit) for seat in self.scores for digit in KEYPAD]
        return [*keys, *owned(Owner.PLAYERS, calculator(self.match, self))]

    def pressed(self, seat: int, at: float, box: BoxState) -> Step:
        return stay(self._turned(seat, 1) if seat in self.scores else self)

    def repeated(self, seat: int, times: int, box: BoxState) -> Step:
        if seat not in self.scores:
            return stay(self)
        return go(Calculator(self.match, self._turned(seat, -1)))  # the press turned the digit

    def ok(self, at: float, box: BoxState) -> Step:
        if self.digit and self.awaited(box):
            return go(Units(self.match, self.reopened, self.back, self.scores, self.keyed))
        return go(self.counted(self.round.caller, self.scores))

    @property
    def scorers(self) -> tuple[int, ...]:
        return tuple(self.scores)

    def with_score(self, seat: int, score: int) -> Self:
        return self._entered(seat, score, whole=True)

    def _turned(self, seat: int, by: int) -> Self:
        score, step = self.scores[seat], 10**self.digit
        digit = score // step % 10
        return self._entered(seat, score + ((digit + by) % 10 - digit) * step, whole=False)

    def _entered(self, seat: int, score: int, *, whole: bool) -> Self:
        others = tuple(each for each in self.keyed if each != seat)
        keyed = (*others, seat) if whole else others
        return replace(self, typed={**self.scores, seat: score}, keyed=keyed)

    def _key(self, seat: int, digit: int | None) -> Choice:
        def typed(at: float) -> Step:
            if digit is None:
                return stay(self._entered(seat, 0, whole=False))
            # The first digit replaces what was there, and so does a third.
            tens = self.scores[seat] if seat in self.keyed and self.scores[seat] < 10 else 0
            return stay(self.with_score(seat, 10 * tens + digit))

        if digit is None:
            return Choice("key-clear", say("tally.clear"), typed, owner=(seat,), role="clear")
        return Choice(
            f"key-{digit}", figure(digit), typed, owner=(seat,), role="digit", repeats=True
        )


class Units(Tens):
    name = "units"
    digit = 0
    question = say("tally.units")


class Check(Menu, Tally):
    name = "check"

    def backdrop(self, box: BoxState) -> View:
        caller, scores = outcome(self.round)[1]
        loser = caller if call_failed(scores, caller) else None
        chips = tuple(
            Chip(s, self.who(s), value=figure(f"{n}+{FAILED_CALL_POINTS}" if s == loser else n))
            for s, n in scores.items()
        )
        verdict = say("call.deck-empty")
        if caller:
            verdict = (say("call.failed") if loser else say("call.won")).given(who=self.who(caller))
        if self._blank:
            verdict = say("tally.blank")
        return View(verdict, Seats(chips), hold_hint=PAUSE_HINT)

    def entries(self, box: BoxState) -> list[Choice]:
        entries = [
            Choice("confirm", say("confirm"), lambda at: self.settled(*outcome(self.round))),
            leads_to("again", say("again"), self.on_to(Tens)),
            calculator(self.match, self.on_to(Check)),
            leads_to("caller", say("call.change"), self.on_to(Call)),
        ]
        if self._blank:
            entries.insert(
                0, Choice("back", say("tally.not-yet"), lambda at: self._play_on(at, box))
            )
        return owned(Owner.PLAYERS, *entries)

    @property
    def scorers(self) -> tuple[int, ...]:
        return tuple(self.round.scores)

    def with_score(self, seat: int, score: int) -> "Check":
        return self.counted(self.round.caller, {**self.round.scores, seat: score})

    @property
    def _blank(self) -> bool:
        """Whether every score is 0. Drumming leads here, so OK must not confirm it."""
        return not self.fixing and not any(self.round.scores.values())

    def _play_on(self, at: float, box: BoxState) -> Step:
        match, caller = self.match.after(CallUndone()), self.round.caller
        return go(
            next_scene(match.after(Called(caller)) if caller else match, at, box), StrayPress()
        )


def undo_call(match: Referee, box: BoxState) -> Choice:
    def undo(at: float) -> Step:
        return go(next_scene(match.after(CallUndone()), at, box))

    return Choice("undo-call", say("call.undo"), undo)
