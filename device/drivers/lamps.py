"""The lamps in the wired buttons."""

import threading
from collections.abc import Collection, Mapping

from gpiozero import OutputDevice

from device.drivers.buttons import Emit
from device.drivers.faults import Report, describe
from device.drivers.pins import PinFactory, claiming
from device.model.inputs import Edge, HeldAtStart


class Lamps:
    """Lamps that are either on or off, as software PWM would flicker."""

    def __init__(
        self,
        pins: Mapping[int, int],
        factory: PinFactory,
        report: Report,
        *,
        active_low: bool = False,
    ) -> None:
        self._report = report
        self._lit: set[int] = set()
        self._answering: Collection[int] = ()
        self._lit_early: set[int] = set()
        """The lamps lit by a press that the caller of `show` has not yet heard of."""
        self._switching = threading.Lock()
        self._devices = {}
        for button, pin in pins.items():
            with claiming("a lamp", pin):
                self._devices[button] = OutputDevice(
                    pin, active_high=not active_low, pin_factory=factory
                )

    def show(self, buttons: Collection[int], answering: Collection[int] = ()) -> None:
        """Light just these lamps. Those in `answering` will also light as soon as pressed."""
        self._answering = answering
        if self._devices.keys() & self._lit.symmetric_difference(buttons):
            with self._switching:
                wanted = self._lit_early.union(buttons)
                for button in self._devices.keys() & (self._lit ^ wanted):
                    self._switch(button, button in wanted)

    def ahead_of(self, emit: Emit) -> Emit:
        """Wrap `emit` so that a press first lights its lamp, on the thread that read the edge.

        Waking another thread to do it would take longer than all the rest.
        """

        def answer(edge: Edge | HeldAtStart) -> None:
            button = edge.button
            touched = isinstance(edge, Edge) and edge.down
            if touched and button in self._answering and button in self._devices:
                with self._switching:
                    self._switch(button, True)
                    self._lit_early.add(button)
            emit(edge)

        return answer

    def heard(self, edge: Edge) -> None:
        """Note that the caller of `show` knows of this edge, and so decides its lamp again."""
        if edge.down:
            self._lit_early.discard(edge.button)

    def close(self) -> None:
        self._lit_early.clear()
        self.show(())
        for device in self._devices.values():
            device.close()

    def _switch(self, button: int, on: bool) -> None:
        try:
            self._devices[button].value = on
        except Exception as error:  # each library has errors of its own
            self._report(f"lamp {button}", describe(error))
        else:
            (self._lit.add if on else self._lit.discard)(button)
            self._report(f"lamp {button}", None)
