"""The memory that `tapboom history` takes, which must not grow with the games."""

import subprocess
import sys
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.common import Row
from device.demo.players import box_for
from device.model.settings import Settings
from device.saves.file import open_for_writing
from device.saves.matches import write_match
from device.scenes.play.seating import match_for
from rules.match import Scored
from rules.tapboom.events import Verdict

# The kernel's own high-water mark: getrusage would count what the child inherited from us.
MEASURED = """
import sys
from device.cli import main
assert main(sys.argv[1:]) == 0
print(open("/proc/self/status").read().partition("VmHWM:")[2].split()[0], file=sys.stderr)
"""


def rows() -> Iterator[Row]:
    many, few = _history_mib(50_000), _history_mib(500)
    yield Row("Memory of `history`, 50,000 games", many, few, "MiB", "500 games", 1.2)


def _history_mib(games: int) -> float:
    settings = Settings(names=("Ada", "Bo", "Zoé")).changed("tap_boom.rounds", 1)
    match = match_for(box_for("tap-boom", 1, settings).with_next(people=(1, 2, 3, 4)))
    match = match.after(Scored({1: 10, 2: 8, 3: 6, 4: 4}, Verdict({1: 1, 2: 2, 3: 3, 4: 4})))
    with TemporaryDirectory() as folder:
        with closing(open_for_writing(Path(folder))) as db:
            db.execute("BEGIN")
            for number in range(games):
                write_match(db, match._replace(heading=match.heading._replace(key=str(number))))
            db.execute("COMMIT")
        return peak_mib("history", "--state-dir", folder)


def peak_mib(*arguments: str) -> float:
    """Run a command of tapboom's, and return its peak resident memory."""
    command = [sys.executable, "-c", MEASURED, *arguments]
    done = subprocess.run(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, check=True)
    return int(done.stderr) / 1024
