"""Which key speaks for which button: what needs no lesson, and the file of what was taught."""

import json
import os
from collections.abc import Mapping, Sequence
from pathlib import Path

from device.drivers.faults import Report, describe
from device.drivers.usb.nodes import BUZZ_FIRST, Kind
from device.drivers.worker import Worker
from device.model.inputs import BIG, Arrow, PauseKey
from device.system.files import write_whole
from rules.sheet import SEATS

Layout = Mapping[int, int]
"""The button that each key code speaks for."""

NAME = "usb-buttons.json"
POLL_SECONDS = 2.0
"""How often to check for a file that has gone, or that could not be written."""
BACK, ON, PAUSE = Arrow(-1), Arrow(1), PauseKey()

# Key codes are from linux/input-event-codes.h. They go by place, so a French keyboard is no other.
KEYBOARD: Layout = {
    **dict(zip(range(2, 8), SEATS, strict=True)),
    **dict(zip((79, 80, 81, 75, 76, 77), SEATS, strict=True)),  # the keypad
    **dict.fromkeys((57, 28, 96), BIG),  # Space, and both Enters
}
HANDSETS = range(BUZZ_FIRST, BUZZ_FIRST + 20, 5)
"""Each one's red button. Its others follow."""
GREEN, ORANGE, BLUE = 2, 3, 4
COMMANDS: dict[Kind, Mapping[int, Arrow | PauseKey]] = {
    "keyboard": {103: BACK, 105: BACK, 106: ON, 108: ON, 25: PAUSE},  # the arrows, and P
    "buttons": {0x220: BACK, 0x221: ON, 0x222: BACK, 0x223: ON, 0x13B: PAUSE},  # the cross, Start
    "buzz": {red + key: by for red in HANDSETS for key, by in ((ORANGE, BACK), (GREEN, ON))},
}
"""What the keys do that speak for no button."""


def buzz_layout(seats: Sequence[int]) -> Layout:
    return {
        **dict(zip(HANDSETS, seats, strict=False)),
        **{red + BLUE: BIG for red in HANDSETS},
    }


def seats_in(layout: Layout) -> list[int]:
    return sorted(set(layout.values()) - {BIG})


def spoken_for(layout: Layout) -> str:
    """The buttons that a layout has, in words for the log."""
    seats = seats_in(layout)
    parts = ["the big button"] if BIG in layout.values() else []
    parts += [f"seat{'s' * (len(seats) > 1)} {', '.join(map(str, seats))}"] if seats else []
    return " and ".join(parts) or "no buttons yet"


def read_layouts(folder: Path) -> dict[str, Layout]:
    """The layouts that were taught, by device. Raises `OSError` or `ValueError`."""
    try:
        return parse_layouts((folder / NAME).read_bytes())
    except FileNotFoundError:
        return {}


def parse_layouts(text: bytes) -> dict[str, Layout]:
    found = json.loads(text)
    if not isinstance(found, dict) or not all(map(_is_layout, found.values())):
        raise ValueError("it is not a table of keys and buttons")
    return {
        device: {int(code): button for code, button in keys.items()}
        for device, keys in found.items()
    }


def _is_layout(keys: object) -> bool:
    return isinstance(keys, dict) and all(
        code.isdecimal() and type(button) is int and button in (BIG, *SEATS)
        for code, button in keys.items()
    )


class LayoutWriter(Worker[Mapping[str, Layout]]):
    """Writes the layouts on a thread of its own, as a slow SD card must hold up no press."""

    def __init__(self, folder: Path, found: Mapping[str, Layout], report: Report) -> None:
        self._file, self._report = folder / NAME, report
        self._newest = self._written = found
        super().__init__("usb layouts")

    def give(self, job: Mapping[str, Layout]) -> None:
        self._newest = job
        super().give(job)

    def work(self) -> None:
        last = False
        while not last:
            self.take(POLL_SECONDS if self._newest else None)
            last, newest = self.closing, self._newest
            in_place = newest is self._written and os.path.exists(self._file)
            if newest and not in_place and self._write(newest):
                self._written = newest

    def _write(self, layouts: object) -> bool:
        try:
            write_whole(self._file, json.dumps(layouts, indent=1).encode())
        except OSError as error:
            self._report(NAME, f"cannot be written: {error.strerror or describe(error)}")
            return False
        self._report(NAME, None)
        return True
