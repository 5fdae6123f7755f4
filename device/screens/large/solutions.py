"""The TV's `Solutions` layout: the calculations as cards, and who claims each."""

from math import ceil, cos, pi, sin
from typing import NamedTuple

import pygame
from pygame import Surface

from device.fonts.letters import told_apart
from device.locales import Words
from device.model.reveal import SOLUTIONS_AT, TURN_SECONDS
from device.model.text import Text, in_lines, say
from device.model.view import Chip, Row, Solutions, on_row
from device.screens.large import art
from device.screens.large.sparkles import sparkle
from device.screens.large.stage import (
    INNER_WIDTH,
    MARGIN,
    MIDDLE,
    SHORT_NAMES,
    WIDTH,
    Stage,
    centred,
)
from device.screens.shapes import ring

UNCLAIMED_HEIGHT, TALLEST_ROW = 42, 130
OTHER_SHARE = 0.66
"""The height of a row that has no cards, as a share of one that has."""
LEFT, RIGHT = MARGIN + 128, WIDTH - MARGIN - 138
"""The ends of the room between a row's place and its points."""
SUM_WIDTH, RESULT_WIDTH, NARROWEST_CARD = 590, 140, 44
NOTE_SIZE, BADGE_PITCH = 28, 50
FLIP_SECONDS, FLIP_WIDTHS = 0.25, 5
BACK, MINUS = "#6a3de8", "#6cc4ff"


class Grid(NamedTuple):
    """The measures that all the rows share, so that their cards and results line up."""

    height: int
    width: int
    pitch: float
    result_x: float


def solutions(stage: Stage, layout: Solutions, top: float, bottom: float) -> None:
    room = bottom - top - UNCLAIMED_HEIGHT
    shares = [1 if row.result else OTHER_SHARE for row in layout.rows]
    unit = min(room / sum(shares), TALLEST_ROW)
    grid, edge = _grid(layout.rows, unit), top + (room - unit * sum(shares)) / 2
    for index, share in enumerate(shares):
        y = edge + unit * (sum(shares[:index]) + share / 2)
        stage.still(_row, layout, index, grid, y, unit * share - 4)
    stage.still(_unclaimed, layout, bottom - UNCLAIMED_HEIGHT / 2 + 3)
    if layout.arriving:
        sparkle(stage, grid.result_x + 70, edge + unit / 2, _turns_at(stage, 0) + TURN_SECONDS)


def _turns_at(stage: Stage, index: int) -> float:
    return stage.picture.entered_at + SOLUTIONS_AT[index]


def _row(stage: Stage, layout: Solutions, index: int, grid: Grid, y: float, height: float) -> None:
    row, current = layout.rows[index], index == layout.current
    turns_at = _turns_at(stage, index) if layout.arriving and row.result else None
    shown = turns_at is None or stage.elapsed(turns_at, TURN_SECONDS) == 1
    best = shown and index == 0 and layout.rows[-1].result is None  # only the list has "any other"
    rim, colour = art.GOLD if best else "", art.GOLD if best else art.CREAM
    fill, rim = (art.DUSK, art.CREAM) if current else (art.PANEL, rim)
    stage.panel(MIDDLE, y, INNER_WIDTH, height, fill, rim)
    stage.clickable(on_row(index + 1), MIDDLE, y, INNER_WIDTH, height)
    stage.write(row.place, MARGIN + 66, y, 42, colour, room=100)
    stage.write(row.points, WIDTH - MARGIN - 18, y, 40, art.GOLD, "right", 116)
    right = _claimers(stage, [c for c in layout.chips if c.seat in row.claimed_by], y, height)
    if row.result is None:
        left = LEFT + stage.write(row.calculation, LEFT, y, 32, art.CREAM, "left", 400) + 24
        _note(stage, row.note, (left, right), y, most=1)
        return
    _sum(stage, row, grid, y, turns_at)
    if shown:
        stage.write(row.result, grid.result_x, y, 64, colour, "left", RESULT_WIDTH - 4)
        _note(stage, row.note, (grid.result_x + RESULT_WIDTH + 12, right), y, most=2)


def _grid(rows: tuple[Row, ...], unit: float) -> Grid:
    longest = max(2, *(len(row.terms) for row in rows))
    pitch = min((SUM_WIDTH - RESULT_WIDTH) / (longest - 0.2), 1.9 * unit)
    width = round(min(pitch * 0.68, unit * 0.96))
    result_x = LEFT + pitch * (longest - 1) + width + max((pitch - width) / 4, 14)
    return Grid(round(unit - 12), width, pitch, result_x)


def _sum(stage: Stage, row: Row, grid: Grid, y: float, turns_at: float | None) -> None:
    """Draw a calculation's cards, which turn over from left to right."""
    if grid.width < NARROWEST_CARD:  # someone laid far more than the rules allow
        tight = stage.words(row.calculation).replace(" ", "")
        stage.write(tight, LEFT, y, 48, art.CREAM, "left", grid.result_x - LEFT - 12)
        return
    ripple = (TURN_SECONDS - FLIP_SECONDS) / max(len(row.terms) - 1, 1)
    for nth, term in enumerate(row.terms):
        x = LEFT + grid.width / 2 + grid.pitch * nth
        turned = 1 if turns_at is None else stage.elapsed(turns_at + ripple * nth, FLIP_SECONDS)
        number = abs(term) if turned > 0.5 else None
        card = _card(stage.scale, number, term < 0 and bool(number), grid.width, grid.height)
        seen = ceil(FLIP_WIDTHS * abs(cos(pi * turned)))
        stage.put(_edge_on(card, seen) if seen < FLIP_WIDTHS else card, x, y - 9 * sin(pi * turned))
        if number and (nth or term < 0):
            sign, colour = ("−", MINUS) if term < 0 else ("+", art.GOLD)
            gap = grid.pitch - grid.width if nth else 24
            stage.write(sign, x - (grid.width + gap) / 2, y, round(min(gap * 1.7, 68)), colour)


@art.cached(48)
def _card(scale: float, number: int | None, subtracted: bool, width: int, height: int) -> Surface:
    """A card that is nearly all number, as a row is low. With no number, it is face down."""
    sketch, paper = art.Sketch(scale, width, height, art.CREAM), MINUS if subtracted else art.CREAM
    sketch.box(paper, (0, 0, width, height), 9)
    inside = (3, 3, width - 6, height - 6)
    if number is None:
        sketch.box(BACK, inside, 7)
        sketch.shape(art.CREAM, ring(16, (1, 0.55)), width / 2, height / 2, 0.3 * min(inside[2:]))
    else:
        sketch.box(art.INK if subtracted else art.RED, inside, 7, 1.5)
        size = min(height * 0.92, (width - 12) * 100 / art.width_of(str(number), 100))
        sketch.write(str(number), size, art.INK, width / 2, height / 2)
    return sketch.done()


@art.cached(96)
def _edge_on(card: Surface, seen: int) -> Surface:
    return pygame.transform.scale_by(card, (max(seen, 1) / FLIP_WIDTHS, 1))


def _claimers(stage: Stage, chips: list[Chip], y: float, height: float) -> float:
    """Draw the claimers' badges, in two lines if they are many. Return where they begin."""
    if len(chips) > 2 and height > 70:
        size, step, drops = 40, 25.0, (18, -18)
    else:
        size, step, drops = min(round(height - 4), BADGE_PITCH - 2), BADGE_PITCH, (0, 0)
    for nth, chip in enumerate(reversed(chips)):
        stage.badge(chip, RIGHT - size / 2 - step * nth, y + drops[nth % 2], size)
    return RIGHT - (size + step * (len(chips) - 1) + 12 if chips else 0)


def _note(stage: Stage, note: Text | None, ends: tuple[float, float], y: float, most: int) -> None:
    """Write a note in full if there is room, or in the small screen's words, or not at all."""
    if not note:
        return
    names = told_apart(stage.picture.names, SHORT_NAMES[-1])
    room, brief = ends[1] - ends[0], Words(stage.picture.language, names)(note)
    for words, size in ((stage.words(note), NOTE_SIZE), (brief, NOTE_SIZE), (brief, 24)):
        lines = _lines(words, size, room, most)
        if all(stage.width(line, size) <= room for line in lines):
            break
    else:  # the badges have taken its place
        return
    for nth, line in enumerate(lines):
        middle = y + (size + 3) * centred(nth, len(lines))
        stage.write(line, ends[0], middle, size, art.MUTED, "left", room)


@art.cached(64)
def _lines(words: str, size: float, room: float, most: int) -> list[str]:
    return in_lines(words, lambda line: art.width_of(line, size) <= room, most)


def _unclaimed(stage: Stage, layout: Solutions, y: float) -> None:
    claimed = {seat for row in layout.rows for seat in row.claimed_by}
    unclaimed = [chip for chip in layout.chips if chip.seat not in claimed]
    waiting = [chip._replace(state="in") for chip in unclaimed if chip.state == "out"]
    without = [chip for chip in unclaimed if chip.state != "out"]
    both = (say("claims.waiting"), waiting), (say("claims.none"), without)
    groups = [(label, chips) for label, chips in both if chips]
    widths = [stage.width(label, 28) + 50 * len(chips) + 60 for label, chips in groups]
    left = MIDDLE - sum(widths) / 2 + 30
    for (label, chips), width in zip(groups, widths, strict=True):
        x = left + stage.write(label, left, y, 28, art.MUTED, "left")
        for index, chip in enumerate(chips):
            stage.badge(chip, x + 36 + 50 * index, y, 40)
        left += width
