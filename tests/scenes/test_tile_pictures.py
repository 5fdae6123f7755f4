"""What the main menu's pictures of Tap & Boom and of Training show."""

from math import dist
from typing import NamedTuple

import pytest

from device.games import GAMES
from device.model.tile import CREAM, FIRE, GOLD, HEIGHT, INK, RED, WIDTH


class Extent(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def centre(self):
        return round((self.left + self.right) / 2, 1), round((self.top + self.bottom) / 2, 1)


def extent(shape):
    xs, ys = zip(*shape.points, strict=True)
    return Extent(min(xs), min(ys), max(xs), max(ys))


def radii(shape, centre):
    return {round(dist(point, centre)) for point in shape.points}


@pytest.mark.parametrize("game", ["tap-boom", "training"])
def test_a_picture_stays_in_its_frame(game):
    for shape in GAMES[game].tile.shapes:
        left, top, right, bottom = extent(shape)
        assert 0 <= left < right <= WIDTH and 0 <= top < bottom <= HEIGHT
        assert int(shape.colour.removeprefix("#"), 16) < 1 << 24


def test_tap_booms_is_a_target_on_a_round_bomb_whose_fuse_ends_in_a_spark():
    tile = GAMES["tap-boom"].tile
    (fuse, neck, rim, bomb, flame, core), (target,) = tile.shapes, tile.labels
    assert [shape.colour for shape in tile.shapes[1:]] == [RED, RED, INK, FIRE, GOLD]
    middle, spark = (target.x, target.y), extent(flame).centre
    assert (target.colour, target.signs) == (CREAM, "24")
    assert (radii(rim, middle), radii(bomb, middle)) == ({31}, {28})
    assert extent(core).centre == spark and radii(flame, spark) == {13, 6}
    # The neck sticks out of the rim at 45°, and the fuse runs from it to the spark.
    x, y = extent(neck).centre
    assert x - target.x == target.y - y and round(dist((x, y), middle)) == 30
    assert min(dist(point, spark) for point in fuse.points) < 6
    assert min(dist(point, (x, y)) for point in fuse.points) < 6


def test_trainings_is_three_numbered_steps_on_one_floor_with_a_star_over_the_highest():
    tile = GAMES["training"].tile
    *steps, star = tile.shapes
    assert [extent(step) for step in steps] == [(6, 52, 34, 78), (36, 36, 64, 78), (66, 20, 94, 78)]
    assert [shape.colour for shape in tile.shapes] == [CREAM, CREAM, CREAM, GOLD]
    for number, step, label in zip("123", map(extent, steps), tile.labels, strict=True):
        assert label == (INK, number, step.centre[0], step.top + 13, 24)
    assert len(star.points) == 10 and radii(star, (80, 12)) == {12, 5}
