"""The lamps of Buzz! handsets, which the kernel shows as files."""

import errno
import os
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from device.drivers.faults import Report
from device.drivers.usb.nodes import find_nodes
from device.drivers.worker import Worker

GONE = (errno.ENOENT, errno.ENODEV)


class BuzzLamps(Worker[Mapping[Path, bool]]):
    """Writes the lamps on its own thread, as each write is a USB transfer. A job is every state."""

    def __init__(self, report: Report) -> None:
        self._report = report
        self._shown: dict[Path, bool] = {}
        super().__init__("usb lamps")

    def work(self) -> None:
        while (wanted := self.take(None)) is not None:
            self._show(wanted)
        self._show(dict.fromkeys(self._shown, False))

    def _show(self, wanted: Mapping[Path, bool]) -> None:
        self._shown = {lamp: lit for lamp, lit in self._shown.items() if lamp in wanted}
        problem = None
        for lamp, lit in wanted.items():
            try:
                if lamp not in self._shown:
                    switch(lamp, not lit)  # a wireless set is mute until it has been sent a change
                if self._shown.get(lamp) != lit:
                    switch(lamp, lit)
                    self._shown[lamp] = lit
            except OSError as error:
                if error.errno not in GONE:
                    problem = f"cannot be lit: {error.strerror}; 'tapboom doctor' says why"
        self._report("usb lamps", problem)


def put_out_lamps() -> None:
    for node in find_nodes():
        for lamp in node.lamps:
            with suppress(OSError):  # a lamp that we may not put out was never lit by us
                switch(lamp, False)


def switch(lamp: Path, lit: bool) -> None:
    # With O_CREAT, sysfs would call a lamp that is being unplugged forbidden, and not gone.
    with open(os.open(lamp, os.O_WRONLY), "wb", buffering=0) as file:
        file.write(b"1" if lit else b"0")
