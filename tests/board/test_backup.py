"""The menu's backup and check-up, and a restore at the start, through the installed command."""

import shutil
import subprocess

from device.backup.errors import say
from tests.board.box import TWO, eventually
from tests.needs import TAPBOOM

BACKUP = "tapboom-backup.zip"


def open_settings(box):
    box.hold("pause")
    box.choose("end")
    box.choose("yes", "choose")
    box.choose("settings", "settings")
    box.choose("care", "care")


def test_a_backup_from_the_menu_is_restored_on_a_fresh_card(power_on, tmp_path):
    box = power_on(*TWO)
    box.play_round()
    open_settings(box)
    box.choose("backup", "outcome")
    assert "backup=done: 1 game and 0 people" in box.log
    played = box.history()
    box.stop()

    shutil.move(box.state / BACKUP, tmp_path)
    shutil.rmtree(box.state)
    box.state.mkdir()
    shutil.move(tmp_path / BACKUP, box.state / "tapboom-backup (1).zip")
    fresh = power_on()
    assert "restore=done: 1 game, from tapboom-backup (1).zip" in fresh.log
    eventually(lambda: fresh.shows_notice(say("backup.restored")))
    assert fresh.history() == played
    fresh.stop()

    later = power_on(wrapper=("env", "PYTHONPROFILEIMPORTTIME=1"))
    later.stop()
    assert "device.saves.stored" in later.log
    assert "restore=" not in later.log and "device.backup" not in later.log


def test_a_damaged_backup_is_refused_on_the_screen_and_in_the_check_up(power_on, tmp_path):
    (tmp_path / "state").mkdir()
    (file := tmp_path / "state" / BACKUP).write_bytes(b"PK, and no more")
    box = power_on(*TWO, config="buzzer: active")
    assert f"restore=refused: {BACKUP} is damaged" in box.log
    eventually(lambda: box.shows_notice(say("backup.not-restored")))
    box.play_round()
    open_settings(box)
    box.choose("doctor", "outcome")
    assert f"backup: {BACKUP} is damaged" in box.log.partition("doctor=done: faults=")[2]
    box.ok("care")
    box.choose("backup", "outcome")
    assert f"backup=failed: {BACKUP} is damaged" in box.log
    assert file.read_bytes() == b"PK, and no more"


def test_the_commands_work_while_the_box_runs(power_on, tmp_path):
    def tapboom(*arguments):
        return subprocess.check_output([TAPBOOM, *arguments], text=True, timeout=90, cwd=tmp_path)

    tapboom("people", "add", "Zoé", "--state-dir", "old")
    tapboom("backup", BACKUP, "--state-dir", "old")
    box = power_on(*TWO)
    box.play_round()
    assert "Restored 1 person" in tapboom("restore", BACKUP, "--state-dir", box.state)
    assert "1 game and 1 person" in tapboom("backup", BACKUP, "--state-dir", box.state)
    box.ok("hand")
    box.play_round()
    eventually(lambda: [game["rounds"] for game in box.history()] == [2])
