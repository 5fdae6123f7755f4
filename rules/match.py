"""A match of any game. It is a log of events, and all else about it follows from the log."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from typing import Any, Generic, NamedTuple, Protocol, Self, TypeAlias, TypeVar

from rules.errors import RuleError
from rules.sheet import Points, Seat, Sheet, Teams

Event: TypeAlias = tuple[Any, ...]
"""A named tuple: one of the five below, or one of a game's own."""


class Sitter(NamedTuple):
    """The person in a seat. A guest's seat has none."""

    person: str
    name: str
    aids: tuple[str, ...] = ()


class LinedUp(NamedTuple):
    """The event that opens a match: who plays, their head starts and their teams."""

    people: tuple[Seat, ...]
    bots: Mapping[Seat, str] = {}
    """Each bot's seat and level."""
    starts: Points = {}
    waiting: tuple[Seat, ...] = ()
    sitters: Mapping[Seat, Sitter] = {}
    teams: Teams = {}


class Sat(NamedTuple):
    """The event that says who is in each seat from now on. It changes no points."""

    sitters: Mapping[Seat, Sitter]


class Seated(NamedTuple):
    """Someone joined or left. Whoever sits down in a bot's seat takes its place, and its total."""

    people: tuple[Seat, ...]
    waiting: tuple[Seat, ...] = ()


class Scored(NamedTuple):
    """The event that ends a round, with each seat's points."""

    points: Points
    verdict: Any
    """What lies behind the points, as the game's `verdict` type."""


class Fixed(NamedTuple):
    """The event that corrects the last round. It takes the place of the last `Scored`."""

    points: Points
    verdict: Any


class State(Protocol):
    """A round of some game, as it stands."""

    @property
    def seats(self) -> Collection[int]:
        """The seats in the round. Those who leave it may come straight back."""

    @property
    def under_way(self) -> bool:
        """Whether play has begun. Until then a change of players reopens it; later, they wait."""


P = TypeVar("P")
S = TypeVar("S", bound=State)


class Opening(NamedTuple, Generic[P]):
    """All that a round starts from."""

    plan: P
    level: str | None
    seed: int
    number: int
    people: tuple[int, ...]
    bots: Mapping[int, str]

    @property
    def seats(self) -> tuple[int, ...]:
        return tuple(sorted((*self.people, *self.bots)))


class Rules(NamedTuple, Generic[P, S]):
    """The types and functions that define a game."""

    plan: type[P]
    """What is fixed at the start of a match: house rules, and deals made in advance."""
    events: Mapping[str, type[Event]]
    """By the name that a save gives each."""
    verdict: type[Event]
    open: Callable[[Opening[P]], S]
    play: Callable[[S, Any], S]
    """Takes the game's events, and `Seated`. Raises RuleError for one that is out of place."""
    lowest_wins: bool = False
    worth_saving: Callable[[S], bool] = lambda state: state.under_way
    """Whether a match that is still in round 1 has gone far enough to be saved."""
    feats: Callable[[Any], Mapping[str, float]] = lambda verdict: {}
    """What in a verdict could be a record, by name. The lowest is the best."""


class Heading(NamedTuple):
    """The identity of a match, which never changes."""

    key: str
    game: str
    level: str | None
    seed: int
    length: int


class Match(NamedTuple, Generic[P, S]):
    """A match: its log, and the score sheet and round that follow from it.

    Make one with `new_match` or `replayed`.
    """

    heading: Heading
    rules: Rules[P, S]
    plan: P
    state: S
    """The round under way, or about to be. In a finished match, the last round."""
    sheet: Sheet
    bots: Mapping[int, str] = {}
    past: tuple[tuple[Event, ...], ...] = ()
    """The log of each round that has been scored."""
    present: tuple[Event, ...] = ()
    """The log of the current round. It is kept apart so that a late event costs no more."""
    ended: bool = False
    """Whether the match was given up before its last round."""
    practice: bool = False
    sitters: Mapping[int, Sitter] = {}

    @property
    def round(self) -> int:
        """The round under way, or about to be, from 1."""
        return len(self.past) + 1

    @property
    def finished(self) -> bool:
        return len(self.past) >= self.heading.length

    @property
    def people(self) -> tuple[int, ...]:
        return tuple(seat for seat in self.sheet.playing if seat not in self.bots)

    @property
    def started(self) -> bool:
        """Whether play has begun. Until it has, the match may be lined up again."""
        return bool(self.past) or self.state.under_way

    @property
    def worth_saving(self) -> bool:
        return not self.practice and (bool(self.past) or self.rules.worth_saving(self.state))

    @property
    def log_length(self) -> int:
        return sum(map(len, self.past)) + len(self.present)

    def log(self, skip: int = 0) -> Iterator[tuple[int, Event]]:
        """Each event after the first `skip`, with the round in which it happened."""
        for number, events in enumerate((*self.past, self.present), 1):
            yield from ((number, event) for event in events[skip:])
            skip = max(skip - len(events), 0)

    def result(self, number: int) -> Scored | Fixed:
        """A past round's points and verdict, as last corrected."""
        after = self.past[number] if number < len(self.past) else self.present
        events = reversed((self.past[number - 1][-1], *(e for e in after if type(e) is Fixed)))
        return next(event for event in events if isinstance(event, Scored | Fixed))

    @property
    def aids(self) -> dict[int, tuple[str, ...]]:
        """By seat, the aids of each player who has any."""
        return {seat: sitter.aids for seat, sitter in self.sitters.items() if sitter.aids}

    def aided(self, aid: str) -> set[int]:
        """The seats whose person has this aid."""
        return {seat for seat, sitter in self.sitters.items() if aid in sitter.aids}

    def feats(self) -> dict[str, float]:
        """The best value of each feat over the rounds that have been scored."""
        best: dict[str, float] = {}
        for number in range(1, self.round):
            for name, value in self.rules.feats(self.result(number).verdict).items():
                best[name] = min(value, best.get(name, value))
        return best

    def opening(self, number: int) -> Opening[P]:
        heading = self.heading
        return Opening(self.plan, heading.level, heading.seed, number, self.people, self.bots)

    def lined_up(self, line_up: LinedUp) -> Self:
        if self.started:
            raise RuleError("a match that has started cannot be lined up again")
        return self._replace(present=()).after(line_up)

    def replanned(self, plan: P) -> Self:
        match = self._replace(plan=plan)
        return match._replace(state=self.rules.open(match.opening(self.round)))

    def reseated(self, people: Collection[int]) -> Self:
        """The match with these seats playing.

        Leaving counts at once. Newcomers wait for the next round, unless they replace everyone.
        """
        known = {*self.sheet.playing, *self.state.seats}
        waiting = {seat for seat in people if seat not in known}
        if not self.state.under_way or len(waiting) == len(people):
            waiting = set()
        return self.after(Seated(tuple(sorted(set(people) - waiting)), tuple(sorted(waiting))))

    def after(self, event: Event) -> Self:
        """The match after one more event. Raises RuleError if the event is out of place."""
        match = self.on_sheet(event)
        if isinstance(event, Fixed | Sat) or match.finished:
            return match
        if isinstance(event, LinedUp | Scored) or (
            isinstance(event, Seated) and not self.state.under_way
        ):
            return match._replace(state=self.rules.open(match.opening(match.round)))
        return match._replace(state=self.rules.play(self.state, event))

    def on_sheet(self, event: Event) -> Self:
        """Log an event, and leave the round's state as it is."""
        if self.finished and not isinstance(event, Fixed | LinedUp):
            raise RuleError("the match is over")
        earlier = self.present
        if isinstance(event, Sat) and earlier and isinstance(earlier[-1], Sat):
            earlier = earlier[:-1]  # so going back to before it unsays one event at most
        match = self._replace(present=(*earlier, event))
        if isinstance(event, Scored):
            match = match._replace(past=(*self.past, match.present), present=())
        if isinstance(event, Fixed):
            return match._counted_again()
        return match._counted(event, last=match.finished)

    def _counted(self, event: Event, *, last: bool) -> Self:
        sheet, bots, sitters = self.sheet, self.bots, self.sitters
        match event:
            case Sat(sitters):
                pass
            case LinedUp(people, bots, starts, waiting, sitters, teams):
                sheet = sheet.seated({*people, *bots}, waiting)._replace(starts=starts, teams=teams)
            case Seated(people, waiting):
                bots = {seat: level for seat, level in bots.items() if seat not in people}
                teams = _with_newcomers(sheet, (*people, *waiting), bots)
                sheet = sheet.seated({*people, *bots}, waiting)._replace(teams=teams)
            case Scored(points):
                sheet = sheet.scored(points, last=last)
            case _:
                return self
        return self._replace(sheet=sheet, bots=bots, sitters=sitters)

    def _counted_again(self) -> Self:
        if not self.past:
            raise RuleError("no round has been played")
        match = self._replace(sheet=Sheet(self.rules.lowest_wins), bots={})
        for number, event in self.log():
            if isinstance(event, Scored):
                event = Scored(*self.result(number))
            match = match._counted(event, last=number == self.heading.length)
        return match


def _with_newcomers(sheet: Sheet, people: Collection[int], bots: Collection[int]) -> Teams:
    """The teams, with each newcomer in the one that has the fewest people, never the bots' own."""
    teams = dict(sheet.teams)
    for seat in people:
        open_to = sorted({team for other, team in teams.items() if other not in bots})
        if open_to and seat not in (*teams, *sheet.totals, *sheet.waiting):
            teams[seat] = min(open_to, key=[teams.get(other) for other in people].count)
    return teams


AnyMatch: TypeAlias = Match[Any, Any]


def new_match(heading: Heading, rules: Rules[P, S], plan: P) -> Match[P, S]:
    """A match that has no players yet."""
    state = rules.open(Opening(plan, heading.level, heading.seed, 1, (), {}))
    return Match(heading, rules, plan, state, Sheet(rules.lowest_wins))


def replayed(heading: Heading, rules: Rules[P, S], plan: P, log: Iterable[Event]) -> Match[P, S]:
    """Rebuild a match from its log.

    Only the last round is played again, so that a save outlives changes to the rules. Raises
    RuleError if the log makes no sense, or if a round to come could not be opened.
    """
    match, events = new_match(heading, rules, plan), list(log)
    scored = [index for index, event in enumerate(events) if isinstance(event, Scored)]
    for index, event in enumerate(events):
        match = match.on_sheet(event) if scored and index < scored[-1] else match.after(event)
    for number in range(1, heading.length + 1):
        rules.open(match.opening(number))
    return match
