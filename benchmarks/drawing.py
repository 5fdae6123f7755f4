"""What the large screen costs, off screen at 1080p."""

import time
from collections.abc import Iterator
from statistics import mean

from benchmarks.common import Row
from benchmarks.television import television
from device.demo.players import box_for
from device.demo.table import VirtualTable
from device.model.settings import Settings
from device.scenes.play.players import start

FRAMES = 840


def rows() -> Iterator[Row]:
    box = box_for("tap-boom", 1, Settings()).with_next(people=(1, 2, 3, 4))
    table = VirtualTable(start(box, 0), box)
    with television(time.perf_counter) as tv:
        still = table.logic.picture()
        tv.frame(still, 5)
        redrawn = sum(tv.pixels_drawn(still, 6 + second) for second in range(30))
        table.ok()
        table.wait_out()
        ours = [tv.frame(table.logic.picture(), table.now + n / 30)[0] for n in range(FRAMES)]
        empty = tv.empty_frame()
    measure = "A frame of a 1080p round, mean with the first"
    yield Row(measure, mean(ours), empty, "ms", "an empty frame", 3)
    yield Row("Pixels drawn for a still scene", redrawn, None, "", "", 0)
