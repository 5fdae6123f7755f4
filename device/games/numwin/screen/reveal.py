"""Turn each combo over, and say what it scores."""

from device.games.numwin import say
from device.games.numwin.cards import counted, explanation
from device.games.numwin.screen.table import TableScene
from device.model.text import figure
from device.model.view import Combo, View
from device.scenes.base import BoxState, Step, stay
from device.scenes.play.standings import scored
from rules.numwin.call import FAILED_CALL_POINTS
from rules.numwin.screen import outcome
from rules.numwin.state import Outcome


class Reveal(TableScene):
    """Shows the whole table, turned over."""

    name = "reveal"
    turned_over = True

    def view(self, box: BoxState) -> View:
        table = self.combos(self.round.seats[0])._replace(acting=None)
        return self.framed(say("reveal"), table)._replace(
            corner=self.round_title(), lines=(say("reveal.filled"),), big_hint=say("hint.count")
        )

    def stepped(self, by: int, box: BoxState) -> Step:
        return stay(Explain(self.match, self.round.seats[0]) if by > 0 else self)

    def ok(self, at: float, box: BoxState) -> Step:
        return self.stepped(1, box)


class Explain(Reveal):
    """Explains one seat's score."""

    seat: int

    @property
    def outcome(self) -> Outcome:
        assert self.round.outcome, "only a round that is over is revealed"
        return self.round.outcome

    def view(self, box: BoxState) -> View:
        seat, outcome = self.seat, self.outcome
        score, table = outcome.scores[seat], self.combos(seat)
        explained = tuple(
            Combo(
                chip._replace(value=figure(f"+{outcome.points[chip.seat]}")),
                counted(outcome.scores[chip.seat]),
            )
            for chip, _ in table.combos
        )
        lines = explanation(score)
        if seat == self.round.caller:
            call = say("score.failed-call") if outcome.call_failed else say("score.good-call")
            disputed = lines if score.without_eclipse is not None else ()
            lines = (call.given(n=score.total, penalty=FAILED_CALL_POINTS), *disputed)
        combos = table._replace(combos=explained, acting=seat, discard=None)
        return self.framed(self.who(seat), combos)._replace(
            corner=say("points", n=outcome.points[seat]), lines=lines, big_hint=say("hint.next")
        )

    def stepped(self, by: int, box: BoxState) -> Step:
        seats = self.round.seats
        index = min(seats.index(self.seat) + by, len(seats) - 1)
        return stay(Explain(self.match, seats[index]) if index >= 0 else Reveal(self.match))

    def ok(self, at: float, box: BoxState) -> Step:
        if self.seat != self.round.seats[-1]:
            return self.stepped(1, box)
        return scored(self.match, *outcome(self.round))
