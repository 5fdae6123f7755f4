from operator import index
from typing import SupportsIndex


class RuleError(ValueError):
    """The rules do not allow this. The message names the cause, in one line."""


def whole_number(value: SupportsIndex, what: str) -> int:
    """7.0, "7" and None would each pass for a seed or a card, and give some other result."""
    try:
        return index(value)
    except TypeError:
        raise RuleError(f"{what} must be a whole number, not {value!r:.40}") from None
