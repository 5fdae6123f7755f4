"""Keeps Python's garbage collector off the modules, which are never garbage."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

OBJECTS_BETWEEN_COLLECTIONS = 20_000
"""At Python's 700, one tap in ten would wait for a collection that finds next to nothing."""


@contextmanager
def importing() -> Iterator[None]:
    """Leave all that is made by the end of the block out of every collection, and collect seldom.

    Searching it would be 5 % of the start, and would later stop every thread now and then.
    """
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
        gc.enable()
