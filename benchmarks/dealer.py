"""How varied the dealer's games are, and what dealing one costs."""

import subprocess
import sys
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from statistics import mean, median
from typing import NamedTuple

from benchmarks.common import Row
from rules import deal, solve

GAMES = 300
GOALS = {"easy": (25, 25), "medium": (40, 20), "hard": (40, 10)}
"""The least percentages of best answers with a subtraction, and with no Double."""
FIRST_DEAL = """
import time
from rules import deal, solve
began = time.process_time()
deals = deal({level!r}, {seed})
dealt = time.process_time()
for hand, target, _ in deals:
    solve(hand, target, {level!r})
print(dealt - began, time.process_time() - dealt)
"""


class Dealt(NamedTuple):
    number: int
    hand: tuple[int, ...]
    target: int
    best: tuple[int, ...]

    @property
    def impossible(self) -> bool:
        return sum(self.best) != self.target


def dealt(level: str, first_seed: int = 0) -> list[Dealt]:
    return [
        Dealt(number, hand, target, solve(hand, target, level, limit=1)[0].terms)
        for seed in range(first_seed, first_seed + GAMES)
        for number, (hand, target, _) in enumerate(deal(level, seed), 1)
    ]


def subtracting(rounds: Sequence[Dealt]) -> float:
    return 100 * mean(min(each.best) < 0 for each in rounds)


def without_double(rounds: Sequence[Dealt]) -> float:
    return 100 * mean(len(set(each.best)) == len(each.best) for each in rounds)


def commonest(rounds: Sequence[Dealt]) -> float:
    return 100 * max(Counter((each.hand, each.target) for each in rounds).values()) / len(rounds)


def told_by(clue: Callable[[Dealt], int], rounds: Sequence[Dealt]) -> float:
    """How often someone who had seen all these rounds would guess right from the clue."""
    seen = Counter((clue(each), each.impossible) for each in rounds)
    right = sum(max(seen[value, True], seen[value, False]) for value in {*map(clue, rounds)})
    return 100 * right / len(rounds)


CLUES: dict[str, Callable[[Dealt], int]] = {
    "the target": lambda each: each.target,
    "the target less the hand's sum": lambda each: each.target - sum(each.hand),
    "the number of cards": lambda each: len(each.hand),
}


def first_game_ms(level: str) -> tuple[float, float]:
    """The times to deal a game and to solve its rounds, in a new process, as at the box's start."""
    programs = (FIRST_DEAL.format(level=level, seed=seed) for seed in range(15))
    runs = [subprocess.check_output([sys.executable, "-c", each]).split() for each in programs]
    dealing, solving = (1000 * median(map(float, times)) for times in zip(*runs, strict=True))
    return dealing, solving


def rows() -> Iterator[Row]:
    for level, (subtractions, no_doubles) in GOALS.items():
        rounds, name = dealt(level), f"Dealer, {level}"
        for what, share, goal in (
            ("with a subtraction", subtracting(rounds), subtractions),
            ("with no Double", without_double(rounds), no_doubles),
        ):
            yield Row(f"{name}: best answers {what}", share, None, "%", "", goal, at_least=True)
        yield Row(f"{name}: the commonest deal", commonest(rounds), None, "%", "", 1)
        for clue, read in CLUES.items() if level == "hard" else ():
            measure = f"{name}: impossible rounds told by {clue}"
            yield Row(measure, told_by(read, rounds), None, "%", "", 60)
        dealing, solving = first_game_ms(level)
        yield Row(f"{name}: dealing the first game", dealing, solving, "ms", "solving it", 6)
