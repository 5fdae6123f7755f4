"""Which key speaks for which button: what needs no lesson, and the file of what was taught."""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Annotated

from device.drivers.usb.nodes import BUZZ_FIRST, Kind
from device.model.inputs import BIG, Arrow, PauseKey
from device.saves.codec import decode
from rules.sheet import SEATS

Layout = Mapping[int, int]
"""The button that each key code speaks for."""

_Stored = Mapping[str, Mapping[int, Annotated[int, (BIG, *SEATS)]]]

NAME = "usb-buttons.json"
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
    return dict(decode(_Stored, json.loads(text)))  # type: ignore[type-abstract]


def encode_layouts(layouts: Mapping[str, Layout]) -> bytes:
    return json.dumps(layouts, indent=1).encode()
