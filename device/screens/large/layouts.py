"""The TV's `Banner` and `Seats` layouts."""

from math import sin

from pygame import Surface

from device.model.view import Banner, Chip, Seats, on_seat
from device.screens.large import art
from device.screens.large.stage import INNER_WIDTH, MIDDLE, Stage, centred
from device.screens.shapes import BURST, SEAT_COLOURS

SHAKE_SECONDS = 1.1
BOOM_RED = "#b3122e"


def banner(stage: Stage, layout: Banner, top: float, bottom: float) -> None:
    y, picture = (top + bottom) / 2, stage.picture
    if layout.mood == "boom":
        force = 70 * (1 - stage.progress(picture.entered_at, SHAKE_SECONDS))
        time = stage.now - picture.entered_at
        image = _burst(stage.scale, stage.words(layout.headline))
        stage.put(image, MIDDLE + force * sin(53 * time), y + force / 2 * sin(41 * time + 1))
    elif layout.mood == "count":
        stage.put(_dial(stage.scale), MIDDLE, y)
        drop = 50 * (1 - stage.progress(picture.changed_at, 0.3))
        stage.write(layout.headline, MIDDLE, y - drop, 360, art.GOLD)
    elif layout.seat:
        stage.put(art.badge(stage.scale, layout.seat, 240), MIDDLE, y - 70)
        stage.write(layout.headline, MIDDLE, y + 130, 120, SEAT_COLOURS[layout.seat - 1])
    else:
        stage.write(layout.headline, MIDDLE, y, 190)


def seats(stage: Stage, layout: Seats, top: float, bottom: float) -> None:
    count = len(layout.chips)
    pitch, y = min(INNER_WIDTH / max(count, 1), 270), (top + bottom) / 2
    for index, chip in enumerate(layout.chips):
        x, room = MIDDLE + pitch * centred(index, count), pitch - 28
        lift = 75 if chip.value else 0
        rim = SEAT_COLOURS[chip.seat - 1] if chip.state == "in" else ""
        stage.panel(x, y, pitch - 14, 250 + 2 * lift, rim=rim)
        stage.badge(chip, x, y - lift - 30, 130)
        stage.clickable(on_seat(chip.seat), x, y, pitch - 14, 250 + 2 * lift)
        colour = art.CREAM if chip.state == "in" else art.MUTED
        stage.write(chip.name, x, y - lift + 75, 36, colour, room=room)
        if chip.value:
            width = stage.write(chip.value, x, y + 105, 110, art.GOLD, room=room)
            if layout.digit is not None:
                digit = width / len(stage.words(chip.value))
                under = x + width / 2 - digit * (layout.digit + 0.5)
                stage.panel(under, y + 165, digit, 10, art.CREAM)


def seat_badges(stage: Stage, chips: tuple[Chip, ...], y: float) -> None:
    for index, chip in enumerate(chips):
        x = MIDDLE + 196 * centred(index, len(chips))
        stage.badge(chip, x, y - 16, 72)
        stage.clickable(on_seat(chip.seat), x, y + 2, 188, 120)
        colour = art.CREAM if chip.state == "in" else art.MUTED
        stage.write(chip.name, x, y + 42, 28, colour, room=188)
        if chip.value:
            stage.write(chip.value, x + 40, y - 16, 32, art.GOLD, "left", room=104)


@art.cached(1)
def _burst(scale: float, words: str) -> Surface:
    sketch = art.Sketch(scale, 1100, 480, art.FIRE)
    for colour, size in ((art.FIRE, 1), (art.GOLD, 0.86), (art.CREAM, 0.62)):
        sketch.shape(colour, BURST, 550, 240, 550 * size, 240 * size)
    sketch.write(words, 220, BOOM_RED, 550, 240, shadow=10)
    return sketch.done()


@art.cached(1)
def _dial(scale: float) -> Surface:
    sketch = art.Sketch(scale, 460, 460, art.GOLD)
    sketch.disc(art.GOLD, 230, 230, 230)
    sketch.disc(art.PANEL, 230, 230, 214)
    return sketch.done()
