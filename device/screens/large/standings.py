"""The TV's `Standings` layout: a ranking whose rows overtake each other, or the podium."""

from math import sin

from pygame import Surface

from device.model.text import figure, say
from device.model.view import Chip, Rung, Standings
from device.screens.large import art
from device.screens.large.stage import (
    INNER_WIDTH,
    MARGIN,
    MIDDLE,
    SMALLEST_TEXT,
    WIDTH,
    Stage,
    centred,
)
from device.screens.shapes import SEAT_COLOURS, ring
from rules.dice import Dice

STEP_COLOURS = {1: art.GOLD, 2: "#d5d9e8", 3: "#e39a5b"}
AWARDS_WIDTH = 470
CONFETTI, CONFETTI_SECONDS = 36, 5.0


def standings(stage: Stage, layout: Standings, top: float, bottom: float) -> None:
    if not layout.podium:
        _ranking(stage, layout, top, bottom)
        return
    if layout.record:
        stage.panel(MIDDLE, top + 30, INNER_WIDTH, 56, art.GOLD)
        stage.write(layout.record, MIDDLE, top + 30, 40, art.INK, room=WIDTH - 3 * MARGIN)
        top += 66
    _podium(stage, layout.podium_order, top, bottom - 8)
    _awards(stage, layout, top, bottom - 8)
    _confetti(stage)


def _ranking(stage: Stage, layout: Standings, top: float, bottom: float) -> None:
    began, count = stage.picture.entered_at, len(layout.rungs)
    counted, climbed = stage.progress(began + 0.3, 0.7), stage.progress(began + 1.0, 0.6)
    pitch = min((bottom - top) / max(count, 1), 116)
    for position, rung in reversed(list(enumerate(layout.rungs))):
        slot = rung.was + (position - rung.was) * climbed
        y = (top + bottom) / 2 + pitch * centred(slot, count)
        leads = rung.place == 1 and climbed == 1
        stage.panel(MIDDLE, y, 1000, pitch - 10, rim=art.GOLD if leads else "")
        if climbed == 1 and rung.place:
            stage.write(rung.place, 190, y, 46, art.GOLD if leads else art.MUTED)
        stage.badge(rung.chip, 272, y, 62)
        for index, mate in enumerate(rung.mates, 1):
            stage.badge(Chip(mate, rung.chip.name), 272 + 66 * index, y, 62)
        indent, colour = 66 * len(rung.mates), art.CREAM if rung.place else art.MUTED
        stage.write(rung.chip.name, 330 + indent, y, 50, colour, "left", 460 - indent)
        if rung.chip.value:
            stage.write(rung.chip.value, 190, y, 26, art.MUTED, room=96)
        if rung.won is not None:
            stage.write(f"+{rung.won}", 930, y, 44, SEAT_COLOURS[rung.chip.seat - 1], "right")
        total = rung.total - round((rung.won or 0) * (1 - counted))
        stage.write(figure(total), 1104, y, 64, art.GOLD, "right")


def _podium(stage: Stage, rungs: list[Rung], top: float, floor: float) -> None:
    room = INNER_WIDTH - AWARDS_WIDTH - 12
    pitch, middle = min(room / max(len(rungs), 1), 280), MARGIN + room / 2
    for index, rung in enumerate(rungs):
        x, place = middle + pitch * centred(index, len(rungs)), rung.place or 0
        height = (floor - top - 170) * {1: 1, 2: 0.76, 3: 0.58}.get(place, 0.42)
        step = floor - height
        stage.panel(x, floor - height / 2, pitch - 12, height, STEP_COLOURS.get(place, art.MUTED))
        stage.write(place, x, step + height * 0.36, min(height // 2, 90), art.INK)
        points = say("points", n=rung.total)
        stage.write(points, x, floor - height * 0.2, 34, art.INK, room=pitch - 22)
        fall = 80 * (1 - stage.progress(stage.picture.entered_at, 0.4 + 0.7 / place))
        seats = (rung.chip.seat, *rung.mates)
        size = min(104 if place == 1 else 84, (pitch - 12) / len(seats))
        # A long name that has no room here is beside its award.
        named = stage.width(rung.chip.name, SMALLEST_TEXT + 2) <= pitch - 14
        y = step - size / 2 - (56 if named else 12) - fall
        for nth, seat in enumerate(seats):
            along = size * centred(nth, len(seats))
            stage.badge(rung.chip._replace(seat=seat), x + along, y, size)
        if named:
            stage.write(rung.chip.name, x, step - 28, 38, room=pitch - 14)


def _awards(stage: Stage, layout: Standings, top: float, floor: float) -> None:
    right, awards, tallied = WIDTH - MARGIN, layout.awards, bool(layout.tally)
    left, room = right - AWARDS_WIDTH, AWARDS_WIDTH - (140 if tallied else 90)
    pitch = min((floor - top - 34 * tallied) / max(len(awards), 1), 96)
    first = floor - pitch * len(awards)
    if layout.tally:
        stage.write(layout.tally, right - 8, first - 14, 26, art.GOLD, "right")
    for row, (chip, award, wins) in enumerate(awards):
        y = first + pitch * (row + 0.5) + 3
        stage.panel(left + AWARDS_WIDTH / 2, y, AWARDS_WIDTH, pitch - 6)
        stage.badge(chip, left + 38, y, 48)
        stage.write(chip.name, left + 74, y - pitch / 5, 24, art.MUTED, "left", room)
        stage.write(award, left + 74, y + pitch / 6, 30, art.CREAM, "left", room)
        if wins is not None:
            stage.write(wins, right - 32, y, 44, art.GOLD if wins else art.MUTED)


def _confetti(stage: Stage) -> None:
    began = stage.picture.entered_at
    time = stage.now - began
    if time >= CONFETTI_SECONDS:
        return
    stage.beat(began, 1 / 30)
    dice = Dice("confetti")
    for n in range(CONFETTI):
        x, y = dice.between(0, WIDTH) + 30 * sin(3 * time + n), dice.between(-700, -20)
        y += dice.between(290, 400) * time
        stage.put(_fleck(stage.scale, n % 6, int(time * 5 + n) % 3), x, y)


@art.cached(18)
def _fleck(scale: float, colour: int, turn: int) -> Surface:
    sketch = art.Sketch(scale, 24, 24, SEAT_COLOURS[colour])
    sketch.shape(SEAT_COLOURS[colour], ring(4, (1, 0.6), turn * 0.66), 12, 12, 12)
    return sketch.done()
