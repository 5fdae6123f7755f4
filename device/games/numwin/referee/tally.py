"""The end of a round with real cards: who called, and the check of the scores."""

from device.games.numwin import say
from device.games.numwin.referee.calculator import calculator, own_calculator
from device.games.numwin.referee.entering import Tens
from device.games.numwin.referee.settling import Tally
from device.model import tunes
from device.model.effects import StrayPress
from device.model.text import figure
from device.model.view import PAUSE_HINT, Banner, Chip, Seats, View
from device.scenes.base import BoxState, Choice, Owner, Step, go, next_scene, owned, stay
from device.scenes.menu import Menu, leads_to
from rules.numwin.call import FAILED_CALL_POINTS, call_failed
from rules.numwin.referee import Called, Counted, Submitted, TurnedOver, outcome


class Call(Tally):
    """Asks who called."""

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

    def private_view(self, seat: int, box: BoxState) -> View | None:
        if seat not in box.private or seat not in self.callers:
            return None
        return self.view(box)._replace(lines=(say("call.tap"),))

    def pressed(self, seat: int, at: float, box: BoxState) -> Step:
        if seat not in self.callers:
            return stay(self)
        if self.round.scores:
            return go(_called_by(seat, self))
        return go(next_scene(self.match.after(Called(seat)), at, box), tunes.RIGHT)

    def ok(self, at: float, box: BoxState) -> Step:
        return go(self.on_to(CallMenu))


class CallMenu(Menu, Tally):
    """What may be done when nobody says that they called."""

    name = "call-menu"

    def backdrop(self, box: BoxState) -> View:
        return View(say("call.nobody"), hold_hint=PAUSE_HINT)

    def entries(self, box: BoxState) -> list[Choice]:
        def ran_out(at: float) -> Step:
            return go(_called_by(None, self) if scores else Tens(match.after(TurnedOver(None))))

        match, scores = self.match, self.round.scores
        back = self.on_to(Check) if scores else next_scene(match, 0, box)
        entries = owned(
            Owner.PLAYERS,
            leads_to("back", say("back"), back, StrayPress()),
            Choice("deck-empty", say("call.deck-empty"), ran_out),
        )
        return [*entries, calculator(match, back, box)]

    def choices(self, box: BoxState) -> list[Choice]:
        phones = box.private.intersection(self.players(box))
        return [*self.entries(box), *(own_calculator(self, seat) for seat in phones)]


class Check(Menu, Tally):
    """Shows the scores that were entered, to be confirmed or changed."""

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
        return View(verdict, Seats(chips), hold_hint=PAUSE_HINT)

    def entries(self, box: BoxState) -> list[Choice]:
        confirm = Choice("confirm", say("confirm"), lambda at: self.settled(*outcome(self.round)))
        return [
            *owned(Owner.PLAYERS, confirm, leads_to("again", say("again"), self.on_to(Tens))),
            calculator(self.match, self.on_to(Check), box),
            *owned(Owner.PLAYERS, leads_to("caller", say("call.change"), self.on_to(Call))),
        ]

    def choices(self, box: BoxState) -> list[Choice]:
        phones = box.private.intersection(self.players(box))
        scorers = {seat: seat if seat in self.round.scores else None for seat in phones}
        return [*self.entries(box), *(own_calculator(self, *each) for each in scorers.items())]

    def scorers(self, seat: int, box: BoxState) -> tuple[int, ...]:
        return (seat,) if seat in self.round.scores else ()

    def with_score(self, seat: int, score: int, box: BoxState) -> "Check":
        return self.after(Submitted(seat, score))


def _called_by(caller: int | None, scene: Tally) -> Check:
    return scene.after(Counted(caller, scene.round.scores)).on_to(Check)
