"""The OLED's `Solutions` layout: the list by pages, one calculation large, or everyone's claim."""

from math import ceil

from device.model import reveal
from device.model.view import Row, Solutions, View
from device.screens.small.pen import LINE, SMALL, WIDTH, Pen

SECONDS_EACH, SLIDE_SECONDS = 2.5, 0.2
ROWS_A_PAGE, SECONDS_A_PAGE = 3, 3.5


def solutions(pen: Pen, view: View, layout: Solutions, top: int, bottom: int) -> None:
    if any(chip.value for chip in layout.chips):
        _claims(pen, view, layout, top, bottom)
        return
    moved = next((chip for chip in layout.chips if chip.seat == layout.moved), None)
    if moved and layout.current is None:
        pen.badge(moved.seat, 0, top + 1, 9)
        pen.fill("?", (0, top, WIDTH, bottom - top - LINE), (20,))
        _caption(pen, view, None, bottom)
        return
    if not moved and layout.rows[-1].result is None:  # only the list ends with "any other"
        _page(pen, view, layout, top, bottom)
        return
    turn = layout.current if moved else pen.beat(pen.picture.changed_at, SECONDS_EACH)
    index = (turn or 0) % len(layout.rows)
    row = layout.rows[index]
    left = pen.write(row.place, 0, top, WIDTH)
    right = WIDTH - pen.write(row.points, WIDTH, top, WIDTH, "right")
    x = (left + right - 10 * len(row.claimed_by) + 1) // 2
    for nth, seat in enumerate(row.claimed_by):
        pen.badge(seat, x + 10 * nth, top + 1, 9)
    _calculation(pen, row, top + LINE + 1, bottom - LINE)
    _caption(pen, view, row, bottom)


def _page(pen: Pen, view: View, layout: Solutions, top: int, bottom: int) -> None:
    """Draw a few rows. As they arrive, each comes in at the top and pushes the others down."""
    rows, since = layout.rows, pen.picture.changed_at
    if not view.seat_hint:
        _caption(pen, view, None, bottom)
        bottom -= LINE
    pitch, began = (bottom - top) // ROWS_A_PAGE, pen.picture.entered_at
    slid = [
        pen.progress(began + at, SLIDE_SECONDS) for at in reveal.SOLUTIONS_AT if layout.arriving
    ]
    if slid:
        since = max(since, began + reveal.SOLUTIONS_END)
    first = pen.beat(since, SECONDS_A_PAGE) % ceil(len(rows) / ROWS_A_PAGE) * ROWS_A_PAGE
    first += slid.count(0)
    for nth, row in enumerate(rows[first : first + ROWS_A_PAGE]):
        index, y = first + nth, top + nth * pitch + (pitch - LINE + 1) // 2
        _listed(pen, row, index + 1 if view.seat_hint else None, y)
        if index < len(slid) and slid[index] < 1:
            band = (0, y - 1, WIDTH, y + LINE)
            drawn = pen.image.crop(band)
            pen.image.paste(0, band)
            pen.image.paste(drawn, (round(WIDTH * (1 - slid[index])), y - 1))


def _listed(pen: Pen, row: Row, presses: int | None, y: int) -> None:
    """Draw one row, after the presses that claim it, or else after its place."""
    if presses:
        pen.draw.rectangle((0, y - 1, 14, y + LINE - 1), 1)
        pen.write(f"{presses}×", 2, y, 13, ink=False)
        left = 18
    else:
        left = pen.write(row.place, 0, y, WIDTH) + 4
    if row.result is None:
        if presses:
            pen.write(row.place, left, y, WIDTH - left)
        return
    terms, result = (pen.words(text).replace(" ", "") for text in (row.calculation, row.result))
    words = terms + result if pen.width(terms + result) <= WIDTH - left else terms
    sizes = (12, 11, 10, SMALL) if presses else (SMALL,)
    size = next((n for n in sizes if pen.width(words, n) <= WIDTH - left), SMALL - 1)
    width = min(pen.width(words, size), WIDTH - left)
    pen.fill(words, (left, y - 1, width, LINE + 1), (size,))


def _caption(pen: Pen, view: View, row: Row | None, bottom: int) -> None:
    if line := (row and row.note) or next(iter(view.lines), None):
        pen.write_centred(line, bottom - LINE)


def _calculation(pen: Pen, row: Row, top: int, bottom: int) -> None:
    """Draw a calculation on one line if it can be large there, and otherwise on two."""
    height = bottom - top
    if row.result is None:
        pen.fill(row.calculation, (0, top, WIDTH, height), (11, 10, 9))
        return
    terms, result = (pen.words(text).replace(" ", "") for text in (row.calculation, row.result))
    if pen.width(terms + result, 12) <= WIDTH:
        pen.fill(terms + result, (0, top, WIDTH, height), (20, 18, 16, 13, 12))
    else:
        pen.fill(terms, (0, top, WIDTH, height // 2 + 1), (13, 12, 11, 10, 9))
        pen.fill(f"= {result[1:]}", (0, top + height // 2 + 1, WIDTH, height // 2 - 1), (11, 10))


def _claims(pen: Pen, view: View, layout: Solutions, top: int, bottom: int) -> None:
    """Draw each seat beside its claim, over the calculation that was last chosen."""
    chips = layout.chips
    columns = 2 if len(chips) in (2, 4) else min(len(chips), 3)
    rows, width = ceil(len(chips) / columns), WIDTH // columns
    row = None if layout.current is None else layout.rows[layout.current]
    room = bottom - top - LINE - (LINE if row else 0)
    pitch = min(room // rows, 14)
    first = top + 1 + (room - pitch * rows + pitch - LINE) // 2
    for index, chip in enumerate(chips):
        x = index % columns * width + (width - 40) // 2
        y = first + index // columns * pitch
        pen.badge(chip.seat, x, y, 9, filled=chip.state == "in" or pen.blink)
        pen.write(chip.value or "", x + 12, y, 29)
    if row:
        terms = pen.words(row.calculation).replace(" ", "") if row.result else row.calculation
        pen.write_centred(terms, bottom - 2 * LINE)
    _caption(pen, view, None, bottom)
