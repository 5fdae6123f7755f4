import errno
import os
import stat

import pytest

from device.system.files import PRIVATE, write_whole


def test_the_text_is_on_the_card_before_its_name_and_the_name_before_the_end(tmp_path, monkeypatch):
    file, synced = tmp_path / "file", []
    file.write_bytes(b"old")

    def fsync(descriptor):
        synced.append((stat.S_ISDIR(os.fstat(descriptor).st_mode), file.read_bytes()))

    monkeypatch.setattr(os, "fsync", fsync)
    write_whole(file, b"new")
    assert (synced[0], synced[-1]) == ((False, b"old"), (True, b"new"))


def test_a_full_card_keeps_the_old_file_and_no_draft(tmp_path, monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "full")

    (file := tmp_path / "file").write_bytes(b"old")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(OSError, match="full"):
        write_whole(file, b"new")
    assert [each.read_bytes() for each in tmp_path.iterdir()] == [b"old"]


def test_a_draft_from_a_power_cut_does_not_lend_its_mode_to_a_secret(tmp_path):
    (tmp_path / ".file").touch(0o644)
    write_whole(file := tmp_path / "file", b"secret", mode=PRIVATE)
    assert [*tmp_path.iterdir()] == [file] and stat.S_IMODE(file.stat().st_mode) == 0o600
