"""The rhythms that the lamps blink in."""

from itertools import count
from typing import NamedTuple


class Rhythm(NamedTuple):
    """A pattern that repeats, with one character for each beat: `#` is lit, and `.` is dark."""

    pattern: str
    beat_seconds: float

    def is_lit(self, seconds: float) -> bool:
        """Whether the lamp is on, this long after the rhythm began."""
        return self._mark(self._beat(seconds)) == "#"

    def next_change(self, seconds: float) -> float:
        """How long after the rhythm began the lamp next goes on or off."""
        now = self._beat(seconds)
        changes = (beat for beat in count(now) if self._mark(beat) != self._mark(now))
        return next(changes) * self.beat_seconds

    def _beat(self, seconds: float) -> int:
        return int(seconds / self.beat_seconds + 1e-6)

    def _mark(self, beat: int) -> str:
        return self.pattern[beat % len(self.pattern)]


BLINK = Rhythm("#.", 0.5)
WINK = Rhythm("#.......", 0.5)
"""What a free seat's blink slows to, while nobody touches the box."""
NO_DISPLAY = Rhythm("#.#.....", 0.25)
"""The big lamp's call for a screen."""
