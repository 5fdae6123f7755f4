"""Builds a PDF. Pages are drawn from their middle, so that two sides meet on any paper."""

import io
from collections.abc import Callable, Iterable

from reportlab.lib.pagesizes import A4, LETTER
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

PAPERS = {"a4": A4, "letter": LETTER}
LEFT, RIGHT, TOP, BOTTOM = -90.0, 90.0, 124.0, -126.0
"""The printable area in millimetres, within the margins of both papers."""
Drawing = Callable[[Canvas], object]


def pdf(paper: str, pages: Iterable[Drawing]) -> bytes:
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
