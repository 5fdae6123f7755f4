"""Training: one person climbs a ladder of sums, at their own pace."""

from importlib import import_module

from device.model.game import Game
from device.model.settings import HouseRule
from device.model.text import Phrasebook
from device.model.tile import CREAM, GOLD, INK, Label, Tile, box, star

say = Phrasebook(__file__)

PUZZLES = HouseRule(
    "training.puzzles", 10, range(1, 31), (5, 10, 15, 20), lambda n: say("set.puzzles", n=n)
)
TILE = Tile(
    say("tile"),
    (
        *(box(CREAM, 20 + 30 * n, 65 - 8 * n, 28, 26 + 16 * n) for n in range(3)),
        star(GOLD, 80, 12, 12, 5.4, corners=10),
    ),
    tuple(Label(INK, str(n + 1), 20 + 30 * n, 65 - 16 * n, 24) for n in range(3)),
)
TRAINING = Game(
    name="training",
    title=say("title"),
    load=lambda: import_module("device.games.training.flow").FLOW,
    rounds=PUZZLES,
    most_people=1,
    ranked=False,
    report=say("progress"),
    tile=TILE,
)
