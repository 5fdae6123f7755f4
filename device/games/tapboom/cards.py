"""A round's cards: as they are shown, and as a calculation is laid with them."""

from collections.abc import Callable
from functools import lru_cache, partial

from device.games.tapboom.words import BONUSES, Bonus
from device.model.text import figure
from device.model.view import Face, on_card
from device.scenes.base import Choice, Playing, Step
from rules.tapboom.calculations import SIGNS, Use, cards_of
from rules.tapboom.dealing import Deal
from rules.tapboom.events import Plan, Used
from rules.tapboom.points import SECRET_UNTIL_BOOM
from rules.tapboom.round import TapBoom
from rules.tapboom.state import Round

TapBoomScene = Playing[Plan, Round]

USES = tuple(SIGNS)


@lru_cache(maxsize=1)  # each seat's view asks for it, at every tap
def held(deal: Deal) -> tuple[Face, ...]:
    return tuple(Face(figure(card)) for card in deal.hand)


def as_laid(round_: Round, seat: int, marked: int | None = None) -> tuple[Face, ...]:
    return tuple(
        Face(figure(card), use=round_.use(seat, card), marked=index == marked)
        for index, card in enumerate(round_.deal.hand)
    )


def as_checked(round_: Round, seat: int) -> tuple[Face, ...]:
    """The cards of the calculation that the box checked, which a scored round still has."""
    terms = round_.checked[seat]

    def use(card: int) -> Use:
        signs = tuple(term // card for term in terms if abs(term) == card)
        return next((use for use in USES if tuple(SIGNS[use]) == signs), "unused")

    return tuple(Face(figure(card), use=use(card)) for card in round_.deal.hand)


def next_use(use: Use) -> Use:
    """A card goes from unused to added, subtracted, doubled, and back."""
    return USES[(USES.index(use) + 1) % len(USES)]


def turned(round_: Round, seat: int, card: int) -> Used:
    return Used(seat, card, next_use(round_.use(seat, card)))


def taken_back(match: TapBoom, seat: int) -> TapBoom:
    for card in cards_of(match.state.terms(seat)):
        match = match.after(Used(seat, card, "unused"))
    return match


def laying(round_: Round, seat: int, step: Callable[[Used], Step]) -> list[Choice]:
    def take(card: int, at: float) -> Step:
        return step(turned(round_, seat, card))

    return [
        Choice(
            f"card-{card}", figure(card), partial(take, card), on_card(place), (seat,), repeats=True
        )
        for place, card in enumerate(round_.deal.hand, 1)
    ]


def bonus(deal: Deal, *, secret: bool = False) -> Bonus | None:
    """The bonus, if it is of the kind that is announced at this point."""
    if deal.bonus and (deal.bonus in SECRET_UNTIL_BOOM) == secret:
        return BONUSES[deal.bonus]
    return None
