"""Start-up time and memory, against the peer, the import floor and an empty box."""

import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing
from itertools import accumulate
from pathlib import Path
from statistics import median

from benchmarks.common import BIG, TAPBOOM, Row, box, finish_round, middle_turn, ok
from benchmarks.peer import floors, measure_mpf
from device.demo.players import People, box_for
from device.demo.table import VirtualTable
from device.model.settings import Settings
from device.saves.file import open_for_writing
from device.saves.matches import write_match
from device.scenes.base import Playing
from device.scenes.play.players import start

RUNS, PICTURE_BYTES = 45, 1024


def rows() -> Iterator[Row]:
    python = measure_mpf.mpf_python()
    with tempfile.TemporaryDirectory() as scratch:
        machine = shutil.copytree(measure_mpf.MACHINE, Path(scratch, "machine"))
        saves = {count: _saves(Path(scratch, str(count)), count) for count in (0, 2500, 5000)}
        turns = []
        for _ in range(RUNS + 1):  # in turns, so that noise falls on all alike; the first warms up
            with measure_mpf.attracting(python, machine) as (pid, seconds):
                peer = 1000 * seconds, measure_mpf.rss_mib(pid)
            floor = floors.probe(sys.executable, floors.STACKS["oled"])
            starts = *_start_ms(saves[0]), _start_ms(saves[5000])[1]
            turns.append(
                (*peer, *floor, *starts, _history_ms(saves[2500]), _history_ms(saves[5000]))
            )
    peer_ms, peer_mib, floor_ms, floor_mib, drawn, empty, full, half_history, history = zip(
        *turns[1:], strict=True
    )
    yield middle_turn("Start to round 1's cards on the OLED", drawn, peer_ms, "the peer", 0.9)
    yield middle_turn("Start to live buttons", empty, peer_ms, "the peer", 1.1)
    yield middle_turn("Start to live buttons", empty, floor_ms, "import floor", None)
    yield middle_turn("Start with 5,000 saved games", full, empty, "an empty box", 1.1)
    yield middle_turn("`history` of 5,000 games", history, half_history, "2,500 games", 2)
    memory = _memory_in_a_round()
    yield Row("Memory in a round, OLED alone", memory, median(peer_mib), "MiB", "the peer", 1)
    yield Row(
        "Memory in a round, OLED alone", memory, median(floor_mib), "MiB", "import floor", None
    )


def _start_ms(state: Path) -> tuple[float, float]:
    """The times until the picture's last byte is sent, and until the buttons are live too."""
    with box(state=state) as board:
        time.sleep(0.3)
        writes = board.oled_writes()
        assert board.oled().getbbox(), "nothing is on the OLED"
        logged = next(at for at, line in board.output if line == "scene=hand")
        # A line may change later, once the records have said whose first game it is.
        drawn = _first_picture_sent(writes)
        return 1000 * (drawn - board.started), 1000 * (max(drawn, logged) - board.started)


def _first_picture_sent(writes: list[tuple[float, bytes]]) -> float:
    sent = accumulate(len(pixels) for _, pixels in writes)
    return next(at for (at, _), so_far in zip(writes, sent, strict=True) if so_far >= PICTURE_BYTES)


def _history_ms(state: Path) -> float:
    began = time.monotonic()
    command = [TAPBOOM, "history", "--json", "--state-dir", state]
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    return 1000 * (time.monotonic() - began)


def _memory_in_a_round() -> float:
    """Resident MiB in round 2, when every scene of a round has been drawn and saved."""
    with box("--players", "2") as board:
        ok(board, "round")
        board.press(BIG)
        finish_round(board)
        ok(board, "round")
        time.sleep(1)
        assert "pygame" not in Path(f"/proc/{board.process.pid}/maps").read_text()
        return measure_mpf.rss_mib(board.process.pid)


def _saves(folder: Path, games: int) -> Path:
    box = box_for("tap-boom", 1, Settings())
    table = VirtualTable(start(box, 0), box)
    People(table, (1, 2, 3, 4), seed=1).play_until(lambda: table.scene.name == "winner")
    assert isinstance(table.scene, Playing)
    match = table.scene.match
    with closing(open_for_writing(folder)) as db:
        db.execute("BEGIN")
        for number in range(games):
            write_match(db, match._replace(heading=match.heading._replace(key=str(number))))
        db.execute("COMMIT")
    return folder
