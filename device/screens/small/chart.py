"""The OLED's `Chart` layout: a staircase, small bars, and the last bar's share."""

from device.model.text import say
from device.model.view import Chart
from device.screens.small.pen import LINE, WIDTH, Pen

STAIRS_WIDTH, BAR_PITCH, SHARE_WIDTH = 56, 4, 31


def chart(pen: Pen, layout: Chart, top: int, bottom: int) -> None:
    if bottom - top >= 3 * LINE:
        pen.write_centred(layout.step_name, top)
        top += LINE + 1
    floor, tread = bottom - 2, STAIRS_WIDTH // layout.steps
    left = 0 if layout.bars else (WIDTH - STAIRS_WIDTH) // 2
    for number in range(1, layout.steps + 1):
        x, y = left + tread * (number - 1), floor - (floor - top) * number // layout.steps
        pen.draw.rectangle((x, y, x + tread - 2, floor if number <= layout.step else y), 1)
    pen.write(f"{layout.step}/{layout.steps}", left, top - 1, STAIRS_WIDTH)
    for age, bar in enumerate(reversed(layout.bars), 1):
        x = WIDTH - SHARE_WIDTH - BAR_PITCH * age
        pen.draw.rectangle((x, floor - (floor - top) * bar.percent // 100, x + 2, floor), 1)
    if layout.bars:
        share = say("chart.percent", n=layout.bars[-1].percent)
        pen.write(share, WIDTH, (top + floor - LINE) // 2 + 1, SHARE_WIDTH, "right")
