"""What can be laid with a hand. A calculation is its terms: 8 + 8 − 3 is (8, 8, -3)."""

from collections.abc import Iterable, Iterator
from itertools import combinations, product
from typing import Literal

Terms = tuple[int, ...]
Flaw = Literal["too-short", "too-many-cards", "two-doubles", "below-one"]
Use = Literal["unused", "add", "subtract", "double"]
SIGNS: dict[Use, tuple[int, ...]] = {"unused": (), "add": (1,), "subtract": (-1,), "double": (1, 1)}


def laid(terms: Iterable[int]) -> Terms:
    """The terms in their written order: added cards, then subtracted, each from the highest."""
    return tuple(sorted(terms, key=lambda term: (term < 0, -abs(term))))


def cards_of(terms: Terms) -> tuple[int, ...]:
    """The distinct cards, from the highest."""
    return tuple(sorted({abs(term) for term in terms}, reverse=True))


def written(terms: Terms) -> str:
    signed = "".join(f" − {-term}" if term < 0 else f" + {term}" for term in terms)
    return signed.removeprefix(" + ").lstrip()


def flaw(terms: Terms, usable: int) -> Flaw | None:
    """Why cards that are each added, subtracted or doubled make no calculation."""
    cards = len(cards_of(terms))
    if len(terms) < 2:
        return "too-short"
    if cards > usable:
        return "too-many-cards"
    if len(terms) > cards + 1:
        return "two-doubles"
    return "below-one" if sum(terms) < 1 else None


def calculations(hand: Iterable[int], usable: int) -> Iterator[Terms]:
    """Every legal calculation, once, with its terms in no particular order."""
    cards = tuple(hand)
    for count in range(1, usable + 1):
        for chosen in combinations(cards, count):
            for terms in product(*((card, -card) for card in chosen)):
                result = sum(terms)
                if count > 1 and result >= 1:
                    yield terms
                for double in terms:
                    if double > 0 and result + double >= 1:
                        yield (*terms, double)
