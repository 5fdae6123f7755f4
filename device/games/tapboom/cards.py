"""A round's cards: as they are shown, and as a calculation is laid with them."""

from collections.abc import Callable, Iterable
from functools import lru_cache, partial

from device.games.tapboom.words import BONUSES, FLAWS, Bonus, say
from device.model.text import Text, figure
from device.model.view import Face, Target, View, on_card
from device.scenes.base import BoxState, Choice, Playing, Step, stay
from rules.tapboom.calculations import SIGNS, Use, cards_of, written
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
        Choice(id, text, partial(take, card), on, (seat,), repeats=True)
        for card, id, text, on in _labelled(round_.deal.hand)
    ]


@lru_cache(maxsize=1)  # each seat's choices ask for it, at every tap
def _labelled(hand: tuple[int, ...]) -> list[tuple[int, str, Text, str]]:
    return [(card, f"card-{card}", figure(card), on_card(n)) for n, card in enumerate(hand, 1)]


def laying_choices(scene: TapBoomScene, seats: Iterable[int], box: BoxState) -> list[Choice]:
    """The cards of those of the seats that can lay them on the box: on a phone, or alone."""

    def lay(used: Used) -> Step:
        return stay(scene.with_match(scene.match.after(used)))

    def clear(seat: int, at: float) -> Step:
        return stay(scene.with_match(taken_back(scene.match, seat)))

    round_, private = scene.match.state, box.private
    seats = [seat for seat in seats if seat in private or seat == round_.solo]
    cards = [choice for seat in seats for choice in laying(round_, seat, lay)]
    clears = (
        Choice("clear", say("round.clear"), partial(clear, s), owner=(s,))
        for s in seats
        if s in private
    )
    return [*cards, *clears]


def laying_view(view: View, round_: Round, seat: int) -> View:
    """The table's view of the target, with the calculation that a seat is laying on its phone."""
    assert isinstance(view.body, Target)
    terms = round_.terms(seat)
    if not terms:
        return view._replace(lines=(say("round.lay"), *view.lines))
    # No result is shown: those with real cards must do their own sums too.
    flaw = round_.flaw(terms)
    warning = (FLAWS[flaw],) if flaw in ("too-many-cards", "two-doubles") else ()
    return view._replace(
        body=view.body._replace(hand=as_laid(round_, seat)),
        lines=(figure(written(terms)), *warning, *view.lines),
    )


def bonus(deal: Deal, *, secret: bool = False) -> Bonus | None:
    """The bonus, if it is of the kind that is announced at this point."""
    if deal.bonus and (deal.bonus in SECRET_UNTIL_BOOM) == secret:
        return BONUSES[deal.bonus]
    return None
