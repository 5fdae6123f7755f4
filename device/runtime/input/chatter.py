"""Tells a faulty wire from a busy player, by counting its edges."""

# Chatter is over 200 edges a second, in each of four half seconds running.
SPELL, NOISY_EDGES, NOISY_SPELLS = 0.5, 100, 4


class Chatter:
    def __init__(self) -> None:
        self.noisy_at = float("-inf")
        """When an edge was last heard in a spell that had too many."""
        self._spell_began = 0.0
        self._edges = self._noisy_spells = 0

    def count(self, at: float, now: float) -> bool:
        """True if this edge shows that the wire has been noisy for long enough to give up on."""
        chatters, age = False, at - self._spell_began
        if not 0 <= age < SPELL:
            running = self._edges >= NOISY_EDGES and 0 <= age < 2 * SPELL
            self._noisy_spells = self._noisy_spells + 1 if running else 0
            self._spell_began, self._edges = at, 0
            chatters = self._noisy_spells >= NOISY_SPELLS
        self._edges += 1
        if self._edges >= NOISY_EDGES:
            self.noisy_at = now
        return chatters
