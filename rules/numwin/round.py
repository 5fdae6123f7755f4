"""Deal a round and play it. The same deal and the same moves always give the same round."""

from collections import Counter
from collections.abc import Callable, Collection, Mapping, Sequence

from rules.errors import RuleError
from rules.numwin.cards import DECK, Card, can_pair
from rules.numwin.flow import after_discard, end_turn, fill, give, go_on, offer_call
from rules.numwin.legal import legal_moves, opponents
from rules.numwin.moves import Did, Do, Happening, IllegalMove, Move
from rules.numwin.state import FEWEST_CARDS, Held, Phase, Round
from rules.sheet import SEATS


def deal(
    deck: Sequence[Card],
    seats: Collection[int],
    first: int,
    seed: int,
    *,
    shown_draws: Collection[int] = (),
    eclipse: bool = True,
) -> Round:
    """Two cards to each seat, lowest seat first, then one to the discard pile.

    `seed` only reshuffles the discards. Everyone sees what the seats in `shown_draws` draw.
    """
    order = tuple(sorted(seats))
    if len(order) < 2 or len(set(order).intersection(SEATS)) != len(order):
        raise RuleError(f"Num Win takes two or more different seats, from 1 to {len(SEATS)}")
    if first not in order:
        raise RuleError(f"seat {first} cannot start: it is not playing")
    if Counter(deck) != Counter(DECK):
        raise RuleError(f"a deal needs the {len(DECK)} cards of the deck")
    pile = iter(deck)
    return Round(
        seats=order,
        seed=seed,
        shown_draws=frozenset(shown_draws),
        eclipse=eclipse,
        combos={seat: tuple(Held(next(pile)) for _ in range(FEWEST_CARDS)) for seat in order},
        discards=(next(pile),),
        deck=tuple(pile),
        player=first,
        actor=first,
        happenings=(Happening(Did.DEALT, first),),
    )


def play(round_: Round, seat: int, move: Move) -> Round:
    legal = legal_moves(round_, seat)
    if move not in legal:
        raise IllegalMove(f"seat {seat} cannot {move.kind}: {_why_illegal(round_, move, legal)}")
    return _STEPS[move.kind](round_._replace(happenings=()), seat, move)


def close_window(round_: Round) -> Round:
    """Close a grab window in which nobody grabbed."""
    if round_.phase is not Phase.WINDOW:
        raise IllegalMove("no grab window is open")
    return offer_call(round_._replace(happenings=()), round_.player)


def show_draws(round_: Round, seats: Collection[int]) -> Round:
    """Show these seats' draws to everyone from now on. What the table has seen stays seen."""
    hand = round_.hand
    if hand and round_.player in seats:
        hand = hand._replace(seen=dict.fromkeys(round_.seats, round_.turn))
    return round_._replace(shown_draws=frozenset(seats), hand=hand)


def _why_illegal(round_: Round, move: Move, legal: Sequence[Move]) -> str:
    if round_.phase is Phase.OVER:
        return "the round is over"
    if not legal:
        return f"seat {round_.actor} must move" if round_.actor else "it is out of this grab"
    kinds = dict.fromkeys(each.kind for each in legal)
    return "not with that card" if move.kind in kinds else f"it may only {' or '.join(kinds)}"


def _draw(round_: Round, seat: int, _: Move) -> Round:
    card, shown = round_.deck[0], seat in round_.shown_draws
    return round_._replace(
        phase=Phase.PLACE,
        deck=round_.deck[1:],
        hand=Held(card, seen=dict.fromkeys(round_.seats if shown else [seat], round_.turn)),
        turns_without_draw=0,
    ).told(Happening(Did.DREW, seat, card=card if shown else None))


def _take(round_: Round, seat: int, _: Move) -> Round:
    card = round_.discards[-1]
    return round_._replace(
        phase=Phase.PLACE,
        discards=round_.discards[:-1],
        hand=Held(card, face_up=True, seen=dict.fromkeys(round_.seats, round_.turn)),
        turns_without_draw=round_.turns_without_draw + 1,
    ).told(Happening(Did.TOOK, seat, card=card))


def _discard(round_: Round, seat: int, _: Move) -> Round:
    assert round_.hand
    card = round_.hand.card
    round_ = round_._replace(hand=None, discards=(*round_.discards, card))
    return after_discard(round_.told(Happening(Did.DISCARDED, seat, card=card)))


def _add(round_: Round, seat: int, _: Move) -> Round:
    place = round_.next_place(seat)
    round_ = _keep(round_, seat, place)
    added = Happening(Did.ADDED, seat, place, card=round_.at(seat, place).card)
    return offer_call(round_.told(added), seat)


def _swap(round_: Round, seat: int, move: Move) -> Round:
    out = round_.at(seat, move.place).card
    round_ = _keep(round_, seat, move.place)._replace(discards=(*round_.discards, out))
    return after_discard(round_.told(Happening(Did.SWAPPED, seat, move.place, card=out)))


def _keep(round_: Round, seat: int, place: int) -> Round:
    assert round_.hand
    held = round_.hand._replace(face_up=False, chosen=True)
    return round_.put(seat, place, held)._replace(hand=None)


def _swipe(round_: Round, seat: int, move: Move) -> Round:
    mine, theirs = round_.at(seat, move.place), round_.at(*move.target)
    round_ = round_.put(seat, move.place, theirs._replace(chosen=False))
    round_ = round_.put(*move.target, mine._replace(chosen=False))
    return offer_call(round_.told(Happening(Did.SWIPED, seat, move.place, *move.target)), seat)


def _flip(round_: Round, seat: int, move: Move) -> Round:
    held = round_.at(*move.target)
    round_ = round_.put(*move.target, held._replace(seen={**held.seen, seat: round_.turn}))
    return offer_call(round_.told(Happening(Did.FLIPPED, seat, 0, *move.target)), seat)


def _quantum(round_: Round, seat: int, move: Move) -> Round:
    held = round_.at(*move.target)
    round_ = round_.put(*move.target, held._replace(face_up=True))
    return offer_call(round_.told(Happening(Did.REVEALED, seat, 0, *move.target, held.card)), seat)


def _flash(round_: Round, seat: int, move: Move) -> Round:
    card = round_.at(*move.target).card
    round_ = round_.put(*move.target, None)._replace(discards=(*round_.discards, card))
    round_ = round_.told(Happening(Did.FLASHED, seat, 0, *move.target, card))
    round_ = fill(round_, move.target_seat, FEWEST_CARDS, Did.REFILLED)
    return after_discard(round_, action_works=False)


def _decline(round_: Round, seat: int, _: Move) -> Round:
    return offer_call(round_.told(Happening(Did.DECLINED, seat, card=round_.discards[-1])), seat)


def _grab(round_: Round, seat: int, _: Move) -> Round:
    round_ = round_._replace(phase=Phase.POINT, actor=seat)
    return round_.told(Happening(Did.GRABBED, seat, card=round_.discards[-1]))


def _point(round_: Round, seat: int, move: Move) -> Round:
    right = can_pair(round_.discards[-1], round_.at(*move.target).card)
    return (_right_grab if right else _wrong_grab)(round_, seat, move)


def _right_grab(round_: Round, seat: int, move: Move) -> Round:
    grabbed, pointed = round_.discards[-1], round_.at(*move.target).card
    round_ = round_.put(*move.target, None)._replace(discards=round_.discards[:-1])
    partner = move.target_place if move.target_seat == seat else round_.next_place(seat)
    place = max(partner + 1, round_.next_place(seat))
    round_ = round_.put(seat, partner, Held(pointed, face_up=True, partner=place))
    round_ = round_.put(seat, place, Held(grabbed, face_up=True, partner=partner))
    round_ = round_.told(Happening(Did.RIGHT_GRAB, seat, place, *move.target, grabbed))
    return offer_call(fill(round_, move.target_seat, FEWEST_CARDS, Did.REFILLED), seat)


def _wrong_grab(round_: Round, seat: int, move: Move) -> Round:
    own = move.target_seat == seat
    round_ = round_.told(Happening(Did.WRONG_GRAB, seat, 0, *move.target, round_.discards[-1]))
    if own:
        round_ = round_._replace(barred=round_.barred | {seat})
    return offer_call(give(round_, seat, Did.PENALTY, face_up=own), round_.player)


def _go_on(round_: Round, seat: int, _: Move) -> Round:
    return go_on(round_, seat)


def _call(round_: Round, seat: int, _: Move) -> Round:
    due = (*opponents(round_, round_.player), round_.player)
    round_ = round_._replace(caller=seat, last_turns=tuple(each for each in due if each != seat))
    return end_turn(round_.told(Happening(Did.CALLED, seat)))


_STEPS: Mapping[Do, Callable[[Round, int, Move], Round]] = {
    Do.DRAW: _draw,
    Do.TAKE: _take,
    Do.DISCARD: _discard,
    Do.ADD: _add,
    Do.SWAP: _swap,
    Do.SWIPE: _swipe,
    Do.FLIP: _flip,
    Do.QUANTUM: _quantum,
    Do.FLASH: _flash,
    Do.DECLINE: _decline,
    Do.GRAB: _grab,
    Do.POINT: _point,
    Do.GO_ON: _go_on,
    Do.CALL: _call,
}
