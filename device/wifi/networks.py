"""The networks that the radio sees: which of them the settings mean, and why it was not joined."""

import unicodedata
from collections.abc import Mapping

from device.wifi.request import MIXED_WPA, NOT_FOUND, NOT_JOINED, WPA3_ONLY

FIELDS = "SSID-HEX,SIGNAL,SECURITY"
Networks = Mapping[str, set[str]]
"""The kinds of security that each network offers, such as WPA2, by its name."""
_AS_TYPED = str.maketrans("\u2018\u2019\u02bc\u201c\u201d\u2013\u2014", "'''\"\"--")


def parse_networks(listing: str) -> Networks:
    """Read nmcli's listing of `FIELDS`."""
    networks: dict[str, set[str]] = {}
    for row in listing.splitlines():
        in_hex, signal, security = row.split(":", 2)
        # While it looks for a network, NetworkManager lists it with no signal.
        if in_hex and signal != "0":
            name = bytes.fromhex(in_hex).decode(errors="replace")
            networks.setdefault(name, set()).update(security.split())
    return networks


def as_broadcast(typed: str, networks: Networks) -> str:
    """Return the name as its router spells it. An iPhone's has an apostrophe that no key types."""
    alike = [name for name in networks if _plain(name) == _plain(typed)]
    return alike[0] if len(alike) == 1 else typed


def why_not_joined(typed: str, networks: Networks) -> str:
    security = networks.get(as_broadcast(typed, networks))
    if security is None:
        return NOT_FOUND
    if "WPA3" in security:
        return MIXED_WPA if "WPA2" in security else WPA3_ONLY
    return NOT_JOINED


def _plain(name: str) -> str:
    """Undo what looks the same to a reader: curled quotes, dashes, odd spaces, split accents."""
    return unicodedata.normalize("NFKC", name).translate(_AS_TYPED).strip()
