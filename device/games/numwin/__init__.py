"""Num Win: `referee` for real cards, and `screen` with none."""

from importlib import import_module
from typing import Literal

from device.games.numwin.tiles import REFEREE_TILE, SCREEN_TILE
from device.model.game import Bots, Game
from device.model.settings import HouseRule, one_of
from device.model.text import LEVEL_NAMES, Phrasebook

say = Phrasebook(__file__)

ROUNDS = HouseRule(
    "num_win.rounds", 5, range(1, 31), (1, 3, 5, 7, 10), lambda n: say("set.rounds", n=n)
)
RAINBOW: HouseRule[Literal["eclipse", "no-eclipse"]] = one_of(
    "num_win.rainbow",
    "eclipse",
    say("set.rainbow"),
    {"eclipse": say("yes"), "no-eclipse": say("no")},
)
PACE_NAMES = {"slow": say("pace.slow"), "normal": say("pace.normal"), "fast": say("pace.fast")}
PACE = one_of("num_win.pace", "normal", say("set.pace"), PACE_NAMES)

NUM_WIN = Game(
    name="num-win",
    title=say("title.referee"),
    load=lambda: import_module("device.games.numwin.referee.flow").FLOW,
    rounds=ROUNDS,
    house_rules=(RAINBOW,),
    fewest_people=2,
    tile=REFEREE_TILE,
)
NUM_WIN_SCREEN = Game(
    name="num-win-screen",
    title=say("title.screen"),
    load=lambda: import_module("device.games.numwin.screen.flow").FLOW,
    rounds=ROUNDS,
    house_rules=(RAINBOW, PACE),
    fewest_players=2,
    bots=Bots(say("bots"), LEVEL_NAMES),
    tile=SCREEN_TILE,
)
