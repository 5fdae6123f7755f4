"""Read the points off both screens, as a player does: `make pictures` cannot bless a wrong one."""

import re

import pytest

from device.screens import small
from device.screens.large.frame import compose
from device.screens.large.stage import Stage
from device.screens.small.pen import Pen


@pytest.fixture(params=["TV", "OLED"])
def read(request, monkeypatch):
    """What a screen has written once it has settled, as (x, y, words)."""
    written, write = [], Stage.write

    def on_tv(stage, text, x, y, *style, **more):
        written.append((len(stage.sprites), stage.words(text)))
        return write(stage, text, x, y, *style, **more)

    def on_oled(pen, image, x, y, ink, text):
        written.append((x, y, pen.words(text)))

    monkeypatch.setattr(Stage, "write", on_tv)
    monkeypatch.setattr(Pen, "_paste", on_oled)

    def read(table):
        written.clear()
        if request.param == "TV":
            compose(stage := Stage(table.picture, table.now + 6, (640, 360)))
            written[:] = [(*stage.sprites[nth].area.center, words) for nth, words in written]
        else:
            small.drawn(table.picture, table.now + 6)
        return list(written)

    return read


def downwards(written, pattern):
    found = sorted((y, match[1]) for _, y, words in written if (match := re.match(pattern, words)))
    return [words for _, words in found]


def after_two_rounds(table, of):
    """The last round of a game has the bonus of ten."""
    table = table(f"names: [Ann, Bob, Cy]\ntap_boom: {{rounds: {of}}}", players=3)
    table.play_round({1: 3, 2: 1, 3: 2})
    table.ok()
    table.play_round({1: 1, 2: 4, 3: 5})
    return table


def test_the_standings_give_each_player_their_own_points(table, read):
    table = after_two_rounds(table, of=3)
    written = read(table)
    assert downwards(written, "(Ann|Bob|Cy)$") == ["Ann", "Bob", "Cy"]
    assert downwards(written, r"\+(\d+)$") == ["10", "4", "2"]
    assert downwards(written, r"(\d\d)$") == ["16", "14", "10"]


def test_the_podium_has_the_winners_total_on_its_highest_step(table, read):
    table = after_two_rounds(table, of=2)
    table.ok()
    assert table.scene == "winner"
    assert downwards(read(table), r"(\d\d)(\spts)?$") == ["26", "24", "20"]


def test_each_solution_shows_what_it_is_worth(table, read):
    table = table(players=2)
    table.play_to_walk()
    worth = ["10", "8", "6", "4", "2", "1"]
    for points in worth:
        table.press(1)
        # The TV lists them all, and the OLED shows the one that has just been claimed.
        assert downwards(read(table), r"(\d+)\spts?$") in (worth, [points])
