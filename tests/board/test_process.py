"""`run` as a process: what it starts with, and what it outlives."""

import os
import signal
import subprocess
import time

from device.model.text import say
from tests.board.box import SEAT, TWO, eventually


def test_an_emptied_settings_file_changes_neither_the_pins_nor_the_last_good_copy(power_on):
    wiring = {"buttons": (24, *SEAT.values())}
    assert power_on(config="pins: {tap: 24}", **wiring).stop() == 0
    box = power_on(*TWO, config="", **wiring)
    box.wait_for("the file is empty.*last good settings")
    eventually(lambda: box.shows_notice(say("fault.no-config")))
    time.sleep(0.6)
    box.press(24)
    box.reach("countdown")
    assert box.stop() == 0
    assert (box.state / "last-good.yaml").read_text() == "pins: {tap: 24}"


def test_under_nohup_it_plays_on_after_a_hang_up(power_on):
    box = power_on(*TWO, wrapper=("nohup",))
    box.process.send_signal(signal.SIGHUP)
    box.ok("round")
    assert box.stop() == 0


def test_the_service_works_its_pins_through_gpiozero_and_starts_without_pygame(power_on, tmp_path):
    box = power_on(env={"PYTHONPROFILEIMPORTTIME": "1", "LG_WD": str(tmp_path)})
    imported = {line.rpartition("|")[2].strip() for _, line in box.output}
    assert imported >= {"gpiozero", "gpiod"} and "pygame" not in imported


def test_one_thread_runs_in_real_time_if_it_may_and_the_box_plays_if_not(power_on):
    def real_time_threads(box):
        threads = map(int, os.listdir(f"/proc/{box.process.pid}/task"))
        return sum(os.sched_getscheduler(thread) == os.SCHED_FIFO for thread in threads)

    may = subprocess.run(["chrt", "--fifo", "1", "true"], capture_output=True).returncode == 0
    box = power_on(*TWO)
    assert real_time_threads(box) == may
    assert box.stop() == 0
    unprivileged = ("setpriv", "--bounding-set=-sys_nice") if may and os.getuid() == 0 else ()
    box = power_on(*TWO, wrapper=("prlimit", "--rtprio=0", *unprivileged))
    box.ok("round")
    assert real_time_threads(box) == 0
