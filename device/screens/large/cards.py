"""The TV's card layouts: a row of cards, a calculation, and everyone's combos."""

from collections.abc import Sequence
from math import ceil

import pygame
from pygame import Surface

from device.model.text import say
from device.model.view import (
    DECK,
    DISCARD,
    FACE_DOWN,
    GAP,
    Cards,
    Combo,
    Combos,
    Face,
    on_card,
    on_seat,
)
from device.screens.large import art
from device.screens.large.layouts import seat_badges
from device.screens.large.stage import INNER_WIDTH, MARGIN, MIDDLE, WIDTH, Stage, centred
from device.screens.shapes import (
    CLASSIC_COLOURS,
    RAINBOW_COLOURS,
    SEAT_COLOURS,
    needs_underline,
    ring,
)

ASPECT = 0.72
PITCH = ASPECT + 0.1
FULL_COMBO, FEWEST_SLOTS = 5, 7
Box = tuple[float, float, float, float]


def put_card(stage: Stage, face: Face, x: float, y: float, height: float) -> None:
    bare = face._replace(note=None, place=None)  # so that more cards share a cached image
    stage.put(_card(stage.scale, bare, stage.words(face.label), round(height)), x, y)


@art.cached(128)
def _card(scale: float, face: Face, label: str, height: int) -> Surface:
    width, halo = height * ASPECT, max(height * 0.04, 4)
    sketch = art.Sketch(scale, width + 2 * halo, height + 2 * halo)
    x, y, radius = width / 2 + halo, height / 2 + halo, height * 0.08

    def inset(colour: str, by: float, line: float = 0) -> None:
        box = (halo + by, halo + by, width - 2 * by, height - 2 * by)
        sketch.box(colour, box, max(radius - by / 2, 2), line)

    if face.marked:
        inset(art.GOLD, -halo)
        inset(art.INK, -halo / 4)
    if face.kind == "gap":
        inset("#4a3a86", 0, 2)
        return sketch.done()
    paper, ink = _colours(face)
    inset("#8d7dc4" if face.kind == "shadow" or face.use == "unused" else art.CREAM, 0)
    edge = height * 0.04
    inset(paper, edge)
    if face.kind == "back" and not label:
        sketch.shape(art.CREAM, ring(16, (1, 0.55)), x, y, height * 0.22)
        sketch.disc(paper, x, y, height * 0.07)
    elif face.kind == "rainbow":
        band = (height - 2 * edge) / len(RAINBOW_COLOURS)
        for index, colour in enumerate(RAINBOW_COLOURS):
            sketch.box(
                colour, (halo + edge, halo + edge + index * band, width - 2 * edge, band + 0.5)
            )
        sketch.disc(art.CREAM, x, y, width * 0.42)
    elif face.kind == "number":
        inset(art.RED if face.use != "unused" else paper, edge, height * 0.012)
    if label:
        _label(sketch, label, ink, x, y, height, corners=face.kind != "action" and height >= 160)
    if face.locked:
        _padlock(sketch, x + width * 0.3, y - height * 0.36, height * 0.13)
    image = sketch.done()
    return pygame.transform.rotate(image, 90) if face.use == "double" else image


def _colours(face: Face) -> tuple[str, str]:
    """The colours of a card's paper and of its ink."""
    if face.use == "unused":
        return art.PANEL, art.MUTED
    return {
        "classic": (CLASSIC_COLOURS[face.colour], art.CREAM),
        "shadow": ("#0b0814", "#d9d2f2"),
        "action": ("#0f8b8d", art.CREAM),
        "back": ("#6a3de8", art.CREAM),
    }.get(face.kind, (art.CREAM, art.INK))


def _label(
    sketch: art.Sketch, label: str, ink: str, x: float, y: float, height: float, corners: bool
) -> None:
    size = min(height * 0.56, height * ASPECT * 0.8 * 100 / art.width_of(label, 100))
    sketch.write(label, size, ink, x, y)
    if needs_underline(label):
        sketch.box(ink, (x - size * 0.26, y + size * 0.41, size * 0.52, size * 0.08), size * 0.04)
    if corners:
        sketch.write(label, height * 0.12, ink, x - height * 0.23, y - height * 0.37)


def _padlock(sketch: art.Sketch, x: float, y: float, size: float) -> None:
    sketch.disc(art.INK, x, y, size)
    sketch.disc(art.GOLD, x, y - size * 0.22, size * 0.42, size * 0.14)
    sketch.box(art.GOLD, (x - size * 0.52, y - size * 0.14, size * 1.04, size * 0.76), size * 0.12)


def cards(stage: Stage, layout: Cards, top: float, bottom: float) -> None:
    if layout.chips:
        bottom -= 130
        seat_badges(stage, layout.chips, bottom + 62)
    if layout.bonus:
        bottom -= 130
        stage.pill(layout.bonus, MIDDLE, bottom + 40, 46, art.FIRE)
        stage.write(layout.bonus_means or "", MIDDLE, bottom + 102, 32, art.GOLD)
    if any(face.use != "held" for face in layout.faces):
        _calculation(stage, layout.faces, top, bottom)
    elif layout.faces:
        _spread(stage, layout.faces, (MARGIN, top, INNER_WIDTH, bottom - top), 320)


def _spread(stage: Stage, faces: Sequence[Face], box: Box, tallest: float, seat: int = 0) -> None:
    """Draw the cards in as many rows as makes them largest."""
    left, top, width, height = box
    note = 0.26 if any(face.note for face in faces) else 0

    def size(rows: int) -> float:
        return min(tallest, width / ceil(len(faces) / rows) / PITCH, height / rows / (1.1 + note))

    rows = max(range(1, 4), key=size)
    tall, columns = int(size(rows)), ceil(len(faces) / rows)
    for index, face in enumerate(faces):
        row, column = divmod(index, columns)
        count = min(columns, len(faces) - row * columns)
        x = left + width / 2 + tall * PITCH * centred(column, count)
        y = top + height / 2 + tall * ((1.1 + note) * centred(row, rows) - note / 2)
        if not seat:
            stage.clickable(on_card(index + 1), x, y, tall * ASPECT, tall)
        if face.kind == "number":  # a new hand is dealt, card by card
            y -= 60 * (1 - stage.progress(stage.picture.entered_at, 0.25 + 0.1 * index))
        _captioned_card(stage, face, x, y, tall, seat)


def _slots(stage: Stage, faces: Sequence[Face], box: Box, seat: int) -> None:
    """Draw a combo with a fixed slot for each place, as players memorise the places."""
    left, top, width, height = box
    faces = [*faces, *[GAP] * (FULL_COMBO - len(faces))]
    upper = width / FULL_COMBO / PITCH
    if height < 1.5 * upper:
        _row_of_slots(stage, faces, box, FEWEST_SLOTS, seat)
        return
    # A tall panel gives its whole width to five cards, and has a lower row for any more.
    _row_of_slots(stage, faces[:FULL_COMBO], (left, top, width, upper * 1.04), FULL_COMBO, seat)
    lower = (left, top + upper * 1.08, width, height - upper * 1.08)
    _row_of_slots(stage, faces[FULL_COMBO:], lower, FEWEST_SLOTS, seat)


def _row_of_slots(stage: Stage, faces: Sequence[Face], box: Box, least: int, seat: int) -> None:
    """Draw one row of slots. If they run out, the remaining cards share the last two."""
    left, top, width, height = box
    tall = int(min(height / 1.04, width / least / PITCH))
    pitch = tall * PITCH
    slots = int(width / pitch + 0.01)
    fixed = slots if len(faces) <= slots else slots - 2
    for index, face in enumerate(faces[:fixed]):
        _captioned_card(stage, face, left + pitch * (index + 0.5), top + height / 2, tall, seat)
    if rest := [face for face in faces[fixed:] if face.kind != "gap"]:
        shared = (left + pitch * fixed, top, width - pitch * fixed, height)
        _spread(stage, rest, shared, tall, seat)


def _captioned_card(stage: Stage, face: Face, x: float, y: float, tall: int, seat: int) -> None:
    put_card(stage, face, x, y, tall)
    if face.place and face.kind != "gap":
        stage.clickable(on_card(face.place, seat), x, y, tall * ASPECT, tall)
        tab = round(max(tall * 0.22, min(tall * 0.32, 24)))
        stage.panel(x, y + tall * 0.44, tab * 1.4, tab, art.PANEL)
        stage.write(face.place, x, y + tall * 0.44, tab * 0.9)
    if face.note:
        colour, letters = art.GOLD if face.marked else art.MUTED, min(round(tall * 0.25), 44)
        stage.write(face.note, x, y + tall * 0.68, letters, colour)


def _calculation(stage: Stage, faces: Sequence[Face], top: float, bottom: float) -> None:
    """Draw added cards in the upper row, subtracted ones in the lower, and a Double sideways."""
    middle, half = (top + bottom) / 2, (bottom - top) / 2
    for sign, y in (("+", middle - half / 2), ("−", middle + half / 2)):
        stage.panel(MIDDLE, y, INNER_WIDTH, half - 12)
        stage.write(sign, MARGIN + 64, y, 130, art.GOLD)
    tall = min(half - 40, 176)
    for index, face in enumerate(faces):
        row = {"subtract": 1, "unused": 0}.get(face.use, -1)
        x = MIDDLE + 50 + 200 * centred(index, len(faces))
        put_card(stage, face, x, middle + row * half / 2, tall)
        # The whole column, as a click moves the card from under the pointer.
        stage.clickable(on_card(index + 1), x, middle, 190, 2 * half - 12)


def combos(stage: Stage, table: Combos, top: float, bottom: float) -> None:
    in_play = any(face.place for combo in table.combos for face in combo.faces)
    left = MARGIN + (276 if in_play else 0)
    if in_play:
        _piles(stage, table, top, bottom)
    count = len(table.combos)
    columns = 1 if count <= 3 else 2
    width, height = (WIDTH - MARGIN - left) / columns, (bottom - top) / ceil(count / columns)
    for index, combo in enumerate(table.combos):
        box = (left + index % columns * width, top + index // columns * height, width, height)
        _combo(stage, combo, box, acting=combo.chip.seat == table.acting)


def _piles(stage: Stage, table: Combos, top: float, bottom: float) -> None:
    piles = [
        (FACE_DOWN, say("deck", n=table.cards_left), MARGIN + 60, top + 82, 150),
        (table.discard or GAP, say("discard"), MARGIN + 196, top + 82, 150),
    ]
    for name, (_, _, x, y, tall) in zip((DECK, DISCARD), piles, strict=True):
        stage.clickable(name, x, y, tall * ASPECT, tall)
    if table.held:
        piles.append(
            (table.held._replace(marked=True), say("in-hand"), MARGIN + 128, bottom - 122, 170)
        )
    for face, caption, x, y, tall in piles:
        put_card(stage, face, x, y, tall)
        stage.write(caption, x, y + tall / 2 + 22, 26, art.MUTED, room=130)


def _combo(stage: Stage, combo: Combo, box: Box, *, acting: bool) -> None:
    left, top, width, height = box
    chip, y = combo.chip, top + height / 2
    rim = SEAT_COLOURS[chip.seat - 1] if acting else ""
    stage.panel(left + width / 2, y, width - 10, height - 8, rim=rim)
    stage.badge(chip, left + 34, top + 25, 32)
    stage.clickable(on_seat(chip.seat), left + width / 2, y, width - 10, height - 8)
    # The name goes beside the cards where the panel is wide and low, and otherwise above them.
    beside = width > 800 and height < 200
    name_room = 180 if beside else width - 100 - stage.width(chip.value or "", 26)
    stage.write(chip.name, left + 58, top + 25, 26, rim or art.CREAM, "left", name_room)
    if beside:
        stage.write(chip.value or "", left + 58, top + 62, 26, art.GOLD, "left", name_room)
        box = (left + 240, top + 7, width - 256, height - 16)
    else:
        stage.write(chip.value or "", left + width - 22, top + 25, 26, art.GOLD, "right")
        box = (left + 12, top + 38, width - 24, height - 46)
    if any(face.place for face in combo.faces):
        _slots(stage, combo.faces, box, chip.seat)
    else:
        _spread(stage, combo.faces, box, 180, chip.seat)
