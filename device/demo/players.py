"""People, as far as a demonstration needs them: they look at the scene, and press buttons."""

from collections.abc import Callable, Sequence

from device.demo.table import VirtualTable
from device.games import GAMES
from device.model.people import Roster
from device.model.player import LOOK_SECONDS
from device.model.settings import Settings
from device.model.state import NextGame
from device.scenes.base import BoxState, Catalog, Playing
from rules.dice import Dice


def box_for(game: str, seed: int, settings: Settings, level: str | None = None) -> BoxState:
    flows, roster = {game: GAMES[game].load()}, Roster().following(settings.names)
    return BoxState(settings, Catalog(GAMES, flows), NextGame(game, seed, level), roster=roster)


class People:
    def __init__(self, table: VirtualTable, seats: Sequence[int], seed: int) -> None:
        box = table.logic.scenes.box
        self.table, self.seats = table, seats
        self._player = box.catalog.flows[box.next.game].player(table, seats, Dice("demo", seed))

    def play_until(self, done: Callable[[], bool]) -> None:
        while not done():
            self.act()

    def act(self) -> None:
        table, scene = self.table, self.table.scene
        if isinstance(scene, Playing) and not scene.match.people:
            table.wait(LOOK_SECONDS)
            for seat in self.seats:
                table.press(seat)
                table.wait(0.3)
        elif self._player.act():
            pass
        elif (due := table.logic.scenes.scene_due) is not None:
            table.wait(max(due - table.now, 0))
        elif not (view := table.logic.scenes.view).big_hint and view.lit:
            table.wait(LOOK_SECONDS)
            table.press(self._player.dice.choice(view.lit))
        else:
            table.wait(LOOK_SECONDS * (2 if scene.name == "scores" else 0.5))
            table.ok()
