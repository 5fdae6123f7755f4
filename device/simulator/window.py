"""The simulator in a window: the TV, alone or above the box, with the keys and the mouse."""

import time
from contextlib import suppress

import pygame
from pygame import Surface

from device.drivers import sdl
from device.locales import Words
from device.model.inputs import BIG, Arrow, PauseKey
from device.model.view import Picture
from device.runtime.main_thread import MainThread
from device.screens import small
from device.screens.large import LargeScreen, art
from device.screens.shapes import SEAT_COLOURS
from device.simulator.mouse import BigPress, Hover, Mouse
from device.simulator.name_entry import NameEntry
from device.simulator.pads import Pads
from device.simulator.tabletop import HEIGHT, TV, WIDTH, Shown, Tabletop
from device.simulator.wiring import Wiring
from rules.sheet import SEATS

# By place on the keyboard, not by letter: a French one needs Shift for its digits.
SEAT_KEYS = {
    first + seat - 1: seat for first in (pygame.KSCAN_1, pygame.KSCAN_KP_1) for seat in SEATS
}
BIG_KEYS = (pygame.K_SPACE, pygame.K_RETURN, pygame.K_KP_ENTER)
SCREEN_KEYS = (pygame.K_f, pygame.K_F11)
ARROWS = {pygame.K_UP: -1, pygame.K_LEFT: -1, pygame.K_DOWN: 1, pygame.K_RIGHT: 1}


def open_window() -> Surface:
    """Open a window that suits the desktop's height, or raise `pygame.error`."""
    with sdl.STARTING:
        pygame.display.init()
    pygame.font.init()
    pygame.display.set_caption("tapboom")
    return _windowed()


def _windowed() -> Surface:
    screen_height = pygame.display.get_desktop_sizes()[0][1]
    scale = min(max((screen_height - 90) / HEIGHT, 0.6), 1.5)
    return pygame.display.set_mode((round(WIDTH * scale), round(HEIGHT * scale)), pygame.RESIZABLE)


class Window:
    def __init__(
        self, surface: Surface, wiring: Wiring, main: MainThread, *, full_screen: bool = False
    ) -> None:
        self._wiring, self._main, self._full_screen = wiring, main, False
        self._mouse = Mouse()
        self._hover: Hover | None = None
        self._clicked: int | None = None
        self._naming: NameEntry | None = None
        self._name_begun = False
        self._oled = bytes(3 * small.SIZE[0] * small.SIZE[1])
        self._lay_out(surface.get_size())
        if full_screen:
            self._switch_screen()

    def _switch_screen(self) -> None:
        """Go from the window to the TV alone on the whole screen, or back."""
        self._full_screen = full = not self._full_screen
        whole = pygame.display.get_desktop_sizes()[0]
        surface = pygame.display.set_mode(whole, pygame.FULLSCREEN) if full else _windowed()
        pygame.mouse.set_visible(not full)  # until it moves
        self._lay_out(surface.get_size())

    def _lay_out(self, size: tuple[int, int]) -> None:
        # Not the window's own surface, which SDL frees at any resize.
        self._surface = surface = Surface(size)
        self._tabletop = None if self._full_screen else Tabletop(surface)
        self._tv_area = self._tabletop.tv if self._tabletop else surface.get_rect()
        # The TV redraws only what changed, so the pointer's outline must stay off its surface.
        self._outlined_tv = Surface(self._tv_area.size)
        self._tv = LargeScreen(self._outlined_tv.copy())
        self._pointer: tuple[int, int] | None = None
        self._drawn: tuple[Picture, float | None] | None = None
        self._shown: Shown | None = None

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
                pygame.mouse.set_visible(True)
                self._pointer = self._on_tv(event.pos)
            case pygame.MOUSEWHEEL if event.y:
                self._main.inbox.put(Arrow(-1 if event.y > 0 else 1))
            case pygame.WINDOWLEAVE:
                self._pointer = None
            case pygame.WINDOWEXPOSED:
                self._shown = None

    def _key_down(self, event: pygame.Event) -> None:
        if event.key == pygame.K_n:
            self._naming, self._name_begun = NameEntry(), False
        elif (button := _button_of(event)) is not None:
            self._wiring.press(button)
        elif event.key in ARROWS:
            self._main.inbox.put(Arrow(ARROWS[event.key]))
        elif event.key == pygame.K_p:
            self._main.inbox.put(PauseKey())
        elif event.key in SCREEN_KEYS or (event.key == pygame.K_ESCAPE and self._full_screen):
            self._switch_screen()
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
            if isinstance(click := self._mouse.click(on_tv), BigPress):
                self._press_by_mouse(BIG)
            else:
                self._main.inbox.put(click)
        elif self._tabletop and (button := self._tabletop.button_at(pixel)) is not None:
            self._press_by_mouse(button)

    def _press_by_mouse(self, button: int) -> None:
        self._clicked = button
        self._wiring.press(button)

    def _on_tv(self, pixel: tuple[int, int]) -> tuple[int, int] | None:
        tv = self._tv_area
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
        shown = Shown(
            self._oled,
            tuple((each, wiring.is_lit(each), wiring.is_down(each)) for each in wiring.buttons),
            wiring.buzzing,
            picture.language,
            picture.wakefulness == "awake",
            self._mouse.seat,
            self._naming.prompt if self._naming else None,
        )
        if not changed and (hover, shown) == (self._hover, self._shown):
            return
        self._draw_tv(hover)
        if self._tabletop and shown != self._shown:
            self._tabletop.draw(shown)
        elif not self._tabletop and shown.prompt:
            self._draw_prompt(Words(picture.language)(shown.prompt))
        self._shown = shown
        screen.blit(self._surface, (0, 0))
        pygame.display.flip()

    def _draw_prompt(self, prompt: str) -> None:
        line = art.text(self._tv_area.width / TV.width, prompt, 24, art.GOLD)
        area = line.get_rect(center=self._tv_area.center)
        self._surface.fill(art.INK, area.inflate(self._tv_area.width, 2 * area.height))
        self._surface.blit(line, area)

    def _draw_tv(self, hover: Hover | None) -> None:
        tv, scale = self._outlined_tv, self._tv_area.width / TV.width
        tv.blit(self._tv.surface, (0, 0))
        if hover:
            outline = hover.area.inflate(10 * scale, 10 * scale)
            colour = art.CREAM if hover.seat == BIG else SEAT_COLOURS[hover.seat - 1]
            pygame.draw.rect(tv, colour, outline, round(4 * scale), round(14 * scale))
            if hover.click and hover.seat != BIG:
                badge = art.badge(scale, hover.seat, 30)
                tv.blit(badge, badge.get_rect(center=outline.topleft))
        self._surface.blit(tv, self._tv_area)
        if bool(hover) != bool(self._hover):
            with suppress(pygame.error):  # not every video driver has cursors
                pygame.mouse.set_cursor(
                    pygame.SYSTEM_CURSOR_HAND if hover else pygame.SYSTEM_CURSOR_ARROW
                )
        self._hover = hover


def _button_of(key: pygame.Event) -> int | None:
    return BIG if key.key in BIG_KEYS else SEAT_KEYS.get(key.scancode)
