"""Where phones can find the box, read from its interfaces, and the QR code that says so."""

import socket

import ifaddr
import segno

EVERYWHERE = ("0.0.0.0", "::")
# Wi-Fi, then wires, come before a container's bridge or a VPN.
LIKELY = ("wl", "en", "eth")
LONGEST_URL = 32
"""The bytes in a QR code of version 2, which fits the OLED. In capitals it holds 47."""


def own_addresses(bound: str) -> list[str]:
    """The addresses of a socket bound to `bound`: the likeliest first, and loopback last."""
    if bound not in EVERYWHERE:
        return [bound]
    found = [
        (adapter.name, ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    ]
    return [address for _, address in sorted(found, key=lambda each: _rank(*each))]


def _rank(interface: str, address: str) -> tuple[bool, bool, int]:
    kind = next((n for n, start in enumerate(LIKELY) if interface.startswith(start)), len(LIKELY))
    return address.startswith("127."), address.startswith("169.254."), kind


def local_name() -> str:
    """The name by which mDNS finds the box."""
    return socket.gethostname().lower().removesuffix(".local") + ".local"


def own_names() -> set[str]:
    return {"localhost", local_name(), local_name().removesuffix(".local")}


def qr_modules(url: str) -> str:
    """The QR code of a URL: rows of 0 and 1, where 1 is dark, with spaces between them."""
    code = segno.make_qr(url if len(url) <= LONGEST_URL else url.upper(), error="L")
    return " ".join("".join(map(str, row)) for row in code.matrix)
