"""Who is in: people, and bots in the empty chairs."""

from dataclasses import replace
from typing import Self

from device.model.effects import OpenMenu
from device.model.game import Bots
from device.model.state import BotsWanted
from device.model.text import Text
from device.model.view import Seats, View, on_seat
from device.scenes.base import (
    AnyPlaying,
    BoxState,
    Choice,
    Owner,
    Playing,
    Scene,
    Step,
    go,
    next_scene,
    owned,
    stay,
)
from device.scenes.menu import Menu, back_to, leads_to
from device.scenes.people import say
from device.scenes.people.picker import PICKER, PersonPicker
from device.scenes.people.sitters import names_on_show
from device.scenes.play.languages import language_hint, switch_language
from device.scenes.play.seat_changes import with_seats
from device.scenes.play.seating import (
    leaving_lines,
    lined_up,
    match_for,
    naming_lines,
    seat_chips,
    toggled,
    too_few,
)
from rules.match import AnyMatch
from rules.sheet import SEATS


class Players(AnyPlaying):
    """A seat's button joins or leaves, and OK goes on."""

    name = "players"
    people: tuple[int, ...]
    pause: AnyPlaying | None = None
    """The menu to go back to. With none, the match has yet to start."""
    left: int | None = None
    """The seat that a press last took out."""

    @property
    def inviting(self) -> bool:
        return True

    def view(self, box: BoxState) -> View:
        enough = self._enough(box)
        # Whoever is in must not be told to press, since that would take them out.
        line = say("players.in") if enough else say("players.more")
        if not self.people:
            line = say("players.ask")
        left = leaving_lines(self.left, self.people, box)
        language = None if self.people or self.pause else language_hint(box)
        return View(
            say("players") if self.pause else box.game_of(self.match).title,
            Seats(seat_chips(self.match, self.people, box)),
            lines=(*left, line) if left else (line, *naming_lines(self.people, box)),
            seat_hint=say("hint.join-leave") if self.people else say("hint.join"),
            big_hint=say("hint.done") if enough else language,
            hold_hint=say("hint.back") if self.pause else say("hint.menu"),
            lit=self.people,
            blinking=tuple(seat for seat in box.seats if seat not in self.people),
        )

    def private_view(self, seat: int, box: BoxState) -> View | None:
        """A phone has no button to be told to press."""
        if seat not in box.private:
            return None
        lacking = self.people and not self._enough(box)
        return self.view(box)._replace(lines=(say("players.more"),) if lacking else ())

    def choices(self, box: BoxState) -> list[Choice]:
        """With too few to go on, a phone needs a way to another game."""

        def to_the_menu(at: float) -> Step:
            # The presses so far stand, so that the pause is for whoever asked for it.
            return replace(self, match=with_seats(self.match, self.people, box)).held(at, box)

        menu = Choice("menu", say("menu"), to_the_menu, owner=Owner.HOST_IF_ANY)
        waiting = box.hardware.phones and self.people and not self._enough(box)
        return [*joining(self, self.people, box), *([menu] if waiting else [])]

    def players(self, box: BoxState) -> tuple[int, ...]:
        return self.people

    def idle_pages(self, box: BoxState) -> tuple[View, ...]:
        return () if self.people or self.pause else box.flow_of(self.match).pages

    def pressed(self, seat: int, at: float, box: BoxState) -> Step:
        # A resumed match may hold a seat whose button has since been taken away.
        people = toggled((s for s in self.people if s in box.seats), seat)
        if len(people) > box.game_of(self.match).most_people:  # the newcomer takes a place over
            people = toggled(people, min({*people} - {seat}))
        match = self.match if self.pause else lined_up(self.match, people, box)
        left = self.left if seat in people else seat
        return stay(replace(self, match=match, people=people, left=left))

    def ok(self, at: float, box: BoxState) -> Step:
        match = self.match
        if not self.people and not self.pause:
            return switch_language(self, box)
        if not self._enough(box):
            return stay(self)
        if not self.pause:
            return go(_with_players(match, at, box))
        return go(self.pause.with_match(with_seats(match, self.people, box)))

    def with_match(self, match: AnyMatch) -> Self:
        """Keep the presses so far, and follow whoever has come or gone meanwhile."""
        before, now = {*self.match.seating.taken}, {*match.seating.taken}
        people = ({*self.people} - (before - now)) | (now - before)
        return replace(self, match=match, people=tuple(sorted(people)))

    def without(self, seats: set[int]) -> Self:
        """Take back the presses with which these seats were about to join."""
        leaving = seats.intersection(self.people).difference(self.match.seating.taken)
        return replace(self, people=tuple(sorted({*self.people} - leaving))) if leaving else self

    def held(self, at: float, box: BoxState) -> Step:
        return go(self.pause.with_match(self.match)) if self.pause else stay(self, OpenMenu())

    def _enough(self, box: BoxState) -> bool:
        game = box.game_of(self.match)
        if not self.pause and game.bots and not game.bots.entry:  # bots are asked for next
            return len(self.people) >= game.fewest_people
        return not too_few(self.people, self.match, box)


class BotsMenu(Menu):
    """Asks for bots. It holds no match, so that looking in and going back chooses no game."""

    name = "bots"
    on_hold = (OpenMenu(),)
    game: str
    bots: Bots
    back: Scene
    number: int | None = None
    """How many bots were chosen. Their level is asked next."""

    def backdrop(self, box: BoxState) -> View:
        question = say("bots.how-many") if self.number is None else say("bots.how-good")
        return View(self.bots.title, corner=question)

    def entries(self, box: BoxState) -> list[Choice]:
        game = box.games[self.game]
        if self.number is not None:
            usual = (
                game.level_for(box.next.level) or box.next.bots.get(self.game, BotsWanted()).level
            )
            levels = sorted(self.bots.levels.items(), key=lambda level: level[0] != usual)
            return [
                *(self._seat(lv, text, BotsWanted(self.number, lv), box) for lv, text in levels),
                back_to(replace(self, number=None, cursor=0))._replace(owner=Owner.PLAYERS),
            ]
        people = max(len(box.next.people), 1)
        numbers = range(max(game.fewest_players - people, 0), len(SEATS) - people + 1)
        none = self._seat("bots-0", say("bots.none"), BotsWanted(), box)
        return owned(
            Owner.PLAYERS, *(self._ask_level(n) if n else none for n in numbers), back_to(self.back)
        )

    def _ask_level(self, number: int) -> Choice:
        asking = replace(self, number=number, cursor=0)
        return leads_to(f"bots-{number}", say("bots.number", n=number), asking)

    def _seat(self, id: str, text: Text, bots: BotsWanted, box: BoxState) -> Choice:
        def begin(at: float) -> Step:
            match = match_for(box.with_next(game=self.game, bots={self.game: bots}))
            yet_to_ask = box.games[self.game].asks_who_plays and self.bots.entry
            if yet_to_ask or too_few(match.people, match, box):  # they may have left meanwhile
                return go(Players(match, match.people))
            return go(next_scene(match, at, box))

        return Choice(id, text, begin, owner=Owner.PLAYERS)


def joining(scene: AnyPlaying, people: tuple[int, ...], box: BoxState) -> list[Choice]:
    """The choices of a scene in which a press joins or leaves, and a hold picks a person."""

    def choice(seat: int) -> Choice:
        if seat not in people:
            return scene.as_press(seat, "join", say("join"), box, on_seat(seat))
        leave = scene.as_press(seat, "leave", say("leave"), box, on_seat(seat))
        return leave._replace(role="minor")

    def picker(seat: int) -> Choice:
        def take(at: float) -> Step:
            joined = scene if seat in people else scene.pressed(seat, at, box).scene
            return go(PersonPicker(joined, seat, scene.match))

        return Choice(PICKER, say("who", seat=seat), take, owner=(seat,), needs_host=True)

    return [*map(choice, box.seats), *map(picker, box.seats)]


def names_in(scene: Scene, box: BoxState) -> tuple[str, ...]:
    """The name that a scene shows for each seat."""
    if isinstance(scene, Playing) and not isinstance(scene, Players):
        return names_on_show(scene.match, box.roster, fixing=scene.fixing)
    return box.roster.names


def start(box: BoxState, at: float, *, seated: bool = False) -> Scene:
    """A new match of a loaded game. `seated` says that the players need not be asked for."""
    match = match_for(box)
    if box.games[box.next.game].asks_who_plays and not seated:
        return Players(match, match.people)
    return _with_players(match, at, box)


def new_game(box: BoxState, at: float) -> Scene:
    return start(box, at, seated=len(box.next.people) >= box.games[box.next.game].fewest_people)


def _with_players(match: AnyMatch, at: float, box: BoxState) -> Scene:
    game = box.game_of(match)
    if game.bots and not game.bots.entry and len(match.people) < len(SEATS):
        return BotsMenu(game.name, game.bots, Players(match, match.people))
    return next_scene(match, at, box)
