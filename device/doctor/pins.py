"""Checks that each pin in the settings is free, or held by the box itself."""

import re
import struct
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from device.doctor.finding import Finding, fault, ok, say
from device.doctor.service import Service
from device.doctor.system import text_of
from device.drivers.pins import CONSUMER
from device.model.settings import Settings
from device.model.text import Text, as_it_is

TOPIC = say("doctor.topic.pins")
PROGRAM_LABELS = (CONSUMER, "lg", "sysfs")
"""The labels that the kernel shows for a pin held through libgpiod, lgpio and RPi.GPIO."""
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
    """Ask the kernel who holds the pins, with no claim and no pin library: it may be broken."""
    from fcntl import ioctl  # Windows has none

    labels = {}
    with Path(f"/dev/gpiochip{chip}").open("rb") as device:
        for pin in pins:
            info = ioctl(device, GPIO_V2_GET_LINEINFO_IOCTL, LINE_INFO.pack(b"", pin, 0))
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


def check_pins(settings: Settings, chip: int, service: Service | None) -> Iterator[Finding]:
    uses = pin_uses(settings)
    try:
        held = holders(chip, uses)
    except OSError as error:
        text = say("doctor.pins.unknown", chip=chip, cause=error.strerror or "")
        yield fault(TOPIC, text, say("doctor.shell.upgrade"))
        return
    boxes = {pin: box for pin, holder in held.items() if (box := _box_name(holder, service))}
    for pin, holder in held.items():
        if pin not in boxes:
            yield _busy(pin, uses[pin], holder)
    if settings.normally_closed:
        yield ok(TOPIC, say("doctor.pins.closed"))
    if settings.lamps_active_low:
        yield ok(TOPIC, say("doctor.pins.low"))
    if not held:
        yield ok(TOPIC, say("doctor.pins.free", count=len(uses)))
    elif len(boxes) == len(held):
        who = tuple(dict.fromkeys(boxes.values()))
        yield ok(TOPIC, say("doctor.pins.ours", held=len(held), count=len(uses), who=who))


def pin_uses(settings: Settings) -> dict[int, Text]:
    uses = {
        pin: say("doctor.pins.button", seat=seat) if seat else say("doctor.pins.big")
        for seat, pin in enumerate(settings.button_pins)
        if pin
    }
    for seat, lamp in settings.lamp_pins.items():
        uses[lamp] = say("doctor.pins.lamp", seat=seat) if seat else say("doctor.pins.big-lamp")
    if pin := settings.wired_buzzer_pin:
        uses[pin] = say("doctor.pins.buzzer")
    return uses


def _box_name(holder: Holder, service: Service | None) -> Text | None:
    """The name of the holder if it is a tapboom box, and otherwise None."""
    if service and service.running:
        # Only root can look into the service, but it would not be running without its pins.
        unseen = holder.pid is None and holder.label in PROGRAM_LABELS
        if unseen or holder.pid == service.pid:
            return say("doctor.who.box")
    return _process(holder) if holder.program == "tapboom" else None


def _process(holder: Holder) -> Text:
    return say("doctor.who.process", program=holder.program, pid=str(holder.pid))


def _busy(pin: int, use: Text, holder: Holder) -> Finding:
    if holder.pid:
        who, cure = _process(holder), say("doctor.shell.stop")
    elif holder.label in PROGRAM_LABELS:
        who, cure = say("doctor.who.stranger"), say("doctor.shell.find")
    else:
        who, cure = as_it_is(repr(holder.label or "kernel")), say("doctor.pins.release")
    return fault(TOPIC, say("doctor.pins.busy", pin=pin, use=use, who=who), cure)
