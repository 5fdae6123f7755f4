"""A 1080p screen that nobody sees, and the empty frame that drawing on it is measured against."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from statistics import median

os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
import pygame

from device.model.view import Picture
from device.screens.large import LargeScreen

EMPTY_FRAMES = 500


class Television:
    """Times its frames in milliseconds, by the clock that it is given."""

    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._surface = pygame.display.set_mode((1920, 1080))
        self._screen = LargeScreen(self._surface)

    def frame(self, picture: Picture, now: float) -> tuple[float, float | None]:
        """What the frame cost, and when the next is due."""
        began = self._clock()
        areas, due = self._screen.draw(picture, now)
        pygame.display.update(areas)
        return 1000 * (self._clock() - began), due

    def pixels_drawn(self, picture: Picture, now: float) -> int:
        return sum(area.w * area.h for area in self._screen.draw(picture, now)[0])

    def empty_frame(self) -> float:
        times = []
        for _ in range(EMPTY_FRAMES):
            began = self._clock()
            self._surface.fill("black")
            pygame.display.flip()
            times.append(1000 * (self._clock() - began))
        return median(times)


@contextmanager
def television(clock: Callable[[], float]) -> Iterator[Television]:
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    pygame.display.init()
    pygame.font.init()
    try:
        yield Television(clock)
    finally:
        pygame.quit()
