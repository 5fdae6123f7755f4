"""`tv.far_side`: on a screen that lies on the table, the target also faces the other way."""

import pygame
import pytest

from device.screens.large import art
from device.screens.large.frame import compose
from device.screens.large.stage import Stage


@pytest.mark.parametrize("far_side", ["yes", "no"])
def test_the_target_can_be_read_from_across_the_table(table, far_side, monkeypatch):
    table = table(f"tv: {{far_side: {far_side}}}", players=2)
    table.start_round()
    lettered, lettering = [], art.lettering
    art.clear_caches()

    def noted(scale, words, *style):
        lettered.append((words, image := lettering(scale, words, *style)))
        return image

    monkeypatch.setattr(art, "lettering", noted)
    stage = Stage(table.picture, table.now, (640, 360))
    compose(stage)
    targets = [image for words, image in lettered if words == str(table.view.body.target)]
    turned = {pygame.image.tobytes(pygame.transform.flip(t, True, True), "RGBA") for t in targets}
    shown = {pygame.image.tobytes(sprite.image, "RGBA") for sprite in stage.sprites}
    assert len(turned & shown) == (far_side == "yes")
