"""The errors of the rules, and checks on the types of the public functions' arguments."""

from collections.abc import Iterable, Iterator
from operator import index
from typing import SupportsIndex, TypeVar

T = TypeVar("T")


class RuleError(ValueError):
    """The rules do not allow this. The message names the cause, in one line."""


class ArgumentTypeError(RuleError, TypeError):
    """An argument of the wrong type. A caller may look for either error."""


def whole_number(value: SupportsIndex, what: str) -> int:
    """Return `value` if it is an integer.

    7.0, "7" and None would each pass for a seed or a card, and give some other result.
    """
    try:
        return index(value)
    except TypeError:
        raise ArgumentTypeError(f"{what} must be a whole number, not {value!r:.40}") from None


def checked_items(values: Iterable[T], what: str) -> Iterator[T]:
    try:
        return iter(values)
    except TypeError:
        raise ArgumentTypeError(f"{what} must be a list, not {values!r:.40}") from None


def checked_text(value: object, what: str) -> str:
    if not isinstance(value, str):
        raise ArgumentTypeError(f"{what} must be text, not {value!r:.40}")
    return value
