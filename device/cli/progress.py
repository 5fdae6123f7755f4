"""Show each person's step in Training, their exact answers, and what to work on."""

import argparse
import json
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from device.cli.options import add_json
from device.cli.people import known_person
from device.cli.places import add_saves_folder, saves_folder
from device.games.training.progress import BARS, DIGEST
from device.games.training.words import SKILL_NAMES, STEP_WORDS
from device.locales import Words
from device.model.people import Person, Roster
from device.saves.digests import DigestReader, every_fact
from device.saves.file import reading
from device.saves.people import read_roster
from rules.training.ladder import STEPS
from rules.training.progress import Mark, Progress, progress_from

WORDS = Words("en", roomy=True)
BAR_WIDTH = 20


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("name", nargs="?", metavar="NAME", help="with none, everyone")
    add_json(parser)
    add_saves_folder(parser)


def run(args: argparse.Namespace) -> None:
    folder = saves_folder(args)
    everyone = read_progress(folder, args.name)
    if args.json:
        rounds, exact = _totals(folder, [person.key for person in everyone])
        for (key, name, *_), progress in everyone.items():
            print(json.dumps(_document(name, progress, rounds[key], exact[key])))
    elif everyone:
        pages = (_lines(person.name, progress) for person, progress in everyone.items())
        print("\n\n".join(map("\n".join, pages)))
    else:
        print(f"Nobody is known in {folder}. Add someone with: tapboom people add NAME")


def read_progress(folder: Path, name: str | None) -> dict[Person, Progress]:
    """The progress of the person of that name, or with None of everyone, as the box shows it."""
    with reading(folder) as db:
        roster = read_roster(db) if db else Roster()
        people = roster.known if name is None else [known_person(name, roster)]
        facts = DigestReader(DIGEST).read(db) if db else {}
    return {person: progress_from(facts[person.key].values()) for person in people}


def _totals(folder: Path, people: list[str]) -> tuple[Counter[str], Counter[str]]:
    """By person, all the rounds that they have ever played, and the exact ones."""
    rounds, exact = Counter[str](), Counter[str]()
    with reading(folder) as db:
        for person, outcome in every_fact(db, DIGEST, people) if db else ():
            rounds[person] += 1
            exact[person] += outcome.exact
    return rounds, exact


def _document(name: str, progress: Progress, rounds: int, exact: int) -> dict[str, object]:
    def sitting(mark: Mark) -> dict[str, object]:
        counts = {"rounds": mark.rounds, "possible": mark.possible, "exact": mark.exact}
        return {"game": _game(mark), **counts, "step": mark.step.number}

    learner = progress.learner
    return {
        "name": name,
        "rounds": rounds,
        "exact": exact,
        "step": learner.step.number,
        "steps": len(STEPS),
        "step_name": learner.step,
        "work_on": learner.weak_spot,
        "sittings": [*map(sitting, progress.marks[-BARS:])],
    }


def _lines(name: str, progress: Progress) -> Iterator[str]:
    step, weak_spot = progress.learner.step, progress.learner.weak_spot
    yield f"{name}: step {step.number} of {len(STEPS)}, {WORDS(STEP_WORDS[step].name)}"
    if not progress.marks:
        yield "  No rounds yet."
        return
    yield "  Exact answers in the latest sittings, oldest first:"
    for mark in progress.marks[-BARS:]:
        bar = ("#" * round(BAR_WIDTH * mark.percent / 100)).ljust(BAR_WIDTH, ".")
        share = f"{mark.exact} of {mark.possible}"
        yield f"    {_game(mark)}  {bar}  {share:>8}  step {mark.step.number}"
    yield f"  Work on {WORDS(SKILL_NAMES[weak_spot])}." if weak_spot else "  No weak spot so far."


def _game(mark: Mark) -> str:
    return "training" if mark.trained else "tap-boom"
