"""The buttons, lamps and buzzer on the Pi's header, built on one gpiozero pin factory."""

import os
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from threading import Thread
from typing import NamedTuple

from device.drivers.buttons import Buttons, Emit
from device.drivers.buzzer import Buzzer, is_passive, silence_buzzer
from device.drivers.faults import Report, describe
from device.drivers.lamps import Lamps
from device.drivers.pins import PinFactory, open_pins
from device.model.errors import Failure
from device.model.settings import Settings


class Header(NamedTuple):
    factory: PinFactory
    clock: Callable[[], float] | None = None
    """Stamps edges on arrival, for a factory that does not pass on the kernel's stamps."""
    reader: Thread | None = None
    """The library's thread that delivers every edge, where it has one."""
    open_pwm_factory: Callable[[], PinFactory] | None = None
    """Opens a second factory for a passive buzzer, where the first has no PWM."""

    def buttons(self, settings: Settings, emit: Emit, report: Report) -> Buttons:
        return Buttons(
            {button: pin for button, pin in enumerate(settings.button_pins) if pin},
            self.factory,
            emit,
            report,
            clock=self.clock,
            reader=self.reader,
            normally_closed=settings.normally_closed,
        )

    def lamps(self, settings: Settings, report: Report) -> Lamps:
        return Lamps(settings.lamp_pins, self.factory, report, active_low=settings.lamps_active_low)

    def buzzer(self, settings: Settings, report: Report) -> Buzzer | None:
        kind, pin, factory = settings.buzzer, settings.wired_buzzer_pin, self.factory
        if pin is None:
            return None
        if is_passive(kind) and self.open_pwm_factory:
            try:
                factory = self.open_pwm_factory()
            except Failure as error:
                cause = describe(error.__cause__ or error)
                report("buzzer", f"it is silent, as a passive one needs lgpio: {cause}")
                silence_buzzer(kind, pin, self.factory)
                return None
        return Buzzer(kind, pin, factory, report)


def open_header(library: str, chip: int | None) -> Header:
    """Open the pins of a chip. With no chip, nothing is wired, and no library is needed."""
    if chip is None:
        return Header(None)
    factory = open_pins(library, chip)
    if library == "gpiod":
        # libgpiod has no PWM, and a Python thread is too unsteady to hold a pitch.
        open_lgpio = partial(open_pins, "lgpio", chip)
        return Header(factory, reader=_in_real_time(factory.reader), open_pwm_factory=open_lgpio)
    # rpi-lgpio reads through lgpio too. The original RPi.GPIO has no Python thread.
    reader = getattr(sys.modules.get("lgpio"), "_notify_thread", None)
    return Header(factory, time.monotonic if library == "rpi-gpio" else None, _in_real_time(reader))


def _in_real_time(reader: Thread | None) -> Thread | None:
    """Have the kernel run this thread at once, where it would wait for one that is drawing."""
    if reader and reader.native_id:
        with suppress(OSError):  # the service may ask for this, but not every user
            os.sched_setscheduler(reader.native_id, os.SCHED_FIFO, os.sched_param(1))
    return reader
