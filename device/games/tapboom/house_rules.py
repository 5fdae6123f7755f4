from collections.abc import Callable
from typing import Any

from device.games.tapboom.words import say
from device.model.settings import HouseRule
from device.model.text import Text, yes_or_no
from rules.tapboom.levels import LEVELS


def _fuse(key: str, level: str, shown: Callable[[int], Text]) -> HouseRule[int]:
    return HouseRule(
        key, LEVELS[level].seconds, range(5, 601), (15, 20, 30, 45, 60, 90, 120), shown
    )


def _switch(key: str, shown: Text) -> HouseRule[bool]:
    both = (False, True)
    return HouseRule(key, True, both, both, lambda on: shown.given(value=yes_or_no(on)))


ROUNDS = HouseRule(
    "tap_boom.rounds", 10, range(1, 31), (3, 5, 10, 15, 20), lambda n: say("set.rounds", n=n)
)
FUSES = {
    "easy": _fuse("tap_boom.seconds.easy", "easy", lambda n: say("set.fuse.easy", n=n)),
    "medium": _fuse("tap_boom.seconds.medium", "medium", lambda n: say("set.fuse.medium", n=n)),
    "hard": _fuse("tap_boom.seconds.hard", "hard", lambda n: say("set.fuse.hard", n=n)),
}
FUSE = _switch("tap_boom.fuse", say("set.fuse"))
SLAP = _switch("tap_boom.slap", say("set.slap"))
SLAP_AFTER = HouseRule(
    "tap_boom.slap_after",
    0,
    range(601),
    (0, 5, 10, 15, 20, 30),
    lambda n: say("set.slap_after", n=n),
)
IMPOSSIBLE_ROUNDS = _switch("tap_boom.impossible_rounds", say("set.impossible_rounds"))
HOUSE_RULES: tuple[HouseRule[Any], ...] = (
    *FUSES.values(),
    IMPOSSIBLE_ROUNDS,
    FUSE,
    SLAP,
    SLAP_AFTER,
)
EXACT = "exact"
"""The aid by which any exact answer counts as first."""
