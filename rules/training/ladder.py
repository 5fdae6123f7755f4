"""The steps of the ladder, from adding two cards to the hardest level of Tap & Boom."""

from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple

from rules.tapboom.calculations import Use
from rules.tapboom.levels import LEVELS

ENTRY_SECONDS = 15
"""What a fuse gains over its level's, since the calculation has to be entered as well."""


class LadderStep(StrEnum):
    """The steps, lowest first. The values are stored, and `progress --json` prints them."""

    FIRST_SUMS = "first-sums"
    TO_10 = "sums-to-10"
    TO_15 = "sums-to-15"
    TO_20 = "sums-to-20"
    THREE = "three-cards"
    THREE_TO_20 = "three-cards-to-20"
    MINUS = "subtraction"
    MINUS_FROM_15 = "subtraction-from-15"
    DOUBLE = "double"
    DOUBLE_PLUS = "double-and-add"
    EASY = "easy"
    MEDIUM = "medium"
    FUSE = "medium-with-fuse"
    HARD = "hard"

    @property
    def number(self) -> int:
        """Its place on the ladder, from 1."""
        return STEPS.index(self) + 1


STEPS = tuple(LadderStep)


class Form(NamedTuple):
    """A step whose calculation has a given form, such as ? + ?, which cards only fill in."""

    uses: tuple[Use, ...]
    values: range
    targets: range
    hand_size: int = 4
    dots: bool = False
    """Whether each card comes with as many dots, to count."""


class RealLevel(NamedTuple):
    """A step that is dealt as a level of Tap & Boom is, and follows its rules."""

    level: str
    timed: bool = False


RECIPES: Mapping[LadderStep, Form | RealLevel] = {
    LadderStep.FIRST_SUMS: Form(("add", "add"), range(1, 7), range(3, 8), 3, dots=True),
    LadderStep.TO_10: Form(("add", "add"), range(1, 10), range(6, 11), dots=True),
    LadderStep.TO_15: Form(("add", "add"), range(2, 11), range(11, 16), dots=True),
    LadderStep.TO_20: Form(("add", "add"), range(3, 16), range(16, 21)),
    LadderStep.THREE: Form(("add", "add", "add"), range(1, 8), range(9, 14), dots=True),
    LadderStep.THREE_TO_20: Form(("add", "add", "add"), range(2, 11), range(14, 21)),
    LadderStep.MINUS: Form(("add", "subtract"), range(1, 11), range(1, 7), 3, dots=True),
    LadderStep.MINUS_FROM_15: Form(("add", "subtract"), range(3, 16), range(3, 10)),
    LadderStep.DOUBLE: Form(("double",), range(2, 13), range(6, 25), 3),
    LadderStep.DOUBLE_PLUS: Form(("double", "add"), range(1, 9), range(11, 21)),
    LadderStep.EASY: RealLevel("easy"),
    LadderStep.MEDIUM: RealLevel("medium"),
    LadderStep.FUSE: RealLevel("medium", timed=True),
    LadderStep.HARD: RealLevel("hard", timed=True),
}
LIKE_LEVEL = {"easy": LadderStep.EASY, "medium": LadderStep.FUSE, "hard": LadderStep.HARD}
"""The step that a round of an ordinary game counts as."""


def form_of(step: LadderStep) -> Form | None:
    recipe = RECIPES[step]
    return recipe if isinstance(recipe, Form) else None


def usable(step: LadderStep) -> int:
    """The most cards that a calculation may use."""
    recipe = RECIPES[step]
    return recipe.hand_size if isinstance(recipe, Form) else LEVELS[recipe.level].usable


def fuse_seconds(step: LadderStep) -> int | None:
    recipe = RECIPES[step]
    if isinstance(recipe, RealLevel) and recipe.timed:
        return LEVELS[recipe.level].seconds + ENTRY_SECONDS
    return None
