"""Run by `test_third_game.py`, in a copy of the tree that has the manual's game in it."""

import json
from contextlib import closing

import pytest

from device.games import GAMES
from device.screens import small
from tests.monkey import Monkey, way_out


def test_it_plays_pauses_saves_and_resumes(table, tapboom, tmp_path):
    box = table("quick_draw: {rounds: 2}\nlanguage: fr")
    box.hold()
    box.choose("Quick Draw", "Jouer")
    box.press(1, 2)
    box.ok()
    box.hold()
    box.wait(100)
    box.ok()
    box.wait(0.5)
    assert box.scene == "steady" and not small.drawn(box.picture, box.now).clipped
    box.wait_for("now")
    box.press(2)
    box = table()
    box.choose("Resume")
    assert box.scene == "drawn" and box.shows("Player 2")
    box.ok(2)
    box.wait_for("now")
    box.press(2)
    box.ok(2)
    box.wait(10)  # for the podium to fill
    assert box.shows("Player 2 wins!") and box.totals == {2: 2, 1: 0}
    history = ("history", "--json", "--state-dir", tmp_path)
    assert json.loads(tapboom(*history)[1])["game"] == "quick-draw"
    records = json.loads(tapboom(*history, "--records")[1])
    assert (records["best"], records["fastest_slap"], len(records["wins"])) == ([], None, 1)


def test_its_house_rule_is_in_the_file_and_the_menu(table, tapboom):
    assert json.loads(tapboom("check-config", "--json")[1])["quick_draw"] == {"rounds": 3}
    box = table()
    box.hold()
    box.choose("Settings", "House rules", "Quick Draw", "Quick Draw: 3 rounds")
    assert box.shows("Quick Draw: 5 rounds")


def test_the_demo_plays_it(tapboom):
    status, out, _ = tapboom("demo", "--game", "quick-draw", "--seed", 1)
    assert status == 0 and "win" in out.splitlines()[-1]


@pytest.mark.parametrize("game", list(GAMES)[-1:])
def test_a_monkey_plays_it(game):
    with closing(Monkey(game, seed=1, plugs=0.01)) as monkey:
        monkey.play(20)
        way_out(monkey.table)
        assert monkey.counts["pause"] and monkey.counts["power cut"]
