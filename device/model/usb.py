"""What USB buttons tell the scenes, besides edges. A device is one device on one port."""

from collections.abc import Mapping
from typing import NamedTuple

USB = "usb"
"""The `source` of USB buttons in `Attached`."""

Key = tuple[str, int]
"""A device, and the kernel's code for one of its buttons."""


class UsbKey(NamedTuple):
    """A USB key went down. If it speaks for a button, an `Edge` with the same stamp follows."""

    key: Key
    button: int | None
    at: float


class AskForKeys(NamedTuple):
    """Ask for the big button, and then for these seats'."""

    seats: tuple[int, ...]
    anew: bool = False
    """Whether keys that have a meaning may be given another."""
    insists: bool = False
    """Whether to ask even in the middle of play."""


class InputsLost:
    """Some players have lost their buttons or their screen, so no clock should run."""


class LearnKeys(NamedTuple):
    buttons: Mapping[Key, int]
    anew: bool
    """Each device that is named here forgets the rest."""
