"""The people whom the demo seats at Tap & Boom and at Training."""

from math import exp

import pytest

from device.demo.table import VirtualTable
from device.games.tapboom.fuse import Burning
from device.games.tapboom.hand import Hand
from device.games.tapboom.player import TapBoomPlayer
from device.games.training.player import TrainingPlayer
from device.model.inputs import BIG
from rules.dice import Dice
from rules.tapboom.events import Lit
from rules.training.round import Asked, Tried, Understood
from tests.rules.tapboom.rigged import game
from tests.scenes.one_scene import ENGLISH
from tests.scenes.tapboom import rigged as tap_boom
from tests.scenes.training import rigged as training
from tests.scenes.training.rigged import DOUBLE_PLUS, EASY, MINUS, SUM, WON, sitting


class Watched(VirtualTable):
    def __init__(self, scene, box):
        super().__init__(scene, box)
        self.buttons, self.times = [], []

    def press(self, button):
        self.buttons.append(button)
        self.times.append(self.now)
        super().press(button)


def always(fraction):
    dice = Dice()
    dice.fraction = lambda: fraction
    return dice


@pytest.mark.parametrize(
    ("slowness", "slaps", "claim"),
    [(0, [16], 1), (1.3, [30.3], 1), (1.4, [], 1), (1.5, [], 2), (9, [], 0)],
)
def test_at_tap_boom_they_slap_when_done_unless_time_is_up_and_claim_what_they_found(
    slowness, slaps, claim
):
    """They find 8 + 2 after 6 + 11 × slowness seconds, and 5 + 5 after 6 + 16.5 × slowness."""
    table = Watched(Burning(game(Lit({})), 2.0), tap_boom.BOX)
    table.wait(2)
    player = TapBoomPlayer(table, (2, 3), always(1 - exp(-slowness)))
    assert player.act() is True and table.scene.name == "boom"
    assert (table.buttons, table.times) == ([BIG] * len(slaps), pytest.approx(slaps))
    table.wait_out()
    listed_at, table.buttons, table.times = table.now, [], []
    assert player.act() is True and table.buttons == [*[2] * claim, BIG]
    assert table.times[0] - listed_at == pytest.approx(2.4, abs=0.6)
    assert table.scene.name == "claims" and table.scene.match.state.claim(2) == claim


def test_they_leave_the_other_scenes_to_the_demo():
    table = Watched(Hand(game()), tap_boom.BOX)
    for player in (TapBoomPlayer, TrainingPlayer):
        assert player(table, (1,), Dice()).act() is False and table.buttons == []
    assert set(TapBoomPlayer.comments) == {"hand", "round", "boom", "claims"}


@pytest.mark.parametrize(("puzzle", "tried"), [(MINUS, (5, -2)), (EASY, (5, 5))])
def test_in_training_they_think_and_then_answer_right_three_times_in_four(puzzle, tried):
    table = Watched(sitting(Asked(puzzle)).scene, training.BOX)
    assert TrainingPlayer(table, (2,), always(0.75)).act() is True
    assert (table.scene.name, table.scene.match.state.tries) == ("answer", (tried,))
    assert table.times[0] == pytest.approx(8, abs=0.6) and TrainingPlayer.people == 1


def test_the_fourth_time_they_lay_other_cards_with_the_same_signs():
    dice = always(0.76)
    dice.shuffled = lambda hand: hand[::-1]
    table = Watched(sitting(Asked(EASY._replace(hand=(1, 2, 6, 7), target=18))).scene, training.BOX)
    TrainingPlayer(table, (2,), dice).act()
    assert table.scene.match.state.tries == ((2, 2, 1, -7),)


@pytest.mark.parametrize(
    ("puzzle", "terms", "oks"),
    [
        (SUM, (5, 3), 1),
        (SUM, (6, 1), 3),
        (DOUBLE_PLUS, (8, 8, 3), 1),
        (EASY._replace(target=13), (8, 2, 2), 6),
        (EASY._replace(target=13), (8, 3, -2), 6),
        (EASY._replace(target=13), (5, 3, 3), 6),
    ],
)
def test_they_enter_any_calculation_over_what_a_hint_has_laid(puzzle, terms, oks):
    table = Watched(sitting(Asked(puzzle), Tried(()), Understood()).scene, training.BOX)
    TrainingPlayer(table, (2,), Dice()).enter(terms)
    assert (table.scene.match.state.tries[-1], table.buttons.count(BIG)) == (terms, oks)


@pytest.mark.parametrize(
    ("events", "told"),
    [
        (
            (Asked(SUM, new=True),),
            "Cards 1 3 5 6: 5 + 3 = 8  Sums to 10  Add two cards to make the number.",
        ),
        (
            (Asked(SUM), Tried((6, 1))),
            "Cards 1 3 5 6: 6 + 1 = 7  That makes 7  To make 8, start with 5.",
        ),
        ((Asked(EASY), Tried((8, 2))), "Cards 2 3 5 8: 8 + 2 = 10  Well done!  The best: 5 + 5"),
        ((WON, WON, WON), "Player 2 wins 3 stars! Step 3: Sums to 15"),
    ],
)
def test_the_play_by_play_reads_a_sitting_out(events, told):
    scene = sitting(*events).scene
    assert TrainingPlayer.comments[scene.name](scene.view(training.BOX), ENGLISH) == told
