"""The main menu, which starts a game or a practice."""

from collections.abc import Callable

from device.model.text import Text, say
from device.model.view import View
from device.scenes.base import BoxState, Choice, OnceLoaded, Owner, Scene, Step, go, owned, stay
from device.scenes.menu import MOST_ENTRIES, Menu, Submenu, back_to, leads_to
from device.scenes.menus.jobs import power_off
from device.scenes.menus.records import RecordsMenu
from device.scenes.menus.settings import SettingsMenu
from device.scenes.play.lesson import lesson
from device.scenes.play.players import BotsMenu, start
from rules.sheet import SEATS


class MainMenu(Menu):
    """A tile for each game, then the records, the settings and the way to power off."""

    name = "choose"
    back: Scene | None
    """Where "back" leads. With None, it starts the last game afresh, under the new settings."""

    def backdrop(self, box: BoxState) -> View:
        return View(say("choose"), hold_hint=say("hint.back"))

    def entries(self, box: BoxState) -> list[Choice]:
        """With no room for "back", it is left to phones, a hold, and a click on its hint."""
        every = self.choices(box)
        return every if len(every) <= MOST_ENTRIES else every[:-1]

    def choices(self, box: BoxState) -> list[Choice]:
        return [
            *self._games(box),
            leads_to("records", say("records"), RecordsMenu(self)),
            leads_to("settings", say("settings"), SettingsMenu(self)),
            power_off(self),
            Choice("back", say("back"), lambda at: self.held(at, box), owner=Owner.PLAYERS),
        ]

    def held(self, at: float, box: BoxState) -> Step:
        return go(self.back or start(box, at))

    def _games(self, box: BoxState) -> list[Choice]:
        """The games that have enough seats, the last one played first."""
        playable = (game for game in box.games.values() if len(box.seats) >= game.fewest_people)
        games = sorted(playable, key=lambda game: game.name != box.next.game)
        entries = (
            leads_to(game.name, game.title, GameMenu(self, game.name))._replace(tile=game.tile)
            for game in games
        )
        return owned(Owner.PLAYERS, *entries)


class GameMenu(Submenu):
    """The ways to play one game: its levels, the last one first, then its bots and a practice."""

    name = "choose-level"
    game: str

    def backdrop(self, box: BoxState) -> View:
        game = box.games[self.game]
        starts = self.cursor < len(game.each_level)
        return View(game.title, big_hint=say("hint.start") if starts else None)

    def entries(self, box: BoxState) -> list[Choice]:
        name, game = self.game, box.games[self.game]
        last = game.level_for(box.next.level)
        levels = sorted(game.each_level, key=lambda level: level != last)
        entries = [self._start(level, box) for level in levels]
        if (bots := game.bots) and bots.entry and len(box.next.people) < len(SEATS):
            asking = BotsMenu(name, bots, self)
            entries.append(_opens(self, name, f"{name}-bots", bots.entry, lambda *_: asking))
        practice = _opens(self, name, "practice", say("practice"), lesson)
        if game.report:
            practice = _opens(self, name, "report", game.report, self._report)
        return owned(Owner.PLAYERS, *entries, practice, back_to(self.back))

    def _report(self, box: BoxState, at: float) -> Scene:
        report = box.catalog.flows[self.game].report
        return report(self) if report else self

    def _start(self, level: str | None, box: BoxState) -> Choice:
        def begin(box: BoxState, at: float) -> Scene:
            return start(box.with_next(level=level), at)

        if level is None:
            return _opens(self, self.game, "play", say("choose.play"), begin)
        text = box.games[self.game].levels[level]
        return _opens(self, self.game, f"{self.game}-{level}", text, begin)


def _opens(
    menu: Menu, game: str, id: str, text: Text, first: Callable[[BoxState, float], Scene]
) -> Choice:
    loaded = OnceLoaded(game, lambda at, box: go(first(box.with_next(game=game), at)))
    return Choice(id, text, lambda at: stay(menu, loaded), owner=Owner.PLAYERS)
