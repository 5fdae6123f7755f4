"""Finding devices, reading them, and the thread that waits for both."""

import errno
import queue
import socket
import subprocess
import sys
from collections import Counter
from contextlib import closing
from types import SimpleNamespace

import pytest
from evdev import ecodes as e

from device.doctor.service import Service
from device.doctor.usb import check_usb
from device.drivers.usb.nodes import find_nodes
from device.drivers.usb.reader import Reader
from device.drivers.usb.source import Moved
from device.model.inputs import Attached, Edge
from device.model.settings import Settings
from device.services.usb import service as usb_service
from device.services.usb.context import UsbContext
from tests.needs import ROOT
from tests.usb.ports import BUZZ, ENCODER, KEYBOARD, PAD, soon

A, B = 0x120, 0x121


@pytest.mark.parametrize(
    ("what", "bus", "kinds"),
    [
        (ENCODER, 3, ["buttons"]),
        (PAD, 5, ["buttons"]),
        (BUZZ, 3, ["buzz"]),
        (KEYBOARD, 3, ["keyboard"]),
        (("1a86:e026", "Foot switch", [e.KEY_B]), 3, ["buttons"]),
        (("046d:c077", "Mouse", [e.BTN_LEFT, e.BTN_RIGHT]), 3, []),
        (("04d9:0006", "Consumer Control", [e.KEY_ENTER, e.KEY_MUTE, e.BTN_0]), 3, []),
        (("054c:09cc", "Motion Sensors", []), 3, []),
        (("0000:0000", "vc4-hdmi-0", range(1, 200)), 0x1E, []),
    ],
)
def test_only_what_has_buttons_is_taken(ports, what, bus, kinds):
    ports.plug(what, bus=bus)
    assert [node.kind for node in find_nodes()] == kinds


@pytest.fixture
def opened(ports):
    ports.clock = lambda: 12.5
    plug = ports.plug(ENCODER)
    with closing(Reader(*find_nodes())) as reader:
        yield plug, reader


def test_an_edge_has_the_kernels_stamp_and_a_repeat_is_none(opened):
    plug, reader = opened
    for value in (1, 2, 2, 0):
        plug.send((e.EV_KEY, A, value))
    assert list(reader.read()) == [Moved(A, True, 12.5), Moved(A, False, 12.5)]
    assert list(reader.read()) == []


def test_either_button_may_win_a_tie(opened):
    plug, reader, firsts = *opened, Counter()
    for _ in range(200):
        plug.down(A, B)
        first, second = sorted(reader.read(), key=lambda moved: moved.at)
        assert 0 < second.at - first.at < 1e-4
        firsts[first.code] += 1
        plug.up(A, B)
        list(reader.read())
    assert min(firsts[A], firsts[B]) > 40  # over eight standard deviations from even


def test_lost_events_release_a_button_and_press_none(opened):
    plug, reader = opened
    plug.down(A)
    plug.overflow(active=[B])
    assert [moved[:2] for moved in reader.read()] == [(A, True), (A, False)]
    plug.up(B)
    plug.down(B)
    assert [moved[:2] for moved in reader.read()] == [(B, True)]


def test_a_node_that_udev_has_yet_to_hand_over_is_tried_again(box, ports):
    table, buzz = box(), ports.plug(BUZZ, refuses=errno.EACCES)
    assert table.shows("Check the USB") and "Permission denied" in table.problems[0]
    buzz.refuses = None
    ports.changed()
    assert buzz.grabbed and not table.shows("Check the USB")


@pytest.fixture
def watching(ports, tmp_path, monkeypatch):
    udev, news = socket.socketpair(type=socket.SOCK_DGRAM)
    monkeypatch.setattr(usb_service, "listen_to_udev", lambda: news)
    monkeypatch.setattr(usb_service, "SETTLE_SECONDS", 0)
    ports.changed = lambda: udev.send(b"libudev\0ACTION=add\0SUBSYSTEM=input\0")
    inbox = queue.SimpleQueue()

    def heard(wanted):
        while not wanted(message := inbox.get(timeout=30)):
            pass
        return message

    context = UsbContext(tmp_path, (), inbox.put, lambda _, problem: inbox.put(problem))
    with udev, closing(usb_service.UsbService(context)) as usb:
        usb.start()
        yield usb, heard


def test_the_thread_hears_a_plug_a_press_and_an_unplug(ports, watching):
    usb, heard = watching
    usb.update(SimpleNamespace(lit={3}))
    buzz = ports.plug(BUZZ)
    assert heard(lambda message: isinstance(message, Attached)).seats == (1, 2, 3, 4)
    assert soon(lambda: buzz.lit == [3])
    buzz.down(0x2C5)
    assert heard(lambda message: isinstance(message, Edge))[:2] == (2, True)
    buzz.gone = True
    buzz.send()
    assert heard(lambda message: isinstance(message, Edge))[:2] == (2, False)


def test_without_evdev_a_plug_is_named_and_the_next_is_tried(ports, watching, monkeypatch):
    _, heard = watching
    with monkeypatch.context() as patch:
        patch.delitem(sys.modules, "device.drivers.usb.reader")
        patch.setitem(sys.modules, "evdev", None)
        ports.plug(BUZZ)
        assert "evdev" in heard(lambda message: isinstance(message, str))
    ports.changed()
    heard(lambda message: isinstance(message, Attached))


def test_a_box_with_no_usb_buttons_does_not_load_evdev(tmp_path):
    program = """import sys, pathlib
from device.drivers.usb import nodes
from device.services.usb import hub, service
nodes.CLASS = folder = pathlib.Path(sys.argv[1])
usb = service.UsbService(service.UsbContext(folder, (), print, print))
usb._rescan(starting=True)
usb.close()
print([name for name in sys.modules if name.endswith("evdev")])"""
    said = subprocess.check_output([sys.executable, "-c", program, tmp_path], cwd=ROOT, text=True)
    assert said == "[]\n"


def test_the_doctor_names_each_device_and_what_stands_in_its_way(box, ports, tmp_path):
    def said():
        return "\n".join(map(str, check_usb(Settings(), tmp_path, service)))

    service = Service("active", True, 700, 0, "success", ("input",))
    assert "none is plugged in" in said()
    buzz, _ = ports.plug(BUZZ, 1), ports.plug(ENCODER, 2)
    box()
    box()
    assert (
        "V1 (054c:0002 on usb-xhci-hcd.0-1/input0) has the big button and seats 1, 2, 3" in said()
    )
    assert "2/input0) has not been taught" in said()
    assert "may not light the lamps" in said()
    buzz.path.parent.mkdir()
    buzz.path.touch(0o600)
    assert f"FAULT permissions  the service may not open {buzz.path}" in said()
