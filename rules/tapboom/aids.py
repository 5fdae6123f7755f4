"""The aids that change a round for one player, by the names under which they are stored."""

from collections.abc import Collection

EXACT = "exact"
"""Any exact answer counts as the first."""
MORE_TIME = {f"more-time-{seconds}": seconds for seconds in (10, 20, 30)}
"""The seconds for which a player goes on after the BOOM."""


def more_time(aids: Collection[str]) -> int:
    return max((MORE_TIME.get(aid, 0) for aid in aids), default=0)
