"""The table as the shared screen shows it. Cards reach it only through the rules' views."""

from collections.abc import Collection

from device.scenes.base import scene
from device.scenes.numwin.cards import face
from device.scenes.playing import Playing
from device.view import Chip, Combo, Combos, Face, Text, View, figure, say
from rules.numwin.state import Round
from rules.numwin.view import Lies, Spot, view

FACE_DOWN = Face(figure(""), "back")
Place = tuple[int, int]
"""A seat, and a place in its combo."""


@scene
class OnFelt(Playing):
    round: Round

    def is_person(self, seat: int | None) -> bool:
        return seat in self.match.people

    def combos(self, focus: int, marked: Collection[Place] = ()) -> Combos:
        seen, totals = view(self.round, None), self.match.sheet.totals
        combos = tuple(
            Combo(
                Chip(seat, self.who(seat), value=figure(totals.get(seat, 0))),
                tuple(_face(spot, marked=(seat, spot.place) in marked) for spot in spots),
            )
            for seat, spots in seen.combos.items()
        )
        top = face(seen.top) if seen.top else None
        return Combos(combos, seen.actor or seen.player, focus, top, None, seen.cards_left)

    def felt(self, title: Text, combos: Combos) -> View:
        corner = say("last-turn") if self.round.caller else self.round_title()
        return View(title, combos, corner, hold_hint=say("hint.pause"))


def _face(spot: Spot, *, marked: bool) -> Face:
    shown = Face(figure(""), "gap") if spot.lies is Lies.GAP else FACE_DOWN
    if spot.card:
        shown = face(spot.card)
    return shown._replace(locked=spot.lies is Lies.LOCKED, marked=marked, place=spot.place)
