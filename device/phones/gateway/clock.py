"""Turns a phone's own stamps into the box's time."""

from collections import deque
from typing import NamedTuple

from device.model.inputs import LONGEST_LAG

TRIPS = 40
SLACK = 0.02
"""A press may be this much slower than the slowest recent round trip."""


class Trip(NamedTuple):
    sent: float
    stamp: float
    """The phone's time, somewhere between the other two."""
    back: float


class Clock:
    """How one phone's clock stands to the box's, from its recent round trips."""

    def __init__(self) -> None:
        self._pings: deque[float] = deque(maxlen=TRIPS)
        self._trips: deque[Trip] = deque(maxlen=TRIPS)

    def pinged(self, now: float) -> None:
        self._pings.append(now)

    def answered(self, ping: float, stamp: float, now: float) -> None:
        if ping not in self._pings:
            return
        self._pings.remove(ping)
        self._trips.append(trip := Trip(ping, stamp, now))
        least, most = self._offsets()
        if least > most + SLACK:  # no one offset fits: the phone's clock stopped while it slept
            self._trips = deque([trip], TRIPS)

    def when(self, stamp: float, now: float) -> float:
        """A stamp in the box's time: never after `now`, nor earlier than the lag can explain."""
        if not self._trips:
            return now
        slowest = max(trip.back - trip.sent for trip in self._trips)
        earliest = now - min(slowest + SLACK, LONGEST_LAG)
        return min(max(stamp + sum(self._offsets()) / 2, earliest), now)

    def _offsets(self) -> tuple[float, float]:
        """The bounds on the offset, from the quickest way out and the quickest way back."""
        return (
            max(trip.sent - trip.stamp for trip in self._trips),
            min(trip.back - trip.stamp for trip in self._trips),
        )
