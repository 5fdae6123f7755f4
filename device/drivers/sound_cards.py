"""Which sound card to play on. With no desktop, sound does not follow the TV by itself."""

import re
from collections.abc import Sequence
from pathlib import Path

LISTING = Path("/proc/asound/cards")


def sound_cards() -> dict[str, str]:
    """Each card's ALSA name, and its description."""
    try:
        listing = LISTING.read_text(errors="replace")
    except OSError:
        return {}
    return dict(re.findall(r"^ *\d+ \[(\S+) *\]: (.*)$", listing, re.MULTILINE))


def choose_card(setting: str, cards: dict[str, str], screens: Sequence[str]) -> str | None:
    """A headphone socket is used only by name: nothing tells whether anything is plugged in."""
    if setting == "none":
        return None
    if setting != "auto":
        named = (
            name for name, about in cards.items() if setting.lower() in f"{name} {about}".lower()
        )
        return next(named, None)
    usb = [name for name, about in cards.items() if "USB" in about]
    ports = [int(screen[-1]) - 1 for screen in screens if re.fullmatch(r"HDMI-A-\d", screen)]
    televisions = [
        name for port in ports for name in (f"vc4hdmi{port}", "vc4hdmi") if name in cards
    ]
    return next(iter(usb + televisions), None)
