"""Sittings of three puzzles for seat 2, at whichever point a test needs."""

from functools import reduce

from device.games import GAMES
from device.games.training.flow import FLOW
from device.model.people import Person, Roster
from device.model.settings import Settings
from device.model.state import NextGame
from device.scenes.base import BoxState, Catalog
from device.scenes.play.seating import match_for
from rules.match import Match, Scored
from rules.training.ladder import LadderStep
from rules.training.puzzles import Puzzle
from rules.training.round import Verdict
from tests.scenes.one_scene import OneScene

BOX = BoxState(
    Settings(seat_pins=(4, 5, 6), house_rules={"training.puzzles": 3}),
    Catalog(GAMES, {"training": FLOW}),
    NextGame("training", 1, people=(2,)),
)
NAMED = BOX._replace(
    roster=Roster({"a": Person("a", "Ada"), "z": Person("z", "Zoé")}, chairs={1: "a", 2: "z"})
)
FIRST = Puzzle(LadderStep.FIRST_SUMS, (1, 2, 6), 3)
SUM = Puzzle(LadderStep.TO_10, (1, 3, 5, 6), 8)
THREE = Puzzle(LadderStep.THREE_TO_20, (2, 5, 6, 10), 17)
MINUS = Puzzle(LadderStep.MINUS, (9, 5, 2), 3)
DOUBLE = Puzzle(LadderStep.DOUBLE, (4, 7, 11), 8)
DOUBLE_PLUS = Puzzle(LadderStep.DOUBLE_PLUS, (1, 3, 5, 8), 19)
EASY = Puzzle(LadderStep.EASY, (2, 3, 5, 8), 10)
IMPOSSIBLE = Puzzle(LadderStep.MEDIUM, (5, 7, 10, 12), 23)
TIMED = Puzzle(LadderStep.FUSE, (3, 5, 8, 11), 24)
WON = Scored({2: 1}, Verdict(FIRST, ((2, 1),)))
LOST = Scored({2: 0}, Verdict(FIRST, ((6, 1), (6, 2))))


def sitting(*events, box=BOX):
    match = reduce(Match.after, events, match_for(box))
    return OneScene(FLOW.scene(match, 100.0, box), box)
