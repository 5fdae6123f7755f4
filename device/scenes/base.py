"""A scene is a value. Given a press, a choice or its time, it returns the next and its effects."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import FrozenInstanceError, dataclass, field, replace
from typing import Any, ClassVar, Generic, NamedTuple, Self, TypeVar, dataclass_transform

from device.model.effects import ClosePause, Effect, OpenMenu, OpenPause, Pointless
from device.model.game import Award, Game
from device.model.inputs import BIG, Attached, Race
from device.model.options import Option, Role
from device.model.people import Roster
from device.model.player import Player
from device.model.records import Holder, Records
from device.model.settings import Settings
from device.model.text import Text, player, say
from device.model.usb import UsbKey
from device.model.view import Invite, View
from device.model.wifi import Radio
from rules.match import AnyMatch, Match, P, Rules, S

T = TypeVar("T")


class BotsWanted(NamedTuple):
    number: int = 0
    level: str = "easy"


class Phones(NamedTuple):
    """What the scenes know of phones, once these have been switched on."""

    invite: Invite | None
    present: tuple[tuple[int, Text], ...]
    """Each phone's number and name."""
    menu: "Callable[[Scene], Scene]"
    """Given the scene to go back to."""


class Interruption(NamedTuple):
    """Given the scene on show and its time, it returns another or None."""

    instead: "Callable[[Scene, float], Scene | None]"


class Setup(NamedTuple):
    """What outlasts any one scene."""

    settings: Settings
    games: "Mapping[str, Game[Flow[Any, Any]]]"
    game: str
    seed: int
    """Of the next game."""
    level: str | None = None
    flows: "Mapping[str, Flow[Any, Any]]" = {}
    """Of the games that have been loaded."""
    run: str = ""
    """Tells this start of the box from every other, in the keys of its matches."""
    people: tuple[int, ...] = ()
    bots: Mapping[str, BotsWanted] = {}
    """By game."""
    records: Records = Records()
    to_beat: Records = Records()
    """The records as they were before the last match finished."""
    roster: Roster = Roster()
    teams: Mapping[Holder, int] = {}
    evening: Mapping[str, tuple[Holder, ...]] = {}
    """The winners of this evening's matches, by key."""
    last_win_at: float = 0
    languages: tuple[str, ...] = ("en",)
    speaker: bool = False
    voice: bool = False
    attached: Mapping[str, Attached] = {}
    """By source."""
    phones: Phones | None = None
    radio: Radio | None = None

    @property
    def seats(self) -> tuple[int, ...]:
        """Those that some input speaks for."""
        more = (seat for source in self.attached.values() for seat in source.seats)
        return tuple(sorted({*self.settings.seats, *more}))

    @property
    def private(self) -> set[int]:
        """The seats that can be told a secret."""
        return {
            seat for source in self.attached.values() if source.private for seat in source.seats
        }

    @property
    def next_key(self) -> str:
        return f"{self.run}-{self.seed}"

    def has_seats_for(self, game: str) -> bool:
        return len(self.seats) >= self.games[game].fewest_people

    def with_flow(self, game: str, flow: "Flow[Any, Any]") -> "Setup":
        return self._replace(flows={**self.flows, game: flow})


class OnceLoaded(NamedTuple):
    """Take a step that needs a game's flow, which is never loaded on the loop's thread."""

    game: str
    then: "Callable[[float, Setup], Step]"


class Revise(NamedTuple):
    """Go on with this setup. The loop sees to it that a changed roster is saved."""

    setup: Setup


Request = Effect | Revise | OpenPause | ClosePause | OpenMenu | Pointless | OnceLoaded


class Step(NamedTuple):
    scene: "Scene"
    effects: tuple[Request, ...]
    enters: bool
    """It is a new scene: presses that began earlier are not meant for it."""


def go(scene: "Scene", *effects: Request) -> Step:
    return Step(scene, effects, enters=True)


def stay(scene: "Scene", *effects: Request) -> Step:
    """The same scene, perhaps changed."""
    return Step(scene, effects, enters=False)


class Choice(NamedTuple):
    """An option, and where it leads."""

    id: str
    text: Text
    take: Callable[[float], Step]
    on: str | None = None
    seats: tuple[int, ...] | None = None
    """Who is offered it. With none, everyone is."""
    role: Role | None = None

    @property
    def option(self) -> Option:
        return Option(self.id, self.text, self.on, self.role)


def _set_once(self: Any, name: str, value: object) -> None:
    if name in self.__dict__ or name not in self.__dataclass_fields__:
        raise FrozenInstanceError(f"cannot assign to {name!r}: a scene is a value")
    self.__dict__[name] = value


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def scene(cls: type[T]) -> type[T]:
    """A frozen dataclass with one method of its own: each that is generated slows the start."""
    cls.__doc__ = cls.__doc__ or cls.__name__  # or one is made from its signature
    cls.__setattr__ = _set_once  # type: ignore[method-assign]
    return dataclass(eq=False, repr=False)(cls)


class Scene:
    """Ignores everything: a stray press at a table is normal. Its clock stops in a pause."""

    name: ClassVar[str]
    urgent: ClassVar[bool] = False
    """A press would be part of a race, so the screen never blanks."""

    @property
    def wake_at(self) -> float | None:
        return None

    def view(self, setup: Setup) -> View:
        """What the whole table sees."""
        raise NotImplementedError

    def private_view(self, seat: int, setup: Setup) -> View | None:
        """What one seat sees instead, where that differs."""
        return None

    def choices(self, setup: Setup) -> Sequence[Choice]:
        """All that can be pointed at."""
        return ()

    def awaited(self, setup: Setup) -> tuple[int, ...]:
        """The seats that the table is waiting for."""
        return ()

    def steppers(self, setup: Setup) -> tuple[int, ...]:
        """The seats whose button means "next", and so "back" when it is held."""
        return ()

    def holders(self) -> tuple[int, ...]:
        """The buttons whose hold, if it begins now, calls `held`."""
        return (BIG,)

    def arrival(self, setup: Setup) -> tuple[Effect, ...]:
        return ()

    def idle_pages(self, setup: Setup) -> tuple[View, ...]:
        """Pages that take turns with the view while nobody presses anything."""
        return ()

    def pressed(self, seat: int, at: float, setup: Setup) -> Step:
        return self.stepped(1, setup) if seat in self.steppers(setup) else stay(self)

    def usb_pressed(self, key: UsbKey, setup: Setup) -> Step:
        return stay(self)

    def lingered(self, seat: int, times: int, setup: Setup) -> Step:
        """A seat's button is still down. The press itself has stepped forward."""
        by = -2 if times == 1 else -1
        return self.stepped(by, setup) if seat in self.steppers(setup) else stay(self)

    def stepped(self, by: int, setup: Setup) -> Step:
        return stay(self)

    def raced(self, race: Race, at: float, setup: Setup) -> Step:
        return stay(self)

    def slapped(self, at: float, setup: Setup) -> Step:
        return stay(self)

    def ok(self, at: float, setup: Setup) -> Step:
        return stay(self)

    def held(self, at: float, setup: Setup) -> Step:
        return stay(self)

    def tick(self, at: float, setup: Setup) -> Step:
        """`wake_at` has come."""
        return stay(self)


@scene
class Playing(Scene):
    """Any scene with a match, which is saved whenever it changes."""

    match: AnyMatch

    @property
    def fixing(self) -> bool:
        """It is correcting the last round."""
        return False

    def held(self, at: float, setup: Setup) -> Step:
        return stay(self, OpenPause())

    def pause_choices(self, match: AnyMatch, setup: Setup) -> Sequence[Choice]:
        """What this scene adds to the pause menu, for the match as the pause has left it."""
        return ()

    def resumed(self, match: AnyMatch, at: float, setup: Setup) -> "Playing":
        """After a pause, in which the players or the last round's points may have changed."""
        return self.with_match(match)

    def with_match(self, match: AnyMatch) -> Self:
        return replace(self, match=match)

    def who(self, seat: int) -> Text:
        return player(seat, bot=seat in self.match.bots)

    def round_title(self, number: int | None = None) -> Text:
        if self.match.practice:
            return say("practice")
        number = number or (self.match.round - 1 if self.fixing else self.match.round)
        return say("round", number=number, of=self.match.heading.length)


class Flow(NamedTuple, Generic[P, S]):
    """The part of a game that is loaded when it is chosen."""

    rules: Rules[P, S]
    plan: Callable[[Setup], P]
    scene: Callable[[Match[P, S], float, Setup], Playing]
    """Where a match goes on from."""
    player: type[Player] = Player
    restart: Callable[[Match[P, S], float, Setup], Playing] | None = None
    """Where it goes on from after a power cut, if that differs."""
    fix: Callable[[Match[P, S], Playing | None], Playing] | None = None
    """Corrects the last round, and then returns to the pause menu that it is given."""
    pages: tuple[View, ...] = ()
    """How to play."""
    practice: Callable[[Match[P, S], float, Setup], Playing] | None = None
    """What follows the pages in a practice round, if not `scene`."""
    awards: Callable[[Match[P, S]], Iterable[Award]] = lambda match: ()
    """All that a finished match's log supports, the most telling first."""


def onward(match: AnyMatch, at: float, setup: Setup) -> Playing:
    return setup.flows[match.heading.game].scene(match, at, setup)
