"""What follows a move by itself: cards owed, the next phase, the next turn, the end."""

from rules.dice import Dice
from rules.numwin.call import call_failed, round_points
from rules.numwin.legal import action_moves, may_call, may_grab, opponents
from rules.numwin.moves import Did, Happening
from rules.numwin.score import Score, score_combo
from rules.numwin.state import FULL_COMBO, Held, Outcome, Phase, Round


def give(round_: Round, seat: int, why: Did, *, face_up: bool = False) -> Round:
    """Give a seat a card it is owed. The debt lapses if no pile has one."""
    if not round_.deck and not round_.reshuffled:
        round_ = _reshuffle(round_, seat)
    if round_.deck:
        card, round_ = round_.deck[0], round_._replace(deck=round_.deck[1:])
    elif round_.reshuffled:
        card, round_ = round_.reshuffled[0], round_._replace(reshuffled=round_.reshuffled[1:])
    else:
        return round_
    place = round_.next_place(seat)
    round_ = round_.put(seat, place, Held(card, face_up))
    return round_.told(Happening(why, seat, place, card=card if face_up else None))


def fill(round_: Round, seat: int, size: int, why: Did) -> Round:
    for _ in range(size - len(round_.cards(seat))):
        round_ = give(round_, seat, why)
    return round_


def after_discard(round_: Round, *, action_works: bool = True) -> Round:
    """Open a grab window for a number, or offer an action, if there is a card to aim at."""
    if not round_.discards[-1].action:
        if any(may_grab(round_, seat) for seat in round_.seats):
            return round_._replace(phase=Phase.WINDOW, actor=None)
    elif action_works and action_moves(round_, round_.player):
        return round_._replace(phase=Phase.ACTION)
    return offer_call(round_, round_.player)


def offer_call(round_: Round, seat: int) -> Round:
    if may_call(round_, seat):
        return round_._replace(phase=Phase.END_TURN, actor=seat)
    return go_on(round_, seat)


def go_on(round_: Round, seat: int) -> Round:
    """Move on after a seat declines to call. If it only grabbed, the turn's player still may."""
    return end_turn(round_) if seat == round_.player else offer_call(round_, round_.player)


def end_turn(round_: Round) -> Round:
    due = opponents(round_, round_.player) if round_.caller is None else round_.last_turns
    if not due:
        return _finish(round_)
    if not round_.deck:
        return _finish(round_.told(Happening(Did.DECK_RAN_OUT, round_.player)))
    return round_._replace(
        phase=Phase.TURN,
        player=due[0],
        actor=due[0],
        turn=round_.turn + 1,
        barred=round_.barred - {round_.player},
        last_turns=round_.last_turns[1:],
    )


def _reshuffle(round_: Round, seat: int) -> Round:
    # While play goes on the top discard stays: it may be about to be grabbed.
    kept = () if round_.phase is Phase.OVER else round_.discards[-1:]
    pile = round_.discards[: len(round_.discards) - len(kept)]
    if not pile:
        return round_
    reshuffled = tuple(Dice(round_.seed, "discards", len(pile)).shuffled(pile))
    return round_._replace(discards=kept, reshuffled=reshuffled).told(
        Happening(Did.RESHUFFLED, seat)
    )


def _finish(round_: Round) -> Round:
    round_ = round_._replace(phase=Phase.OVER, actor=None, last_turns=())
    for seat in (*opponents(round_, round_.player), round_.player):
        round_ = fill(round_, seat, FULL_COMBO, Did.FILLED)
    scores = {seat: _score(round_, seat) for seat in round_.seats}
    totals = {seat: score.total for seat, score in scores.items()}
    face_down = frozenset(
        (seat, place)
        for seat in round_.seats
        for place, held in round_.cards(seat).items()
        if not held.face_up
    )
    points, failed = round_points(totals, round_.caller), call_failed(totals, round_.caller)
    return round_._replace(
        combos={
            seat: tuple(held and held._replace(face_up=True) for held in combo)
            for seat, combo in round_.combos.items()
        },
        outcome=Outcome(scores, points, failed, face_down),
    )


def _score(round_: Round, seat: int) -> Score:
    cards = round_.cards(seat)
    loose = [held.card for held in cards.values() if not held.partner]
    locked = [
        (held.card, cards[held.partner].card)
        for place, held in cards.items()
        if held.partner > place
    ]
    return score_combo(loose, locked, round_.eclipse)
