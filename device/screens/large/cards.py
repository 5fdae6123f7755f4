"""The TV's playing cards, and their `Cards` layout: a row, or a calculation."""

from collections.abc import Sequence
from math import ceil

import pygame
from pygame import Surface

from device.model.view import Cards, Face, on_card
from device.screens.large import art
from device.screens.large.layouts import seat_badges
from device.screens.large.stage import INNER_WIDTH, MARGIN, MIDDLE, Stage, centred
from device.screens.shapes import (
    CLASSIC_COLOURS,
    RAINBOW_COLOURS,
    needs_underline,
    ring,
)

ASPECT = 0.72
PITCH = ASPECT + 0.1
CORNER = 0.12
WRONG = "#ff2442"
CROSS = tuple(
    point
    for a, b in ((1, 1), (-1, 1), (-1, -1), (1, -1))
    for point in ((0.35 * a, 0), (a, 0.65 * b), (0.65 * a, b), (0, 0.35 * b))[:: a * b]
)
Box = tuple[float, float, float, float]


def put_card(stage: Stage, face: Face, x: float, y: float, height: float) -> None:
    stage.put(card_image(stage, face, height), x, y)


def card_image(stage: Stage, face: Face, height: float) -> Surface:
    bare = face._replace(note=None, place=None)  # so that more cards share a cached image
    label = stage.words(face.label)
    if face.short and _label_size(label, height, height) < stage.smallest:
        label = stage.words(face.short)
    return _card(stage.scale, bare, label, round(height), stage.smallest)


@art.cached(128)
def _card(scale: float, face: Face, label: str, tall: int, smallest: float) -> Surface:
    width, height, halo = tall * ASPECT, float(tall), max(tall * 0.04, 4)
    # A word that is too long to be read across a card runs up it.
    if lengthwise := len(label) > 2 and _label_size(label, tall, width) < smallest:
        width, height = height, width
    sketch = art.Sketch(scale, width + 2 * halo, height + 2 * halo)
    x, y, radius = width / 2 + halo, height / 2 + halo, tall * 0.08

    def inset(colour: str, by: float, line: float = 0) -> None:
        box = (halo + by, halo + by, width - 2 * by, height - 2 * by)
        sketch.box(colour, box, max(radius - by / 2, 2), line)

    if face.marked or face.wrong:
        inset(WRONG if face.wrong else art.GOLD, -halo)
        inset(art.INK, -halo / 4)
    if face.kind == "gap":
        inset("#4a3a86", 0, 2)
        return sketch.done()
    paper, ink = _colours(face)
    rim = "#8d7dc4" if face.kind == "shadow" or face.use == "unused" else art.CREAM
    inset(WRONG if face.wrong else rim, 0)
    edge = tall * 0.04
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
        clear_of_the_foot = x + tall * 0.05 * lengthwise
        _label(
            sketch,
            label,
            ink,
            clear_of_the_foot,
            y,
            max(_label_size(label, tall, width), smallest),
        )
        if face.kind != "action" and height * CORNER >= smallest:
            sketch.write(label, height * CORNER, ink, x - height * 0.23, y - height * 0.37)
    if face.locked:
        _padlock(sketch, x + width * 0.3, y - height * 0.36, height * 0.13)
    if face.wrong:
        _cross(sketch, x + width / 2 - tall * 0.15, y - height / 2 + tall * 0.15, tall * 0.19)
    image = sketch.done()
    return pygame.transform.rotate(image, 90) if lengthwise or face.use == "double" else image


def _colours(face: Face) -> tuple[str, str]:
    """The colours of a card's paper and of its ink."""
    if face.use == "unused":
        return art.PANEL, art.MUTED
    return {
        "classic": (CLASSIC_COLOURS[face.colour], art.INK if face.colour == 3 else art.CREAM),
        "shadow": ("#0b0814", "#d9d2f2"),
        "action": ("#0c7072", art.CREAM),
        "back": ("#6a3de8", art.CREAM),
    }.get(face.kind, (art.CREAM, art.INK))


def _label_size(label: str, tall: float, room: float) -> float:
    return min(tall * 0.56, room * 0.8 * 100 / art.width_of(label, 100))


def _label(sketch: art.Sketch, label: str, ink: str, x: float, y: float, size: float) -> None:
    sketch.write(label, size, ink, x, y)
    if needs_underline(label):
        sketch.box(ink, (x - size * 0.26, y + size * 0.41, size * 0.52, size * 0.08), size * 0.04)


def _cross(sketch: art.Sketch, x: float, y: float, size: float) -> None:
    sketch.disc(art.CREAM, x, y, size)
    sketch.disc(WRONG, x, y, size * 0.88)
    sketch.shape(art.CREAM, CROSS, x, y, size * 0.52)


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


def _spread(stage: Stage, faces: Sequence[Face], box: Box, tallest: float) -> None:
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
        stage.clickable(on_card(index + 1), x, y, tall * ASPECT, tall)
        if face.kind == "number":  # a new hand is dealt, card by card
            y -= 60 * (1 - stage.progress(stage.picture.entered_at, 0.25 + 0.1 * index))
        put_card(stage, face, x, y, tall)
        if face.note:
            letters = min(round(tall * 0.25), 44)
            stage.write(
                face.note, x, y + tall * 0.68, letters, art.GOLD if face.marked else art.MUTED
            )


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
