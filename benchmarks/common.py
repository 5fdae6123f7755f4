import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from math import ceil
from pathlib import Path
from typing import Any, NamedTuple

from tests.board.rig.board import Board

TAPBOOM = Path(sys.executable).with_name("tapboom")
BIG, SEATS, SEAT_LAMPS, BUZZER = 17, (4, 5, 6, 22, 23, 26), (13, 16, 18, 19, 20, 21), 12
SERVICE_ENVIRONMENT = {"MALLOC_ARENA_MAX": "1"}
"""What systemd/tapboom.service sets that bears on speed or memory, beside lgpio's folder."""


class Row(NamedTuple):
    measure: str
    ours: float
    other: float | None
    unit: str
    against: str
    goal: float | None
    at_least: bool = False

    @property
    def ratio(self) -> float:
        return self.ours if self.other is None else self.ours / self.other

    @property
    def holds(self) -> bool:
        if self.goal is None:
            return True
        return self.ratio >= self.goal if self.at_least else self.ratio <= self.goal


def middle_turn(
    measure: str, ours: Sequence[float], others: Sequence[float], against: str, goal: float | None
) -> Row:
    """The turn with the median ratio. Two separate medians drift apart with the machine's speed."""
    turns = (Row(measure, *pair, "ms", against, goal) for pair in zip(ours, others, strict=True))
    return sorted(turns, key=lambda row: row.ratio)[len(ours) // 2]


def p99(samples: Sequence[float]) -> float:
    return sorted(samples)[ceil(0.99 * len(samples)) - 1]


@contextmanager
def box(*flags: str, config: str = "", state: Path | None = None, **board: Any) -> Iterator[Board]:
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "config.yaml").write_text(config)
        command = [TAPBOOM, "run", "--seed", "1", "--state-dir", state or folder, *flags]
        env = {"LG_WD": folder, **SERVICE_ENVIRONMENT, **board.pop("env", {})}
        with Board(command, cwd=Path(folder), env=env, **board) as running:
            running.wait_for("scene=")
            yield running


@contextmanager
def bare(program: str, *arguments: str) -> Iterator[Board]:
    script = Path(__file__).with_name("bare.py")
    with Board([sys.executable, script, program, *arguments]) as running:
        running.wait_for("ready")
        yield running


def ok(board: Board, until: str) -> None:
    time.sleep(0.55)
    board.press(BIG)
    board.wait_for(f"scene={until}")


def finish_round(board: Board) -> None:
    """From the BOOM to the next hand, for two players."""
    board.wait_for("scene=walk")
    for pin in SEATS[:2]:
        board.press(pin)
    for scene in ("claims", "scores", "hand"):
        ok(board, scene)
