"""Deals a game: which rounds are impossible, which have a bonus, and each hand and target."""

from typing import NamedTuple

from rules.dice import Dice
from rules.errors import RuleError, whole_number
from rules.tapboom.levels import Level, level_named
from rules.tapboom.points import BONUSES
from rules.tapboom.puzzles import puzzles

ROUNDS = range(1, 31)
BONUSES_IN_TEN = 3


class Deal(NamedTuple):
    """The cards, the target and the bonus of one round."""

    hand: tuple[int, ...]
    target: int
    bonus: str | None


def deal(level: str, seed: int, *, rounds: int = 10, impossible: bool = True) -> list[Deal]:
    """Deal a game's rounds. The same arguments deal the same game, on every machine."""
    rules = level_named(level)
    if whole_number(rounds, "the number of rounds") not in ROUNDS:
        raise RuleError(f"a game has 1 to 30 rounds, not {rounds}")
    dice = Dice("tap-boom", level, whole_number(seed, "the seed"))
    is_impossible = _impossible_rounds(rules, rounds, dice) if impossible else [False] * rounds
    bonuses = _bonuses(rounds, dice)
    drawn = zip(puzzles(level, is_impossible, dice), bonuses, strict=True)
    return [Deal(puzzle.hand, puzzle.target, bonus) for puzzle, bonus in drawn]


def _impossible_rounds(level: Level, rounds: int, dice: Dice) -> list[bool]:
    """Whether each round is impossible: never the first, and never three in a row."""
    later = rounds - 1
    count = min(int(level.impossible * rounds / 10 + dice.fraction()), later - later // 3)
    marks = [True] * count + [False] * (later - count)
    while True:
        marks = dice.shuffled(marks)
        if not any(all(marks[at : at + 3]) for at in range(later - 2)):
            return [False, *marks]


def _bonuses(rounds: int, dice: Dice) -> list[str | None]:
    count = min((BONUSES_IN_TEN * rounds + 5) // 10, len(BONUSES))
    drawn = dice.shuffled(BONUSES)[:count]
    return [None, *dice.shuffled([*drawn, *[None] * (rounds - 1 - count)])]
