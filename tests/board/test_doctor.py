"""`tapboom doctor` on the simulated board, with one fault staged at a time."""

import os
import re
from pathlib import Path
from typing import NamedTuple

import pytest

from tests.board.rig.board import Board
from tests.board.test_sound import WEBCAM
from tests.needs import HAS_LGPIO, TAPBOOM, need_lgpio

I2C_AT_100_KHZ = r"""cd proc/device-tree && mkdir aliases bus && printf '/bus\0' >aliases/i2c1 &&
    printf '\000\001\206\240' >bus/clock-frequency"""


class Visit(NamedTuple):
    status: int
    report: str
    pins_moved: bool
    pixels_sent: bool

    @property
    def faults(self) -> list[str]:
        """Each with its cure, on one line."""
        found = re.findall(r"^FAULT (.*\n +To mend: .+)", self.report, re.MULTILINE)
        assert self.status == bool(found), self.report
        return [" ".join(each.split()) for each in found]


class Clinic:
    def __init__(self, folder: Path) -> None:
        self.tools, self.modules, self.saves = folder / "bin", folder / "lib", folder / "saves"
        self.config = folder / "config.yaml"
        self.tools.mkdir()
        self.modules.mkdir()
        # Whatever this computer runs, the board has no service and a good supply.
        self.tool("systemctl", "")
        self.tool("vcgencmd", "throttled=0x0")

    def tool(self, name: str, answer: str) -> None:
        (self.tools / name).write_text(f"#!/bin/sh\necho '{answer}'\n")
        (self.tools / name).chmod(0o755)

    def package(self, name: str, version: str) -> None:
        info = self.modules / f"{name}-{version}.dist-info"
        info.mkdir()
        (info / "METADATA").write_text(f"Name: {name}\nVersion: {version}\n")

    def visit(self, config: str = "", stage: str = "true", **board: object) -> Visit:
        """`stage` is a shell command, run first among the board's files."""
        needs_tones = not HAS_LGPIO and "buzzer" not in config
        self.config.write_text(config + "\nbuzzer: active" * needs_tones)
        doctor = [TAPBOOM, "doctor", "--config", self.config, "--state-dir", self.saves]
        command = ["sh", "-c", f'(cd "$BOARD_ROOT" && {stage}) && exec "$@"', "sh", *doctor]
        env = {"PATH": f"{self.tools}:{os.environ['PATH']}", "PYTHONPATH": str(self.modules)}
        with Board(command, env=env, **board) as box:
            box.wait_for("faults? found", timeout=60)
            status, report = box.process.wait(60), "\n".join(line for _, line in box.output)
            assert "Traceback" not in report
            moved = any(box.changes(pin) for pin in range(28))
            return Visit(status, report, moved, bool(box.oled_writes()))


@pytest.fixture
def clinic(tmp_path: Path) -> Clinic:
    return Clinic(tmp_path)


def test_a_sound_box_has_no_fault_and_is_left_alone(clinic: Clinic):
    visit = clinic.visit("buzzer: active-low", chip=15)
    assert visit.faults == []
    for fact in (
        "Raspberry Pi 5",
        "gpiochip15",
        "gpiod 2.",
        "gpiozero 2.",
        "all 15 are free",
    ):
        assert fact in visit.report
    assert not visit.pins_moved
    assert not visit.pixels_sent
    assert not clinic.saves.exists()


@pytest.mark.parametrize(
    ("config", "stage", "board", "expected"),
    [
        ("", "rm dev/i2c-1", {}, "I2C it is off.*reboot"),
        ("", "true", {"oled_plugged": False}, "OLED no answer.*SDA"),
        ("display: oled", "true", {"oled_plugged": False, "tv_plugged": True}, "OLED no answer"),
        ("display: hdmi", "true", {}, "large screen none is connected"),
        ("sound: {device: Gramophone}", "true", {}, "speaker no sound card is called"),
        ("\nbuzer: none", "true", {}, "settings .*line 2.*did you mean.*cannot start"),
        ("", "rm dev/gpiochip0", {}, "board Raspberry Pi 5 .* no GPIO header"),
        ("", "rm -r dev/gpiochip0 proc", {}, "board this is not a Raspberry Pi.*tapboom sim"),
    ],
)
def test_a_fault_comes_with_its_cure(clinic: Clinic, config, stage, board, expected):
    (fault,) = clinic.visit(config, stage, **board).faults
    assert re.match(expected, fault)


def test_a_tv_is_display_enough(clinic: Clinic):
    visit = clinic.visit(oled_plugged=False, tv_plugged=True)
    assert visit.faults == []
    assert "connected to HDMI-A-1" in visit.report


def test_a_desktop_is_in_the_way_of_the_tv(clinic: Clinic):
    clinic.tool("systemctl", "active")
    (fault,) = clinic.visit(tv_plugged=True).faults
    assert "a desktop holds it" in fault


def test_a_slow_bus_is_pointed_out(clinic: Clinic):
    assert re.search("100 kHz.*\n.*baudrate=400000", clinic.visit(stage=I2C_AT_100_KHZ).report)


def test_broken_settings_are_checked_as_the_last_good_ones(clinic: Clinic):
    clinic.saves.mkdir()
    (clinic.saves / "last-good.yaml").write_text("buzzer: active\npins: {seats: [4]}")
    visit = clinic.visit("pins: {tap: 99}")
    (fault,) = visit.faults
    assert "last good settings" in fault
    assert "all 5 are free" in visit.report


@pytest.mark.parametrize("library", ["lgpio", "rpi-gpio"])
def test_an_empty_lgpio_is_not_taken_for_the_real_one(clinic: Clinic, library):
    if library == "rpi-gpio":
        need_lgpio()
    (clinic.modules / "lgpio.py").touch()
    (fault,) = clinic.visit(f"pins: {{library: {library}}}").faults
    assert re.search("lgpio.py is an empty placeholder.*python3-lgpio", fault)


def test_an_lgpio_that_does_not_load_gives_its_reason(clinic: Clinic):
    (clinic.modules / "lgpio.py").write_text("import _lgpio_gone")
    (fault,) = clinic.visit("buzzer: passive").faults
    assert re.search("the buzzer is silent.*No module named ._lgpio_gone", fault)
    assert clinic.visit("buzzer: active").faults == []


def test_a_gpiod_that_does_not_load_is_a_fault_unless_lgpio_is_named(clinic: Clinic):
    (clinic.modules / "gpiod.py").write_text("import _gpiod_gone")
    (fault,) = clinic.visit().faults
    assert re.search("_gpiod_gone.*make install", fault)
    need_lgpio()
    visit = clinic.visit("pins: {library: lgpio}")
    assert visit.faults == [] and "lgpio polls the buttons" in visit.report


def test_settings_that_name_lgpio_are_told_of_gpiod(clinic: Clinic):
    need_lgpio()
    visit = clinic.visit("pins: {library: lgpio}")
    assert visit.faults == [] and "set 'library: gpiod'" in visit.report


def test_a_webcam_is_no_speaker(clinic: Clinic):
    assert "speaker      vc4hdmi0" in clinic.visit(stage=WEBCAM, tv_plugged=True).report
    (fault,) = clinic.visit("sound: {device: webcam}", stage=WEBCAM).faults
    assert re.search("C920 cannot play.*one of vc4hdmi0, or auto", fault)


def test_rpi_lgpio_works_at_a_price(clinic: Clinic):
    need_lgpio()
    visit = clinic.visit("pins: {library: rpi-gpio}")
    assert visit.faults == []
    assert re.search("rpi-lgpio .* stamped on arrival", visit.report)


def test_two_packages_for_one_module_matter_only_if_it_is_used(clinic: Clinic):
    need_lgpio()
    clinic.package("RPi_GPIO", "0.7.1")
    assert clinic.visit().faults == []
    (fault,) = clinic.visit("pins: {library: rpi-gpio}").faults
    assert "both installed" in fault


def test_a_dip_in_the_supply_is_a_fault(clinic: Clinic):
    clinic.tool("vcgencmd", "throttled=0x50000")
    (fault,) = clinic.visit().faults
    assert "too low since the Pi started" in fault


def test_a_damaged_save_is_reported_and_not_touched(clinic: Clinic):
    clinic.saves.mkdir()
    (file := clinic.saves / "saves.sqlite").write_bytes(b"scribble" * 200)
    (fault,) = clinic.visit().faults
    assert "is damaged" in fault
    assert list(clinic.saves.iterdir()) == [file]
    assert file.read_bytes() == b"scribble" * 200


def test_the_saves_of_a_running_box_can_be_examined(clinic: Clinic):
    with Board([TAPBOOM, "run", "--state-dir", clinic.saves]) as box:
        box.wait_for("scene=hand", timeout=60)
        assert clinic.visit().faults == []
        assert box.stop(30) == 0
