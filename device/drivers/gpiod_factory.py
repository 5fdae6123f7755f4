"""A gpiozero pin factory on libgpiod, which sleeps until an edge and keeps the kernel's stamp."""

import logging
import os
import select
import threading
from dataclasses import replace
from typing import Any

import gpiod
from gpiod.line import Bias, Direction, Edge, Value
from gpiozero import PinInfo, PinSetInput
from gpiozero.pins.local import LocalPiFactory, LocalPiPin

from device.drivers.faults import describe

log = logging.getLogger(__name__)
QUEUED_EDGES = 1024
"""The most that the kernel allows. Its default of 16 can fill with one bounce."""

# By gpiozero's name for each.
DIRECTIONS = {"input": Direction.INPUT, "output": Direction.OUTPUT}
BIASES = {"up": Bias.PULL_UP, "down": Bias.PULL_DOWN, "floating": Bias.DISABLED}
EDGES = {"both": Edge.BOTH, "rising": Edge.RISING, "falling": Edge.FALLING, "none": Edge.NONE}


class GpiodFactory(LocalPiFactory):  # type: ignore[misc]
    """The pins of one GPIO chip. One thread reads the edges of them all. There is no PWM."""

    def __init__(self, chip: int, consumer: str) -> None:
        super().__init__()
        self.pin_class = GpiodPin
        self.chip, self.consumer = gpiod.Chip(f"/dev/gpiochip{chip}"), consumer
        self._watched: dict[int, GpiodPin] = {}
        self._epoll, self._closing = select.epoll(), os.eventfd(0)
        self._epoll.register(self._closing, select.EPOLLIN)
        self.reader = threading.Thread(target=self._read_edges, name="buttons", daemon=True)
        self.reader.start()

    def watch(self, fd: int, pin: "GpiodPin") -> None:
        self._watched[fd] = pin
        self._epoll.register(fd, select.EPOLLIN)

    def unwatch(self, fd: int) -> None:
        """Stop polling a pin. It stays in `_watched`, as the reader may have just woken for it."""
        self._epoll.unregister(fd)

    def close(self) -> None:
        super().close()
        if self.chip:
            os.eventfd_write(self._closing, 1)
            self.reader.join()
            os.close(self._closing)
            self._epoll.close()
            self.chip.close()

    def _read_edges(self) -> None:
        try:
            while self._closing not in (ready := dict(self._epoll.poll())):
                pins = [self._watched[fd] for fd in ready]
                edges = [(event, pin) for pin in pins for event in pin.read_events()]
                # Each pin has its own queue, and several may have filled meanwhile.
                for event, pin in sorted(edges, key=lambda edge: edge[0].timestamp_ns):
                    pin.deliver(event)
        except Exception as error:  # the loop sees that this thread has ended, and stops the box
            log.error("buttons: %s", describe(error))


class GpiodPin(LocalPiPin):  # type: ignore[misc]
    """One line. An output is claimed at its first level and released at its last, with no blink."""

    def __init__(self, factory: GpiodFactory, info: PinInfo) -> None:
        super().__init__(factory, info)
        self._function, self._pull, self._edges = "input", "floating", "both"
        self._settings = gpiod.LineSettings()
        self._request: gpiod.LineRequest | None = None
        self._lock = self._when_changed_lock  # an input's request is shared with the reader

    def close(self) -> None:
        with self._lock:
            self.when_changed = None
            if self._request:
                self._request.release()
            self._request, self._settings, self._pull = None, gpiod.LineSettings(), "floating"

    def output_with_state(self, state: bool) -> None:
        self._configure(direction=Direction.OUTPUT, output_value=Value(bool(state)))
        self._function = "output"

    def read_events(self) -> list[gpiod.EdgeEvent]:
        with self._lock:
            return self._line().read_edge_events() if self.when_changed else []

    def deliver(self, event: gpiod.EdgeEvent) -> None:
        with self._lock:
            if self.when_changed:
                high = event.event_type is event.Type.RISING_EDGE
                self._call_when_changed(event.timestamp_ns / 1e9, high)

    def _line(self) -> gpiod.LineRequest:
        """The kernel's handle on this line, which is claimed when it is first needed."""
        if not self._request:
            # libgpiod sets 80 KiB aside for a long queue, and an output has no edges.
            queued = None if self._settings.direction is Direction.OUTPUT else QUEUED_EDGES
            self._request = self.factory.chip.request_lines(
                {self._number: self._settings}, self.factory.consumer, queued
            )
        return self._request

    def _configure(self, **changes: Any) -> None:
        with self._lock:
            self._settings = replace(self._settings, **changes)
            if self._request:
                self._request.reconfigure_lines({self._number: self._settings})
            else:
                self._line()

    # The rest is what gpiozero's `Pin` asks of a subclass.

    def _get_function(self) -> str:
        return self._function

    def _set_function(self, function: str) -> None:
        self._configure(direction=DIRECTIONS[function])
        self._function = function

    def _get_state(self) -> bool:
        with self._lock:
            return self._line().get_value(self._number) is Value.ACTIVE

    def _set_state(self, state: bool) -> None:
        if self._function == "input":
            raise PinSetInput(f"cannot set state of pin {self!r}")
        self._line().set_value(self._number, Value(bool(state)))

    def _get_pull(self) -> str:
        return self._pull

    def _set_pull(self, pull: str) -> None:
        self._configure(bias=BIASES[pull])
        self._pull = pull

    def _get_edges(self) -> str:
        return self._edges

    def _set_edges(self, edges: str) -> None:
        self._edges = edges
        if self.when_changed:
            self._configure(edge_detection=EDGES[edges])

    def _enable_event_detect(self) -> None:
        self._configure(edge_detection=EDGES[self._edges])
        self.factory.watch(self._line().fd, self)

    def _disable_event_detect(self) -> None:
        self.factory.unwatch(self._line().fd)
        self._configure(edge_detection=Edge.NONE)
