"""The figures that the rules' pages promise, as they come out in play."""

import pytest

from rules import deal
from rules.dice import Dice
from rules.numwin.bots import grab_after
from rules.numwin.view import view
from tests.rules.numwin.rigged import Table

TRIES = 1000


def presses(level, discard):
    table = Table("1 2", "3 ^9 4", deck=discard)
    table.draw_and_discard()
    seen, dice = view(table.round, 2), Dice(0)
    return [at for _ in range(TRIES) if (at := grab_after(seen, level, dice))]


@pytest.mark.parametrize(
    ("level", "notices", "rash", "seconds"),
    [
        ("easy", 0.5, 0.03, (2.0, 2.8)),
        ("medium", 0.8, 0.01, (1.4, 2.2)),
        ("hard", 1, 0, (0.9, 1.5)),
    ],
)
def test_how_often_and_how_soon_a_bot_grabs(level, notices, rash, seconds):
    right, wrong = presses(level, "9"), presses(level, "12")
    assert len(right) / TRIES == pytest.approx(notices, abs=0.05)
    assert len(wrong) / TRIES == pytest.approx(rash, rel=0.6)
    assert (min(right), max(right)) == pytest.approx(seconds, abs=0.02)


@pytest.mark.parametrize(
    ("level", "cards", "targets"),
    [("easy", (1, 8), (6, 20)), ("medium", (2, 12), (12, 45))],
)
def test_a_level_deals_its_whole_range_of_cards_and_targets(level, cards, targets):
    deals = [dealt for seed in range(8) for dealt in deal(level, seed, rounds=30)]
    dealt_cards, dealt_targets = {c for d in deals for c in d.hand}, {d.target for d in deals}
    assert (min(dealt_cards), max(dealt_cards)) == cards
    assert (min(dealt_targets), max(dealt_targets)) == targets
