import ctypes
from types import SimpleNamespace

import pytest

from device.drivers.sound_cards import DEFAULT_CARD, Outlet
from device.simulator import outlets


@pytest.mark.parametrize(
    ("platform", "devices", "tried"), [("win32", 0, False), ("win32", 2, True), ("linux", 0, True)]
)
def test_windows_with_no_sound_card_is_not_asked_to_open_one(monkeypatch, platform, devices, tried):
    winmm = SimpleNamespace(waveOutGetNumDevs=lambda: devices)
    monkeypatch.setattr(ctypes, "windll", SimpleNamespace(winmm=winmm), raising=False)
    monkeypatch.setattr(outlets, "sys", SimpleNamespace(platform=platform))
    assert outlets.default_outlets() == [Outlet(DEFAULT_CARD)] * tried
