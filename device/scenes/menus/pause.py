"""The pause menu, and its question before a game is ended."""

from dataclasses import replace

from device.model.effects import ClosePause, OpenMenu, Save
from device.model.text import say
from device.model.view import View
from device.scenes.base import AnyPlaying, BoxState, Choice, Owner, Step, go, stay
from device.scenes.menu import Menu, leads_to, way_back
from device.scenes.menus.jobs import power_off
from device.scenes.menus.settings import Sound
from device.scenes.play.players import Players


class Pause(Menu, AnyPlaying):
    name = "pause"
    on_hold = ()
    paused: AnyPlaying
    since: float

    def backdrop(self, box: BoxState) -> View:
        heading = self.match.heading
        corner = self.round_title(min(self.match.round, heading.length))
        return View(say("pause"), corner=corner, game=box.game_of(self.match).title)

    def entries(self, box: BoxState) -> list[Choice]:
        def resume(at: float) -> Step:
            return go(self.paused.resumed(match, self.since, box), ClosePause(self.since))

        match, afresh = self.match, replace(self, cursor=0)
        entries = [Choice("resume", say("pause.resume"), resume, owner=Owner.PLAYERS)]
        entries += self.paused.pause_choices(match, box)
        fix = box.flow_of(match).fix
        if fix and match.past and not self.paused.fixing:
            entries.append(Choice("fix", say("fix"), lambda at: go(fix(match, afresh))))
        if not match.finished:
            people = (*match.people, *match.sheet.waiting)
            entries.append(leads_to("players", say("players"), Players(match, people, afresh)))
        end = Choice("end", say("pause.end"), lambda at: _end(self))
        if match.past and not match.finished:
            end = leads_to("end", say("pause.end"), EndGame(match, afresh))
        return [
            *entries,
            leads_to("sound", say("sound"), Sound(self)),
            end,
            power_off(self),
            Choice("back", say("back"), resume),
        ]


class EndGame(Menu, AnyPlaying):
    """Asks before ending a game, since anyone's button moves the cursor and there is no undo."""

    name = "end-game"
    heading = say("end-game")
    on_hold = ()
    pause: Pause

    def entries(self, box: BoxState) -> list[Choice]:
        return [
            way_back("no", say("end-game.no"), self.pause),
            Choice("yes", say("end-game.yes"), lambda at: _end(self)),
        ]

    def held(self, at: float, box: BoxState) -> Step:
        return go(self.pause)


def _end(scene: AnyPlaying) -> Step:
    return stay(scene, Save(scene.match._replace(ended=not scene.match.finished)), OpenMenu())
