"""Guests sit, leave and tap by lot on a box with no host, whose power is cut now and then."""

from collections import Counter
from random import Random

import pytest

from tests.phones.guests import CONFIG, GAMES, ODDS, make_move, moves_of
from tests.phones.room import Room

NAMES = ("Red", "Blue", "Green")
STEPS, PATIENCE = 120, 70
CHANCES = {**ODDS, "leave": 0.3, "practice": 4, "back": 1, "bots-4": 0, "bots-5": 0}


class Party:
    def __init__(self, folder, seed):
        self.folder, self.dice = folder, Random(seed)
        folder.mkdir()
        self.room = Room(folder, CONFIG, game=GAMES[seed % len(GAMES)], seed=seed)
        self.phones = [self.room.scan(name) for name in (*NAMES[:2], None)]

    @property
    def seated(self):
        return [phone for phone in self.phones if phone.you.get("seat")]

    @property
    def moves(self):
        return [(phone, id) for phone in self.seated for id in moves_of(phone)]

    def step(self):
        dice, seated = self.dice, self.seated
        roll, standing = dice.random(), [phone for phone in self.phones if phone not in seated]
        if standing and (roll < 0.07 or not seated):
            dice.choice(standing).say("sit", name=dice.choice(NAMES))
        elif roll < 0.14:
            dice.choice(seated).say("stand")
        elif roll < 0.16:
            self._cut_the_power()
        elif moves := self.moves:
            [(phone, id)] = dice.choices(moves, [CHANCES.get(id, 1) for _, id in moves])
            make_move(phone, id, self.room.now)
        self.room.wait(dice.choice((0.2, 1.2, 2)))

    def can_go_on(self):
        for _ in range(PATIENCE):
            if not self.seated or any(id != "leave" for _, id in self.moves):
                return True
            self.room.wait(1)
        return False

    def _cut_the_power(self):
        sessions = self.room.controller.sessions.stored
        self.room.close()
        self.room = Room(self.folder, CONFIG, sessions=sessions)
        self.phones = [self.room.scan(token=phone.you["token"], code="") for phone in self.phones]


@pytest.mark.soak
def test_nobody_is_left_with_no_way_forward(tmp_path, soak, request, caplog):
    seen = Counter()
    for seed in range(600 if soak else 3 if request.config.getoption("brief") else 12):
        party = Party(tmp_path / str(seed), seed)
        for _ in range(STEPS):
            party.step()
            seen[party.room.scene] += 1
            assert party.can_go_on(), f"seed {seed} is stuck in {party.room.scene}"
        party.room.close()
        assert "Traceback" not in caplog.text, f"seed {seed}"
    assert seen["players"] and seen["pause"]
