"""A game's tile in the main menu: a picture made of flat shapes, and one line.

A picture is 100 units wide and 80 high, with its origin at the top left. It lies on a dark panel.
"""

from math import cos, pi, radians, sin
from typing import NamedTuple

from device.model.text import Text

WIDTH, HEIGHT = 100, 80
INK, CREAM, GOLD, FIRE, RED = "#1a1033", "#fff6e0", "#ffd23f", "#ff8a1f", "#d1203c"
Point = tuple[float, float]


class Shape(NamedTuple):
    """A filled polygon."""

    colour: str
    points: tuple[Point, ...]


class Label(NamedTuple):
    """Digits or signs, centred on a point. They read the same in every language."""

    colour: str
    signs: str
    x: float
    y: float
    size: float


class Tile(NamedTuple):
    line: Text
    """What the game is, in a few words."""
    shapes: tuple[Shape, ...]
    """From back to front."""
    labels: tuple[Label, ...] = ()


def star(colour: str, x: float, y: float, *radii: float, corners: int = 16) -> Shape:
    """A polygon whose corners take the radii in turn, clockwise from the top."""
    polar = ((radii[n % len(radii)], 2 * pi * n / corners) for n in range(corners))
    return _placed(colour, [(r * sin(a), -r * cos(a)) for r, a in polar], x, y, 0)


def disc(colour: str, x: float, y: float, radius: float) -> Shape:
    return star(colour, x, y, radius, corners=40)


def box(colour: str, x: float, y: float, width: float, height: float, tilt: float = 0) -> Shape:
    """A rounded rectangle around a point, turned clockwise by `tilt` degrees."""
    radius = min(width / 2, height / 2, 3.5)
    dx, dy = width / 2 - radius, height / 2 - radius
    points = [
        (cx + radius * cos(angle), cy + radius * sin(angle))
        for quarter, (cx, cy) in enumerate(((dx, dy), (-dx, dy), (-dx, -dy), (dx, -dy)))
        for angle in (radians(90 * quarter + 30 * step) for step in range(4))
    ]
    return _placed(colour, points, x, y, radians(tilt))


def card(colour: str, x: float, y: float, height: float, tilt: float = 0) -> tuple[Shape, Shape]:
    """A playing card with a pale edge."""
    width = height * 0.72
    return box(CREAM, x, y, width, height, tilt), box(colour, x, y, width - 4, height - 4, tilt)


def _placed(colour: str, points: list[Point], x: float, y: float, angle: float) -> Shape:
    c, s = cos(angle), sin(angle)
    moved = ((round(x + a * c - b * s, 1), round(y + a * s + b * c, 1)) for a, b in points)
    return Shape(colour, tuple(moved))
