"""The installed command among signals, closed streams, full pipes and a shell's job control."""

import os
import pty
import select
import signal
import subprocess
import termios
import time
from contextlib import ExitStack, suppress

import pytest

from device.cli import COMMANDS
from tests.needs import TAPBOOM

pytestmark = pytest.mark.slow
PATIENCE = 60
ARGUMENTS = {
    "solve": "2 3 5 --target 8 --level easy",
    "deal": "--level easy",
    "score": "9 2",
    "backup": "out.zip --state-dir saves --config none.yaml",
    "restore": "out.zip --state-dir saves --config none.yaml",
    "cards": "out.pdf",
    "worksheets": "out.pdf --level easy",
}
# These would take a Pi's real pins.
HARMLESS = [name for name in COMMANDS if name not in ("run", "doctor", "silence", "sim")]


def shell(line, folder):
    command = ["sh", "-c", f'exec "$0" {line}', TAPBOOM]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True, timeout=PATIENCE)


def eventually(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


@pytest.fixture
def start(tmp_path):
    with ExitStack() as stack:

        def start(*command, **streams):
            process = stack.enter_context(subprocess.Popen(command, cwd=tmp_path, **streams))
            stack.callback(process.kill)
            return process

        yield start


@pytest.mark.parametrize("name", HARMLESS)
def test_a_closed_output_is_one_clear_line(name, tmp_path):
    if name in ("backup", "restore"):
        shell("people add Zo --state-dir saves", tmp_path).check_returncode()
        shell(f"backup {ARGUMENTS['backup']}", tmp_path).check_returncode()
    done = shell(f"{name} {ARGUMENTS.get(name, '')} <&- >&-", tmp_path)
    assert (done.returncode, done.stderr) == (1, "tapboom: standard output is closed\n")


@pytest.mark.parametrize(
    ("line", "status", "out"),
    [
        ("--help >&-", 1, ""),
        ("deal --level easy >&- 2>&-", 1, ""),
        ("deal --level none 2>&-", 2, ""),
        ("score 9 2 <&- 2>&-", 0, "11"),
        ("sim --terminal <&-", 0, "BOOM"),
    ],
)
def test_other_closed_streams(line, status, out, tmp_path):
    done = shell(line, tmp_path)
    assert done.returncode == status and len(done.stderr.splitlines()) <= 1
    assert out in done.stdout if out else not done.stdout


@pytest.mark.parametrize("wrapper", [(), ("nohup",)])
def test_a_hang_up_stops_the_box_except_under_nohup(start, wrapper):
    box = start(*wrapper, TAPBOOM, "sim", stdout=subprocess.PIPE, stdin=subprocess.DEVNULL)
    assert any(b"scene=" in line for line in box.stdout)
    box.send_signal(signal.SIGHUP)
    if wrapper:
        with pytest.raises(subprocess.TimeoutExpired):
            box.wait(3)
        box.terminate()
    assert box.wait(PATIENCE) == 0


@pytest.mark.parametrize("output", ["full", "closed"])
def test_the_box_starts_and_stops_though_nothing_reads_its_log(start, tmp_path, output):
    reading, writing = os.pipe()
    os.set_blocking(writing, False)
    with suppress(BlockingIOError):
        while True:
            os.write(writing, bytes(4096))
    os.set_blocking(writing, True)
    line = 'exec "$0" sim' + (" >&-" if output == "closed" else "")
    box = start("sh", "-c", line, TAPBOOM, stdout=writing, stderr=writing)
    eventually((tmp_path / "state/saves.sqlite").exists)
    box.terminate()
    assert box.wait(PATIENCE) == 0
    os.close(reading), os.close(writing)


class Shell:
    def __init__(self, ours, theirs):
        self.ours, self.theirs = ours, theirs

    def type(self, keys, until):
        os.write(self.ours, keys.encode())
        seen, deadline = b"", time.monotonic() + PATIENCE
        while until.encode() not in seen:
            assert time.monotonic() < deadline, seen[-500:]
            if select.select([self.ours], [], [], 0.1)[0]:
                seen += os.read(self.ours, 65536)
        return seen.decode(errors="ignore")

    @property
    def echoes(self):
        return bool(termios.tcgetattr(self.theirs)[3] & termios.ECHO)


@pytest.fixture
def playing(start):
    """The terminal simulator, as a job of an interactive shell."""
    ours, theirs = pty.openpty()
    bash = ("setsid", "--ctty", "bash", "--norc", "--noediting", "+o", "history", "-i")
    start(*bash, stdin=theirs, stdout=theirs, stderr=theirs)
    terminal = Shell(ours, theirs)
    terminal.type(f"{TAPBOOM} sim --terminal\n", until="scene=")
    yield terminal
    os.close(ours), os.close(theirs)


@pytest.mark.parametrize("meanwhile", ["", "bg; wait; "])
def test_the_terminal_is_given_back_at_ctrl_z_and_takes_keys_after_fg(playing, meanwhile):
    assert "\x1b[?25h" in playing.type("\x1a", until="Stopped") and playing.echoes
    assert "\x1b[?1049h" in playing.type(f"{meanwhile}fg; echo status=$?.\n", until="Q: quit")
    assert not playing.echoes
    playing.type("q", until="status=0.")


def test_a_suspended_simulator_can_be_killed(playing):
    playing.type("\x1a", until="Stopped")
    playing.type("p=$(jobs -p); kill %1; while kill -0 $p; do sleep 0.1; done\n", "No such process")
