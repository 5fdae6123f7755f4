"""A child who drums on the big button must not play the game for everyone."""

from math import inf

from device.model.text import say
from device.model.view import View

QUIET = 1.0
HANDS_OFF = say("hint.hands-off")


class Drumming:
    """A run of presses of the big button, from a `StrayPress` until the button rests."""

    def __init__(self) -> None:
        self.until: float | None = None
        self._last = -inf

    def begin(self, at: float) -> None:
        self._last, self.until = at, at + QUIET

    def pressed(self, at: float) -> None:
        if at < self._last + QUIET:
            self.begin(at)

    def includes(self, at: float) -> bool:
        """Whether the press that began then is part of the run, and so is no OK."""
        return at <= self._last

    def ends(self, now: float) -> bool:
        if over := self.until is not None and self.until <= now:
            self.until = None
        return over

    def shown(self, view: View) -> View:
        return view._replace(big_hint=HANDS_OFF) if self.until and view.big_hint else view
