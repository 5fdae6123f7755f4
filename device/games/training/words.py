"""The words for the ladder's steps and skills, and each step's example."""

from typing import NamedTuple

from device.games.training import say
from device.model.text import Text, figure
from rules.tapboom.calculations import Terms, written
from rules.training.ladder import LadderStep
from rules.training.puzzles import Skill


class StepWords(NamedTuple):
    name: Text
    how: Text
    """What is new in it, which is shown and spoken with the example's hand and target."""
    hand: tuple[int, ...]
    target: int


ADD, ADD_THREE, SUBTRACT = say("how.add"), say("how.three"), say("how.minus")
STEP_WORDS = {
    LadderStep.FIRST_SUMS: StepWords(say("step.first-sums"), ADD, (1, 2, 6), 3),
    LadderStep.TO_10: StepWords(say("step.to", n=10), ADD, (1, 3, 5, 6), 8),
    LadderStep.TO_15: StepWords(say("step.to", n=15), ADD, (2, 4, 5, 9), 13),
    LadderStep.TO_20: StepWords(say("step.to", n=20), ADD, (4, 6, 8, 11), 17),
    LadderStep.THREE: StepWords(say("step.three"), ADD_THREE, (1, 2, 4, 7), 10),
    LadderStep.THREE_TO_20: StepWords(say("step.three-to-20"), ADD_THREE, (2, 5, 6, 10), 17),
    LadderStep.MINUS: StepWords(say("step.minus"), SUBTRACT, (9, 5, 2), 3),
    LadderStep.MINUS_FROM_15: StepWords(say("step.minus-15"), SUBTRACT, (14, 12, 9, 5), 7),
    LadderStep.DOUBLE: StepWords(say("step.double"), say("how.double"), (4, 7, 11), 8),
    LadderStep.DOUBLE_PLUS: StepWords(say("step.double-plus"), say("how.both"), (1, 3, 5, 8), 19),
    LadderStep.EASY: StepWords(say("step.easy"), say("how.easy"), (2, 3, 7, 8), 12),
    LadderStep.MEDIUM: StepWords(say("step.medium"), say("how.medium"), (5, 7, 10, 12), 23),
    LadderStep.FUSE: StepWords(say("step.fuse"), say("how.fuse"), (3, 5, 8, 11), 24),
    LadderStep.HARD: StepWords(say("step.hard"), say("how.hard"), (4, 7, 9, 13, 15), 44),
}
SKILL_NAMES = {
    Skill.SMALL_SUMS: say("skill.small-sums"),
    Skill.LARGE_SUMS: say("skill.large-sums"),
    Skill.THREE_CARDS: say("skill.three-cards"),
    Skill.DOUBLE: say("skill.double"),
    Skill.SUBTRACTION: say("skill.subtraction"),
    Skill.CLOSEST: say("skill.closest"),
}


def equation(terms: Terms) -> Text:
    return figure(f"{written(terms)} = {sum(terms)}")


def spoken(terms: Terms) -> tuple[Text, ...]:
    """A calculation and its result as a sentence, or nothing if it has no terms."""
    return (say("voice.equation", sum=equation(terms)),) if terms else ()
