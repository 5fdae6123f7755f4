"""Does Training keep learners at three right in four, and find what one of them cannot do?

The learners know nothing of steps or ratings. They try calculations with the cards, one after
another, and may slip at each plus or minus. They lay the first that seems to make the target.
"""

from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from itertools import cycle, permutations
from pathlib import Path
from random import Random
from sqlite3 import Connection
from statistics import mean
from tempfile import TemporaryDirectory
from time import thread_time
from typing import NamedTuple

from benchmarks.common import Row, middle_turn
from device.demo.players import box_for
from device.games.training.progress import DIGEST
from device.model.people import Roster
from device.model.settings import Settings
from device.saves.digests import DigestReader, every_fact
from device.saves.file import open_for_writing
from device.saves.matches import write_match
from device.saves.people import write_roster
from device.scenes.base import BoxState
from device.scenes.play.seating import match_for
from rules.dice import Dice
from rules.match import Scored
from rules.tapboom import events as tap_boom
from rules.tapboom.calculations import Terms, calculations, laid
from rules.training.ladder import STEPS, form_of, fuse_seconds, usable
from rules.training.learner import Learner
from rules.training.puzzles import Puzzle, Skill, filled
from rules.training.round import Verdict

RUNS, SITTINGS, PUZZLES, READINGS = 50, 20, 10, 15
JUDGED = 80
"""The fewest puzzles below the top from which a run's share is judged."""
SETTLED = 2
"""The sittings that are not judged."""


class Mind(NamedTuple):
    """A simulated learner."""

    sure_up_to: float
    """The size of the numbers at which slips become common."""
    patience: float
    """How many calculations they try, on average, before they guess."""
    seconds: float
    """What one plus or minus takes them."""
    subtracts: bool = True
    doubles: bool = True
    growth: float = 1.0
    """The factor by which they get better with each puzzle."""

    def practised(self) -> "Mind":
        size, patience, seconds, *_, growth = self
        return self._replace(
            sure_up_to=size * growth, patience=patience * growth, seconds=seconds / growth
        )

    def work_out(self, terms: Terms, chance: Random) -> int:
        total = terms[0]
        for term in terms[1:]:
            if (term < 0 and not self.subtracts) or (terms.count(term) > 1 and not self.doubles):
                total += chance.randint(-5, 9)
                continue
            size = max(total, total + term) * (1.4 if term < 0 else 1)
            size *= 1.2 if total // 10 != (total + term - 1) // 10 else 1  # a carry
            slips = chance.random() < 0.02 + 0.7 / (1 + (self.sure_up_to / max(size, 1)) ** 4)
            total += term + slips * chance.choice((-2, -1, 1, 2))
        return total

    def answer(self, puzzle: Puzzle, chance: Random) -> Terms:
        ideas = _ideas(puzzle)
        # Short calculations come to mind first, and those that look about the right size.
        ideas.sort(key=lambda t: len(t) + abs(sum(t) - puzzle.target) / 3 + chance.expovariate(0.7))
        left, best, best_seems = fuse_seconds(puzzle.step) or 1e9, chance.choice(ideas), 0
        for terms in ideas[: 1 + round(chance.gammavariate(4, self.patience / 4))]:
            if (left := left - self.seconds * (len(terms) - 1)) < 10:
                break
            seems = self.work_out(terms, chance)
            if best_seems < seems <= puzzle.target:
                best, best_seems = terms, seems
            if seems == puzzle.target:
                break
        return best


def _ideas(puzzle: Puzzle) -> list[Terms]:
    """All that the screen lets them lay."""
    if form := form_of(puzzle.step):
        orders = permutations(puzzle.hand, len(form.uses))
        return sorted({laid(filled(form.uses, cards)) for cards in orders})
    return [*map(laid, calculations(puzzle.hand, usable(puzzle.step)))]


MINDS = {
    "a beginner": Mind(10, 4, 6),
    "an average child": Mind(24, 7, 3),
    "an adult": Mind(120, 25, 0.8),
    "one who improves": Mind(10, 4, 6, growth=1.008),
    "one who cannot subtract": Mind(45, 10, 2, subtracts=False),
    "one who cannot double": Mind(45, 10, 2, doubles=False),
}
CANNOT = {"one who cannot subtract": Skill.SUBTRACTION, "one who cannot double": Skill.DOUBLE}


class Run(NamedTuple):
    right: list[bool]
    """Each first try from the third sitting on, until a sitting has ended on the top step."""
    learners: list[Learner]
    """After each sitting."""


def run(mind: Mind, seed: int, sittings: int = SITTINGS) -> Run:
    chance, learner, done = Random(seed), Learner(), Run([], [])
    for sitting in range(sittings):
        for number in range(PUZZLES):
            puzzle = learner.next_puzzle(Dice(seed, sitting, number))
            outcome = Verdict(puzzle, (mind.answer(puzzle, chance),)).outcome
            if sitting >= SETTLED and all(past.step != STEPS[-1] for past in done.learners):
                done.right.append(outcome.right)
            learner, mind = learner.after(outcome), mind.practised()
        done.learners.append(learner)
    return done


def rows(runs: int = RUNS) -> Iterator[Row]:
    for name, mind in MINDS.items():
        done = [run(mind, seed) for seed in range(runs)]
        measure = f"Training, {name}: right at the first try"
        if early := [right for each in done for right in each.right[: 3 * PUZZLES]]:
            yield Row(f"{measure}, sittings 3 to 5", 100 * mean(early), None, "%", "", None)
        topped = 100 * mean(len(each.right) < (SITTINGS - SETTLED) * PUZZLES for each in done)
        shares = [100 * mean(each.right) for each in done if len(each.right) >= JUDGED]
        goal = None if shares else 100
        yield Row(f"Training, {name}: runs that top the ladder", topped, None, "%", "", goal, True)
        if shares:
            yield Row(f"{measure}, worst run", min(shares), None, "%", "", 65, at_least=True)
            yield Row(f"{measure}, best run", max(shares), None, "%", "", 85)
        step = mean(each.learners[-1].step.number for each in done)
        yield Row(f"Training, {name}: step after {SITTINGS} sittings", step, None, "", "", None)
        if name in CANNOT:
            named = 100 * mean(each.learners[4].weak_spot is CANNOT[name] for each in done)
            measure = f"Training, {name}: runs that name it after five sittings"
            yield Row(measure, named, None, "%", "", 90, at_least=True)


def reading_rows(games: int = 5000) -> Iterator[Row]:
    """What a box pays to learn of four people's past games, and what `progress` does."""
    box = box_for("tap-boom", 1, Settings(names=("Ada", "Bo", "Léo", "Zoé")), "medium")
    with _saves(box, games) as many, _saves(box, 50) as few:
        turns = []
        for _ in range(READINGS):
            read = DigestReader(DIGEST).read
            turns.append((_ms(read, many), _ms(read, many), _ms(DigestReader(DIGEST).read, few)))
        whole = _ms(lambda db: sum(1 for _ in every_fact(db, DIGEST, box.roster.people)), many)
    first, again, fewer = zip(*turns, strict=True)
    yield middle_turn(f"Reading progress, {games:,} saved games", first, fewer, "50", 1.5)
    yield middle_turn("Reading it again", again, first, "the first time", 0.2)
    yield Row(f"The totals of `progress --json`, {games:,} games", whole / 1e3, None, "s", "", None)


def _ms(work: Callable[[Connection], object], db: Connection) -> float:
    began = thread_time()
    work(db)
    return 1e3 * (thread_time() - began)


@contextmanager
def _saves(box: BoxState, games: int) -> Iterator[Connection]:
    claims, matches = {1: 1, 2: 2, 3: 3, 4: 4}, []
    for seed in range(50):
        match = match_for(box.with_next(people=tuple(claims), seed=seed))
        while not match.finished:
            match = match.after(Scored(claims, tap_boom.Verdict(claims)))
        matches.append(match)
    with TemporaryDirectory() as folder, closing(open_for_writing(Path(folder))) as db:
        db.execute("BEGIN")
        write_roster(db, box.roster, Roster())
        for number, match in zip(range(games), cycle(matches)):
            write_match(db, match._replace(heading=match.heading._replace(key=str(number))))
        db.execute("COMMIT")
        yield db
