"""A round on screen, as a match logs it: the deck as it was dealt, then every move."""

from collections.abc import Collection, Mapping
from enum import StrEnum
from typing import NamedTuple

from rules.dice import Dice
from rules.errors import RuleError
from rules.match import Match, Opening, Rules
from rules.numwin import round as turns
from rules.numwin.bots import SKILLS, choose_move, grab_after
from rules.numwin.call import first_player
from rules.numwin.cards import code, from_code, shuffled_deck
from rules.numwin.legal import may_grab, may_pair
from rules.numwin.moves import Move
from rules.numwin.state import Phase, Plan, Round, Verdict
from rules.numwin.view import view
from rules.seating import Seated
from rules.sheet import Seat

STAND_IN = "easy"
"""The level of the bot that plays for someone who has left or is away, on their account."""


class Absence(StrEnum):
    """Why a person's cards were handed over."""

    PHONE_DROPPED = "phone-dropped"
    WALKED_OFF = "walked-off"


class Dealt(NamedTuple):
    deck: str
    """Each card's code, from the top."""
    seats: tuple[Seat, ...]
    first: Seat
    seed: int
    shown: tuple[Seat, ...]
    """The seats whose draws everyone sees."""


class Shown(NamedTuple):
    """From now on everyone sees what these seats draw, and a card that one of them has in hand."""

    seats: tuple[Seat, ...]


class Moved(NamedTuple):
    seat: Seat
    move: Move


class NoGrab(NamedTuple):
    """The grab window closed, and nobody had grabbed."""


class HandedOver(NamedTuple):
    """A bot plays a person's cards from now on, with what that person has seen of them."""

    seat: Seat
    cause: Absence


class TakenBack(NamedTuple):
    """A person whose cards were handed over plays them again."""

    seat: Seat


Event = Dealt | Shown | Moved | NoGrab | HandedOver | TakenBack


class Dealer(NamedTuple):
    """A round on screen: what it opens with, and its cards once they have been dealt."""

    opening: Opening[Plan]
    dealt: Round | None = None
    under_way: bool = False
    absent: Mapping[int, Absence] = {}
    """The people whose cards have been handed over."""

    @property
    def seats(self) -> tuple[int, ...]:
        return self.dealt.seats if self.dealt else self.opening.seats

    @property
    def round(self) -> Round:
        if not self.dealt:
            raise RuleError("the cards have not been dealt")
        return self.dealt


OnScreen = Match[Plan, Dealer]
Reflexes = tuple[tuple[float, int], ...]
"""Seconds after which a bot grabs, and its seat; the quickest first."""


def open_round(opening: Opening[Plan]) -> Dealer:
    if not set(opening.bots.values()) <= SKILLS.keys():
        raise RuleError("a bot has an unknown level")
    return Dealer(opening)


def play(dealer: Dealer, event: Event | Seated) -> Dealer:
    match event:
        case Dealt(deck, seats, first, seed, shown) if not dealer.under_way:
            cards, eclipse = [*map(from_code, deck.split())], dealer.opening.plan.eclipse
            dealt = turns.deal(cards, seats, first, seed, shown_draws=shown, eclipse=eclipse)
            return dealer._replace(dealt=dealt)
        case Shown(seats):
            return dealer._replace(dealt=turns.show_draws(dealer.round, seats))
        case Moved(seat, move):
            return dealer._replace(dealt=turns.play(dealer.round, seat, move), under_way=True)
        case NoGrab():
            return dealer._replace(dealt=turns.close_window(dealer.round))
        case HandedOver() | TakenBack() | Seated():
            return dealer._replace(absent=_absent_after(dealer.absent, event))
    raise RuleError("the cards have already been dealt")


def _absent_after(absent: Mapping[int, Absence], event: object) -> Mapping[int, Absence]:
    match event:
        case HandedOver(seat, cause):
            return {**absent, seat: cause}
        case TakenBack(back):
            return {seat: cause for seat, cause in absent.items() if seat != back}
        case Seated(people, arrivals=arrivals):
            return {s: cause for s, cause in absent.items() if s in people and s not in arrivals}
    return absent


def still_absent(match: OnScreen) -> list[HandedOver]:
    """The hand-overs that a new deal must repeat, since each round is replayed by itself."""
    absent: Mapping[int, Absence] = {}
    for _, event in match.log():
        absent = _absent_after(absent, event)
    return [HandedOver(*each) for each in absent.items()]


def present(match: OnScreen) -> tuple[int, ...]:
    """The people who play their own cards. Bots play all the others."""
    return tuple(seat for seat in match.people if seat not in match.state.absent)


def deal(dealer: Dealer, shown: Collection[int]) -> Dealt:
    opening = dealer.opening
    dice, seats = Dice("num-win", opening.seed, opening.number), opening.seats
    deck = " ".join(map(code, shuffled_deck(dice)))
    first = first_player(seats, opening.number - 1)
    return Dealt(deck, seats, first, dice.below(2**31), tuple(shown))


def outcome(round_: Round) -> tuple[dict[int, int], Verdict]:
    if not round_.outcome:
        raise RuleError("the round is not over")
    scores = {seat: score.total for seat, score in round_.outcome.scores.items()}
    return dict(round_.outcome.points), Verdict(round_.caller, scores)


def racers(match: OnScreen) -> tuple[int, ...]:
    """The people who could win the discard now. With none, there is nobody to wait for."""
    round_ = match.state.round
    if round_.phase is not Phase.WINDOW or not may_pair(round_):
        return ()
    return tuple(seat for seat in present(match) if may_grab(round_, seat))


def bots_move(match: OnScreen, seat: int) -> Moved:
    return Moved(seat, choose_move(view(match.state.round, seat), *_bot(match, seat)))


def bots_grabs(match: OnScreen) -> Reflexes:
    round_ = match.state.round
    bots = [seat for seat in round_.seats if seat not in present(match)]
    waits = [(grab_after(view(round_, seat), *_bot(match, seat)), seat) for seat in bots]
    return tuple(sorted((wait, seat) for wait, seat in waits if wait is not None))


def _bot(match: OnScreen, seat: int) -> tuple[str, Dice]:
    since_the_line_up = match.log_length - 1
    return match.bots.get(seat, STAND_IN), Dice("bot", match.heading.seed, since_the_line_up, seat)


RULES = Rules(
    plan=Plan,
    events={
        "deal": Dealt,
        "shown": Shown,
        "move": Moved,
        "no-grab": NoGrab,
        "handed-over": HandedOver,
        "taken-back": TakenBack,
    },
    verdict=Verdict,
    open=open_round,
    play=play,
    lowest_wins=True,
)
