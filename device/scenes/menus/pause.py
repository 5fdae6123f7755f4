"""The pause menu, and its question before a game is ended."""

from dataclasses import replace

from device.model.effects import ClosePause, OpenMenu, Save
from device.model.text import Text, say
from device.model.view import View
from device.scenes.base import (
    AnyPlaying,
    BoxState,
    Choice,
    Owner,
    Scene,
    Step,
    go,
    next_scene,
    stay,
)
from device.scenes.menu import MOST_ENTRIES, Menu, Submenu, back_to, leads_to, way_back
from device.scenes.menus.jobs import check_up, power_off
from device.scenes.menus.next_round import NextRound, may_adjust
from device.scenes.menus.settings import Sound
from device.scenes.play.lesson import HowToPlay
from device.scenes.play.players import Players
from device.scenes.play.seating import too_few
from device.scenes.play.standings import after_round
from rules.match import AnyMatch

ROOM = MOST_ENTRIES - 4
"""The entries that are left beside the four that the pause always has."""


class Pause(Menu, AnyPlaying):
    """Covers a scene, whose clock stands still until it is resumed."""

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
            if _stranded(match, box):
                return go(Players(match, match.seating.taken, afresh))
            if self.paused.match.state.under_way and not match.state.under_way:  # it starts again
                return go(next_scene(match, self.since, box), ClosePause(self.since))
            return go(self.paused.resumed(match, self.since, box), ClosePause(self.since))

        match, afresh = self.match, replace(self, cursor=0)
        end = _ending("end", say("pause.end"), self, box)
        if match.past and not match.finished:
            end = end._replace(take=lambda at: go(EndGame(match, afresh)))
        rules = leads_to("rules", say("rules"), HowToPlay(match, afresh))
        more = leads_to("more", say("pause.more"), PauseMore(afresh))
        return [
            Choice("resume", say("pause.resume"), resume, owner=Owner.PLAYERS),
            *self.for_the_match(box)[:ROOM],
            *([rules._replace(owner=Owner.PLAYERS)] if box.flow_of(match).pages else []),
            end,
            more._replace(owner=Owner.PLAYERS) if self.for_the_match(box)[ROOM:] else more,
        ]

    def for_the_match(self, box: BoxState) -> list[Choice]:
        """The entries that change the match. Those that find no room are under "More"."""
        match, afresh = self.match, replace(self, cursor=0)
        entries = [*self.paused.pause_choices(match, box)]
        fix = box.flow_of(match).fix
        if fix and match.past and not self.paused.fixing:
            entries.append(Choice("fix", say("fix"), lambda at: go(fix(match, afresh))))
        if not match.finished:
            people = match.seating.taken
            players = leads_to("players", say("players"), Players(match, people, afresh))
            entries.append(players._replace(owner=_keeper(match, box)))
        if may_adjust(match, box):
            adjusting = NextRound(match, afresh, match.next_plan)
            entries.append(leads_to("next-round", say("next-round"), adjusting))
        return entries


class PauseMore(Submenu):
    """The rest of the pause menu."""

    name = "pause-more"
    heading = say("pause")
    back: Pause

    def players(self, box: BoxState) -> tuple[int, ...]:
        return self.back.players(box)

    def entries(self, box: BoxState) -> list[Choice]:
        return [
            *self.back.for_the_match(box)[ROOM:],
            leads_to("sound", say("sound"), Sound(self)),
            check_up(self),
            power_off(self),
            back_to(self.back)._replace(owner=Owner.PLAYERS),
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
            _ending("yes", say("end-game.yes"), self, box),
        ]

    def held(self, at: float, box: BoxState) -> Step:
        return go(self.pause)


class Unopened(AnyPlaying):
    """Stands behind the pause for a saved match, which cannot be dealt until it has its players."""

    def resumed(self, match: AnyMatch, at: float, box: BoxState) -> AnyPlaying:
        flow = box.flow_of(match)
        return (flow.restart or flow.scene)(match, at, box)


def resumed(match: AnyMatch, at: float, box: BoxState) -> Scene:
    """An unfinished match opens paused, and a finished one on its podium."""
    if match.finished:
        return after_round(match)
    scene: AnyPlaying = Unopened(match)
    if match.state.under_way or not _stranded(match, box):
        scene = scene.resumed(match, at, box)
    return Pause(scene.match, scene, at)


def _stranded(match: AnyMatch, box: BoxState) -> bool:
    """Whether so many have left that the game cannot go on."""
    people = match.seating.taken
    return not people or (too_few(people, match, box) and not match.finished)


def _keeper(match: AnyMatch, box: BoxState) -> Owner:
    """Who may end a game or change its players: a host, unless there is none and it is stuck."""
    return Owner.HOST_IF_ANY if _stranded(match, box) or box.is_deserted(match) else Owner.HOST


def _ending(id: str, text: Text, scene: AnyPlaying, box: BoxState) -> Choice:
    match = scene.match

    def end(at: float) -> Step:
        return stay(scene, Save(match._replace(ended=not match.finished)), OpenMenu())

    return Choice(id, text, end, owner=_keeper(match, box))
