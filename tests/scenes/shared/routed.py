"""The router and the manager on a scene that logs whatever reaches it."""

from dataclasses import replace

from device.model.effects import Log
from device.model.inputs import BIG, Chose, Press, Release
from device.model.text import as_it_is
from device.model.view import View
from device.scenes.base import AnyPlaying, Choice, Scene, go, stay
from device.scenes.manager import SceneManager
from device.scenes.router import InputRouter
from tests.scenes.shared.opened import new_box
from tests.well_formed import check

TITLE, HINT = as_it_is("Title"), as_it_is("hint")


def option(id, *effects, to=None, **fields):
    """Taking it logs its id and the time, and then stays or goes `to` a scene."""

    def on(scene):
        def take(at):
            log = Log(f"{id} at {at:g}")
            return go(to, log, *effects) if to else stay(scene, log, *effects)

        return Choice(id, as_it_is(id), take, **fields)

    return on


class Probe(Scene):
    name = "probe"
    shows: View = View(TITLE, big_hint=HINT)
    options: tuple = ()
    due: float | None = None
    waits_for: tuple = ()
    secret: View | None = None
    pages: tuple = ()

    @property
    def wake_at(self):
        return self.due

    def view(self, box):
        assert box.settings
        return self.shows

    def private_view(self, seat, box):
        return self.secret if seat in box.seats[:2] else None

    def choices(self, box):
        assert box.settings
        return [on(self) for on in self.options]

    def awaited(self, box):
        return tuple(seat for seat in box.seats if seat in self.waits_for)

    def idle_pages(self, box):
        assert box.settings
        return self.pages

    def pressed(self, seat, at, box):
        return self._logs(f"seat {seat:d} at {at:g}", box)

    def slapped(self, at, box):
        return self._logs(f"slap at {at:g}", box)

    def ok(self, at, box):
        return self._logs(f"ok at {at:g}", box)

    def held(self, at, box):
        return self._logs(f"hold at {at:g}", box)

    def stepped(self, by, box):
        return self._logs(f"step {by:d}", box)

    def cursor_seats(self, box):
        return box.seats[:2]

    def raced(self, race, at, box):
        return self._logs(f"race {[(p.button, p.at) for p in race.presses]} at {at:g}", box)

    def usb_pressed(self, key, box):
        return self._logs(f"key {key.key} at {key.at:g}", box)

    def tick(self, at, box):
        return replace(self, due=None)._logs(f"tick at {at:g}", box)

    def _logs(self, line, box):
        assert box.settings
        return stay(self, Log(line))


class Race(Probe):
    name = "race"
    urgent = True


class Slap(Race):
    takes_slap = True


class Game(Probe, AnyPlaying):
    name = "game"
    held = Scene.held


class Grab(Game):
    urgent = True


class Routed:
    """It starts at 100 s. Each move returns the effects, with a log's line as a plain string."""

    def __init__(self, scene=None, box=None):
        self.scenes = SceneManager(scene or Probe(), box or new_box(), 100)
        self.router = InputRouter(self.scenes)
        self.opening = self.effects()

    @property
    def name(self):
        return self.scenes.scene.name

    @property
    def offers(self):
        return self.scenes.offers

    def effects(self):
        check(self.scenes.view)
        return [e.line if isinstance(e, Log) else e for e in self.scenes.take_effects()]

    def at(self, now, *inputs):
        self.router.advance(inputs, now)
        return self.effects()

    def take(self, step, now=None):
        self.scenes.now = now or self.scenes.now
        self.scenes.take(step)
        return self.effects()

    def ask(self, *requests):
        return self.take(stay(self.scenes.scene, *requests))

    def tell(self, news):
        self.scenes.update(news)
        return self.effects()

    def oks(self, *times):
        """Press the big button at each time. Returns those at which it was an OK."""

        def is_ok(at):
            return f"ok at {at:g}" in self.at(at, Press(BIG, at), Release(Press(BIG, at), at))

        return [*filter(is_ok, times)]

    def tap(self, now, seat, id, **fields):
        return self.at(now, Chose(seat, id, self.offers.by_seat[seat].revision, **fields))

    def offered(self, seat, **who):
        return [each.id for each in self.offers.seat_view(seat, **who).options]
