"""What the services tell the scenes, other than presses."""

from enum import Enum, StrEnum, auto
from typing import NamedTuple

from device.model.digests import Digested
from device.model.effects import Job
from device.model.inputs import AskForKeys, Attached, InputsLost
from device.model.people import Roster
from device.model.records import Records
from device.model.state import Phones, SpeakerStatus
from device.model.text import Text
from device.model.view import View
from device.model.wifi import WifiStatus

Update = Attached | SpeakerStatus | Phones | WifiStatus | Records | Roster | Digested
"""A part of the box's state, as a service now knows it."""


class Stake(Enum):
    """What a phone would take from someone."""

    SEAT = auto()
    """The seat of the person whose name it gives, with their cards and points."""
    POINTS = auto()
    """The points of that person, who has left the match."""
    GUESTS_SEAT = auto()


class HostRequest(NamedTuple):
    """A phone asks to be made a host, or to take over a seat."""

    phone: int
    who: Text
    seat: int | None = None
    """The seat that it asks for, under the name `who`."""
    stake: Stake = Stake.SEAT


class HostRequestEnded:
    """The phone that asked no longer waits for an answer."""


class JobDone(NamedTuple):
    """What came of a job, as pages to show. A job that failed has none."""

    job: Job
    pages: tuple[View, ...]


Interruption = HostRequest | HostRequestEnded | JobDone | AskForKeys | InputsLost
"""News that may bring up another scene."""


class Part(StrEnum):
    """The parts of the box whose faults the players see, each by its name in the log."""

    SAVES = "saves"
    SAVE_FILE = "save file"
    SAVES_LOST = "saves lost"
    POWER = "power"
    PHONES = "phones"
    WIFI = "wifi"
    GAMES = "games"
    USB = "usb"
    OLED = "oled"
    TV = "tv"


class Status(NamedTuple):
    """A `Part` or another device has a problem, or with None works again."""

    device: str
    problem: str | None
