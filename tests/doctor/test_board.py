from device.doctor import examine
from device.drivers import pins


def test_a_header_that_may_not_be_opened_is_told_apart_from_a_missing_one(tmp_path, monkeypatch):
    def forbidden():
        raise PermissionError(13, "Permission denied", "/dev/gpiochip0")

    monkeypatch.setattr(pins, "_find_header", forbidden)
    monkeypatch.setattr(examine, "model", lambda: "Raspberry Pi 4")
    findings = examine.examine(None, tmp_path, None)
    board = str(next(each for each in findings if each.topic == examine.BOARD))
    assert "no permission to open /dev/gpiochip0\n" in board and "adduser $USER gpio" in board
