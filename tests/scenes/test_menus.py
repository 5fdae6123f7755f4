"""Menus are short, and what a game needs is within reach of its pause."""

import pytest

from device.games import GAMES
from device.model.inputs import USB, Attached
from device.scenes.menu import Menu
from device.scenes.menus.main import MainMenu
from tests.gallery import tour

LISTS = ("people", "who", "spell", "rename", "calculator")


def menus_from(scene, box, depth=5):
    if isinstance(scene, Menu) and scene.name not in LISTS and depth:
        yield scene.name, [entry.id for entry in scene.entries(box)]
        for entry in scene.entries(box):
            if entry.id != "back" and (step := entry.take(0)).enters:
                yield from menus_from(step.scene, box, depth - 1)


@pytest.mark.parametrize("game", ["tap-boom", "num-win"])
def test_no_menu_has_more_than_seven_entries(table, game):
    table = table(game=game, players=2)
    table.send(Attached(USB, (1, 2), big=True))
    table.ok()
    if game == "tap-boom":
        table.wait_for("walk")
    table.hold()
    box = table.scenes.box
    found = [*menus_from(table.scenes.scene, box), *menus_from(MainMenu(None), box)]
    assert {"pause", "pause-more", "choose-level", "care", "house-rules"} <= dict(found).keys()
    assert [ids for _, ids in found if len(ids) > 7] == []
    reached = {id for _, ids in found for id in ids}
    assert {rule.key for each in GAMES.values() for rule in each.every_house_rule} <= reached


def test_only_a_list_of_things_is_longer_than_seven_in_any_scene():
    long = {scene for (scene, _, _), picture in tour().items() if len(picture.view.menu) > 7}
    assert long <= {*LISTS, "counting", "phones", "country", "country-letter", "country-code"}


def test_a_game_has_one_entry_and_then_its_last_level_comes_first(table):
    table = table(level="hard")
    table.hold()
    assert table.choices[0] == "Tap & Boom"
    table.ok()
    assert table.choices == ["Hard", "Easy", "Medium", "With rivals", "Practice", "Back"]
    table.ok()
    assert table.scene == "hand" and table.shows("Hard")


def test_the_check_up_leaves_the_game_as_it_was(table):
    table = table(players=2)
    table.play_round({1: 1, 2: 2})
    table.hold()
    table.choose("More", "Check-up")
    assert table.scene == "outcome"
    table.hold()
    table.choose("Back", "Resume")
    assert table.totals == {1: 10, 2: 8}


def test_each_game_has_a_tile_of_its_own_in_the_main_menu(table):
    tiles = {option.id: option.tile for option in MainMenu(None).view(table().scenes.box).menu}
    assert {id for id, tile in tiles.items() if tile} == set(GAMES)
    assert len({tiles[name].shapes for name in GAMES}) == len(GAMES)
