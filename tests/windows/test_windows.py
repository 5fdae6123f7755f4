"""The built wheel on a Windows Python under Wine, which `rig` has set up. Wine is not Windows."""

import json
import os
import re
import subprocess
import threading
import time
from contextlib import contextmanager

import pytest

from tests.board.box import eventually
from tests.needs import ROOT
from tests.phones.live import Handset, is_open

FOLDER = ROOT / "build/test-windows"
TAPBOOM = (FOLDER / "wine", FOLDER / "venv/Scripts/tapboom.exe")
PATIENCE = 300
# Notepad's "Unicode".
CONFIG = "pins: none\r\nhost_code: green-door\r\ntap_boom: {rounds: 3}\r\n".encode("utf-16")


@pytest.fixture
def home(tmp_path):
    (home := tmp_path / "Mes données").mkdir()
    (home / "config.yaml").write_bytes(CONFIG)
    return home


def run(home, *arguments, command=TAPBOOM, **variables):
    done = subprocess.run(
        [*command, *arguments],
        cwd=home,
        env=os.environ | variables,
        input=b"",
        capture_output=True,
        timeout=PATIENCE,
    )
    return done.returncode, (done.stdout + done.stderr).decode("cp1252")


@contextmanager
def simulator(home):
    """Yields its log, the phones' port and their code. It is ended as by the Task Manager."""
    flags = "sim --full-screen --seed 1 --state-dir saves --phones 127.0.0.1:0"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with subprocess.Popen([*TAPBOOM, *flags.split()], cwd=home, **pipes) as process:
        log = []
        reader = threading.Thread(
            target=lambda: log.extend(line.decode("cp1252").strip() for line in process.stdout)
        )
        reader.start()

        def invitation():
            assert process.poll() is None and "phones:" not in " ".join(log), log
            return re.search(r"join=http://127.0.0.1:(\d+)/(\w+)", "\n".join(log))

        try:
            port, code = eventually(invitation, PATIENCE).groups()
            yield log, int(port), code
        finally:
            process.kill()
            reader.join(PATIENCE)
            print("\n".join(log))
    assert not any("Traceback" in line for line in log)
    assert "audio endpoint" not in " ".join(log), "SDL froze the game to wait for a sound card"
    eventually(lambda: not is_open(int(port)))


def pick(phone, id, until):
    """Tap an option as a person would, again if the first tap came too soon."""
    deadline = time.monotonic() + PATIENCE
    while not until():
        assert time.monotonic() < deadline, phone.seen
        if id in phone.offered():
            phone.say("choose", id=id, revision=phone.seen["revision"])
        time.sleep(1.5)


def test_a_round_on_phones_outlasts_a_restart(home):
    def saved():
        status, lines = run(home, "history", "--json", "--state-dir", "saves")
        assert status == 0, lines
        return json.loads(lines)

    with (
        simulator(home) as (log, port, code),
        Handset(port, code="green-door").sit("Zoé") as host,
        Handset(port, code=code).sit("Red") as guest,
    ):
        pick(host, "ok", lambda: "scene=countdown" in log)
        eventually(lambda: "scene=round" in log)
        time.sleep(1)
        guest.press(big=True)
        eventually(lambda: "claim-1" in host.offered() and "claim-2" in guest.offered())
        pick(host, "claim-1", lambda: not host.seen["awaited"])
        pick(guest, "claim-2", lambda: not guest.seen["awaited"])
        pick(host, "ok", lambda: "scene=scores" in log)
        eventually(lambda: saved()["rounds"] == 1, PATIENCE)
        status, said = run(home, "sim", "--state-dir", "saves")
        assert status == 1 and "already running" in said
        token = host.you["token"]
    with simulator(home) as (log, port, _), Handset(port, token=token) as host:
        pick(host, "resume", lambda: "scene=hand" in log)
    assert [(each["name"], each["total"]) for each in saved()["players"]] == [
        ("Zoé", 10),
        ("Red", 8),
    ]
    assert run(home, "backup", "backup.zip", "--state-dir", "saves")[0] == 0
    assert "1 game, 2 people" in run(home, "restore", "backup.zip", "--state-dir", "other")[1]
    python = (FOLDER / "wine", FOLDER / "venv/Scripts/python.exe", "-m", "device.cli.job")
    for job in ("backup", "doctor"):
        status, said = run(home, job, "fr", "simulator", "saves", "config.yaml", command=python)
        assert status == 0 and json.loads(said)[0].startswith("done"), said


@pytest.mark.parametrize(
    ("command", "status", "said"),
    [
        ("check-config", 0, "config.yaml"),
        ("cards cartes.pdf --language fr", 0, "cartes.pdf"),
        ("solve --level easy --target 10 2 3 5 8", 0, "8 + 2"),
        ("people add Zoé --state-dir saves", 0, "Added Zoé"),
        ("run", 1, "sim --full-screen"),
    ],
)
def test_the_other_commands(home, command, status, said):
    result = run(home, *command.split())
    assert result[0] == status and said in result[1], result


def test_a_state_folder_in_the_environment_may_begin_with_its_drive(home):
    status, said = run(home, "people", "add", "Zoé", STATE_DIRECTORY=f"Z:{home / 'saves'}")
    assert status == 0 and "Zoé" in run(home, "people", "--state-dir", "saves")[1], said
