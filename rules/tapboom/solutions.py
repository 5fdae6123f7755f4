"""Finds and ranks the solutions of a hand."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from rules.errors import RuleError, checked_items, whole_number
from rules.tapboom.calculations import Terms, calculations, cards_of, laid
from rules.tapboom.levels import level_named
from rules.tapboom.points import LISTED, OTHER, points_for

CARD_VALUES = range(1, 16)
HAND_SIZES = range(2, 11)


class Solution(NamedTuple):
    """A calculation, with its result and the points that it earns."""

    terms: Terms
    result: int
    points: int


class Rank(NamedTuple):
    """The sort key of a calculation: lower is better, field by field.

    The fields' names are the reasons that `why_above` gives.
    """

    closer: int
    fewer_cards: int
    smaller_sum: int
    smaller_cards: tuple[int, ...]
    fewer_terms: int
    fewer_minus: int
    bigger_use: tuple[int, ...]


def rank(terms: Terms, target: int) -> Rank:
    cards = cards_of(terms)
    minus = sum(term < 0 for term in terms)
    use = tuple(-terms.count(card) for card in cards)  # doubled -2, added -1, subtracted 0
    return Rank(target - sum(terms), len(cards), sum(cards), cards, len(terms), minus, use)


def why_above(better: Terms, worse: Terms, target: int) -> str:
    """The first field of `Rank` that tells two different calculations apart."""
    pairs = zip(Rank._fields, rank(better, target), rank(worse, target), strict=True)
    return next(reason for reason, one, other in pairs if one != other)


def solve(
    cards: Iterable[int],
    target: int,
    level: str,
    *,
    bonus: str | None = None,
    limit: int | None = LISTED,
) -> list[Solution]:
    """The best `limit` solutions, or all of them. Those past the fifth score as "other"."""
    hand = tuple(whole_number(card, "a card") for card in checked_items(cards, "the cards"))
    usable = level_named(level).usable
    _check(hand, target, limit)
    points = [points_for(claim, bonus) for claim in range(1, OTHER + 1)]
    reached = [terms for terms in calculations(hand, usable) if sum(terms) <= target]
    if limit is not None and 0 < limit < len(reached):
        lowest = sorted(map(sum, reached))[-limit]  # ranking is slow, and the rest cannot place
        reached = [terms for terms in reached if sum(terms) >= lowest]
    reached.sort(key=lambda terms: rank(terms, target))
    return [
        Solution(laid(terms), sum(terms), points[min(index, LISTED)])
        for index, terms in enumerate(reached[:limit])
    ]


def claim_for(terms: Terms, listed: Sequence[Solution]) -> int:
    """The claim that a legal calculation earns."""
    places = {solution.terms: place for place, solution in enumerate(listed, 1)}
    return places.get(laid(terms), OTHER)


def _check(hand: tuple[int, ...], target: int, limit: int | None) -> None:
    if len(hand) not in HAND_SIZES:
        raise RuleError(f"a hand has 2 to 10 cards, not {len(hand)}")
    for card in hand:
        if card not in CARD_VALUES:
            raise RuleError(f"card {card!r} does not exist: cards go from 1 to 15")
        if hand.count(card) > 1:
            raise RuleError(f"card {card} is repeated: a hand's cards all differ")
    if whole_number(target, "the target") < 1:
        raise RuleError(f"the target must be 1 or more, not {target}")
    if limit is not None and whole_number(limit, "the limit") < 0:
        raise RuleError(f"the limit must be 0 or more, or None for all, not {limit}")
