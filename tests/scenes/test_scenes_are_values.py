from dataclasses import FrozenInstanceError, replace

import pytest

from device.scenes.base import Scene, scene


@scene
class Counting(Scene):
    name = "counting"
    count: int = 0


@pytest.mark.parametrize("name", ["count", "name", "new"])
def test_a_scene_can_be_replaced_but_not_changed(name):
    first = Counting()
    with pytest.raises(FrozenInstanceError):
        setattr(first, name, 2)
    assert (first.count, replace(first, count=1).count) == (0, 1)
