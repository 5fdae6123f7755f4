"""The whole box but its devices: messages and time in; effects, lamps and a picture out."""

from device.model.effects import Effect, Log
from device.model.inputs import BIG, Edge, HeldAtStart
from device.model.news import Part, Status, Update
from device.model.text import Text, say
from device.model.times import earliest
from device.model.view import Notice, Picture
from device.runtime.announcer import Announcer, OnShow
from device.runtime.input.debounce import Trouble
from device.runtime.input.gestures import Gestures
from device.runtime.notices import Notices
from device.runtime.rhythms import BLINK, NO_DISPLAY, WINK, Rhythm
from device.scenes.base import BoxState, GameLoaded, Scene
from device.scenes.manager import SceneManager
from device.scenes.play.latecomers import late_for, latecomers_notice
from device.scenes.router import InputRouter
from device.services.base import Message, State
from rules.sheet import SEATS

BUTTONS = {BIG, *SEATS}
DISPLAYS = {"oled": {Part.OLED}, "hdmi": {Part.TV}}
"""The displays that a value of the setting opens. The others open both."""
TROUBLES: dict[Trouble | None, tuple[Text | None, str]] = {
    "stuck": (say("fault.stuck"), "is stuck: ignored"),
    "wrong-leg": (say("fault.wrong-leg"), "is on the wrong leg of its switch: ignored"),
    "chatters": (say("fault.chatters"), "chatters: ignored"),
    None: (None, "works again"),
}


class Logic:
    """Joins the debounce to the scenes. It has no clock, so the demo and the tests can hurry it."""

    def __init__(self, scene: Scene, box: BoxState, now: float) -> None:
        self.gestures = Gestures(box.next.seed, polled=box.settings.pin_library != "gpiod")
        self.notices = Notices(now)
        self.scenes = SceneManager(scene, box, now)
        self.router, self.announcer = InputRouter(self.scenes), Announcer()
        self._now, self._no_display = now, False
        self._failed: set[str] = set()
        self._troubles: dict[tuple[int, str], Trouble] = {}
        self._logged: list[Log] = []
        self._late: Notice | None = None

    @property
    def wake_at(self) -> float | None:
        began = self.scenes.entered_at
        rhythms = filter(None, (self._blinking(), NO_DISPLAY if self._no_display else None))
        changes = (began + rhythm.next_change(self._now - began) for rhythm in rhythms)
        parts = (self.gestures, self.router, self.notices, self.announcer)
        return earliest(*(part.wake_at for part in parts), *changes)

    def receive(self, message: Message, now: float) -> None:
        self.scenes.now = now
        match message:
            case Edge():
                self.gestures.edge(message, now)
            case HeldAtStart(button, input):
                self.gestures.held_at_start(button, input)
            case Status():
                self.notices.report(message, now)
                self._count_displays(message)
            case Notice():
                self.notices.show("tip", message, now, passing=True)
            case GameLoaded():
                self.scenes.loaded(message)
            case _ if isinstance(message, Update):
                self.scenes.update(message)
                self.gestures.waits_for_phones = bool(self.scenes.box.private)
            case _:
                self.router.advance([*self.gestures.advance(now), message], now)

    def advance(self, now: float) -> list[Effect]:
        """Let time pass, and return the effects that have been asked for since the last call."""
        self._now = now
        self.router.advance(self.gestures.advance(now), now)
        self.notices.advance(now)
        self._name_troubles()
        self._name_latecomers()
        effects, self._logged = [*self.scenes.take_effects(), *self._logged], []
        shown = OnShow(self.scenes.view, self.scenes.entered_at, self.notices.shown)
        return self.announcer.heard(effects, shown, self.scenes.box.settings, now)

    def state(self) -> State:
        scenes, troubled = self.scenes, {button for button, _ in self._troubles}
        answering = () if scenes.view.alone else BUTTONS - troubled
        return State(scenes.box, self.picture(), scenes.offers, self.lamps(), answering)

    def lamps(self) -> set[int]:
        view = self.scenes.view
        if view.alone:
            return set(view.lit)
        lit: set[int] = set()
        seconds = self._now - self.scenes.entered_at
        if self.router.idle.state != "blank":
            lit.update(view.lit, [BIG] if view.big_hint else ())
        if (rhythm := self._blinking()) and rhythm.is_lit(seconds):
            lit.update(view.blinking)
        if self._no_display:
            lit.discard(BIG)
            if NO_DISPLAY.is_lit(seconds):
                lit.add(BIG)
        return lit | self.gestures.touched

    def picture(self) -> Picture:
        scenes, idle = self.scenes, self.router.idle
        settings, wifi = scenes.box.settings, scenes.box.hardware.wifi
        view = idle.page._replace(invite=scenes.view.invite) if idle.page else scenes.view
        if not settings.seats and scenes.box.all_on_phones(scenes.box.seats):
            view = view._replace(seat_hint=None)
        return Picture(
            view,
            scenes.box.language,
            scenes.names,
            scenes.entered_at,
            scenes.changed_at,
            self.notices.shown,
            self.notices.newest_at,
            idle.state,
            idle.shift,
            settings.far_side,
            settings.tv_margin,
            wifi.hotspot if wifi else None,
            next(filter(None, map(self.router.coming_hold, self.gestures.lingering)), None),
        )

    def _blinking(self) -> Rhythm | None:
        """The rhythm of the view's blinking lamps, if there are any."""
        idle = self.router.idle
        if not self.scenes.view.blinking or idle.state == "blank":
            return None
        return WINK if idle.calm else BLINK

    def _count_displays(self, status: Status) -> None:
        (self._failed.add if status.problem else self._failed.discard)(status.device)
        displays = DISPLAYS.get(self.scenes.box.settings.display, {Part.OLED, Part.TV})
        before, self._no_display = self._no_display, self._failed >= displays
        if self._no_display and not before:
            line = "warning: no display: the game runs, and the big lamp flashes until one is found"
            self._logged.append(Log(line))

    def _name_latecomers(self) -> None:
        scenes = self.scenes
        late = latecomers_notice(late_for(scenes.latest.match, scenes.scene), scenes.box)
        if late != self._late:
            self._late = late
            self.notices.show("latecomers", late, self._now, passing=True)

    def _name_troubles(self) -> None:
        before, self._troubles = self._troubles, self.gestures.troubles
        for key in sorted(before.keys() | self._troubles.keys()):
            if (trouble := self._troubles.get(key)) != before.get(key):
                (button, input), (text, state) = key, TROUBLES[trouble]
                who = say("big-button") if button == BIG else say("seat", seat=button)
                self.notices.show(key, text and Notice(text.given(who=who)), self._now)
                name = "the big button" if button == BIG else f"the button of seat {button}"
                pins = self.scenes.box.settings.button_pins
                if not input and button < len(pins) and pins[button]:
                    input = f"GPIO{pins[button]}"
                self._logged.append(
                    Log(f"{name} ({input}) {state}" if input else f"{name} {state}")
                )
