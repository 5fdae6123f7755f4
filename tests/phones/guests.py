"""Three guests who play a whole game on their phones, by lot, on a box with no pins and no host."""

import random

from tests.phones.room import Room

GAMES = ("tap-boom", "num-win", "num-win-screen")
CONFIG = """
pins: none
tap_boom: {rounds: 2}
num_win: {rounds: 1}
"""
BEAT = 1.5
"""The seconds from one considered tap to the next."""
SLAP, GRAB = "a slap", "a grab"
NEVER = ("leave", "bots-2", "bots-3")
ODDS = {
    **dict.fromkeys(("ok", "confirm", "call", "add", "bots-0", "send", SLAP), 8),
    **dict.fromkeys(("back", "fix", "again", "caller", "own-calculator", "deck-empty", GRAB), 0.2),
}
"""How much likelier than another a move is. They lean towards the end of the game."""


class Guests(Room):
    def __init__(self, folder, game, seed):
        folder.mkdir(exist_ok=True)
        super().__init__(folder, CONFIG, game=game, seed=seed)
        self.dice = random.Random(seed)
        self.phones = [self.scan(name) for name in ("Red", "Blue", "Green")]
        self.beat = self.now
        self.rest()

    @property
    def match(self):
        return self.scenes.scene.match

    def rest(self):
        self.beat += BEAT
        self.wait(self.beat - self.now)

    def next_move(self):
        """A phone and the message that it would send, or None if nobody has anything to do."""
        moves = [(phone, id) for phone in self.phones for id in moves_of(phone) if id not in NEVER]
        moves = [(phone, id) for phone, id in moves if self._has_been_read(phone, id)]
        if not moves:
            return None
        [(phone, id)] = self.dice.choices(moves, [ODDS.get(id, 1) for _, id in moves])
        return phone, id

    def _has_been_read(self, phone, id):
        router = self.loop.logic.router
        return id in (SLAP, GRAB) or router.ready_at(phone.seen["seat"], id) <= self.now

    def make(self, phone, id, revision=None):
        make_move(phone, id, self.now, revision)

    def beats(self, most=600):
        """Yields each move as it is due, until the podium."""
        for _ in range(most):
            if self.scene == "winner":
                return
            if move := self.next_move():
                yield move
            self.rest()
        raise AssertionError(f"stuck in {self.scene}: {[each.offered for each in self.phones]}")


def moves_of(phone):
    view = phone.seen["view"]
    return [*phone.offered, *[SLAP] * ("big_hint" in view), *[GRAB] * ("seat_hint" in view)]


def make_move(phone, id, now, revision=None):
    if id in (SLAP, GRAB):
        phone.say("press", big=id == SLAP, at=now)
    else:
        phone.say("choose", id=id, revision=revision or phone.seen["revision"])
