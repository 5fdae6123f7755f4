"""Tap & Boom: mental arithmetic against a fuse."""

from importlib import import_module

from device.games.tapboom.tile import TILE
from device.games.tapboom.words import say
from device.model.game import Aid, Bots, Feat, Game, switch
from device.model.settings import HouseRule, one_of
from device.model.text import LEVEL_NAMES, Text
from rules.tapboom.aids import EXACT, MORE_TIME
from rules.tapboom.levels import LEVELS
from rules.tapboom.state import QUICKEST_SLAP


def _fuse(level: str, label: Text) -> HouseRule[int]:
    key, steps = f"tap_boom.seconds.{level}", (15, 20, 30, 45, 60, 90, 120)
    seconds, group = LEVELS[level].seconds, say("set.fuses")
    return HouseRule(key, seconds, range(5, 601), steps, lambda n: label.given(n=n), group)


SWITCH = {False: say("no"), True: say("yes")}
ROUNDS = HouseRule(
    "tap_boom.rounds", 10, range(1, 31), (3, 5, 10, 15, 20), lambda n: say("set.rounds", n=n)
)
FUSES = {
    "easy": _fuse("easy", say("set.fuse.easy")),
    "medium": _fuse("medium", say("set.fuse.medium")),
    "hard": _fuse("hard", say("set.fuse.hard")),
}
FUSE = one_of("tap_boom.fuse", True, say("set.fuse"), SWITCH)
SLAP = one_of("tap_boom.slap", True, say("set.slap"), SWITCH)
SLAP_AFTER = HouseRule(
    "tap_boom.slap_after",
    0,
    range(601),
    (0, 5, 10, 15, 20, 30),
    lambda n: say("set.slap_after", n=n),
)
IMPOSSIBLE_ROUNDS = one_of("tap_boom.impossible_rounds", True, say("set.impossible_rounds"), SWITCH)
AIDS = (
    switch(EXACT, say("aid.exact")),
    Aid(
        "more-time",
        say("aid.time"),
        {name: say("aid.seconds", n=n) for name, n in MORE_TIME.items()},
    ),
)


def _to_a_tenth(value: float) -> Text:
    seconds, tenths = divmod(round(value * 10), 10)
    return say("seconds.tenths", seconds=seconds, tenths=tenths)


TAP_BOOM = Game(
    name="tap-boom",
    title=say("title"),
    load=lambda: import_module("device.games.tapboom.flow").FLOW,
    rounds=ROUNDS,
    house_rules=(*FUSES.values(), IMPOSSIBLE_ROUNDS, FUSE, SLAP, SLAP_AFTER),
    levels=LEVEL_NAMES,
    asks_who_plays=False,
    bots=Bots(say("rivals"), LEVEL_NAMES, entry=say("choose.rivals")),
    aids=AIDS,
    feats=(Feat("fastest_slap", say("records.slap"), _to_a_tenth, QUICKEST_SLAP),),
    tile=TILE,
)
