"""The rhythms of the lamps, as they are seen on the pins."""

import pytest

from device.model.inputs import BIG
from device.model.news import Part


def watch(table, button, seconds, every=0.5):
    """A lamp as `#` and `.`, seen in the middle of each beat."""
    seen = ""
    table.wait(every / 2 - (table.now - table.scenes.entered_at) % every + every)
    for _ in range(round(seconds / every)):
        seen += "#" if button in table.lit else "."
        table.wait(every)
    return seen


@pytest.mark.parametrize("game", ["tap-boom", "num-win-screen"])
def test_free_seats_blink_and_slow_to_a_wink_until_someone_presses(table, game):
    box = table(game=game)
    assert watch(box, 3, 4) == ".#.#.#.#"
    box.wait(2.75)
    assert watch(box, 3, 8) == "#.......#......."
    box.press(1)
    assert watch(box, 3, 4) in (".#.#.#.#", "#.#.#.#.")
    box.wait(60)
    assert (watch(box, 3, 8).count("#"), watch(box, 1, 8).count(".")) == (2, 0)


def test_a_lamp_that_waits_for_a_player_keeps_its_pace(table):
    box = table(players=2)
    box.play_to_walk()
    box.press(1)
    box.ok()
    (silent,) = box.view.blinking
    box.wait(60)
    assert watch(box, silent, 4) in (".#.#.#.#", "#.#.#.#.")


def test_so_does_one_that_waits_before_the_first_move(table):
    box = table(game="num-win-screen", players=2)
    box.ok()
    for _ in range(60):
        if not box.shows("Away?"):
            box.wait(1)
    assert not box.scenes.scene.match.started
    assert watch(box, box.view.blinking[0], 4) in (".#.#.#.#", "#.#.#.#.")


def test_a_dark_box_does_not_wink(table):
    box = table("idle: {dim: 1, blank: 1}")
    box.wait(60)
    assert watch(box, 3, 8) == "." * 16


def test_with_no_display_the_big_lamp_flashes_twice_in_two_seconds(table):
    box = table("display: oled")
    box.report(Part.OLED, "no answer")
    box.wait(0)
    assert watch(box, BIG, 4, every=0.25) == ".#.....#.#.....#"
