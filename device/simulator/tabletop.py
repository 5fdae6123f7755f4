"""What surrounds the TV in the simulator's window: the OLED, the buttons and the keys' help."""

from math import dist
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from device.locales import Words
from device.model.inputs import BIG
from device.model.text import Text
from device.screens import small
from device.screens.large import art
from device.screens.shapes import SEAT_COLOURS, SEAT_SHAPES
from device.simulator.name_entry import say

WIDTH, HEIGHT = 1000, 790
SMALLEST_SCALE = 0.25
TV = Rect(20, 14, 960, 540)
OLED = Rect(36, 596, 256, 128)
TABLE_TOP = 568
WOOD, CASE, OLED_BLUE = "#4a2c1a", "#17171c", "#9fe4ff"
BUTTONS = {
    BIG: ((640, 658), 62),
    **{seat: ((x, 658), 36) for seat, x in enumerate((356, 438, 520, 760, 842, 924), 1)},
}


class Shown(NamedTuple):
    """All that the tabletop shows."""

    oled: bytes
    buttons: tuple[tuple[int, bool, bool], ...]
    """Each button, with whether it is lit and whether it is down."""
    buzzing: bool
    language: str
    awake: bool
    mouse_seat: int | None
    prompt: Text | None


class Tabletop:
    """The box under a TV, scaled to fit in the middle of a surface."""

    def __init__(self, surface: Surface) -> None:
        self._surface, (width, height) = surface, surface.get_size()
        self._scale = scale = max(min(width / WIDTH, height / HEIGHT), SMALLEST_SCALE)
        self._corner = ((width - WIDTH * scale) / 2, (height - HEIGHT * scale) / 2)
        self.tv = self._pixels(TV)
        surface.fill("#2b1a10")
        pygame.draw.rect(surface, CASE, self._pixels(TV.inflate(20, 20)), border_radius=10)

    def button_at(self, pixel: tuple[int, int]) -> int | None:
        for button, (centre, radius) in BUTTONS.items():
            if dist(pixel, self._pixel(*centre)) <= radius * self._scale:
                return button
        return None

    def draw(self, shown: Shown) -> None:
        surface, scale, words = self._surface, self._scale, Words(shown.language)
        surface.fill(WOOD, ((0, self._pixel(0, TABLE_TOP)[1]), surface.get_size()))
        pygame.draw.rect(surface, CASE, self._pixels(Rect(20, 580, 960, 168)), border_radius=16)
        oled = pygame.image.frombytes(shown.oled, small.SIZE, "RGB")
        oled.fill(OLED_BLUE if shown.awake else "#40606c", special_flags=pygame.BLEND_RGB_MULT)
        if whole := int(2.3 * scale):  # a pixel of the OLED stays square
            oled = pygame.transform.scale_by(oled, whole)
        else:
            oled = pygame.transform.smoothscale(oled, self._pixels(OLED).size)
        self._put(oled, *OLED.center)
        for button, lit, down in shown.buttons:
            (x, y), radius = BUTTONS[button]
            self._put(_button(scale, button, radius, lit, down), x, y)
            key = words(say("sim.space")) if button == BIG else str(button)
            self._put(art.text(scale, key, 17, art.MUTED), x, y + radius + 14)
        if seat := shown.mouse_seat:
            whose = words(say("sim.mouse", seat=seat))
            self._put(art.text(scale, whose, 18, SEAT_COLOURS[seat - 1]), 438, 598)
        self._put(art.text(scale, "♪", 26, art.GOLD if shown.buzzing else "#4a4658"), 952, 598)
        keys = say("sim.keys") if len(shown.buttons) > 1 else say("sim.no-seats")
        colour = art.GOLD if shown.prompt else art.CREAM
        self._put(art.text(scale, words(shown.prompt or keys), 18, colour), WIDTH / 2, 769)

    def _put(self, image: Surface, x: float, y: float) -> None:
        self._surface.blit(image, image.get_rect(center=self._pixel(x, y)))

    def _pixel(self, x: float, y: float) -> tuple[int, int]:
        return round(self._corner[0] + x * self._scale), round(self._corner[1] + y * self._scale)

    def _pixels(self, area: Rect) -> Rect:
        return Rect(self._pixel(*area.topleft), [round(side * self._scale) for side in area.size])


@art.cached(28)
def _button(scale: float, button: int, radius: int, lit: bool, down: bool) -> Surface:
    sketch = art.Sketch(scale, 2 * radius, 2 * radius, CASE)
    colour = pygame.Color(art.RED if button == BIG else SEAT_COLOURS[button - 1])
    shade = (colour if lit else colour.lerp(CASE, 0.68)).hex
    sketch.disc(art.CREAM if lit else "#3a3a44", radius, radius, radius)
    sketch.disc("#0c0c10", radius, radius, radius - 3)
    size = radius - (10 if down else 7)
    if button == BIG:
        sketch.disc(shade, radius, radius, size)
    else:
        sketch.shape(shade, SEAT_SHAPES[button - 1], radius, radius, size * 0.82)
        drop = size * 0.2 if len(SEAT_SHAPES[button - 1]) == 3 else 0
        sketch.write(str(button), size * 0.9, art.INK, radius, radius + drop)
    return sketch.done()
