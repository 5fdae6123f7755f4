"""A slow press is a press, and a hold says what it will do before it does it."""

import pygame
import pytest

from device.model.inputs import BIG
from device.screens import small
from device.screens.large.frame import compose
from device.screens.large.stage import Stage
from tests.table import Table


def main_menu(table):
    table.hold()


def paused(table):
    table.play_to_walk()
    table.hold()


def solutions(table):
    table.play_to_walk()


def burning(table):
    table.start_round()


def first_screen(table):
    pass


@pytest.mark.parametrize("seconds", [0.8, 1.5])
@pytest.mark.parametrize("reach", [first_screen, main_menu, paused, solutions])
def test_slow_presses_do_what_quick_ones_do(tmp_path, reach, seconds):
    def after_presses(seconds):
        with Table(tmp_path / str(seconds), players=3) as table:
            reach(table)
            table.press(1, 1, 2, seconds=seconds)
            before = table.view
            table.wait(0.6)
            table.press(BIG, seconds=seconds)
            return before, table.scene, table.view

    assert after_presses(seconds) == after_presses(0.05)


def test_one_slow_press_claims_the_first_solution(table):
    table = table(players=2)
    table.play_to_walk()
    table.press(1, seconds=0.8)
    table.press(2, 2, seconds=1.5)
    table.claim({})
    assert table.totals == {1: 10, 2: 8}


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize(
    ("reach", "button", "said", "scene"),
    [
        (first_screen, BIG, "hint.menu", "choose"),
        (first_screen, 1, "hold.name", "who"),
        (main_menu, 1, "hold.step-back", "choose"),
        (burning, 2, "hint.pause", "pause"),
        (solutions, BIG, "hint.pause", "pause"),
        (solutions, 1, "hold.step-back", "walk"),
    ],
)
def test_a_hold_shows_on_both_screens_before_it_acts(table, language, reach, button, said, scene):
    table = table(f"language: {language}", players=2)
    reach(table)
    table.down(button)
    table.wait(0.9)
    before = table.scenes.scene
    assert table.picture.hold is None
    table.wait(1)
    picture, now = table.picture, table.now
    assert dict(picture.hold.text.arguments)["what"].key == said
    assert table.scene == before.name and table.view.cursor == before.view(table.scenes.box).cursor

    def frames(picture):
        pygame.font.init()
        stage, pen = Stage(picture, now, (320, 180)), small.drawn(picture, now)
        compose(stage)
        assert stage.clipped == pen.clipped == []
        return stage.sprites, pen.image.tobytes()

    with_it, without = frames(picture), frames(picture._replace(hold=None))
    assert with_it[0] != without[0] and with_it[1] != without[1]
    table.wait(0.2)
    assert (table.scene, table.picture.hold) == (scene, None)


def test_letting_go_in_time_takes_the_warning_away(table):
    table = table(players=2)
    table.start_round()
    table.press(1, seconds=1.9)
    assert (table.scene, table.picture.hold) == ("round", None)


def test_a_hold_that_would_do_nothing_says_nothing(table):
    table = table(players=2)
    table.start_round()
    table.down(BIG)
    table.wait(1.5)
    assert table.picture.hold is None
