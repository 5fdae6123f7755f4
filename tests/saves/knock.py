"""A game of the tests' own, in which players only knock."""

from typing import NamedTuple

from rules.errors import RuleError
from rules.match import Heading, LinedUp, Rules, Scored, new_match
from rules.seating import Sitter


class Round(NamedTuple):
    seats: tuple[int, ...] = ()
    under_way: bool = False


class Plan(NamedTuple):
    seconds: int = 0


class Knock(NamedTuple):
    times: int


def play(state, event):
    if event.times > 9:
        raise RuleError("too many")
    return state._replace(under_way=True)


RULES = Rules(Plan, {"knock": Knock}, Knock, lambda opening: Round(opening.people), play)
HEADING = Heading("a", "knock", "easy", 2**70, 2)
LINE_UP = LinedUp((1, 2), sitters={1: Sitter("ada", "Ada"), 2: Sitter("bo", "Bo")})


def match_of(*events, key="a", line_up=LINE_UP):
    match = new_match(HEADING._replace(key=key), RULES, Plan(5)).lined_up(line_up)
    for event in events:
        match = match.after(event)
    return match


def points(n):
    return Scored({1: n, 2: 0}, Knock(n))
