"""What a seat, or the shared screen, may see. What is not copied in by name stays secret."""

from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple

from rules.errors import RuleError
from rules.numwin.cards import Card
from rules.numwin.legal import legal_moves, must_draw
from rules.numwin.moves import Did, Happening, Move
from rules.numwin.state import Held, Outcome, Phase, Round


class Lies(StrEnum):
    """How a card lies on the table."""

    GAP = "gap"
    FACE_DOWN = "face-down"
    FACE_UP = "face-up"
    LOCKED = "locked"


class Memory(NamedTuple):
    card: Card
    turns_ago: int


class Spot(NamedTuple):
    """One place of a combo, as a seat sees it."""

    place: int
    lies: Lies
    card: Card | None = None
    """The card, only if it is face up or locked, so it is always safe to draw."""
    partner: int = 0
    """The place of the card it is locked with."""
    chosen: bool = False
    """Everyone saw its owner swap it in or add it."""
    memory: Memory | None = None
    """A face-down card that this seat saw and could have followed. For bots, not screens."""


class Seen(NamedTuple):
    """A round as one seat, or the shared screen, may see it."""

    seat: int | None
    phase: Phase
    player: int
    actor: int | None
    turn: int
    combos: Mapping[int, tuple[Spot, ...]]
    top: Card | None
    under: Card | None
    """The discard that the top one covers."""
    cards_left: int
    hand: Card | None
    taken: bool
    """Whether the card in hand came from the discard pile."""
    peeked: Card | None
    """What this seat's Flip showed, straight after it."""
    must_draw: bool
    barred: frozenset[int]
    caller: int | None
    last_turns: tuple[int, ...]
    eclipse: bool
    moves: tuple[Move, ...]
    happenings: tuple[Happening, ...]
    outcome: Outcome | None


def view(round_: Round, seat: int | None) -> Seen:
    """The round as a seat sees it. None is the shared screen, which gets only what is public."""
    if seat is not None and seat not in round_.seats:
        raise RuleError(f"seat {seat} is not playing")
    return Seen(
        seat=seat,
        phase=round_.phase,
        player=round_.player,
        actor=round_.actor,
        turn=round_.turn,
        combos={
            owner: tuple(
                [_spot(place, held, seat, round_.turn) for place, held in enumerate(combo, 1)]
            )
            for owner, combo in round_.combos.items()
        },
        top=round_.discards[-1] if round_.discards else None,
        under=round_.discards[-2] if round_.discards[1:] else None,
        cards_left=len(round_.deck),
        hand=_hand(round_, seat),
        taken=bool(round_.hand and round_.hand.face_up),
        peeked=_peeked(round_, seat),
        must_draw=round_.phase is Phase.TURN and must_draw(round_),
        barred=round_.barred,
        caller=round_.caller,
        last_turns=round_.last_turns,
        eclipse=round_.eclipse,
        moves=() if seat is None else legal_moves(round_, seat),
        happenings=round_.happenings,
        outcome=round_.outcome,
    )


def _spot(place: int, held: Held | None, seat: int | None, turn: int) -> Spot:
    if held is None:
        return Spot(place, Lies.GAP)
    if held.face_up:
        lies = Lies.LOCKED if held.partner else Lies.FACE_UP
        return Spot(place, lies, held.card, held.partner, held.chosen)
    memory = Memory(held.card, turn - held.seen[seat]) if seat and seat in held.seen else None
    return Spot(place, Lies.FACE_DOWN, chosen=held.chosen, memory=memory)


def _hand(round_: Round, seat: int | None) -> Card | None:
    hand = round_.hand
    if hand and (seat in hand.seen or len(hand.seen) == len(round_.seats)):
        return hand.card
    return None


def _peeked(round_: Round, seat: int | None) -> Card | None:
    for happening in round_.happenings:
        if happening.kind is Did.FLIPPED and happening.seat == seat:
            return round_.at(happening.seat, happening.target_place).card
    return None
