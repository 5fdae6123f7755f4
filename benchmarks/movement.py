"""What moving cards and the reveal cost the large screen, off screen at 1080p."""

import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise
from statistics import median
from typing import NamedTuple

from benchmarks.common import Row, p99
from benchmarks.television import television
from device.demo.players import People, box_for
from device.demo.table import VirtualTable
from device.model.settings import Settings
from device.model.state import BotsWanted
from device.model.view import Picture
from device.scenes.base import BoxState, Scene, next_scene
from device.scenes.play.players import start
from device.scenes.play.seating import match_for

FRAME, LAST_SECONDS, SHOWINGS = 1 / 30, 6, 5
REVEALS = {"walk": "solutions", "scores": "standings", "podium": "podium", "winner": "podium"}
CUT = "cut"
"""The first frame of a picture, which changes its words and makes its images."""


class Shown(NamedTuple):
    at: float
    scene: str
    picture: Picture


def played(scene: Scene, box: BoxState, seats: Sequence[int]) -> list[Shown]:
    """Each picture of a whole game. The last is given twice, to say when it ends."""
    shown: list[Shown] = []

    def watch(table: VirtualTable, effects: object) -> None:
        if not shown or table.logic.picture() != shown[-1].picture:
            shown.append(Shown(table.now, table.scene.name, table.logic.picture()))

    table = VirtualTable(scene, box, watch)
    People(table, seats, box.next.seed).play_until(lambda: table.scene.name == "winner")
    return [*shown, shown[-1]._replace(at=table.now + LAST_SECONDS)]


def moving(shown: Shown, now: float) -> str | None:
    """What moves in this frame: a part of the reveal, or cards, named by their last movement."""
    if now == shown.at:
        return CUT
    movements = shown.picture.view.movements
    if not any(each.at < now < each.ends_at + FRAME for each in movements):
        return REVEALS.get(shown.scene)
    return f"{movements[-1].kind}{', many' * (len(movements) > 5)}"


def frame_times(game: list[Shown]) -> tuple[dict[str, list[float]], float, int]:
    """Each frame's median over several showings, as one showing's p99 is the machine's noise."""
    showings, empties, stills = zip(*(_showing(game) for _ in range(SHOWINGS)), strict=True)
    times = {
        kind: [median(frame) for frame in zip(*(each[kind] for each in showings), strict=True)]
        for kind in showings[0]
    }
    return times, median(empties), max(stills)


def _showing(game: list[Shown]) -> tuple[dict[str, list[float]], float, int]:
    """Draw as the TV does. Return each movement's frames and an empty one, and the still pixels."""
    times, still = defaultdict(list), 0
    with television(time.thread_time) as tv:
        for shown, (until, _, _) in pairwise(game):
            now, _, picture = shown
            while True:
                spent, due = tv.frame(picture, now)
                if kind := moving(shown, now):
                    times[kind].append(spent)
                if due is None:
                    still += tv.pixels_drawn(picture, now + FRAME)
                if due is None or due >= until:
                    break
                now = due
        return times, tv.empty_frame(), still


def _row(measure: str, times: list[float], empty: float, goal: float | None) -> Row:
    return Row(f"{measure}, p99", p99(times), empty, "ms", "an empty frame", goal)


def card_rows() -> Iterator[Row]:
    box = box_for("num-win-screen", 1, Settings())
    box = box.with_next(people=(1, 2), bots={box.next.game: BotsWanted(4)})
    times, empty, still = frame_times(played(next_scene(match_for(box), 0, box), box, (1, 2)))
    cards = (frames for kind, frames in times.items() if kind not in (CUT, *REVEALS.values()))
    yield _row("A 1080p frame of the cards' busiest movement", max(cards, key=p99), empty, 6)
    yield _row("The first frame of a Num Win picture", times[CUT], empty, None)
    yield Row("Pixels drawn once the cards have landed", still, None, "", "", 0)


def reveal_rows() -> Iterator[Row]:
    box = box_for("tap-boom", 1, Settings())
    times, empty, _ = frame_times(played(start(box, 0), box, range(1, 7)))
    for part in dict.fromkeys(REVEALS.values()):
        yield _row(f"A 1080p frame of the moving {part}", times[part], empty, 6)
    yield _row("The first frame of a Tap & Boom picture", times[CUT], empty, None)
