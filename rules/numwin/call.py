"""The call and the match: the same with real cards and on screen."""

from collections.abc import Collection, Mapping

from rules.errors import RuleError

FAILED_CALL_POINTS = 15


def call_failed(scores: Mapping[int, int], caller: int | None) -> bool:
    """Someone scored strictly less than the caller: a tie is enough to succeed."""
    if caller is None:
        return False
    if caller not in scores:
        raise RuleError(f"seat {caller} called Num Win but has no score")
    return min(scores.values()) < scores[caller]


def round_points(scores: Mapping[int, int], caller: int | None) -> dict[int, int]:
    """From each seat's combo score to what goes on the sheet."""
    loser = caller if call_failed(scores, caller) else None
    return {
        seat: score + (FAILED_CALL_POINTS if seat == loser else 0) for seat, score in scores.items()
    }


def first_player(seats: Collection[int], round_index: int) -> int:
    """The lowest seat starts round 0, and the start moves on by one seat a round."""
    if not seats:
        raise RuleError("nobody is playing")
    return sorted(seats)[round_index % len(seats)]
