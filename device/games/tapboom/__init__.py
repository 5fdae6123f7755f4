"""Tap & Boom: mental arithmetic against a fuse."""

from importlib import import_module

from device.games.tapboom.house_rules import EXACT, HOUSE_RULES, ROUNDS
from device.games.tapboom.words import say
from device.model.game import Bots, Feat, Game
from device.model.text import LEVEL_NAMES, Text
from rules.tapboom.fuse import QUICKEST_SLAP


def _to_a_tenth(value: float) -> Text:
    seconds, tenths = divmod(round(value * 10), 10)
    return say("seconds.tenths", seconds=seconds, tenths=tenths)


TAP_BOOM = Game(
    name="tap-boom",
    title=say("title"),
    load=lambda: import_module("device.games.tapboom.flow").FLOW,
    rounds=ROUNDS,
    house_rules=HOUSE_RULES,
    levels=LEVEL_NAMES,
    asks_who_plays=False,
    bots=Bots(say("rivals"), LEVEL_NAMES, entry=say("choose.rivals")),
    aids={EXACT: say("aid.exact")},
    feats=(Feat("fastest_slap", say("records.slap"), _to_a_tenth, QUICKEST_SLAP),),
)
