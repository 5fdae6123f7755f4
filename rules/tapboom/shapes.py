"""What the best answer to each target looks like, for a hand. It is found without listing any
calculation, as a game is dealt while the box starts."""

from collections.abc import Mapping
from functools import cache
from typing import Literal, NamedTuple

Shape = Literal["sum", "double", "subtraction"]
"""Cards that are only added; the same with a Double; or anything with a minus."""
ZERO = 80
"""The bit that stands for 0 in a set of results, which leaves room for negative ones."""


class Answer(NamedTuple):
    """The outline of a target's best answer."""

    shape: Shape
    cards: int
    doubles: bool

    @property
    def effort(self) -> float:
        return self.cards + 0.75 * self.doubles + 1.5 * (self.shape == "subtraction")


_answer = cache(Answer)  # there are few, and making them is a fifth of a deal's time


class Reachable(NamedTuple):
    """The results that a hand can make, as the bits of an integer, and by their best answer."""

    results: int
    by_answer: Mapping[Answer, int]

    def makes(self, target: int) -> bool:
        return bool(self.results >> ZERO + target & 1)

    def best(self, target: int) -> Answer:
        return next(answer for answer, bits in self.by_answer.items() if bits >> ZERO + target & 1)

    def targets(self, shape: Shape | None, fewest_cards: int) -> int:
        """The targets whose best answer has that shape, or any with None. Bit n stands for n."""
        fitting = (
            bits
            for answer, bits in self.by_answer.items()
            if answer.cards >= fewest_cards and shape in (None, answer.shape)
        )
        return sum(fitting) >> ZERO


@cache
def reach(hand: tuple[int, ...], usable: int) -> Reachable:
    """Work out all that a hand can make. Its cards must be in rising order."""
    # For each choice of cards: how many, their sum, and they from the highest, which is how
    # solutions rank; then what they make added with a Double, with any signs, and with both.
    choices: list[tuple[int, int, tuple[int, ...], int, int, int]] = [(0, 0, (), 0, 1 << ZERO, 0)]
    for card in hand:
        choices += [
            (
                count + 1,
                total + card,
                (card, *cards),
                doubled << card | 1 << ZERO + total + 2 * card,
                signed << card | signed >> card,
                both << card | both >> card | signed << 2 * card,
            )
            for count, total, cards, doubled, signed, both in choices
            if count < usable
        ]
    results, by_answer = 0, dict[Answer, int]()
    for count, total, _, doubled, signed, both in sorted(choices)[1:]:
        ways: tuple[tuple[Shape, bool, int], ...] = (
            ("sum", False, 1 << ZERO + total),
            ("subtraction", False, signed),
            ("double", True, doubled),
            ("subtraction", True, both),
        )
        for shape, doubles, bits in ways if count > 1 else ways[2:]:
            if new := bits & ~results:
                results |= new
                answer = _answer(shape, count, doubles)
                by_answer[answer] = by_answer.get(answer, 0) | new
    return Reachable(results, by_answer)
