"""The real daemon, buttons and lamps on mock pins and a virtual clock, in a player's verbs."""

from contextlib import ExitStack

from gpiozero.pins.mock import MockFactory, MockPWMPin

from device.config import read_settings
from device.config.last_good import Loaded
from device.drivers.faults import Faults
from device.drivers.header import Header
from device.locales import Words
from device.model.effects import Change, Save, Speak
from device.model.inputs import BIG, Arrow, Chose, HeldAtStart
from device.model.news import Status
from device.model.text import Text
from device.model.tunes import Tune
from device.runtime.assembly import Platform, logic_for, open_services
from device.runtime.inbox import Inbox
from device.runtime.loop import Loop
from device.runtime.startup import Start, start_up
from device.scenes.drumming import HANDS_OFF, QUIET
from device.scenes.play.players import names_in
from device.services.base import Service
from device.services.jobs import Host
from device.services.saves import SaveService
from tests.well_formed import check


def texts_in(value):
    if isinstance(value, Text):
        return [value]
    return [text for part in value for text in texts_in(part)] if isinstance(value, tuple) else []


class Table(Service):
    """It has the box's own services, but starts none of their threads, and is the last of them."""

    _scene = _offers = None

    def __init__(self, folder, config="", *, held=(), seed=1, **start):
        self.now, self.folder = 100.0, folder
        self.sounds, self.spoken, self.powered_off = [], [], False
        self.settings = read_settings(config.encode())
        self.pins, self.inbox = MockFactory(pin_class=MockPWMPin), Inbox()
        self.report, self._stack, self._saved = Faults(self._status).report, ExitStack(), None
        started = start_up(Loaded(self.settings, b""), folder, Start(seed=seed, **start), self.now)
        host = Host(self._power_off, folder, simulated=True, spawn=lambda work: self.spawn(work))
        platform = Platform(Header(self.pins, self.clock), host, [lambda shown: self.show(shown)])
        services = open_services(platform, started, self.inbox.put, self.report, self._stack)
        self.writer = next(each.writer for each in services if isinstance(each, SaveService))
        for button in held:
            self.inbox.put(HeldAtStart(button))
            self._wire(button).drive_low()
        self.loop = Loop(logic_for(started), [*services, self], self.inbox, self.clock)
        self.scenes = self.loop.logic.scenes
        self.loop.step()
        self.loop.step()  # for what the writer has read

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()

    def close(self):
        self._stack.close()

    def clock(self):
        return self.now

    # What a player does

    def wait(self, seconds):
        until = self.now + seconds
        while self.loop.wake_at <= until:
            self.now = max(self.now, self.loop.wake_at)
            self.loop.step()
        self.now = until
        if not self.inbox.empty():
            self.loop.step()

    def wait_for(self, scene):
        for _ in range(7000):
            if self.scene == scene:
                return
            self.wait(0.1)
        raise AssertionError(f"still in {self.scene}")

    def down(self, button):
        self._wire(button).drive_low()
        self.loop.step()

    def up(self, button):
        self._wire(button).drive_high()
        self.loop.step()

    def press(self, *buttons, seconds=0.05):
        for button in buttons:
            self.down(button)
            self.wait(seconds)
            self.up(button)
            self.wait(0.05)

    def slap(self):
        self.press(BIG)

    def ok(self, times=1):
        for _ in range(times):
            self.wait(0.55)
            if self.view.big_hint == HANDS_OFF:
                self.wait(QUIET)
            self.press(BIG)

    def hold(self, button=BIG):
        self.press(button, seconds=2.1)

    def choose(self, *entries, seat=1):
        for entry in entries:
            for _ in self.choices:
                if entry in self.choices[self.view.cursor]:
                    break
                self.press(seat)
            assert entry in self.choices[self.view.cursor], self.choices
            self.ok()

    def point(self, seat, *ids):
        for id in ids:
            assert id in self.offered(seat), self.offered(seat)
            self.read(seat, id)
            self.send(Chose(seat, id, self.seat_view(seat).revision))

    def read(self, seat, id):
        """Wait until a tap on an option can no longer be taken for a second tap."""
        offered = id in self.scenes.offers.by_seat[seat].choices
        if offered and (early := self.loop.logic.router.ready_at(seat, id) - self.now) > 0:
            self.wait(early + 1e-6)

    def arrow(self, by):
        self.send(Arrow(by))

    def send(self, message):
        self.inbox.put(message)
        self.loop.step()

    def join_or_leave(self, *seats):
        self.hold()
        self.choose(*([] if "Players" in self.choices else ["More"]), "Players")
        self.press(*seats)
        self.ok()
        self.choose("Resume")

    def start_round(self):
        self.ok()
        self.wait_for("round")

    def play_to_walk(self):
        self.start_round()
        self.slap()
        self.wait_for("walk")

    def claim(self, claims):
        """By seat, the place to claim. Ends on the scores, or on the podium."""
        if self.scene == "walk":
            self.press(*(seat for seat, claim in claims.items() for _ in range(claim)))
        while self.scene in ("walk", "claims"):
            self.wait(0.5)  # or it would be drumming
            self.ok()

    def play_round(self, claims):
        self.play_to_walk()
        self.claim(claims)

    def dial(self, scores):
        """Num Win's scores, on the seats' buttons. A score of 0 takes a full turn of the units."""
        for digit in (10, 1):
            for seat, score in scores.items():
                self.press(*[seat] * (score // digit % 10 if score or digit == 10 else 10))
            self.ok()

    # What a player sees

    @property
    def scene(self):
        return self.scenes.scene.name

    @property
    def view(self):
        return self.picture.view

    @property
    def words(self):
        return Words(self.picture.language, self.picture.names)

    @property
    def choices(self):
        return [self.words(option.text) for option in self.view.menu]

    @property
    def cursor(self):
        return self.view.menu[self.view.cursor].id

    def seat_view(self, seat):
        return next(view for view in self.scenes.offers.seat_views() if view.seat == seat)

    def offered(self, seat):
        return [option.id for option in self.seat_view(seat).options]

    @property
    def lit(self):
        return {b for b, pin in self.settings.lamp_pins.items() if self.pins.pin(pin).state}

    @property
    def totals(self):
        """The totals on show. An empty podium is watched until it has filled."""
        if self.scene == "podium" and not self.view.body.rungs:
            self.wait_for("winner")
        return {rung.chip.seat: rung.total for rung in self.view.body.rungs}

    def shows(self, words):
        texts = texts_in((self.view, self.picture.notices))
        return any(words in self.words(text) for text in texts)

    # What the box calls

    def handle(self, event, state):
        if isinstance(event, Tune):
            self.sounds.append((self.now, event))
        elif isinstance(event, Speak):
            check(event)
            self.spoken.append(" ".join(map(self.words, event.texts)))
        elif isinstance(event, Save | Change):
            self._saved = None

    def update(self, state):
        assert state.picture.names == names_in(state.offers.scene, state.box), "a name is stale"
        check((state.picture.view, state.picture.notices, state.picture.hold))
        if self._offers is not (offers := state.offers):
            self._offers = offers
            check(tuple(c.option for o in offers.by_seat.values() for c in o.choices.values()))
            check(tuple(offers.seat_view(seat).view for seat in offers.box.private))
        if self._saved is not state.box.roster:
            self._saved = state.box.roster
            self.writer.flush()
        elif self._scene != (scene := state.offers.scene.name):  # it may have moved the bookmark
            self._scene = scene
            self.writer.flush()

    def show(self, picture):
        self.picture = picture

    def spawn(self, work):
        work()

    def _power_off(self):
        self.powered_off = True

    def _status(self, device, problem):
        self.inbox.put(Status(device, problem))

    def _wire(self, button):
        return self.pins.pin(self.settings.button_pins[button])
