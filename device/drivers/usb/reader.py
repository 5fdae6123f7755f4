"""One open input device, read through python-evdev. It keeps to the API of Debian 12's 1.6."""

import fcntl
import random
import struct
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from evdev import InputDevice, ecodes

from device.drivers.usb.nodes import Node
from device.drivers.usb.source import Axis, Moved
from device.model.inputs import Arrow

EVIOCSCLOCKID = 0x400445A0
CROSS = (ecodes.ABS_X, ecodes.ABS_Y, ecodes.ABS_HAT0X, ecodes.ABS_HAT0Y)
TIE_SECONDS = 1e-6


def open_device(path: Path) -> Any:
    device = InputDevice(str(path))
    try:
        # Stamps follow the wall clock by default, and python-evdev has no call to change that.
        fcntl.ioctl(device.fd, EVIOCSCLOCKID, struct.pack("i", time.CLOCK_MONOTONIC))
    except OSError:
        device.close()
        raise
    return device


class Reader:
    def __init__(self, node: Node) -> None:
        device = self._device = open_device(node.path)
        self._report: list[Any] = []
        self._grabbed = False
        self.down: set[int] = set(device.active_keys())
        self._unheard: set[int] = set()
        """The keys whose press was lost, which count only after their release."""
        self._axes = {
            code: Axis(axis.min, axis.max, axis.value)
            for code, axis in device.capabilities().get(ecodes.EV_ABS, ())
            if code in CROSS
        }

    def fileno(self) -> int:
        return int(self._device.fd)

    @property
    def at_rest(self) -> bool:
        return not self.down and not self._unheard

    def read(self) -> Iterator[Moved | Arrow]:
        try:
            events = list(self._device.read())
        except BlockingIOError:
            return
        for event in events:
            if event.type != ecodes.EV_SYN:
                self._report.append(event)
            elif event.code == ecodes.SYN_REPORT:
                yield from self._take_report()
            elif event.code == ecodes.SYN_DROPPED:
                yield from self._catch_up()
                return  # the rest is older than what the kernel has just said

    def grab(self, wanted: bool) -> None:
        if wanted != self._grabbed:
            (self._device.grab if wanted else self._device.ungrab)()
            self._grabbed = wanted

    def close(self) -> None:
        with suppress(OSError):
            self._device.close()

    def _take_report(self) -> Iterator[Moved | Arrow]:
        events, self._report = self._report, []
        # Presses in one report share a stamp, and the lower seat must not win every tie.
        codes = list({event.code for event in events})
        random.shuffle(codes)
        for event in sorted(events, key=lambda event: codes.index(event.code)):
            code, at = event.code, event.timestamp() + codes.index(event.code) * TIE_SECONDS
            if event.type == ecodes.EV_ABS and code in self._axes:
                if by := self._axes[code].move(event.value):
                    yield Arrow(by)
            elif event.type == ecodes.EV_KEY and event.value == 1:  # 2 is a repeat
                self.down.add(code)
                yield Moved(code, True, at)
            elif event.type == ecodes.EV_KEY and event.value == 0:
                self._unheard.discard(code)
                if code in self.down:
                    self.down.remove(code)
                    yield Moved(code, False, at)

    def _catch_up(self) -> Iterator[Moved]:
        """Recover from lost events. A press among them has no stamp, so it must not win a race."""
        active, self._report = set(self._device.active_keys()), []
        released, self.down = self.down - active, self.down & active
        self._unheard = active - self.down
        for code in released:
            yield Moved(code, False, time.monotonic())
