"""A scene is a value. Given a press, a choice or its time, it returns the next and its effects."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import FrozenInstanceError, dataclass, field, replace
from enum import Enum, auto
from typing import Any, ClassVar, Generic, NamedTuple, Self, dataclass_transform

from device.model.digests import Digest, Facts
from device.model.effects import ClosePause, Effect, OpenMenu, OpenPause, StrayPress
from device.model.game import Award, Game
from device.model.inputs import BIG, Race, UsbKey
from device.model.people import Roster
from device.model.player import Player
from device.model.records import Records
from device.model.settings import AUTO, HouseRule, Settings
from device.model.state import Evening, Hardware, NextGame
from device.model.text import Text, player, say
from device.model.tile import Tile
from device.model.view import Option, Role, View
from rules.match import AnyMatch, Match, P, Rules, S


class Catalog(NamedTuple):
    """The games and languages that are installed."""

    games: "Mapping[str, Game[Flow[Any, Any]]]"
    flows: "Mapping[str, Flow[Any, Any]]"
    """The flow of each game that has been loaded."""
    languages: tuple[str, ...] = ("en",)
    system_language: str = "en"
    offers_languages: bool = False
    """Whether the box started fresh: no game had been played, and its file named no language."""


class BoxState(NamedTuple):
    """What outlasts any one scene. A scene reads it, and asks for a `Change` to alter it."""

    settings: Settings
    catalog: Catalog
    next: NextGame
    hardware: Hardware = Hardware()
    roster: Roster = Roster()
    records: Records = Records()
    evening: Evening = Evening()
    digests: Mapping[str, Mapping[str, Facts]] = {}
    """By game and then by person, what the `digest` of each loaded game found in the saves."""

    @property
    def games(self) -> "Mapping[str, Game[Flow[Any, Any]]]":
        return self.catalog.games

    @property
    def language(self) -> str:
        chosen = self.settings.language
        return self.catalog.system_language if chosen == AUTO else chosen

    @property
    def seats(self) -> tuple[int, ...]:
        """The seats that some input speaks for."""
        more = {seat for source in self.hardware.attached.values() for seat in source.seats}
        return tuple(sorted(more.union(self.settings.seats)))

    @property
    def private(self) -> set[int]:
        """The seats that can be told a secret."""
        sources = self.hardware.attached.values()
        return {seat for source in sources if source.private for seat in source.seats}

    @property
    def has_big_button(self) -> bool:
        return bool(self.settings.tap_pin) or any(e.big for e in self.hardware.attached.values())

    @property
    def has_host(self) -> bool:
        """Whether someone can work the menus, at the box or on a host's phone."""
        phones = self.hardware.phones
        return self.has_big_button or bool(phones and phones.has_host)

    def all_on_phones(self, seats: tuple[int, ...]) -> bool:
        """Whether none of these seats, or else of the box's, is played on a button."""
        seats = seats or self.seats
        return self.private.issuperset(seats) and bool(seats or self.hardware.phones)

    def is_deserted(self, match: AnyMatch) -> bool:
        """Whether no button or phone speaks for any of the match's players any more."""
        return {*self.seats}.isdisjoint(match.seating.taken)

    def game_of(self, match: AnyMatch) -> "Game[Flow[Any, Any]]":
        return self.games[match.heading.game]

    def flow_of(self, match: "Match[P, S]") -> "Flow[P, S]":
        return self.catalog.flows[match.heading.game]

    def with_next(self, **fields: Any) -> "BoxState":
        """The state with those fields of `next` changed, to start a match from."""
        return self._replace(next=self.next._replace(**fields))


class GameLoaded(NamedTuple):
    game: str
    flow: "Flow[Any, Any] | None"
    """None if the game could not be read."""


class OnceLoaded(NamedTuple):
    """Take a step that needs a game's flow, which is never loaded on the loop's thread."""

    game: str
    then: "Callable[[float, BoxState], Step]"


class OpenAside(NamedTuple):
    """Show a scene on one seat's phone alone, while the table's scene goes on."""

    seat: int
    scene: "Scene"


class CloseAside(NamedTuple):
    """Close the aside that asks for this."""

    then: "Callable[[Scene, float, BoxState], Step] | None" = None
    """A step to take from the table's scene, as it is by now."""


Request = (
    Effect | OpenPause | ClosePause | OpenMenu | StrayPress | OnceLoaded | OpenAside | CloseAside
)
"""All that a step may ask for: an effect, or something that the scene manager does itself."""


class Step(NamedTuple):
    """The scene that comes next, and what it asks for on the way."""

    scene: "Scene"
    effects: tuple[Request, ...]
    enters: bool
    """Whether it is a new scene, which presses that began earlier are not meant for."""


def go(scene: "Scene", *effects: Request) -> Step:
    """Enter a new scene."""
    return Step(scene, effects, enters=True)


def stay(scene: "Scene", *effects: Request) -> Step:
    """Stay in the same scene, perhaps changed."""
    return Step(scene, effects, enters=False)


class Owner(Enum):
    """Who may take a choice that names no seats. A host may take them all."""

    HOST = auto()
    HOST_IF_ANY = auto()
    """Any player while the table has no host. It is for the way back out of a host's menu."""
    PLAYERS = auto()


OK, PRESS = "ok", "press"
"""The ids under which a phone is offered what the big button does, and what its seat's does."""


class Choice(NamedTuple):
    """An option, who may take it, and where it leads."""

    id: str
    text: Text
    take: Callable[[float], Step]
    on: str | None = None
    owner: tuple[int, ...] | Owner = Owner.HOST
    role: Role | None = None
    repeats: bool = False
    """Whether a quick second tap is meant to count, as on a digit."""
    needs_host: bool = False
    """Whether a phone in one of the named seats must also be a host."""
    tile: Tile | None = None

    @property
    def option(self) -> Option:
        return Option(self.id, self.text, self.on, self.role, self.tile)


def owned(owner: tuple[int, ...] | Owner, *choices: Choice) -> list[Choice]:
    """The choices, given to one owner."""
    return [choice._replace(owner=owner) for choice in choices]


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
class Scene:
    """One screen of the box. It ignores what it does not override, as stray presses are normal."""

    name: ClassVar[str]
    """Its name in the log."""
    on_hold: ClassVar[tuple[Request, ...]] = ()
    """What holding the big button asks for."""
    repeat_hint: ClassVar[Text] = say("hold.step-back")
    """What holding a seat's button is said to do, where `repeated` does anything."""
    urgent: ClassVar[bool] = False
    """Whether a press would be part of a race, so that the screen must not blank."""
    beside_races: ClassVar[bool] = False
    """Whether a race may come just before or after, so that phones keep its button's place."""
    takes_slap: ClassVar[bool] = False
    """Whether the big button is a slap, which a phone stamps, rather than an OK."""

    def __init_subclass__(cls) -> None:
        """Make every scene a dataclass. Scenes are compared by identity."""
        super().__init_subclass__()
        dataclass(eq=False, repr=False)(cls)

    def __setattr__(self, name: str, value: object) -> None:
        """Set a field once. `frozen=True` would compile this for each scene: 6 % of the start."""
        if name in self.__dict__:
            raise FrozenInstanceError(f"cannot assign to field {name!r}")
        self.__dict__[name] = value

    @property
    def wake_at(self) -> float | None:
        """When `tick` is due, by the scenes' clock, which stops in a pause."""
        return None

    @property
    def timed(self) -> bool:
        """Whether a timer or a race is running, which a question must not interrupt."""
        return self.urgent or self.wake_at is not None

    @property
    def inviting(self) -> bool:
        """Whether the table is choosing who plays, so that a free seat's press joins."""
        return False

    def view(self, box: BoxState) -> View:
        """What the whole table sees."""
        raise NotImplementedError

    def private_view(self, seat: int, box: BoxState) -> View | None:
        """What one seat sees instead, where that differs."""
        return None

    def has_private_view(self, seat: int, box: BoxState) -> bool:
        """Every tap asks this, so a scene that is tapped in haste answers without making it."""
        return self.private_view(seat, box) is not None

    def choices(self, box: BoxState) -> Sequence[Choice]:
        """The choices that a phone or a mouse can point at."""
        return ()

    def players(self, box: BoxState) -> tuple[int, ...]:
        """The seats that `Owner.PLAYERS` means. Any other seat only watches."""
        return box.seats

    def ok_owner(self, box: BoxState) -> tuple[int, ...] | Owner:
        """Whose phones are offered `ok` as an option, while the view has a `big_hint`."""
        return Owner.HOST_IF_ANY

    def awaited(self, box: BoxState) -> tuple[int, ...]:
        """The seats that the table is waiting for."""
        return ()

    def cursor_seats(self, box: BoxState) -> tuple[int, ...]:
        """The seats whose button means "next", and so "back" when it is held."""
        return ()

    def pause_buttons(self) -> tuple[int, ...]:
        """The buttons whose hold, if it begins now, calls `held`."""
        return (BIG,)

    def arrival(self, box: BoxState) -> tuple[Effect, ...]:
        """The effects of entering the scene."""
        return ()

    def idle_pages(self, box: BoxState) -> tuple[View, ...]:
        """Pages that take turns with the view while nobody presses anything."""
        return ()

    def pressed(self, seat: int, at: float, box: BoxState) -> Step:
        return self.stepped(1, box) if seat in self.cursor_seats(box) else stay(self)

    def as_press(
        self, seat: int, id: str, text: Text, box: BoxState, on: str | None = None
    ) -> Choice:
        """A choice for one seat that does what its button does."""
        return Choice(id, text, lambda at: self.pressed(seat, at, box), on, (seat,))

    def usb_pressed(self, key: UsbKey, box: BoxState) -> Step:
        return stay(self)

    def repeated(self, seat: int, times: int, box: BoxState) -> Step:
        """Step back while a seat's button stays down, undoing the press's step forward first."""
        by = -2 if times == 1 else -1
        return self.stepped(by, box) if seat in self.cursor_seats(box) else stay(self)

    def stepped(self, by: int, box: BoxState) -> Step:
        return stay(self)

    def raced(self, race: Race, at: float, box: BoxState) -> Step:
        return stay(self)

    def slapped(self, at: float, box: BoxState) -> Step:
        return stay(self)

    def ok(self, at: float, box: BoxState) -> Step:
        return stay(self)

    def held(self, at: float, box: BoxState) -> Step:
        return stay(self, *self.on_hold)

    def tick(self, at: float, box: BoxState) -> Step:
        """Called when `wake_at` has come."""
        return stay(self)


class Playing(Scene, Generic[P, S]):
    """A scene with a match, typed by its game's plan and state. Each change to it is saved."""

    on_hold: ClassVar[tuple[Request, ...]] = (OpenPause(),)
    match: Match[P, S]

    @property
    def fixing(self) -> bool:
        """Whether it is correcting the last round."""
        return False

    def players(self, box: BoxState) -> tuple[int, ...]:
        people, seats, away = self.match.people, box.seats, box.hardware.away
        # With every player gone, whoever is left must be able to go on.
        return people if any(seat in seats and seat not in away for seat in people) else seats

    def ok_owner(self, box: BoxState) -> tuple[int, ...] | Owner:
        return Owner.PLAYERS

    def pause_choices(self, match: Match[P, S], box: BoxState) -> Sequence[Choice]:
        """What this scene adds to the pause menu, for the match as the pause has left it."""
        return ()

    def resumed(self, match: Match[P, S], at: float, box: BoxState) -> "AnyPlaying":
        """The scene after a pause, in which the players or the last points may have changed."""
        return self.with_match(match)

    def with_match(self, match: Match[P, S]) -> Self:
        return replace(self, match=match)

    def who(self, seat: int) -> Text:
        return player(seat, bot=seat in self.match.bots)

    def round_title(self, number: int | None = None) -> Text:
        if self.match.practice:
            return say("practice")
        number = number or (self.match.round - 1 if self.fixing else self.match.round)
        return say("round", number=number, of=self.match.heading.length)


AnyPlaying = Playing[Any, Any]


class Flow(NamedTuple, Generic[P, S]):
    """The part of a game that is loaded when it is chosen."""

    rules: Rules[P, S]
    plan: Callable[[BoxState], P]
    scene: Callable[[Match[P, S], float, BoxState], AnyPlaying]
    """The scene that shows a match as it stands."""
    player: type[Player] = Player
    digest: Digest | None = None
    """What it needs of people's past matches. That reaches `box.digests` soon after it loads."""
    report: Callable[[Scene], Scene] | None = None
    """The scene behind the game's `report` entry, given the menu to go back to."""
    restart: Callable[[Match[P, S], float, BoxState], AnyPlaying] | None = None
    """The scene to go on from after a power cut, if that differs."""
    fix: Callable[[Match[P, S], AnyPlaying | None], AnyPlaying] | None = None
    """Corrects the last round, and then returns to the pause menu that it is given."""
    pages: tuple[View, ...] = ()
    """The pages on how to play."""
    phone_pages: tuple[View, ...] = ()
    """The same pages as a phone reads them, if any of them speaks of the buttons."""
    practice: Callable[[Match[P, S], float, BoxState], AnyPlaying] | None = None
    """What follows the pages in a practice round, if not `scene`."""
    pages_before_practice: int | None = None
    """How many pages open a practice, if `practice` shows the rest itself."""
    awards: Callable[[Match[P, S]], Iterable[Award]] = lambda match: ()
    """The awards that a finished match has earned, the most telling first."""
    adjustable: Callable[[Match[P, S]], Mapping[str, HouseRule[Any]]] = lambda match: {}
    """The house rules that the pause may change, by their field of the plan."""


def next_scene(match: AnyMatch, at: float, box: BoxState) -> AnyPlaying:
    return box.flow_of(match).scene(match, at, box)
