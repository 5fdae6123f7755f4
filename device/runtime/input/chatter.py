"""Tells a faulty wire from a busy player, by counting its edges."""

# Chatter is over 200 edges a second, in each of four half seconds running.
WINDOW, NOISY_EDGES, NOISY_WINDOWS = 0.5, 100, 4


class Chatter:
    def __init__(self) -> None:
        self.noisy_at = float("-inf")
        """When an edge was last heard in a window that had too many."""
        self._window_began = 0.0
        self._edges = self._noisy_windows = 0

    def count(self, at: float, now: float) -> bool:
        """True if this edge shows that the wire has been noisy for long enough to give up on."""
        chatters, age = False, at - self._window_began
        if not 0 <= age < WINDOW:
            running = self._edges >= NOISY_EDGES and 0 <= age < 2 * WINDOW
            self._noisy_windows = self._noisy_windows + 1 if running else 0
            self._window_began, self._edges = at, 0
            chatters = self._noisy_windows >= NOISY_WINDOWS
        self._edges += 1
        if self._edges >= NOISY_EDGES:
            self.noisy_at = now
        return chatters
