"""The calculations that were laid in secret are turned over, before any solution shows."""

from device.games.tapboom.cards import TapBoomScene
from device.games.tapboom.claims import Walk
from device.games.tapboom.listing import row
from device.games.tapboom.words import FLAWS, say
from device.model.view import PAUSE_HINT, Chip, Row, Solutions, View
from device.scenes.base import BoxState, Step, go

SECONDS_EACH = 2.5


class Turned(TapBoomScene):
    name = "turned"
    since: float

    @property
    def wake_at(self) -> float:
        return self.since + SECONDS_EACH * max(len(self.match.state.checked), 2)

    def view(self, box: BoxState) -> View:
        round_ = self.match.state
        seats = sorted(round_.checked)
        chips = tuple(Chip(seat, self.who(seat)) for seat in seats)
        return View(
            say("turned"),
            Solutions(tuple(map(self._row, seats)), None, chips),
            corner=say("target", n=round_.deal.target),
            big_hint=say("hint.next"),
            hold_hint=PAUSE_HINT,
        )

    def ok(self, at: float, box: BoxState) -> Step:
        return go(Walk(self.match))

    def tick(self, at: float, box: BoxState) -> Step:
        return go(Walk(self.match))

    def _row(self, seat: int) -> Row:
        round_ = self.match.state
        terms, claim = round_.checked[seat], round_.claim(seat)
        flaw = round_.flaw(terms)
        note = FLAWS[flaw] if flaw else self.who(seat)
        return row(round_, claim, terms, note)._replace(claimed_by=(seat,))
