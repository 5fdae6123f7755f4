"""The OLED's `Target`, `Banner`, `Cards` and `Seats` layouts."""

from math import ceil

from device.model.text import say
from device.model.view import Banner, Cards, Chip, Seats, Target, View
from device.screens.shapes import BURST, needs_underline
from device.screens.small.cards import line_of_cards, row_of_cards
from device.screens.small.pen import LINE, TURN_SECONDS, WIDTH, Pen

TARGET_SIZE, TARGET_WIDTH, SECONDS_SIZE = 51, 72, 18
SIZES = (16, 13, 11, 9)
SHAKE = ((2, -1), (-2, 1), (1, 2), (-1, -1), (2, 1), (-1, 0), (1, 0))


def target(pen: Pen, view: View, layout: Target) -> None:
    """Draw the round. A slap changes only the fuse, the seconds and the hint: few bytes to send."""
    fuse, used = view.timer, line_of_cards(pen, layout.hand)
    corner = view.corner or view.title
    if used + pen.width(corner) + 4 <= WIDTH:
        pen.write(corner, WIDTH, 0, WIDTH, "right")
    underlined = needs_underline(str(layout.target))
    box = (0, LINE - underlined, TARGET_WIDTH if fuse else WIDTH, 39 - 3 * underlined)
    x, y, wide, tall = pen.fill_height(layout.target, box, (TARGET_SIZE, 48, 46))
    if underlined:
        pen.draw.rectangle((x, y + tall + 1, x + wide - 1, y + tall + 2), 1)
    if fuse is None:
        return
    # What a slap shows is lettered beforehand, so that the slap waits for no font.
    pen.width(say("round.slapped"))
    pen.width(ceil(layout.hurry), SECONDS_SIZE)
    left = max(fuse.ends_at - pen.now, 0)
    pen.beat(fuse.ends_at - layout.seconds, 0.25)
    x, y = TARGET_WIDTH + 13, 16
    pen.draw.ellipse((x, y, x + 31, y + 31), 1)
    pen.draw.line((x + 25, y + 6, x + 29, y + 1), 1, width=5)
    pen.draw.line((x + 30, y, x + 34, y - 2), 1)
    seconds = ceil(left - 1e-6)  # trying each size in turn would open three fonts a second
    pen.fill(seconds, (x + 3, y + 7, 26, 18), (SECONDS_SIZE if seconds < 100 else 12,), ink=False)
    spark = 2 + round((WIDTH - 5) * max(1 - left / layout.seconds, 0))
    pen.draw.line((spark, 51, WIDTH - 1, 51), 1)
    reach = 1 + int(left * 2) % 2
    for dx, dy in ((reach, reach), (reach, -reach), (2, 0)):
        pen.draw.line((spark - dx, 51 - dy, spark + dx, 51 + dy), 1)


def banner(pen: Pen, layout: Banner, top: int, bottom: int) -> None:
    height, left = bottom - top - 1, 0
    if layout.mood == "boom":
        dx, dy = (0, 0)
        if pen.now < pen.picture.entered_at + 0.08 * len(SHAKE):
            dx, dy = SHAKE[pen.beat(pen.picture.entered_at, 0.08) % len(SHAKE)]
        middle = top + height / 2
        burst = [(WIDTH / 2 + dx + 60 * x, middle + dy / 2 + height / 2 * y) for x, y in BURST]
        pen.draw.polygon(burst, 1)
        pen.draw.ellipse((18 + dx, top + 6 + dy // 2, 107 + dx, bottom - 7 + dy // 2), 1)
        pen.fill(layout.headline, (22 + dx, top + dy // 2, 82, height + 1), (20, 16), ink=False)
        return
    if layout.seat:
        left = min(height, 27)
        pen.badge(layout.seat, 0, top + (height - left) // 2, left)
        left += 3
    sizes = (46,) if layout.mood == "count" else (24, 20, 18, 16, 13, 11)
    pen.fill(layout.headline, (left, top, WIDTH - left, height), sizes)


def cards(pen: Pen, layout: Cards, top: int, bottom: int) -> None:
    if layout.chips:
        bottom -= LINE
        _chips(pen, layout.chips, bottom)
    elif layout.bonus:
        bottom -= LINE + 1
        half = pen.width(layout.bonus) // 2 + 5
        pen.draw.rounded_rectangle(
            (WIDTH // 2 - half, bottom, WIDTH // 2 + half, bottom + LINE), 3, 1
        )
        pen.fill(layout.bonus, (0, bottom + 1, WIDTH, LINE - 1), (9,), ink=False)
    pen.still(row_of_cards, layout.faces, 0, top, bottom)


def _chips(pen: Pen, chips: tuple[Chip, ...], y: int) -> None:
    """Draw each badge with its value beside it, or half of them at a time if they need the room."""
    values = [pen.words(chip.value or "").replace(" ", "") for chip in chips]
    shown = [
        (c, v, 14 + (pen.width(v) + 1 if v else 0)) for c, v in zip(chips, values, strict=True)
    ]
    if sum(width for _, _, width in shown) - 5 > WIDTH:
        half = ceil(len(shown) / 2)
        shown = shown[half * (pen.beat(pen.picture.changed_at, TURN_SECONDS) % 2) :][:half]
    pen.still(_row_of_chips, tuple(shown), y)


def _row_of_chips(pen: Pen, shown: tuple[tuple[Chip, str, int], ...], y: int) -> None:
    x = (WIDTH - sum(width for _, _, width in shown) + 5) // 2
    for chip, value, width in shown:
        pen.chip(chip, x, y, 9)
        if value:
            pen.write(value, x + 10, y, width - 10)
        x += width


def seats(pen: Pen, layout: Seats, top: int, bottom: int) -> None:
    chips = layout.chips
    if not any(chip.value for chip in chips):
        x, y = (WIDTH - 21 * len(chips) + 2) // 2, (top + bottom - 19) // 2
        for index, chip in enumerate(chips):
            pen.chip(chip, x + 21 * index, y, 19)
        return
    columns = min(len(chips), 2) if len(chips) <= 4 else 3
    width, height = WIDTH // columns, (bottom - top) // ceil(len(chips) / columns)
    for index, chip in enumerate(chips):
        room = min(width - 11, max(pen.width(chip.value or "", 16) + 4, 24))
        x = index % columns * width + (width - 11 - room) // 2
        y = top + index // columns * height
        pen.badge(chip.seat, x, y + (height - 11) // 2, 9, filled=chip.state != "out")
        left, above, wide, tall = pen.fill(chip.value or "", (x + 10, y, room, height - 3), SIZES)
        if layout.digit is not None:
            right = left + wide - layout.digit * (wide // 2 + 1)
            pen.draw.line((right - wide // 2, above + tall + 1, right - 1, above + tall + 1), 1)
