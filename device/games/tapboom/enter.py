"""With nobody to check them, a solo player enters their calculation before any solution shows."""

from collections.abc import Sequence
from dataclasses import replace

from device.games.tapboom.cards import TapBoomScene, as_laid, laying, taken_back, turned
from device.games.tapboom.claims import Walk
from device.games.tapboom.words import FLAWS, say
from device.model.text import Text, figure
from device.model.view import PAUSE_HINT, Cards, View
from device.scenes.base import AnyPlaying, BoxState, Choice, Step, go, next_scene, owned, stay
from device.scenes.menu import Menu
from rules.tapboom.calculations import written
from rules.tapboom.events import Used
from rules.tapboom.round import TapBoom, check

# Whoever slaps says that they are done, so any longer in the entry is given back to the rivals.
FREE_SECONDS_A_CARD = 1.0


class Laying(TapBoomScene):
    """A step in the entering of a calculation."""

    since: float

    @property
    def seat(self) -> int:
        return self.match.state.present[0]

    def table(self, line: Text, marked: int | None) -> View:
        return View(
            say("enter"),
            Cards(as_laid(self.match.state, self.seat, marked)),
            corner=say("target", n=self.match.state.deal.target),
            lines=(line,),
            hold_hint=PAUSE_HINT,
        )

    def checked(self, at: float) -> Step:
        round_ = self.match.state
        laid = check(round_, self.seat)
        if round_.slapped_by_a_person:
            overtime = at - self.since - FREE_SECONDS_A_CARD * len(round_.deal.hand)
            laid = laid._replace(overtime=round(max(overtime, 0.0), 2))
        return go(Walk(self.match.after(laid)))

    def choices(self, box: BoxState) -> Sequence[Choice]:
        """Whoever points at a card needs no cursor, and goes straight on to confirm."""

        def lay(used: Used) -> Step:
            return stay(Confirm(self.match.after(used), self.since))

        return laying(self.match.state, self.seat, lay)

    def ok_owner(self, box: BoxState) -> tuple[int, ...]:
        return (self.seat,)

    def awaited(self, box: BoxState) -> tuple[int, ...]:
        return (self.seat,)

    def resumed(self, match: TapBoom, at: float, box: BoxState) -> AnyPlaying:
        return self.with_match(match) if match.state.solo else next_scene(match, at, box)


class Enter(Laying):
    """Goes through the hand, and asks how each card was used."""

    name = "enter"
    reached: int = 0
    """The index of the card that the seat's button turns."""

    def view(self, box: BoxState) -> View:
        # The result stays hidden: the box must not help to look further.
        terms = self.match.state.terms(self.seat)
        line = figure(written(terms)) if terms else say("enter.how")
        if len(terms) > len(set(terms)) + 1:
            line = FLAWS["two-doubles"]
        return self.table(line, self.reached)._replace(
            seat_hint=say("hint.use"), big_hint=say("hint.next-card"), lit=(self.seat,)
        )

    def private_view(self, seat: int, box: BoxState) -> View | None:
        if seat != self.seat or seat not in box.private:
            return None
        return self.view(box)._replace(lines=(say("round.lay"),))

    def pressed(self, seat: int, at: float, box: BoxState) -> Step:
        if seat != self.seat:
            return stay(self)
        round_ = self.match.state
        used = turned(round_, seat, round_.deal.hand[self.reached])
        return stay(self.with_match(self.match.after(used)))

    def stepped(self, by: int, box: BoxState) -> Step:
        return stay(replace(self, reached=(self.reached + by) % len(self.match.state.deal.hand)))

    def ok(self, at: float, box: BoxState) -> Step:
        if self.reached + 1 < len(self.match.state.deal.hand):
            return self.stepped(1, box)
        return go(Confirm(self.match, self.since))


class Confirm(Menu, Laying):
    """Shows the calculation, to be confirmed or changed."""

    name = "enter"

    def backdrop(self, box: BoxState) -> View:
        terms = self.match.state.terms(self.seat)
        flaw = self.match.state.flaw(terms)
        line = FLAWS[flaw] if flaw else figure(written(terms))
        return self.table(line if terms else say("enter.nothing"), None)

    def entries(self, box: BoxState) -> list[Choice]:
        terms = self.match.state.terms(self.seat)
        flaw = self.match.state.flaw(terms)
        again = Choice("again", say("again"), self._again)
        done = Choice("confirm", say("enter.no-claim") if flaw else say("confirm"), self.checked)
        return owned((self.seat,), *((again, done) if terms and flaw else (done, again)))

    def choices(self, box: BoxState) -> list[Choice]:
        return [*super().choices(box), *Laying.choices(self, box)]

    def _again(self, at: float) -> Step:
        return go(Enter(taken_back(self.match, self.seat), self.since))
