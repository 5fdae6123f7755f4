"""The wired buttons, as raw stamped edges.

gpiozero's own debounce loses races and short taps, so it stays off.
"""

import time
from collections.abc import Callable, Mapping
from functools import partial
from threading import Thread

from gpiozero import InputDevice

from device.drivers.faults import Report, describe
from device.drivers.pins import PinFactory, claiming
from device.model.inputs import Edge, HeldAtStart

Emit = Callable[[Edge | HeldAtStart], None]


class Buttons:
    """Switches to ground, which a press closes unless they are `normally_closed`."""

    def __init__(
        self,
        pins: Mapping[int, int],
        factory: PinFactory,
        emit: Emit,
        report: Report,
        *,
        clock: Callable[[], float] | None = None,
        reader: Thread | None = None,
        normally_closed: bool = False,
    ) -> None:
        self._emit, self._report, self._clock, self._reader = emit, report, clock, reader
        self._normally_closed = normally_closed
        # gpiozero holds callbacks weakly, and with lgpio closing one input can silence the
        # others, so all of these live until the end.
        self._callbacks = {button: partial(self._on_change, button) for button in pins}
        self._devices = {}
        for button, pin in pins.items():
            with claiming("a button", pin):
                self._devices[button] = InputDevice(pin, pull_up=True, pin_factory=factory)
        self._down = self._read()
        self._mismatched: set[int] = set()
        """The buttons whose level, when last read, disagreed with their last edge."""
        for button in filter(self._down.get, pins):
            emit(HeldAtStart(button))
        for button, device in self._devices.items():
            with claiming("a button", pins[button]):
                device.pin.edges = "both"
                device.pin.when_changed = self._callbacks[button]

    @property
    def alive(self) -> bool:
        """Whether edges still arrive. One thread delivers them, and all the buttons die with it."""
        return self._reader is None or self._reader.is_alive()

    def look(self) -> None:
        """Read the levels, and make up for any edge that the kernel has lost."""
        try:
            levels = self._read()
        except Exception as error:  # each library has errors of its own
            self._report("buttons", describe(error))
            return
        self._report("buttons", None)
        for button, down in levels.items():
            if down == self._down[button]:
                self._mismatched.discard(button)
            elif button in self._mismatched:
                self._send(Edge(button, down, time.monotonic()))
            else:  # the first time, its edge may be on the way
                self._mismatched.add(button)

    def close(self) -> None:
        for device in self._devices.values():
            device.close()

    def _read(self) -> dict[int, bool]:
        """Whether each button is down now."""
        return {
            button: device.is_active != self._normally_closed
            for button, device in self._devices.items()
        }

    def _on_change(self, button: int, ticks: float, high: int) -> None:
        at = self._clock() if self._clock else ticks
        self._send(Edge(button, bool(high) == self._normally_closed, at))

    def _send(self, edge: Edge) -> None:
        self._down[edge.button] = edge.down
        self._mismatched.discard(edge.button)
        self._emit(edge)
