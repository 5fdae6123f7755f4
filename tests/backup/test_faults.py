"""Damaged files, full cards, power cuts, and files as people really copy them."""

import errno
import os
import shutil
import sqlite3
import zipfile
from contextlib import closing
from pathlib import Path
from random import Random

import pytest

from device.backup import archive, restore
from device.backup.boot_partition import BACKUP
from device.backup.errors import BackupRefused
from device.backup.folder import as_owner
from device.backup.merge import merge
from device.saves.backup_files import backups_in, new_backups
from device.saves.file import NAME
from tests.backup.starting import restore_lines

FILE = Path(BACKUP)


def rewrite(prefix="", **changes):
    """By member, with no ending: its new content, or None to leave it out."""
    with zipfile.ZipFile(FILE) as before:
        members = {name: before.read(name) for name in before.namelist()}
    with zipfile.ZipFile(FILE, "w") as after:
        for name, content in members.items():
            change = changes.get(Path(name).stem.replace("-", "_"), lambda content: content)
            if change:
                after.writestr(prefix + name, change(content))


def with_format(number):
    return lambda saves: saves[:60] + number.to_bytes(4) + saves[64:]


def start(home):
    return restore_lines(new_backups(Path.cwd(), home.folder), home.folder, None)


@pytest.mark.parametrize(
    ("spoil", "expected"),
    [
        (lambda: FILE.write_bytes(b""), "is damaged"),
        (lambda: FILE.write_bytes(FILE.read_bytes()[:-30]), "is damaged"),
        (lambda: rewrite(saves=None), "is damaged"),
        (lambda: rewrite(saves=lambda saves: b""), "is damaged"),
        (lambda: rewrite(saves=lambda saves: saves[:-4096]), "is damaged"),
        (lambda: rewrite(saves=lambda saves: saves.replace(b"earned", b"burned")), "is damaged"),
        (lambda: rewrite(saves=with_format(1)), "is damaged"),
        (lambda: rewrite(usb_buttons=lambda _: b"[1]"), "is damaged"),
        (lambda: rewrite(tapboom_backup=None), "is not a backup"),
        (lambda: rewrite(saves=with_format(99)), "newer tapboom"),
        (lambda: rewrite(tapboom_backup=lambda _: b'{"version": 2}'), "newer tapboom"),
    ],
)
def test_a_bad_backup_is_neither_restored_nor_replaced(old, fresh, spoil, expected):
    old.back_up()
    spoil()
    before = FILE.read_bytes()
    for status, out, errors in (fresh.run("restore", FILE), old.run("backup", FILE)):
        assert (status, out, errors.count("\n")) == (2, "", 1) and expected in errors
    assert FILE.read_bytes() == before and not fresh.folder.exists()


def test_a_flipped_bit_is_refused_or_changes_nothing(old):
    def content():
        with archive.open_backup(FILE) as backup:
            return backup.saves.serialize(), backup.settings, backup.layouts

    old.back_up()
    whole, good, chance, refusals = FILE.read_bytes(), content(), Random(1), 0
    for place in [*chance.sample(range(len(whole)), 100), *range(-280, 0, 2)]:
        spoiled = bytearray(whole)
        spoiled[place] ^= 1 << chance.randrange(8)
        FILE.write_bytes(spoiled)
        try:
            assert content() == good
        except BackupRefused:
            refusals += 1
    assert refusals > 100


@pytest.mark.parametrize("prefix", ["tapboom-backup/", "../", "folder\\"])
def test_a_members_name_is_never_a_path(old, fresh, tmp_path, prefix):
    old.back_up()
    rewrite(prefix)
    with zipfile.ZipFile(FILE, "a") as added:
        added.writestr("../stray", "x")
        added.writestr("__MACOSX/._saves.sqlite", "x")
    before = set(tmp_path.iterdir())
    fresh.restore()
    assert fresh.history() == old.history()
    assert set(tmp_path.iterdir()) == {*before, fresh.folder}
    assert {file.name.partition(".")[0] for file in fresh.folder.iterdir()} == {
        "saves",
        "restored",
        "restored-settings",
    }


def test_a_backup_that_holds_more_is_replaced_only_once_it_is_restored(old, fresh):
    old.back_up()
    before = FILE.read_bytes()
    assert "nothing to back up" in fresh.run("backup", FILE)[2]
    fresh.play()
    assert "holds what this box lacks" in fresh.run("backup", FILE)[2]
    assert FILE.read_bytes() == before
    start(fresh)
    assert "2 games and 2 people" in fresh.back_up()


def test_settings_that_wait_to_be_restored_are_not_lost_either(old, fresh):
    old.config.write_text("language: fr")
    shutil.copytree(old.folder, fresh.folder)
    old.back_up()
    assert "holds what this box lacks" in fresh.run("backup", FILE)[2]


def test_damaged_saves_never_replace_a_good_backup(old):
    old.back_up()
    before = FILE.read_bytes()
    with closing(sqlite3.connect(old.folder / NAME)) as db:
        db.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    with (old.folder / NAME).open("r+b") as saves:
        saves.seek(3 * 4096)
        saves.write(b"scribble")
    status, _, errors = old.run("backup", FILE)
    assert status == 1 and "cannot be read" in errors and FILE.read_bytes() == before


def test_a_full_card_keeps_the_earlier_backup_and_no_draft(old, monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    old.back_up()
    old.play()
    before = FILE.read_bytes()
    monkeypatch.setattr(os, "fsync", full)
    status, _, errors = old.run("backup", FILE)
    assert status == 1 and "no room" in errors
    assert FILE.read_bytes() == before and [*Path().glob("tapboom-*")] == [FILE]


@pytest.mark.parametrize("step", ["merge", "write_file", "plan_settings", "add_fingerprint"])
def test_a_restore_that_is_cut_short_is_finished_next_time(old, fresh, monkeypatch, step):
    def cut_short(*arguments, **more):
        if step == "merge":
            merge(*arguments, **more)
        raise KeyboardInterrupt

    old.config.write_text("language: fr")
    (old.folder / "usb-buttons.json").write_text('{"pad": {"1": 1}}')
    old.back_up()
    with monkeypatch.context() as patch:
        patch.setattr(restore, step, cut_short)
        assert fresh.run("restore", FILE)[0] == 130
    assert len(fresh.history()) == (step != "merge")
    assert new_backups(Path.cwd(), fresh.folder)
    fresh.restore()
    assert fresh.history() == old.history() and fresh.config.read_text() == "language: fr"
    assert (fresh.folder / "usb-buttons.json").exists()


def test_copies_are_found_under_their_names_and_drafts_are_not(tmp_path):
    found = ["Copy of tapboom-backup.ZIP", "tapboom-backup (1).zip", "tapboom-backup.zip.zip"]
    for name in (*found, f"._{BACKUP}", f"{BACKUP}.part", "photos.zip"):
        (tmp_path / name).touch()
    (tmp_path / BACKUP).mkdir()
    assert [file.name for file in backups_in(tmp_path)] == found


def test_of_two_backups_the_later_one_says_who_was_removed(old, fresh):
    old.back_up("tapboom-backup (1).zip")
    old.people("remove", "Bo")
    old.back_up()
    assert len(start(fresh)) == 2
    assert fresh.wins() == {"Ada": 1}


def test_a_start_looks_again_only_when_the_saves_were_lost(old):
    old.back_up()
    FILE.rename("tapboom-backup 2.zip")
    assert start(old) == []
    for file in old.folder.glob("saves.*"):
        file.unlink()
    old.play()
    assert start(old) == ["restore=done: 1 game, 2 people, from tapboom-backup 2.zip"]
    assert start(old) == []


def test_a_start_with_no_place_for_saves_says_so_and_goes_on(old, fresh):
    old.back_up()
    fresh.folder.touch()
    (line,) = start(fresh)
    assert line.startswith("restore=failed: ")


def test_with_no_boot_partition_a_file_must_be_named(tapboom, monkeypatch, tmp_path):
    monkeypatch.setattr("device.cli.places.BOOT", tmp_path / "absent")
    status, _, errors = tapboom("backup")
    assert status == 2 and "name a file" in errors


def test_root_is_the_folders_owner_while_it_works_there(monkeypatch, tmp_path):
    calls, owner = [], os.stat_result((0o40755, 0, 0, 0, 991, 992, 0, 0, 0, 0))
    with monkeypatch.context() as patch:
        for name in ("seteuid", "setegid", "setgroups"):
            patch.setattr(os, name, lambda value, name=name: calls.append((name, value)))
        patch.setattr(os, "geteuid", lambda: 0)
        patch.setattr(Path, "stat", lambda *_, **__: owner)
        with as_owner(tmp_path):
            assert calls == [("setgroups", []), ("setegid", 992), ("seteuid", 991)]
    assert calls[3] == ("seteuid", 0)
