"""The first picture, which is drawn before the loop exists."""

import subprocess
import sys

import pytest

from device.config import read_settings
from device.config.last_good import NAME, Loaded, load_or_last_good
from device.runtime.assembly import logic_for
from device.runtime.startup import Start, start_up
from device.screens.small import draw
from tests.needs import ROOT
from tests.table import Table

CONFIG = "names: [Ada, Léo]\nlanguage: fr"


def pixels_before_and_with_the_loop(folder, start, config=None):
    config = config or Loaded(read_settings(CONFIG.encode()), b"")
    started = start_up(config, folder, start, 100.0)
    pictures = started.picture, logic_for(started).picture()
    return started.scene.name, [draw(picture, 100.0)[0].tobytes() for picture in pictures]


@pytest.mark.parametrize("game", ["tap-boom", "num-win", "num-win-screen", "training"])
@pytest.mark.parametrize("players", [None, 2])
def test_the_loop_takes_over_a_new_games_first_picture_unchanged(tmp_path, game, players):
    _, (first, second) = pixels_before_and_with_the_loop(tmp_path, Start(game, players=players))
    assert any(first) and first == second


def test_the_loop_takes_over_a_resumed_games_first_picture_unchanged(tmp_path):
    with Table(tmp_path, CONFIG, players=2) as table:
        table.play_round({1: 1})
    scene, (first, second) = pixels_before_and_with_the_loop(tmp_path, Start())
    assert scene == "pause" and any(first) and first == second


def test_the_first_picture_already_names_a_mistake_in_the_settings(tmp_path):
    (tmp_path / NAME).write_text(CONFIG)
    (tmp_path / "tapboom.yaml").write_text("langage: fr")
    config, start = load_or_last_good(tmp_path / "tapboom.yaml", tmp_path), Start(seed=1)
    _, (first, second) = pixels_before_and_with_the_loop(tmp_path, start, config)
    _, (unmarked, _) = pixels_before_and_with_the_loop(tmp_path, start)
    assert unmarked != first == second


def test_the_first_picture_waits_for_neither_the_loop_nor_the_menus():
    program = (
        "import sys, device.cli.run; from device.games import GAMES;"
        "GAMES['tap-boom'].load(); print(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", program], cwd=ROOT, text=True).split()
    late = ("device.scenes.menus", "device.scenes.manager", "device.runtime.loop", "gpiozero")
    assert "device.games.tapboom.hand" in loaded
    assert not [module for module in loaded if module.startswith(late)]
