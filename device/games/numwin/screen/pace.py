"""How long the table is given to read a move, and to grab."""

from typing import NamedTuple

from device.games.numwin.house_rules import PACE
from device.scenes.base import BoxState
from rules.match import AnyMatch


class Pace(NamedTuple):
    """In seconds."""

    beat: float
    """A caption with nothing to remember."""
    move: float
    """One in which a card takes a place."""
    event: float
    """Any other: an action, a grab's result, a call."""
    window: float


PACES = {
    "slow": Pace(2.0, 2.0, 2.0, 3.0),
    "normal": Pace(0.4, 0.7, 1.4, 1.6),
    "fast": Pace(0.3, 0.5, 1.0, 1.2),
}


def pace(match: AnyMatch, box: BoxState) -> Pace:
    return PACES["slow" if match.practice else box.settings.rule(PACE)]
