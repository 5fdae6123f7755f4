"""The table as the shared screen shows it. Cards reach it only through the rules' views."""

from collections.abc import Collection, Sequence
from typing import ClassVar

from device.games.numwin import say
from device.games.numwin.cards import face
from device.model.text import Text, figure
from device.model.view import FACE_DOWN, GAP, PAUSE_HINT, Chip, Combo, Combos, Face, View
from device.scenes.base import AnyPlaying, BoxState, Choice, Playing, Step, next_scene, stay
from rules.numwin.moves import Did
from rules.numwin.screen import Dealer, OnScreen, TakenBack
from rules.numwin.state import Phase, Plan, Round
from rules.numwin.view import Lies, Seen, Spot, view

Place = tuple[int, int]
"""A seat, and a place in its combo."""


class TableScene(Playing[Plan, Dealer]):
    """A scene that shows the players' combos."""

    beside_races = True
    turned_over: ClassVar[bool] = False

    @property
    def round(self) -> Round:
        return self.match.state.round

    def resumed(self, match: OnScreen, at: float, box: BoxState) -> AnyPlaying:
        """If the players have changed before the first move, the cards are dealt again."""
        return self.with_match(match) if match.state.dealt else next_scene(match, at, box)

    @property
    def absent(self) -> tuple[int, ...]:
        """The people for whom a bot plays, until they press their button."""
        return tuple(self.match.state.absent)

    def choices(self, box: BoxState) -> Sequence[Choice]:
        return [self._coming_back(seat) for seat in self.absent]

    def pressed(self, seat: int, at: float, box: BoxState) -> Step:
        if seat in self.absent:
            return self._coming_back(seat).take(at)
        return super().pressed(seat, at, box)

    def _coming_back(self, seat: int) -> Choice:
        def take(at: float) -> Step:
            return stay(self.with_match(self.match.after(TakenBack(seat))))

        return Choice("take-back", say("absent.back"), take, owner=(seat,))

    def combos(self, focus: int, marked: Collection[Place] = ()) -> Combos:
        seen, totals = view(self.round, None), self.match.sheet.totals
        combos = []
        for seat, spots in seen.combos.items():
            total = say("num-win!") if seat == seen.caller else figure(totals.get(seat, 0))
            shown = spots if self.turned_over else _before_the_end(seat, spots, seen)
            faces = tuple(_face(spot, marked=(seat, spot.place) in marked) for spot in shown)
            name = say("absent.name", who=self.who(seat)) if seat in self.absent else self.who(seat)
            combos.append(Combo(Chip(seat, name, value=total), faces))
        top = face(seen.top) if seen.top else None
        return Combos(tuple(combos), seen.actor or seen.player, focus, top, None, seen.cards_left)

    def framed(self, title: Text, combos: Combos) -> View:
        """The combos as a whole view, with the round in its corner."""
        corner = say("last-turn") if self.round.caller else self.round_title()
        return View(title, combos, corner, hold_hint=PAUSE_HINT, blinking=self.absent)


def _before_the_end(seat: int, spots: tuple[Spot, ...], seen: Seen) -> tuple[Spot, ...]:
    """The rules end a round in the same step as its last move, which must be shown first."""
    if seen.phase is not Phase.OVER:
        return spots
    filled = [h.place for h in seen.happenings if h.kind is Did.FILLED and h.seat == seat]
    return tuple(
        spot if spot.lies is Lies.LOCKED else spot._replace(card=None)
        for spot in spots
        if spot.place not in filled
    )


def _face(spot: Spot, *, marked: bool) -> Face:
    shown = GAP if spot.lies is Lies.GAP else FACE_DOWN
    if spot.card:
        shown = face(spot.card)
    return shown._replace(locked=spot.lies is Lies.LOCKED, marked=marked, place=spot.place)
