"""The TV's podium: it fills from last place up, the winner is crowned, and the awards come in."""

from math import cos, pi, sin
from typing import NamedTuple

from pygame import Surface

from device.model import reveal
from device.model.text import in_lines, say
from device.model.view import Rung, Standings
from device.screens.large import art
from device.screens.large.sparkles import confetti, sparkle
from device.screens.large.stage import INNER_WIDTH, MARGIN, MIDDLE, WIDTH, Stage, centred
from device.screens.shapes import CROWN, Point

STEP_COLOURS = {1: art.GOLD, 2: "#d5d9e8", 3: "#e39a5b"}
STEP_HEIGHTS = {1: 236, 2: 180, 3: 138}
LOWEST_STEP, UNTOLD_STEP, FINALISTS_STEP = 104, 56, 160
UNTOLD_COLOUR = "#5b3bb5"
AWARDS_WIDTH = 470
ROOM = INNER_WIDTH - AWARDS_WIDTH - 20
LAPS = 2.5


class Steps(NamedTuple):
    """Where the steps stand."""

    middle: float
    pitch: float
    floor: float
    columns: list[int]
    """Each step's column, the highest step first."""

    def x(self, rank: int) -> float:
        return self.middle + self.pitch * centred(self.columns[rank], len(self.columns))


def podium(stage: Stage, layout: Standings, top: float, bottom: float) -> None:
    began, columns, middle = stage.picture.entered_at, layout.columns, MIDDLE
    if layout.awards:
        aside = stage.progress(began + reveal.AWARDS_AT - 0.4, 0.4)
        middle += (MARGIN + ROOM / 2 - MIDDLE) * aside
    steps = Steps(middle, min(ROOM / max(len(columns), 1), 280), bottom - 14, columns)
    if columns:
        (_filling if layout.contenders else _crowning)(stage, layout, steps, top)
        stage.panel(middle, steps.floor + 4, steps.pitch * len(columns) + 12, 10, art.CREAM)
    if not layout.contenders:
        _awards(stage, layout, top, bottom - 4)
        confetti(stage, began)


def _filling(stage: Stage, layout: Standings, steps: Steps, top: float) -> None:
    """Each side waits at the top until its place is told. The finalists circle through the roll."""
    began, contenders = stage.picture.entered_at, layout.contenders
    seats = sorted(rung.chip.seat for rung in (*contenders, *layout.ranked))
    pitch = min(INNER_WIDTH / len(seats), 300)

    def bench(rung: Rung) -> Point:
        return MIDDLE + pitch * centred(seats.index(rung.chip.seat), len(seats)), top + 56

    roll = stage.elapsed(began + reveal.ROLL_AT, reveal.ROLL_SECONDS)
    for rank in range(len(contenders)):
        height = UNTOLD_STEP + (FINALISTS_STEP - UNTOLD_STEP) * roll
        _block(stage, steps, rank, height, UNTOLD_COLOUR)
        stage.write("?", steps.x(rank), steps.floor - height + 28, 44)
    told = zip(reversed(layout.ranked), reveal.steps_at(len(seats)), strict=False)
    for nth, (rung, at) in enumerate(told, 1):
        risen = stage.progress(began + at, reveal.STEP_SECONDS)
        _placed(stage, rung, steps, len(seats) - nth, (UNTOLD_STEP, bench(rung)), risen)
    gathered = stage.progress(began + reveal.ROLL_AT, 0.3)
    for nth, rung in enumerate(contenders):
        x, y = _between(bench(rung), _circling(steps, nth, len(contenders), roll), gathered)
        _badges(stage, rung, x, y, steps.pitch)
        if not gathered:
            stage.write(rung.chip.name, x, y + 68, 36, room=pitch - 14)


def _crowning(stage: Stage, layout: Standings, steps: Steps, top: float) -> None:
    began, finalists = stage.picture.entered_at, layout.finalists
    risen = stage.progress(began, reveal.STEP_SECONDS)
    for rank, rung in reversed(list(enumerate(layout.ranked))):
        if rung in finalists:
            start = FINALISTS_STEP, _circling(steps, finalists.index(rung), len(finalists), 1)
            head = _placed(stage, rung, steps, rank, start, risen)
        else:
            head = _placed(stage, rung, steps, rank, (0, (0, 0)), 1)
        since = began + reveal.CROWN_AT
        if rung.place == 1 and (fallen := stage.elapsed(since, reveal.CROWN_SECONDS)):
            bounce = abs(cos(1.5 * pi * fallen)) * (1 - fallen) ** 2
            stage.put(_crown(stage.scale), steps.x(rank), head - 18 - 120 * bounce)
            sparkle(stage, steps.x(rank), head + 20, since + reveal.CROWN_SECONDS / 3, 110)


def _circling(steps: Steps, nth: int, count: int, roll: float) -> Point:
    """Where a finalist is, as they go round each other faster and faster."""
    middle = sum(map(steps.x, range(count))) / count
    angle = 2 * pi * (nth / count + LAPS * roll**2)
    reach = steps.pitch * (count - 1) / 2
    return middle - reach * cos(angle), steps.floor - FINALISTS_STEP - 116 - 52 * sin(angle)


def _between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def _placed(
    stage: Stage, rung: Rung, steps: Steps, rank: int, start: tuple[float, Point], risen: float
) -> float:
    """Draw a side whose step rises from a height as it flies in from a point. Return its top."""
    x, place, room = steps.x(rank), rung.place or 0, steps.pitch - 14
    full = STEP_HEIGHTS.get(place, LOWEST_STEP)
    height = start[0] + (full - start[0]) * risen
    _block(stage, steps, rank, height, STEP_COLOURS.get(place, art.MUTED))
    stage.write(place, x, steps.floor - height + full * 0.33, min(full // 2, 100), art.INK)
    # A long name that has no room here is beside its award.
    named = stage.width(rung.chip.name, 26) <= room
    if risen > 0.9:
        points = say("points", n=rung.total)
        stage.write(points, x, steps.floor - full * 0.22, 38, art.INK, room=room - 6)
        if named:
            stage.write(rung.chip.name, x, steps.floor - height - 26, 40, room=room)
    size = _badge_size(rung, steps.pitch)
    landing = x, steps.floor - full - size / 2 - (54 if named else 8)
    _badges(stage, rung, *_between(start[1], landing, risen), steps.pitch)
    return landing[1] - size / 2


def _badge_size(rung: Rung, pitch: float) -> float:
    return min(104 if rung.place == 1 else 84, (pitch - 12) / (1 + len(rung.mates)))


def _badges(stage: Stage, rung: Rung, x: float, y: float, pitch: float) -> None:
    seats, size = (rung.chip.seat, *rung.mates), _badge_size(rung, pitch)
    for nth, seat in enumerate(seats):
        stage.badge(rung.chip._replace(seat=seat), x + size * centred(nth, len(seats)), y, size)


def _block(stage: Stage, steps: Steps, rank: int, height: float, colour: str) -> None:
    image = _block_top(stage.scale, round(steps.pitch - 12), round(height), colour)
    stage.put(image, steps.x(rank), steps.floor - round(height) / 2)


@art.cached(24)
def _block_top(scale: float, width: int, height: int, colour: str) -> Surface:
    """A step of any height is cut from one tall panel, so that none is drawn while it rises."""
    whole = art.panel(scale, width, STEP_HEIGHTS[1] + 30, colour)
    return whole.subsurface((0, 0, whole.get_width(), round(height * scale)))


@art.cached(1)
def _crown(scale: float) -> Surface:
    sketch = art.Sketch(scale, 88, 60, art.GOLD)
    sketch.shape(art.GOLD, CROWN, 44, 33, 38, 26)
    sketch.box(art.FIRE, (13, 50, 62, 9), 3)
    for x, y in ((7, 17), (44, 7), (81, 17)):
        sketch.disc(art.CREAM, x, y, 6)
    return sketch.done()


def _awards(stage: Stage, layout: Standings, top: float, floor: float) -> None:
    """Draw the record, and then the awards, which drop in from the last player's up."""
    right, awards, tallied = WIDTH - MARGIN, layout.awards, bool(layout.tally)
    left, room = right - AWARDS_WIDTH, AWARDS_WIDTH - (136 if tallied else 86)
    began = stage.picture.entered_at + reveal.AWARDS_AT
    if not stage.elapsed(began, reveal.AWARD_SECONDS):
        return
    if layout.record:
        words, width = stage.words(layout.record), AWARDS_WIDTH - 24
        lines = in_lines(words, lambda line: stage.width(line, 30) <= width, 2)
        stage.panel(left + AWARDS_WIDTH / 2, top + 32, AWARDS_WIDTH, 72, art.GOLD)
        for nth, line in enumerate(lines):
            y = top + 32 + 32 * centred(nth, len(lines))
            stage.write(line, left + AWARDS_WIDTH / 2, y, 30, art.INK, room=width)
        top += 70
    pitch = min((floor - top - 32 * tallied) / max(len(awards), 1), 100)
    first = floor - pitch * len(awards)
    if layout.tally:
        stage.write(layout.tally, right - 8, first - 12, 26, art.GOLD, "right")
    for row, (chip, award, wins) in enumerate(awards):
        since = began + reveal.AWARD_SECONDS * (len(awards) - 1 - row)
        if landed := stage.progress(since, reveal.AWARD_SECONDS):
            y = first + pitch * (row + 0.5) + 3 - 40 * (1 - landed)
            stage.panel(left + AWARDS_WIDTH / 2, y, AWARDS_WIDTH, pitch - 5)
            stage.badge(chip, left + 38, y, 48)
            name_size, size = (28, 36) if pitch > 80 else (24, 28)
            stage.write(chip.name, left + 74, y - size / 2, name_size, art.CREAM, "left", room)
            stage.write(award, left + 74, y + name_size / 2, size, art.GOLD, "left", room)
            if wins is not None:
                stage.write(wins, right - 32, y, 44, art.GOLD if wins else art.MUTED)
