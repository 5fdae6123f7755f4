"""Wireless pads that share one Xbox 360 receiver, and so a model and a port."""

import json
from contextlib import closing

from device.drivers.usb.nodes import find_nodes
from device.drivers.usb.reader import Reader
from device.model.inputs import BIG
from device.services.usb.context import UsbContext
from device.services.usb.hub import Hub
from tests.usb.ports import PAD

WIRELESS = "045e:02a1", "Xbox 360 Wireless Receiver", range(0x130, 0x13F)
FIRST = "045e:02a1 on usb-xhci-hcd.0-1/input0"
A, B = 0x130, 0x131
TAUGHT = {FIRST: {A: 1, B: BIG}, f"{FIRST} #2": {A: 2}, f"{FIRST} #3": {A: 3}}


def test_each_pad_keeps_what_it_was_taught_while_others_sleep_and_wake(ports, tmp_path):
    (tmp_path / "usb-buttons.json").write_text(json.dumps(TAUGHT))
    context = UsbContext(tmp_path, (), lambda event: None, lambda part, fault: None)
    with closing(Hub(context, Reader)) as hub:

        def layouts(*pads):
            hub.rescan(find_nodes(), starting=False)
            by_folder = {device.node.folder: device.layout for device in hub.devices}
            return [by_folder[pad.folder] for pad in pads]

        one, two, three = (ports.plug(WIRELESS, interface=number) for number in (0, 2, 4))
        assert layouts(one, two, three) == [{A: 1, B: BIG}, {A: 2}, {A: 3}]
        one.unplug()
        assert layouts(two, three) == [{A: 2}, {A: 3}]
        one = ports.plug(WIRELESS, interface=0)
        assert layouts(one, two, three) == [{A: 1, B: BIG}, {A: 2}, {A: 3}]


def test_a_wired_pad_is_known_by_its_port_whatever_its_interface(ports):
    ports.plug(PAD, interface=2)
    assert [node.identity for node in find_nodes()] == ["045e:028e on usb-xhci-hcd.0-1/input0"]
