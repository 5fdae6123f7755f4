"""Builds a PDF, and draws text and shapes on its pages, in millimetres."""

import io
from collections.abc import Callable, Iterable, Sequence

from reportlab.lib.pagesizes import A4, LETTER
from reportlab.lib.units import mm
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from device import fonts
from device.fonts.letters import as_drawn
from device.model.text import Phrasebook, in_lines
from device.screens.shapes import SEAT_COLOURS, SEAT_SHAPES, Point

say = Phrasebook(__file__)
INK, GREY, PAPER = "#1a1033", "#77738a", "#ffffff"
CAP_HEIGHT = 0.73

pdfmetrics.registerFont(TTFont("regular", fonts.REGULAR))
pdfmetrics.registerFont(TTFont("bold", fonts.BOLD))
PAPERS = {"a4": A4, "letter": LETTER}
LEFT, RIGHT, TOP, BOTTOM = -90.0, 90.0, 124.0, -126.0
"""The printable area in millimetres, within the margins of both papers."""
Drawing = Callable[[Canvas], object]


def pdf(paper: str, pages: Iterable[Drawing]) -> bytes:
    """Pages are drawn from their middle, so that two sides meet on any paper."""
    file = io.BytesIO()
    canvas = Canvas(file, PAPERS[paper], initialFontName="regular", invariant=True)
    canvas.setTitle("tapboom")
    for draw in pages:
        canvas.translate(PAPERS[paper][0] / 2, PAPERS[paper][1] / 2)
        canvas.scale(mm, mm)
        draw(canvas)
        canvas.showPage()
    canvas.save()
    return file.getvalue()


def place(
    canvas: Canvas, draw: Drawing, x: float, y: float, scale: float = 1, turn: float = 0
) -> None:
    canvas.saveState()
    canvas.translate(x, y)
    canvas.scale(scale, scale)
    canvas.rotate(turn)
    draw(canvas)
    canvas.restoreState()


def write(
    canvas: Canvas,
    words: str,
    x: float,
    y: float,
    size: float,
    colour: str = INK,
    room: float = 999,
) -> None:
    """Write bold text centred on the point. It takes no markup, so a name stays text."""
    words = as_drawn(words)
    size = min(size, room / max(pdfmetrics.stringWidth(words, "bold", 1), 0.01))
    canvas.setFillColor(colour)
    canvas.setFont("bold", size)
    canvas.drawCentredString(x, y - size * CAP_HEIGHT / 2, words)


def write_left(
    canvas: Canvas, words: str, x: float, y: float, size: float, colour: str, font: str = "regular"
) -> None:
    """Write text that starts at the point, which is on its baseline."""
    canvas.setFillColor(colour)
    canvas.setFont(font, size)
    canvas.drawString(x, y, words)


def shape(
    canvas: Canvas, points: Sequence[Point], x: float, y: float, radius: float, colour: str
) -> None:
    path = canvas.beginPath()
    for index, (dx, dy) in enumerate(points):
        (path.lineTo if index else path.moveTo)(x + radius * dx, y - radius * dy)
    path.close()
    canvas.setFillColor(colour)
    canvas.drawPath(path, stroke=0, fill=1)


def badge(canvas: Canvas, seat: int, x: float, y: float, radius: float) -> None:
    shape(canvas, SEAT_SHAPES[seat - 1], x, y, radius, SEAT_COLOURS[seat - 1])


def wrapped(words: str, size: float, room: float) -> list[str]:
    return in_lines(words, lambda line: pdfmetrics.stringWidth(line, "regular", size) <= room)
