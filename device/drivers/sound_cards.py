"""Which sound card to play on. With no desktop, sound does not follow the TV by itself."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

ALSA = Path("/proc/asound")
DEFAULT_CARD = "default"


class SoundCard(NamedTuple):
    description: str
    plays: bool = True
    """False for one that only records, such as a webcam's microphone."""


class Outlet(NamedTuple):
    """A sound card that the speaker may play on."""

    card: str
    mode: int = 0
    """Counts the TV's changes of mode, as HDMI sound has to be opened again after each."""


def sound_cards() -> dict[str, SoundCard]:
    """The sound cards that are present, by ALSA's name for each."""
    try:
        listing = (ALSA / "cards").read_text(errors="replace")
        streams = [(pcm.parent.name, pcm.name[-1]) for pcm in ALSA.glob("card[0-9]*/pcm*")]
    except OSError:
        return {}
    cards = re.findall(r"^ *(\d+) \[(\S+) *\]: (.*)$", listing, re.MULTILINE)
    return {  # a kernel may be built to list no streams at all
        name: SoundCard(description, not streams or (f"card{number}", "p") in streams)
        for number, name, description in cards
    }


def named_cards(setting: str, cards: Mapping[str, SoundCard]) -> list[str]:
    return [
        name
        for name, card in cards.items()
        if setting.lower() in f"{name} {card.description}".lower()
    ]


def choose_cards(setting: str, cards: Mapping[str, SoundCard], screens: Sequence[str]) -> list[str]:
    """The cards to try, best first.

    A headphone socket, a gamepad's too, is used only by name, as it may be empty.
    """
    if setting == "none":
        return []
    if setting != "auto":
        return [name for name in named_cards(setting, cards) if cards[name].plays]
    usb = [
        name
        for name, card in cards.items()
        if "USB" in card.description
        and card.plays
        and "Wireless Controller" not in card.description
    ]
    ports = [int(screen[-1]) - 1 for screen in screens if re.fullmatch(r"HDMI-A-\d", screen)]
    televisions = [
        name for port in ports for name in (f"vc4hdmi{port}", "vc4hdmi") if name in cards
    ]
    return usb + televisions
