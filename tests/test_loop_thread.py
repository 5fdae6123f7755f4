"""The loop's thread never reads the SD card, and a game that cannot be read stops nothing."""

import subprocess
import sys

import pytest

from device.games import GAMES
from tests.needs import ROOT


@pytest.mark.slow
def test_the_loop_neither_imports_nor_opens_anything(tmp_path):
    done = subprocess.run(
        [sys.executable, "-m", "tests.watched_loop", tmp_path],
        cwd=ROOT,
        capture_output=True,
        text=True,
        timeout=120,
    )
    assert done.stdout == "played\n", done.stdout + done.stderr


@pytest.fixture
def loading(table, monkeypatch):
    table = table()
    table.put_off = []
    monkeypatch.setattr(table, "spawn", table.put_off.append)
    table.hold()
    table.choose("real cards", "Play")
    return table


def test_presses_while_a_game_loads_choose_no_other(loading):
    loading.press(1)
    loading.ok()
    assert loading.scene == "choose-level" and loading.cursor == "play"


def test_a_game_that_cannot_be_read_is_named_and_the_menu_goes_on(loading, monkeypatch):
    def unreadable():
        raise OSError("Input/output error")

    monkeypatch.setitem(GAMES, "num-win", GAMES["num-win"]._replace(load=unreadable))
    loading.put_off.pop()()
    loading.loop.step()
    assert loading.shows("cannot be read")
    loading.choose("Back", "Tap & Boom", "Easy")
    assert loading.scene == "hand"
