"""Matches of Tap & Boom in which every round is the manual's example: 10, from 2, 3, 5 and 8."""

from functools import reduce

from device.games import GAMES
from device.games.tapboom.flow import FLOW
from device.model.records import Best, Kind, Records
from device.model.settings import Settings
from device.model.state import NextGame
from device.model.view import Row
from device.scenes.base import BoxState, Catalog
from rules.match import Heading, LinedUp, Match, Scored, new_match
from rules.tapboom.dealing import Deal
from rules.tapboom.events import Boom, Lit, Plan, Used, Verdict
from rules.tapboom.points import points_for
from rules.tapboom.round import RULES
from rules.training.puzzles import use_of

KIND = Kind("tap-boom", "easy", 10)
BOX = BoxState(
    Settings(seat_pins=(4, 5, 6)),
    Catalog(GAMES, {"tap-boom": FLOW}),
    NextGame("tap-boom", 1, "easy"),
    records=Records(tuple(Best(KIND, seat, 50, seat) for seat in (1, 2, 3))),
)
"""Three seats, whose guests have all played before."""
NEW_BOX = BOX._replace(records=Records())
BOOMED = (Lit({}), Boom(None, {}))
LIST = (
    Row("1st", "5 + 5", "= 10", "10 pts", (), None, (5, 5)),
    Row("2nd", "8 + 2", "= 10", "8 pts", (), "The 1st has fewer cards", (8, 2)),
    Row("3rd", "5 + 3 + 2", "= 10", "6 pts", (), "The 2nd has fewer cards", (5, 3, 2)),
    Row("4th", "8 + 5 − 3", "= 10", "4 pts", (), "The 3rd has lower cards", (8, 5, -3)),
    Row("5th", "5 + 2 + 2", "= 9", "2 pts", (), "The 4th is closer", (5, 2, 2)),
    Row("Other", "Other valid calculation", None, "1 pt", (), "Even above the target"),
)


def game(*events, people=(1, 2), bots=None, aids=None, level="easy", deal=None, **house_rules):
    """A match of five rounds, after those events. `deal` has what differs from the example."""
    dealt = Deal((2, 3, 5, 8), 10, None)._replace(**deal or {})
    plan = Plan(30, (dealt,) * 5)._replace(**house_rules)
    match = new_match(Heading("key", "tap-boom", level, 1, 5), RULES, plan)
    line_up = LinedUp(people, bots or {}, guest_aids=aids or {})
    return reduce(Match.after, (line_up, *events), match)


def lays(seat, *terms):
    return [Used(seat, card, use_of(card, terms)) for card in sorted({*map(abs, terms)})]


def scored(claims):
    points = {seat: points_for(claim, None) for seat, claim in claims.items()}
    return Scored(points, Verdict(claims))
