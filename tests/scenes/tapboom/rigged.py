"""A box for the scenes of Tap & Boom, and the list that it shows for the manual's example."""

from device.games import GAMES
from device.games.tapboom.flow import FLOW
from device.model.records import Best, Kind, Records
from device.model.settings import Settings
from device.model.state import NextGame
from device.model.view import Row
from device.scenes.base import BoxState, Catalog

KIND = Kind("tap-boom", "easy", 10)
BOX = BoxState(
    Settings(seat_pins=(4, 5, 6)),
    Catalog(GAMES, {"tap-boom": FLOW}),
    NextGame("tap-boom", 1, "easy"),
    records=Records(tuple(Best(KIND, seat, 50, seat) for seat in (1, 2, 3))),
)
"""Three seats, whose guests have all played before."""
NEW_BOX = BOX._replace(records=Records())
LIST = (
    Row("1st", "5 + 5", "= 10", "10 pts", (), None, (5, 5)),
    Row("2nd", "8 + 2", "= 10", "8 pts", (), "The 1st has fewer cards", (8, 2)),
    Row("3rd", "5 + 3 + 2", "= 10", "6 pts", (), "The 2nd has fewer cards", (5, 3, 2)),
    Row("4th", "8 + 5 − 3", "= 10", "4 pts", (), "The 3rd has lower cards", (8, 5, -3)),
    Row("5th", "5 + 2 + 2", "= 9", "2 pts", (), "The 4th is closer", (5, 2, 2)),
    Row("Other", "Other valid calculation", None, "1 pt", (), "Even above the target"),
)
