"""The memory that a backup and a restore take, which must not grow with the games."""

import shutil
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from benchmarks.common import Row
from benchmarks.history import peak_mib
from device.saves.branches import PARTS
from device.saves.file import open_for_writing

PLAYED = Path(__file__).parents[1] / "tests/saves/format-2/finished"


def rows() -> Iterator[Row]:
    many, few = _peaks(20_000), _peaks(500)
    for job in many:
        yield Row(f"Memory of {job}, 20,000 games", many[job], few[job], "MiB", "500 games", 1.5)


def _peaks(games: int) -> dict[str, float]:
    with TemporaryDirectory() as name:
        old, fresh, file, config = (f"{name}/{part}" for part in ("old", "new", "a.zip", "a.yaml"))
        Path(config).touch()
        _fill(Path(old), games)
        return {
            job: peak_mib(command, file, "--state-dir", folder, "--config", config)
            for job, command, folder in (
                ("a first `backup`", "backup", old),
                ("`backup` over the last", "backup", old),
                ("`restore`", "restore", fresh),
            )
        }


def _fill(folder: Path, games: int) -> None:
    """Repeat a stored game, padded to the size of a long one with what compresses as badly."""
    shutil.copytree(PLAYED, folder)
    chance = Random(1)
    with closing(open_for_writing(folder)) as db:
        db.execute("BEGIN")
        (last,) = db.execute("SELECT max(id) FROM games").fetchone()
        game = db.execute("SELECT * FROM games WHERE id = 1").fetchone()
        parts = {p: db.execute(f"SELECT * FROM {p} WHERE game = 1").fetchall() for p in PARTS}
        for number in range(last + 1, games + 1):
            for table, stored in {**parts, "games": [(0, f"key-{number}", *game[2:])]}.items():
                for _, *row in stored:
                    db.execute(f"INSERT INTO {table} VALUES (?{', ?' * len(row)})", (number, *row))
            padding = [(number, 100 + n, chance.randbytes(25).hex()) for n in range(60)]
            db.executemany("INSERT INTO log VALUES (?, ?, 1, 'claim', ?)", padding)
        db.execute("COMMIT")
