"""The TV's `Standings` layout: points fly to their players, whose rows overtake each other."""

from math import pi, sin

from pygame import Surface

from device.model import reveal
from device.model.text import figure
from device.model.view import Chip, Layout, Rung, Standings
from device.screens.large import art
from device.screens.large.stage import MIDDLE, Stage, centred
from device.screens.shapes import SEAT_COLOURS, ring

NAME_X, WON_X, TOTAL_X = 330, 900, 1104
BAR_WIDTH = 480
COUNT_STEPS, COIN_SECONDS = 3, 0.2


def standings(stage: Stage, layout: Standings, top: float, bottom: float) -> None:
    began, count = stage.picture.entered_at, len(layout.rungs)
    counted = stage.elapsed(began + reveal.COUNT_AT, reveal.COUNT_SECONDS) if layout.scored else 1
    moved = stage.elapsed(began + reveal.REORDER_AT, reveal.REORDER_SECONDS) if layout.scored else 1
    pitch = min((bottom - top) / max(count, 1), 116)
    most = max([1, *(rung.total for rung in layout.rungs)])
    height = pitch - 10
    rows = [(rung, (top + bottom) / 2 + pitch * centred(rung.was, count)) for rung in layout.rungs]
    levels, moving = _levels([rung.was for rung in layout.rungs], moved)
    for position, (rung, y) in reversed(list(enumerate(rows))):
        # The rows count in steps and out of phase, so that a frame changes one at most.
        steps = min(int(COUNT_STEPS * counted + rung.was / count), COUNT_STEPS)
        total = rung.total - round((rung.won or 0) * (1 - steps / COUNT_STEPS))
        placed = position not in moving and moved * count >= position + 1
        with stage.lowered(pitch * (levels[position] - rung.was)):
            stage.still(_row, y, height, rung.place if placed else None)
            stage.still(_side, rung, y, height)
            stage.still(_total, rung, y, height, total, total / most)
            if rung.won is not None and counted > 0:
                stage.still(_won, rung, WON_X, y)
        if rung.won and 0 < counted < 1:
            _coins(stage, rung.won, y)
    # Points on their way pass over every row. Those with farthest to go leave first.
    for rung, y in rows:
        if rung.won is not None and counted == 0:
            _flying(stage, rung, 1 - (rung.was + 1) / count, y, top - 46)


def counting_times(layout: Layout | None) -> list[float]:
    """When the rows show each total that comes between their old and their new, if any count."""
    if not (isinstance(layout, Standings) and layout.scored):
        return []
    shares = ((step + 0.1) / COUNT_STEPS for step in range(1, COUNT_STEPS))
    return [reveal.COUNT_AT + reveal.COUNT_SECONDS * share for share in shares]


def _levels(before: list[int], moved: float) -> tuple[list[float], set[int]]:
    """Where each row is by now, in rows from the top, and which have yet to arrive.

    The leader climbs first, past one row at a time, so that no row is hidden for long.
    """
    count = len(before)
    passes = [
        (climber, passed)
        for climber in range(count)
        for passed in sorted(range(climber, count), key=lambda row: -before[row])
        if before[passed] < before[climber]
    ]
    done = len(passes) * moved * moved * (3 - 2 * moved)  # gently at both ends
    levels = [float(was) for was in before]
    for nth, (climber, passed) in enumerate(passes):
        share = min(max(done - nth, 0), 1)
        levels[climber] -= share
        levels[passed] += share
    return levels, {row for pair in passes[int(done) :] for row in pair}


def _row(stage: Stage, y: float, height: float, place: int | None) -> None:
    stage.panel(MIDDLE, y, 1000, height, rim=art.GOLD if place == 1 else "")
    if place:
        stage.write(place, 190, y, 46, art.GOLD if place == 1 else art.MUTED)


def _side(stage: Stage, rung: Rung, y: float, height: float) -> None:
    chip = rung.chip
    if chip.value:
        stage.write(chip.value, 190, y, 26, art.MUTED, room=96)
    for index, seat in enumerate((chip.seat, *rung.mates)):
        stage.badge(Chip(seat, chip.name) if index else chip, 272 + 66 * index, y, 62)
    indent, colour = 66 * len(rung.mates), art.CREAM if rung.place else art.MUTED
    left, room = NAME_X + indent, BAR_WIDTH - indent
    stage.write(chip.name, left, y - 10, min(50, round(height * 0.66)), colour, "left", room)


def _total(stage: Stage, rung: Rung, y: float, height: float, total: int, share: float) -> None:
    """Draw a total, and a bar for its `share` of the highest."""
    if total > 0:
        indent = 66 * len(rung.mates)
        length, colour = 10 + (BAR_WIDTH - indent - 10) * share, SEAT_COLOURS[rung.chip.seat - 1]
        stage.panel(NAME_X + indent + length / 2, y + height * 0.3, length, 10, colour)
    stage.write(figure(total), TOTAL_X, y, 68, art.GOLD, "right", 140)


def _flying(stage: Stage, rung: Rung, turn: float, y: float, source_y: float) -> None:
    """Draw a round's points on their way from the top of the screen, each in its `turn`."""
    since = stage.picture.entered_at + reveal.FLY_AT + turn * reveal.FLY_SECONDS / 2
    if flown := stage.progress(since, reveal.FLY_SECONDS * (1 - turn / 2)):
        x = MIDDLE + (WON_X - MIDDLE) * flown + 170 * sin(pi * flown)
        _won(stage, rung, x, source_y + (y - source_y) * flown)


def _won(stage: Stage, rung: Rung, x: float, y: float) -> None:
    fill = SEAT_COLOURS[rung.chip.seat - 1] if rung.won else art.DUSK
    stage.panel(x, y, 116, 56, fill)
    stage.write(f"{rung.won:+}", x, y, 46, art.INK if rung.won else art.CREAM, room=104)


def _coins(stage: Stage, won: int, y: float) -> None:
    """Draw the coins that hop from the round's points into the total as it counts."""
    count, began = min(won, COUNT_STEPS), stage.picture.entered_at + reveal.COUNT_AT
    for nth in range(count):
        since = began + (reveal.COUNT_SECONDS - COIN_SECONDS) * nth / max(count - 1, 1)
        if 0 < (hop := stage.elapsed(since, COIN_SECONDS)) < 1:
            stage.put(_coin(stage.scale), WON_X + 50 + 110 * hop, y - 38 * sin(pi * hop))


@art.cached(1)
def _coin(scale: float) -> Surface:
    sketch = art.Sketch(scale, 30, 30, art.FIRE)
    sketch.disc(art.FIRE, 15, 15, 15)
    sketch.disc(art.GOLD, 15, 15, 12)
    sketch.shape(art.FIRE, ring(10, (1, 0.45)), 15, 15, 9)
    return sketch.done()
