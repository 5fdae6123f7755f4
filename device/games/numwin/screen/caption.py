"""Say what just moved, a page at a time."""

from collections.abc import Iterator
from typing import NamedTuple

from device.games.numwin import PACE, say
from device.games.numwin.cards import card_name, face
from device.games.numwin.grab import grab_effects
from device.games.numwin.screen.table import TableScene
from device.model import tunes
from device.model.effects import Effect, StrayPress
from device.model.inputs import Press
from device.model.text import Text, figure
from device.model.view import FACE_DOWN, Banner, View
from device.scenes.base import AnyPlaying, BoxState, Step, go, next_scene
from rules.match import AnyMatch
from rules.numwin.moves import Did, Happening
from rules.numwin.screen import OnScreen, present, racers


class Timings(NamedTuple):
    """The seconds that each kind of caption and a grab window last, at one pace."""

    brief: float
    """A caption with nothing to remember."""
    move: float
    """A caption in which a card takes a place."""
    event: float
    """Any other caption: an action, a grab's result, a call."""
    window: float


TIMINGS = {
    "slow": Timings(2.0, 2.0, 2.0, 3.0),
    "normal": Timings(0.4, 0.7, 1.4, 1.6),
    "fast": Timings(0.3, 0.5, 1.0, 1.2),
}


SECOND_TAP = 0.5
"""The least time between a phone's move and the grab window, which a double tap must not reach."""


def timings(match: AnyMatch, box: BoxState) -> Timings:
    return TIMINGS["slow" if match.practice else box.settings.rule(PACE)]


NOTHING_TO_REMEMBER = (Did.DREW, Did.DISCARDED, Did.GRABBED)
ONE_LINE = (Did.DREW, Did.TOOK, Did.DISCARDED, Did.ADDED, Did.SWAPPED)
CARD_IN_PLAY = (Did.TOOK, Did.ADDED, Did.GRABBED, Did.RIGHT_GRAB, Did.WRONG_GRAB, Did.REVEALED)
TUNES = {Did.RIGHT_GRAB: tunes.RIGHT, Did.WRONG_GRAB: tunes.WRONG, Did.CALLED: tunes.SLAP}
CAPTIONS = {
    Did.DREW: say("did.drew"),
    Did.TOOK: say("did.took"),
    Did.DISCARDED: say("did.discarded"),
    Did.ADDED: say("did.added"),
    Did.SWAPPED: say("did.swapped"),
    Did.SWIPED: say("did.swiped"),
    Did.FLIPPED: say("did.flipped"),
    Did.REVEALED: say("did.revealed"),
    Did.FLASHED: say("did.flashed"),
    Did.DECLINED: say("did.declined"),
    Did.GRABBED: say("did.grabbed"),
    Did.RIGHT_GRAB: say("did.right-grab"),
    Did.WRONG_GRAB: say("did.wrong-grab"),
    Did.PENALTY: say("did.penalty"),
    Did.REFILLED: say("did.refilled"),
    Did.CALLED: say("last-turns"),
    Did.DECK_RAN_OUT: say("did.deck-ran-out"),
}
"""The words for each kind of happening. A kind that has none is not shown."""


class Caption(TableScene):
    name = "result"
    since: float
    happenings: tuple[Happening, ...]
    timings: Timings

    @property
    def wake_at(self) -> float:
        last, seat = self.page[-1][:2]
        if last is Did.DISCARDED and seat in present(self.match):
            return self.since + SECOND_TAP
        if last in NOTHING_TO_REMEMBER:
            return self.since + self.timings.brief
        return self.since + (self.timings.move if last in ONE_LINE else self.timings.event)

    @property
    def page(self) -> tuple[Happening, ...]:
        """The happenings on show: as many as fit two lines under one name."""
        first = self.happenings[0]
        short = [h for h in self.happenings[:2] if h.seat == first.seat and h.kind in ONE_LINE]
        return tuple(short) if len(short) == 2 else (first,)

    def view(self, box: BoxState) -> View:
        page, seat = self.page, self.happenings[0].seat
        if page[0].kind is Did.CALLED:
            title, banner = say("call.by", who=self.who(seat)), Banner(say("num-win!"), seat=seat)
            return View(title, banner, lines=(CAPTIONS[Did.CALLED],), big_hint=say("hint.skip"))
        marks = [m for h in page for m in ((h.seat, h.place), (h.target_seat, h.target_place))]
        theirs = page[-1].target_seat if not page[-1].place else 0
        combos = self.combos(theirs or seat, marks)._replace(acting=seat)
        if page[0].card and page[0].kind in CARD_IN_PLAY:
            combos = combos._replace(held=face(page[0].card))
        if racers(self.match):  # it is turned over when the race starts
            combos = combos._replace(discard=FACE_DOWN._replace(label=figure("?")))
        lines = tuple(line for happening in page for line in self._lines(happening))
        return self.framed(self.who(seat), combos)._replace(
            lines=lines,
            seat_hint=say("absent.back") if self.absent else None,
            big_hint=say("hint.skip"),
        )

    def ok_owner(self, box: BoxState) -> tuple[int, ...]:
        """No player's phone skips: the others are reading, and a second tap would be a move."""
        return ()

    def arrival(self, box: BoxState) -> tuple[Effect, ...]:
        kind, seat = self.page[0][:2]
        if kind is Did.GRABBED:  # a bot's, which needs no window
            return grab_effects(self, (Press(seat, self.since),))
        return tuple(TUNES[h.kind] for h in self.page if h.kind in TUNES)

    def tick(self, at: float, box: BoxState) -> Step:
        return go(captioned(self.match, self.happenings[len(self.page) :], at, box))

    def ok(self, at: float, box: BoxState) -> Step:
        following = self.tick(at, box).scene
        # Drumming skips captions, and must stop short of a person's move.
        return go(following, StrayPress()) if following.awaited(box) else go(following)

    def _lines(self, happening: Happening) -> Iterator[Text]:
        kind, seat, place, whose, target, card = happening
        yield CAPTIONS[kind].given(place=place, card=card_name(card) if card else "")
        if whose == seat:
            yield say("did.target.own", target=target)
        elif whose:
            yield say("did.target", target=target, whose=self.who(whose))
        elif kind is Did.PENALTY and card:
            yield say("did.barred")


def captioned(
    match: OnScreen, happenings: tuple[Happening, ...], at: float, box: BoxState
) -> AnyPlaying:
    happenings = tuple(h for h in happenings if h.kind in CAPTIONS)
    if not happenings:
        return next_scene(match, at, box)
    return Caption(match, at, happenings, timings(match, box))
