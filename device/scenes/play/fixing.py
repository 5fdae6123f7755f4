"""What the scenes that settle a round share, as they also serve to correct the last one."""

from device.scenes.base import AnyPlaying, Playing
from rules.match import P, S


class Settling(Playing[P, S]):
    reopened: S | None = None
    """The last round, while it is being fixed. Nothing of that is logged until it is confirmed."""
    back: AnyPlaying | None = None
    """The pause menu that the correction came from."""

    @property
    def fixing(self) -> bool:
        return self.reopened is not None

    @property
    def round(self) -> S:
        return self.reopened or self.match.state
