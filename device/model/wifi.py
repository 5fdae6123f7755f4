"""What the box wants of its Wi-Fi, and what it has."""

from typing import NamedTuple

from device.model.people import has_controls

# What each setting may hold. The root unit checks them again.
COUNTRY = r"[A-Z]{2}"
PASSWORD = r"[ -~]{8,63}|[0-9A-Fa-f]{64}"
HOTSPOT_PASSWORD = r"[0-9A-Za-z-]{8,20}"
"""Short and plain, so that its QR code fits the OLED."""


def is_a_network_name(name: str) -> bool:
    return not has_controls(name) and 1 <= len(name.encode()) <= 32


class Hotspot(NamedTuple):
    """How to join the box's own network. Of the phones, only the table's is sent it."""

    name: str
    password: str
    modules: tuple[str, ...]
    """The QR code's rows, in which 1 is dark."""


class WifiStatus(NamedTuple):
    """The state of a Wi-Fi that the box may change."""

    hotspot: Hotspot | None = None
    switched_off: bool = False
    """Whether the radio is off, as it is until a Pi has a country."""
