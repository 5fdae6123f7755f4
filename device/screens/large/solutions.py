"""The TV's `Solutions` layout: the calculations, and who claims each."""

from device.model.text import Text, say
from device.model.view import Chip, Solutions, on_row
from device.screens.large import art
from device.screens.large.stage import INNER_WIDTH, MARGIN, MIDDLE, WIDTH, Stage, centred

ROWS, MOST_ZOOM = 6, 1.8
UNCLAIMED_HEIGHT = 50


def solutions(stage: Stage, layout: Solutions, top: float, bottom: float) -> None:
    chips, height = {chip.seat: chip for chip in layout.chips}, bottom - top - UNCLAIMED_HEIGHT
    zoom = min(ROWS / len(layout.rows), MOST_ZOOM)
    pitch = zoom * height / ROWS
    for index, row in enumerate(layout.rows):
        y = top + height / 2 + pitch * centred(index, len(layout.rows))
        current = index == layout.current
        ink, accent = (art.INK, art.INK) if current else (art.CREAM, art.GOLD)
        stage.panel(MIDDLE, y, INNER_WIDTH, pitch - 6, art.CREAM if current else art.PANEL)
        stage.clickable(on_row(index + 1), MIDDLE, y, INNER_WIDTH, pitch - 6)
        stage.write(row.place, MARGIN + 24, y, 36, art.RED if current else art.MUTED, "left")
        words = " ".join(stage.words(text) for text in (row.calculation, row.result) if text)
        arrived = stage.progress(stage.picture.entered_at, 0.3 + index / 12)
        x, room = MARGIN + 260 - 120 * arrived, 870 - 47 * len(row.claimed_by)
        size = round(zoom * (42 if row.result else 34))
        stage.write(words, x, y - 11 * zoom * bool(row.note), size, ink, "left", room)
        if row.note:
            colour = art.INK if current else art.MUTED
            stage.write(row.note, x, y + 19 * zoom, round(24 * zoom), colour, "left", room)
        stage.write(row.points, WIDTH - MARGIN - 24, y, 38, accent, "right")
        for count, seat in enumerate(reversed(row.claimed_by)):
            stage.badge(chips[seat], WIDTH - MARGIN - 172 - 47 * count, y, 44)
    claimed = {seat for row in layout.rows for seat in row.claimed_by}
    unclaimed = [chip for chip in layout.chips if chip.seat not in claimed]
    waiting = [chip._replace(state="in") for chip in unclaimed if chip.state == "out"]
    without = [chip for chip in unclaimed if chip.state != "out"]
    groups = [(say("claims.waiting"), waiting), (say("claims.none"), without)]
    _unclaimed(stage, [group for group in groups if group[1]], bottom - UNCLAIMED_HEIGHT / 2)


def _unclaimed(stage: Stage, groups: list[tuple[Text, list[Chip]]], y: float) -> None:
    widths = [stage.width(label, 26) + 54 * len(chips) + 60 for label, chips in groups]
    left = MIDDLE - sum(widths) / 2 + 30
    for (label, chips), width in zip(groups, widths, strict=True):
        x = left + stage.write(label, left, y, 26, art.MUTED, "left")
        for index, chip in enumerate(chips):
            stage.badge(chip, x + 38 + 54 * index, y, 44)
        left += width
