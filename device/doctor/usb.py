"""Checks the USB buttons without opening them, as the box may be playing on them."""

import importlib.util
from collections.abc import Iterator
from pathlib import Path

from device.doctor.finding import Finding, fault, note, ok, run, say
from device.doctor.permissions import check_device
from device.doctor.service import Service
from device.drivers.faults import describe
from device.drivers.usb.nodes import Node, find_nodes
from device.model.inputs import BIG
from device.model.settings import Settings
from device.model.text import Text
from device.services.usb.layouts import KEYBOARD, NAME, Layout, read_layouts, seats_in

TOPIC = say("doctor.topic.usb")


def check_usb(settings: Settings, folder: Path, service: Service | None) -> Iterator[Finding]:
    if not (nodes := find_nodes()):
        if settings.tap_pin and settings.seat_pins:
            yield ok(TOPIC, say("doctor.usb.none"))
        else:
            yield note(TOPIC, say("doctor.usb.missed"))
        return
    if not importlib.util.find_spec("evdev"):
        text = say("doctor.versions.missing", names="python-evdev")
        yield fault(TOPIC, text, run("sudo apt install python3-evdev"))
    known: dict[str, Layout] = {}
    try:
        known = read_layouts(folder)
    except (OSError, ValueError) as error:
        text = say("doctor.usb.unreadable", file=str(folder / NAME), cause=describe(error))
        yield note(TOPIC, text, say("doctor.usb.again"))
    for node in nodes:
        yield check_device(node.path, service) or _check_layout(node, known.get(node.identity, {}))
        if node.kind == "buzz":
            yield from _check_lamps(node, service)


def _check_layout(node: Node, layout: Layout) -> Finding:
    which = f"{node.name} ({node.identity})"
    if layout := layout or (KEYBOARD if node.kind == "keyboard" else {}):
        return ok(TOPIC, say("doctor.usb.has", which=which, buttons=_buttons(layout)))
    if node.kind == "buzz":
        return ok(TOPIC, say("doctor.usb.will-take", which=which))
    return note(TOPIC, say("doctor.usb.untaught", which=which), say("doctor.usb.press"))


def _buttons(layout: Layout) -> Text:
    seats, big = seats_in(layout), say("doctor.pins.big")
    listed = say("doctor.usb.seats", n=len(seats), seats=", ".join(map(str, seats)))
    if BIG not in layout.values():
        return listed
    return say("doctor.usb.both", big=big, seats=listed) if seats else big


def _check_lamps(node: Node, service: Service | None) -> Iterator[Finding]:
    if not node.lamps:
        yield note(TOPIC, say("doctor.usb.no-lamps", name=node.name), run("sudo modprobe hid-sony"))
    elif any(check_device(lamp, service) for lamp in node.lamps):
        yield note(TOPIC, say("doctor.usb.dark", name=node.name), say("doctor.shell.replug"))
