"""The one loop: an event comes in, the scene steps, effects go out. It waits for no device."""

import logging
import queue
import time
from collections.abc import Callable, Collection
from typing import Any, NamedTuple, Protocol

from device.model.effects import (
    Change,
    Effect,
    Errand,
    Load,
    Log,
    PowerOff,
    ResetRecords,
    Save,
    Speak,
    ToPhones,
)
from device.model.inputs import Arrow, Attached, Chose, Command, Edge, Named, PauseKey
from device.model.people import Roster
from device.model.records import Records
from device.model.settings import Settings
from device.model.text import Text, say
from device.model.tunes import Tune
from device.model.usb import USB, FoundDown, Halt, Taught, Teach, UsbKey
from device.model.view import Notice, Picture, SeatView
from device.model.wifi import Radio
from device.runtime.logic import Logic
from device.scenes.base import Flow, Interruption, Phones
from rules.match import AnyMatch

log = logging.getLogger(__name__)
CHORE_SECONDS, LIVELY_SECONDS, RESTING_CHORE_SECONDS = 0.5, 2.0, 5.0
DISPLAYS = ("oled", "tv")
NOTICES = {
    "saves": say("fault.not-saved"),
    "save file": say("fault.set-aside"),
    "saves lost": say("fault.saves-lost"),
    "power": say("fault.power-off"),
    "phones": say("fault.phones"),
    "wifi": say("fault.wifi"),
    "games": say("fault.not-loaded"),
    USB: say("fault.usb"),
}
PASSING_NOTICE_SECONDS = 30.0
"""For a fault that is over as soon as it has happened, and for a tip."""


class Status(NamedTuple):
    device: str
    problem: str | None


class GameLoaded(NamedTuple):
    game: str
    flow: Flow[Any, Any] | None
    """None if it could not be read."""


class Stop:
    pass


Message = (
    Edge
    | FoundDown
    | Command
    | Attached
    | Notice
    | Status
    | Records
    | Roster
    | GameLoaded
    | Phones
    | Radio
    | Interruption
    | Stop
)
Inbox = queue.SimpleQueue[Message]


class Outputs(Protocol):
    """None of these may block."""

    @property
    def displays(self) -> Collection[str]: ...

    @property
    def can_speak(self) -> bool: ...

    def light(self, buttons: Collection[int], answering: Collection[int]) -> None:
        """Those that are `answering` may light at a touch, before the loop has `heard` of it."""

    def heard(self, edge: Edge) -> None: ...

    def show(self, picture: Picture) -> None: ...

    def offer(self, seat_views: Callable[[], tuple[SeatView, ...]]) -> None:
        """They are worked out only if something asks for them, there and then."""

    def load(self, game: str) -> None:
        """Answers with a `GameLoaded`."""

    def play(self, tune: Tune, settings: Settings) -> None: ...

    def speak(self, texts: tuple[Text, ...], settings: Settings) -> None: ...

    def save(self, match: AnyMatch) -> None: ...

    def keep_roster(self, roster: Roster) -> None: ...

    def reset_records(self) -> None: ...

    def remember(self, field: str, value: object) -> None: ...

    def learn(self, taught: Taught) -> None: ...

    def tell_phones(self, order: ToPhones) -> None: ...

    def run_errand(self, errand: Errand, settings: Settings) -> None:
        """Answers with an `Interruption`."""

    def power_off(self) -> None: ...

    def do_chores(self) -> None:
        """Twice a second just after anything has come in, and seldom while nothing does."""


class Loop:
    def __init__(
        self,
        logic: Logic,
        outputs: Outputs,
        inbox: Inbox,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self.logic, self._outputs, self._inbox, self._clock = logic, outputs, inbox, clock
        self._picture: Picture | None = None
        self._chores_at = self._heard_at = clock()
        self._offered = 0
        self._roster: Roster | None = None
        self._failed: set[str] = set()
        self._passing: dict[str, float] = {}

    @property
    def wake_at(self) -> float:
        due = self.logic.wake_at
        return self._chores_at if due is None else min(due, self._chores_at)

    def run(self) -> None:
        while self.step(timeout=max(self.wake_at - self._clock(), 0)):
            pass

    def step(self, timeout: float = 0) -> bool:
        """Take all that has come in, and act on it. False once it is told to stop."""
        try:
            while not isinstance(message := self._inbox.get(timeout=timeout), Stop):
                self._receive(message)
                self._heard_at = self._clock()
                self._chores_at = min(self._chores_at, self._heard_at + CHORE_SECONDS)
                timeout = 0
            return False
        except queue.Empty:
            pass
        now = self._clock()
        if now >= self._chores_at:
            self._do_chores(now)
        effects = self.logic.advance(now)
        self._light()
        # Sounds first, so that the BOOM does not queue behind the workers that the rest wake.
        for effect in sorted(effects, key=lambda effect: not isinstance(effect, Tune)):
            self._carry_out(effect)
        if (roster := self.logic.switcher.setup.roster) is not self._roster:
            self._roster = roster
            self._outputs.keep_roster(roster)
        if (picture := self.logic.picture()) != self._picture:
            self._picture = picture
            self._outputs.show(picture)
        if self._offered != (looks := self.logic.switcher.looks):
            self._offered = looks
            self._outputs.offer(self.logic.switcher.seat_views)
        return True

    def _receive(self, message: Message) -> None:
        switcher = self.logic.switcher
        match message:
            case Edge():
                self.logic.edge(message, self._clock())
                self._outputs.heard(message)
                self._light()
            case FoundDown(button, input):
                self.logic.gestures.found_down(button, input)
            case Status(device, problem):
                self._take_status(device, problem)
            case Notice():
                self.logic.notice("tip", message, self._clock())
                self._passing["tip"] = self._clock() + PASSING_NOTICE_SECONDS
            case Records():
                switcher.set_up(switcher.setup._replace(records=message))
            case Roster(people):
                roster = switcher.setup.roster.told_of(people.values())
                switcher.set_up(switcher.setup._replace(roster=roster))
            case Attached(source):
                attached = {**switcher.setup.attached, source: message}
                switcher.set_up(switcher.setup._replace(attached=attached))
                self.logic.gestures.waits_for_phones = bool(switcher.setup.private)
            case Radio():
                switcher.set_up(switcher.setup._replace(radio=message))
            case Phones():
                switcher.set_up(switcher.setup._replace(phones=message))
            case Interruption():
                switcher.interrupt(message, self._clock())
            case GameLoaded(game, flow):
                switcher.loaded(game, flow, self._clock())
            case Chose() | Arrow() | PauseKey() | Named() | UsbKey() | Teach() | Halt():
                self.logic.obey(message, self._clock())

    def _light(self) -> None:
        self._outputs.light(self.logic.lamps(), self.logic.answering())

    def _take_status(self, device: str, problem: str | None) -> None:
        logic, now = self.logic, self._clock()
        (self._failed.add if problem else self._failed.discard)(device)
        if device in NOTICES:
            logic.notice(device, Notice(NOTICES[device]) if problem else None, now)
            if device != "saves":
                self._passing[device] = now + PASSING_NOTICE_SECONDS
        elif device == "speaker":
            voice = not problem and self._outputs.can_speak
            logic.switcher.set_up(logic.switcher.setup._replace(speaker=not problem, voice=voice))
        elif device in DISPLAYS:
            before, logic.no_display = logic.no_display, self._failed >= set(self._outputs.displays)
            if logic.no_display and not before:
                log.warning(
                    "no display: the game runs, and the big lamp flashes until one is found"
                )

    def _do_chores(self, now: float) -> None:
        self._outputs.do_chores()
        for device in [device for device, until in self._passing.items() if until <= now]:
            del self._passing[device]
            self.logic.notice(device, None, now)
        rest = CHORE_SECONDS if now < self._heard_at + LIVELY_SECONDS else RESTING_CHORE_SECONDS
        self._chores_at = min([now + rest, *self._passing.values()])

    def _carry_out(self, effect: Effect) -> None:
        settings = self.logic.switcher.setup.settings
        match effect:
            case Tune() if not settings.mute:
                self._outputs.play(effect, settings)
            case Speak(texts) if settings.voice and not settings.mute:
                self._outputs.speak(texts, settings._replace(names=self.logic.switcher.names))
            case Save(match):
                self._outputs.save(match)
            case Change(field, value):
                self._outputs.remember(field, value)
            case Log(line):
                log.info("%s", line)
            case Load(game):
                self._outputs.load(game)
            case Taught():
                self._outputs.learn(effect)
            case ResetRecords():
                self._outputs.reset_records()
            case ToPhones():
                self._outputs.tell_phones(effect)
            case Errand():
                self._outputs.run_errand(effect, settings)
            case PowerOff():
                self._outputs.power_off()
