"""Hands each input to the scene that it was meant for, and drops those that were not."""

from collections.abc import Iterable
from math import inf

from device.model import tunes
from device.model.effects import OpenPause, StrayPress
from device.model.inputs import (
    BIG,
    WAKE,
    Arrow,
    AskForKeys,
    AskForRules,
    Chose,
    Command,
    Gesture,
    Hold,
    InputsLost,
    PauseKey,
    PeopleCommand,
    Press,
    Race,
    Release,
    Repeat,
    UsbKey,
)
from device.model.news import HostRequest, HostRequestEnded, Interruption, JobDone
from device.model.times import earliest
from device.model.view import ComingHold
from device.scenes.base import OK, OpenAside, Playing, go, stay
from device.scenes.holds import announced, held_hint, seat_hold_hint
from device.scenes.idle import idle_state
from device.scenes.manager import SceneManager
from device.scenes.menus.jobs import JobRunning
from device.scenes.menus.phones import Approve
from device.scenes.menus.teaching import teaching
from device.scenes.people.picker import PICKER
from device.scenes.people.requests import requested
from device.scenes.play.lesson import HowToPlay

OK_GUARD = 0.5
"""The least time between two OKs, so that two people who slap together move on once."""
DRUMMING_FROM = 3
"""How many presses in a row may come too soon before the box asks for hands off."""
TAP_GUARD = 0.45
"""How long an option must have been on offer, and a seat's stray taps have rested, to be taken."""

Input = Gesture | Command | Interruption


class InputRouter:
    """Routes inputs, tells the scene when its time has come, and dims an idle screen."""

    def __init__(self, scenes: SceneManager) -> None:
        self._scenes = scenes
        self._touched_at = self._ok_at = self._idle_since = scenes.now
        self._waking: Press | None = None
        """The press that woke a dark screen, and so means nothing else."""
        self._holding: dict[int, Press] = {}
        """By button, the last press whose hold would mean something."""
        self._hasty = -inf, 0
        """The last press of the big button that came too soon, and how many have in a row."""
        self._stray_at: dict[int, float] = {}
        """By seat, the last tap that was dropped."""
        self.idle = idle_state(scenes.scene, scenes.box, scenes.now, scenes.now)

    @property
    def wake_at(self) -> float | None:
        return earliest(self._scenes.scene_due, self.idle.until, self._scenes.drumming.until)

    def ready_at(self, seat: int, id: str) -> float:
        """The time from which a tap on one of a seat's options is taken as meant for it."""
        scenes, offer = self._scenes, self._scenes.offers.by_seat[seat]
        ready = offer.since[id].at + TAP_GUARD
        if offer.choices[id].repeats:
            return ready
        drumming = scenes.drumming.until if id == OK else None
        return max(ready, self._stray_at.get(seat, -inf) + TAP_GUARD, drumming or -inf)

    def coming_hold(self, press: Press) -> ComingHold | None:
        """What a press will do if it becomes a hold."""
        scenes = self._scenes
        scene, box, hint = scenes.scene, scenes.box, None
        if self._holding.get(press.button) == press:
            hint = held_hint(scene, scenes.scene_time, box)
        elif self._is_for_this_scene(press):
            hint = seat_hold_hint(scene, press.button, scenes.offers, box)
        return hint and announced(hint, press)

    def advance(self, inputs: Iterable[Input], now: float) -> None:
        scenes = self._scenes
        scenes.now = now
        for given in inputs:
            if not scenes.loading or isinstance(given, PeopleCommand):
                self._route(given)
        while (due := scenes.scene_due) is not None and due <= now:
            # Rounding must never hand a scene a time that is short of its own `wake_at`.
            at = max(scenes.scene_time, scenes.scene.wake_at or 0)
            scenes.take(scenes.scene.tick(at, scenes.box))
        if scenes.drumming.ends(now):
            scenes.refresh()
        idle_since, until = max(self._touched_at, scenes.entered_at), self.idle.until
        if idle_since != self._idle_since or (until is not None and until <= now):
            self._idle_since = idle_since
            self.idle = idle_state(scenes.scene, scenes.box, idle_since, now)

    def _route(self, given: Input) -> None:
        scenes = self._scenes
        scene, box, at, clock = scenes.scene, scenes.box, scenes.scene_time, scenes.clock
        if isinstance(given, Press | Chose | Arrow | PauseKey | AskForRules | PeopleCommand):
            self._touched_at = scenes.now
        match given:
            case Press():
                self._press(given)
            case Release():
                self._release(given)
            case Hold(press):
                self._hold(press)
            case Repeat(press, times):
                if self._is_for_this_scene(press):
                    scenes.take(scene.repeated(press.button, times, box), tunes.TICK)
            case Race(presses):
                meant = filter(self._is_for_this_scene, presses)
                if racers := tuple(Press(p.button, clock.scene_time(p.at)) for p in meant):
                    scenes.take(scene.raced(Race(racers), at, box))
            case PauseKey():
                scenes.take(scene.held(at, box))
            case AskForRules(seat):
                _open_rules(scenes, seat)
            case Arrow(by):
                if self.idle.state != "blank":
                    scenes.take(scene.stepped(by, box), tunes.TICK)
            case Chose():
                self._choose(given)
            case _ if isinstance(given, PeopleCommand):
                scenes.take(requested(scene, given, scenes.latest.match, at, box))
            case UsbKey():
                scenes.take(scene.usb_pressed(given._replace(at=clock.scene_time(given.at)), box))
            case _:
                if interrupt(scenes, given):
                    self._ok_at = scenes.now  # an unplug lets go of the big button, which is no OK

    def _press(self, press: Press) -> None:
        scenes, button = self._scenes, press.button
        if self.idle.state == "blank":
            self._waking = press
            return
        if button == BIG:
            scenes.drumming.pressed(press.at)
        meant = self._is_for_this_scene(press)
        # A hold means what it meant when it began, whatever a timer does to the scene meanwhile.
        if button in (scenes.scene if meant else scenes.previous).pause_buttons():
            self._holding[button] = press
        at = scenes.clock.scene_time(press.at)
        if meant and button == BIG:
            scenes.take(scenes.scene.slapped(at, scenes.box))
        elif meant:
            scenes.take(scenes.scene.pressed(button, at, scenes.box), tunes.seat_tone(button))

    def _release(self, release: Release) -> None:
        scenes, press = self._scenes, release.press
        if press.button != BIG:
            return
        if press.at < max(scenes.entered_at, self._ok_at) + OK_GUARD:
            self._too_soon(press)
        elif self._is_for_this_scene(press) and not scenes.drumming.includes(press.at):
            self._ok_at = release.at
            scenes.spend(OK)
            scenes.take(scenes.scene.ok(scenes.scene_time, scenes.box), tunes.OK)

    def _too_soon(self, press: Press) -> None:
        """Start the wait again, so that drumming never gets through, and say so if it goes on."""
        scenes, (last, run) = self._scenes, self._hasty
        self._ok_at = max(self._ok_at, press.at)
        self._hasty = press.at, run + 1 if press.at < last + OK_GUARD else 1
        if self._hasty[1] == DRUMMING_FROM and not scenes.scene.takes_slap:
            scenes.take(stay(scenes.scene, StrayPress()))

    def _hold(self, press: Press) -> None:
        scenes = self._scenes
        picker = scenes.offers.by_seat[press.button].choices.get(PICKER)
        if self._holding.get(press.button) == press:
            scenes.take(scenes.scene.held(scenes.scene_time, scenes.box), tunes.OK)
        elif picker and self._is_for_this_scene(press):
            scenes.take(picker.take(scenes.scene_time), tunes.OK)

    def _choose(self, chose: Chose) -> None:
        scenes, box, seat = self._scenes, self._scenes.box, chose.seat
        if self.idle.state == "blank" or chose == WAKE:
            return
        choice = scenes.offers.chosen(chose)
        if not choice or (chose.tapped and scenes.now < self.ready_at(seat, chose.id)):
            # Each dropped tap starts the wait again, so that drumming never gets through.
            self._stray_at[seat] = scenes.now
            return
        if choice.id == OK:
            self._ok_at = scenes.now
        # The table must not hear how many cards a player touches in secret.
        secret = seat in box.private and scenes.scene.has_private_view(seat, box)
        scenes.choose(seat, choice, None if secret else tunes.OK)

    def _is_for_this_scene(self, press: Press) -> bool:
        return press.at >= self._scenes.entered_at and press != self._waking


def _open_rules(scenes: SceneManager, seat: int) -> None:
    """A player reads alone, while the game goes on. For the table's phone, it stops."""
    if not (match := scenes.offers.rules_for(seat)):
        return
    if seat != BIG:
        scenes.take(stay(scenes.scene, OpenAside(seat, HowToPlay(match))))
        return
    if scenes.scene.timed:
        scenes.take(stay(scenes.scene, OpenPause()))
    scenes.take(go(HowToPlay(match, scenes.scene)))


def interrupt(scenes: SceneManager, news: Interruption) -> bool:
    """Return whether the news was heeded. Only news that cannot wait pauses a running round."""
    scene, at = scenes.scene, scenes.scene_time
    running = isinstance(scene, Playing) and scene.timed
    pause = stay(scene, OpenPause()) if running else stay(scene)
    match news:
        case HostRequest(phone, who, seat, stake) if not scene.timed:
            scenes.take(go(Approve(phone, who, scene, at, seat, stake)), tunes.COUNT)
        case HostRequestEnded() if isinstance(scene, Approve):
            scenes.take(go(scene.back), tunes.COUNT)
        case JobDone(job, pages) if isinstance(scene, JobRunning) and scene.job is job:
            scenes.take(go(scene.outcome(pages)), tunes.COUNT)
        case InputsLost():
            scenes.take(pause)
        case AskForKeys() if news.insists or not running:
            scenes.take(pause)
            scenes.take(teaching(scenes.scene, news, at))
        case _:
            return False
    return True
