"""The OLED's `Combos` layout. No card flies here: a move's two places are marked."""

from collections.abc import Sequence
from math import ceil

from device.model.view import DISCARD, GAP, HELD, Combos, Face, Movement, View, card_at, on_card
from device.screens.movements import waiting
from device.screens.small.cards import (
    NARROWEST,
    SIZES,
    SPACING,
    TALLEST,
    arrows,
    captioned_card,
    label_sizes,
    row_of_cards,
)
from device.screens.small.pen import WIDTH, Pen

SLOTS, PAGE_SECONDS, PILE_WIDTH = 5, 2.0, 20


def combos(pen: Pen, table: Combos, top: int, bottom: int) -> None:
    """Draw the card at stake on the left, and one seat's combo on the right."""
    faces = next(combo.faces for combo in table.combos if combo.chip.seat == table.focus)
    if not any(face.place for face in faces):
        row_of_cards(pen, [face for face in faces if face.kind != "gap"], 0, top, bottom)
        return
    at_stake, move = table.held or table.discard, _captioned_move(pen.picture.view)
    if move and bool(card_at(move.source)) == bool(card_at(move.target)):
        _two_places(pen, move, table, top, bottom)
        return
    tall = min(bottom - top - 3, TALLEST)
    if move:
        coming = card_at(move.target) is not None
        at_stake = (move.leaves_as if coming else move.lands_as)._replace(marked=True)
        _arrow(pen, *((23, 33) if coming else (33, 23)), top + tall - 3)
    if at_stake:
        box = (0, top, PILE_WIDTH, tall + (3 if at_stake.marked or at_stake.wrong else 1))
        captioned_card(pen, at_stake, box, SIZES)
    pen.badge(table.focus, 24, top + (0 if move else (tall - 9) // 2), 9)
    faces = _turning(pen, faces, table.focus)
    first = SLOTS * _page(pen, faces, at_stake)
    arrows(pen, 35, top + tall // 2, before=first > 0, after=first + SLOTS < len(faces))
    shown = [*faces, *[GAP] * (SLOTS - len(faces))][first : first + SLOTS]
    sizes = label_sizes(pen, shown, [NARROWEST] * len(shown))
    for slot, face in enumerate(shown):
        x = 39 + slot * (NARROWEST + SPACING)
        captioned_card(pen, face, (x, top, NARROWEST, bottom - top), sizes)


def _captioned_move(view: View) -> Movement | None:
    """The movement that the lines tell of, if it takes one card to another place."""
    dealt = [each for each in view.movements if each.kind == "dealt"]
    if view.menu or view.timer or not view.last_move or len(dealt) > 1:
        return None
    going = (each for each in view.movements if each.source != each.target)
    return next((m for m in going if m.target != HELD and not m.lands_as.wrong), None)


def _turning(pen: Pen, faces: Sequence[Face], seat: int) -> tuple[Face, ...]:
    """The cards as they lie for now, while a whole table is being turned over."""
    view = pen.picture.view
    for_now = {} if view.last_move else waiting(view.movements, pen.now)
    if for_now:
        pen.elapsed(view.movements[0].at, view.movements[-1].ends_at - view.movements[0].at)
    return tuple(
        for_now.get(on_card(place, seat), face)._replace(place=place)
        for place, face in enumerate(faces, 1)
    )


def _two_places(pen: Pen, move: Movement, table: Combos, top: int, bottom: int) -> None:
    """Draw only the two ends of a move that no one combo has both of."""
    middle, y = WIDTH // 2, top + min(bottom - top - 3, TALLEST) // 2
    landed = table.discard if move.target == DISCARD and table.discard else move.lands_as
    for on, face, side in ((move.source, move.leaves_as, -1), (move.target, landed, 1)):
        seat, place = card_at(on) or (0, None)
        box = (middle + 26 * side - PILE_WIDTH // 2, top, PILE_WIDTH, bottom - top)
        captioned_card(pen, face._replace(marked=True, place=place), box, SIZES)
        if seat:
            pen.badge(seat, middle + 46 * side - 4, y - 4, 9)
    _arrow(pen, middle - 11, middle + 10, y)
    if move.kind == "swiped":
        _arrow(pen, middle + 10, middle - 11, y)


def _arrow(pen: Pen, tail: int, tip: int, y: int) -> None:
    back = tip + (3 if tail > tip else -3)
    pen.draw.line((tail, y, tip, y), 1)
    pen.draw.polygon([(tip, y), (back, y - 3), (back, y + 3)], 1)


def _page(pen: Pen, faces: Sequence[Face], at_stake: Face | None) -> int:
    """The page of a long combo that has a marked or matching card, or else each in turn."""
    value = at_stake and at_stake.kind != "back" and at_stake.label
    marked = [index for index, face in enumerate(faces) if face.marked or face.wrong]
    alike = [index for index, face in enumerate(faces) if face.label == value and not face.locked]
    if marked or alike:
        return (marked or alike)[0] // SLOTS
    pages = ceil(len(faces) / SLOTS)
    return pen.beat(pen.picture.changed_at, PAGE_SECONDS) % pages if pages > 1 else 0
