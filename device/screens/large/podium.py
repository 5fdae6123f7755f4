"""The TV's podium: it fills from last place up, the winner is crowned, and the awards come in."""

from math import cos, pi, sin
from typing import NamedTuple

from pygame import Surface

from device.model import reveal
from device.model.text import Text, in_lines, say
from device.model.view import PlayerAward, Rung, Standings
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
STEPS_X, LIST_LEFT = MARGIN + ROOM / 2, WIDTH - MARGIN - AWARDS_WIDTH
LONE_PITCH = 2 * (LIST_LEFT - MIDDLE - 16)
"""A lone step stands in the middle of the screen, and so must stop short of the awards."""
NOTE_SECONDS = 4.0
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
    if columns := layout.columns:
        steps = Steps(STEPS_X, min(ROOM / len(columns), 280), bottom - 14, columns)
        if len(columns) == 1:
            steps = steps._replace(middle=MIDDLE, pitch=LONE_PITCH)
        if layout.contenders:
            stage.still(_filling, layout, steps, top)
        else:
            stage.still(_crowning, layout, steps)
        stage.panel(steps.middle, steps.floor + 4, steps.pitch * len(columns) + 12, 10, art.CREAM)
    if not layout.contenders:
        stage.still(_awards, layout, top, bottom - 4)
        confetti(stage, stage.picture.entered_at)


def _filling(stage: Stage, layout: Standings, steps: Steps, top: float) -> None:
    """Each side waits on the right until its place is told. The finalists circle in the roll."""
    began, contenders = stage.picture.entered_at, layout.contenders
    seats = sorted(rung.chip.seat for rung in (*contenders, *layout.ranked))
    pitch = min((steps.floor - top) / len(seats), 100)

    def bench(rung: Rung) -> Point:
        row = centred(seats.index(rung.chip.seat), len(seats))
        return LIST_LEFT + 48, (top + steps.floor) / 2 + pitch * row

    for rung in contenders:
        stage.still(_waiting, rung, bench(rung)[1], pitch)
    roll = stage.elapsed(began + reveal.ROLL_AT, reveal.ROLL_SECONDS)
    for rank in range(len(contenders)):
        height = UNTOLD_STEP + (FINALISTS_STEP - UNTOLD_STEP) * roll
        _block(stage, steps, rank, height, UNTOLD_COLOUR)
        stage.write("?", steps.x(rank), steps.floor - height + 28, 40)
    told = zip(reversed(layout.ranked), reveal.steps_at(len(seats)), strict=False)
    for nth, (rung, at) in enumerate(told, 1):
        risen = stage.progress(began + at, reveal.STEP_SECONDS)
        stage.still(_placed, rung, steps, len(seats) - nth, (UNTOLD_STEP, bench(rung)), risen)
    if gathered := stage.progress(began + reveal.ROLL_AT, reveal.STEP_SECONDS):
        for nth, rung in enumerate(contenders):
            circling = _circling(steps, nth, len(contenders), roll)
            _badges(stage, rung, *_between(bench(rung), circling, gathered), steps.pitch)


def _waiting(stage: Stage, rung: Rung, y: float, pitch: float) -> None:
    stage.panel(LIST_LEFT + AWARDS_WIDTH / 2, y, AWARDS_WIDTH, pitch - 5)
    for nth, seat in enumerate((rung.chip.seat, *rung.mates)):
        stage.badge(rung.chip._replace(seat=seat), LIST_LEFT + 38 + 50 * nth, y, 48)
    indent = 74 + 50 * len(rung.mates)
    room = AWARDS_WIDTH - indent - 12
    stage.write(rung.chip.name, LIST_LEFT + indent, y, 40, art.CREAM, "left", room)


def _crowning(stage: Stage, layout: Standings, steps: Steps) -> None:
    began, finalists = stage.picture.entered_at, layout.finalists
    risen = stage.progress(began, reveal.STEP_SECONDS)
    for rank, rung in reversed(list(enumerate(layout.ranked))):
        if rung in finalists:
            start = FINALISTS_STEP, _circling(steps, finalists.index(rung), len(finalists), 1)
            stage.still(_placed, rung, steps, rank, start, risen)
        else:
            stage.still(_placed, rung, steps, rank, (0, (0, 0)), 1)
        since = began + reveal.CROWN_AT
        if rung.place == 1 and (fallen := stage.elapsed(since, reveal.CROWN_SECONDS)):
            head = _landing(stage, rung, steps) - _badge_size(rung, steps.pitch) / 2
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
) -> None:
    """Draw a side whose step rises from a height as it flies in from a point."""
    x, place, room = steps.x(rank), rung.place or 0, steps.pitch - 14
    full = STEP_HEIGHTS.get(place, LOWEST_STEP)
    height = start[0] + (full - start[0]) * risen
    _block(stage, steps, rank, height, STEP_COLOURS.get(place, art.MUTED))
    stage.write(place, x, steps.floor - height + full * 0.33, 100 if full > 150 else 58, art.INK)
    if risen > 0.9:
        points = say("points", n=rung.total)
        stage.write(points, x, steps.floor - full * 0.22, 36, art.INK, room=room - 6)
        if _named(stage, rung, steps):
            stage.write(rung.chip.name, x, steps.floor - height - 26, 40, room=room)
    _badges(stage, rung, *_between(start[1], (x, _landing(stage, rung, steps)), risen), steps.pitch)


def _named(stage: Stage, rung: Rung, steps: Steps) -> bool:
    """Whether a name has room on its step. One that has not is beside its award."""
    return stage.width(rung.chip.name, 26) <= steps.pitch - 14


def _landing(stage: Stage, rung: Rung, steps: Steps) -> float:
    """The height of the middle of a side's badges, once they are on their step."""
    step = steps.floor - STEP_HEIGHTS.get(rung.place or 0, LOWEST_STEP)
    return step - _badge_size(rung, steps.pitch) / 2 - (54 if _named(stage, rung, steps) else 8)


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
    """Draw the record and notes in turn. The awards drop in from the last player's up."""
    awards, began = layout.awards, stage.picture.entered_at + reveal.AWARDS_AT
    if not stage.elapsed(began, reveal.AWARD_SECONDS):
        return
    if told := [*filter(None, [layout.record]), *layout.notes]:
        turn = stage.beat(began, NOTE_SECONDS) % len(told) if told[1:] else 0
        stage.still(_record, told[turn], top + 32)
        top += 70
    pitch = min((floor - top - (32 if layout.tally else 0)) / max(len(awards), 1), 100)
    first = floor - pitch * len(awards)
    if layout.tally:
        stage.write(layout.tally, WIDTH - MARGIN - 8, first - 12, 26, art.GOLD, "right")
    for row, award in reversed(list(enumerate(awards))):
        since = began + reveal.AWARD_SECONDS * (len(awards) - 1 - row)
        if landed := stage.progress(since, reveal.AWARD_SECONDS):
            with stage.lowered(-40 * (1 - landed)):
                stage.still(_award, award, first + pitch * (row + 0.5) + 3, pitch)


def _record(stage: Stage, record: Text, y: float) -> None:
    x, room = LIST_LEFT + AWARDS_WIDTH / 2, AWARDS_WIDTH - 24
    lines = in_lines(stage.words(record), lambda line: stage.width(line, 30) <= room, 2)
    stage.panel(x, y, AWARDS_WIDTH, 72, art.GOLD)
    for nth, line in enumerate(lines):
        stage.write(line, x, y + 32 * centred(nth, len(lines)), 30, art.INK, room=room)


def _award(stage: Stage, given: PlayerAward, y: float, pitch: float) -> None:
    (chip, award, wins), left = given, LIST_LEFT
    room = AWARDS_WIDTH - (86 if wins is None else 136)
    name_size, size = (28, 36) if pitch > 80 else (24, 28)
    stage.panel(left + AWARDS_WIDTH / 2, y, AWARDS_WIDTH, pitch - 5)
    stage.badge(chip, left + 38, y, 48)
    stage.write(chip.name, left + 74, y - size / 2, name_size, art.CREAM, "left", room)
    stage.write(award, left + 74, y + name_size / 2, size, art.GOLD, "left", room)
    if wins is not None:
        stage.write(wins, WIDTH - MARGIN - 32, y, 44, art.GOLD if wins else art.MUTED)
