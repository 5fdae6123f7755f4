"""What must hold of anything that the box shows or says. `Table` checks all that it meets."""

from functools import cache, lru_cache
from string import Formatter
from typing import get_args, get_type_hints

from device.locales import phrases
from device.model.text import Text

BUILT_IN = {"figure": {"value"}, "language-name": {"code"}}


@cache
def blanks_of(key, book):
    """The arguments that a phrase needs, in any of its forms."""
    if key in BUILT_IN:
        return BUILT_IN[key]
    known = phrases("en", book) if key in phrases("en", book) else phrases("en")
    assert key in known, f"there is no phrase {key!r}"
    forms = {form: text for form, text in known.items() if form.partition("#")[0] == key}
    blanks = {name for text in forms.values() for _, name, _, _ in Formatter().parse(text) if name}
    return blanks | {"n" for form in forms if form.partition("#")[2][:1].isdigit()}


@cache
def _required(record):
    hints = get_type_hints(record)
    return [field for field in record._fields if type(None) not in get_args(hints[field])]


@lru_cache(maxsize=4096, typed=True)
def check(value):
    """Each text is a phrase whose blanks are all filled, and no required field is None.

    A text may have spare arguments, as phrases that stand in for each other are given the same.
    """
    parts = value
    if isinstance(value, Text):
        arguments = dict(value.arguments)
        assert arguments.keys() >= blanks_of(value.key, value.book), value
        parts = tuple(arguments.values())
        assert None not in parts, value
    elif hasattr(value, "_fields"):
        assert None not in (getattr(value, field) for field in _required(type(value))), value
    for part in parts:
        if isinstance(part, tuple):
            check(part)
