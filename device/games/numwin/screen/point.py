"""Point at a card, for an action or a grab."""

from dataclasses import replace

from device.games.numwin.phrasebook import say
from device.games.numwin.screen.asking import Asking, Way
from device.model.options import on_card, on_seat
from device.model.text import Text
from device.model.view import View
from device.scenes.base import BoxState, Step, stay
from rules.numwin.moves import Do, Move
from rules.numwin.state import Phase


class Point(Asking):
    """For a Swipe, one's own card comes first. Then a player, if there is a choice, and a place."""

    name = "point"
    given: int = 0
    aimed_at: int = 0
    lead: Text | None = None
    """By how much the grab was won, until the first choice is made."""
    alone_until: float | None = None
    """The lamp of a grab's winner is the only one lit. Then the big button's lights too."""

    @property
    def wake_at(self) -> float | None:
        return self.alone_until

    def view(self, box: BoxState) -> View:
        shown = super().view(box)
        return shown if self.alone_until is None else shown._replace(lit=(self.seat,), alone=True)

    def tick(self, at: float, box: BoxState) -> Step:
        return stay(replace(self, alone_until=None))

    def question(self) -> Text:
        if self.lead and self.cursor == 0:
            return self.lead
        if len(self._seats()) > 1 and not (self.aimed_at or self._gives()):
            return say("point.pair-player") if self._grabbing else say("point.player")
        return self._which_card()

    def on_own_phone(self) -> tuple[Text, ...]:
        """A finger goes straight to a card, and moves no cursor."""
        return (self.lead, self._which_card()) if self.lead else (self._which_card(),)

    def on_other_phones(self) -> tuple[Text, ...]:
        return (self.lead,) if self.lead else super().on_other_phones()

    def ways(self) -> list[Way]:
        step = replace(self, cursor=0, lead=None)
        if self._gives():
            places = dict.fromkeys(move.place for move in self._aims())
            return [self._card(self.seat, place, replace(step, given=place)) for place in places]
        seats = self._seats()
        if len(seats) > 1 and not self.aimed_at:
            return [
                Way(f"seat-{s}", self._whose(s), replace(step, aimed_at=s), on_seat(s), focus=s)
                for s in seats
            ]
        seat = self.aimed_at or seats[0]
        cards = [self._card(*m.target, m) for m in self._aims() if m.target_seat == seat]
        another = Way("back", say("point.another"), replace(step, aimed_at=0), focus=seat)
        return [*cards, another] if len(seats) > 1 else cards

    def shortcuts(self) -> list[Way]:
        return self.ways() if self._gives() else [self._card(*m.target, m) for m in self._aims()]

    @property
    def _grabbing(self) -> bool:
        return self.round.phase is Phase.POINT

    def _which_card(self) -> Text:
        if self._gives():
            return say("point.give")
        return say("point.pair-card") if self._grabbing else say("point.card")

    def _aims(self) -> list[Move]:
        aims = [move for move in self.moves if move.kind is not Do.DECLINE]
        return [move for move in aims if move.place == self.given] if self.given else aims

    def _gives(self) -> bool:
        return self.moves[0].kind is Do.SWIPE and not self.given

    def _seats(self) -> list[int]:
        return list(dict.fromkeys(move.target_seat for move in self._aims()))

    def _whose(self, seat: int) -> Text:
        return say("point.mine") if seat == self.seat else self.who(seat)

    def _card(self, seat: int, place: int, leads_to: Move | Asking) -> Way:
        text = say("point.own-place") if seat == self.seat else say("point.place")
        text = text.given(who=self.who(seat), place=place)
        marks = (seat, place), (self.seat, self.given)
        return Way(f"card-{seat}-{place}", text, leads_to, on_card(place, seat), marks, seat)
