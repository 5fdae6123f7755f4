"""The main menu, which starts a game or a practice."""

from collections.abc import Callable

from device.model.game import Bots
from device.model.text import Text, say
from device.model.view import View
from device.scenes.base import BoxState, Choice, OnceLoaded, Owner, Scene, go, owned, stay
from device.scenes.menu import Menu, Submenu, back_to, leads_to
from device.scenes.menus.jobs import power_off
from device.scenes.menus.records import RecordsMenu
from device.scenes.menus.settings import SettingsMenu
from device.scenes.play.lesson import lesson
from device.scenes.play.players import BotsMenu, start
from rules.sheet import SEATS


class MainMenu(Menu):
    name = "choose"
    back: Scene | None
    """Where "back" leads. With None, it starts the last game afresh, under the new settings."""

    def backdrop(self, box: BoxState) -> View:
        starts = self.cursor < len(_startable(box))
        return View(say("choose"), big_hint=say("hint.start") if starts else None)

    def entries(self, box: BoxState) -> list[Choice]:
        bots = [
            self._bots(name, bots, bots.entry)
            for name in _playable(box)
            if (bots := box.games[name].bots) and bots.entry and len(box.next.people) < len(SEATS)
        ]
        return [
            *(self._start(game, level, box) for game, level in _startable(box)),
            *bots,
            leads_to("practice", say("practice"), PracticeMenu(self))._replace(owner=Owner.PLAYERS),
            leads_to("records", say("records"), RecordsMenu(self)),
            leads_to("settings", say("settings"), SettingsMenu(self)),
            power_off(self),
            Choice(
                "back", say("back"), lambda at: go(self.back or start(box, at)), owner=Owner.PLAYERS
            ),
        ]

    def _start(self, name: str, level: str | None, box: BoxState) -> Choice:
        def begin(box: BoxState, at: float) -> Scene:
            return start(box.with_next(level=level), at)

        game = box.games[name]
        if level is None:
            return _opens(self, name, name, game.title, begin)
        text = say("choose.level", game=game.title, level=game.levels[level])
        return _opens(self, name, f"{name}-{level}", text, begin)

    def _bots(self, game: str, bots: Bots, text: Text) -> Choice:
        return _opens(self, game, f"{game}-bots", text, lambda *_: BotsMenu(game, bots, self))


class PracticeMenu(Submenu):
    name = "choose-practice"
    heading = say("practice")

    def entries(self, box: BoxState) -> list[Choice]:
        games = (_opens(self, g, g, box.games[g].title, lesson) for g in _playable(box))
        return owned(Owner.PLAYERS, *games, back_to(self.back))


def _opens(
    menu: Menu, game: str, id: str, text: Text, first: Callable[[BoxState, float], Scene]
) -> Choice:
    loaded = OnceLoaded(game, lambda at, box: go(first(box.with_next(game=game), at)))
    return Choice(id, text, lambda at: stay(menu, loaded), owner=Owner.PLAYERS)


def _playable(box: BoxState) -> list[str]:
    return [name for name, game in box.games.items() if len(box.seats) >= game.fewest_people]


def _startable(box: BoxState) -> list[tuple[str, str | None]]:
    """Each game and level that can start, the last choice first."""
    last = box.next.game, box.games[box.next.game].level_for(box.next.level)
    every = [(g, level) for g in _playable(box) for level in box.games[g].each_level]
    return sorted(every, key=lambda chosen: chosen != last)
