"""Matches of Tap & Boom in which every round is the manual's example: 10, from 2, 3, 5 and 8."""

from functools import reduce

from rules.match import Heading, LinedUp, Match, Scored, new_match
from rules.tapboom.dealing import Deal
from rules.tapboom.events import Boom, Lit, Plan, Used, Verdict
from rules.tapboom.points import points_for
from rules.tapboom.round import RULES
from rules.training.puzzles import use_of

BOOMED = (Lit({}), Boom(None, {}))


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
