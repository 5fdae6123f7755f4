"""The standings after a round, and the podium after the last."""

from dataclasses import replace

from device.model import reveal, tunes
from device.model.effects import Effect, OpenMenu, Speak
from device.model.records import results_of
from device.model.view import PAUSE_HINT, Chip, Rung, Standings, View
from device.scenes.base import (
    AnyPlaying,
    BoxState,
    Choice,
    Owner,
    Playing,
    Step,
    go,
    next_scene,
    owned,
    stay,
)
from device.scenes.menu import Menu
from device.scenes.people import say
from device.scenes.people.awards import podium_awards, record
from device.scenes.people.picker import team_name
from device.scenes.people.results import name_of, notes
from device.scenes.play.players import start
from device.scenes.play.seating import match_for
from rules.match import AnyMatch, Event, Fixed, P, S, Scored
from rules.sheet import PlayerId, Points, Sheet


class Scores(AnyPlaying):
    """The standings between two rounds."""

    name = "scores"
    back: AnyPlaying | None = None
    """The pause menu that a correction came from."""

    def view(self, box: BoxState) -> View:
        goes_on = say("hint.start") if self.match.practice else say("hint.next-round")
        return View(
            self.round_title(self.match.round - 1),
            Standings(_rungs(self, box)),
            corner=say("scores.lowest") if self.match.rules.lowest_wins else say("scores"),
            big_hint=say("hint.back") if self.back else goes_on,
            hold_hint=PAUSE_HINT,
        )

    def ok(self, at: float, box: BoxState) -> Step:
        match = self.match
        if self.back:
            return go(self.back.with_match(match))
        if match.finished:  # a practice, as any other match ends on the podium
            return go(start(box.with_next(game=match.heading.game), at))
        return go(next_scene(match, at, box))

    def held(self, at: float, box: BoxState) -> Step:
        return self.ok(at, box) if self.back else super().held(at, box)


class Podium(AnyPlaying):
    """Tells the places from last up. Its view holds no more than has been told."""

    name = "podium"
    since: float | None = None
    """When it began, which its first tick says."""
    beats: int = 0
    """How many of its `_times` have come."""

    @property
    def wake_at(self) -> float:
        return 0 if self.since is None else self.since + self._times[self.beats]

    @property
    def rolling(self) -> bool:
        return self.beats == len(self._times) - 1

    @property
    def _times(self) -> tuple[float, ...]:
        return *reveal.steps_at(_places(self.match)), reveal.ROLL_AT, reveal.WINNER_AT

    def view(self, box: BoxState) -> View:
        whole = Standings(_rungs(self, box))
        untold = max(len(whole.ranked) - self.beats, len(whole.finalists))
        contenders = tuple(
            rung._replace(place=None, total=0, won=None, was=0)
            for rung in sorted(whole.ranked[:untold], key=lambda rung: rung.chip.seat)
        )
        seats = {seat for rung in contenders for seat in (rung.chip.seat, *rung.mates)}
        return View(
            say("podium.roll") if self.rolling else say("podium"),
            Standings(tuple(whole.ranked[untold:]), podium=True, contenders=contenders),
            big_hint=say("hint.skip"),
            blinking=tuple(seat for seat in self.match.people if seat in seats),
        )

    def tick(self, at: float, box: BoxState) -> Step:
        if self.since is None:
            return stay(replace(self, since=at))
        return self.ok(at, box) if self.rolling else stay(replace(self, beats=self.beats + 1))

    def ok(self, at: float, box: BoxState) -> Step:
        return go(Winner(self.match))

    held = ok

    def resumed(self, match: AnyMatch, at: float, box: BoxState) -> AnyPlaying:
        return after_round(match)


class Winner(Menu, AnyPlaying):
    """The podium, and what to play next."""

    name = "winner"

    def backdrop(self, box: BoxState) -> View:
        match, rungs = self.match, _rungs(self, box)
        winners = [rung.chip.name for rung in rungs if rung.place == 1]
        title = say("winner", who=winners[0]) if len(winners) == 1 else say("winner.tie")
        tally = say("tonight") if len(box.evening.winners) > 1 else None
        told = tuple(notes([*results_of(match).values()], box))
        podium = Standings(rungs, podium=True, record=record(match, box), tally=tally)
        return View(title, podium._replace(awards=podium_awards(match, box), notes=told))

    def view(self, box: BoxState) -> View:
        winners = self._winning_seats()
        others = tuple(seat for seat in self.match.people if seat not in winners)
        return super().view(box)._replace(lit=others, blinking=winners)

    def arrival(self, box: BoxState) -> tuple[Effect, ...]:
        winners = tuple(map(self.who, self._winning_seats()))
        spoken = [say("voice.winners", who=winners, n=len(winners))]
        if record(self.match, box):
            spoken.append(say("voice.record"))
        return tunes.FANFARE, Speak(tuple(spoken))

    def players(self, box: BoxState) -> tuple[int, ...]:
        """The next game is also for those who watched this one."""
        return box.seats

    def entries(self, box: BoxState) -> list[Choice]:
        entries = [
            Choice("rematch", say("winner.rematch"), lambda at: self._rematch(at, box)),
            Choice("another", say("winner.another"), lambda at: self.held(at, box)),
        ]
        if fix := box.flow_of(self.match).fix:
            entries.append(Choice("fix", say("fix"), lambda at: go(fix(self.match, None))))
        return owned(Owner.PLAYERS, *entries)

    def held(self, at: float, box: BoxState) -> Step:
        return stay(Winner(self.match), OpenMenu(returns=True))

    def _winning_seats(self) -> tuple[int, ...]:
        return tuple(map(self.match.seating.seat_of, self.match.sheet.winners))

    def _rematch(self, at: float, box: BoxState) -> Step:
        taken = {*self.match.seating.taken}
        if taken - {*box.seats}.intersection(box.next.people) or box.private - taken:
            return go(start(box, at))  # a button or a phone has gone or come, so ask who plays
        return go(next_scene(match_for(box), at, box))


def scored(match: AnyMatch, points: Points, verdict: Event) -> Step:
    return go(after_round(match.after(Scored(points, verdict))))


def after_round(
    match: AnyMatch, shown: type[Scores] = Scores, back: AnyPlaying | None = None
) -> AnyPlaying:
    """The scene that follows a round's points. The last standings would give the winner away."""
    if match.practice or not match.finished:
        return shown(match, back)
    return Podium(match) if _places(match) > 1 else Winner(match)


def _places(match: AnyMatch) -> int:
    return sum(place is not None for _, _, place in _sides(match.sheet))


def _rungs(scene: AnyPlaying, box: BoxState) -> tuple[Rung, ...]:
    sheet, seating = scene.match.sheet, scene.match.seating
    last = sheet.rounds[-1]
    earlier = sheet._replace(won={who: won - last.get(who, 0) for who, won in sheet.won.items()})
    before, rungs = [side for side, _, _ in _sides(earlier)], []
    for side, score, place in _sides(sheet):
        seat, *mates = map(seating.seat_of, side)
        won = score - earlier.sides[side] if mates else last.get(side[0])
        chip = Chip(seat, team_name(sheet.teams[side[0]]) if mates else scene.who(seat))
        if not place:
            chip = Chip(seat, name_of(results_of(scene.match)[side[0]], box), "out", say("left"))
        rungs.append(Rung(chip, place, score, won, before.index(side), tuple(mates)))
    # Whoever draws level has overtaken nobody.
    ranked = sorted((rung for rung in rungs if rung.place), key=lambda rung: (rung.place, rung.was))
    return (*ranked, *rungs[len(ranked) :])


def _sides(sheet: Sheet) -> list[tuple[tuple[PlayerId, ...], int, int | None]]:
    """The members, score and place of each team or lone player, best first."""
    by_first = {members[0]: (members, score) for members, score in sheet.sides.items()}
    return [
        (*by_first.get(player, ((player,), total)), place)
        for player, total, place in sheet.standings
        if player in by_first or place is None
    ]


class Settling(Playing[P, S]):
    """A scene in which a round's points are agreed, or the last round's are corrected."""

    reopened: S | None = None
    """The last round, while it is being fixed. Nothing of that is logged until it is confirmed."""
    back: AnyPlaying | None = None
    """The pause menu that the correction came from."""

    @property
    def fixing(self) -> bool:
        return self.reopened is not None

    @property
    def round(self) -> S:
        return self.reopened or self.match.state

    def settled(self, points: Points, verdict: Event, shown: type[Scores] = Scores) -> Step:
        result = (Fixed if self.fixing else Scored)(points, verdict)
        return go(after_round(self.match.after(result), shown, self.back))
