"""The simulator in a window: the TV, the OLED's pixels, and buttons to click or to key."""

import time
from contextlib import suppress
from math import dist

import pygame
from pygame import Rect, Surface

from device.drivers import sdl
from device.locales import Words
from device.model.inputs import BIG, Arrow, PauseKey
from device.model.view import Picture
from device.runtime.main_thread import MainThread
from device.screens import small
from device.screens.large import LargeScreen, art
from device.screens.shapes import SEAT_COLOURS, SEAT_SHAPES
from device.simulator.mouse import Hover, Mouse
from device.simulator.name_entry import NameEntry, say
from device.simulator.pads import Pads
from device.simulator.wiring import Wiring
from rules.sheet import SEATS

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
# By place on the keyboard, not by letter: a French one needs Shift for its digits.
SEAT_KEYS = {
    first + seat - 1: seat for first in (pygame.KSCAN_1, pygame.KSCAN_KP_1) for seat in SEATS
}
BIG_KEYS = (pygame.K_SPACE, pygame.K_RETURN, pygame.K_KP_ENTER)
ARROWS = {pygame.K_UP: -1, pygame.K_LEFT: -1, pygame.K_DOWN: 1, pygame.K_RIGHT: 1}


def open_window() -> Surface:
    """Open a window that suits the desktop's height, or raise `pygame.error`."""
    with sdl.STARTING:
        pygame.display.init()
    pygame.font.init()
    pygame.display.set_caption("tapboom")
    screen_height = pygame.display.get_desktop_sizes()[0][1]
    scale = min(max((screen_height - 90) / HEIGHT, 0.6), 1.5)
    return pygame.display.set_mode((round(WIDTH * scale), round(HEIGHT * scale)), pygame.RESIZABLE)


class Window:
    def __init__(self, surface: Surface, wiring: Wiring, main: MainThread) -> None:
        self._wiring, self._main = wiring, main
        self._mouse = Mouse()
        self._hover: Hover | None = None
        self._clicked: int | None = None
        self._naming: NameEntry | None = None
        self._name_begun = False
        self._oled = bytes(3 * small.SIZE[0] * small.SIZE[1])
        self._lay_out(surface.get_size())

    def _lay_out(self, size: tuple[int, int]) -> None:
        """Scale everything to fit a window of this size, in its middle."""
        self._scale = scale = max(min(size[0] / WIDTH, size[1] / HEIGHT), SMALLEST_SCALE)
        self._corner = ((size[0] - WIDTH * scale) / 2, (size[1] - HEIGHT * scale) / 2)
        # Not the window's own surface, which SDL frees at any resize.
        self._surface = surface = Surface(size)
        surface.fill("#2b1a10")
        pygame.draw.rect(surface, CASE, self._pixels(TV.inflate(20, 20)), border_radius=10)
        # The TV redraws only what changed, so the pointer's outline must stay off its surface.
        self._outlined_tv = Surface(self._pixels(TV).size)
        self._tv = LargeScreen(self._outlined_tv.copy())
        self._pointer: tuple[int, int] | None = None
        self._drawn: tuple[Picture, float | None] | None = None
        self._table_shown: object = None

    def run(self, pads: Pads) -> None:
        clock = pygame.time.Clock()
        while not self._main.stopping:
            for event in (events := pygame.event.get()):
                self._handle(event)
            pads.step(events, time.monotonic())
            self._wiring.step()
            self._draw()
            clock.tick(120)  # often, as a key's time is when it is seen here

    def _handle(self, event: pygame.Event) -> None:
        match event.type:
            case pygame.QUIT:
                self._main.stop()
            case pygame.KEYDOWN | pygame.TEXTINPUT if self._naming:
                self._type(self._naming, event)
            case pygame.KEYDOWN:
                self._key_down(event)
            case pygame.KEYUP if (button := _button_of(event)) is not None:
                self._wiring.release(button)
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                self._click(event.pos)
            case pygame.MOUSEBUTTONUP if self._clicked is not None:
                self._wiring.release(self._clicked)
                self._clicked = None
            case pygame.MOUSEMOTION:
                self._pointer = self._on_tv(event.pos)
            case pygame.MOUSEWHEEL if event.y:
                self._main.inbox.put(Arrow(-1 if event.y > 0 else 1))
            case pygame.WINDOWLEAVE:
                self._pointer = None
            case pygame.WINDOWEXPOSED:
                self._table_shown = None

    def _key_down(self, event: pygame.Event) -> None:
        if event.key == pygame.K_n:
            self._naming, self._name_begun = NameEntry(), False
        elif (button := _button_of(event)) is not None:
            self._wiring.press(button)
        elif event.key in ARROWS:
            self._main.inbox.put(Arrow(ARROWS[event.key]))
        elif event.key == pygame.K_p:
            self._main.inbox.put(PauseKey())
        elif event.key == pygame.K_q:
            self._main.stop()

    def _type(self, entry: NameEntry, event: pygame.Event) -> None:
        if event.type == pygame.TEXTINPUT:
            if self._name_begun:  # the text of N and of the seat's key is no part of the name
                entry.type(event.text)
        elif entry.seat is None and event.scancode in SEAT_KEYS:
            entry.seat = SEAT_KEYS[event.scancode]
        elif event.key in (pygame.K_ESCAPE, pygame.K_RETURN, pygame.K_KP_ENTER):
            if event.key != pygame.K_ESCAPE and (named := entry.named()):
                self._main.inbox.put(named)
            self._naming = None
        elif event.key == pygame.K_BACKSPACE:
            entry.erase()
        else:
            self._name_begun = entry.seat is not None

    def _click(self, pixel: tuple[int, int]) -> None:
        if on_tv := self._on_tv(pixel):
            self._main.inbox.put(self._mouse.click(on_tv))
        for button, (centre, radius) in BUTTONS.items():
            if dist(pixel, self._pixel(*centre)) <= radius * self._scale:
                self._clicked = button
                self._wiring.press(button)

    def _on_tv(self, pixel: tuple[int, int]) -> tuple[int, int] | None:
        tv = self._pixels(TV)
        return (pixel[0] - tv.left, pixel[1] - tv.top) if tv.collidepoint(pixel) else None

    def _draw(self) -> None:
        wiring, now = self._wiring, time.monotonic()
        # Read first, as the loop writes it last: an offer must never be ahead of its picture.
        views = wiring.seat_views
        if not (picture := wiring.picture):
            return
        screen = pygame.display.get_surface() or self._surface
        if screen.get_size() != self._surface.get_size():
            self._lay_out(screen.get_size())
        changed = False
        drawn, due = self._drawn or (None, None)
        if picture is not drawn or (due is not None and due <= now):
            areas, tv_due = self._tv.draw(picture, now)
            image, oled_due = small.draw(picture, now)
            self._oled, changed = image.convert("RGB").tobytes(), bool(areas)
            self._drawn = picture, min(filter(None, (tv_due, oled_due)), default=None)
        self._mouse.update(self._tv.click_areas, views, picture.entered_at)
        hover = self._mouse.hover(self._pointer) if self._pointer else None
        if changed or hover != self._hover:
            changed = True
            self._draw_tv(hover)
        lamps = [(wiring.is_lit(button), wiring.is_down(button)) for button in wiring.buttons]
        table = (
            self._oled,
            lamps,
            wiring.buzzing,
            picture.language,
            picture.wakefulness,
            self._mouse.seat,
            self._naming and self._naming.prompt,
        )
        if table != self._table_shown:
            self._table_shown, changed = table, True
            self._draw_table(picture, lamps)
        if changed:
            screen.blit(self._surface, (0, 0))
            pygame.display.flip()

    def _draw_tv(self, hover: Hover | None) -> None:
        tv, scale = self._outlined_tv, self._scale
        tv.blit(self._tv.surface, (0, 0))
        if hover:
            outline = hover.area.inflate(10 * scale, 10 * scale)
            colour = SEAT_COLOURS[hover.seat - 1]
            pygame.draw.rect(tv, colour, outline, round(4 * scale), round(14 * scale))
            if hover.chose:
                badge = art.badge(scale, hover.seat, 30)
                tv.blit(badge, badge.get_rect(center=outline.topleft))
        self._surface.blit(tv, self._pixels(TV))
        if bool(hover) != bool(self._hover):
            with suppress(pygame.error):  # not every video driver has cursors
                pygame.mouse.set_cursor(
                    pygame.SYSTEM_CURSOR_HAND if hover else pygame.SYSTEM_CURSOR_ARROW
                )
        self._hover = hover

    def _draw_table(self, picture: Picture, lamps: list[tuple[bool, bool]]) -> None:
        surface, words = self._surface, Words(picture.language)
        surface.fill(WOOD, ((0, self._pixel(0, TABLE_TOP)[1]), surface.get_size()))
        pygame.draw.rect(surface, CASE, self._pixels(Rect(20, 580, 960, 168)), border_radius=16)
        oled = pygame.image.frombytes(self._oled, small.SIZE, "RGB")
        tint = OLED_BLUE if picture.wakefulness == "awake" else "#40606c"
        oled.fill(tint, special_flags=pygame.BLEND_RGB_MULT)
        if whole := int(2.3 * self._scale):  # a pixel of the OLED stays square
            oled = pygame.transform.scale_by(oled, whole)
        else:
            oled = pygame.transform.smoothscale(oled, self._pixels(OLED).size)
        surface.blit(oled, oled.get_rect(center=self._pixels(OLED).center))
        for button, (lit, down) in enumerate(lamps):
            (x, y), radius = BUTTONS[button]
            self._put(_button(self._scale, button, radius, lit, down), x, y)
            key = words(say("sim.space")) if button == BIG else str(button)
            self._put(art.text(self._scale, key, 17, art.MUTED), x, y + radius + 14)
        if seat := self._mouse.seat:
            whose = words(say("sim.mouse", seat=seat))
            self._put(art.text(self._scale, whose, 18, SEAT_COLOURS[seat - 1]), 438, 598)
        colour = art.GOLD if self._wiring.buzzing else "#4a4658"
        self._put(art.text(self._scale, "♪", 26, colour), 952, 598)
        keys = words(self._naming.prompt if self._naming else say("sim.keys"))
        colour = art.GOLD if self._naming else art.CREAM
        self._put(art.text(self._scale, keys, 19, colour), WIDTH / 2, 769)

    def _put(self, image: Surface, x: float, y: float) -> None:
        self._surface.blit(image, image.get_rect(center=self._pixel(x, y)))

    def _pixel(self, x: float, y: float) -> tuple[int, int]:
        return round(self._corner[0] + x * self._scale), round(self._corner[1] + y * self._scale)

    def _pixels(self, area: Rect) -> Rect:
        return Rect(self._pixel(*area.topleft), [round(side * self._scale) for side in area.size])


def _button_of(key: pygame.Event) -> int | None:
    return BIG if key.key in BIG_KEYS else SEAT_KEYS.get(key.scancode)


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
