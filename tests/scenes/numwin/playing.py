"""One scene at a time, with no loop behind it, from a match that is set up directly."""

from device.games import GAMES
from device.model.inputs import Attached, Press, Race
from device.model.settings import Settings
from device.model.state import Hardware, NextGame, Phones
from device.scenes.base import BoxState, Catalog, CloseAside, OpenAside, go, next_scene
from rules.match import Heading, LinedUp, new_match
from tests.rules.numwin.rigged import Table
from tests.scenes.numwin import reading

START = 64.0
STAYS, STRAY = "stays", "StrayPress"


class Play:
    """Each verb returns the name of the scene that it enters or `STAYS`, and then the effects."""

    def __init__(self, scene, box, table=None):
        self.box, self.now, self._table = box, START, table
        self.arrival = self.take(go(scene))

    def take(self, step):
        self.scene, effects, enters = step
        effects = (*effects, *(self.scene.arrival(self.box) if enters else ()))
        for each in effects:
            if isinstance(each, OpenAside):
                self.aside, self.aside_seat = Play(each.scene, self.box, self), each.seat
            elif isinstance(each, CloseAside) and each.then:
                table = self._table
                self.handed_in = table.take(each.then(table.scene, table.now, table.box))
        views = (self.scene.private_view(seat, self.box) for seat in self.box.seats)
        options = (choice.option for choice in self.scene.choices(self.box))
        reading.assert_worded((self.view, *views, *options))
        return self.scene.name if enters else STAYS, *map(reading.effect, effects)

    def press(self, *seats):
        return [self.take(self.scene.pressed(seat, self.now, self.box)) for seat in seats][-1]

    def keep_down(self, seat):
        self.press(seat)
        return self.take(self.scene.repeated(seat, 1, self.box))

    def race(self, seconds_by_seat):
        presses = tuple(Press(seat, self.now + after) for seat, after in seconds_by_seat.items())
        return self.take(self.scene.raced(Race(presses), self.now, self.box))

    def step(self, by):
        return self.take(self.scene.stepped(by, self.box))

    def ok(self):
        return self.take(self.scene.ok(self.now, self.box))

    def tick(self):
        self.now = self.scene.wake_at
        return self.take(self.scene.tick(self.now, self.box))

    def choose(self, *ids, seat=None):
        for id in ids:
            choices = self.scene.choices(self.box)
            by_id = {each.id: each for each in choices if not seat or each.owner == (seat,)}
            result = self.take(by_id[id].take(self.now))
        return result

    def choose_in_pause(self, id):
        choices = self.scene.pause_choices(self.match, self.box)
        return self.take(next(each for each in choices if each.id == id).take(self.now))

    def resume(self, match):
        return self.take(go(self.scene.resumed(match, self.now, self.box)))

    def phone(self, seat):
        return reading.screen(self.scene.private_view(seat, self.box))

    @property
    def match(self):
        return self.scene.match

    @property
    def view(self):
        return self.scene.view(self.box)

    @property
    def screen(self):
        return reading.screen(self.view)

    @property
    def offers(self):
        return list(dict.fromkeys(map(reading.offer, self.scene.choices(self.box))))

    @property
    def pause_offers(self):
        return [*map(reading.offer, self.scene.pause_choices(self.match, self.box))]

    @property
    def movements(self):
        return [reading.movement(each, self.now) for each in self.view.movements]

    @property
    def due_in(self):
        return None if self.scene.wake_at is None else round(self.scene.wake_at - self.now, 3)

    @property
    def awaited(self):
        return self.scene.awaited(self.box)

    @property
    def ok_owner(self):
        return self.scene.ok_owner(self.box)


def box_of(game, phones=(), away=(), big_button=True, **house_rules):
    """A box with four seats, of which some may be phones."""
    settings = Settings(
        tap_pin=17 if big_button else None,
        seat_pins=(4, 5, 6, 22),
        house_rules={f"num_win.{name}": value for name, value in house_rules.items()},
    )
    attached = {"phones": Attached("phones", phones, private=True)}
    hardware = Hardware(attached, phones=Phones(away=away))
    return BoxState(
        settings, Catalog(GAMES, {game: GAMES[game].load()}), NextGame(game, 1), hardware
    )


def match_in(box, people, bots=None):
    game = box.next.game
    flow = box.catalog.flows[game]
    match = new_match(Heading("key", game, None, 1, 5), flow.rules, flow.plan(box))
    return match.lined_up(LinedUp(people, bots or {}))


def refereed(*events, people=(1, 2, 3), **box):
    """A game with real cards, after these events."""
    box = box_of("num-win", **box)
    match = match_in(box, people)
    for event in events:
        match = match.after(event)
    return Play(next_scene(match, START, box), box)


def on_screen(*combos, deck="", top="12s", deck_ends=False, bots=(), practice=False, **box):
    """A game on screen at seat 1's turn, with cards as `rigged.Table` takes them. Bots are hard."""
    box = box_of("num-win-screen", **box)
    people = tuple(seat for seat in range(1, len(combos) + 1) if seat not in bots)
    match = match_in(box, people, dict.fromkeys(bots, "hard"))
    dealt = Table(*combos, deck=deck, top=top, deck_ends=deck_ends).round
    match = match._replace(state=match.state._replace(dealt=dealt), practice=practice)
    return Play(next_scene(match, START, box), box)
