"""The one line that the box sends to the root unit."""

import json
import re
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from device.model import wifi

LONGEST_LINE = 4096


OUTCOME_FILE = Path("/run/tapboom-wifi/outcome")
"""Where the root unit leaves what became of the last request, for the doctor."""
SUCCESS = "granted"
SWITCHED_OFF = "the Wi-Fi is switched off: set wifi.country"
NO_RADIO = "NetworkManager finds no Wi-Fi radio"
NOT_FOUND = "the home network is not in sight: check its name"
NOT_JOINED = "the home network cannot be joined: check its password"
MIXED_WPA = "the home network cannot be joined: it mixes WPA2 and WPA3, or the password is wrong"
WPA3_ONLY = "the home network cannot be joined: it takes only WPA3, or the password is wrong"
NO_DNSMASQ = "the hotspot needs dnsmasq-base, which is not installed"
NO_HOTSPOT = "the hotspot does not start"


class WifiError(Exception):
    """Why a request failed. It is logged, so it never quotes a setting."""


class WifiRequest(NamedTuple):
    """The Wi-Fi that the box wants. Its `repr` leaves the passwords out."""

    country: str | None = None
    network: str | None = None
    password: str | None = None
    hotspot: bool = False
    hotspot_password: str | None = None
    phones: bool = False

    def __repr__(self) -> str:
        return f"WifiRequest(hotspot={self.hotspot}, phones={self.phones}, ...)"

    def to_line(self) -> bytes:
        return json.dumps(self._asdict()).encode() + b"\n"


_VALIDATORS: dict[str, Callable[[str], object]] = {
    "country": re.compile(wifi.COUNTRY).fullmatch,
    "network": wifi.is_a_network_name,
    "password": re.compile(wifi.PASSWORD).fullmatch,
    "hotspot_password": re.compile(wifi.HOTSPOT_PASSWORD).fullmatch,
}


def parse_request(line: bytes) -> WifiRequest:
    """Parse a request and check every field, as root is about to act on it."""
    try:
        request = WifiRequest(**json.loads(line))
    except (ValueError, TypeError, RecursionError):
        raise WifiError("the request is malformed") from None
    for field, value in request._asdict().items():
        if fits := _VALIDATORS.get(field):
            valid = value is None or (isinstance(value, str) and bool(fits(value)))
        else:
            valid = isinstance(value, bool)
        if not valid:
            raise WifiError(f"the request's {field} is malformed")
    return request
