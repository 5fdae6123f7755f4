"""Num Win: `referee` for real cards, and `screen` with none."""

from importlib import import_module

from device.games.numwin.house_rules import PACE, RAINBOW, ROUNDS
from device.games.numwin.phrasebook import say
from device.model.game import Bots, Game
from device.model.text import LEVEL_NAMES

NUM_WIN = Game(
    name="num-win",
    title=say("title.referee"),
    load=lambda: import_module("device.games.numwin.referee.flow").FLOW,
    rounds=ROUNDS,
    house_rules=(RAINBOW,),
    fewest_people=2,
    fewest_players=2,
)
NUM_WIN_SCREEN = Game(
    name="num-win-screen",
    title=say("title.screen"),
    load=lambda: import_module("device.games.numwin.screen.flow").FLOW,
    rounds=ROUNDS,
    house_rules=(RAINBOW, PACE),
    fewest_players=2,
    bots=Bots(say("bots"), LEVEL_NAMES),
)
