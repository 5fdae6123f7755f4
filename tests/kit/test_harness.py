"""The harness, its drawing, its list, the parts list and the default pins all agree."""

import re
from collections import Counter
from xml.etree import ElementTree

import pytest

from device.model.settings import Settings
from docs import wiring
from tests.needs import ROOT
from tools import harness

WIRES = harness.wires()
SETTINGS = Settings()
NAMES = ["Big", *(f"Seat {seat}" for seat in range(1, 7))]


def joined_to(part, pin):
    """The parts and pins that wires join to this one, by number where there is one."""
    links = [{(end.part, end.number or end.label) for end in wire[2:]} for wire in WIRES]
    net = {(part, pin)}
    while more := [link for link in links if link & net and link - net]:
        net.update(*more)
    return net - {(part, pin)}


def on_header(part, pin):
    """The GPIO number or the supply that reaches this pin."""
    (place,) = (at for name, at in joined_to(part, pin) if name == "Pi")
    return wiring.HEADER[place - 1]


def driven_by(part):
    """A ULN2803's output is opposite its input, and pulls to ground."""
    ((driver, output),) = joined_to(part, "minus")
    assert driver == "ULN2803" and 11 <= output <= 18
    assert on_header(part, "plus") == "5 V"
    return on_header(driver, 19 - output)


def test_the_header_has_each_pin_once():
    assert len(wiring.HEADER) == 40
    assert sorted(pin for pin in wiring.HEADER if isinstance(pin, int)) == list(range(28))


def test_each_button_is_between_its_default_pin_and_ground():
    assert [on_header(f"{name} button", "NO") for name in NAMES] == list(SETTINGS.button_pins)
    assert {on_header(f"{name} button", "COM") for name in NAMES} == {"GND"}


def test_each_lamp_and_the_buzzer_is_driven_by_its_default_pin():
    assert dict(enumerate(driven_by(f"{name} lamp") for name in NAMES)) == SETTINGS.lamp_pins
    assert driven_by("Buzzer") == SETTINGS.wired_buzzer_pin
    assert (on_header("ULN2803", 9), on_header("ULN2803", 10)) == ("GND", "5 V")


@pytest.mark.parametrize("panel", ["OLED at seat 1", "OLED at seat 4"])
def test_each_panel_is_on_the_i2c_bus(panel):
    pins = [on_header(panel, pin) for pin in ("VCC", "GND", "SDA", "SCL")]
    assert pins == ["3.3 V", "GND", 2, 3]


def test_each_header_pin_has_its_true_name():
    ends = {wire.start for wire in WIRES if wire.start.part == "Pi"}
    assert ends and all(end.label == wiring.signal(end.number) for end in ends)


def test_no_pin_has_more_plugs_than_it_has_room_for():
    plugs = {(w.start, w.bundle if w.lead == "Daisy chain" else w) for w in WIRES}
    plugs |= {(wire.end, wire) for wire in WIRES}
    room = {"ULN2803": 4, "Breadboard": 5}  # a row has five holes, and the chip takes one
    used = Counter(end for end, _ in plugs)
    assert [end for end, count in used.items() if count > room.get(end.part, 1)] == []


def test_the_drawing_shows_each_wire_from_end_to_end():
    texts = ElementTree.parse(ROOT / "kit/harness.svg").iterfind(".//{*}text")
    drawn = [text.text.strip() for text in texts if ":" in text.text]
    listed = [
        tuple(":".join(str(bit) for bit in (e.part, e.number, e.label) if bit) for e in wire[2:])
        for wire in WIRES
    ]
    assert sorted(zip(drawn[::2], drawn[1::2], strict=True)) == sorted(listed)


def test_the_manual_lists_and_counts_every_wire():
    page = harness.MANUAL.read_text("utf-8")
    assert harness.table() in page, "run 'make kit'"
    assert f"has {len(WIRES)} wires" in page
    assert f"{len(WIRES)} wires" in (ROOT / "docs/build.md").read_text("utf-8")


def test_the_parts_list_orders_every_lead_and_the_pins_for_the_breadboard():
    page = (ROOT / "docs/parts.md").read_text("utf-8")
    ordered = {name: int(n) for name, n in re.findall(r"^\| ([^|]+) \| (\d+) \|", page, re.M)}
    leads = {w.bundle if w.lead == "Daisy chain" else w: w for w in WIRES}.values()
    needed = Counter(wire.lead for wire in leads)
    needed["Long pin"] = sum(w.start.part != "Pi" and w.lead != "Jumper wire" for w in leads)
    assert {name: ordered.get(name) for name in needed} == needed
