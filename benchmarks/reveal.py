"""What the reveal costs the large screen, off screen at 1080p, in a whole game at a full table."""

import os
import time
from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise
from statistics import median

from benchmarks.common import Row, p99
from device.demo.players import People, box_for
from device.demo.table import VirtualTable
from device.model.settings import Settings
from device.model.view import Picture
from device.scenes.play.players import start

MOVEMENTS = {"walk": "solutions", "scores": "standings", "podium": "podium", "winner": "podium"}
LAST_SECONDS, EMPTY_FRAMES = 6, 500


def pictures() -> list[tuple[float, str, Picture]]:
    """Each picture of a game, with when it came and its scene."""
    box, shown = box_for("tap-boom", 1, Settings()), list[tuple[float, str, Picture]]()

    def watch(table: VirtualTable, effects: object) -> None:
        if not shown or table.logic.picture() != shown[-1][2]:
            shown.append((table.now, table.scene.name, table.logic.picture()))

    table = VirtualTable(start(box, 0), box, watch)
    People(table, range(1, 7), 1).play_until(lambda: table.scene.name == "winner")
    return [*shown, (table.now + LAST_SECONDS, *shown[-1][1:])]


def rows() -> Iterator[Row]:
    os.environ.update(SDL_VIDEODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")
    import pygame

    from device.screens.large import LargeScreen

    pygame.display.init()
    pygame.font.init()
    surface = pygame.display.set_mode((1920, 1080))
    screen, frames, empty = LargeScreen(surface), defaultdict(list), []
    for (now, scene, picture), (until, _, _) in pairwise(pictures()):
        # A new picture's first frame is a cut, which is no part of a movement.
        due = screen.draw(picture, now)[1]
        while scene in MOVEMENTS and due is not None and due < until:
            began = time.thread_time()
            areas, due = screen.draw(picture, due)
            pygame.display.update(areas)
            frames[MOVEMENTS[scene]].append(1000 * (time.thread_time() - began))
    for _ in range(EMPTY_FRAMES):
        began = time.thread_time()
        surface.fill("black")
        pygame.display.flip()
        empty.append(1000 * (time.thread_time() - began))
    pygame.quit()
    for movement, times in frames.items():
        measure = f"A 1080p frame of the moving {movement}, p99"
        yield Row(measure, p99(times), median(empty), "ms", "an empty frame", 6)
