"""A phone's keypad, for its own score or for that of a player who is slow or away."""

from collections.abc import Callable
from dataclasses import replace

from device.games.numwin import say
from device.games.numwin.referee.calculator import Calculator
from device.games.numwin.referee.handing_in import OnPhone
from device.model.text import figure
from device.model.view import Chip, Seats, View
from device.scenes.base import BoxState, Choice, CloseAside, Playing, Step, go, owned, stay
from rules.numwin.referee import Refereed
from rules.numwin.state import Plan

KEYS = (*range(1, 10), None, 0)
"""The keys, as a telephone lays them out. None clears."""
MOST_DIGITS = 3
NO_SCORE = "??"


def keypad(digits: str, typed: Callable[[str], Step], sent: Callable[[int], Step]) -> list[Choice]:
    """The keys, and Send, which does nothing until a digit has been typed."""

    def key(digit: int | None) -> Choice:
        if digit is None:
            return Choice("key-clear", say("tally.clear"), lambda at: typed(""), role="clear")
        more = str(int(f"{digits}{digit}"))[:MOST_DIGITS]
        return Choice(
            f"key-{digit}", figure(digit), lambda at: typed(more), role="digit", repeats=True
        )

    def send(at: float) -> Step:
        return sent(int(digits)) if digits else typed(digits)

    return [*map(key, KEYS), Choice("send", say("tally.send"), send, role="big")]


class CountFor(Playing[Plan, Refereed]):
    """An aside in which one player enters another's score."""

    name = "count-for"
    seat: int
    scorer: int
    digits: str = ""

    def view(self, box: BoxState) -> View:
        who = self.who(self.scorer)
        chip = Chip(self.scorer, who, value=figure(self.digits or NO_SCORE))
        return View(say("tally.for", who=who), Seats((chip,)), lines=(say("tally.type-theirs"),))

    def choices(self, box: BoxState) -> list[Choice]:
        phone = OnPhone(self.seat, self.scorer)
        return owned(
            (self.seat,),
            *keypad(
                self.digits,
                lambda digits: stay(replace(self, digits=digits)),
                lambda score: stay(self, phone.hand_in(score)),
            ),
            Choice("calculator", say("calculator"), lambda at: go(Calculator(self.match, phone))),
            Choice("back", say("back"), lambda at: stay(self, CloseAside())),
        )
