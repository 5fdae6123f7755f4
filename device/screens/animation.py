"""The clock that both screens animate by."""

from device.model.view import Picture, Timer


class Animation:
    """One picture at one instant. Reading a moving value also notes when to draw again."""

    def __init__(self, picture: Picture, now: float, frame_seconds: float) -> None:
        self.picture, self.now, self._frame_seconds = picture, now, frame_seconds
        self.redraw_at: float | None = None
        self.readings = 0
        """How often the time has been read."""

    def _redraw_by(self, at: float) -> None:
        self.redraw_at = at if self.redraw_at is None else min(self.redraw_at, at)

    def beat(self, since: float, seconds: float) -> int:
        """How many whole periods of `seconds` have passed since `since`."""
        self.readings += 1
        beats = max(int((self.now - since) / seconds + 1e-6), 0)
        self._redraw_by(since + (beats + 1) * seconds)
        return beats

    def elapsed(self, since: float, seconds: float) -> float:
        """The share of a movement's time that has passed, from 0 to 1."""
        self.readings += 1
        done = (self.now - since) / seconds
        if done < 1:
            self._redraw_by(max(since, self.now + self._frame_seconds))
        return min(max(done, 0), 1)

    def progress(self, since: float, seconds: float) -> float:
        """How far a movement has gone, from 0 to 1. It slows at the end."""
        return 1 - (1 - self.elapsed(since, seconds)) ** 3

    def time_left(self, timer: Timer) -> float:
        """The share of a timer that remains, from 1 to 0 in thirty even steps."""
        start, end, _ = timer
        if self.now >= end:
            return 0
        return 1 - self.beat(start, (end - start) / 30) / 30

    @property
    def blink(self) -> bool:
        """True for half of each second, in step with the lamps."""
        return self.beat(self.picture.entered_at, 0.5) % 2 == 0
