"""The TV's flourishes: a burst of stars, and confetti."""

from functools import cache
from math import sin

from pygame import Surface

from device.screens.large import art
from device.screens.large.stage import HEIGHT, Stage
from device.screens.shapes import SEAT_COLOURS, ring
from rules.dice import Dice

SPARKLE_SECONDS = 0.5
CONFETTI, CONFETTI_SECONDS = 24, 5.0


def sparkle(stage: Stage, x: float, y: float, since: float, reach: float = 70) -> None:
    """Stars fly out from a point, and dwindle."""
    if 0 < (age := stage.elapsed(since, SPARKLE_SECONDS)) < 1:
        out = reach * (0.5 + 0.6 * stage.progress(since, SPARKLE_SECONDS))
        for dx, dy in ring(10, (1, 0.8), 0.3):
            stage.put(_star(stage.scale, 32 - 8 * int(age * 4)), x + 1.5 * out * dx, y + out * dy)


def confetti(stage: Stage, since: float) -> None:
    if 0 < (age := stage.elapsed(since, CONFETTI_SECONDS)) < 1:
        time = age * CONFETTI_SECONDS
        for n, (x, y, speed) in enumerate(_flecks()):
            if -HEIGHT / 10 < (fallen := y + speed * time) < HEIGHT * 1.1:
                fleck = _fleck(stage.scale, n % 6, int(time * 5 + n) % 3)
                stage.put(fleck, x + 30 * sin(3 * time + n), fallen)


@cache
def _flecks() -> list[tuple[float, float, float]]:
    """Where each fleck starts, and its speed. They come evenly, so that no frame has them all."""
    dice = Dice("confetti")
    return [
        (dice.between(40, 1240), -20 - 900 * n / CONFETTI, dice.between(340, 480))
        for n in range(CONFETTI)
    ]


@art.cached(4)
def _star(scale: float, size: int) -> Surface:
    sketch = art.Sketch(scale, size, size, art.GOLD)
    sketch.shape(art.GOLD, ring(8, (1, 0.38)), size / 2, size / 2, size / 2)
    return sketch.done()


@art.cached(18)
def _fleck(scale: float, colour: int, turn: int) -> Surface:
    sketch = art.Sketch(scale, 24, 24, SEAT_COLOURS[colour])
    sketch.shape(SEAT_COLOURS[colour], ring(4, (1, 0.6), turn * 0.66), 12, 12, 12)
    return sketch.done()
