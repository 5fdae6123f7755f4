"""What a seat may choose, and the thing on show that each choice belongs to."""

from typing import Literal, NamedTuple

from device.model.text import Text

DECK, DISCARD = "deck", "discard"
Role = Literal["digit", "clear", "name", "big"]
"""How a phone draws an option: as a keypad's digit or its key that clears, as a name whose case
is kept, or not at all while the big button, which does the same, is on show."""


class Option(NamedTuple):
    id: str
    """The same choice keeps its id from one view to the next."""
    text: Text
    on: str | None = None
    """`DECK`, `DISCARD`, or the result of one of the functions below."""
    role: Role | None = None


def on_card(place: int, seat: int = 0) -> str:
    """A place in a seat's combo, or with no seat in the one row of cards. Places count from 1."""
    return f"card:{seat}:{place}"


def on_row(number: int) -> str:
    return f"row:{number}"


def on_seat(seat: int) -> str:
    return f"seat:{seat}"
