"""A house rule for one person: any exact answer counts as first."""

from collections.abc import Collection

from rules.tapboom.points import points_for
from rules.tapboom.state import Round


def is_exact(round_: Round, seat: int) -> bool:
    claim, listed = round_.claim(seat), round_.solutions
    if 0 < claim <= len(listed):
        return listed[claim - 1].result == round_.deal.target
    return bool(claim) and sum(round_.checked.get(seat, ())) == round_.deal.target


def promoted(round_: Round, aided: Collection[int]) -> Round:
    """The round with these seats' exact claims made first, unless a bonus pays theirs more."""
    bonus = round_.deal.bonus
    firsts = {
        seat: 1
        for seat in aided
        if is_exact(round_, seat) and points_for(1, bonus) >= points_for(round_.claim(seat), bonus)
    }
    return round_._replace(claims={**round_.claims, **firsts})
