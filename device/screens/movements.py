"""What lies at each place while cards are moving."""

from collections.abc import Iterable

from device.model.view import DECK, Face, Movement

TIE = 0.001
"""A card that lands as the next movement from there begins is taken to land first."""


def waiting(movements: Iterable[Movement], now: float) -> dict[str, Face]:
    """The places that do not yet look as the layout has them, and what is there for now."""
    changes: list[tuple[float, str, Face]] = []
    for each in movements:
        if now < each.at and each.source != DECK:
            changes.append((each.at + TIE, each.source, each.leaves_as))
        if now < each.ends_at:
            changes.append((each.ends_at, each.target, each.covers))
    changes.sort(key=lambda change: change[0], reverse=True)
    return {place: face for _, place, face in changes}


def turns_over(movement: Movement) -> bool:
    return (movement.leaves_as.kind == "back") != (movement.lands_as.kind == "back")
