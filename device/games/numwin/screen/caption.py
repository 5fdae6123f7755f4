"""Shows what just moved, one happening at a time."""

from typing import NamedTuple

from device.games.numwin import PACE, say
from device.games.numwin.grab import grab_effects
from device.games.numwin.screen.movements import Place
from device.games.numwin.screen.table import TableScene, onward
from device.games.numwin.screen.told import LastMove, Told
from device.model import tunes
from device.model.effects import Effect, StrayPress
from device.model.inputs import Press
from device.model.text import figure
from device.model.view import DISCARD, FACE_DOWN, Banner, Combos, View, on_card
from device.scenes.base import AnyPlaying, BoxState, Step, go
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
MOVING_SHARE, LONGEST_MOVE = 0.95, 1.25
"""Cards move for this share of a caption, and for no more than these seconds."""

NOTHING_TO_REMEMBER = (Did.DISCARDED, Did.GRABBED)
TAKES_A_PLACE = (Did.ADDED, Did.SWAPPED, Did.REFILLED)
TUNES = {Did.RIGHT_GRAB: tunes.RIGHT, Did.WRONG_GRAB: tunes.WRONG, Did.CALLED: tunes.SLAP}
TO_BE_RACED_FOR = FACE_DOWN._replace(label=figure("?"))


def timings(match: AnyMatch, box: BoxState) -> Timings:
    return TIMINGS["slow" if match.practice else box.settings.rule(PACE)]


class Caption(TableScene):
    """Tells of a move, page by page, while its cards travel."""

    name = "result"
    since: float
    seconds: float
    pages: tuple[Told, ...]
    """The happening on show, and those still to come."""

    @property
    def wake_at(self) -> float:
        return self.since + self.seconds

    @property
    def happening(self) -> Happening:
        return self.pages[0].happening

    def view(self, box: BoxState) -> View:
        return self._view(None)

    def private_view(self, seat: int, box: BoxState) -> View | None:
        return self.addressed(self._view(seat), seat) if seat in box.private else None

    def ok_owner(self, box: BoxState) -> tuple[int, ...]:
        """No player's phone skips: the others are reading, and a second tap would be a move."""
        return ()

    def arrival(self, box: BoxState) -> tuple[Effect, ...]:
        kind, seat = self.happening[:2]
        if kind is Did.GRABBED:  # a bot's, which needs no window
            return grab_effects(self, (Press(seat, self.since),))
        return (TUNES[kind],) if kind in TUNES else ()

    def tick(self, at: float, box: BoxState) -> Step:
        return go(captioned(self.match, self.pages[1:], LastMove(self.last.told), at, box))

    def ok(self, at: float, box: BoxState) -> Step:
        following = self.tick(at, box).scene
        # Drumming skips captions, and must stop short of a person's move.
        return go(following, StrayPress()) if following.awaited(box) else go(following)

    def _view(self, reader: int | None) -> View:
        seat, line = self.happening.seat, self.sentence(self.pages[0], reader)
        if self.happening.kind is Did.CALLED:
            banner = Banner(say("num-win!"), seat=seat)
            return View(line, banner, lines=(say("last-turns"),), big_hint=say("hint.skip"))
        combos, movements = self._table(), self.last.movements
        if racers(self.match):  # it is turned over when the race starts
            combos = combos._replace(discard=TO_BE_RACED_FOR)
            movements = tuple(
                each._replace(lands_as=TO_BE_RACED_FOR) if each.target == DISCARD else each
                for each in movements
            )
        return self.framed(self.who(seat), combos)._replace(
            lines=(line,),
            seat_hint=say("absent.back") if self.absent else None,
            big_hint=say("hint.skip"),
            movements=movements,
        )

    def _table(self) -> Combos:
        """The table once this page's cards have moved, and before those of the next have."""
        page, (kind, seat, place, whose, target, _) = self.pages[0], self.happening
        marks: list[Place] = [] if kind is Did.WRONG_GRAB else [(seat, place), (whose, target)]
        if kind is Did.RIGHT_GRAB:
            marks.append((seat, page.seen.combos[seat][place - 1].partner))
        table = self.combos(seat if place else whose or seat, marks, page.seen)
        to_come = {
            each.target
            for later in self.pages[1:]
            for each in later.movements
            if each.kind == "dealt"
        }
        refused = {each.target for each in page.movements if each.lands_as.wrong}
        combos = tuple(
            combo._replace(
                faces=tuple(
                    shown._replace(wrong=on in refused)
                    for number, shown in enumerate(combo.faces, 1)
                    if (on := on_card(number, combo.chip.seat)) not in to_come
                )
            )
            for combo in table.combos
        )
        discard = table.discard and table.discard._replace(wrong=DISCARD in refused)
        return table._replace(combos=combos, acting=seat, discard=discard)


def captioned(
    match: OnScreen, pages: tuple[Told, ...], last: LastMove, at: float, box: BoxState
) -> AnyPlaying:
    if not pages:
        return onward(match, last, at, box)
    seconds = _seconds(match, pages[0].happening, timings(match, box))
    last = last.then(pages[0], at, min(MOVING_SHARE * seconds, LONGEST_MOVE))
    return Caption(match, at, seconds, pages, last=last)


def _seconds(match: OnScreen, happening: Happening, timings: Timings) -> float:
    if happening.kind is Did.DISCARDED and happening.seat in present(match):
        return SECOND_TAP
    if happening.kind in NOTHING_TO_REMEMBER:
        return timings.brief
    return timings.move if happening.kind in TAKES_A_PLACE else timings.event
