"""The TV's `Chart` layout: a staircase on the left, and bars on the right."""

from pygame import Surface

from device.model.text import say
from device.model.view import Chart
from device.screens.large import art
from device.screens.large.stage import MARGIN, WIDTH, Stage, centred
from device.screens.shapes import STAR

LEFT_WIDTH, RIGHT_WIDTH, BAR_PITCH = 470, 698, 82
AHEAD = "#4a3a86"


def chart(stage: Stage, layout: Chart, top: float, bottom: float) -> None:
    top, bottom = top + 4, bottom - 8
    x, room = MARGIN + LEFT_WIDTH / 2, LEFT_WIDTH - 40
    stage.panel(x, (top + bottom) / 2, LEFT_WIDTH, bottom - top)
    stage.write(say("chart.step", n=f"{layout.step}/{layout.steps}"), x, top + 38, 32, art.MUTED)
    stage.write(layout.step_name, x, top + 90, 48, room=room)
    height = round(bottom - top - 146)
    stairs = _stairs(stage.scale, layout.step, layout.steps, room, height)
    stage.put(stairs, x, bottom - 20 - height / 2)
    _bars(stage, layout, top, bottom)


def _bars(stage: Stage, layout: Chart, top: float, bottom: float) -> None:
    middle, floor = WIDTH - MARGIN - RIGHT_WIDTH / 2, bottom - 56
    stage.panel(middle, (top + bottom) / 2, RIGHT_WIDTH, bottom - top)
    y = top + 38 if layout.bars else (top + bottom) / 2
    stage.write(layout.caption, middle, y, 32, art.MUTED, room=RIGHT_WIDTH - 40)
    for index, (percent, label) in enumerate(layout.bars):
        x = middle + BAR_PITCH * centred(index, len(layout.bars))
        height = 10 + (floor - top - 120) * percent / 100
        is_latest = index + 1 == len(layout.bars)
        stage.panel(x, floor - height / 2, 52, height, art.GOLD if is_latest else art.MUTED)
        share = say("chart.percent", n=percent)
        stage.write(share, x, floor - height - 22, 28, room=BAR_PITCH - 4)
        stage.write(label, x, floor + 28, 28, art.MUTED, room=BAR_PITCH - 4)


@art.cached(2)
def _stairs(scale: float, step: int, steps: int, width: int, height: int) -> Surface:
    sketch, tread = art.Sketch(scale, width, height, art.PANEL), (width - 20) / steps
    for number in range(1, steps + 1):
        x, rise = 10 + tread * (number - 1), (height - 52) * number / steps
        colour = art.GOLD if number <= step else AHEAD
        sketch.box(colour, (x + 2, height - rise, tread - 4, rise), 4)
        if number == step:
            sketch.shape(art.CREAM, STAR, x + tread / 2, height - rise - 26, 24)
    return sketch.done()
