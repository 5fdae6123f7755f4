"""What a scene may ask for, besides the next scene."""

from enum import Enum, StrEnum, auto
from typing import NamedTuple

from device.model.inputs import LearnKeys
from device.model.records import Holder
from device.model.text import Text
from device.model.tunes import Tune
from rules.match import AnyMatch


class ChangeSetting(NamedTuple):
    """Change a field of the settings or a house rule, and remember it."""

    field: str
    value: object


class SeatPerson(NamedTuple):
    """Put the person of that name in a seat. An empty name makes the seat a guest's."""

    seat: int
    name: str


class VacateSeat(NamedTuple):
    """Take whoever is in a seat out of the game. Their points stay on the sheet."""

    seat: int


class RenamePerson(NamedTuple):
    """Give a person, known by their key, a name that nobody else has."""

    person: str
    name: str


class RemovePerson(NamedTuple):
    """Take a person off the lists. Their name brings them back, with their records."""

    person: str


class SetAids(NamedTuple):
    """Give this head start and these aids to a person, by their key, or a guest, by their seat."""

    holder: str | int
    head_start: int
    aids: tuple[str, ...]


class SetTeam(NamedTuple):
    """Put someone in a team. Team 0 is none."""

    who: Holder
    team: int


class ResetRecords:
    """Forget every record, and keep the past games."""


Change = (
    ChangeSetting
    | SeatPerson
    | VacateSeat
    | RenamePerson
    | RemovePerson
    | SetAids
    | SetTeam
    | ResetRecords
)
"""A change to the box's state. It is made at once, and then the services are told of it."""


class Speak(NamedTuple):
    texts: tuple[Text, ...]


class Save(NamedTuple):
    match: AnyMatch


class Log(NamedTuple):
    line: str


class LoadGame(NamedTuple):
    """Import a game's flow. The answer is a `GameLoaded`."""

    game: str


class PhoneAction(Enum):
    NEW_CODE = auto()
    REMOVE = auto()
    APPROVE = auto()
    REFUSE = auto()


class PhoneOrder(NamedTuple):
    """What the box's own menus have decided about the phones, or about the one of that number."""

    action: PhoneAction
    phone: int = 0


class PowerOff:
    """Shut the computer down."""


class Job(StrEnum):
    """Slow work that the menu can ask for. The answer is a `JobDone`."""

    BACKUP = auto()
    DOCTOR = auto()


Effect = Change | Tune | Speak | Save | Log | LoadGame | PhoneOrder | PowerOff | LearnKeys | Job
"""Something for a service to do."""


class OpenPause:
    """Open the pause menu over the step's scene, whose clock then stands still."""


class ClosePause(NamedTuple):
    """Start the scenes' clock again, from the time at which it was stopped."""

    since: float


class OpenMenu(NamedTuple):
    returns: bool = False
    """Its "back" leads to the step's scene, and not to a new game."""


class StrayPress:
    """That press of the big button had no purpose, so any that follow it closely are drumming."""
