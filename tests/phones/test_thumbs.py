"""Whole games among guests: second taps change nothing, and nobody's leaving stops the others."""

import random

import pytest

from device.demo.players import People, box_for
from device.demo.table import TAP_SECONDS, VirtualTable
from device.model.inputs import BIG
from device.phones.seats import AWAY_SECONDS
from device.scenes.play.players import start
from tests.monkey import settings_with
from tests.phones.guests import GAMES, GRAB, SLAP, Guests

SEEDS = (1, 2, 3)


def stray_taps(table, mover, id, dice):
    """Make a move, and then the taps that were not meant: up to 0.4 s later, and long after."""
    offers, seat = table.scenes.offers, mover.seen["seat"]
    before = {phone: (phone.seen["revision"], phone.offered) for phone in table.phones}
    choice = offers.by_seat[seat].choices.get(id)
    shared = choice and choice.owner != (seat,) and seat not in offers.asides
    sharers = [each for each in table.phones if each.seen["seat"] not in offers.asides]
    table.make(mover, id)
    if choice and choice.repeats:
        return
    for delay in sorted(dice.uniform(0, 0.4) for _ in range(3)):
        table.wait(table.beat + delay - table.now)
        phone = dice.choice(sharers) if shared or id == SLAP else mover
        revision, offered = before[phone]
        in_its_place = [each for each in phone.offered if each == id or each not in offered]
        if in_its_place and dice.random() < 0.6:
            table.make(phone, dice.choice(in_its_place))
        else:
            table.make(phone, id, revision)
    if id not in (SLAP, GRAB):
        table.wait(table.beat + 0.9 - table.now)
        late = dice.choice(sharers) if shared else mover
        table.make(late, id, before[late][0])


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("game", GAMES)
def test_a_game_ends_as_it_would_have_without_second_taps(tmp_path, game, seed):
    with Guests(tmp_path / "calm", game, seed) as calm:
        moves = []
        for phone, id in calm.beats():
            moves.append((calm.scene, phone.number, id))
            calm.make(phone, id)
    with Guests(tmp_path / "hasty", game, seed) as hasty:
        dice = random.Random(seed)
        for move, (phone, id) in zip(moves, hasty.beats(), strict=True):
            assert (hasty.scene, phone.number, id) == move
            stray_taps(hasty, phone, id, dice)
    assert hasty.match.finished and hasty.match.sheet == calm.match.sheet


class Buttons(VirtualTable):
    """With `dice`, every OK, slap and grab comes again. A seat's other presses all count."""

    dice = None

    def press(self, button, seconds=TAP_SECONDS):
        counts_again = button != BIG and not self.scene.urgent
        until = self.now + seconds + 0.55
        super().press(button, seconds)
        if self.dice and not counts_again:
            self.wait(self.dice.uniform(0, 0.4 - 2 * TAP_SECONDS))
            super().press(button)
        self.wait(until - self.now)


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("game", GAMES)
def test_a_game_on_buttons_ends_as_it_would_have_without_second_presses(game, seed):
    sheets = []
    for dice in (None, random.Random(seed)):
        box = box_for(game, seed, settings_with(rounds=2))
        table = Buttons(start(box, 0), box)
        table.dice = dice
        People(table, (1, 2, 3), seed).play_until(lambda table=table: table.scene.name == "winner")
        sheets.append(table.scene.match.sheet)
    assert sheets[0] == sheets[1]


def drops(table, phone):
    phone.say("went")


def gives_up_the_place(table, phone):
    phone.say("stand")


def drops_and_is_waited_for(table, phone):
    phone.say("went")
    table.beat += AWAY_SECONDS + 1


@pytest.mark.parametrize(
    ("after", "goes"),
    [(0, drops), (2, drops), (5, gives_up_the_place), (7, drops_and_is_waited_for), (9, drops)],
)
@pytest.mark.parametrize("gone", range(3))
@pytest.mark.parametrize("game", GAMES)
def test_with_any_one_player_gone_and_no_host_the_others_reach_the_podium(
    tmp_path, game, gone, after, goes
):
    with Guests(tmp_path, game, seed=10 * after + gone + 1) as table:
        for made, (phone, id) in enumerate(table.beats()):
            table.make(phone, id)
            if made == after:
                goes(table, table.phones.pop(gone))
        assert table.match.finished and not table.scenes.box.has_host
        assert len(table.phones) == 2 and all("rematch" in each.offered for each in table.phones)


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_the_player_who_is_about_to_move_may_go_in_any_scene(tmp_path, game):
    with Guests(tmp_path / "all", game, seed=2) as table:
        scenes = {(table.scene, table.make(*move))[0] for move in table.beats()}
    assert len(scenes) > 3
    for scene in sorted(scenes):
        with Guests(tmp_path / scene, game, seed=2) as table:
            for phone, id in table.beats():
                if table.scene == scene and len(table.phones) == 3:
                    table.phones.remove(phone)
                    drops(table, phone)
                else:
                    table.make(phone, id)
            assert table.match.finished and len(table.phones) == 2, scene
