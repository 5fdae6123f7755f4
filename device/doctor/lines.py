"""Finds who holds a GPIO line, with no claim on it and no pin library, which may be broken."""

import fcntl
import re
import struct
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from device.doctor.system import text_of

GPIO_V2_GET_LINEINFO_IOCTL = 0xC100B405
LINE_INFO = struct.Struct("=32x32sI4xQ176x")
"""The consumer, offset and flags of the kernel's gpio_v2_line_info."""
USED = 1
PROCESSES = Path("/proc")


class Holder(NamedTuple):
    """The program or kernel driver that has claimed a line."""

    label: str
    """The consumer name that it gave the kernel."""
    pid: int | None = None
    """Its process id. None for a driver, and for another user's process."""
    program: str = ""


def holders(chip: int, pins: Iterable[int]) -> dict[int, Holder]:
    labels = {}
    with Path(f"/dev/gpiochip{chip}").open("rb") as device:
        for pin in pins:
            info = fcntl.ioctl(device, GPIO_V2_GET_LINEINFO_IOCTL, LINE_INFO.pack(b"", pin, 0))
            label, _, flags = LINE_INFO.unpack(info)
            if flags & USED:
                labels[pin] = label.rstrip(b"\0").decode(errors="replace")
    known = processes_on(chip) if labels else {}
    return {pin: Holder(label, *known.get(pin, (None, ""))) for pin, label in labels.items()}


def processes_on(chip: int) -> dict[int, tuple[int, str]]:
    """The id and name of the process on each line, as far as this user may see."""
    found = {}
    for process in PROCESSES.glob("[0-9]*"):
        with suppress(OSError):  # it has ended, or is not ours to look into
            for info in map(text_of, (process / "fdinfo").iterdir()):
                if f"gpio-chip:\tgpiochip{chip}\n" in info:
                    for pin in re.findall(r"gpio-line:\t(\d+)", info):
                        found[int(pin)] = int(process.name), text_of(process / "comm")
    return found
