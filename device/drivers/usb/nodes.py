"""Which input devices have buttons for us. It reads sysfs alone, so it needs no evdev or rights."""

import socket
import struct
from collections import Counter
from pathlib import Path
from typing import Literal, NamedTuple

CLASS = Path("/sys/class/input")
DEVICES = Path("/dev/input")
BUS_USB, BUS_BLUETOOTH = 0x03, 0x05
BUZZ_MODELS = ("054c:0002", "054c:1000")
RECEIVER_PRODUCTS = ("02a1", "0719")
"""The Xbox 360 receiver's pads, whose nodes come and go as they wake and sleep."""
WORD_BITS = 8 * struct.calcsize("l")

# Key codes, from linux/input-event-codes.h.
BUZZ_FIRST = 0x2C0
TYPING_KEYS = {*range(2, 8), 30, 57}  # 1 to 6, A and the space bar
PAD_BUTTONS = {*range(0x120, 0x140), *range(0x2C0, 0x2E8)}
PLAIN_KEYS = {*range(1, 112), *range(0x100, 0x110)}  # no media key, and no mouse button

Kind = Literal["buzz", "keyboard", "buttons"]


class Node(NamedTuple):
    """One input device under /dev/input."""

    identity: str
    """The device's model and port, as identical encoders have no serial number."""
    name: str
    kind: Kind
    path: Path
    folder: Path
    """Its folder in sysfs. Unlike the path, it is new each time that something is plugged in."""

    @property
    def lamps(self) -> list[Path]:
        """The files that switch a Buzz! set's lamps, in the order of its handsets."""
        return sorted(self.folder.glob("device/leds/*::buzz[1-4]/brightness"))


def find_nodes() -> list[Node]:
    nodes, seen = [], Counter[str]()
    for entry in CLASS.glob("event*"):
        try:
            if node := _node(entry):
                nodes.append(node)
        except (OSError, ValueError):
            continue  # it has just been unplugged
    # A board for two players may show as two nodes on one port, always made in the same order.
    nodes.sort(key=lambda node: (node.identity, len(node.folder.name), node.folder.name))
    for index, node in enumerate(nodes):
        seen[node.identity] += 1
        if seen[node.identity] > 1:
            nodes[index] = node._replace(identity=f"{node.identity} #{seen[node.identity]}")
    return nodes


def _node(entry: Path) -> Node | None:
    folder = (entry / "device").resolve()

    def read(name: str) -> str:
        return (folder / name).read_text(errors="replace").strip()

    bus = int(read("id/bustype"), 16)
    if bus not in (BUS_USB, BUS_BLUETOOTH):
        return None  # such as a Pi 5's power button, or the TV's remote control
    model = f"{read('id/vendor')}:{read('id/product')}"
    if not (kind := _kind(model, _bits(read("capabilities/key")))):
        return None
    port = read("phys") if bus == BUS_USB else read("uniq")
    identity = f"{model} on {port}"
    if bus == BUS_USB and read("id/product") in RECEIVER_PRODUCTS:
        identity += _receiver_slot(folder)
    name = " ".join(read("name").split())
    return Node(identity, name, kind, DEVICES / entry.name, folder)


def _receiver_slot(folder: Path) -> str:
    """What tells a receiver's pads apart. Its slots 1 to 4 are the interfaces 0, 2, 4 and 6."""
    interface = folder / "device/bInterfaceNumber"
    slot = int(interface.read_text(), 16) // 2 + 1 if interface.exists() else 1
    return f" #{slot}" if slot > 1 else ""


def _kind(model: str, keys: set[int]) -> Kind | None:
    if model in BUZZ_MODELS and BUZZ_FIRST in keys:
        return "buzz"
    if keys >= TYPING_KEYS:
        return "keyboard"
    return "buttons" if keys & PAD_BUTTONS or (keys and keys <= PLAIN_KEYS) else None


def _bits(words: str) -> set[int]:
    mask = 0
    for word in words.split():
        mask = mask << WORD_BITS | int(word, 16)
    return {bit for bit in range(mask.bit_length()) if mask >> bit & 1}


NETLINK_KOBJECT_UEVENT, AFTER_THE_RULES = 15, 2
SUBSYSTEMS = (b"\0SUBSYSTEM=input\0", b"\0SUBSYSTEM=leds\0")


def listen_to_udev() -> socket.socket:
    events = socket.socket(socket.AF_NETLINK, socket.SOCK_DGRAM, NETLINK_KOBJECT_UEVENT)
    try:
        events.bind((0, AFTER_THE_RULES))
    except OSError:
        events.close()
        raise
    return events


def concerns_us(events: socket.socket) -> bool:
    try:
        message = events.recv(8192)
    except OSError:  # so many came that some were lost
        return True
    return any(subsystem in message for subsystem in SUBSYSTEMS)
