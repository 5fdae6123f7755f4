"""Presses and waiting in Num Win, on the virtual clock."""

from collections.abc import Iterator, Sequence

from benchmarks.common import Row
from device.demo.players import box_for
from device.demo.table import VirtualTable
from device.games.numwin import PACE
from device.games.numwin.referee.entering import Tens
from device.model.settings import Settings
from device.model.state import BotsWanted
from device.scenes.base import next_scene
from device.scenes.play.seating import match_for
from rules.numwin.cards import parse_combo
from rules.numwin.referee import TurnedOver

COMBO, ROUNDS = "9 2 3r 9s 0", 20


class CountingTable(VirtualTable):
    presses = 0

    def edge(self, button: int, down: bool) -> None:
        self.presses += down
        super().edge(button, down)

    def choose(self, id: str) -> None:
        self.pick([option.id for option in self.logic.scenes.view.menu].index(id), 1)


def calculator_presses(combo: str) -> int:
    """From the entry of scores to the explained total, lowest card first as the screen asks."""
    box = box_for("num-win", 1, Settings()).with_next(people=(1, 2))
    table = CountingTable(Tens(match_for(box).after(TurnedOver(1))), box)
    table.press(1, seconds=2.1)
    for card in sorted(parse_combo(combo)[0], key=lambda card: card.face):
        table.choose(f"value-{card.value}")
        table.choose(card.kind)
    table.choose("done")
    return table.presses


def seconds_waiting(pace: str, seeds: Sequence[int]) -> float:
    """In a round against three bots, for someone who draws and discards, and never grabs."""
    waited = 0.0
    for seed in seeds:
        box = box_for("num-win-screen", seed, Settings().changed(PACE.key, pace))
        box = box.with_next(people=(1,), bots={box.next.game: BotsWanted(3)})
        table = VirtualTable(next_scene(match_for(box), 0, box), box)
        while table.scene.name != "reveal":
            if table.scene.name in ("result", "window"):
                waited -= table.now
                table.wait_out()
                waited += table.now
            else:
                table.ok()
    return waited / len(seeds)


def rows() -> Iterator[Row]:
    yield Row(f"The calculator on `{COMBO}`", calculator_presses(COMBO), None, "presses", "", 25)
    normal, slow = (seconds_waiting(pace, range(ROUNDS)) for pace in ("normal", "slow"))
    yield Row("Captions and grab windows in a round", normal, slow, "s", "the slow pace", 0.5)
