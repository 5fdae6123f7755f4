import os
import socket
import subprocess
import time
from itertools import pairwise
from pathlib import Path

import pytest

from device.model.inputs import HOLD
from device.model.text import say
from tests.board.box import BIG, BIG_LAMP, BUZZER, PATIENCE, SEAT, TWO, eventually
from tests.board.rig.board import Board
from tests.needs import TAPBOOM, need_lgpio, need_program


@pytest.fixture
def not_as_root():
    """Root ignores a folder's permissions, until it gives that power up."""
    if os.geteuid() != 0:
        return ()
    need_program("setpriv")
    return ("setpriv", "--bounding-set=-dac_override", "--inh-caps=-all")


def test_an_oled_missing_at_boot_or_unplugged_in_a_round_comes_back(power_on):
    box = power_on(*TWO, oled_plugged=False)
    box.wait_for("no display")
    eventually(lambda: len(box.changes(BIG_LAMP)) > 4)
    box.plug_oled(True)
    eventually(box.picture)
    box.ok("round")
    box.plug_oled(False)
    box.press(BIG)
    box.reach("walk")
    box.plug_oled(True)
    eventually(box.picture)
    box.plug_oled(False)  # too short for any write to fail
    box.plug_oled(True)
    eventually(box.picture)
    box.press(SEAT[1])
    box.press(SEAT[2])
    box.ok("claims")


def test_a_still_picture_is_sent_again_in_one_write(power_on):
    box = power_on(*TWO)
    eventually(box.picture)
    since = time.monotonic()
    eventually(lambda: 1024 in [len(pixels) for _, pixels in box.oled_writes(since)])
    assert box.picture()


def test_a_burning_fuse_is_sent_again_page_by_page_so_that_a_slap_waits_for_little(power_on):
    box = power_on(*TWO)
    box.ok("round")
    since = time.monotonic() + 1.5

    def sizes():
        return [len(pixels) for _, pixels in box.oled_writes(since)]

    eventually(lambda: sum(size for size in sizes() if size >= 128) >= 1024)
    assert max(sizes()) <= 256  # the line of text takes two pages


def test_a_second_panel_is_found_late_and_either_may_be_lost(power_on):
    box = power_on(*TWO)
    eventually(box.picture)
    box.plug_oled(True, 1)
    eventually(lambda: box.oled(1).getbbox() and box.oled(1) == box.oled())
    hand = box.oled()
    box.plug_oled(False)
    box.wait_for("one oled: no answer at I2C address 0x3c")
    box.press(BIG, hold=2.5)
    box.reach("choose")
    eventually(lambda: box.oled(1) != hand)
    box.plug_oled(True)
    eventually(lambda: box.oled() == box.oled(1))
    assert "no display" not in box.log


def test_a_lone_panel_works_at_either_address(power_on):
    box = power_on(*TWO, oled_plugged=False, second_oled=True)
    eventually(lambda: box.oled(1).getbbox())
    assert "oled" not in box.log


def test_a_tv_switched_on_late_and_off_again(power_on):
    box = power_on(*TWO, config="display: hdmi", env={"SDL_VIDEODRIVER": "dummy"})
    for _ in range(2):
        box.wait_for("no display")
        box.plug_tv(True)
        box.wait_for("tv: .* dummy driver")
        box.plug_tv(False)
    box.ok("countdown")
    assert box.oled_writes() == []


def test_a_tv_and_a_sound_card_that_cannot_be_opened_stop_nothing(power_on):
    need_lgpio()
    box = power_on(
        *TWO, tv_plugged=True, env={"SDL_VIDEODRIVER": "absent", "SDL_AUDIODRIVER": "absent"}
    )
    box.wait_for("warning: tv:")
    box.wait_for("warning: speaker:")
    box.ok("round")
    eventually(lambda: box.changes(BUZZER))
    assert box.stop() == 0
    assert box.log.count("warning: tv:") == 1 and box.log.count("warning: speaker:") == 1


def test_a_chattering_button_is_named_and_does_not_pause_the_round(power_on):
    box = power_on(*TWO)
    box.ok("round")
    with box.chattering(SEAT[2]):
        time.sleep(HOLD + 0.5)
        eventually(lambda: box.shows_notice(say("fault.chatters", who=say("seat", seat=2))))
    box.wait_for("seat 2 .* works again")
    assert "scene=pause" not in box.log


def test_an_idle_box_moves_then_blanks_and_the_press_that_wakes_it_does_no_more(power_on):
    box = power_on(*TWO, config="idle: {dim: 2, blank: 4}")
    eventually(box.picture)
    eventually(lambda: not box.oled().getbbox())
    box.ok()
    awake = eventually(box.picture)
    eventually(lambda: box.picture() not in (awake, None))
    eventually(lambda: not box.oled().getbbox())
    assert "countdown" not in box.log


def test_a_broken_config_runs_on_the_last_good_one_and_never_on_a_guess(power_on):
    broken = "language: en\npins:\n  tap: 99"
    box = power_on(config=broken, scene=None)
    assert box.exit_status() == 2 and not box.changes(BIG_LAMP)
    box.wait_for("line 3")
    wiring = {"buttons": (24, *SEAT.values())}
    assert power_on(config="pins: {tap: 24}", **wiring).stop() == 0
    box = power_on(*TWO, config=broken, **wiring)
    eventually(lambda: box.shows_notice(say("fault.config", line=3)))
    time.sleep(0.6)
    box.press(24)
    box.reach("countdown")


def test_a_start_from_a_read_only_folder_with_relative_paths(power_on, tmp_path, not_as_root):
    folder = tmp_path / "read-only"
    folder.mkdir()
    (folder / "here.yaml").write_text("start: {game: num-win, players: 2}")
    folder.chmod(0o555)
    flags = ("--config", "here.yaml", "--state-dir", "../state")
    box = power_on(*flags, cwd=folder, wrapper=not_as_root, scene="table")
    box.press(SEAT[1])
    assert eventually(box.history)[0]["game"] == "num-win"


def test_a_read_only_card_resumes_plays_and_says_that_nothing_is_saved(power_on, not_as_root):
    box = power_on("--game", "num-win", *TWO)
    box.press(SEAT[1])
    box.wait_for("grab seat=1")
    assert box.stop() == 0
    for path in (*box.state.iterdir(), box.state):
        path.chmod(0o555)
    box = power_on(wrapper=not_as_root, scene="pause")
    box.ok("table")
    box.press(SEAT[2])
    box.wait_for("grab seat=2")
    eventually(lambda: box.shows_notice(say("fault.not-saved")))


def test_a_full_card_plays_says_so_and_catches_up(power_on):
    need_program("prlimit")
    box = power_on("--game", "num-win", *TWO, wrapper=("prlimit", "--fsize=20000:unlimited"))
    box.press(SEAT[1])
    box.wait_for("not being saved")
    eventually(lambda: box.shows_notice(say("fault.not-saved")))
    subprocess.run(["prlimit", "--fsize=unlimited", f"--pid={box.process.pid}"], check=True)
    box.wait_for("saves: works again")
    assert len(box.history()) == 1 and not list(box.state.glob("*damaged*"))


def test_a_slow_card_delays_no_tick_and_loses_nothing(power_on):
    box = power_on(*TWO, config="buzzer: active")
    box.stall_disk(4)
    box.ok("round")
    slapped = box.press(BIG)
    boom = box.reach("boom")
    sounds = [at for at, on in box.changes(BUZZER, since=slapped) if on]
    assert max(b - a for a, b in pairwise(sorted([slapped, *sounds, boom]))) < 3 and len(sounds) > 5
    box.claim_the_first()
    box.stall_disk(0)
    assert box.stop() == 0 and box.history()[0]["totals"] == {"1": 10, "2": 10}


def test_a_damaged_save_file_is_set_aside(power_on, tmp_path):
    (tmp_path / "state").mkdir()
    (tmp_path / "state/saves.sqlite").write_bytes(b"rubbish" * 999)
    box = power_on(scene="hand")
    eventually(lambda: box.shows_notice(say("fault.set-aside")))
    assert (box.state / "saves.damaged-1.sqlite").read_bytes() == b"rubbish" * 999


def test_a_second_daemon_on_the_same_saves_refuses_to_start(power_on):
    first, second = power_on(*TWO), power_on(scene=None)
    assert second.exit_status() == 1 and second.oled_writes() == []
    second.wait_for("already running")
    first.ok("countdown")


def test_systemd_is_told_when_it_is_ready_and_alive(power_on, tmp_path_factory):
    address = str(tmp_path_factory.mktemp("s") / "notify")
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as systemd:
        systemd.bind(address)
        systemd.settimeout(PATIENCE)
        power_on(env={"NOTIFY_SOCKET": address})
        heard = [systemd.recv(99) for _ in range(4)]
    assert heard.count(b"READY=1") == 1 and heard.count(b"WATCHDOG=1") == 3


def test_a_refused_power_off_is_shown(power_on, tmp_path):
    (tmp_path / "systemctl").write_text('#!/bin/sh\necho "denied: $*" >&2\nexit 1\n')
    (tmp_path / "systemctl").chmod(0o755)
    box = power_on(env={"PATH": str(tmp_path)})
    box.hold("choose")
    box.choose("power-off", then="question")
    box.choose("yes", then="goodbye")
    box.wait_for("denied: .*poweroff")
    eventually(lambda: box.shows_notice(say("fault.power-off")))


def test_silence_puts_the_outputs_at_rest(tmp_path):
    Path(tmp_path, "config.yaml").write_text("buzzer: active-low")
    with Board([TAPBOOM, "silence"], cwd=tmp_path) as board:
        assert board.process.wait(PATIENCE) == 0 and board.level(BUZZER) == 1
