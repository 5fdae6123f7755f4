"""Chance that a seed repeats on every machine and Python version."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import TypeVar

T = TypeVar("T")


class Dice:
    """A seeded source of random numbers.

    It is built on `Random.random` alone: Python promises no other method the same stream for ever.
    """

    def __init__(self, *seed: int | str) -> None:
        self.fraction = Random(" ".join(map(str, seed))).random

    def below(self, limit: int) -> int:
        return int(self.fraction() * limit)

    def between(self, low: float, high: float) -> float:
        return low + self.fraction() * (high - low)

    def choice(self, options: Sequence[T]) -> T:
        return options[self.below(len(options))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        pile = list(items)
        for last in range(len(pile) - 1, 0, -1):
            other = self.below(last + 1)
            pile[last], pile[other] = pile[other], pile[last]
        return pile
