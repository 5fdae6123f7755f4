"""A match of any game. It is a log of events, and all else about it follows from the log."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from typing import Any, Generic, NamedTuple, Protocol, Self, TypeAlias, TypeVar

from rules.errors import RuleError
from rules.seating import Arrival, Seated, Seating, Sitter, StoredPlayer
from rules.sheet import ByPlayer, PlayerId, Points, Seat, Sheet, Teams

Event: TypeAlias = tuple[Any, ...]
"""A named tuple: `Seated`, one of the five below, or one of a game's own."""


class LinedUp(NamedTuple):
    """The event that opens a match: who plays, their head starts and their teams."""

    people: tuple[Seat, ...]
    bots: Mapping[Seat, str] = {}
    """Each bot's seat and level."""
    starts: Points = {}
    waiting: tuple[Seat, ...] = ()
    sitters: Mapping[Seat, Sitter] = {}
    teams: Teams = {}
    guest_aids: Mapping[Seat, tuple[str, ...]] = {}


class Sat(NamedTuple):
    """The event that says which person each player is from now on. It changes no points."""

    sitters: Mapping[StoredPlayer, Sitter]
    guest_aids: Mapping[StoredPlayer, tuple[str, ...]] = {}


class Amended(NamedTuple):
    """The event that changes the house rules, from the next round to begin."""

    plan: Any
    """The whole plan, as the game's `plan` type."""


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
T = TypeVar("T")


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
    aids: Collection[str] = ()
    """The aids that make a difference to a round."""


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
    seating: Seating = Seating()
    past: tuple[tuple[Event, ...], ...] = ()
    """The log of each round that has been scored."""
    present: tuple[Event, ...] = ()
    """The log of the current round. It is kept apart so that a late event costs no more."""
    ended: bool = False
    """Whether the match was given up before its last round."""
    practice: bool = False
    past_seatings: tuple[Seating, ...] = ()
    """Who sat where in each round that has been scored."""
    amended: P | None = None
    """The plan that has replaced the first."""
    begun_again: bool = False
    """Whether a round has started afresh, which leaves no other sign that play had begun."""

    @property
    def next_plan(self) -> P:
        """The plan under which a round now opens."""
        return self.plan if self.amended is None else self.amended

    @property
    def round(self) -> int:
        """The round under way, or about to be, from 1."""
        return len(self.past) + 1

    @property
    def finished(self) -> bool:
        return len(self.past) >= self.heading.length

    @property
    def people(self) -> tuple[int, ...]:
        """The seats in which a person or a guest is playing."""
        return self.seating.people

    @property
    def bots(self) -> Mapping[int, str]:
        return self.seating.bots

    @property
    def seats(self) -> tuple[int, ...]:
        """The seats of the people and bots who are playing."""
        return tuple(sorted((*self.people, *self.bots)))

    @property
    def over(self) -> bool:
        return self.finished or self.ended

    @property
    def started(self) -> bool:
        """Whether play has begun. Until it has, the match may be lined up again."""
        return bool(self.past) or self.state.under_way or self.begun_again

    @property
    def worth_saving(self) -> bool:
        begun = bool(self.past) or self.rules.worth_saving(self.state) or self.begun_again
        return begun and not self.practice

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
        seating = self.seating
        return {
            s: aids for s, player in seating.holders.items() if (aids := seating.aids_of(player))
        }

    @property
    def sets_records(self) -> bool:
        """Whether the house rules, and each player's aids, have stayed as they began."""
        match, began_with = new_match(self.heading, self.rules, self.plan), dict[int, set[str]]()
        for _, event in self.log():
            if isinstance(event, Amended):
                return False
            if isinstance(event, LinedUp | Seated | Sat):
                match = match._counted(event, last=False)
                for player in match.seating.last_seats:
                    aids = {*match.seating.aids_of(player)}.intersection(self.rules.aids)
                    if began_with.setdefault(player, aids) != aids:
                        return False
        return True

    def aided(self, aid: str) -> set[int]:
        """The seats whose player has this aid."""
        return {seat for seat, aids in self.aids.items() if aid in aids}

    def total_at(self, seat: int) -> int:
        """The total of whoever has that seat's cards in this round."""
        return self.sheet.totals.get(self.seating.holder(seat), 0)

    def as_seated_now(self, number: int, by_seat: Mapping[int, T]) -> dict[int, T]:
        """Facts of a past round, moved to the seats where their players are now. Leavers' go."""
        facts = self.past_seatings[number - 1].by_player(by_seat)
        return {self.seating.seat_of(p): facts[p] for p in self.sheet.playing if p in facts}

    def feats(self) -> dict[str, float]:
        """The best value of each feat over the rounds that have been scored."""
        best: dict[str, float] = {}
        for number in range(1, self.round) if self.sets_records else ():
            for name, value in self.rules.feats(self.result(number).verdict).items():
                best[name] = min(value, best.get(name, value))
        return best

    def opening(self, number: int) -> Opening[P]:
        heading = self.heading
        return Opening(self.next_plan, heading.level, heading.seed, number, self.people, self.bots)

    def lined_up(self, line_up: LinedUp) -> Self:
        if self.started:
            raise RuleError("a match that has started cannot be lined up again")
        return self._replace(present=(), seating=Seating()).after(line_up)

    def replanned(self, plan: P) -> Self:
        match = self._replace(plan=plan)
        return match._replace(state=self.rules.open(match.opening(self.round)))

    def with_house_rules(self, plan: P) -> Self:
        """The match under another plan from the next round. Before its start, nothing is logged."""
        if plan == self.next_plan:
            return self
        return self.after(Amended(plan)) if self.started else self.replanned(plan)

    def reseated(self, staying: Collection[int], arrivals: Mapping[int, Arrival]) -> Self:
        """The match with the people who stay in their seats, and those who sit down.

        Leaving counts at once. Newcomers wait for the next round, unless they replace everyone.
        """
        seating, seats = self.seating, {*staying, *arrivals}
        waiting = {seat for seat in staying if seat in seating.waiting} | {
            seat
            for seat, arrival in arrivals.items()
            if seat not in self.state.seats or arrival.player != seating.holder(seat)
        }
        afresh = False
        if self.state.under_way and seats and waiting == seats:
            waiting, afresh = set(), not self._only_change_buttons(seats, arrivals)
        elif not self.state.under_way:
            waiting = set()
        people = tuple(sorted(seats - waiting))
        return self.after(Seated(people, tuple(sorted(waiting)), arrivals, afresh))

    def _only_change_buttons(self, seats: set[int], arrivals: Mapping[int, Arrival]) -> bool:
        """Whether those who replace everyone are the same guests, or the same lone person."""
        seating, in_round = self.seating, self.state.seats
        before = [seating.sitters.get(seating.holder(s)) for s in in_round if s not in self.bots]
        now = [arrivals[s].sitter if s in arrivals else seating.sitter_at(s) for s in seats]
        people = {sitter and sitter.person for sitter in (*before, *now)}
        return bool(before) and len(people) == 1 and seats.isdisjoint(in_round)

    def after(self, event: Event) -> Self:
        """The match after one more event. Raises RuleError if the event is out of place."""
        match = self.on_sheet(event)
        if isinstance(event, Fixed | Sat) or match.finished:
            return match
        if isinstance(event, Amended) and self.state.under_way:
            return match
        if isinstance(event, LinedUp | Scored | Amended) or (
            isinstance(event, Seated) and (event.afresh or not self.state.under_way)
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
        sheet, seating, past, afresh = self.sheet, self.seating, self.past_seatings, False
        match event:
            case Amended(plan):
                return self._replace(amended=plan)
            case Sat(sitters, guest_aids):
                seating = seating._replace(sitters=sitters, guest_aids=guest_aids)
            case LinedUp(people, bots, starts, waiting, sitters, teams, aids):
                seating = seating.after(Seated(people, waiting)).with_bots(bots)
                seating = seating._replace(
                    sitters=seating.by_player(sitters), guest_aids=seating.by_player(aids)
                )
                sheet = sheet.seated(seating.playing, seating.waiting.values())._replace(
                    starts=seating.by_player(starts),
                    head_starts={} if sheet.rounds else seating.by_player(starts),
                    teams=seating.by_player(teams),
                )
            case Seated(arrivals=arrivals, afresh=afresh):
                seating = seating.after(event)
                due = {player: points for player, _, points in arrivals.values() if points}
                sheet = sheet._replace(
                    head_starts={**due, **sheet.head_starts}, teams=_with_newcomers(sheet, seating)
                ).seated(seating.playing, seating.waiting.values())
            case Scored(points):
                sheet, past = sheet.scored(seating.by_player(points)), (*past, seating)
                if seating.waiting and not last:
                    seating = seating.after(Seated(seating.taken))
                sheet = sheet.seated(seating.playing, seating.waiting.values())
            case _:
                return self
        again = self.begun_again or afresh
        return self._replace(sheet=sheet, seating=seating, past_seatings=past, begun_again=again)

    def _counted_again(self) -> Self:
        if not self.past:
            raise RuleError("no round has been played")
        match = self._replace(
            sheet=Sheet(self.rules.lowest_wins), seating=Seating(), past_seatings=()
        )
        for number, event in self.log():
            if isinstance(event, Scored):
                event = Scored(*self.result(number))
            match = match._counted(event, last=number == self.heading.length)
        return match


def _with_newcomers(sheet: Sheet, seating: Seating) -> ByPlayer:
    """The teams, with each newcomer in the one that has the fewest people, never the bots' own."""
    teams = dict(sheet.teams)
    people: list[PlayerId] = [seating.occupant(seat) for seat in seating.taken]
    open_to = sorted({team for other, team in teams.items() if other not in seating.bot_players})
    for player in people:
        if open_to and player not in (*teams, *sheet.totals, *sheet.waiting):
            teams[player] = min(open_to, key=[teams.get(other) for other in people].count)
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
