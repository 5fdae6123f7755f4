"""The settings that a host changes in an evening."""

from collections.abc import Sequence
from typing import Any

from device.model.effects import ChangeSetting, Job
from device.model.game import house_rules
from device.model.inputs import USB, AskForKeys
from device.model.settings import LOUDEST
from device.model.text import Text, say, yes_or_no
from device.scenes.base import BoxState, Choice, go, stay
from device.scenes.menu import Submenu, back_to, leads_to
from device.scenes.menus.button_test import ButtonTest
from device.scenes.menus.jobs import JobRunning
from device.scenes.menus.phones import PhonesMenu
from device.scenes.menus.teaching import teaching
from device.scenes.people.picker import PeopleMenu
from rules.sheet import SEATS

SWITCH = (False, True)


class SettingsPage(Submenu):
    """A menu in which OK turns a setting to its next value."""

    def cycle(self, field: str, now: Any, values: Sequence[Any], text: Text) -> Choice:
        if now in values:
            following = values[(values.index(now) + 1) % len(values)]
        else:  # the file may hold a number that the menu skips
            following = next((value for value in values if value and value > now), values[0])
        return Choice(
            field,
            text,
            lambda at: stay(self, ChangeSetting(field, following)),
            repeats=len(values) > len(SWITCH),
        )


class SettingsMenu(SettingsPage):
    name = "settings"
    heading = say("settings")

    def entries(self, box: BoxState) -> list[Choice]:
        language = say("set.language", value=say("language"))
        usb, anew = box.hardware.attached.get(USB), AskForKeys(tuple(SEATS), anew=True)
        teach = Choice("usb", say("usb"), lambda at: teaching(self, anew, at))
        return [
            self.cycle("language", box.settings.language, box.catalog.languages, language),
            leads_to("sound", say("sound"), Sound(self)),
            leads_to("people", say("people"), PeopleMenu(self)),
            leads_to("house-rules", say("house-rules"), HouseRules(self)),
            *self._phones(box),
            Choice("test", say("test"), lambda at: go(ButtonTest(self, at, at))),
            *([teach] if usb and (usb.seats or usb.big) else []),
            leads_to("doctor", say("doctor"), JobRunning(self, say("doctor"), Job.DOCTOR)),
            leads_to("backup", say("backup"), JobRunning(self, say("backup"), Job.BACKUP)),
            back_to(self.back),
        ]

    def _phones(self, box: BoxState) -> list[Choice]:
        on = box.settings.phones
        entries = [self.cycle("phones", on, SWITCH, say("set.phones", value=yes_or_no(on)))]
        if on and not box.has_big_button:
            entries = []  # nothing would be left with which to switch them on again
        if on and box.hardware.phones:
            entries.append(leads_to("phone-menu", say("phones.menu"), PhonesMenu(self)))
        return entries


class Sound(SettingsPage):
    name = "sound"
    heading = say("sound")

    def entries(self, box: BoxState) -> list[Choice]:
        settings = box.settings
        mute, volume, voice = settings.mute, settings.volume, settings.voice
        entries = [self.cycle("mute", mute, SWITCH, say("set.mute", value=yes_or_no(mute)))]
        if box.hardware.speaker.playing or settings.has_passive_buzzer:
            steps = range(1, LOUDEST + 1)
            entries.append(self.cycle("volume", volume, steps, say("set.volume", value=volume)))
        if box.hardware.speaker.speaks:
            text = say("set.voice", value=yes_or_no(voice))
            entries.append(self.cycle("voice", voice, SWITCH, text))
        return [*entries, back_to(self.back)]


class HouseRules(SettingsPage):
    name = "house-rules"
    heading = say("house-rules")

    def entries(self, box: BoxState) -> list[Choice]:
        settings, entries = box.settings, []
        for rule in house_rules(box.games):
            now = settings.rule(rule)
            entries.append(self.cycle(rule.key, now, rule.steps, rule.shown(now)))
        return [*entries, back_to(self.back)]
