"""What a step of the loop costs late in a long match, against early in it."""

from collections.abc import Iterator
from statistics import median
from time import thread_time

from benchmarks.common import Row
from device.demo.players import People, box_for
from device.demo.table import VirtualTable
from device.games import GAMES
from device.model.settings import Settings
from device.scenes.base import Playing
from device.scenes.play.players import start

ROUNDS, MATCHES = 30, 6


class TimedTable(VirtualTable):
    """Waits at the start of one round, and then times the steps of it that change something."""

    def __init__(self, game: str, seed: int, number: int, seconds: list[float]) -> None:
        box = box_for(game, seed, Settings().changed(GAMES[game].rounds.key, ROUNDS))
        self._number, self._seconds = number, seconds
        super().__init__(start(box, 0), box)
        People(self, (1, 2, 3), seed).play_until(lambda: self.round == number)
        self.people = People(self, (1, 2, 3), seed)  # afresh, to make the same choices in both

    @property
    def round(self) -> int:
        return self.scene.match.round if isinstance(self.scene, Playing) else 1

    @property
    def done(self) -> bool:
        return self.round > self._number

    def _step(self) -> None:
        scene, timed, began = self.scene, self.round == self._number, thread_time()
        super()._step()
        if timed and self.scene is not scene:
            self._seconds.append(thread_time() - began)


def rows() -> Iterator[Row]:
    for game in GAMES:
        early: list[float] = []
        late: list[float] = []
        for seed in range(MATCHES):
            tables = [TimedTable(game, seed, ROUNDS, late), TimedTable(game, seed, 1, early)]
            while tables := [table for table in tables if not table.done]:
                for table in tables:  # in turns, so that noise falls on both alike
                    table.people.act()
        measure = f"A step of {game} in round 30, median"
        yield Row(measure, 1e6 * median(late), 1e6 * median(early), "µs", "round 1", 1.15)
