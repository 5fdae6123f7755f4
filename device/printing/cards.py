"""Draws one card's face or back, about its middle. A `pale` card takes little ink."""

from reportlab.pdfgen.canvas import Canvas

from device.games.numwin.cards import ACTIONS
from device.locales import Words
from device.model.text import player
from device.printing.pen import INK, PAPER, badge, say, shape, wrapped, write
from device.screens.shapes import (
    CLASSIC_COLOURS,
    RAINBOW_COLOURS,
    SEAT_COLOURS,
    SEAT_SHAPES,
    needs_underline,
    ring,
)
from rules.numwin.cards import Card, Kind

WIDTH, HEIGHT, BORDER = 47.0, 65.0, 3.0
INNER = WIDTH - 2 * BORDER - 4
SHADOW, ACTION, PURPLE = "#3a3548", "#0f8b8d", "#6a3de8"


def outline(canvas: Canvas) -> None:
    """Draw the line to cut along."""
    canvas.setStrokeColor("#bbbbbb")
    canvas.setLineWidth(0.1)
    canvas.rect(-WIDTH / 2, -HEIGHT / 2, WIDTH, HEIGHT)


def tap_boom_card(canvas: Canvas, seat: int, value: int, pale: bool) -> None:
    _border(canvas, SEAT_COLOURS[seat - 1], pale)
    _number(canvas, value, INK, pale)
    badge(canvas, seat, 14.5, 23.5, 3)


def seat_card(canvas: Canvas, seat: int, words: Words, pale: bool) -> None:
    """Draw the card that says whose cards these are, and how to lay them."""
    _border(canvas, SEAT_COLOURS[seat - 1], pale)
    badge(canvas, seat, 0, 17, 8)
    write(canvas, str(seat), 0, 15 if len(SEAT_SHAPES[seat - 1]) == 3 else 17, 7)
    write(canvas, words(player(seat)), 0, 3, 5, room=INNER)
    for row, line in enumerate((say("print.add"), say("print.subtract"), say("print.double"))):
        write(canvas, words(line), 0, -9 - 6 * row, 3.2, room=INNER)


def num_win_card(canvas: Canvas, card: Card, words: Words, pale: bool) -> None:
    if card.action:
        ink = _solid(canvas, ACTION, pale)
        write(canvas, words(ACTIONS[card.action].name), 0, 9, 9, ink, INNER)
        for row, line in enumerate(wrapped(words(ACTIONS[card.action].does), 3.6, 30)):
            write(canvas, line, 0, -4 - 5 * row, 3.6, ink, INNER)
        write(canvas, words(say("points", n=card.face)), 0, -23, 3.2, ink)
    elif card.kind is Kind.CLASSIC:
        _border(canvas, CLASSIC_COLOURS[card.colour], pale)
        _number(canvas, card.face, CLASSIC_COLOURS[card.colour], pale)
    elif card.kind is Kind.SHADOW:
        ink = _solid(canvas, SHADOW, pale)
        _number(canvas, card.face, ink, pale)
        write(canvas, words(say("print.shadow")), 0, -17, 3.6, ink)
    else:
        for index, colour in enumerate(RAINBOW_COLOURS):
            _frame(canvas, colour, 0.2 if pale else 0.75, inset=0.7 * index + 0.35)
        _number(canvas, card.face, INK, pale, inset=3)
        write(canvas, words(say("print.rainbow")), 0, -15, 3.6)


def back(canvas: Canvas, title: str, colour: str) -> None:
    """Draw a deck's back, inside a white border that hides a crooked cut."""
    _frame(canvas, colour, None)
    for row in range(-3, 4):
        for column in range(-2, 3):
            shape(canvas, ring(8, (1, 0.45)), 7.6 * column, 8 * row, 3.2, PAPER)
    canvas.setFillColor(colour)
    canvas.rect(-19.5, -4.4, 39, 8.8, stroke=0, fill=1)
    write(canvas, title, 0, 0, 5.5, PAPER if colour == PURPLE else INK, INNER)


def pale_back(canvas: Canvas, title: str, colour: str) -> None:
    """Draw a back of fine waves, which blur a number that shows through thin paper."""
    _border(canvas, colour, pale=True)
    canvas.setLineWidth(0.1)
    for row in range(-13, 11):
        path = canvas.beginPath()
        path.moveTo(-18, 2 * row)
        for x in range(-18, 18, 6):
            path.curveTo(x + 3, 2 * row + 3, x + 3, 2 * row - 3, x + 6, 2 * row)
        canvas.drawPath(path)
    write(canvas, title, 0, 25, 4, colour, INNER)


def _border(canvas: Canvas, colour: str, pale: bool) -> None:
    _frame(canvas, colour, 0.3 if pale else 1.2)


def _solid(canvas: Canvas, colour: str, pale: bool) -> str:
    """Fill the card, or dash its border if it is pale. Return the colour to write in."""
    canvas.saveState()
    canvas.setDash([2.5, 1.5] if pale else [])
    _frame(canvas, colour, 0.8 if pale else None)
    canvas.restoreState()
    return colour if pale else PAPER


def _frame(canvas: Canvas, colour: str, line: float | None, inset: float = 0) -> None:
    """Draw a rounded rectangle inside the border, filled if `line` is None."""
    x, y = WIDTH / 2 - BORDER - inset, HEIGHT / 2 - BORDER - inset
    canvas.setStrokeColor(colour)
    canvas.setFillColor(colour)
    canvas.setLineWidth(line or 0)
    canvas.roundRect(-x, -y, 2 * x, 2 * y, 3, stroke=int(bool(line)), fill=int(not line))


def _number(canvas: Canvas, value: int, colour: str, pale: bool, inset: float = 0) -> None:
    """Draw the value large in the middle, and small in two corners for a fanned hand."""
    corner = (-14.5 + inset, 24 - inset, 5.5)
    for turn, (x, y, size) in (
        (0, (0, 1, (17 if pale else 23) - inset)),
        (0, corner),
        (180, corner),
    ):
        canvas.saveState()
        canvas.rotate(turn)
        write(canvas, str(value), x, y, size, colour)
        if needs_underline(str(value)):
            canvas.rect(x - size * 0.3, y - size * 0.53, size * 0.6, size * 0.08, stroke=0, fill=1)
        canvas.restoreState()
