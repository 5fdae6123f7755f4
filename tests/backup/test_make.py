"""What a backup holds, and when it may take the place of an earlier one."""

import shutil
import zipfile
from pathlib import Path

from device.backup import make
from device.backup.at_start import restore_found
from device.backup.boot_partition import BACKUP
from device.backup.errors import say
from device.saves.backup_files import new_backups

FILE = Path(BACKUP)


def test_the_settings_in_force_go_before_the_last_good_ones(old):
    old.config.write_text("language: fr")
    (old.folder / "last-good.yaml").write_text("language: en")
    old.back_up()
    with zipfile.ZipFile(FILE) as backup:
        assert backup.read("tapboom.yaml") == b"language: fr"


def test_usb_buttons_that_wait_to_be_restored_are_not_lost(old, fresh):
    shutil.copytree(old.folder, fresh.folder)
    (old.folder / "usb-buttons.json").write_text('{"pad": {"1": 1}}')
    old.back_up()
    assert "holds what this box lacks" in fresh.run("backup", FILE)[2]


def test_usb_buttons_that_were_forgotten_since_do_not_come_back(old):
    (layouts := old.folder / "usb-buttons.json").write_text('{"pad": {"1": 1}}')
    old.back_up()
    layouts.unlink()
    assert "nothing new" in old.restore() and not layouts.exists()
    old.back_up()


def test_a_box_whose_older_saves_were_put_back_restores_at_its_next_start(old, fresh):
    shutil.copytree(old.folder, fresh.folder)
    old.play()
    old.back_up()
    shutil.copy(old.folder / "restored.txt", fresh.folder)
    assert new_backups(Path.cwd(), fresh.folder) == []
    assert "holds what this box lacks" in fresh.run("backup", FILE)[2]
    assert new_backups(Path.cwd(), fresh.folder) == [FILE.absolute()]


def test_a_second_backup_leaves_the_first_one_known(old):
    old.back_up("tapboom-backup (1).zip")
    old.play()
    old.back_up()
    assert new_backups(Path.cwd(), old.folder) == []


def test_saves_too_large_to_restore_make_no_backup(old, monkeypatch):
    monkeypatch.setattr(make, "MAX_BYTES", 1000)
    status, _, errors = old.run("backup", FILE)
    assert status == 1 and "too large" in errors and not FILE.exists()


def test_a_start_shows_a_refusal_before_a_success_and_leaves_a_laptops_settings(old, fresh, caplog):
    caplog.set_level("INFO", "device")
    old.config.write_text("language: fr")
    old.back_up()
    (damaged := Path("tapboom-backup 2.zip")).write_text("x")
    settings = fresh.config.read_bytes()
    notice = restore_found([damaged, FILE], fresh.folder, fresh.config)
    assert [line.partition(":")[0] for line in caplog.messages] == [
        "restore=refused",
        "restore=done",
    ]
    assert say("backup.not-restored") in notice
    assert fresh.wins() == {"Ada": 1, "Bo": 0} and fresh.config.read_bytes() == settings
    assert restore_found([FILE], fresh.folder, None) is None
