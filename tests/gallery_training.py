"""The gallery's pictures of Training: every step, each way of going wrong, and progress."""

from device.demo.players import People
from device.demo.table import VirtualTable
from device.games.training.flow import FLOW
from device.games.training.player import TrainingPlayer
from device.games.training.progress import Report
from device.games.training.words import STEP_WORDS
from device.model.inputs import BIG
from device.model.people import Roster
from device.scenes.play.players import start
from device.scenes.play.seating import match_for
from rules.dice import Dice
from rules.training.ladder import STEPS, LadderStep
from rules.training.learner import Learner, Outcome
from rules.training.puzzles import FIRST_ASKED, Puzzle, Skill
from rules.training.round import Asked
from tests.boxes import HELD, given
from tests.gallery_people import ROSTER


def example(step):
    return Puzzle(step, *STEP_WORDS[step][2:])


def asked(box, puzzle, watch=lambda table, effects: None, new=False):
    """A table at which seat 1 has just been asked that puzzle."""
    box = box.with_next(people=(1,))
    match = match_for(box).after(Asked(puzzle, new))
    return VirtualTable(FLOW.scene(match, 0, box), box, watch)


def enter(table, terms):
    TrainingPlayer(table, (1,), Dice()).enter(terms)


def with_history(box, step, skill, rights=(7, 9, 6, 10, 8, 5, 7, 6)):
    """Red has had some sittings on a step, and a game. All their misses were of one skill."""
    sittings = {
        str(number): tuple(
            Outcome(
                example(step),
                skill if n else Skill.SMALL_SUMS,
                n % 10 < right,
                n % 10 < right,
                trained=number != 3,
            )
            for n in range(0, 70, 7)
        )
        for number, right in enumerate(rights)
    }
    return given(box, roster=ROSTER, people=(1,))._replace(digests={"training": {"red": sittings}})


def training(watch, box_for):
    box = box_for("training", rounds=1)
    for step in STEPS:
        table = asked(box, example(step), watch, new=True)
        table.ok()
        puzzle = example(step)
        enter(table, puzzle.answers[-1] if step is LadderStep.EASY else puzzle.solution)
        table.ok()
    for step, wrong in (
        (LadderStep.TO_10, (6, 5)),
        (LadderStep.DOUBLE, (11, 11)),
        (LadderStep.MEDIUM, ()),
        (LadderStep.HARD, (15, 15, 13, 9, -7, -4)),
    ):
        table = asked(box, example(step), watch)
        for _ in range(2):
            enter(table, wrong)
            table.ok()
    table = asked(box, example(LadderStep.EASY), watch)
    table.ok()
    for _ in range(4):
        table.press(1)
    for skill, step in FIRST_ASKED.items():
        each = with_history(box, step, skill, (7, 9, 6, 10, 2, 3, 5, 6))
        VirtualTable(Report(start(each, 0)), each, watch)
    for step in STEPS:
        each = with_history(box, step, example(step).skill, (8,))
        VirtualTable(Report(start(each, 0)), each, watch).press(1)
    table = asked(box, example(STEPS[0]), watch)
    table.press(BIG, HELD)
    VirtualTable(Report(start(box, 0)), given(box, roster=Roster()), watch)
    for each in (
        box_for("training"),
        with_history(box_for("training"), STEPS[2], example(STEPS[2]).skill),
    ):
        table = VirtualTable(start(each, 0), each, watch)
        People(table, (1,), 1).play_until(lambda table=table: table.scene.name == "winner")


def for_the_manual(box):
    """A beginner's puzzle with one card taken, and the progress of someone who has climbed."""
    table = asked(box, example(LadderStep.TO_10))
    table.press(1)
    table.ok()
    learners, sittings = [Learner()], {}
    for number in range(80):
        puzzle = learners[-1].next_puzzle(Dice(number))
        right = puzzle.step.number <= min(2 + number // 12, 6)
        outcome = Outcome(puzzle, puzzle.skill, right, right or number % 2 == 0)
        learners.append(learners[-1].after(outcome))
        sittings[number // 10] = (*sittings.get(number // 10, ()), outcome)
    box = given(box, roster=ROSTER, people=(1,), digests={"training": {"red": sittings}})
    return table.logic.picture(), VirtualTable(Report(table.scene), box).logic.picture()
