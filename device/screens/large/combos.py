"""The TV's `Combos` layout: a panel for each player, the piles, and the cards between them."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import chain, repeat
from math import ceil
from typing import NamedTuple

from pygame import Surface

from device.model.text import Argument, Text, say
from device.model.view import (
    DECK,
    DISCARD,
    FACE_DOWN,
    GAP,
    HELD,
    Chip,
    Combos,
    Face,
    on_card,
    on_seat,
)
from device.screens.large import art
from device.screens.large.cards import ASPECT, put_card
from device.screens.large.flight import Slot, moving_cards
from device.screens.large.stage import MIDDLE, WIDTH, Stage
from device.screens.movements import waiting
from device.screens.shapes import SEAT_COLOURS

EDGE, PILES_WIDTH, SPACING, PADDING = 28, 136, 6, 10
PITCH = ASPECT + 0.07
FULL_COMBO, USUAL_SLOTS, SMALLEST_CARD = 5, 7, 58
NAME_HEIGHT, NAME_WIDTH = 42, 250


class Panel(NamedTuple):
    """One player's part of the table."""

    left: float
    top: float
    width: float
    height: float

    @property
    def is_wide(self) -> bool:
        """Whether it is a whole row, which has the name beside the cards."""
        return self.width > MIDDLE

    @property
    def has_shelf(self) -> bool:
        """Whether five cards take its whole width, with any more above them, beside the name."""
        return not self.is_wide and self.height > 190

    def slots(self, count: int) -> list[Slot]:
        """A slot for each place. Players memorise them, so they move only if they run out."""
        left, width, foot = self.left + PADDING, self.width - 2 * PADDING, self.top + self.height
        height = self.height - PADDING - (PADDING if self.is_wide else NAME_HEIGHT)
        if self.is_wide:
            left, width = left + NAME_WIDTH - 60, width - NAME_WIDTH + 60
        tall = int(min(height, width / (FULL_COMBO if self.has_shelf else USUAL_SLOTS) / PITCH))
        y = foot - PADDING - tall / 2 if not self.is_wide else self.top + self.height / 2
        if count <= (FULL_COMBO if self.has_shelf else USUAL_SLOTS):
            return _row(count, left, width, y, tall)
        five = _row(FULL_COMBO, left, width, y, tall)
        if self.has_shelf:
            rest = (left + NAME_WIDTH, width - NAME_WIDTH, self.top + 32, SMALLEST_CARD)
        else:
            rest = (left + FULL_COMBO * tall * PITCH, width - FULL_COMBO * tall * PITCH, y, tall)
        if (count - FULL_COMBO) * SMALLEST_CARD * ASPECT <= rest[1]:
            return five + _row(count - FULL_COMBO, *rest)
        return _row(count, left, width, y, tall)


def _row(count: int, left: float, width: float, y: float, tallest: int) -> list[Slot]:
    pitch = min(tallest * PITCH, width / count)
    tall = max(min(tallest, round(pitch / PITCH)), SMALLEST_CARD)
    return [Slot(left + pitch * (index + 0.5), y, tall) for index in range(count)]


def combos(stage: Stage, table: Combos, top: float, bottom: float) -> None:
    movements = stage.picture.view.movements
    plan = _plan(tuple((each.chip.seat, len(each.faces)) for each in table.combos), top, bottom)
    stage.still(_table, table, plan, waiting(movements, stage.now))
    moving_cards(stage, movements, plan.piles_and_cards)


class Plan(NamedTuple):
    """Where everything on a table is."""

    panels: list[Panel]
    cards: list[dict[str, Slot]]
    piles_and_cards: dict[str, Slot]


@lru_cache(maxsize=4)
def _plan(sizes: tuple[tuple[int, int], ...], top: float, bottom: float) -> Plan:
    """`sizes` has each seat, and how many places its combo has."""
    x = EDGE + PILES_WIDTH / 2 if len(sizes) <= 3 else MIDDLE
    piles = {
        DECK: Slot(x, top + 46, 104),
        HELD: Slot(x, (top + bottom) / 2 - 21, 140),
        DISCARD: Slot(x, bottom - 74, 140),
    }
    plan = Plan([*_panels(len(sizes), top - 6, bottom)], [], piles)
    for (seat, size), panel in zip(sizes, plan.panels, strict=True):
        slots = enumerate(panel.slots(max(size, FULL_COMBO)), 1)
        plan.cards.append({on_card(place, seat): slot for place, slot in slots})
        plan.piles_and_cards.update(plan.cards[-1])
    return plan


def _table(stage: Stage, table: Combos, plan: Plan, for_now: Mapping[str, Face]) -> None:
    """Draw all that lies still. `for_now` has the places whose last card has yet to land."""
    for combo, panel, slots in zip(table.combos, plan.panels, plan.cards, strict=True):
        stage.still(_panel, combo.chip, panel, combo.chip.seat == table.acting)
        stage.still(_cards, [*map(for_now.get, slots, chain(combo.faces, repeat(GAP)))], slots)
        stage.still(_tabs, combo.faces, slots)
    if any(face.place for combo in table.combos for face in combo.faces):
        for on, face, caption in _piles(table):
            stage.still(_pile, on, plan.piles_and_cards[on], for_now.get(on, face), caption)
    elif value := next((c.chip.value for c in table.combos if c.chip.seat == table.acting), None):
        x, y, _ = plan.piles_and_cards[HELD]
        stage.write(value, x, y + 20, 76, art.GOLD, room=PILES_WIDTH - 12)


def _panels(count: int, top: float, bottom: float) -> Iterator[Panel]:
    """Up to three are rows beside the piles. More stand on both sides of them."""
    columns = 1 if count <= 3 else 2
    width = (WIDTH - 2 * EDGE - PILES_WIDTH) / columns
    pitch = (bottom - top + SPACING) / ceil(count / columns)
    for index in range(count):
        row, column = divmod(index, columns)
        left = WIDTH - EDGE - width if column == columns - 1 else EDGE
        yield Panel(left, top + row * pitch, width, pitch - SPACING)


def _panel(stage: Stage, chip: Chip, panel: Panel, acting: bool) -> None:
    left, top, width, height = panel
    x, y, rim = left + width / 2, top + height / 2, SEAT_COLOURS[chip.seat - 1] if acting else ""
    stage.panel(x, y, width, height, rim=rim)
    stage.clickable(on_seat(chip.seat), x, y, width, height)
    colour, value = rim or art.CREAM, chip.value or ""
    if panel.is_wide:
        x, room = left + 104, NAME_WIDTH - 68
        stage.badge(chip, x, y - 38, 44)
        stage.write(chip.name, x, y + 4, 32, colour, room=room)
        stage.write(value, x, y + 40, 32, art.GOLD, room=room)
    elif panel.has_shelf:
        stage.badge(chip, left + 36, top + 34, 48)
        stage.write(chip.name, left + 68, top + 21, 30, colour, "left", NAME_WIDTH - 62)
        stage.write(value, left + 68, top + 49, 26, art.GOLD, "left")
    else:
        taken = stage.write(value, left + width - 18, top + 23, 28, art.GOLD, "right")
        stage.badge(chip, left + 32, top + 23, 40)
        stage.write(chip.name, left + 60, top + 23, 28, colour, "left", width - 90 - taken)


def _cards(stage: Stage, faces: Sequence[Face], slots: Mapping[str, Slot]) -> None:
    for face, slot in zip(faces, slots.values(), strict=True):
        _put(stage, face, slot)


def _tabs(stage: Stage, faces: Sequence[Face], slots: Mapping[str, Slot]) -> None:
    """Draw each card's place, or what it counts."""
    for face, (on, (x, y, tall)) in zip(faces, slots.items(), strict=False):
        if face.place and face.kind != "gap":
            stage.clickable(on, x, y, tall * ASPECT, tall)
            _tab(stage, face.place, x, y + tall / 2 - 4)
        elif face.note and (note := stage.words(face.note)):
            _tab(stage, note, x, y + tall / 2 - 4, art.GOLD if face.marked else art.CREAM, 30)


def _piles(table: Combos) -> Iterator[tuple[str, Face, Text]]:
    yield DECK, FACE_DOWN if table.cards_left else GAP, say("deck", n=table.cards_left)
    yield HELD, table.held._replace(marked=True) if table.held else GAP, say("in-hand")
    yield DISCARD, table.discard or GAP, say("discard")


def _pile(stage: Stage, on: str, slot: Slot, face: Face, caption: Text) -> None:
    x, y, tall = slot
    if on != HELD:
        stage.clickable(on, x, y, tall * ASPECT, tall)
    elif face.kind == "gap":
        return
    _put(stage, face, slot)
    _tab(stage, caption, x, y + tall / 2 - 4)


def _put(stage: Stage, face: Face, slot: Slot) -> None:
    """A mark is a sprite of its own, so that a card need not be drawn anew as it lands."""
    if face.marked:
        put_card(stage, GAP._replace(marked=True), *slot)
    put_card(stage, face._replace(marked=False), *slot)


def _tab(
    stage: Stage, text: Argument, x: float, y: float, colour: str = art.NIGHT, size: int = 24
) -> None:
    """Draw a label over a card's foot."""
    stage.put(_tab_image(stage.scale, stage.words(text), colour, size), x, y)


@art.cached(48)
def _tab_image(scale: float, words: str, colour: str, size: int) -> Surface:
    width, height = max(art.width_of(words, size) + 14, 1.2 * size), size + 4
    sketch = art.Sketch(scale, width, height, colour)
    sketch.box(colour, (0, 0, width, height), height / 2)
    sketch.write(words, size, art.CREAM if colour == art.NIGHT else art.INK, width / 2, height / 2)
    return sketch.done()
