"""Test the buttons: each lamp and the buzzer take a turn, and a press names its button."""

from dataclasses import replace

from device.model import tunes
from device.model.inputs import BIG, USB, Attached, UsbKey
from device.model.text import Text, figure, say
from device.model.view import Banner, View
from device.scenes.base import BoxState, Step, go, stay
from device.scenes.menu import Subscene

TURN_SECONDS, PRESS_SECONDS, GIVE_UP_SECONDS = 1.5, 3.0, 120.0
TOGETHER_SECONDS, SAME_PUSH_SECONDS = 0.25, 0.05


class ButtonTest(Subscene):
    """Lights each lamp in turn, and names the button that is pressed."""

    name = "test"
    turn_at: float
    pressed_at: float
    turn: int = 0
    button: int | None = None
    together: tuple[int, ...] = ()
    """The buttons that are down together. A cheap keyboard drops some sets, which shows here."""
    key: UsbKey | None = None
    """The last USB key that went down. It tells a press that came by USB from a pin's."""

    @property
    def wake_at(self) -> float:
        return self.turn_at + (TURN_SECONDS if self.button is None else PRESS_SECONDS)

    def view(self, box: BoxState) -> View:
        settings = box.settings
        button = self._whose_turn(box) if self.button is None else self.button
        if self.key and self.key.button is None and self.key.at == self.turn_at:
            button, banner = None, Banner(say("test.usb"))
            lines = [say("test.spare"), say("test.spare-hold")]
        elif button is None:
            banner = Banner(say("test.buzzer"))
            lines = [say("test.pin", pin=_pin(settings.wired_buzzer_pin))]
            lines += [say("test.muted")] if settings.mute else []
        else:
            who = say("big-button") if button == BIG else say("seat", seat=button)
            banner = Banner(who, seat=button or None)
            lines = self._about(button, box)
        return View(
            say("test"),
            banner,
            lines=tuple(lines),
            seat_hint=say("hint.test"),
            hold_hint=say("hint.back"),
            lit=() if button is None else self.together or (button,),
        )

    def pressed(self, seat: int, at: float, box: BoxState) -> Step:
        others = self.together if at < self.pressed_at + TOGETHER_SECONDS else ()
        together = tuple(sorted({*others, seat}))
        return stay(replace(self, button=seat, together=together, turn_at=at, pressed_at=at))

    def usb_pressed(self, key: UsbKey, box: BoxState) -> Step:
        if key.button is None:
            return stay(replace(self, key=key, button=BIG, turn_at=key.at))
        return stay(replace(self, key=key))

    def slapped(self, at: float, box: BoxState) -> Step:
        return stay(self.pressed(BIG, at, box).scene, tunes.OK)

    def tick(self, at: float, box: BoxState) -> Step:
        if at >= self.pressed_at + GIVE_UP_SECONDS:
            return go(self.back)
        following = replace(self, turn=self.turn + 1, turn_at=at, button=None, together=())
        return stay(following, *([tunes.RIGHT] if following._whose_turn(box) is None else []))

    def _about(self, button: int, box: BoxState) -> list[Text]:
        settings, usb = box.settings, box.hardware.attached.get(USB, Attached(USB, ()))
        pin = dict(enumerate(settings.button_pins)).get(button)
        if self.button is None:
            on_usb = usb.big if button == BIG else button in usb.seats
            first = say("test.button", pin=_pin(pin, usb=on_usb))
        elif self.key and abs(self.key.at - self.pressed_at) < SAME_PUSH_SECONDS:
            first = say("test.pressed", pin=say("test.usb"))
        else:
            first = say("test.pressed", pin=_pin(pin))
        if len(seats := [str(seat) for seat in self.together if seat != BIG]) > 1:
            return [first, say("test.together", seats=figure("+".join(seats)))]
        lamp = _pin(settings.lamp_pins.get(button), usb=button in usb.lamps)
        return [first, say("test.lamp", pin=lamp)]

    def _whose_turn(self, box: BoxState) -> int | None:
        """A button, or none for the buzzer."""
        turns = (BIG, *box.seats, None)
        return turns[self.turn % len(turns)]


def _pin(pin: int | None, *, usb: bool = False) -> Text:
    if usb:
        return say("test.usb") if pin is None else say("test.gpio-usb", pin=pin)
    return say("test.no-pin") if pin is None else say("test.gpio", pin=pin)
