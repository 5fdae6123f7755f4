"""The settings that a host changes in an evening."""

from collections.abc import Sequence
from typing import Any

from device.model.effects import ChangeSetting, Job
from device.model.inputs import USB, AskForKeys
from device.model.settings import LOUDEST, HouseRule
from device.model.text import Text, say, yes_or_no
from device.model.view import View
from device.scenes.base import BoxState, Choice, go, stay
from device.scenes.menu import Submenu, back_to, leads_to
from device.scenes.menus.button_test import ButtonTest
from device.scenes.menus.jobs import JobRunning, check_up
from device.scenes.menus.phones import PhonesMenu
from device.scenes.menus.teaching import teaching
from device.scenes.people.picker import PeopleMenu
from rules.sheet import SEATS

SWITCH = (False, True)


def following(now: Any, values: Sequence[Any]) -> Any:
    """The value that OK turns to. The file may hold a number that the menu skips."""
    if now in values:
        return values[(values.index(now) + 1) % len(values)]
    return next((value for value in values if value and value > now), values[0])


class SettingsPage(Submenu):
    """A menu in which OK turns a setting to its next value."""

    def cycle(self, field: str, now: Any, values: Sequence[Any], text: Text) -> Choice:
        return Choice(
            field,
            text,
            lambda at: stay(self, ChangeSetting(field, following(now, values))),
            repeats=len(values) > len(SWITCH),
        )


class SettingsMenu(SettingsPage):
    """The first page of the settings."""

    name = "settings"
    heading = say("settings")

    def entries(self, box: BoxState) -> list[Choice]:
        language = say("set.language", value=say("language"))
        return [
            self.cycle("language", box.language, box.catalog.languages, language),
            leads_to("sound", say("sound"), Sound(self)),
            leads_to("people", say("people"), PeopleMenu(self)),
            leads_to("house-rules", say("house-rules"), HouseRules(self)),
            *self._phones(box),
            leads_to("care", say("care"), CareMenu(self)),
            back_to(self.back),
        ]

    def _phones(self, box: BoxState) -> list[Choice]:
        on = box.settings.phones
        if on and box.hardware.phones:
            return [leads_to("phone-menu", say("phones.menu"), PhonesMenu(self))]
        if on and not box.has_big_button:
            return []  # nothing would be left with which to switch them on again
        return [self.cycle("phones", on, SWITCH, say("set.phones", value=yes_or_no(on)))]


class CareMenu(Submenu):
    """Looking after the box: its buttons, a check-up and a backup."""

    name = "care"
    heading = say("care")

    def entries(self, box: BoxState) -> list[Choice]:
        usb, anew = box.hardware.attached.get(USB), AskForKeys(tuple(SEATS), anew=True)
        teach = Choice("usb", say("usb"), lambda at: teaching(self, anew, at))
        return [
            Choice("test", say("test"), lambda at: go(ButtonTest(self, at, at))),
            *([teach] if usb and (usb.seats or usb.big) else []),
            check_up(self),
            leads_to("backup", say("backup"), JobRunning(self, say("backup"), Job.BACKUP)),
            back_to(self.back),
        ]


class Sound(SettingsPage):
    """The settings of the sound and the voice."""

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
            text = say("set.read-aloud", value=yes_or_no(settings.read_aloud))
            entries.append(self.cycle("read_aloud", settings.read_aloud, SWITCH, text))
        return [*entries, back_to(self.back)]


class HouseRules(Submenu):
    """Asks whose house rules to change."""

    name = "house-rules"
    heading = say("house-rules")

    def entries(self, box: BoxState) -> list[Choice]:
        games = (
            leads_to(game.name, game.title, RuleList(self, game.title, game.every_house_rule))
            for game in box.games.values()
        )
        return [*games, back_to(self.back)]


class RuleList(SettingsPage):
    """Some house rules. Those of a group share one entry, which opens a list of its own."""

    name = "house-rules"
    title: Text
    rules: tuple[HouseRule[Any], ...]

    def backdrop(self, box: BoxState) -> View:
        return View(self.title)

    def entries(self, box: BoxState) -> list[Choice]:
        entries: dict[str, Choice] = {}
        for rule in self.rules:
            if (group := rule.group) and group != self.title:
                members = tuple(each for each in self.rules if each.group == group)
                entries[group.key] = leads_to(group.key, group, RuleList(self, group, members))
            else:
                now = box.settings.rule(rule)
                entries[rule.key] = self.cycle(rule.key, now, rule.steps, rule.shown(now))
        return [*entries.values(), back_to(self.back)]
