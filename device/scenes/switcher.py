"""Hands each input to the scene that it belongs to, and takes the step that the scene returns."""

from collections.abc import Iterable
from typing import Any

from device.model import tunes
from device.model.effects import (
    Change,
    ClosePause,
    Effect,
    Load,
    Log,
    OpenMenu,
    OpenPause,
    Pointless,
    Save,
)
from device.model.inputs import (
    BIG,
    Arrow,
    Chose,
    Command,
    Gesture,
    Hold,
    Linger,
    Named,
    PauseKey,
    Press,
    Race,
    Release,
)
from device.model.times import earliest
from device.model.tunes import Tune
from device.model.usb import Halt, Teach, UsbKey
from device.model.view import SeatView, View
from device.scenes import keeping
from device.scenes.base import (
    Flow,
    Interruption,
    OnceLoaded,
    Playing,
    Revise,
    Scene,
    Setup,
    Step,
    go,
)
from device.scenes.doze import doze
from device.scenes.drumming import Drumming
from device.scenes.main_menu import MainMenu
from device.scenes.offers import Offers
from device.scenes.pause import Pause
from device.scenes.people.naming import renaming
from device.scenes.people.picker import PICKER
from device.scenes.people.sitters import in_step, names_on_show
from device.scenes.teaching import responses_to
from rules.match import AnyMatch

OK_GUARD = 0.5
"""Two people who slap together must move on once."""


class Switcher:
    """Its own times are the box's. Scenes are given times less all that was spent in pauses."""

    def __init__(self, scene: Scene, setup: Setup, now: float) -> None:
        self.scene = self._previous = scene
        self.entered_at = self.changed_at = self._now = self._active_at = self._ok_at = now
        self.paused_for = 0.0
        self.looks = 0
        """Goes up whenever a view or an offer may have changed."""
        self._waking: Press | None = None
        self._pausing: dict[int, Press] = {}
        self._loading: OnceLoaded | None = None
        self._offers, self._drumming = Offers(), Drumming()
        # A match that the box opens on was just read from the saves, or is not worth saving yet.
        self._kept = scene.match if isinstance(scene, Playing) else None
        self.setup = keeping.opened_on(setup, self._kept, now) if self._kept else setup
        self._effects: list[Effect] = [Log(f"scene={scene.name}"), *scene.arrival(setup)]
        self._keep_in_step()
        self.view = self.scene.view(self.setup)
        self._look(entered=True)
        self.doze = doze(scene, self.setup, now, now)

    @property
    def wake_at(self) -> float | None:
        return earliest(self.scene_due, self.doze.until, self._drumming.until)

    @property
    def scene_due(self) -> float | None:
        due = self.scene.wake_at
        return None if due is None else due + self.paused_for

    def take_effects(self) -> list[Effect]:
        effects, self._effects = self._effects, []
        return effects

    def seat_views(self, seats: Iterable[int] | None = None) -> tuple[SeatView, ...]:
        scene, setup, views = self.scene, self.setup, []
        awaited = scene.awaited(setup)
        for seat in setup.seats if seats is None else seats:
            private = scene.private_view(seat, setup)
            view = self._timed(private) if private else self.view
            views.append(self._offers.seat_view(seat, view, awaited=seat in awaited))
        return tuple(views)

    def table_view(self) -> SeatView:
        return self._offers.seat_view(BIG, self.view, awaited=False)

    def interrupt(self, interruption: Interruption, now: float) -> None:
        self._now = now
        if not self._loading and (scene := interruption.instead(self.scene, self._at)):
            self._take(go(scene), tunes.COUNT)
            self.doze = doze(scene, self.setup, now, now)

    def advance(self, inputs: Iterable[Gesture | Command], now: float) -> None:
        self._now, active_at = now, self._active_at
        for given in inputs:
            if isinstance(given, Named):
                self._active_at = now
                self._take(renaming(self.scene, given, self._kept, self._at, self.setup))
            elif self._loading:
                continue
            elif isinstance(given, Chose | Arrow | PauseKey):
                self._obey(given)
            elif isinstance(given, UsbKey):
                key = given._replace(at=given.at - self.paused_for)
                self._take(self.scene.usb_pressed(key, self.setup))
            elif isinstance(given, Teach | Halt):
                self._heed(given)
            else:
                self._hand_over(given)
        while (due := self.scene_due) is not None and due <= now:
            # Rounding must never hand a scene a time that is short of its own `wake_at`.
            self._take(self.scene.tick(max(self._at, self.scene.wake_at or 0), self.setup))
        if self._drumming.ends(now):
            self._look(entered=False)
        until = self.doze.until
        if active_at != self._active_at or (until is not None and until <= now):
            self.doze = doze(self.scene, self.setup, self._active_at, now)

    def set_up(self, setup: Setup) -> None:
        self.setup = keeping.with_marks(setup, self._kept)
        self._keep_in_step()
        self._look(entered=False)

    def loaded(self, game: str, flow: Flow[Any, Any] | None, now: float) -> None:
        """With no flow it could not be loaded, and the menu goes on."""
        self._now, waiting, self._loading = now, self._loading, None
        if flow:
            self.setup = self.setup.with_flow(game, flow)
            if waiting:
                self._take(waiting.then(self._at, self.setup))

    @property
    def _at(self) -> float:
        return self._now - self.paused_for

    def _obey(self, command: Command) -> None:
        scene, setup, self._active_at = self.scene, self.setup, self._now
        match command:
            case PauseKey():
                self._take(scene.held(self._at, setup))
            case _ if self.doze.state == "blank":
                pass
            case Arrow(by):
                self._take(scene.stepped(by, setup), tunes.TICK)
            case Chose() if choice := self._offers.chosen(command):
                # The table must not hear how many cards a player touches in secret.
                secret = command.seat in setup.private and scene.private_view(command.seat, setup)
                step = choice.take(self._at)
                self._take(step, None if secret and not step.enters else tunes.OK)

    def _heed(self, news: Teach | Halt) -> None:
        if responses := responses_to(news, self.scene):
            self._ok_at = self._now  # an unplug lets go of the big button, which is no OK
        for respond in responses:
            self._take(respond(self.scene, self._at))

    def _hand_over(self, gesture: Gesture) -> None:
        scene, setup = self.scene, self.setup
        match gesture:
            case Press():
                self._press(gesture)
            case Race(presses):
                racers = [Press(p.button, p.at - self.paused_for) for p in presses if self._fits(p)]
                if racers:
                    self._take(scene.raced(Race(tuple(racers)), self._at, setup))
            case Linger(press, times):
                if self._fits(press):
                    self._take(scene.lingered(press.button, times, setup), tunes.TICK)
            case Hold(press):
                if self._pausing.get(press.button) == press:
                    self._take(scene.held(self._at, setup), tunes.OK)
                elif self._fits(press) and (picker := self._offers.offered(press.button, PICKER)):
                    self._take(picker.take(self._at), tunes.OK)
            case Release(press, at):
                guarded = press.at < max(self.entered_at, self._ok_at) + OK_GUARD
                guarded |= self._drumming.includes(press.at)
                if press.button == BIG and self._fits(press) and not guarded:
                    self._ok_at = at
                    self._take(scene.ok(self._at, setup), tunes.OK)

    def _press(self, press: Press) -> None:
        self._active_at, (button, at) = self._now, press
        if self.doze.state == "blank":
            self._waking = press
            return
        if button == BIG:
            self._drumming.pressed(at)
        # A hold means what it meant when it began, whatever a timer does to the scene meanwhile.
        if button in (self.scene if self._fits(press) else self._previous).holders():
            self._pausing[button] = press
        if not self._fits(press):
            return
        if button == BIG:
            self._take(self.scene.slapped(at - self.paused_for, self.setup))
        else:
            step = self.scene.pressed(button, at - self.paused_for, self.setup)
            self._take(step, tunes.seat_tone(button))

    def _fits(self, press: Press) -> bool:
        """It was meant for this scene."""
        return press.at >= self.entered_at and press != self._waking

    def _take(self, step: Step, feedback: Tune | None = None) -> None:
        if step.scene is self.scene and not step.effects and not step.enters:
            return
        step, effects = self._granted(step)
        before, self.scene = self.scene, step.scene
        self._keep_in_step()
        if step.enters:
            self._previous, self.entered_at, self._active_at = before, self._now, self._now
            effects += self.scene.arrival(self.setup)
            if self.scene.name != before.name:
                effects.append(Log(f"scene={self.scene.name}"))
        if feedback and not any(isinstance(effect, Tune) for effect in effects):
            effects.append(feedback)
        self._effects += effects
        self._look(entered=step.enters)

    def _granted(self, step: Step) -> tuple[Step, list[Effect]]:
        """Do what a step asks of the switcher, and return what it asks of the loop."""
        effects: list[Effect] = []
        for request in step.effects:
            match request:
                case OpenPause():
                    if isinstance(step.scene, Playing):
                        step = go(Pause(step.scene.match, step.scene, self._at))
                case Pointless():
                    self._drumming.begin(self._now)
                case ClosePause(since):
                    self.paused_for = self._now - since
                case OpenMenu(returns):
                    step = go(MainMenu(step.scene if returns else None))
                case OnceLoaded(game, then) if game in self.setup.flows:
                    return self._granted(then(self._at, self.setup))
                case OnceLoaded(game):
                    self._loading = request
                    effects.append(Load(game))
                case Revise(setup):
                    self.setup = setup
                case Save(match):
                    self._keep(match)
                case Change(field, value):
                    settings = self.setup.settings.changed(field, value)
                    self.setup = self.setup._replace(settings=settings)
                    effects.append(request)
                case _:
                    effects.append(request)
        return step, effects

    def _keep_in_step(self) -> None:
        if isinstance(scene := self.scene, Playing):
            if (match := in_step(scene.match, self.setup)) is not scene.match:
                self.scene = scene.with_match(match)
            self._keep(match)

    def _keep(self, match: AnyMatch) -> None:
        if match is not self._kept:
            self._kept, self.setup = match, keeping.after(self.setup, match, self._now)
            if match.worth_saving:
                self._effects.append(Save(match))

    def _look(self, *, entered: bool) -> None:
        before, view = self.view, self._drumming.shown(self._timed(self.scene.view(self.setup)))
        self._offers.renew(self.scene, self.setup, view, entered=entered)
        view = self._offers.inviting(view, self.scene, self.setup)
        if view != before:
            self.view, self.changed_at = view, self._now
        if view.menu and (entered or _cursor(view) != _cursor(before)):
            self._effects.append(Log(f"cursor={_cursor(view)}"))
        match = self.scene.match if isinstance(self.scene, Playing) else None
        self.names = names_on_show(match, self.setup.roster)
        self.looks += 1

    def _timed(self, view: View) -> View:
        return view._replace(timer=view.timer.delayed(self.paused_for)) if view.timer else view


def _cursor(view: View) -> str | None:
    return view.menu[view.cursor].id if view.menu else None
