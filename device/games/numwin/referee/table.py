"""The referee at rest: any seat button is a grab."""

from dataclasses import replace
from math import inf
from typing import NamedTuple

from device.games.numwin import say
from device.games.numwin.grab import SHOWN_SECONDS, grab_effects, lead
from device.games.numwin.referee.calculator import calculator
from device.games.numwin.referee.entering import Tens
from device.games.numwin.referee.settling import undo_call
from device.games.numwin.referee.tally import Call
from device.model.inputs import Press, Race
from device.model.text import Text
from device.model.view import PAUSE_HINT, Banner, Seats, View
from device.scenes.base import AnyPlaying, BoxState, Choice, Playing, Step, go, next_scene, stay
from device.scenes.play.seating import totals
from rules.numwin.call import first_player
from rules.numwin.referee import Grabbed, Referee, Refereed, TurnedOver
from rules.numwin.state import Plan

CONTEST_SECONDS = 1.0
"""A press this long after the winner's is no runner-up's: it is for another card."""
REST_SECONDS = 1.0
"""A press this soon after the same seat's last one is tapping, and is no grab."""
NEVER = Press(0, -inf)


class Grab(NamedTuple):
    presses: tuple[Press, ...]
    """The winner's press, then the runner-up's if there is one."""
    shown_at: float
    after: Press | None = None
    """The grab that was still on show. The table may yet decide that it was for the same card."""


class Table(Playing[Plan, Refereed]):
    """Waits for a grab, and shows who won the last one."""

    name = "table"
    urgent = True
    grab: Grab | None = None
    latest: tuple[Press, ...] = ()
    """Each seat's last press, whether or not it counted."""
    tapping: Press | None = None

    @property
    def wake_at(self) -> float | None:
        if self.grab:
            return self.grab.shown_at + SHOWN_SECONDS
        return self.tapping.at + REST_SECONDS if self.tapping else None

    def at_rest(self) -> tuple[Text, Text]:
        """A line, and what the big button does."""
        starter = self.who(first_player(self.match.state.seats, self.match.round - 1))
        return say("table.starts", who=starter), say("hint.call")

    def view(self, box: BoxState) -> View:
        line, big_hint = self.at_rest()
        if self.tapping:
            line = say("grab.tapping", who=self.who(self.tapping.button))
        view = View(
            self.round_title(),
            Seats(totals(self)),
            lines=(line,),
            seat_hint=say("hint.grab"),
            big_hint=big_hint,
            hold_hint=PAUSE_HINT,
            lit=self.match.state.grabbers,
        )
        if not self.grab:
            return view
        winner = self.grab.presses[0].button
        return view._replace(
            title=say("grab"),
            body=Banner(self.who(winner), seat=winner),
            lines=(self._margin(self.grab),),
            seat_hint=None,
            lit=(winner,),
            alone=True,
        )

    def raced(self, race: Race, at: float, box: BoxState) -> Step:
        presses = [press for press in race.presses if press.button in self.match.state.grabbers]
        if not presses:
            return stay(self)
        latest = {press.button: press for press in self.latest}
        taps = [p for p in presses if p.at < latest.get(p.button, NEVER).at + REST_SECONDS]
        latest |= {press.button: press for press in presses}
        table = replace(self, latest=(*latest.values(),), tapping=taps[0] if taps else self.tapping)
        grabs = [press for press in presses if press not in taps]
        return table._judged(grabs, at) if grabs else stay(table)

    def _judged(self, grabs: list[Press], at: float) -> Step:
        known, _, after = self.grab or Grab((), at)
        if known and grabs[0].at >= known[0].at + CONTEST_SECONDS:
            after = known[0]
            known = ()
        # The sort is stable, so an exact tie stays as the race's lot decided it.
        presses = tuple(sorted((*known, *grabs), key=lambda press: press.at))[:2]
        if self.grab and presses[:1] == known[:1]:
            return stay(replace(self, grab=self.grab._replace(presses=presses)))
        # Also here if a press that was heard of late turns out to have been the earliest.
        grabbed = Grabbed(presses[0].button, known[0].button if known else None)
        won = replace(self, match=self.match.after(grabbed), grab=Grab(presses, at, after))
        return stay(won, *grab_effects(self, presses))

    def _margin(self, grab: Grab) -> Text:
        winner, *others = grab.presses
        if others or grab.after is None or grab.after.button == winner.button:
            return lead(self, grab.presses)
        seconds, tenths = divmod(round((winner.at - grab.after.at) * 10), 10)
        return say("grab.after", s=seconds, tenths=tenths, who=self.who(grab.after.button))

    def tick(self, at: float, box: BoxState) -> Step:
        return stay(replace(self, grab=None) if self.grab else replace(self, tapping=None))

    def ok(self, at: float, box: BoxState) -> Step:
        return go(Call(self.match))

    def resumed(self, match: Referee, at: float, box: BoxState) -> AnyPlaying:
        return next_scene(match, at, box)

    def pause_choices(self, match: Referee, box: BoxState) -> list[Choice]:
        return [calculator(match, next_scene(match, 0, box), box)]


class LastTurns(Table):
    """The table once someone has called."""

    name = "last-turns"

    def at_rest(self) -> tuple[Text, Text]:
        return say("last-turns"), say("hint.count")

    def view(self, box: BoxState) -> View:
        view, caller = super().view(box), self.match.state.caller
        if self.grab or caller is None:
            return view
        banner = Banner(say("num-win!"), seat=caller)
        return view._replace(title=say("call.by", who=self.who(caller)), body=banner)

    def ok(self, at: float, box: BoxState) -> Step:
        return go(Tens(self.match.after(TurnedOver(self.match.state.caller))))

    def pause_choices(self, match: Referee, box: BoxState) -> list[Choice]:
        return [*super().pause_choices(match, box), undo_call(match, box)]
