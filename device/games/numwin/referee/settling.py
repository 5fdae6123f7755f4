"""What the scenes at the end of a refereed round share."""

from dataclasses import replace
from typing import Self, TypeVar

from device.games.numwin import say
from device.games.numwin.referee.calculator import calculator
from device.scenes.base import BoxState, Choice, Step, go, next_scene
from device.scenes.play.standings import Settling
from rules.numwin.referee import CallUndone, Event, Referee, Refereed, play
from rules.numwin.state import Plan

T = TypeVar("T", bound="Tally")


class Tally(Settling[Plan, Refereed]):
    """A scene between the call and the standings, of this round or of the one being fixed."""

    def on_to(self, kind: type[T]) -> T:
        return kind(self.match, self.reopened, self.back)

    def after(self, event: Event) -> Self:
        if self.reopened:
            return replace(self, reopened=play(self.reopened, event))
        return self.with_match(self.match.after(event))

    def pause_choices(self, match: Referee, box: BoxState) -> list[Choice]:
        undo = [undo_call(match, box)] if self.round.scores and not self.fixing else []
        return [calculator(match, self, box), *undo]


def undo_call(match: Referee, box: BoxState) -> Choice:
    def undo(at: float) -> Step:
        return go(next_scene(match.after(CallUndone()), at, box))

    return Choice("undo-call", say("call.undo"), undo)
