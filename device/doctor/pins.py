"""Check that each pin in the settings is free, or held by the box itself."""

from collections.abc import Iterator

from device.doctor.finding import Finding, fault, ok, say
from device.doctor.lines import Holder, holders
from device.doctor.service import Service
from device.drivers.pins import CONSUMER
from device.model.settings import Settings
from device.model.text import Text, as_it_is

TOPIC = say("doctor.topic.pins")
PROGRAM_LABELS = (CONSUMER, "lg", "sysfs")
"""The labels that the kernel shows for a pin held through libgpiod, lgpio and RPi.GPIO."""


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
