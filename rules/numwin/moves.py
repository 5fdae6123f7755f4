"""What a player may do, and what the table then saw. Seats and places count from 1; 0 is none."""

from enum import StrEnum
from typing import NamedTuple

from rules.errors import RuleError
from rules.numwin.cards import Card


class IllegalMove(RuleError):
    """This seat may not do that now."""


class Do(StrEnum):
    """The kinds of move."""

    DRAW = "draw"
    TAKE = "take"
    DISCARD = "discard"
    ADD = "add"
    SWAP = "swap"
    """Needs `place`."""
    SWIPE = "swipe"
    """Needs `place` and a target."""
    FLIP = "flip"
    """Needs a target, as do QUANTUM, FLASH and POINT."""
    QUANTUM = "quantum"
    FLASH = "flash"
    DECLINE = "decline"
    GRAB = "grab"
    POINT = "point"
    GO_ON = "go-on"
    CALL = "call"


class Move(NamedTuple):
    kind: Do
    place: int = 0
    """The place whose card the player gives up."""
    target_seat: int = 0
    """Whose card the player aims at: it may be their own."""
    target_place: int = 0

    @property
    def target(self) -> tuple[int, int]:
        return self.target_seat, self.target_place


class Did(StrEnum):
    """The kinds of happening. Each one's note says which fields of `Happening` it fills."""

    DEALT = "dealt"
    """The round began, and this seat starts."""
    DREW = "drew"
    """`card`, when this seat's draws are shown."""
    TOOK = "took"
    """`card`, from the discard pile."""
    DISCARDED = "discarded"
    """`card`, the one just drawn."""
    ADDED = "added"
    """`card`, at `place`."""
    SWAPPED = "swapped"
    """The card in hand went to `place`, and `card` from there to the discard pile."""
    SWIPED = "swiped"
    """`place` and the target changed cards."""
    FLIPPED = "flipped"
    """Looked at the target."""
    REVEALED = "revealed"
    """Quantum showed the target to be `card`."""
    FLASHED = "flashed"
    """The target, `card`, went to the discard pile."""
    DECLINED = "declined"
    """`card` is the action."""
    GRABBED = "grabbed"
    """Won the attempt at `card`."""
    RIGHT_GRAB = "right-grab"
    """`card` is locked at `place` with the target."""
    WRONG_GRAB = "wrong-grab"
    """`card` does not pair with the target, and stays on the discard pile."""
    PENALTY = "penalty"
    """A card came to `place`; `card` when it is face up."""
    REFILLED = "refilled"
    """An unseen card came to `place`, to make two."""
    FILLED = "filled"
    """An unseen card came to `place`, to make five at the end."""
    RESHUFFLED = "reshuffled"
    """The discards were shuffled for a card owed to this seat."""
    CALLED = "called"
    DECK_RAN_OUT = "deck-ran-out"
    """This seat's turn was the last, for want of cards."""


class Happening(NamedTuple):
    """Something that the whole table saw. It names a card only when everyone saw that too."""

    kind: Did
    seat: int
    place: int = 0
    target_seat: int = 0
    target_place: int = 0
    card: Card | None = None
