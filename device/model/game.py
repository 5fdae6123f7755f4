"""How a game declares itself. This much of every game is read at the start, so it is kept light."""

from collections.abc import Callable, Collection, Mapping
from typing import Any, Generic, NamedTuple, TypeVar

from device.model.settings import HouseRule
from device.model.text import Text, say
from device.model.tile import Tile
from rules.sheet import SEATS

F = TypeVar("F", covariant=True)


class Bots(NamedTuple):
    title: Text
    levels: Mapping[str, Text]
    entry: Text | None = None
    """Their entry in the game's menu. With None, the game asks for bots each time it starts."""


class Aid(NamedTuple):
    """Help that one player may be given, in one strength or several."""

    id: str
    label: Text
    """Takes a `value`: a strength, or "no"."""
    strengths: Mapping[str, Text]
    """By the name under which each is stored, the weakest first."""

    def shown(self, aids: Collection[str]) -> Text:
        had = (text for name, text in self.strengths.items() if name in aids)
        return self.label.given(value=next(had, say("no")))

    def turned(self, aids: Collection[str]) -> tuple[str, ...]:
        """The aids with this one a step stronger, or taken away if it was at its strongest."""
        names = list(self.strengths)
        step = next((n for n, name in enumerate(names, 1) if name in aids), 0)
        return tuple(sorted({*aids}.difference(names).union(names[step : step + 1])))


def switch(name: str, label: Text) -> Aid:
    """An aid that is either on or off."""
    return Aid(name, label, {name: say("yes")})


class Feat(NamedTuple):
    """A record that is named in the rules' `feats`."""

    name: str
    title: Text
    shown: Callable[[float], Text]
    least: float = 0
    """The lowest value that counts. An old save may hold less, from mashing the button."""


class Award(NamedTuple):
    """Something true of a player, for the podium."""

    seat: int
    text: Text


def leaders(counts: Mapping[int, int], shown: Callable[[int], Text]) -> list[Award]:
    """Awards for the seats with the highest count, if it is above 0."""
    most = max(counts.values(), default=0)
    return [Award(seat, shown(most)) for seat, count in counts.items() if count == most > 0]


class Game(NamedTuple, Generic[F]):
    name: str
    """Its name on the command line, in the settings and in the saves."""
    title: Text
    load: Callable[[], F]
    """Imports the rest: its `Flow`."""
    rounds: HouseRule[int]
    house_rules: tuple[HouseRule[Any], ...] = ()
    levels: Mapping[str, Text] = {}
    fewest_people: int = 1
    most_people: int = len(SEATS)
    fewest_players: int = 1
    """The fewest people and bots together."""
    asks_who_plays: bool = True
    """Whether the box asks who plays. If not, the game's first scene lets people join."""
    ranked: bool = True
    """Whether it is a contest. If not, it has no head starts, wins, records or latest games."""
    report: Text | None = None
    """An entry that its menu has in place of a practice, and that opens its flow's `report`."""
    bots: Bots | None = None
    aids: tuple[Aid, ...] = ()
    """What a player may be given besides a head start."""
    feats: tuple[Feat, ...] = ()
    tile: Tile | None = None
    """Its picture and its line in the main menu. With None, it has a plain entry."""

    @property
    def each_level(self) -> tuple[str | None, ...]:
        """Its levels, or only None if it has none."""
        return tuple(self.levels) or (None,)

    @property
    def every_house_rule(self) -> tuple[HouseRule[Any], ...]:
        return self.rounds, *self.house_rules

    def level_for(self, wanted: str | None) -> str | None:
        return wanted if wanted in self.levels else self.each_level[0]


def house_rules(games: Mapping[str, Game[Any]]) -> list[HouseRule[Any]]:
    """Every game's house rules, each once, since games may share one."""
    every = (rule for game in games.values() for rule in game.every_house_rule)
    return list({rule.key: rule for rule in every}.values())
