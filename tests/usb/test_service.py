"""What the USB thread asks of its hub, and how it goes on after a fault."""

import queue
import socket
import threading
from unittest.mock import Mock, call

import pytest

from device.drivers.usb.reader import Reader
from device.model.inputs import Edge, LearnKeys
from device.model.news import Part
from device.services.usb import hub, service
from tests.usb.ports import soon

PLUG = b"add\0SUBSYSTEM=input\0"


@pytest.fixture
def usb(monkeypatch):
    """A service that has not started. `usb.udev` brings it news, and `usb.hub` is its hub."""
    ours, theirs = socket.socketpair(type=socket.SOCK_DGRAM)
    made = Mock(return_value=Mock(devices=[], teach_at=None))
    monkeypatch.setattr(hub, "Hub", made)
    monkeypatch.setattr(service, "find_nodes", lambda: ["pad"])
    monkeypatch.setattr(service, "listen_to_udev", lambda: theirs)
    monkeypatch.setattr(service, "SETTLE_SECONDS", 0)
    usb = service.UsbService(context := Mock())
    usb.udev, usb.hub, usb.context = ours, made.return_value, context
    with ours, theirs:
        yield usb
        usb.close()


def test_it_scans_at_the_start_and_at_each_plug_and_closes_its_hub(usb):
    usb.start()
    assert soon(lambda: usb.hub.rescan.called)
    usb.udev.send(PLUG)
    assert soon(lambda: usb.hub.rescan.call_count == 2)
    assert {each.daemon for each in threading.enumerate() if each.name == "usb"} == {True}
    usb.close()
    hub.Hub.assert_called_once_with(usb.context, Reader)
    scans = [call(["pad"], starting=True), call(["pad"], starting=False)]
    assert usb.hub.rescan.call_args_list == scans and usb.hub.method_calls[-1] == call.close()


def test_lamps_are_lit_at_each_change_and_again_after_a_lesson(usb):
    usb.update(Mock(lit={1}))
    usb.start()
    assert soon(lambda: usb.hub.light.called)
    for _ in range(2):
        usb.update(Mock(lit={2}))
    for event in (Edge(1, True, 0), lesson := LearnKeys({}, False)):
        usb.handle(event, Mock())
    usb.close()
    usb.hub.learn.assert_called_once_with(lesson)
    assert usb.hub.light.call_args_list == [call({1}), call({2}), call({2})]


def test_it_wakes_for_a_key_that_is_held(usb):
    ticks = queue.SimpleQueue()
    usb.hub.teach_at = 0
    usb.hub.tick = lambda now: (setattr(usb.hub, "teach_at", None), ticks.put(now))
    usb.start()
    assert ticks.get(timeout=20) > 0


@pytest.mark.parametrize(
    ("error", "logged"), [(ImportError("worn"), []), (OSError("worn"), ["usb: the reader failed"])]
)
def test_a_fault_is_reported_and_the_next_plug_starts_anew(usb, caplog, error, logged):
    usb.hub.rescan.side_effect = [error, None]
    usb.start()
    assert soon(lambda: usb.context.report.call_args)
    usb.context.report.assert_called_once_with(Part.USB, "worn; 'tapboom doctor' may say why")
    assert usb.hub.close.called and caplog.messages == logged
    usb.udev.send(PLUG)
    assert soon(lambda: usb.hub.light.called)
    assert hub.Hub.call_count == 2 and usb.hub.rescan.call_args.kwargs == {"starting": False}


def test_without_udev_the_buttons_that_are_there_still_play(usb, monkeypatch, caplog):
    monkeypatch.setattr(service, "listen_to_udev", Mock(side_effect=OSError("refused")))
    usb.start()
    assert soon(lambda: usb.hub.light.called)
    usb.close()
    assert caplog.messages == ["usb: buttons are found only at the start: refused"]
