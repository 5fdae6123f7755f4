"""The rectangles that the TV paints, checked pixel by pixel."""

from collections import Counter
from random import Random

import pytest
from pygame import Rect

from device.screens.large.patches import merged, uncovered


def pixels(areas):
    return Counter(
        (x, y) for a in areas for x in range(a.left, a.right) for y in range(a.top, a.bottom)
    )


@pytest.fixture(params=range(40))
def areas(request):
    dice = Random(request.param)
    return [Rect([dice.randrange(16) for _ in range(4)]) for _ in range(dice.randrange(1, 9))]


def test_merged_areas_leave_no_pixel_out(areas):
    assert pixels(merged(areas)).keys() >= pixels(areas).keys()


def test_what_is_uncovered_is_each_pixel_under_no_cover_once(areas):
    whole = Rect(3, 3, 20, 20)
    assert pixels(uncovered(whole, areas)) == pixels([whole]) - pixels(areas)
