"""The settings that a host changes in an evening."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from device.model.effects import Change, Effect, Errand, PowerOff
from device.model.game import house_rules
from device.model.settings import LOUDEST
from device.model.text import Text, say, yes_or_no
from device.model.usb import USB, Teach
from device.model.view import Banner, View
from device.scenes.base import Choice, Scene, Setup, Step, go, scene, stay
from device.scenes.menu import Menu, Question, Submenu, back_to, leads_to
from device.scenes.people.picker import Chairs
from device.scenes.teaching import teaching
from device.scenes.tester import Tester
from rules.sheet import SEATS

GOODBYE_SECONDS = 20.0
SWITCH = (False, True)


class Dials(Submenu):
    """A menu in which OK turns a setting to its next value."""

    def dial(self, field: str, now: Any, values: Sequence[Any], text: Text) -> Choice:
        if now in values:
            following = values[(values.index(now) + 1) % len(values)]
        else:  # the file may hold a number that the menu skips
            following = next((value for value in values if value and value > now), values[0])
        return Choice(field, text, lambda at: stay(self, Change(field, following)))


@scene
class SettingsMenu(Dials):
    name = "settings"

    def backdrop(self, setup: Setup) -> View:
        return View(say("settings"))

    def entries(self, setup: Setup) -> list[Choice]:
        language = say("set.language", value=say("language"))
        usb, anew = setup.attached.get(USB), Teach(tuple(SEATS), anew=True)
        teach = Choice("usb", say("usb"), lambda at: teaching(self, anew, at))
        return [
            self.dial("language", setup.settings.language, setup.languages, language),
            leads_to("sound", say("sound"), Sound(self)),
            leads_to("people", say("people"), Chairs(self)),
            leads_to("house-rules", say("house-rules"), HouseRules(self)),
            *self._phones(setup),
            Choice("test", say("test"), lambda at: go(Tester(self, at, at))),
            *([teach] if usb and (usb.seats or usb.big) else []),
            leads_to("doctor", say("doctor"), Busy(self, say("doctor"), Errand("doctor"))),
            leads_to("backup", say("backup"), Busy(self, say("backup"), Errand("backup"))),
            back_to(self.back),
        ]

    def _phones(self, setup: Setup) -> list[Choice]:
        on = setup.settings.phones
        entries = [self.dial("phones", on, SWITCH, say("set.phones", value=yes_or_no(on)))]
        if on and not (setup.settings.tap_pin or any(each.big for each in setup.attached.values())):
            entries = []  # nothing would be left with which to switch them on again
        if on and setup.phones:
            entries.append(leads_to("phone-menu", say("phones.menu"), setup.phones.menu(self)))
        return entries


@scene
class Sound(Dials):
    name = "sound"

    def backdrop(self, setup: Setup) -> View:
        return View(say("sound"))

    def entries(self, setup: Setup) -> list[Choice]:
        settings = setup.settings
        mute, volume, voice = settings.mute, settings.volume, settings.voice
        dials = [self.dial("mute", mute, SWITCH, say("set.mute", value=yes_or_no(mute)))]
        if setup.speaker or settings.has_passive_buzzer:
            steps = range(1, LOUDEST + 1)
            dials.append(self.dial("volume", volume, steps, say("set.volume", value=volume)))
        if setup.voice:
            text = say("set.voice", value=yes_or_no(voice))
            dials.append(self.dial("voice", voice, SWITCH, text))
        return [*dials, back_to(self.back)]


@scene
class HouseRules(Dials):
    name = "house-rules"

    def backdrop(self, setup: Setup) -> View:
        return View(say("house-rules"))

    def entries(self, setup: Setup) -> list[Choice]:
        settings, dials = setup.settings, []
        for rule in house_rules(setup.games):
            now = settings.rule(rule)
            dials.append(self.dial(rule.key, now, rule.steps, rule.shown(now)))
        return [*dials, back_to(self.back)]


@scene
class Busy(Scene):
    """Until the errand's outcome takes its place. A second OK must not make anyone miss that."""

    name = "busy"
    back: Scene
    title: Text
    errand: Errand

    def view(self, setup: Setup) -> View:
        return View(self.title, lines=(say("errand.wait"),), hold_hint=say("hint.back"))

    def arrival(self, setup: Setup) -> tuple[Effect, ...]:
        return (self.errand,)

    def choices(self, setup: Setup) -> list[Choice]:
        return [back_to(self.back)]

    def held(self, at: float, setup: Setup) -> Step:
        return go(self.back)


@scene
class Goodbye(Scene):
    """If the box is still running after a while, it was not allowed to power off."""

    name = "goodbye"
    back: Menu
    since: float

    @property
    def wake_at(self) -> float:
        return self.since + GOODBYE_SECONDS

    def view(self, setup: Setup) -> View:
        return View(say("power-off"), Banner(say("goodbye")), lines=(say("goodbye.unplug"),))

    def tick(self, at: float, setup: Setup) -> Step:
        return go(replace(self.back, cursor=0))


def power_off(back: Menu) -> Choice:
    yes = Choice("yes", say("power-off.yes"), lambda at: go(Goodbye(back, at), PowerOff()))
    asking = Question(replace(back, cursor=0), say("power-off.ask"), say("power-off.no"), yes)
    return leads_to("power-off", say("power-off"), asking)
