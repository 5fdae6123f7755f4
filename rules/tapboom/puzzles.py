"""Draws each round's hand and target, by the shape of the best answer.

So that nobody can spot an impossible round, some of the others are its lookalikes: they have the
target, the number of cards and the sum that an impossible round might have.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cache
from itertools import combinations, cycle, islice
from typing import NamedTuple

from rules.dice import Dice
from rules.tapboom.calculations import calculations
from rules.tapboom.levels import LEVELS
from rules.tapboom.points import LISTED
from rules.tapboom.shapes import ZERO, Shape, reach

Hand = tuple[int, ...]
TRIES = 300
"""Hands tried for a shape before any will do: a long game can use up the rare ones."""
LOOKALIKES_TRIED = 10
MOST_PER_TARGET = 2
"""The most rounds of one game that may share a target."""


class Variety(NamedTuple):
    """The mix of puzzles that a level deals."""

    hand_sizes: tuple[int, ...]
    targets: range
    fewest_cards: int
    """The fewest cards that the best answer may use."""
    shapes: Mapping[Shape, int]
    """How often each shape comes, among the rounds that can be solved."""
    models: int = 1
    """Impossible rounds that a lookalike is modelled on, before it gives up its subtraction."""
    lookalikes: float = 0.5
    """The number of lookalikes for each impossible round."""


VARIETIES = {
    "easy": Variety((4,), range(6, 21), 1, {"sum": 3, "double": 4, "subtraction": 3}),
    "medium": Variety((4,), range(12, 46), 2, {"sum": 3, "double": 1, "subtraction": 7}),
    "hard": Variety((4, 5), range(24, 61), 3, {"sum": 1, "subtraction": 4}, models=4, lookalikes=1),
}


class Puzzle(NamedTuple):
    """A hand and its target, with the effort that the best answer takes."""

    effort: float
    hand: Hand
    target: int


class _DeadEnd(Exception):
    """No hand that is left fits a target that is left."""


def puzzles(level: str, impossible: Sequence[bool], dice: Dice) -> list[Puzzle]:
    """Draw a puzzle for each round. Of each kind, the easier come first."""
    while True:
        # Thirty easy rounds need every target twice, and the lowest suits only a few hands.
        with suppress(_DeadEnd):
            return _Dealer(level, dice).game(impossible)


class _Dealer:
    """Draws the puzzles of one game, and remembers the hands and targets that it has used."""

    def __init__(self, level: str, dice: Dice) -> None:
        self.level, self.variety, self.dice = LEVELS[level], VARIETIES[level], dice
        self.used_hands: set[Hand] = set()
        self.used_targets = Counter[int]()

    def game(self, impossible: Sequence[bool]) -> list[Puzzle]:
        count = sum(impossible)
        # Plain sums are the hardest to disguise as impossible rounds, so they come last.
        shapes = sorted(islice(self.shapes(), len(impossible) - count), key=lambda s: s == "sum")
        unsolvable = [self.keep(self.impossible(like)) for like in islice(cycle(shapes), count)]
        disguised = round(count * self.variety.lookalikes)
        solvable = [
            self.keep(self.lookalike(shape) if n < disguised else self.solvable(shape))
            for n, shape in enumerate(shapes)
        ]
        for pile in (solvable, unsolvable):
            pile.sort(key=lambda puzzle: puzzle.effort)
        return [(unsolvable if wanted else solvable).pop(0) for wanted in impossible]

    def shapes(self) -> Iterator[Shape]:
        turn = [shape for shape, n in self.variety.shapes.items() for _ in range(n)]
        while True:
            yield from self.dice.shuffled(turn)

    def keep(self, puzzle: Puzzle) -> Puzzle:
        self.used_hands.add(puzzle.hand)
        self.used_targets[puzzle.target] += 1
        return puzzle

    def solvable(self, shape: Shape | None) -> Puzzle:
        for _ in range(TRIES):
            hand = self._hand()
            targets = self._targets_in(self._made(hand, shape))
            # A hand with only one such target would otherwise deal it three times as often.
            if len(targets) > self.dice.below(3) and (
                puzzle := self._puzzle(hand, self.dice.choice(targets))
            ):
                return puzzle
        if shape is None:
            raise _DeadEnd
        return self.solvable(None)

    def impossible(self, like: Shape | None) -> Puzzle:
        """Draw an impossible puzzle that could pass for one of that shape."""
        for _ in range(TRIES):
            hand = self._hand()
            # A plain sum falls a card short of the whole hand, so some impossible targets must too.
            short = sum(hand) - self.level.values[0]
            if like == "sum" and len(hand) > 4:
                continue  # five cards leave next to no gap down there
            targets = self._targets_in(self._gaps(hand))
            targets = [t for t in targets if like is None or (t <= short) == (like == "sum")]
            if targets and (puzzle := self._puzzle(hand, self.dice.choice(targets))):
                return puzzle
        return self.impossible(None)

    def lookalike(self, shape: Shape) -> Puzzle:
        """Draw a solvable puzzle with the target, hand size and sum of an impossible one."""
        for tried in range(TRIES):
            # Insisting on a subtraction would make some deals likelier than others.
            wanted = shape if tried < self.variety.models or shape == "sum" else None
            _, model, target = self.impossible(shape)
            alike = _hands_by_sum(self.level.values, len(model))[sum(model)]
            for hand in self.dice.shuffled(alike)[:LOOKALIKES_TRIED]:
                if self._made(hand, wanted) >> target & 1 and (found := self._puzzle(hand, target)):
                    return found
        return self.solvable(shape)

    def _hand(self) -> Hand:
        size = self.dice.choice(self.variety.hand_sizes)
        return self.dice.choice(_hands(self.level.values, size))

    def _targets_in(self, bits: int) -> list[int]:
        return [target for target in self.variety.targets if bits >> target & 1] if bits else []

    def _made(self, hand: Hand, shape: Shape | None) -> int:
        return reach(hand, self.level.usable).targets(shape, self.variety.fewest_cards)

    def _gaps(self, hand: Hand) -> int:
        """Impossible targets between two that can be made, with three more results above."""
        if len({card % 2 for card in hand}) == 1:
            return 0
        results = lower = reach(hand, self.level.usable).results >> ZERO
        for _ in range(3):
            lower ^= 1 << lower.bit_length() - 1
        return ~results & lower >> 1 & self._made(hand, None) << 1

    def _puzzle(self, hand: Hand, target: int) -> Puzzle | None:
        """The puzzle, or None if it may not be dealt."""
        if hand in self.used_hands or self.used_targets[target] >= MOST_PER_TARGET:
            return None
        if target <= hand[-1]:
            return None
        made = reach(hand, self.level.usable)
        if (made.results >> ZERO + 1 & (1 << target) - 1).bit_count() < LISTED:
            return None
        if not made.makes(target):
            return Puzzle(made.best(target - 1).effort, hand, target)
        # Five cards can make a target in dozens of ways, most of which would score 1.
        if len(hand) > 4 and [*map(sum, calculations(hand, len(hand)))].count(target) > LISTED:
            return None
        return Puzzle(made.best(target).effort, hand, target)


@cache
def _hands(values: range, size: int) -> list[Hand]:
    return [*combinations(values, size)]


@cache
def _hands_by_sum(values: range, size: int) -> Mapping[int, Sequence[Hand]]:
    by_sum: dict[int, list[Hand]] = {}
    for hand in _hands(values, size):
        by_sum.setdefault(sum(hand), []).append(hand)
    return by_sum
