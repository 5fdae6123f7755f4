"""What the large screen costs, off screen at 1080p."""

import os
import time
from collections.abc import Iterator
from statistics import mean, median

from benchmarks.common import Row
from device.demo.players import box_for
from device.demo.table import VirtualTable
from device.model.settings import Settings
from device.scenes.play.players import start

FRAMES = 840


def rows() -> Iterator[Row]:
    os.environ.update(SDL_VIDEODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")
    import pygame

    from device.screens.large import LargeScreen

    pygame.display.init()
    pygame.font.init()
    surface = pygame.display.set_mode((1920, 1080))
    screen, box = (
        LargeScreen(surface),
        box_for("tap-boom", 1, Settings()).with_next(people=(1, 2, 3, 4)),
    )
    table = VirtualTable(start(box, 0), box)
    still = table.logic.picture()
    screen.draw(still, 5)
    redrawn = sum(area.w * area.h for n in range(30) for area in screen.draw(still, 6 + n)[0])
    table.ok()
    table.wait_out()
    ours, empty = [], []
    for frame in range(FRAMES):
        began = time.perf_counter()
        pygame.display.update(screen.draw(table.logic.picture(), table.now + frame / 30)[0])
        ours.append(1000 * (time.perf_counter() - began))
    for _ in range(FRAMES):
        began = time.perf_counter()
        surface.fill("black")
        pygame.display.flip()
        empty.append(1000 * (time.perf_counter() - began))
    pygame.quit()
    measure = "A frame of a 1080p round, mean with the first"
    yield Row(measure, mean(ours), median(empty), "ms", "an empty frame", 3)
    yield Row("Pixels drawn for a still scene", redrawn, None, "", "", 0)
