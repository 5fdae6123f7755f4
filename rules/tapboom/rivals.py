"""A rival looks for calculations as a person does: simple ones first, and not all of them."""

from math import log
from typing import NamedTuple

from rules.dice import Dice
from rules.tapboom.calculations import Terms
from rules.tapboom.dealing import Deal
from rules.tapboom.points import NO_CLAIM, OTHER
from rules.tapboom.solutions import solve

CONSIDERED = 12
"""How many of the best solutions a rival looks for. Nobody lays a worse one on purpose."""


class Skill(NamedTuple):
    reading: float
    """Seconds before the first calculation can be on the table."""
    per_effort: float
    """Mean seconds to spot one calculation, for each unit of effort that it takes."""
    patience: float
    """Seconds spent looking for a better one, once an exact one is laid."""


SKILLS = {"easy": Skill(8, 26, 9), "medium": Skill(6, 11, 8), "hard": Skill(4, 4.5, 7)}


class Attempt(NamedTuple):
    """What a rival will find in a round, and when."""

    finds: tuple[tuple[float, int], ...]
    """Seconds into the round, and the claim found then."""
    done_after: float | None
    """When the rival slaps. It is None for one that finds nothing exact, and searches on."""

    def claim_after(self, seconds: float) -> int:
        return min((claim for at, claim in self.finds if at <= seconds), default=NO_CLAIM)


def attempt(deal: Deal, level: str, skill_name: str, dice: Dice) -> Attempt:
    skill = SKILLS[skill_name]
    finds, exact = [], []
    for place, solution in enumerate(solve(deal.hand, deal.target, level, limit=CONSIDERED), 1):
        mean = skill.per_effort * _effort(solution.terms)
        if solution.result != deal.target:
            mean *= 1.5  # people look for the target, and only settle for less
        at = skill.reading - mean * log(1 - dice.fraction())
        finds.append((at, min(place, OTHER)))
        if solution.result == deal.target:
            exact.append(at)
    return Attempt(tuple(finds), min(exact) + skill.patience if exact else None)


def _effort(terms: Terms) -> float:
    doubled = len(terms) - len(set(terms))
    return len(terms) - 1 + 0.5 * doubled + sum(term < 0 for term in terms)
