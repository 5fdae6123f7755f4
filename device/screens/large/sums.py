"""The TV's `Sum` layout: a calculation, the cards to make it with, and the stars won so far."""

from pygame import Surface

from device.model.view import Face, Sum, on_card
from device.screens.large import art
from device.screens.large.cards import ASPECT, put_card
from device.screens.large.stage import INNER_WIDTH, MIDDLE, Stage, centred
from device.screens.shapes import STAR

COLOURS = {"open": art.CREAM, "right": "#4ade80", "wrong": art.FIRE}
SIGNS = {"add": ("+", "#4ade80"), "subtract": ("−", art.FIRE), "double": ("×2", art.GOLD)}
CARD_HEIGHT, PITCH, DOT, IN_A_ROW = 176, 190, 26, 5
POINTER = ((0, -1), (1, 0.6), (-1, 0.6))


def sum_and_cards(stage: Stage, layout: Sum, top: float, bottom: float) -> None:
    _stars(stage, layout, top + 22)
    y = bottom - CARD_HEIGHT / 2 - (112 if layout.dots else 66)
    between = (top + 44 + y - CARD_HEIGHT / 2 - 20) / 2
    stage.write(layout.written, MIDDLE, between, 140, COLOURS[layout.mood])
    for index, face in enumerate(layout.faces):
        x = MIDDLE + PITCH * centred(index, len(layout.faces))
        _card(stage, face, x, y)
        stage.clickable(on_card(index + 1), x, y, CARD_HEIGHT * ASPECT, CARD_HEIGHT)
        below = y + CARD_HEIGHT / 2 + 14
        if layout.dots:
            stage.put(_dots(stage.scale, layout.dots[index]), x, below + DOT)
            below += 2 * DOT + 4
        if face.marked:
            stage.put(_pointer(stage.scale), x, below + 16)


def _card(stage: Stage, face: Face, x: float, y: float) -> None:
    put_card(stage, face._replace(use="held"), x, y, CARD_HEIGHT)
    if face.use in SIGNS:
        sign, colour = SIGNS[face.use]
        stage.panel(x, y - CARD_HEIGHT / 2, 84, 44, colour, art.INK)
        stage.write(sign, x, y - CARD_HEIGHT / 2, 42 if face.use == "double" else 60, art.INK)


def _stars(stage: Stage, layout: Sum, y: float) -> None:
    stars = (*layout.stars, *[None] * layout.to_come)
    pitch = min(INNER_WIDTH / len(stars), 52)
    for index, won in enumerate(stars):
        stage.put(_star(stage.scale, won), MIDDLE + pitch * centred(index, len(stars)), y)


@art.cached(3)
def _star(scale: float, won: bool | None) -> Surface:
    """A gold star for one that was won, a hollow one for one that was not, or else a dot."""
    sketch = art.Sketch(scale, 44, 44, art.GOLD if won else art.MUTED)
    if won is None:
        sketch.disc(art.MUTED, 22, 23, 5)
    else:
        sketch.shape(art.GOLD if won else art.MUTED, STAR, 22, 23, 22)
    if won is False:
        sketch.shape(art.PANEL, STAR, 22, 23, 16)
    return sketch.done()


@art.cached(12)
def _dots(scale: float, count: int) -> Surface:
    sketch = art.Sketch(scale, IN_A_ROW * DOT, 2 * DOT, art.CREAM)
    for row, column in (divmod(index, IN_A_ROW) for index in range(count)):
        x = IN_A_ROW / 2 + centred(column, min(count, IN_A_ROW))
        sketch.disc(art.CREAM, DOT * x, DOT * (row + 0.5), DOT * 0.38)
    return sketch.done()


@art.cached(1)
def _pointer(scale: float) -> Surface:
    sketch = art.Sketch(scale, 60, 36, art.GOLD)
    sketch.shape(art.GOLD, POINTER, 30, 22, 30, 22)
    return sketch.done()
