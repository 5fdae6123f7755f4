"""A Flip's card, which only its player may see."""

from dataclasses import replace

from device.games.numwin import say
from device.games.numwin.cards import card_name, face
from device.games.numwin.screen.caption import captioned
from device.games.numwin.screen.table import NO_MOVE, TableScene
from device.games.numwin.screen.told import LastMove, tell
from device.model.effects import OpenPause
from device.model.text import Text
from device.model.view import FACE_DOWN, View, on_card
from device.scenes.base import BoxState, Choice, Step, go, stay
from rules.numwin.moves import Did, Happening
from rules.numwin.screen import OnScreen, present
from rules.numwin.view import view

PATIENCE_SECONDS = 15.0


class Peek(TableScene):
    """Asks the others to look away, and then shows the card."""

    name = "peek"
    flip: Happening
    shown: bool
    skippable_at: float | None
    """The time until which OK does nothing, unless the card has been seen."""

    @property
    def wake_at(self) -> float | None:
        return self.skippable_at

    def view(self, box: BoxState) -> View:
        return self._view(box, shown=self.shown and not self._on_a_phone(box))

    def private_view(self, seat: int, box: BoxState) -> View:
        may_look = self.shown or self._on_a_phone(box)
        shown = self._view(box, shown=may_look and seat == self.flip.seat)
        return self.addressed(shown, seat) if seat in box.private else shown

    def choices(self, box: BoxState) -> list[Choice]:
        seat, others = self.flip.seat, super().choices(box)
        if self._on_a_phone(box):
            return [self.as_press(seat, "done", self._hint(box), box)._replace(role="big"), *others]
        card = on_card(self.flip.target_place, seat)
        return [self.as_press(seat, "look", self._hint(box), box, card), *others]

    def awaited(self, box: BoxState) -> tuple[int, ...]:
        return (self.flip.seat,)

    def pressed(self, seat: int, at: float, box: BoxState) -> Step:
        if seat != self.flip.seat:
            return super().pressed(seat, at, box)
        if self._on_a_phone(box):
            return self._done(at, box)
        return stay(replace(self, shown=not self.shown, skippable_at=None))

    def tick(self, at: float, box: BoxState) -> Step:
        return stay(replace(self, skippable_at=None))

    def ok(self, at: float, box: BoxState) -> Step:
        return self._done(at, box) if self.skippable_at is None else stay(self)

    def held(self, at: float, box: BoxState) -> Step:
        """Whoever looks up when the pause ends must not see the card."""
        return stay(replace(self, shown=False), OpenPause())

    def _done(self, at: float, box: BoxState) -> Step:
        return go(captioned(self.match, tell(self.round, self.round)[1:], self.last, at, box))

    def _on_a_phone(self, box: BoxState) -> bool:
        return self.flip.seat in box.private

    def _hint(self, box: BoxState) -> Text:
        if self._on_a_phone(box):
            return say("hint.done")
        return say("hint.hide") if self.shown else say("hint.show")

    def _view(self, box: BoxState, *, shown: bool) -> View:
        seat, place = self.flip.seat, self.flip.target_place
        card = view(self.round, seat).peeked if shown else None
        combos = self.combos(seat, ((seat, place),))._replace(
            acting=seat, held=face(card) if card else FACE_DOWN
        )
        line = say("peek.phone") if self._on_a_phone(box) else say("peek.look-away")
        if card:
            line = say("peek.card", place=place, card=card_name(card))
        return self.framed(self.who(seat), combos)._replace(
            lines=(line,),
            seat_hint=self._hint(box),
            big_hint=say("hint.done") if self.skippable_at is None else None,
            lit=(seat,),
            secret=bool(card and self.match.people[1:]),
        )


def peek(match: OnScreen, at: float, last: LastMove = NO_MOVE) -> Peek | None:
    alone = len(match.people) == 1
    for happening in match.state.round.happenings:
        if happening.kind is Did.FLIPPED and happening.seat in present(match):
            skippable_at = None if alone else at + PATIENCE_SECONDS
            return Peek(match, happening, alone, skippable_at, last=last)
    return None
