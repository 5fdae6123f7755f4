"""The simulator's side of the pins: it closes the buttons, and reads the lamps and the buzzer."""

import time
from collections.abc import Callable

from gpiozero.pins.mock import MockFactory, MockPWMPin

from device.drivers.header import Header
from device.model.inputs import BIG, Attached, Edge
from device.model.settings import Settings
from device.model.view import Picture, SeatView

SHORTEST_TAP = 0.04
KEYBOARD = "keyboard"


class _Pin(MockPWMPin):  # type: ignore[misc]
    def _change_state(self, value: float) -> bool:
        changed = bool(super()._change_state(value))
        del self.states[:-1]  # gpiozero keeps every state for ever
        return changed


class _ClosedPin(_Pin):
    def _set_pull(self, value: str) -> None:
        super()._set_pull(value)
        self.drive_low()  # the switch wins over the resistor


class Wiring:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.factory = MockFactory(pin_class=_ClosedPin if settings.normally_closed else _Pin)
        self.header = Header(self.factory, time.monotonic)
        self.picture: Picture | None = None
        self.seat_views: tuple[SeatView, ...] = ()
        self._down_at: dict[int, float] = {}
        self._up_at: dict[int, float] = {}
        self._put_edge: Callable[[Edge], None] | None = None

    def attach_keyboard(self, put: Callable[[Attached | Edge], None]) -> None:
        """Be the big button even if it has no pin, so that someone can always work the menus."""
        if not self.settings.tap_pin:
            self._put_edge = put
            put(Attached(KEYBOARD, (), big=True))

    @property
    def buttons(self) -> list[int]:
        """The big button, and the seats that the settings wire."""
        return [BIG, *self.settings.seats]

    def show(self, picture: Picture) -> None:
        self.picture = picture

    def offer(self, seat_views: tuple[SeatView, ...]) -> None:
        self.seat_views = seat_views

    def press(self, button: int) -> None:
        if button in self.buttons:
            self._up_at.pop(button, None)
            self._down_at[button] = time.monotonic()
            self._move(button, down=True)

    def release(self, button: int) -> None:
        """Release a button, no sooner than `SHORTEST_TAP` after its press, or it is a glitch."""
        if button in self._down_at:
            self._up_at[button] = self._down_at[button] + SHORTEST_TAP

    def step(self) -> None:
        for button in [button for button, at in self._up_at.items() if at <= time.monotonic()]:
            del self._up_at[button], self._down_at[button]
            self._move(button, down=False)

    def is_down(self, button: int) -> bool:
        return button in self._down_at

    def is_lit(self, button: int) -> bool:
        pin = self.settings.lamp_pins.get(button)
        return self._is_active(pin, active_low=self.settings.lamps_active_low)

    @property
    def buzzing(self) -> bool:
        pin = self.settings.wired_buzzer_pin
        return self._is_active(pin, active_low=self.settings.buzzer.endswith("-low"))

    def _is_active(self, pin: int | None, *, active_low: bool) -> bool:
        """Whether an output is on at all, as PWM gives a state between 0 and 1."""
        return pin is not None and bool(self.factory.pin(pin).state != active_low)

    def _move(self, button: int, *, down: bool) -> None:
        if button == BIG and self._put_edge:
            self._put_edge(Edge(BIG, down, time.monotonic(), KEYBOARD))
        else:
            pin = self.factory.pin(self.settings.button_pins[button])
            (pin.drive_high if down == self.settings.normally_closed else pin.drive_low)()
