"""The movements of the cards in each happening. They are made from `Seen`, so hold no secret.

Their times are shares of the happening's own, from 0 to 1, until `timed` puts them on the clock.
"""

from collections.abc import Iterable, Sequence

from device.games.numwin.cards import face
from device.model.view import (
    DECK,
    DISCARD,
    FACE_DOWN,
    GAP,
    HELD,
    Face,
    Movement,
    MovementKind,
    on_card,
)
from rules.numwin.cards import Card
from rules.numwin.moves import Did, Happening
from rules.numwin.view import Lies, Seen

Movements = tuple[Movement, ...]
Place = tuple[int, int]
"""A seat, and a place in its combo."""
LEAD_IN = 0.06
"""A whole table is seen before its cards begin to move."""
AT_ONCE = 3


def timed(movements: Iterable[Movement], at: float, seconds: float) -> Movements:
    return tuple(
        each._replace(at=at + each.at * seconds, seconds=each.seconds * seconds)
        for each in movements
    )


def in_place(kind: MovementKind, on: str, shown: Face, at: float, seconds: float) -> Movement:
    """A movement that leaves a card where it is, and as it is."""
    return Movement(kind, on, on, shown, shown, at, seconds)


def lying(seen: Seen, seat: int, place: int) -> Face:
    """How a card lies. The rules turn all over with the last move, which must be shown first."""
    spot = seen.combos[seat][place - 1]
    if spot.lies is Lies.GAP:
        return GAP
    if not spot.card or (seen.outcome and (seat, place) in seen.outcome.turned_over):
        return FACE_DOWN
    return face(spot.card)._replace(locked=spot.lies is Lies.LOCKED)


def movements_of(happening: Happening, before: Seen, after: Seen) -> Movements:
    kind, seat, place, whose, target, card = happening
    mine, theirs, shown = on_card(place, seat), on_card(target, whose), _face(card)
    pile, held = _face(before.top, GAP), _face(before.hand)
    aimed_at = lying(before, whose, target) if whose else GAP
    moves: Movements = ()
    match kind:
        case Did.DEALT:
            moves = _deal(after)
        case Did.DREW:
            moves = (Movement("drawn", DECK, HELD, FACE_DOWN, shown, 0, 1),)
        case Did.TOOK:
            moves = (Movement("drawn", DISCARD, HELD, shown, shown, 0, 1),)
        case Did.DISCARDED:
            moves = (Movement("discarded", HELD, DISCARD, held, shown, 0, 1, pile),)
        case Did.ADDED:
            moves = (Movement("swapped", HELD, mine, shown, FACE_DOWN, 0, 1),)
        case Did.SWAPPED:
            moves = (
                Movement("swapped", HELD, mine, held, FACE_DOWN, 0, 0.75),
                Movement(
                    "discarded", mine, DISCARD, lying(before, seat, place), shown, 0.35, 0.65, pile
                ),
            )
        case Did.SWIPED:
            given = lying(before, seat, place)
            moves = (
                Movement("swiped", mine, theirs, given, given, 0, 1),
                Movement("swiped", theirs, mine, aimed_at, aimed_at, 0, 1),
            )
        case Did.FLIPPED | Did.REVEALED:
            moves = (Movement("turned", theirs, theirs, FACE_DOWN, shown, 0, 0.7),)
        case Did.FLASHED:
            moves = (Movement("discarded", theirs, DISCARD, aimed_at, shown, 0, 0.8, pile),)
        case Did.GRABBED:
            moves = (Movement("grabbed", DISCARD, HELD, shown, shown, 0, 0.7),)
        case Did.RIGHT_GRAB:
            moves = _right_grab(happening, aimed_at, after)
        case Did.WRONG_GRAB:
            wrong, under = shown._replace(wrong=True), _face(before.under, GAP)
            moves = (
                in_place("refused", theirs, aimed_at._replace(wrong=True), 0, 0.6),
                in_place("refused", HELD, wrong, 0, 0.6),
                Movement("discarded", HELD, DISCARD, wrong, wrong, 0.6, 0.4, under),
            )
        case Did.PENALTY | Did.REFILLED:
            moves = (_dealt(mine, shown),)
    return moves


def joined(first: Movements, then: Movements) -> Movements:
    """Both halves of a bot's move. The card flies straight there, which is easier to follow."""
    (picked,) = first
    return tuple(
        each._replace(source=picked.source, leaves_as=picked.leaves_as)
        if each.source == HELD
        else each
        for each in then
    )


def turning_over(seen: Seen) -> Movements:
    """The end of a round: the combos are filled, and then turned over in a wave."""
    assert seen.outcome, "only a round that is over is turned over"
    fills = [on_card(h.place, h.seat) for h in seen.happenings if h.kind is Did.FILLED]
    wave = sorted(seen.outcome.turned_over, key=lambda place: place[::-1])
    cards = [(on_card(n, seat), _face(seen.combos[seat][n - 1].card)) for seat, n in wave]
    begins = len(fills) / max(len(fills) + len(cards), 1)
    filling = _one_by_one([_dealt(on, FACE_DOWN) for on in fills])
    turning = _one_by_one([Movement("turned", on, on, FACE_DOWN, card, 0, 1) for on, card in cards])
    return (*timed(filling, 0, begins), *timed(turning, begins, 1 - begins))


def _face(card: Card | None, otherwise: Face = FACE_DOWN) -> Face:
    return face(card) if card else otherwise


def _deal(seen: Seen) -> Movements:
    laps = zip(
        *([on_card(spot.place, seat) for spot in spots] for seat, spots in seen.combos.items()),
        strict=True,
    )
    cards = [_dealt(on, FACE_DOWN) for lap in laps for on in lap]
    return _one_by_one([*cards, _dealt(DISCARD, _face(seen.top))])


def _dealt(on: str, shown: Face) -> Movement:
    return Movement("dealt", DECK, on, FACE_DOWN, shown, 0, 0.8)


def _one_by_one(movements: Sequence[Movement]) -> Movements:
    """The movements in a ripple, of which only a few are under way at once."""
    gap = (1 - LEAD_IN) / (len(movements) - 1 + AT_ONCE)
    return tuple(
        each._replace(at=LEAD_IN + number * gap, seconds=AT_ONCE * gap)
        for number, each in enumerate(movements)
    )


def _right_grab(happening: Happening, aimed_at: Face, after: Seen) -> Movements:
    _, seat, place, whose, target, _ = happening
    partner = after.combos[seat][place - 1].partner
    pair = {on_card(each, seat): lying(after, seat, each) for each in (partner, place)}
    found, grabbed = (each._replace(locked=False) for each in pair.values())
    kind: MovementKind = "turned" if whose == seat else "grabbed"
    return (
        Movement(kind, on_card(target, whose), on_card(partner, seat), aimed_at, found, 0, 0.6),
        Movement("grabbed", HELD, on_card(place, seat), grabbed, grabbed, 0.1, 0.5),
        *(in_place("locked", on, shown, 0.6, 0.4) for on, shown in pair.items()),
    )
