"""What a scene may ask for, besides the next scene."""

from typing import Literal, NamedTuple

from device.model.text import Text
from device.model.tunes import Tune
from device.model.usb import Taught
from rules.match import AnyMatch


class Speak(NamedTuple):
    texts: tuple[Text, ...]


class Save(NamedTuple):
    match: AnyMatch


class Change(NamedTuple):
    """Change a field of the settings or a house rule, and remember it."""

    field: str
    value: object


class Log(NamedTuple):
    line: str


class Load(NamedTuple):
    game: str


class ResetRecords:
    pass


class ToPhones(NamedTuple):
    do: Literal["new-code", "remove", "approve", "refuse"]
    phone: int = 0


class PowerOff:
    pass


class Errand(NamedTuple):
    """Slow work, whose outcome takes the place of the scene that waits for it."""

    name: Literal["backup", "doctor"]


Effect = (
    Tune | Speak | Save | Change | Log | Load | ToPhones | ResetRecords | PowerOff | Taught | Errand
)
"""These are carried out by the loop."""


class OpenPause:
    """Over the step's scene, whose clock then stands still."""


class Pointless:
    """That press of the big button had no purpose, so any that follow it closely are drumming."""


class ClosePause(NamedTuple):
    since: float


class OpenMenu(NamedTuple):
    returns: bool = False
    """Its "back" leads to the step's scene, and not to a new game."""
