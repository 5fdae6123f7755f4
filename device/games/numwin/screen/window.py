"""The seconds in which a discard may be grabbed."""

from dataclasses import replace

from device.games.numwin import say
from device.games.numwin.cards import card_name, face
from device.games.numwin.grab import SHOWN_SECONDS, grab_effects, lead
from device.games.numwin.screen.asking import moved
from device.games.numwin.screen.caption import captioned, timings
from device.games.numwin.screen.choosing import Point
from device.games.numwin.screen.movements import Movements, in_place
from device.games.numwin.screen.table import NO_MOVE, TableScene
from device.games.numwin.screen.told import LastMove, tell
from device.model import tunes
from device.model.effects import Effect, StrayPress
from device.model.inputs import Press, Race
from device.model.view import DISCARD, Timer, View
from device.scenes.base import AnyPlaying, BoxState, Step, go, stay
from rules.numwin.moves import Did, Do, Move
from rules.numwin.screen import Moved, NoGrab, OnScreen, Reflexes, bots_grabs, present, racers
from rules.numwin.view import Lies, view

GRACE = 0.05
"""A press is heard of a little after it began, and must not lose to a timer for that."""
PHONE_GRACE = 0.35
"""A phone's press has the Wi-Fi to cross, and its race is then held open for the others."""
TURNING_SECONDS = 0.3


class GrabWindow(TableScene):
    """A race for the discard, between people's presses and the bots' reflexes."""

    name = "window"
    urgent = True
    since: float
    seconds: float
    bots: Reflexes
    grace: float = GRACE

    @property
    def closes_at(self) -> float:
        """A bot that is slower than the window grabs as it closes."""
        return self.since + min([self.seconds, *(wait for wait, _ in self.bots)])

    @property
    def wake_at(self) -> float:
        return self.closes_at + self.grace

    @property
    def grabbers(self) -> tuple[int, ...]:
        return racers(self.match)

    def view(self, box: BoxState) -> View:
        seen, top = view(self.round, None), self.round.discards[-1]
        focus = self.grabbers[0] if len(self.grabbers) == 1 else seen.player
        # A small screen shows one combo, so it shows any that has this value in plain sight.
        for seat, spots in seen.combos.items():
            values = [spot.card.value for spot in spots if spot.card and spot.lies is Lies.FACE_UP]
            focus = seat if top.value in values else focus
        swapped = [(h.seat, h.place) for h in seen.happenings if h.kind is Did.SWAPPED]
        return self.framed(say("window"), self.combos(focus, swapped))._replace(
            lines=(say("window.card", card=card_name(top)),),
            timer=Timer(self.since, self.since + self.seconds),
            seat_hint=say("hint.grab") if self.grabbers else None,
            lit=self.grabbers,
            blinking=(),
            movements=self._movements(),
        )

    def _movements(self) -> Movements:
        """The card can be read from the race's first moment, even while it is on its way."""
        top = face(self.round.discards[-1])
        on_its_way = tuple(each._replace(leaves_as=each.lands_as) for each in self.last.movements)
        return on_its_way or (in_place("turned", DISCARD, top, self.since, TURNING_SECONDS),)

    def private_view(self, seat: int, box: BoxState) -> View | None:
        if seat not in box.private:
            return None
        top = card_name(self.round.discards[-1])
        line = say("window.tap") if seat in self.grabbers else say("window.watch")
        return self.addressed(self.view(box), seat)._replace(lines=(line.given(card=top),))

    def pressed(self, seat: int, at: float, box: BoxState) -> Step:
        """A press that took a player's cards back would go on to count as their grab."""
        return stay(self)

    def arrival(self, box: BoxState) -> tuple[Effect, ...]:
        return (tunes.COUNT,)

    def raced(self, race: Race, at: float, box: BoxState) -> Step:
        presses = [p for p in race.presses if p.button in self.grabbers and p.at <= self.closes_at]
        return self._won(tuple(presses), at, box) if presses else stay(self)

    def tick(self, at: float, box: BoxState) -> Step:
        if box.private and self.grace < PHONE_GRACE:
            return stay(replace(self, grace=PHONE_GRACE))
        return go(left_to_the_bots(self.match, self.bots, self.last, at, box))

    def slapped(self, at: float, box: BoxState) -> Step:
        return stay(self, StrayPress())

    def _won(self, presses: tuple[Press, ...], at: float, box: BoxState) -> Step:
        seat = presses[0].button
        following = moved(self.match, Moved(seat, Move(Do.GRAB)), at, box)
        if isinstance(following, Point):
            margin = lead(self, presses) if len(presses) > 1 else None
            following = replace(following, lead=margin, alone_until=at + SHOWN_SECONDS)
        return go(following, *grab_effects(self, presses))


def window(match: OnScreen, at: float, box: BoxState) -> AnyPlaying:
    if racers(match):
        return GrabWindow(match, at, timings(match, box).window, bots_grabs(match))
    return left_to_the_bots(match, bots_grabs(match), NO_MOVE, at, box)


def left_to_the_bots(
    match: OnScreen, bots: Reflexes, last: LastMove, at: float, box: BoxState
) -> AnyPlaying:
    for _, seat in bots:
        if seat not in present(match):  # someone may have taken its place in a pause
            return moved(match, Moved(seat, Move(Do.GRAB)), at, box)
    before, match = match.state.round, match.after(NoGrab())
    return captioned(match, tell(before, match.state.round), last, at, box)
