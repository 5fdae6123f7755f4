"""Plant a seeded sample of small faults, one at a time, and count those that the tests catch."""

import argparse
import gc
import importlib
import json
import os
import shutil
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from itertools import accumulate, groupby
from multiprocessing import get_context
from pathlib import Path
from random import Random

from tests.mutation.mutants import mutants_in
from tests.mutation.trial import first_failure, survey
from tests.needs import ROOT

NEAREST = {
    "rules/": ("tests/rules",),
    "device/games/": ("tests/scenes",),
    "device/scenes/": ("tests/scenes",),
    "device/services/": ("tests/services", "tests/usb"),
    "device/phones/": ("tests/phones",),
    "device/saves/": ("tests/saves",),
    "device/backup/": ("tests/backup",),
    "device/config/": ("tests/test_config", "tests/wifi/test_settings"),
}
"""The folders that faults are planted in, each with how the paths of its own tests begin."""
TESTS = sorted(
    {
        str(path.relative_to(ROOT))
        for starts in NEAREST.values()
        for start in starts
        for path in ROOT.glob(f"{start}*")
    }
)
"""The plays are left out, as they pin what the box does, whether it is right or wrong."""
GOAL = 0.9
SURVIVORS = ROOT / "build/survivors.json"
LIBRARIES = (
    *("hypothesis.stateful", "pygame", "PIL.ImageDraw", "gpiozero.pins.mock", "yaml"),
    *("charset_normalizer", "segno", "websockets.asyncio.server", "unittest.mock"),
)
NOT_COPIED = shutil.ignore_patterns(".venv", ".git", ".*_cache", "__pycache__", "build")


def read_options():
    parser = argparse.ArgumentParser(prog="make mutants", description=__doc__)
    parser.add_argument("tests", nargs="*", default=TESTS, help="the tests to try them on")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--count", type=int, default=200, help="the size of the sample")
    parser.add_argument("--within", nargs="+", default=[*NEAREST], help="mutate only these paths")
    parser.add_argument("--workers", type=int, default=1, help="how many to try at once")
    parser.add_argument(
        "--seconds", type=float, default=10, help="the most processor time of tests for each"
    )
    parser.add_argument("--again", action="store_true", help="try the last run's survivors")
    return parser.parse_args()


def draw(root, options):
    files = sorted(
        file
        for file in root.rglob("*.py")
        if str(file.relative_to(root)).startswith(tuple(options.within))
    )
    if options.again:
        wanted = json.loads(SURVIVORS.read_text())
        return [
            mutant
            for file in files
            if (changes := wanted.get(str(file.relative_to(root))))
            for mutant in mutants_in(root, file)
            if is_among(mutant, changes)
        ]
    every = [mutant for file in files for mutant in mutants_in(root, file)]
    print(f"There are {len(every)} mutants in {len(files)} files.")
    return Random(options.seed).sample(every, min(options.count, len(every)))


def is_among(mutant, changes):
    """By their text, as the lines may have moved since."""
    code = mutant.module.code_for_node
    mark = [code(mutant.old), code(mutant.new)]
    return any(mark == change[:2] and mutant.change() == change[2:] for change in changes)


def tests_for(mutant, known, seconds):
    """The tests that meet a mutant and fit in so many seconds, in batches, the likeliest first."""
    own = next((tests for path, tests in NEAREST.items() if mutant.file.startswith(path)), ())

    if not any(runs(test, mutant) for test in known):  # as in a function that makes a constant
        mutant = mutant._replace(at_import=True)

    def distance(test):
        return not runs(test, mutant), not test.id.startswith(own)

    # A constant may be read from anywhere.
    tests = [test for test in known if runs(test, mutant) or mutant.at_import]
    tests.sort(key=lambda test: (distance(test), test.seconds))
    spent = accumulate((test.seconds for test in tests), initial=0)
    tests = [test for test, before in zip(tests, spent, strict=False) if before < seconds]
    return [[test._replace(lines={}) for test in some] for _, some in groupby(tests, distance)]


def runs(test, mutant):
    lines = test.lines.get(mutant.file, set())
    return bool(lines) if mutant.at_import else not lines.isdisjoint(mutant.statement)


def judge(root, sample, known, options):
    """Yield each mutant with the test that killed it, if any did."""
    with ProcessPoolExecutor(options.workers, get_context("fork")) as pool:
        trials = [
            pool.submit(
                first_failure,
                root,
                tests_for(mutant, known, options.seconds),
                mutant.file,
                mutant.source(),
            )
            for mutant in sample
        ]
        for mutant, trial in zip(sample, trials, strict=True):
            yield mutant, trial.result()


def measure(root, options):
    known, failing = survey(root, options.within, options.tests)
    print(f"{len(known)} tests pass with no fault planted.")
    for id in failing:
        print(f"Left out, as it fails already: {id}")
    sample, survivors, killers = draw(root, options), {}, set()
    if not sample:
        sys.exit("There is no mutant to try.")
    gc.freeze()
    for number, (mutant, killer) in enumerate(judge(root, sample, known, options), 1):
        print(f"{number:4} {mutant.file}:{mutant.line}", f"dies: {killer}" if killer else "LIVES")
        killers.add(killer)
        if not killer:
            change, code = mutant.change(), mutant.module.code_for_node
            print(*(f"       {line}" for line in change), sep="\n")
            mark = [code(mutant.old), code(mutant.new), *change]
            survivors.setdefault(mutant.file, []).append(mark)
    if unjust := first_failure(root, [[test for test in known if test.id in killers]]):
        sys.exit(f"There is no figure, as {unjust} also fails with no fault planted.")
    SURVIVORS.parent.mkdir(exist_ok=True)
    SURVIVORS.write_text(json.dumps(survivors, indent=1))
    dead = len(sample) - sum(map(len, survivors.values()))
    print(f"{dead} of {len(sample)} mutants died: {dead / len(sample):.1%}.")
    return dead / len(sample)


def main():
    options = read_options()
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    sys.stdout.reconfigure(line_buffering=True)
    for library in LIBRARIES:  # once, and not in every fork
        importlib.import_module(library)
    with tempfile.TemporaryDirectory() as scratch:
        root = shutil.copytree(ROOT, Path(scratch).resolve() / "copy", ignore=NOT_COPIED)
        return int(measure(root, options) < GOAL)


if __name__ == "__main__":
    sys.exit(main())
