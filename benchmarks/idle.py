"""Processor time while the box waits for players."""

import time
from collections.abc import Iterator

from benchmarks.common import Row, bare, box
from benchmarks.peer.measure_mpf import cpu_seconds

SECONDS = 60
"""Long enough to take in the pages on how to play."""


def rows() -> Iterator[Row]:
    with box() as board, bare("listen") as listening, bare("hold") as deaf:
        time.sleep(2)
        pids = [each.process.pid for each in (board, listening, deaf)]
        before = [cpu_seconds(pid) for pid in pids]
        time.sleep(SECONDS)
        ours, floor, unpolled = (
            100 * (cpu_seconds(pid) - then) / SECONDS
            for pid, then in zip(pids, before, strict=True)
        )
    yield Row("CPU while waiting for players", ours, floor, "%", "holding the same pins", 1.15)
    yield Row("Of which lgpio's own polling", floor - unpolled, ours, "%", "all of ours", None)
