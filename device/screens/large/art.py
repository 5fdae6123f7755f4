"""The TV's colours and its cached images.

Sizes are in the stage's units, and `scale` turns them into pixels.
"""

from collections.abc import Callable, Sequence
from functools import lru_cache
from math import ceil
from typing import Literal, ParamSpec, TypeVar

import pygame
from pygame import Color, Rect, Surface
from pygame.font import Font

from device import fonts
from device.fonts.letters import as_drawn
from device.screens.shapes import SEAT_COLOURS, SEAT_SHAPES, Point, ring

NIGHT, DUSK, PANEL, INK = "#140b33", "#3b1a78", "#1d1147", "#1a1033"
CREAM, MUTED, GOLD, FIRE, RED = "#fff6e0", "#b9a9e8", "#ffd23f", "#ff8a1f", "#d1203c"
NEWS, EDGE = "#1668c0", "#6f5fa8"
ARROW = ((-0.4, -1), (0.4, -1), (0.4, 0), (1, 0), (0, 1), (-1, 0), (-0.4, 0))
RADIUS, RIM = 22, 3
ROW_WIDTH = 460
"""The width from which a panel is a row that may move, and is worth packing."""
P = ParamSpec("P")
R = TypeVar("R")
_cache_clearers: list[Callable[[], None]] = []


def cached(size: int) -> Callable[[Callable[P, R]], Callable[P, R]]:
    """An `lru_cache` that `clear_caches` empties.

    The same arguments give the same surface, which is how a still sprite is recognised.
    """

    def decorate(function: Callable[P, R]) -> Callable[P, R]:
        caching = lru_cache(maxsize=size)(function)
        _cache_clearers.append(caching.cache_clear)
        return caching  # type: ignore[return-value]

    return decorate


def clear_caches() -> None:
    for clear in _cache_clearers:
        clear()


class Sketch:
    """A surface drawn at twice the size and then shrunk, as pygame's shapes have hard edges."""

    def __init__(self, scale: float, width: float, height: float, edge: str = INK) -> None:
        self._size = (max(ceil(width * scale), 1), max(ceil(height * scale), 1))
        self.scale = 2 * scale
        self.surface = Surface((2 * self._size[0], 2 * self._size[1]), pygame.SRCALPHA)
        self.surface.fill((*Color(edge)[:3], 0))

    def box(self, colour: str, box: Sequence[float], radius: float = 0, line: float = 0) -> None:
        area = [round(side * self.scale) for side in box]
        thickness = ceil(line * self.scale)
        pygame.draw.rect(self.surface, colour, area, thickness, round(radius * self.scale))

    def disc(self, colour: str, x: float, y: float, radius: float, line: float = 0) -> None:
        centre = (x * self.scale, y * self.scale)
        pygame.draw.circle(
            self.surface, colour, centre, radius * self.scale, ceil(line * self.scale)
        )

    def shape(
        self, colour: str, points: Sequence[Point], x: float, y: float, rx: float, ry: float = 0
    ) -> None:
        corners = [
            ((x + rx * a) * self.scale, (y + (ry or rx) * b) * self.scale) for a, b in points
        ]
        pygame.draw.polygon(self.surface, colour, corners)

    def write(
        self, words: str, size: float, colour: str, x: float, y: float, shadow: float = 0
    ) -> None:
        image = lettering(self.scale, words, size, colour, shadow)
        self.surface.blit(image, image.get_rect(center=(x * self.scale, y * self.scale)))

    def done(self) -> Surface:
        return pygame.transform.smoothscale(self.surface, self._size)


@cached(48)
def _font(pixels: int, *, latin: bool) -> Font:
    return Font(fonts.DISPLAY, pixels) if latin else Font(fonts.BOLD, round(pixels * 0.88))


def _font_for(words: str, pixels: float) -> Font:
    # pygame does not say which letters a font lacks, but gives them all the same measurements.
    missing, *glyphs = _font(100, latin=True).metrics("\uffff" + words)
    return _font(max(round(pixels), 4), latin=missing not in glyphs and None not in glyphs)


@cached(1024)
def width_of(words: str, size: float) -> float:
    words = as_drawn(words)
    return _font_for(words, 100).size(words)[0] * size / 100


def lettering(scale: float, words: str, size: float, colour: str, shadow: float = 0) -> Surface:
    """One line of text, padded so that the middle of a capital is the middle of the surface."""
    words = as_drawn(words)
    font = _font_for(words, size * scale)
    if not font.size(words)[0]:  # pygame refuses text with no width, such as a lone accent
        words = " "
    glyphs = [glyph for glyph in font.metrics(words) if glyph]
    baseline = max(font.get_ascent(), *(glyph[3] for glyph in glyphs), 0)
    middle = baseline - sum(glyph[3] for glyph in font.metrics("H") if glyph) // 2
    letters, drop = font.render(words, True, colour), round(shadow * scale)
    ink = letters.get_bounding_rect()
    half = max(middle - ink.top, ink.bottom - middle + drop, 1)
    image = Surface((letters.get_width(), 2 * half), pygame.SRCALPHA)
    if drop:
        image.blit(font.render(words, True, INK), (0, half - middle + drop))
    image.blit(letters, (0, half - middle))
    return image


text = cached(160)(lettering)


class Row(Surface):
    """A wide panel. Nothing need be painted under its `solid` part."""

    solid: Rect


@cached(48)
def panel(scale: float, width: float, height: float, colour: str, rim: str = "") -> Surface:
    # A wide panel is a narrow one whose middle is stretched, which is far quicker to make.
    narrow = min(width, min(height, 2 * RADIUS) + 8)
    ends = _rounded(scale, narrow, height, colour, rim)
    if narrow == width:
        return ends
    wide, (short, tall) = max(ceil(width * scale), 1), ends.get_size()
    half = short // 2
    image = (Row if width >= ROW_WIDTH else Surface)((wide, tall), pygame.SRCALPHA)
    pygame.transform.scale(ends.subsurface((half, 0, 1, tall)), (wide, tall), image)
    for x, left in ((0, 0), (wide - half, short - half)):
        image.fill((0, 0, 0, 0), (x, 0, half, tall))
        image.blit(ends, (x, 0), (left, 0, half, tall))
    if isinstance(image, Row):
        image.solid = Rect(half, 1, wide - 2 * half, tall - 2)
        image.set_alpha(255, pygame.RLEACCEL)  # its opaque runs are then copied, and not blended
    return image


@cached(48)
def _rounded(scale: float, width: float, height: float, colour: str, rim: str) -> Surface:
    sketch, radius = Sketch(scale, width, height, rim or colour), min(height / 2, RADIUS)
    sketch.box(rim or colour, (0, 0, width, height), radius)
    sketch.box(colour, (RIM, RIM, width - 2 * RIM, height - 2 * RIM), radius - RIM)
    return sketch.done()


@cached(96)
def badge(scale: float, seat: int, size: float, lit: bool = True, least: float = 0) -> Surface:
    """A seat's shape, with its number in a size of at least `least`."""
    sketch, middle = Sketch(scale, size, size), size / 2
    shape, colour = SEAT_SHAPES[seat - 1], SEAT_COLOURS[seat - 1]
    drop = 0.25 * middle if len(shape) == 3 else 0
    sketch.shape(colour if lit else EDGE, shape, middle, middle, middle)
    if not lit:
        sketch.shape(PANEL, shape, middle, middle + drop * 0.14, middle * (0.84 if drop else 0.88))
    digit = max(size * (0.52 if drop else 0.62), least)
    sketch.write(str(seat), digit, INK if lit else CREAM, middle, middle + drop)
    return sketch.done()


@cached(6)
def button_icon(scale: float, button: Literal["seat", "big", "hold"]) -> Surface:
    """A button seen from the side, so that it cannot be taken for a seat's badge."""
    sketch = Sketch(scale, 64, 56, CREAM)
    if button == "seat":
        sketch.box(CREAM, (20, 32, 24, 18), 5)
        sketch.box(MUTED, (12, 44, 40, 9), 3)
        sketch.shape(CREAM, ARROW, 32, 16, 11, 12)
        return sketch.done()
    dome = [point for point in ring(32) if point[1] < 1e-9]
    sketch.shape(CREAM, dome, 32, 45, 29, 27)
    sketch.shape(RED, dome, 32, 45, 26, 24)
    sketch.box(MUTED, (0, 44, 64, 9), 3)
    if button == "hold":
        for x in (18, 32, 46):
            sketch.disc(CREAM, x, 8, 4.5)
    return sketch.done()


def backdrop(screen: Surface) -> Surface:
    """The background: a glow with rays. It is drawn small and stretched, as it is all soft."""
    width, height = 640, 640 * screen.get_height() // screen.get_width()
    centre, glow = (width / 2, height * 0.47), Surface((width, height))
    glow.fill(NIGHT)
    for step in range(80):
        colour = Color(NIGHT).lerp(DUSK, (step / 80) ** 0.8)
        pygame.draw.circle(glow, colour, centre, 430 * (1 - step / 80))
    rays, tips = Surface((2 * width, 2 * height)), ring(36, (2 * width,), 0.5)
    for one, other in zip(tips[::2], tips[1::2], strict=True):
        corners = [(2 * centre[0] + x, 2 * centre[1] + y) for x, y in ((0, 0), one, other)]
        pygame.draw.polygon(rays, (6, 3, 11), corners)
    soft = pygame.transform.smoothscale(rays, (width, height))
    glow.blit(soft, (0, 0), special_flags=pygame.BLEND_RGB_ADD)
    image = Surface(screen.get_size(), 0, screen)
    image.blit(pygame.transform.smoothscale(glow, screen.get_size()), (0, 0))
    return image
