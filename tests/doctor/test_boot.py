"""What the way that the Pi boots does to the saves and the buzzer."""

from pathlib import Path

import pytest

from device.doctor import saves, sound
from device.model.settings import Settings

CARD = "/dev/mmcblk0p2 / ext4 rw,noatime 0 0\ntmpfs /run tmpfs rw 0 0\n"
OVERLAYROOT = """\
/dev/mmcblk0p2 /media/root-ro ext4 ro,relatime 0 0
tmpfs-root /media/root-rw tmpfs rw,relatime 0 0
overlayroot / overlay rw,lowerdir=/media/root-ro,upperdir=/media/root-rw/overlay,workdir=/w 0 0
"""
HIDDEN_UPPER = "overlay / overlay rw,lowerdir=/lower,upperdir=/upper/data,workdir=/upper/work 0 0\n"
STICK = "/dev/sda1 /nowhere/my\\040saves ext4 rw 0 0\n"


@pytest.fixture
def booted(tmp_path, monkeypatch):
    def boot(**files):
        for name in ("MOUNTS", "THIS_BOOT", "NEXT_BOOT"):
            monkeypatch.setattr(saves, name, tmp_path / name)
            (tmp_path / name).write_text(files.get(name, ""))

    return boot


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        ({"MOUNTS": CARD}, ""),
        ({"MOUNTS": OVERLAYROOT}, "an overlay sends"),
        ({"MOUNTS": HIDDEN_UPPER, "THIS_BOOT": "quiet boot=overlay"}, "an overlay sends"),
        ({"MOUNTS": HIDDEN_UPPER}, ""),  # as in a container, whose overlay is on a disk
        ({"MOUNTS": OVERLAYROOT + STICK, "NEXT_BOOT": "overlayroot=tmpfs"}, ""),
        ({"MOUNTS": CARD, "NEXT_BOOT": "overlayroot=tmpfs rootwait"}, "from the next boot"),
        ({"MOUNTS": CARD + "tmpfs /nowhere tmpfs rw 0 0"}, "is in RAM"),
    ],
)
def test_saves_that_go_to_ram_are_a_fault(booted, files, expected):
    booted(**files)
    found = list(saves.check_mount(Path("/nowhere/my saves"), installed=True))
    assert [(each.verdict, expected in str(each)) for each in found] == (
        [("FAULT", True)] if expected else []
    )


def test_the_saves_are_checked_for_the_overlay(booted, tmp_path):
    booted(MOUNTS=OVERLAYROOT)
    (fault,) = (each for each in saves.check_saves(tmp_path, None) if each.verdict == "FAULT")
    assert "raspi-config" in str(fault)


@pytest.mark.parametrize(
    ("buzzer", "lines", "advised"),
    [
        ("passive", "", False),
        ("passive-low", "", True),
        ("active-low", "#gpio=12=op,dh\ngpio=1,2=op,dh\ngpio=12=op,dl", True),
        ("passive-low", "gpio=12=op,dh", False),
        ("passive-low", "gpio=4,10-13=pu", False),
    ],
)
def test_a_buzzer_that_works_on_low_should_be_quiet_from_boot(
    buzzer, lines, advised, tmp_path, monkeypatch
):
    monkeypatch.setattr(sound, "BOOT_CONFIG", tmp_path / "config.txt")
    sound.BOOT_CONFIG.write_text(lines)
    cures = [str(each) for each in sound.check_sound(Settings(buzzer=buzzer), [])]
    assert any("gpio=12=op,dh" in cure for cure in cures) == advised
