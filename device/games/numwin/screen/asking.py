"""Asks a person for a move, makes it, and finds the scene that shows what it did."""

from collections.abc import Sequence
from typing import NamedTuple

from device.games.numwin import say
from device.games.numwin.screen.caption import captioned
from device.games.numwin.screen.peek import peek
from device.games.numwin.screen.table import Place, TableScene
from device.model.text import Text
from device.model.view import View
from device.scenes.base import AnyPlaying, BoxState, Choice, Step, go, next_scene
from device.scenes.menu import Menu
from rules.numwin.legal import legal_moves
from rules.numwin.moves import Did, Do, Move
from rules.numwin.screen import Moved, OnScreen, Shown, bots_move
from rules.numwin.state import Phase

# People need not be captioned what they have just chosen themselves, with nothing changing place.
PLAIN_TO_SEE = (Did.DREW, Did.TOOK, Did.DISCARDED, Did.DECLINED, Did.GRABBED, Did.FLIPPED)


def without_secrets(match: OnScreen, box: BoxState) -> tuple[int, ...]:
    """The seats whose draws everyone sees: those with no phone, unless they play alone."""
    people = match.people
    return tuple(seat for seat in people if seat not in box.private) if people[1:] else ()


def moved(match: OnScreen, move: Moved, at: float, box: BoxState) -> AnyPlaying:
    if move.move.kind is Do.DRAW:  # phones and people come and go in mid-round
        shown = without_secrets(match, box)
        if set(shown) != match.state.round.shown_draws:
            match = match.after(Shown(shown))
    match = match.after(move)
    happenings = match.state.round.happenings
    if move.seat in match.people:
        happenings = tuple(h for h in happenings if h.kind not in PLAIN_TO_SEE)
        if looking := peek(match, at):
            return looking
    elif match.state.round.phase in (Phase.PLACE, Phase.POINT):  # the two halves of one move
        match = match.after(bots_move(match, move.seat))
        happenings += match.state.round.happenings
    return captioned(match, happenings, at, box)


class Entry(NamedTuple):
    """An entry of the menu, and what to show while the cursor is on it."""

    id: str
    text: Text
    leads_to: "Move | Asking"
    on: str | None = None
    marks: tuple[Place, ...] = ()
    focus: int | None = None


class Asking(Menu, TableScene):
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
        return [*self.entries(box), *(self.choice(option, box) for option in self.shortcuts())]

    def backdrop(self, box: BoxState) -> View:
        options = self.options()
        entry = options[self.cursor if self.cursor < len(options) else 0]
        combos = self.combos(entry.focus or self.seat, entry.marks)
        return self.framed(self.who(self.seat), combos)._replace(lines=(self.question(),))

    def private_view(self, seat: int, box: BoxState) -> View | None:
        if seat not in box.private:
            return None
        lines = self.on_own_phone() if seat == self.seat else self.on_other_phones()
        return self.view(box)._replace(lines=lines)

    def resumed(self, match: OnScreen, at: float, box: BoxState) -> AnyPlaying:
        if self.seat not in match.people:
            return next_scene(match, at, box)
        return super().resumed(match, at, box)

    def choice(self, option: Entry, box: BoxState) -> Choice:
        def take(at: float) -> Step:
            if isinstance(option.leads_to, Asking):
                return go(option.leads_to)
            return go(moved(self.match, Moved(self.seat, option.leads_to), at, box))

        return Choice(option.id, option.text, take, option.on, (self.seat,))
