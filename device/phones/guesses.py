"""Slows down whoever guesses at a code."""

FREE_GUESSES, LONGEST_WAIT = 3, 60.0
FORGIVEN_AFTER = 600.0
# One guesser can take many addresses, so all of them together get a guess a second.
SHARED_BURST, SHARED_GAP = 20, 1.0


class GuessLimiter:
    def __init__(self) -> None:
        self._wrong: dict[str, tuple[int, float]] = {}
        """By address: how many, and when the last was."""
        self._paid_off_at = float("-inf")

    def wait(self, address: str, now: float) -> float:
        """Seconds until a guess from there will be looked at, right or wrong."""
        count, last = self._wrong.get(address, (0, now))
        own = min(2.0 ** min(count - FREE_GUESSES, 10), LONGEST_WAIT) * (count >= FREE_GUESSES)
        return max(last + own - now, self._paid_off_at - SHARED_BURST * SHARED_GAP - now, 0)

    def was_wrong(self, address: str, now: float) -> None:
        self._wrong = {a: w for a, w in self._wrong.items() if now - w[1] < FORGIVEN_AFTER}
        self._wrong[address] = self._wrong.get(address, (0, now))[0] + 1, now
        self._paid_off_at = max(self._paid_off_at, now) + SHARED_GAP
