"""The scenes that run on a timer: what just moved, and the window for a grab."""

from dataclasses import replace
from itertools import takewhile
from typing import Self

from device import tunes
from device.gestures import Press, Race
from device.match import Match
from device.scenes.base import Effect, Setup, Step, go, scene
from device.scenes.numwin import choosing, onward
from device.scenes.numwin.cards import card_name
from device.scenes.numwin.felt import FACE_DOWN, OnFelt
from device.scenes.numwin.replay import passed
from device.scenes.numwin.table import grab_note, lead
from device.view import Text, View, say
from rules.numwin.bots import grab_after
from rules.numwin.legal import may_grab
from rules.numwin.moves import Did, Do, Happening, Move
from rules.numwin.state import Phase, Round
from rules.numwin.view import view

RESULT_SECONDS, WINDOW_SECONDS = 2.0, 3.0
GRACE = 0.05
"""A press is heard of a little after it began, and must not lose to a timer for that."""
TUNES = {Did.RIGHT_GRAB: tunes.RIGHT, Did.WRONG_GRAB: tunes.WRONG, Did.CALLED: tunes.SLAP}


@scene
class Timed(OnFelt):
    since: float

    def delayed(self, seconds: float) -> Self:
        return replace(self, since=self.since + seconds)


@scene
class Result(Timed):
    name = "result"
    happenings: tuple[Happening, ...]

    @property
    def wake_at(self) -> float:
        return self.since + RESULT_SECONDS

    @property
    def page(self) -> tuple[Happening, ...]:
        """What fits two lines under one name."""
        return tuple(takewhile(lambda h: h.seat == self.happenings[0].seat, self.happenings[:2]))

    def view(self, setup: Setup) -> View:
        page, seat = self.page, self.happenings[0].seat
        marks = [m for h in page for m in ((h.seat, h.place), (h.target_seat, h.target_place))]
        theirs = page[-1].target_seat if not page[-1].place else 0
        combos = self.combos(theirs or seat, marks)._replace(acting=seat)
        if self.round.phase is Phase.WINDOW:  # it is turned over when the race starts
            combos = combos._replace(discard=FACE_DOWN)
        return self.felt(self.who(seat), combos)._replace(
            lines=tuple(map(self._line, page)), big_hint=say("hint.skip")
        )

    def arrival(self, setup: Setup) -> tuple[Effect, ...]:
        return tuple(TUNES[h.kind] for h in self.page if h.kind in TUNES)

    def tick(self, at: float, setup: Setup) -> Step:
        following = onward.told(self.match, self.round, self.happenings[len(self.page) :], at)
        # The stage announces a scene only when the name changes.
        return go(following, *(following.arrival(setup) if isinstance(following, Result) else ()))

    def ok(self, at: float, setup: Setup) -> Step:
        return self.tick(at, setup)

    def _line(self, happening: Happening) -> Text:
        own = ".own" if happening.target_seat == happening.seat else ""
        return say(
            f"did.{happening.kind}{own}",
            place=happening.place,
            whose=self.who(happening.target_seat or happening.seat),
            target=happening.target_place,
            card=card_name(happening.card) if happening.card else "",
        )


@scene
class Window(Timed):
    name = "window"
    urgent = True
    bots: tuple[tuple[float, int], ...]
    """Seconds after which a bot grabs, and its seat; the quickest first."""

    @property
    def closes_at(self) -> float:
        return self.since + (self.bots[0][0] if self.bots else WINDOW_SECONDS)

    @property
    def wake_at(self) -> float:
        return self.closes_at + GRACE

    @property
    def grabbers(self) -> tuple[int, ...]:
        return tuple(seat for seat in self.match.people if may_grab(self.round, seat))

    def view(self, setup: Setup) -> View:
        top, player = view(self.round, None).top, self.round.player
        focus = self.grabbers[0] if len(self.grabbers) == 1 else player
        return self.felt(say("window"), self.combos(focus))._replace(
            lines=(say("window.card", card=card_name(top) if top else ""),),
            seat_hint=say("hint.grab") if self.grabbers else None,
            lit=self.grabbers,
        )

    def arrival(self, setup: Setup) -> tuple[Effect, ...]:
        return (tunes.COUNT,)

    def raced(self, race: Race, at: float, setup: Setup) -> Step:
        presses = [p for p in race.presses if p.button in self.grabbers and p.at <= self.closes_at]
        return self._won(presses, at) if presses else go(self)

    def tick(self, at: float, setup: Setup) -> Step:
        if self.bots:
            return self._won([], at)
        match, round_ = passed(self.match, self.round)
        return go(onward.told(match, round_, round_.happenings, at))

    def _won(self, presses: list[Press], at: float) -> Step:
        racers = tuple(presses) or (Press(self.bots[0][1], self.closes_at),)
        seat = racers[0].button
        following = onward.moved(self.match, self.round, seat, Move(Do.GRAB), at)
        if isinstance(following, choosing.Point) and len(racers) > 1:
            following = replace(following, lead=lead(self, racers))
        return go(following, tunes.grab_tone(seat), grab_note(racers))


def window(match: Match, round_: Round, at: float) -> Window:
    bots = []
    for seat in round_.seats:
        if seat not in match.people:
            level, dice = onward.bot_level(match, seat), onward.bot_dice(match, seat)
            if (seconds := grab_after(view(round_, seat), level, dice)) is not None:
                bots.append((seconds, seat))
    return Window(match, round_, at, tuple(sorted(bots)))
