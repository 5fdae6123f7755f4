from device.scenes.base import Save, Setup, Step, go, scene
from device.scenes.games import game_named
from device.scenes.menu import Choice, Menu, leads_to
from device.scenes.options import Sound, power_off
from device.scenes.players import Players
from device.scenes.playing import Playing
from device.view import View, say


@scene
class Pause(Menu, Playing):
    name = "pause"
    paused: Playing
    since: float

    def backdrop(self, setup: Setup) -> View:
        number = min(self.match.round, self.match.length)
        game = say(f"game.{self.match.game}")
        return View(say("pause"), corner=self.round_title(number), game=game)

    def choices(self, setup: Setup) -> list[Choice]:
        match = self.match
        choices = [Choice(say("pause.resume"), self._resume), *self.paused.pause_choices(match)]
        if match.sheet.rounds and not self.paused.fixing:
            fix = game_named(match.game).fix(match, Pause(match, self.paused, self.since))
            choices += [leads_to("fix", fix)] if fix else []
        if not match.finished:
            people = (*match.people, *match.sheet.waiting)
            choices.append(leads_to("players", Players(match, people, self)))
        return [
            *choices,
            leads_to("sound", Sound(self)),
            Choice(say("pause.end"), self._end),
            power_off(self),
            Choice(say("back"), self._resume),
        ]

    def held(self, at: float, setup: Setup) -> Step:
        return go(self)

    def _resume(self, at: float) -> Step:
        return go(self.paused.with_match(self.match).delayed(at - self.since))

    def _end(self, at: float) -> Step:
        from device.scenes.choose import Choose

        return go(Choose(None), Save(self.match._replace(ended=not self.match.finished)))
