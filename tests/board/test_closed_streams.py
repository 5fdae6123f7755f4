"""The commands that need a Pi, started with a standard stream closed."""

import os
import time
from pathlib import Path

import pytest

from tests.board.box import BIG, BUZZER, PATIENCE, SEAT, TWO, eventually
from tests.board.rig.board import Board
from tests.needs import TAPBOOM

CLOSINGS = ["<&-", ">&-", "2>&-", "<&- >&- 2>&-"]


def closing(streams):
    return "sh", "-c", f'exec "$@" {streams}', "sh"


def finished(folder, streams, *arguments):
    (folder / "config.yaml").write_text("buzzer: active-low")
    with Board([*closing(streams), TAPBOOM, *arguments], cwd=folder) as board:
        status, buzzer = board.process.wait(PATIENCE), board.level(BUZZER)
    return status, [line for _, line in board.output], buzzer


@pytest.mark.parametrize("streams", CLOSINGS)
def test_the_box_plays_and_saves(power_on, streams):
    box = power_on(*TWO, config="buzzer: active", wrapper=closing(streams), scene=None)
    eventually(lambda: box.lit)
    # Or the log would be written into whichever pin or file took the number.
    opened = (os.readlink(f"/proc/{box.process.pid}/fd/{number}") for number in range(3))
    assert all(name == os.devnull or name.startswith("pipe:") for name in opened)
    box.press(SEAT[3])

    def played():
        time.sleep(0.6)
        box.press(BIG)
        return box.history()

    eventually(played)
    assert box.stop() == 0 and "Traceback" not in box.log
    assert list(box.history()[0]["totals"]) == ["1", "2", "3"]


@pytest.mark.parametrize("streams", CLOSINGS)
def test_silence_does_its_work_and_says_nothing(tmp_path, streams):
    assert finished(tmp_path, streams, "silence") == (0, [], 1)


@pytest.mark.parametrize("streams", CLOSINGS)
def test_the_doctor_reports_or_says_that_it_cannot(tmp_path, streams):
    arguments = "doctor", "--config", Path("config.yaml"), "--state-dir", tmp_path
    status, lines, _ = finished(tmp_path, streams, *arguments)
    if ">&-" not in streams.split():
        assert (status, lines) == finished(tmp_path, "", *arguments)[:2]
        assert lines[-1].endswith(" found.")
    else:
        assert status == 1
        assert lines == ([] if "2>&-" in streams else ["tapboom: standard output is closed"])
