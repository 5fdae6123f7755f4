"""What the scenes that settle a round share, as they also serve to correct the last one."""

from dataclasses import dataclass
from typing import Generic

from device.scenes.base import Playing
from rules.match import S


@dataclass(frozen=True)
class Settling(Playing, Generic[S]):
    reopened: S | None = None
    """The last round, while it is being fixed. Nothing of that is logged until it is confirmed."""
    back: Playing | None = None
    """The pause menu that the correction came from."""

    @property
    def fixing(self) -> bool:
        return self.reopened is not None

    @property
    def round(self) -> S:
        return self.reopened or self.match.state
