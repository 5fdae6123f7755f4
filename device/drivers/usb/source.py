"""What an open USB device gives, whether through evdev or through the simulator's SDL."""

from collections.abc import Iterator
from typing import NamedTuple, Protocol

from device.model.inputs import Arrow

PUSHED, CENTRED = 0.75, 0.4
"""Shares of the way to an axis's end. The gap between them hides a stick's jitter."""


class Moved(NamedTuple):
    code: int
    down: bool
    at: float


class Source(Protocol):
    """An open USB device. Any method but `close` may raise `OSError`, as it can be unplugged."""

    down: set[int]

    @property
    def at_rest(self) -> bool: ...

    def read(self) -> Iterator[Moved | Arrow]: ...

    def grab(self, wanted: bool) -> None:
        """Take the device for ourselves, so that nothing reaches the login prompt, or let it go."""

    def close(self) -> None: ...


class Axis:
    def __init__(self, low: int, high: int, value: int) -> None:
        self._middle, self._reach = (low + high) / 2, max((high - low) / 2, 0.5)
        self._side = 0
        self.move(value)  # one that rests at an end is not being pushed

    def move(self, value: int) -> int:
        """Return the direction in which it has just been pushed, or 0."""
        share, before = (value - self._middle) / self._reach, self._side
        if abs(share) >= PUSHED:
            self._side = 1 if share > 0 else -1
        elif abs(share) <= CENTRED:
            self._side = 0
        return self._side if self._side != before else 0
