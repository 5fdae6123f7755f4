from unittest.mock import Mock

from device.drivers.kept_file import KeptFile
from device.system.files import PRIVATE


def test_the_newest_content_replaces_the_file_with_its_mode(tmp_path):
    (path := tmp_path / "phones.json").write_text("spoilt")
    file = KeptFile(path, b"", Mock(), PRIVATE)
    file.keep(b"old")
    file.keep(b"new")
    file.close()
    assert path.read_bytes() == b"new" and path.stat().st_mode & 0o077 == 0


def test_a_file_that_cannot_be_written_is_reported_by_name(tmp_path):
    (path := tmp_path / "phones.json").mkdir()
    file = KeptFile(path, b"", report := Mock())
    file.keep(b"new")
    file.close()
    name, problem = report.call_args.args
    assert name == "phones.json" and problem == "cannot be written: Is a directory"
