"""Who is in: people, and bots in the empty chairs."""

from dataclasses import replace

from device.model.effects import OpenMenu
from device.model.game import Bots
from device.model.options import on_seat
from device.model.text import Text, say
from device.model.view import Seats, View
from device.scenes.base import (
    BotsWanted,
    Choice,
    Playing,
    Scene,
    Setup,
    Step,
    go,
    onward,
    scene,
    stay,
)
from device.scenes.menu import Menu, back_to, leads_to
from device.scenes.people.picker import offer_picker
from device.scenes.seating import lined_up, match_for, roll_call, toggled
from rules.match import AnyMatch
from rules.sheet import SEATS


@scene
class Players(Playing):
    name = "players"
    people: tuple[int, ...]
    pause: Playing | None = None
    """The menu to go back to. With none, the match has yet to start."""

    def view(self, setup: Setup) -> View:
        enough = self._enough(setup)
        return View(
            say("players") if self.pause else setup.games[self.match.heading.game].title,
            Seats(roll_call(self.match, self.people, setup)),
            lines=(say("players.ask") if enough or not self.people else say("players.more"),),
            seat_hint=say("hint.join-leave") if self.people else say("hint.join"),
            big_hint=say("hint.done") if enough else None,
            hold_hint=say("hint.back") if self.pause else say("hint.menu"),
            lit=self.people,
            blinking=tuple(seat for seat in setup.seats if seat not in self.people),
        )

    def private_view(self, seat: int, setup: Setup) -> View | None:
        """A phone has no button to be told to press."""
        if seat not in setup.private:
            return None
        lacking = self.people and not self._enough(setup)
        return self.view(setup)._replace(lines=(say("players.more"),) if lacking else ())

    def choices(self, setup: Setup) -> list[Choice]:
        return joining(self, self.people, setup)

    def idle_pages(self, setup: Setup) -> tuple[View, ...]:
        return () if self.people or self.pause else setup.flows[self.match.heading.game].pages

    def pressed(self, seat: int, at: float, setup: Setup) -> Step:
        # A resumed match may hold a seat whose button has since been taken away.
        people = toggled((s for s in self.people if s in setup.seats), seat)
        match = self.match if self.pause else lined_up(self.match, people, setup)
        return stay(replace(self, match=match, people=people))

    def ok(self, at: float, setup: Setup) -> Step:
        match = self.match
        if not self._enough(setup):
            return stay(self)
        if not self.pause:
            return go(_with_players(match, at, setup))
        if {*self.people} != {*match.people, *match.sheet.waiting}:
            started = match.started
            match = match.reseated(self.people) if started else lined_up(match, self.people, setup)
        return go(self.pause.with_match(match))

    def held(self, at: float, setup: Setup) -> Step:
        return go(self.pause) if self.pause else stay(self, OpenMenu())

    def _enough(self, setup: Setup) -> bool:
        game, players = setup.games[self.match.heading.game], {*self.people, *self.match.bots}
        bots_come_next = not self.pause and game.bots and not game.bots.entry
        return len(self.people) >= game.fewest_people and bool(
            bots_come_next or len(players) >= game.fewest_players
        )


@scene
class BotsMenu(Menu):
    """It holds no match of its own, so that looking in and going back chooses no game."""

    name = "bots"
    game: str
    bots: Bots
    back: Scene
    number: int | None = None
    """Chosen first; then their level."""

    def backdrop(self, setup: Setup) -> View:
        question = say("bots.how-many") if self.number is None else say("bots.how-good")
        return View(self.bots.title, corner=question)

    def entries(self, setup: Setup) -> list[Choice]:
        game = setup.games[self.game]
        if self.number is not None:
            usual = game.level_for(setup.level) or setup.bots.get(self.game, BotsWanted()).level
            levels = sorted(self.bots.levels.items(), key=lambda level: level[0] != usual)
            return [
                *(self._seat(lv, text, BotsWanted(self.number, lv), setup) for lv, text in levels),
                back_to(replace(self, number=None, cursor=0)),
            ]
        people = max(len(setup.people), 1)
        numbers = range(max(game.fewest_players - people, 0), len(SEATS) - people + 1)
        none = self._seat("bots-0", say("bots.none"), BotsWanted(), setup)
        return [*(self._ask_level(n) if n else none for n in numbers), back_to(self.back)]

    def held(self, at: float, setup: Setup) -> Step:
        return stay(self, OpenMenu())

    def _ask_level(self, number: int) -> Choice:
        asking = replace(self, number=number, cursor=0)
        return leads_to(f"bots-{number}", say("bots.number", n=number), asking)

    def _seat(self, id: str, text: Text, bots: BotsWanted, setup: Setup) -> Choice:
        def begin(at: float) -> Step:
            match = match_for(setup._replace(game=self.game, bots={self.game: bots}))
            if setup.games[self.game].asks_who_plays and self.bots.entry:
                return go(Players(match, match.people))
            return go(onward(match, at, setup))

        return Choice(id, text, begin)


def joining(scene: Playing, people: tuple[int, ...], setup: Setup) -> list[Choice]:
    """For a scene in which a seat's button joins or leaves, and holding it says who you are."""

    def choice(seat: int) -> Choice:
        id, text = ("leave", say("leave")) if seat in people else ("join", say("join"))
        return Choice(id, text, lambda at: scene.pressed(seat, at, setup), on_seat(seat), (seat,))

    def picker(seat: int) -> Choice:
        def joined(at: float) -> Scene:
            return scene if seat in people else scene.pressed(seat, at, setup).scene

        return offer_picker(seat, scene.match, joined)

    return [*map(choice, setup.seats), *map(picker, setup.seats)]


def start(setup: Setup, at: float, *, seated: bool = False) -> Scene:
    """A new match of a loaded game. `seated` says that the players need not be asked for."""
    match = match_for(setup)
    if setup.games[setup.game].asks_who_plays and not seated:
        return Players(match, match.people)
    return _with_players(match, at, setup)


def _with_players(match: AnyMatch, at: float, setup: Setup) -> Scene:
    game = setup.games[match.heading.game]
    if game.bots and not game.bots.entry and len(match.people) < len(SEATS):
        return BotsMenu(game.name, game.bots, Players(match, match.people))
    return onward(match, at, setup)
