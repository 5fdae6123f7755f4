"""What moving cards cost the large screen, off screen at 1080p."""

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
from device.model.state import BotsWanted
from device.model.view import Picture
from device.scenes.base import next_scene
from device.scenes.play.seating import match_for

FRAME, EMPTY_FRAMES = 1 / 30, 500
CUT = "cut"
"""The first frame of a picture, which changes its words. No card has moved yet."""


def pictures(seed: int = 1) -> list[tuple[float, Picture]]:
    """Each picture of a whole game at a full table, and when it came."""
    box = box_for("num-win-screen", seed, Settings())
    box = box.with_next(people=(1, 2), bots={box.next.game: BotsWanted(4)})
    shown: list[tuple[float, Picture]] = []

    def watch(table: VirtualTable, effects: object) -> None:
        if not shown or table.logic.picture() != shown[-1][1]:
            shown.append((table.now, table.logic.picture()))

    table = VirtualTable(next_scene(match_for(box), 0, box), box, watch)
    People(table, (1, 2), seed).play_until(lambda: table.scene.name == "winner")
    return shown


def moving(picture: Picture, now: float) -> str | None:
    """What has left its place by now, named by the last of its movements."""
    movements = picture.view.movements
    if not any(each.at < now < each.ends_at + FRAME for each in movements):
        return None
    return f"{movements[-1].kind}{', many' * (len(movements) > 5)}"


def frame_times(shown: list[tuple[float, Picture]]) -> tuple[dict[str, list[float]], float, int]:
    """Draw as the TV does. Return each movement's frames and an empty one, and the still pixels."""
    os.environ.update(SDL_VIDEODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")
    import pygame

    from device.screens.large import LargeScreen

    pygame.display.init()
    pygame.font.init()
    surface = pygame.display.set_mode((1920, 1080))
    screen, times, empty, still = LargeScreen(surface), defaultdict(list), [], 0
    for (came, picture), (until, _) in pairwise(shown):
        now = came
        while True:
            began = time.thread_time()
            areas, due = screen.draw(picture, now)
            pygame.display.update(areas)
            if kind := CUT if now == came else moving(picture, now):
                times[kind].append(1000 * (time.thread_time() - began))
            if due is None:
                still += sum(area.w * area.h for area in screen.draw(picture, now + FRAME)[0])
            if due is None or due >= until:
                break
            now = due
    for _ in range(EMPTY_FRAMES):
        began = time.thread_time()
        surface.fill("black")
        pygame.display.flip()
        empty.append(1000 * (time.thread_time() - began))
    pygame.quit()
    return times, median(empty), still


def rows() -> Iterator[Row]:
    times, empty, still = frame_times(pictures())
    cuts, against = times.pop(CUT), "an empty frame"
    busiest = max(map(p99, times.values()))
    yield Row("A 1080p frame of the busiest movement, p99", busiest, empty, "ms", against, 6)
    yield Row("The frame that opens a Num Win scene, p99", p99(cuts), empty, "ms", against, None)
    yield Row("Pixels drawn once the cards have landed", still, None, "", "", 0)
