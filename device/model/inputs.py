"""What players do. An input is anything that speaks for a button: a pin, a key, a phone."""

from collections.abc import Mapping
from typing import NamedTuple

BIG = 0
"""The big button. A seat's button is the seat's number."""

HOLD_SHOWN, HOLD = 1.0, 2.0
"""The seconds after which a hold shows what it will do, and does it. Until then it is a press."""

LONGEST_LAG = 0.15
"""The most by which a phone's press is believed to have come late."""


class Edge(NamedTuple):
    """A button's contact closed or opened, before any debouncing."""

    button: int
    down: bool
    at: float
    input: str = ""
    """Tells apart the inputs that speak for one button. With none, it is the button's pin."""


class HeldAtStart(NamedTuple):
    """A button was down when it was first read. An `Edge` will tell of its release."""

    button: int
    input: str = ""


class Press(NamedTuple):
    """A button has been down for long enough to count."""

    button: int
    at: float
    """The stamp of its first edge."""


class Repeat(NamedTuple):
    """A seat's button is still down. It comes with the `Hold`, and then again, counting from 1."""

    press: Press
    times: int


class Hold(NamedTuple):
    """A button has been kept down, to open a menu."""

    press: Press


class Release(NamedTuple):
    press: Press
    at: float


class Race(NamedTuple):
    """The seats' presses that came close together."""

    presses: tuple[Press, ...]
    """Earliest first; an exact tie is in an order drawn from the seed."""


Gesture = Press | Repeat | Hold | Release | Race


class Chose(NamedTuple):
    """A seat points at one of its options, as they were at this revision."""

    seat: int
    id: str
    revision: int
    tapped: bool = True
    """Whether a finger or a mouse made it, so that it may be a second tap."""


WAKE = Chose(BIG, "", -1)
"""A choice that is on nobody's offer, so all that it does is wake a dark screen."""


class Arrow(NamedTuple):
    """Moves the cursor on (1) or back (-1), for whichever seat has it."""

    by: int


class Attached(NamedTuple):
    """The seats that one source of inputs now speaks for, besides those with a pin."""

    source: str
    seats: tuple[int, ...]
    private: bool = False
    """Whether each has a screen that only its player sees."""
    big: bool = False
    """Whether it also speaks for the big button."""
    lamps: tuple[int, ...] = ()
    """The seats that it can light."""


class Named(NamedTuple):
    """Puts the person of that name in a seat, and adds them to the roster if they are new.

    An empty name makes the seat a guest's. It is refused, with a line in the log, if
    `checked_name` refuses it or the person is playing in another seat.
    """

    seat: int
    name: str
    joins: bool = False
    """Whether the seat also joins the game, if that is on offer."""


class Left(NamedTuple):
    """The phone in a seat has given up its place, or has been removed."""

    seat: int


class Renamed(NamedTuple):
    """A host has given the person with that key another name."""

    person: str
    name: str


class Removed(NamedTuple):
    """A host has removed the person with that key."""

    person: str


PeopleCommand = Named | Left | Renamed | Removed


class PauseKey:
    """Does what a pausing hold does, at once."""


class AskForRules(NamedTuple):
    """A phone asks how to play. The table's phone gives `BIG` as its seat."""

    seat: int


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


Command = Chose | Arrow | PauseKey | AskForRules | PeopleCommand | UsbKey
"""An input that needs no debounce."""
