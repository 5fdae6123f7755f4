import os
import pty
import select
import subprocess
import time
from urllib.parse import urlsplit

import pygame
import pytest

from device.saves.stored import read_saves
from device.simulator import tabletop, window
from tests.needs import TAPBOOM
from tests.phones.live import Handset


@pytest.fixture
def no_desktop():
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER")
    return {k: v for k, v in os.environ.items() if k not in hidden} | {"SSH_CONNECTION": "x"}


def test_with_no_desktop_or_terminal_it_says_so_and_runs_the_demo(no_desktop, tmp_path):
    done = subprocess.run(
        [TAPBOOM, "sim"], env=no_desktop, cwd=tmp_path, capture_output=True, text=True, timeout=600
    )
    assert (
        done.returncode == 0 and "no desktop or terminal" in done.stdout and "BOOM" in done.stdout
    )


@pytest.mark.slow
def test_the_terminal_shows_pixels_and_takes_keys(no_desktop, tmp_path):
    ours, theirs = pty.openpty()

    def read_until(text):
        seen, deadline = b"", time.monotonic() + 30
        while text.encode() not in seen:
            assert time.monotonic() < deadline, seen[-500:]
            if select.select([ours], [], [], 0.1)[0]:
                seen += os.read(ours, 65536)
        return seen.decode(errors="ignore")

    with subprocess.Popen(
        [TAPBOOM, "sim"], env=no_desktop, cwd=tmp_path, stdin=theirs, stdout=theirs
    ) as sim:
        try:
            assert any("\u2801" <= letter <= "\u28ff" for letter in read_until("scene=hand"))
            time.sleep(0.6)
            os.write(ours, "n2Zoq\x7fé".encode())
            read_until("Seat 2: Zoé_")
            os.write(ours, b"\n1 ")
            read_until("scene=round")
            os.write(ours, b"p")
            read_until("scene=pause")
            os.write(ours, b"q")
            read_until("\x1b[?1049l")
            assert sim.wait(10) == 0
            assert read_saves(tmp_path / "state").roster.names[1] == "Zoé"
        finally:
            sim.kill()
            os.close(ours)
            os.close(theirs)


@pytest.mark.slow
def test_the_window_takes_keys_and_clicks(tapboom, monkeypatch, caplog):
    def key(code, scancode=0):
        return [
            pygame.Event(kind, key=code, scancode=scancode)
            for kind in (pygame.KEYDOWN, pygame.KEYUP)
        ]

    def click():
        scale = pygame.display.get_surface().get_width() / window.WIDTH
        at = [scale * side for side in tabletop.BUTTONS[0][0]]
        return [
            pygame.Event(kind, button=1, pos=at)
            for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
        ]

    script = [
        ("scene=hand", lambda: key(pygame.K_AMPERSAND, pygame.KSCAN_1)),
        ("scene=hand", click),
        ("scene=round", lambda: key(pygame.K_p)),
        ("scene=pause", lambda: key(pygame.K_q)),
    ]
    times = {"began": time.monotonic(), "acted": time.monotonic()}

    def events():
        now = time.monotonic()
        assert now < times["began"] + 30, caplog.messages
        if not script or script[0][0] not in caplog.messages:
            times["acted"] = now
        if now < times["acted"] + 0.6:
            return []
        times["acted"] = now
        return script.pop(0)[1]()

    monkeypatch.setattr(pygame.event, "get", events)
    monkeypatch.setattr("signal.signal", lambda *_: None)
    status, out, _ = tapboom("sim")
    assert status == 0
    assert [line[6:] for line in out.splitlines() if line.startswith("scene=")] == [
        *("hand", "countdown", "round", "pause")
    ]


@pytest.mark.slow
def test_with_no_pins_run_serves_phones_on_a_computer_that_is_no_pi(no_desktop, tmp_path):
    (tmp_path / "config.yaml").write_text("pins: none\ndisplay: hdmi\nsound: {device: none}")
    command = [TAPBOOM, "run", "--state-dir", "saves", "--phones", "127.0.0.1:0"]
    with subprocess.Popen(
        command, env=no_desktop, cwd=tmp_path, stdout=subprocess.PIPE, text=True
    ) as box:
        try:
            url = urlsplit(
                next(line for line in box.stdout if line.startswith("join="))[5:].strip()
            )
            with Handset(url.port, code=url.path[1:]).sit("Red") as phone:
                assert phone.you["seat"] == 1
        finally:
            box.terminate()
    assert box.returncode == 0
