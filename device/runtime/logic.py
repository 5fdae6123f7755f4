"""The whole box but its devices: edges and time in; effects, lamps and a picture out."""

from device.model.effects import Effect, Log
from device.model.inputs import BIG, Command, Edge
from device.model.text import Text, say
from device.model.times import earliest
from device.model.view import Notice, Picture
from device.runtime.gestures import Gestures, Trouble
from device.scenes.base import Scene, Setup
from device.scenes.switcher import Switcher
from rules.sheet import SEATS

BUTTONS = {BIG, *SEATS}
BLINK = 0.5
# With no display, the big lamp gives two short flashes every two seconds.
FLASH, FLASHES_IN_CYCLE, CYCLE = 0.25, (0, 2), 8
TROUBLES: dict[Trouble | None, tuple[Text | None, str]] = {
    "stuck": (say("fault.stuck"), "is stuck: ignored"),
    "wrong-leg": (say("fault.wrong-leg"), "is on the wrong leg of its switch: ignored"),
    "chatters": (say("fault.chatters"), "chatters: ignored"),
    None: (None, "works again"),
}


class Logic:
    def __init__(self, scene: Scene, setup: Setup, now: float) -> None:
        self.gestures = Gestures(setup.seed)
        self.switcher = Switcher(scene, setup, now)
        self.no_display = False
        self._now = self._noticed_at = now
        self._notices: dict[str, Notice] = {}
        self._troubles: dict[tuple[int, str], Trouble] = {}

    def edge(self, edge: Edge, now: float) -> None:
        self.gestures.edge(edge, now)

    def obey(self, command: Command, now: float) -> None:
        self.switcher.advance([*self.gestures.advance(now), command], now)

    def advance(self, now: float) -> list[Effect]:
        self._now = now
        self.switcher.advance(self.gestures.advance(now), now)
        return [*self.switcher.take_effects(), *self._name_troubles()]

    def notice(self, about: str, notice: Notice | None, now: float) -> None:
        if notice is None:
            self._notices.pop(about, None)
        elif self._notices.get(about) != notice:
            self._notices.pop(about, None)
            self._notices, self._noticed_at = {about: notice, **self._notices}, now

    @property
    def wake_at(self) -> float | None:
        doze = self.switcher.doze
        blinks = self.switcher.view.blinking and doze.state != "blank"
        beat = FLASH if self.no_display else BLINK if blinks else None
        next_beat = self._beat_time(self._beats(beat) + 1, beat) if beat else None
        return earliest(self.gestures.wake_at, self.switcher.wake_at, next_beat)

    def lamps(self) -> set[int]:
        view = self.switcher.view
        if view.alone:
            return set(view.lit)
        lit: set[int] = set()
        if self.switcher.doze.state != "blank":
            lit.update(view.lit, view.blinking if self._beats(BLINK) % 2 == 0 else ())
            if view.big_hint:
                lit.add(BIG)
        if self.no_display:
            lit.discard(BIG)
            if self._beats(FLASH) % CYCLE in FLASHES_IN_CYCLE:
                lit.add(BIG)
        return lit | self.gestures.touched

    def answering(self) -> set[int]:
        """The buttons that a touch would add to the `lamps`."""
        if self.switcher.view.alone:
            return set()
        return BUTTONS - {button for button, _ in self._troubles}

    def picture(self) -> Picture:
        switcher, settings = self.switcher, self.switcher.setup.settings
        doze = switcher.doze
        return Picture(
            doze.page._replace(invite=switcher.view.invite) if doze.page else switcher.view,
            settings.language,
            switcher.names,
            switcher.entered_at,
            switcher.changed_at,
            tuple(dict.fromkeys(self._notices.values())),
            self._noticed_at,
            doze.state,
            doze.shift,
            settings.far_side,
            settings.tv_margin,
            switcher.setup.radio.hotspot if switcher.setup.radio else None,
        )

    def _beats(self, length: float) -> int:
        return int((self._now - self.switcher.entered_at) / length + 1e-6)

    def _beat_time(self, beats: int, length: float) -> float:
        return self.switcher.entered_at + beats * length

    def _name_troubles(self) -> list[Effect]:
        before, self._troubles = self._troubles, self.gestures.troubles
        notes: list[Effect] = []
        for key in sorted(before.keys() | self._troubles.keys()):
            if (trouble := self._troubles.get(key)) != before.get(key):
                (button, input), (text, state) = key, TROUBLES[trouble]
                who = say("big-button") if button == BIG else say("seat", seat=button)
                self.notice(f"button {key}", text and Notice(text.given(who=who)), self._now)
                name = "the big button" if button == BIG else f"the button of seat {button}"
                pins = self.switcher.setup.settings.button_pins
                if not input and button < len(pins) and pins[button]:
                    input = f"GPIO{pins[button]}"
                notes.append(Log(f"{name} ({input}) {state}" if input else f"{name} {state}"))
        return notes
