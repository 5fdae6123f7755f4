"""Someone who plays a game by its buttons, for the demo and the tests."""

from collections.abc import Callable, Mapping, Sequence
from typing import ClassVar, Protocol

from device.model.text import Argument
from device.model.view import View
from rules.dice import Dice

LOOK_SECONDS = 1.2
Words = Callable[[Argument], str]
Comment = Callable[[View, Words], str]


class Table(Protocol):
    @property
    def scene_time(self) -> float: ...

    @property
    def scene(self) -> object: ...

    def wait(self, seconds: float) -> None: ...

    def wait_out(self) -> None: ...

    def edge(self, button: int, down: bool) -> None: ...

    def press(self, button: int) -> None: ...

    def ok(self) -> None: ...

    def pick(self, index: int, seat: int) -> None: ...


class Player:
    """Plays for several seats. Joining, waiting for a timer and pressing OK are done for it."""

    people: ClassVar[int] = 4
    """How many people the demo seats."""
    comments: ClassVar[Mapping[str, Comment | None]] = {}
    """The scenes that the play-by-play tells of. With None, it reads the screen out."""

    def __init__(self, table: Table, seats: Sequence[int], dice: Dice) -> None:
        self.table, self.seats, self.dice = table, seats, dice

    def act(self) -> bool:
        """Return whether the scene called for anything special."""
        return False
