"""Parts as people buy and mount them, and the libraries that work them."""

import os
import signal
import sys
import time

import pytest

from device.model.text import say
from tests.board.box import BIG, BIG_LAMP, BUZZER, LAMP, SEAT, TWO, eventually
from tests.board.rig.board import BUTTONS, Board
from tests.needs import TAPBOOM, need_lgpio

LIBRARIES = ["gpiod", "lgpio", "rpi-gpio"]
INVERTED = "buzzer: {}\npins: {{library: {}, buttons: normally-closed, lamps: active-low}}"
PRINT_EDGES = """
from queue import SimpleQueue
from device.drivers.header import open_header
from device.model.settings import Settings

header, edges = open_header("gpiod", 0), SimpleQueue()
buttons = header.buttons(Settings(), edges.put, print)
print("ready", flush=True)
for _ in range(4):
    print(*edges.get()[:3])
header.factory.close()
assert not buttons.alive
print("closed")
"""


@pytest.mark.parametrize("library", LIBRARIES)
def test_closed_switches_and_lamps_that_light_on_low(power_on, library):
    if library != "gpiod":
        need_lgpio()
    config = INVERTED.format("active-low", library)
    box = power_on("--game", "num-win", *TWO, config=config, held=BUTTONS, scene="table")
    eventually(lambda: box.lit == {3, 4, 5, 6})  # these pins are high, so their lamps are dark
    box.set_button(SEAT[2], False)
    box.wait_for("grab seat=2")
    eventually(lambda: box.lit == {1, 3, 4, 5, 6})
    assert box.stop(30) == 0 and "stuck" not in box.log
    assert all(map(box.level, (BUZZER, BIG_LAMP, *LAMP.values())))


def test_a_passive_buzzer_that_works_on_low_rests_high_and_sounds_after_a_silence(power_on):
    need_lgpio()
    box = power_on(config="buzzer: passive-low")
    for seat in (1, 2):
        time.sleep(2)
        pressed = box.press(SEAT[seat])
        eventually(lambda pressed=pressed: len(box.changes(BUZZER, since=pressed)) > 10)
        eventually(lambda: not box.changes(BUZZER, since=time.monotonic() - 0.5))
        assert box.level(BUZZER) == 1
    assert box.stop(30) == 0 and box.level(BUZZER) == 1


@pytest.mark.parametrize("buzzer", ["passive-low", "active-low"])
def test_silence_leaves_parts_that_work_on_low_high(tmp_path, buzzer):
    (tmp_path / "config.yaml").write_text(INVERTED.format(buzzer, "gpiod"))
    with Board([TAPBOOM, "silence"], cwd=tmp_path) as board:
        assert board.process.wait(60) == 0
        for pin in (BUZZER, BIG_LAMP, *LAMP.values()):
            assert [level for _, level in board.changes(pin)] == [1]


@pytest.mark.parametrize("chip", ["ssd1309", "sh1106"])
def test_a_panel_upside_down_shows_the_same_picture_turned(power_on, tmp_path, chip):
    upright = power_on(*TWO)
    config = f"oled: {{driver: {chip}, rotate: 180}}"
    turned = power_on(*TWO, "--state-dir", tmp_path / "other", config=config, panel=chip)
    eventually(lambda: upright.oled().getbbox() and turned.oled().rotate(180) == upright.oled())


def test_a_switch_on_the_wrong_leg_is_named_and_pauses_nothing(power_on):
    box = power_on(held=[BIG])
    box.wait_for("big button .* is stuck")
    for _ in range(2):
        pushed = box.set_button(BIG, False)
        box.set_button(BIG, True, at=pushed + 0.1)
        time.sleep(1.5)
    box.wait_for("big button .* wrong leg")
    eventually(lambda: box.shows_notice(say("fault.wrong-leg", who=say("big-button"))))
    assert "works again" not in box.log and box.log.count("scene=") == 1


def test_a_burst_of_spikes_is_no_grab(power_on):
    box = power_on("--game", "num-win", *TWO, scene="table")
    began = time.monotonic() - 0.015
    starts = [began + 0.0002 * spike for spike in range(75)]
    box.send_edges(SEAT[1], [e for at in starts for e in ((True, at), (False, at + 0.00005))])
    time.sleep(0.3)
    box.press(SEAT[2], hold=0.01)
    box.wait_for("grab seat=2")
    assert "grab seat=1" not in box.log


def test_a_dead_reader_stops_the_box_so_that_systemd_restarts_it(power_on):
    box = power_on()
    box.send_broken_edge(SEAT[1])
    assert box.process.wait(60) == 1
    box.wait_for("the thread that reads the buttons has died")


@pytest.fixture
def without(tmp_path):
    def hide(module):
        (tmp_path / f"{module}.py").write_text(f"raise ImportError('no {module} here')")
        return {"PYTHONPATH": str(tmp_path)}

    return hide


def test_without_lgpio_only_a_passive_buzzer_is_lost(power_on, without):
    box = power_on(*TWO, env=without("lgpio"))
    box.ok("countdown")
    assert "buzzer: it is silent, as a passive one needs lgpio: no lgpio here" in box.log


def test_lgpio_plays_without_gpiod(power_on, without):
    need_lgpio()
    box = power_on(*TWO, config="pins: {library: lgpio}", env=without("gpiod"))
    box.ok("countdown")


def test_edges_that_queued_on_several_pins_arrive_in_the_order_of_their_stamps():
    with Board([sys.executable, "-c", PRINT_EDGES]) as board:
        board.wait_for("ready", timeout=60)
        board.process.send_signal(signal.SIGSTOP)
        os.waitid(os.P_PID, board.process.pid, os.WSTOPPED)
        board.send_edges(SEAT[2], [(True, 11.0), (False, 13.0)])
        board.send_edges(SEAT[1], [(True, 10.5), (False, 12.0)])
        board.process.send_signal(signal.SIGCONT)
        assert board.process.wait(60) == 0
        board.wait_for("closed")
        heard = [line for _, line in board.output][1:-1]
    assert heard == ["1 True 10.5", "2 True 11.0", "1 False 12.0", "2 False 13.0"]
