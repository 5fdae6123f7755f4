"""A box of three seats, its matches, and one shared scene with where each of its choices leads."""

from typing import NamedTuple

from device.games import GAMES
from device.model.effects import Change, PowerOff, ResetRecords
from device.model.people import Person, Roster
from device.model.settings import Settings
from device.model.state import NextGame
from device.model.text import as_it_is
from device.model.view import View
from device.scenes.base import BoxState, Catalog, OnceLoaded, Owner, Scene
from device.scenes.changes import changed
from device.scenes.play.seating import match_for
from rules.match import Scored
from rules.tapboom.events import Lit, Verdict
from tests.boxes import given
from tests.scenes.one_scene import Enters, OneScene, read
from tests.well_formed import check

HOST, HOST_IF_ANY, PLAYERS = Owner
FLOWS = {name: game.load() for name, game in GAMES.items()}
PEOPLE = {name.lower(): Person(name.lower(), name) for name in ("Ann", "Bob", "Cy")}


def new_box(game="tap-boom", people=(1, 2), *, rounds=3, chairs=None, lowest_wins=False, **fields):
    """With `chairs`, it knows Ann, Bob and Cy, whose keys are their names in lower case."""
    settings = Settings(seat_pins=(4, 5, 6), seat_lamp_pins=(13, 16))
    settings = settings._replace(house_rules={GAMES[game].rounds.key: rounds})
    settings = settings._replace(**{f: fields.pop(f) for f in [*fields] if f in Settings._fields})
    flows = dict(FLOWS)
    if lowest_wins:
        flows[game] = flows[game]._replace(rules=flows[game].rules._replace(lowest_wins=True))
    roster = Roster() if chairs is None else Roster(PEOPLE, chairs)
    next_game = NextGame(game, 1, people=people, run="run")
    box = BoxState(settings, Catalog(GAMES, flows, ("en", "fr")), next_game, roster=roster)
    return given(box, **fields)


def aided(box, key, head_start=0, aids=()):
    person = box.roster.people[key]._replace(head_start=head_start, aids=aids)
    return box._replace(roster=box.roster.with_person(person))


def after(match, *rounds, slap=None):
    """Each round gives the points of those who play, by seat."""
    for row in rounds:
        points = dict(zip(match.seats, row, strict=True))
        match = match.after(Scored(points, Verdict(dict.fromkeys(points, 0), slap)))
    return match


def played(box, *rounds, slap=None):
    return after(match_for(box), *rounds, slap=slap)


def lit(match):
    return match.after(Lit({}))


class Origin(Scene):
    """Stands for whichever scene another was opened from."""

    name = "origin"

    def view(self, box):
        return View(as_it_is("Origin"))


ORIGIN = Origin()


class Entry(NamedTuple):
    id: str
    text: str
    then: list
    """The scene that it enters, if any, and the effects."""
    owner: tuple[int, ...] | Owner = HOST
    on: str | None = None
    role: str | None = None
    repeats: bool = False


def to(scene, *effects):
    return [Enters(scene), *effects]


def back(scene="origin", owner=HOST_IF_ANY, **fields):
    return Entry("back", "Back", to(scene), owner, **fields)


class Opened(OneScene):
    """It makes the changes that a step asks for, and has every game loaded."""

    @property
    def name(self):
        return self.scene.name

    @property
    def title(self):
        return self.view.title

    @property
    def ids(self):
        return [offer.id for offer in self.offers]

    @property
    def texts(self):
        return [offer.text for offer in self.offers]

    @property
    def entries(self):
        assert not any(choice.needs_host for choice in self.scene.choices(self.box))
        return self.entries_of(self.scene.choices(self.box))

    def entries_of(self, choices):
        def tried(choice):
            return Opened(self.scene, self.box, self.now)._take(lambda box: choice.take(self.now))

        return [
            Entry(c.id, read(c.text), tried(c), c.owner, c.on, c.role, c.repeats) for c in choices
        ]

    def open(self, *ids):
        """Move the cursor to each of these entries in turn, and take it."""
        for id in ids:
            if id in (menu := [option.id for option in self.view.menu]):
                self.step(menu.index(id) - self.view.cursor)
                self.ok()
            else:
                self.tap(1, id)
        return self

    def step(self, by):
        return self._take(self.scene.stepped, by)

    def key(self, key):
        return self._take(self.scene.usb_pressed, key)

    def _take(self, move, *arguments):
        def taken(box):
            step = move(*arguments, box)
            if step.effects and isinstance(step.effects[0], OnceLoaded):
                assert (step.scene, step.enters) == (self.scene, False)
                assert step.effects[0].game in FLOWS
                return step.effects[0].then(self.now, box)
            return step

        told = super()._take(taken)
        for effect in told:
            if isinstance(effect, Change):
                self.box = changed(self.box, effect)
        check(self.scene.view(self.box))
        return [type(each) if isinstance(each, ResetRecords | PowerOff) else each for each in told]
