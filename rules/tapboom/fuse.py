"""A round's timer. Times are arguments."""

from typing import NamedTuple

SECONDS_AFTER_SLAP = 5.0


class Fuse(NamedTuple):
    lit_at: float
    boom_at: float
    slapped_at: float | None = None

    def slapped(self, at: float) -> "Fuse":
        """A slap never adds time, so a second one, or a late one, changes nothing."""
        boom_at = at + SECONDS_AFTER_SLAP
        return Fuse(self.lit_at, boom_at, at) if boom_at < self.boom_at else self

    def delayed(self, seconds: float) -> "Fuse":
        slapped_at = None if self.slapped_at is None else self.slapped_at + seconds
        return Fuse(self.lit_at + seconds, self.boom_at + seconds, slapped_at)
