"""The main thread's work on a Pi: keep the picture on the large screen, whenever there is one."""

import logging
import threading
import time
from collections.abc import Callable
from typing import TYPE_CHECKING

from device.drivers.faults import describe
from device.drivers.hdmi import close_screen, connected_screens, open_screen
from device.model.news import Part
from device.model.view import Picture
from device.runtime.main_thread import MainThread

if TYPE_CHECKING:
    from device.screens.large import LargeScreen

log = logging.getLogger(__name__)
POLL_SECONDS = 2.0


class Television:
    def __init__(self, size: str, main: MainThread) -> None:
        self._size, self._main = size, main
        self._picture: Picture | None = None
        self._undrawable: Picture | None = None
        self._screen: LargeScreen | None = None
        self._sockets: list[str] = []
        self._lent = False
        self.on_change: Callable[[], None] = lambda: None
        self._modes, self._polled = 0, threading.Event()
        self._settled: tuple[list[str], int] = ([], 0)

    def show(self, picture: Picture) -> None:
        self._picture = picture
        if self._screen:
            self._main.wake()

    def lend(self, lent: bool) -> None:
        """Leave the screen to the login prompt, or take it back."""
        self._lent = lent
        self._main.wake()

    def settled(self) -> tuple[list[str], int]:
        """The screens, and how many modes have been set. It waits for the first to be set."""
        self._polled.wait()
        return self._settled

    def run(self) -> None:
        poll_at = 0.0
        while not self._main.stopping:
            redraw_at = None
            try:
                if time.monotonic() >= poll_at:
                    poll_at = time.monotonic() + POLL_SECONDS
                    self._poll()
                redraw_at = self._draw()
            except (RuntimeError, ImportError) as error:  # pygame.error is a RuntimeError
                self._main.report(Part.TV, describe(error))
                self._screen = None
            self._main.sleep_until(min(poll_at, redraw_at or poll_at))
        self._polled.set()
        if self._screen:
            close_screen()

    def _poll(self) -> None:
        sockets = [] if self._lent else connected_screens()
        try:
            self._follow(sockets)
        finally:
            before, self._settled = self._settled, (sockets, self._modes)
            self._polled.set()
            if before != self._settled:
                self.on_change()

    def _follow(self, sockets: list[str]) -> None:
        if self._sockets and (sockets != self._sockets or not self._screen):
            self._screen, self._sockets = None, []
            close_screen()
        if not sockets:
            self._main.report(Part.TV, "left to the prompt" if self._lent else "none is connected")
        elif not self._screen:
            self._open(sockets)

    def _open(self, sockets: list[str]) -> None:
        try:
            surface = open_screen(self._size)
        except RuntimeError:
            close_screen()
            raise
        self._modes += 1
        import pygame

        from device.screens.large import LargeScreen

        self._screen, self._sockets = LargeScreen(surface), sockets
        log.info("tv: %dx%d, by SDL's %s driver", *surface.get_size(), pygame.display.get_driver())
        self._main.report(Part.TV, None)

    def _draw(self) -> float | None:
        picture = self._picture
        if not self._screen or not picture or picture is self._undrawable:
            return None
        import pygame

        if any(event.type == pygame.QUIT for event in pygame.event.get()):  # on a desktop
            self._main.stop()
        try:
            changed, redraw_at = self._screen.draw(picture, time.monotonic())
        except Exception:  # the next scene may well draw, and the game goes on meanwhile
            log.exception("tv: cannot draw this scene")
            self._undrawable = picture
            return None
        if changed:
            pygame.display.update(changed)
        return redraw_at
