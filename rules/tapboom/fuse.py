"""A round's timer. Its times are seconds from when it was lit."""

from typing import NamedTuple

SECONDS_AFTER_SLAP = 5.0
QUICKEST_SLAP = 2.0
"""The quickest slap that can be a record: nobody reads the target and lays an answer sooner."""


class Fuse(NamedTuple):
    boom_at: float
    """When the round ends. It is infinite while a round with no fuse waits for a slap."""
    slapped_at: float | None = None

    def slapped(self, at: float) -> "Fuse":
        """The fuse after a slap. It never adds time, so a second or late slap changes nothing."""
        boom_at = at + SECONDS_AFTER_SLAP
        return Fuse(boom_at, at) if boom_at < self.boom_at else self
