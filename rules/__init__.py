"""The games, with no I/O and no clock. `__all__` is public; every submodule is internal."""

from importlib import import_module
from typing import TYPE_CHECKING

from rules.errors import RuleError

if TYPE_CHECKING:
    from rules.numwin.score import score
    from rules.tapboom.dealing import Deal, deal
    from rules.tapboom.solutions import Solution, solve

__all__ = ["Deal", "RuleError", "Solution", "deal", "score", "solve"]

_HOMES = {
    "Deal": "rules.tapboom.dealing",
    "deal": "rules.tapboom.dealing",
    "Solution": "rules.tapboom.solutions",
    "solve": "rules.tapboom.solutions",
    "score": "rules.numwin.score",
}


def __getattr__(name: str) -> object:
    """A game is imported when it is asked for, so that the box starts with only one."""
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(_HOMES[name]), name)


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
