"""Wake-ups and processor time while the box waits for players."""

import re
import time
from collections.abc import Iterator
from pathlib import Path

from benchmarks.common import SEATS, Row, bare, box
from benchmarks.peer.measure_mpf import cpu_seconds

SECONDS = 60
DARK_AND_ACTIVE = "idle: {dim: 1, blank: 1}\nbuzzer: active"


def rows() -> Iterator[Row]:
    with (
        box() as waiting,
        box(config=DARK_AND_ACTIVE) as dark,
        bare("listen") as listening,
    ):
        for board in (waiting, dark):
            board.press(SEATS[0])  # so that the buzzer has been used
        time.sleep(4)
        pids = [each.process.pid for each in (waiting, dark, listening)]
        before = [(_wake_ups(pid), cpu_seconds(pid)) for pid in pids]
        time.sleep(SECONDS)
        (wakes, cpu), (dark_wakes, _), (_, floor) = (
            ((_wake_ups(pid) - woken) / SECONDS, 100 * (cpu_seconds(pid) - used) / SECONDS)
            for pid, (woken, used) in zip(pids, before, strict=True)
        )
    yield Row("Wake-ups while waiting for players, passive buzzer", wakes, None, "a second", "", 70)
    yield Row("Wake-ups once dark, active buzzer", dark_wakes, None, "a second", "", 5)
    yield Row("CPU while waiting for players", cpu, floor, "%", "holding the pins by lgpio", 0.1)


def _wake_ups(pid: int) -> int:
    """Count the times that any thread went to sleep, as it had been woken before each."""
    statuses = (thread.read_text() for thread in Path(f"/proc/{pid}/task").glob("*/status"))
    return sum(int(re.findall(r"\nvoluntary_ctxt_switches:\s*(\d+)", each)[0]) for each in statuses)
