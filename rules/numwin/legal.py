"""Which moves are legal for each seat."""

from collections.abc import Iterable, Iterator

from rules.numwin.cards import Action, can_pair
from rules.numwin.moves import Do, Move
from rules.numwin.state import FULL_COMBO, Phase, Round

TURNS_EACH_BEFORE_FORCED_DRAW = 2


def legal_moves(round_: Round, seat: int) -> tuple[Move, ...]:
    """A seat's moves, in the order that a menu lists them. Empty if it has nothing to do."""
    if round_.phase is Phase.WINDOW:
        return (Move(Do.GRAB),) if may_grab(round_, seat) else ()
    if seat != round_.actor:
        return ()
    match round_.phase:
        case Phase.TURN:
            return (Move(Do.DRAW), Move(Do.TAKE)) if _may_take(round_, seat) else (Move(Do.DRAW),)
        case Phase.PLACE:
            assert round_.hand
            if round_.hand.face_up:
                return _ways_to_keep(round_, seat)
            return (Move(Do.DISCARD), *_swaps(round_, seat))
        case Phase.ACTION:
            return (*action_moves(round_, seat), Move(Do.DECLINE))
        case Phase.POINT:
            targets = _targets(round_, (seat, *opponents(round_, seat)))
            return tuple(Move(Do.POINT, 0, *target) for target in targets)
        case _:
            return (Move(Do.GO_ON), Move(Do.CALL))


def action_moves(round_: Round, seat: int) -> tuple[Move, ...]:
    """Each use of the action on top of the discard pile."""
    others = opponents(round_, seat)
    match round_.discards[-1].action:
        case Action.SWIPE:
            return tuple(
                Move(Do.SWIPE, place, *target)
                for _, place in _targets(round_, [seat], face_down=True)
                for target in _targets(round_, others)
            )
        case Action.FLIP:
            kind, targets = Do.FLIP, _targets(round_, [seat], face_down=True)
        case Action.QUANTUM:
            kind, targets = Do.QUANTUM, _targets(round_, (seat, *others), face_down=True)
        case _:
            kind, targets = Do.FLASH, _targets(round_, others)
    return tuple(Move(kind, 0, *target) for target in targets)


def may_grab(round_: Round, seat: int) -> bool:
    return seat in round_.seats and seat != round_.caller and any(_targets(round_, round_.seats))


def may_pair(round_: Round) -> bool:
    """Whether some card might pair with the top discard, for all that the table can see."""
    cards = (round_.at(*target) for target in _targets(round_, round_.seats))
    return any(not held.face_up or can_pair(held.card, round_.discards[-1]) for held in cards)


def may_call(round_: Round, seat: int) -> bool:
    return (
        round_.caller is None
        and bool(round_.deck)
        and seat not in round_.barred
        and len(round_.cards(seat)) >= FULL_COMBO
    )


def must_draw(round_: Round) -> bool:
    return round_.turns_without_draw >= TURNS_EACH_BEFORE_FORCED_DRAW * len(round_.seats)


def opponents(round_: Round, seat: int) -> tuple[int, ...]:
    """The other seats in playing order, from the one after this seat."""
    index = round_.seats.index(seat)
    return round_.seats[index + 1 :] + round_.seats[:index]


def _may_take(round_: Round, seat: int) -> bool:
    if not round_.discards or round_.discards[-1].action or must_draw(round_):
        return False
    return bool(_ways_to_keep(round_, seat))


def _ways_to_keep(round_: Round, seat: int) -> tuple[Move, ...]:
    swaps = _swaps(round_, seat)
    return (Move(Do.ADD), *swaps) if len(round_.cards(seat)) < FULL_COMBO else swaps


def _swaps(round_: Round, seat: int) -> tuple[Move, ...]:
    return tuple(Move(Do.SWAP, place) for _, place in _targets(round_, [seat]))


def _targets(
    round_: Round, seats: Iterable[int], *, face_down: bool = False
) -> Iterator[tuple[int, int]]:
    """Yield the seat and place of each card, but for locked pairs and the caller's combo."""
    for seat in seats:
        if seat != round_.caller:
            for place, held in enumerate(round_.combos[seat], 1):
                if held and not held.partner and not (face_down and held.face_up):
                    yield seat, place
