"""The faults that the simulated board cannot stage."""

import grp
import os
from pathlib import Path
from types import SimpleNamespace

import pytest

from device.doctor import displays, libraries, permissions, pins, power, saves, service, sound
from device.doctor.pins import Holder
from device.doctor.service import Service
from device.drivers.sound_cards import SoundCard
from device.model.settings import Settings

RUNNING = Service("active", True, 700, 0, "success", ("gpio", "i2c"))
STOPPED = RUNNING._replace(state="inactive", pid=0)


def said(findings) -> str:
    return " ".join(" ".join(map(str, findings)).split())


@pytest.mark.parametrize(
    ("holder", "unit", "expected"),
    [
        (Holder("lg"), RUNNING, "ok pins 1 of 15 are held by the tapboom service"),
        (Holder("lg", 700, "tapboom"), RUNNING, "held by the tapboom service"),
        (Holder("lg", 31, "tapboom"), None, "ok pins 1 of 15 are held by tapboom (process 31)"),
        (Holder("lg", 31, "fan"), RUNNING, "GPIO4 (seat 1's button) is held by fan (process 31)"),
        (Holder("lg"), STOPPED, "FAULT pins GPIO4 (seat 1's button) is held by another user's"),
        (Holder("onewire@4"), RUNNING, "held by 'onewire@4' To mend: switch off"),
    ],
)
def test_a_busy_pin_is_a_fault_unless_the_box_holds_it(monkeypatch, holder, unit, expected):
    monkeypatch.setattr(pins, "holders", lambda chip, wanted: {4: holder})
    assert expected in said(pins.check_pins(Settings(), 0, unit))


def test_a_line_is_traced_to_its_process_on_the_right_chip(monkeypatch, tmp_path):
    for pid, chip in ((31, 1), (32, 10)):
        (folder := tmp_path / f"{pid}/fdinfo").mkdir(parents=True)
        (folder / "5").write_text(f"pos:\t0\ngpio-chip:\tgpiochip{chip}\ngpio-line:\t{pid - 27}\n")
        (folder.parent / "comm").write_text("fan\n")
    (tmp_path / "33").mkdir()
    monkeypatch.setattr(pins, "PROCESSES", tmp_path)
    assert pins.processes_on(1) == {4: (31, "fan")}


@pytest.mark.parametrize(
    ("model", "kernel", "verdicts"),
    [
        ("Raspberry Pi 5 Model B Rev 1.0", "6.1.0-rpi7-rpi-2712", ["FAULT"]),
        ("Raspberry Pi 4 Model B Rev 1.5", "6.1.0-rpi7-rpi-v8", ["ok"]),
        ("Raspberry Pi 4 Model B Rev 1.5", "6.12.25+rpt-rpi-v8", ["ok", "note"]),
    ],
)
def test_the_original_rpi_gpio_suits_only_older_pis(monkeypatch, model, kernel, verdicts):
    monkeypatch.setattr(libraries, "_version", {"RPi.GPIO": "0.7.1", "rpi-lgpio": ""}.get)
    monkeypatch.setattr(libraries, "model", lambda: model)
    monkeypatch.setattr(libraries.platform, "release", lambda: kernel)
    monkeypatch.setattr(libraries, "open_pins", lambda *_: SimpleNamespace(close=lambda: None))
    findings = libraries.check_pin_library(Settings(pin_library="rpi-gpio"), 0)
    assert [each.verdict for each in findings] == verdicts


@pytest.mark.parametrize(
    ("unit", "expected"),
    [
        (None, "note service not installed"),
        (RUNNING._replace(enabled=False), "FAULT service it does not start at boot"),
        (RUNNING._replace(restarts=3), "note service restarts after a failure: 3"),
        (STOPPED, "note service it is stopped"),
        (STOPPED._replace(state="activating"), "note service it is starting"),
        (STOPPED._replace(state="activating", restarts=9), "FAULT service it has failed: no pin"),
        (STOPPED._replace(state="failed", result="exit-code"), "FAULT service it has failed"),
    ],
)
def test_the_state_of_the_service(monkeypatch, unit, expected):
    monkeypatch.setattr(service, "output_of", lambda *_: "tapboom: no pin\nFailed to start.")
    assert expected in said(service.check_service(unit))


def test_the_service_reaches_a_device_through_its_group(tmp_path):
    (device := tmp_path / "gpiochip0").touch()
    member = RUNNING._replace(groups=(grp.getgrgid(device.stat().st_gid).gr_name,))
    device.chmod(0o660)
    assert permissions.check_device(device, member) is None
    assert "may not open" in said([permissions.check_device(device, RUNNING)])
    device.chmod(0o600)
    assert "udev rule" in said([permissions.check_device(device, member)])


def test_the_service_must_be_able_to_read_its_settings(tmp_path):
    (file := tmp_path / "tapboom.yaml").touch()
    tmp_path.chmod(0o755)
    for mode, refused in ((0o644, False), (0o600, True)):
        file.chmod(mode)
        report = said(permissions.check_permissions(None, file, RUNNING))
        assert ("may not read" in report) == refused


@pytest.mark.parametrize(
    ("flags", "blocks", "expected"), [(os.ST_RDONLY, 10**6, "read-only card"), (0, 1, "full card")]
)
def test_a_card_that_cannot_take_a_save(monkeypatch, tmp_path, flags, blocks, expected):
    card = SimpleNamespace(f_flag=flags, f_bavail=blocks, f_bfree=0, f_blocks=0, f_frsize=4096)
    monkeypatch.setattr(os, "statvfs", lambda _: card)
    first, *_ = saves.check_saves(tmp_path / "not/yet", None)
    assert (first.verdict, expected in str(first)) == ("FAULT", True)


@pytest.mark.parametrize(("alarm", "verdict"), [("1", "FAULT"), ("0", "ok"), (None, "note")])
def test_without_the_firmwares_tool_the_kernels_sensor_tells(monkeypatch, tmp_path, alarm, verdict):
    if alarm:
        (sensor := tmp_path / "hwmon1").mkdir()
        (sensor / "name").write_text("rpi_volt\n")
        (sensor / "in0_lcrit_alarm").write_text(f"{alarm}\n")
    monkeypatch.setattr(power, "SENSORS", tmp_path)
    monkeypatch.setenv("PATH", "")
    assert [each.verdict for each in power.check_power()] == [verdict]


def test_a_missing_graphics_library_is_named_by_its_package(monkeypatch):
    monkeypatch.setenv("PATH", "")
    monkeypatch.setenv("SDL_VIDEODRIVER", "kmsdrm")
    monkeypatch.setattr(displays, "PACKAGE_OF", {"libabsent.so.1": "libabsent1"})
    assert "sudo apt install libabsent1" in said(displays.check_tv(["HDMI-A-1"], needed=False))


@pytest.mark.parametrize(
    ("script", "expected"),
    [(None, "note voice"), ("exit 1", "FAULT voice"), ("exit 0", "ok voice espeak-ng speaks fr")],
)
def test_the_voice_is_tried_where_there_is_a_speaker(monkeypatch, tmp_path, script, expected):
    if script:
        (program := tmp_path / "espeak-ng").write_text(f"#!/bin/sh\n{script}\n")
        program.chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(sound, "sound_cards", lambda: {"vc4hdmi0": SoundCard("vc4-hdmi")})
    assert expected in said(sound.check_sound(Settings(language="fr"), ["HDMI-A-1"]))


def test_a_muted_box_with_a_headphone_socket_is_told_of_both(monkeypatch):
    monkeypatch.setattr(
        sound, "sound_cards", lambda: {"Headphones": SoundCard("bcm2835 Headphones")}
    )
    report = said(sound.check_sound(Settings(mute=True), []))
    assert "it is muted" in report
    assert "set sound.device to one of Headphones" in report


def test_the_doctor_looks_where_the_service_does():
    unit = (Path(__file__).parents[2] / "systemd/tapboom.service").read_text()
    assert f"run --config {service.SETTINGS}\n" in unit
    assert f"StateDirectory={service.SAVES.relative_to('/var/lib')}\n" in unit
