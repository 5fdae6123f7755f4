import pygame
import pytest

from device.model.text import say
from device.model.view import Notice
from device.scenes.idle import SHIFTS
from device.screens.large.frame import compose
from device.screens.large.stage import Stage
from tests.gallery import tour
from tests.table import Table


def inked(picture, size):
    stage = Stage(picture, picture.changed_at + 6, size)
    compose(stage)
    first, *rest = (image.get_bounding_rect().move(x, y) for image, x, y in stage.sprites)
    return first.unionall(rest)


@pytest.mark.parametrize("shift", [(0, 0), min(SHIFTS), max(SHIFTS)])
def test_a_tv_that_crops_5_percent_of_each_edge_loses_nothing(shift):
    notice = Notice(say("fault.config", line=1), "a long cause " * 9)
    for name in sorted({name for name, _, _ in tour()}):
        picture = tour().first(name)._replace(shift=shift, notices=(notice,), language="fr")
        assert pygame.Rect(64, 36, 1152, 648).contains(inked(picture, (1280, 720))), name


@pytest.mark.parametrize(("written", "edge"), [("0", 0), ("10", 72), ("15 %", 108)])
def test_the_margin_is_a_setting(tmp_path, written, edge):
    with Table(tmp_path, f"tv:\n  margin: {written}") as table:
        picture = table.picture._replace(notices=(Notice(say("fault.config", line=1)),))
    assert edge <= inked(picture, (1280, 720)).top <= edge + 2
