"""What a combo scores, and why."""

from collections.abc import Iterable, Iterator, Sequence
from enum import StrEnum
from typing import NamedTuple

from rules.errors import RuleError, checked_text
from rules.numwin.cards import Card, Kind, Pair, can_pair, check_pair, parse_combo

RAINBOW_RULES = ("eclipse", "no-eclipse")


class Reason(StrEnum):
    """Why a card that is in no pair counts what it does."""

    FACE = "face"
    """A classic or a Shadow in no pair: its face."""
    ACTION = "action"
    """An action: 10."""
    LONE_RAINBOW = "lone-rainbow"
    """The only Rainbow: 0."""
    OTHER_RAINBOW_PAIRED = "other-rainbow-paired"
    """The only unpaired Rainbow, while another is in a pair: 0."""
    ECLIPSED = "eclipsed"
    """The only Rainbow, beside an unpaired Shadow: its face."""
    SEVERAL_RAINBOWS = "several-rainbows"
    """One of two or more unpaired Rainbows: its face."""


class ScoredPair(NamedTuple):
    cards: Pair
    locked: bool


class Single(NamedTuple):
    """A card that is in no pair, and what it counts."""

    card: Card
    points: int
    reason: Reason


class Score(NamedTuple):
    """A combo's total, and the pairs and single cards that explain it."""

    total: int
    pairs: tuple[ScoredPair, ...]
    singles: tuple[Single, ...]
    without_eclipse: int | None
    """The total without the eclipse, or None if no eclipse changed it."""


class _Pairing(NamedTuple):
    pairs: tuple[Pair, ...]
    left: tuple[Card, ...]


def score(cards: Iterable[str | int], *, rainbow: str = "eclipse") -> Score:
    """Score a combo written as on the command line.

    >>> score(["9", "2", "3r", "9s", "0"]).total
    23
    """
    if checked_text(rainbow, "the rainbow rule") not in RAINBOW_RULES:
        raise RuleError(f"the rainbow rule is {' or '.join(RAINBOW_RULES)}, not {rainbow!r}")
    return score_combo(*parse_combo(cards), eclipse=rainbow == "eclipse")


def score_combo(loose: Iterable[Card], locked: Iterable[Pair] = (), eclipse: bool = True) -> Score:
    """Pair the loose cards in the way that scores lowest."""
    kept = tuple(ScoredPair(pair, locked=True) for pair in locked)
    for pair in kept:
        check_pair(*pair.cards)
    by_value: dict[object, list[Card]] = {}
    for card in loose:
        by_value.setdefault(card.value, []).append(card)
    ways = [_Pairing((), ())]
    for cards in by_value.values():
        ways = _worth_keeping(
            [
                _Pairing(way.pairs + more.pairs, way.left + more.left)
                for more in _pairings(cards)
                for way in ways
            ]
        )
    scores = (_score_way(kept, way, eclipse) for way in ways)
    # Of two ways that tie, take the one that shows the eclipse: it is why the other is no lower.
    return min(scores, key=lambda way: (way.total, way.without_eclipse is None))


def _pairings(cards: Sequence[Card]) -> Iterator[_Pairing]:
    """Each way to pair cards of one value until no more can, told apart by the kinds left."""
    if len(cards) == 1 or cards[0].action:
        yield _Pairing((), tuple(cards))
        return
    classics, rainbows, shadows = ([card for card in cards if card.kind is kind] for kind in Kind)
    for shadowed in range(min(len(rainbows), len(shadows)) + 1):
        pairs = tuple(zip(rainbows[:shadowed], shadows, strict=False))
        # Rainbows and classics all pair with each other, so one at most is left: of either kind.
        rest = rainbows[shadowed:] + classics
        orders = [rest]
        if len(rest) % 2 and rest[0].kind is not rest[-1].kind:
            orders.append(rest[::-1])
        for order in orders:
            odd = order[-1:] if len(order) % 2 else []
            if not any(can_pair(card, shadow) for card in odd for shadow in shadows[shadowed:]):
                found = zip(order[::2], order[1::2], strict=False)
                yield _Pairing((*pairs, *found), (*odd, *shadows[shadowed:]))


def _worth_keeping(ways: list[_Pairing]) -> list[_Pairing]:
    """Of ways that the Rainbow rules cannot tell apart, only the one with the lowest faces left.

    Trying them all would double the work with every three cards.
    """
    if len(ways) == 1:
        return ways
    best: dict[object, _Pairing] = {}
    for way in sorted(ways, key=lambda way: sum(card.face for card in way.left)):
        rainbows = tuple(card.value for card in way.left if card.kind is Kind.RAINBOW)
        shadow = any(card.kind is Kind.SHADOW for card in way.left)
        # All ways hold the same Rainbows, so those left also say whether one is paired.
        best.setdefault((rainbows if len(rainbows) < 2 else "several", shadow), way)
    return list(best.values())


def _score_way(kept: tuple[ScoredPair, ...], way: _Pairing, eclipse: bool) -> Score:
    pairs = (*kept, *(ScoredPair(pair, locked=False) for pair in way.pairs))
    rainbow_reason = _rainbow_reason(pairs, way.left, eclipse)
    singles = tuple(_single(card, rainbow_reason) for card in way.left)
    total = sum(single.points for single in singles)
    eclipsed = sum(single.points for single in singles if single.reason is Reason.ECLIPSED)
    return Score(total, pairs, singles, total - eclipsed if eclipsed else None)


def _rainbow_reason(pairs: Iterable[ScoredPair], left: Iterable[Card], eclipse: bool) -> Reason:
    kinds = [card.kind for card in left]
    if kinds.count(Kind.RAINBOW) > 1:
        return Reason.SEVERAL_RAINBOWS
    if any(card.kind is Kind.RAINBOW for pair in pairs for card in pair.cards):
        return Reason.OTHER_RAINBOW_PAIRED
    return Reason.ECLIPSED if eclipse and Kind.SHADOW in kinds else Reason.LONE_RAINBOW


def _single(card: Card, rainbow_reason: Reason) -> Single:
    if card.kind is not Kind.RAINBOW:
        return Single(card, card.face, Reason.ACTION if card.action else Reason.FACE)
    counts = rainbow_reason in (Reason.ECLIPSED, Reason.SEVERAL_RAINBOWS)
    return Single(card, card.face if counts else 0, rainbow_reason)
