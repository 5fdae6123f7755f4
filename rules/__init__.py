"""The games, with no I/O and no clock. `__all__` is public; every submodule is internal."""

from rules.errors import RuleError
from rules.numwin.score import score
from rules.tapboom.dealing import Deal, deal
from rules.tapboom.solutions import Solution, solve

__all__ = ["Deal", "RuleError", "Solution", "deal", "score", "solve"]
