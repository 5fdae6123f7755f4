"""A whole sitting of Training, tapped in Chromium on the smallest phone."""

import pytest

from rules.training.ladder import STEPS, form_of
from rules.training.puzzles import Puzzle, use_of
from tests.phones.browser import SMALL, expect

pytestmark = pytest.mark.slow
UNTIMED = STEPS[:-2]
TAPS = {"add": 1, "subtract": 2, "double": 3}


def test_right_answers_climb_the_ladder_as_far_as_the_fuse(power_on, phone):
    config = f"pins: none\nlanguage: fr\ntraining: {{puzzles: {len(UNTIMED)}}}"
    zoe = phone(power_on("--game", "training", config=config, scene="players").url, SMALL)
    zoe.sit("Zoé").tap("ok")
    expect(zoe(".charts")).to_be_visible()
    zoe.tap("ok")
    for step in UNTIMED:
        expect(zoe(".written.open")).to_be_visible()
        zoe.tap("ok")
        expect(zoe(".written")).to_contain_text("?")
        hand = tuple(int(id[5:]) for id in zoe.offered if id.startswith("card-"))
        terms = Puzzle(step, hand, int(zoe(".written").inner_text().split()[-1])).solution
        if step in (STEPS[1], UNTIMED[-1]):
            zoe.check_screen(step)
        for card in dict.fromkeys(map(abs, terms)):
            zoe.tap(*[f"card-{card}"] * (1 if form_of(step) else TAPS[use_of(card, terms)]))
        if not form_of(step):
            zoe.tap("check")
        expect(zoe(".written.right")).to_be_visible()
        if step is UNTIMED[-1]:
            zoe.check_screen("answer")
        zoe.tap("ok")
    zoe.shows("12 étoiles")
    expect(zoe(".stairs .lit")).to_have_count(len(UNTIMED) + 1)
    zoe.check_screen("progress")
