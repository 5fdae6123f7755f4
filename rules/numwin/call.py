"""The call and the match: the same with real cards and on screen."""

from collections.abc import Collection, Mapping

from rules.errors import RuleError

FAILED_CALL_POINTS = 15


def call_failed(scores: Mapping[int, int], caller: int | None) -> bool:
    """Whether someone scored strictly less than the caller. A tie is enough to succeed."""
    if caller is None:
        return False
    if caller not in scores:
        raise RuleError(f"seat {caller} called Num Win but has no score")
    return min(scores.values()) < scores[caller]


def round_points(scores: Mapping[int, int], caller: int | None) -> dict[int, int]:
    """Each seat's points for the sheet: its combo's score, and the penalty for a failed call."""
    loser = caller if call_failed(scores, caller) else None
    return {
        seat: score + (FAILED_CALL_POINTS if seat == loser else 0) for seat, score in scores.items()
    }


def first_player(seats: Collection[int], round_index: int) -> int:
    """The seat that starts a round: the lowest in round 0, and then one further each round."""
    if not seats:
        raise RuleError("nobody is playing")
    return sorted(seats)[round_index % len(seats)]
