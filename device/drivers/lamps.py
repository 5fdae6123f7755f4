import threading
from collections.abc import Callable, Collection, Mapping

from device.drivers.faults import Report, describe
from device.drivers.pins import PinFactory, claiming, open_output
from device.model.inputs import Edge


class Lamps:
    """On or off only: PWM is timed in software here, and would flicker."""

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
        self._ahead: set[int] = set()
        """Lit by an edge that whoever calls `show` has not yet heard of."""
        self._switching = threading.Lock()
        self._devices = {}
        for button, pin in pins.items():
            with claiming("a lamp", pin):
                self._devices[button] = open_output(factory, pin, active_high=not active_low)

    def show(self, buttons: Collection[int], answering: Collection[int] = ()) -> None:
        """Those that are `answering` will light at a touch, without waiting for the next call."""
        self._answering = answering
        if self._devices.keys() & self._lit.symmetric_difference(buttons):
            with self._switching:
                wanted = self._ahead.union(buttons)
                for button in self._devices.keys() & (self._lit ^ wanted):
                    self._switch(button, button in wanted)

    def ahead_of(self, emit: Callable[[Edge], None]) -> Callable[[Edge], None]:
        """For the thread that hears an edge: waking another would cost more than all the rest."""

        def answer(edge: Edge) -> None:
            button = edge.button
            if edge.down and button in self._answering and button in self._devices:
                with self._switching:
                    self._switch(button, True)
                    self._ahead.add(button)
            emit(edge)

        return answer

    def heard(self, edge: Edge) -> None:
        """From now on, `show` has the last word on its lamp."""
        if edge.down:
            self._ahead.discard(edge.button)

    def close(self) -> None:
        self._ahead.clear()
        self.show(())
        for device in self._devices.values():
            device.close()

    def _switch(self, button: int, on: bool) -> None:
        lamp = self._devices[button]
        try:
            (lamp.on if on else lamp.off)()
        except Exception as error:  # each library has errors of its own
            self._report(f"lamp {button}", describe(error))
        else:
            (self._lit.add if on else self._lit.discard)(button)
            self._report(f"lamp {button}", None)
