"""Asks a person for a move, makes it, and finds the scene that shows what it did."""

from collections.abc import Sequence
from dataclasses import field, replace
from typing import NamedTuple, Self

from device.games.numwin import say
from device.games.numwin.screen.caption import captioned
from device.games.numwin.screen.movements import Place
from device.games.numwin.screen.peek import peek
from device.games.numwin.screen.table import NO_MOVE, TableScene, onward
from device.games.numwin.screen.told import LastMove, Told, as_one, tell
from device.model.effects import StrayPress
from device.model.text import Text
from device.model.view import View
from device.scenes.base import AnyPlaying, BoxState, Choice, Step, go, stay
from device.scenes.menu import Menu, Question
from rules.numwin.legal import legal_moves
from rules.numwin.moves import Did, Do, Move
from rules.numwin.screen import (
    Absence,
    HandedOver,
    Moved,
    OnScreen,
    Shown,
    bots_move,
    present,
    racers,
)
from rules.numwin.state import Phase

# People need not be captioned what they have just chosen themselves, with nothing changing place.
PLAIN_TO_SEE = (Did.DREW, Did.TOOK, Did.DISCARDED, Did.DECLINED, Did.GRABBED, Did.FLIPPED)
PLAIN_SECONDS = 0.45
PATIENCE_SECONDS = 30.0
"""How long a person may do nothing before the others are offered a way past."""


def without_secrets(match: OnScreen, box: BoxState) -> tuple[int, ...]:
    """The seats whose draws everyone sees: those with no phone, unless they play alone."""
    phoneless = tuple(seat for seat in present(match) if seat not in box.private)
    return phoneless if match.people[1:] else ()


def plays_alone(match: OnScreen, seat: int, box: BoxState) -> bool:
    """Whether the shared screen is this seat's own, and so may show what it holds."""
    return match.people == (seat,) and seat not in box.private


def moved(
    match: OnScreen, move: Moved, at: float, box: BoxState, last: LastMove = NO_MOVE
) -> AnyPlaying:
    if move.move.kind is Do.DRAW:  # phones and people come and go in mid-round
        shown = without_secrets(match, box)
        if set(shown) != match.state.round.shown_draws:
            match = match.after(Shown(shown))
    before, match = match.state.round, match.after(move)
    alone = plays_alone(match, move.seat, box) and move.seat in present(match)
    pages = tell(before, match.state.round, move.seat if alone else None)
    if move.seat not in present(match):
        return _after_a_bot(match, move.seat, pages, at, box)
    # A phone's discard is captioned, or a second tap on it would be a grab.
    guarded = move.move.kind is Do.DISCARD and move.seat in box.private and racers(match)
    if pages and pages[0].happening.kind in PLAIN_TO_SEE and not guarded:
        last, pages = last.then(pages[0], at, PLAIN_SECONDS), pages[1:]
    return peek(match, at, last) or captioned(match, pages, last, at, box)


def _after_a_bot(
    match: OnScreen, seat: int, pages: tuple[Told, ...], at: float, box: BoxState
) -> AnyPlaying:
    """A bot makes both halves of its move at once."""
    before = match.state.round
    if before.phase in (Phase.PLACE, Phase.POINT):
        match = match.after(bots_move(match, seat))
        second, *rest = tell(before, match.state.round)
        both = (as_one(pages[0], second),) if before.phase is Phase.PLACE else (*pages, second)
        pages = (*both, *rest)
    return captioned(match, pages, NO_MOVE, at, box)


class Entry(NamedTuple):
    """An entry of the menu, and what to show while the cursor is on it."""

    id: str
    text: Text
    leads_to: "Move | Asking"
    on: str | None = None
    marks: tuple[Place, ...] = ()
    focus: int | None = None


class Asking(Menu, TableScene):
    """A menu of one person's moves. If they keep the table waiting, a bot may play for them."""

    patient_until: float | None = field(default=None, kw_only=True)
    """When the others' patience runs out. It is None once it has."""

    def asked(self, at: float) -> Self:
        return replace(self, patient_until=at + PATIENCE_SECONDS)

    @property
    def wake_at(self) -> float | None:
        return self.patient_until if self.match.people[1:] else None

    @property
    def timed(self) -> bool:
        return False

    def tick(self, at: float, box: BoxState) -> Step:
        return stay(replace(self, patient_until=None))

    @property
    def seat(self) -> int:
        return self.round.actor or self.round.player

    @property
    def moves(self) -> tuple[Move, ...]:
        return legal_moves(self.round, self.seat)

    def options(self) -> list[Entry]:
        raise NotImplementedError

    def shortcuts(self) -> Sequence[Entry]:
        """More options for a phone or a mouse, which need no cursor."""
        return ()

    def chosen(self) -> tuple[Place, ...]:
        """The cards that have been picked for this move so far."""
        return ()

    def question(self) -> Text:
        raise NotImplementedError

    def on_own_phone(self) -> tuple[Text, ...]:
        return (self.question(),)

    def on_other_phones(self) -> tuple[Text, ...]:
        """The lines on other phones, whose players would take the question's "you" as theirs."""
        return (say("turn.theirs", who=self.who(self.seat)),)

    def awaited(self, box: BoxState) -> tuple[int, ...]:
        return (self.seat,)

    def entries(self, box: BoxState) -> list[Choice]:
        return [self.choice(option, box) for option in self.options()]

    def choices(self, box: BoxState) -> list[Choice]:
        shortcuts = (self.choice(option, box) for option in self.shortcuts())
        way_past = [self._hand_over(box)] if self._kept_waiting(box) else []
        return [*self.entries(box), *shortcuts, *way_past, *TableScene.choices(self, box)]

    def view(self, box: BoxState) -> View:
        shown, waiting = super().view(box), self._kept_waiting(box)
        if not waiting or self.cursor:  # whoever moves the cursor has found another button
            return shown
        return shown._replace(lines=(say("absent.press"),), blinking=waiting)

    def pressed(self, seat: int, at: float, box: BoxState) -> Step:
        if seat == self.seat:
            return self.asked(at).stepped(1, box)
        if seat in self._kept_waiting(box) and seat not in self.absent:
            return go(Question(self, say("absent.ask"), say("absent.wait"), self._hand_over(box)))
        return super().pressed(seat, at, box)

    def ok(self, at: float, box: BoxState) -> Step:
        step = super().ok(at, box)
        # A drummer never moves the cursor, and must get no further than this first beat.
        return step if self.cursor else go(step.scene, *step.effects, StrayPress())

    def backdrop(self, box: BoxState) -> View:
        options = self.options()
        entry = options[self.cursor if self.cursor < len(options) else 0]
        combos = self.combos(entry.focus or self.seat, (*self.chosen(), *entry.marks))
        return self.framed(self.who(self.seat), combos)._replace(lines=(self.question(),))

    def private_view(self, seat: int, box: BoxState) -> View | None:
        if seat not in box.private:
            return None
        lines = self.on_own_phone() if seat == self.seat else self.on_other_phones()
        if seat in self._kept_waiting(box):
            waiting = say("absent.away") if self.seat in box.hardware.away else say("absent.slow")
            lines = (waiting.given(who=self.who(self.seat)),)
        # A phone has no cursor, so it marks only what has been picked.
        shown = self.view(box)._replace(body=self.combos(self.seat, self.chosen()), lines=lines)
        return self.addressed(shown, seat)

    def resumed(self, match: OnScreen, at: float, box: BoxState) -> AnyPlaying:
        if self.seat not in present(match):
            return onward(match, self.last, at, box)
        return super().resumed(match, at, box)

    def choice(self, option: Entry, box: BoxState) -> Choice:
        def take(at: float) -> Step:
            if isinstance(option.leads_to, Asking):
                return go(replace(option.leads_to.asked(at), last=self.last))
            return go(moved(self.match, Moved(self.seat, option.leads_to), at, box, self.last))

        return Choice(option.id, option.text, take, option.on, (self.seat,))

    def _kept_waiting(self, box: BoxState) -> tuple[int, ...]:
        """The seats that may hand this player's cards to a bot."""
        if self.patient_until is not None and self.seat not in box.hardware.away:
            return ()
        return tuple(seat for seat in self.players(box) if seat != self.seat)

    def _hand_over(self, box: BoxState) -> Choice:
        def take(at: float) -> Step:
            dropped = self.seat in box.hardware.away
            cause = Absence.PHONE_DROPPED if dropped else Absence.WALKED_OFF
            return go(onward(self.match.after(HandedOver(self.seat, cause)), self.last, at, box))

        return Choice("hand-over", say("absent.hand-over"), take, owner=self._kept_waiting(box))
