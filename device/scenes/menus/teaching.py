"""The lesson for new USB buttons: the box asks for the big one, and then for each seat's."""

from collections.abc import Mapping
from dataclasses import replace

from device.model import tunes
from device.model.effects import ClosePause
from device.model.inputs import BIG, AskForKeys, Key, LearnKeys, UsbKey
from device.model.text import say
from device.model.view import Banner, View
from device.scenes.base import BoxState, Scene, Step, go, stay

GIVE_UP_SECONDS = 30.0
GUARD_SECONDS = 0.3
"""The time in which a bounce, or one push heard as both a key and a press, counts once."""


class Teaching(Scene):
    """Asks for each button in turn. One that already works answers, and so skips, its question."""

    name = "usb"
    urgent = True
    back: Scene
    since: float
    heard_at: float
    asking: tuple[int, ...]
    anew: bool
    learnt: Mapping[Key, int]
    taken: bool = False

    @property
    def wake_at(self) -> float:
        return self.heard_at + GIVE_UP_SECONDS

    def view(self, box: BoxState) -> View:
        button = self.asking[0]
        who = say("big-button") if button == BIG else say("seat", seat=button)
        ask = say("usb.ask-big") if button == BIG else say("usb.ask-seat")
        return View(
            say("usb"),
            Banner(who, seat=button or None),
            lines=(say("usb.taken") if self.taken else ask,),
            big_hint=None if button == BIG else say("usb.no-more"),
            blinking=(button,),
        )

    def usb_pressed(self, key: UsbKey, box: BoxState) -> Step:
        if self._echoes(key.at) or (key.button is not None and not self.anew):
            return stay(self)
        if key.key not in self.learnt:
            return replace(self, learnt={**self.learnt, key.key: self.asking[0]})._next(key.at)
        if self.learnt[key.key] == BIG:
            return self._end(self.learnt)
        return self._refuse(key.at)

    def pressed(self, seat: int, at: float, box: BoxState) -> Step:
        if self._echoes(at):
            return stay(self)
        return self._next(at) if seat == self.asking[0] else self._refuse(at)

    def slapped(self, at: float, box: BoxState) -> Step:
        if self._echoes(at):
            return stay(self)
        return self._next(at) if self.asking[0] == BIG else self._end(self.learnt)

    def tick(self, at: float, box: BoxState) -> Step:
        # One stray press must not undo buttons that worked.
        return self._end(self.learnt if set(self.learnt.values()) - {BIG} else {})

    def _echoes(self, at: float) -> bool:
        return at < self.heard_at + GUARD_SECONDS

    def _next(self, at: float) -> Step:
        button, *rest = self.asking
        if not rest:
            return self._end(self.learnt)
        following = replace(self, asking=tuple(rest), heard_at=at, taken=False)
        return stay(following, tunes.OK if button == BIG else tunes.seat_tone(button))

    def _refuse(self, at: float) -> Step:
        return stay(replace(self, heard_at=at, taken=True), tunes.WRONG)

    def _end(self, learnt: Mapping[Key, int]) -> Step:
        tune = [tunes.RIGHT] if learnt else []
        return go(self.back, ClosePause(self.since), LearnKeys(learnt, self.anew), *tune)


def teaching(back: Scene, teach: AskForKeys, at: float) -> Step:
    if isinstance(back, Teaching):
        return stay(back)
    return go(Teaching(back, at, at, (BIG, *teach.seats), teach.anew, {}))
