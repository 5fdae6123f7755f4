"""The solutions are shown together, each player claims one, and the claims are confirmed."""

from dataclasses import replace
from functools import partial
from itertools import pairwise
from typing import Self

from device.games.tapboom import EXACT
from device.games.tapboom.words import BONUSES, CLAIMS, FLAWS, REASONS, SECRETS, say
from device.model.effects import StrayPress
from device.model.inputs import HOLD
from device.model.text import Text, figure
from device.model.view import PAUSE_HINT, Chip, Row, Solutions, View, on_row
from device.scenes.base import BoxState, Choice, Step, go, stay
from device.scenes.play.standings import Scores, Settling
from rules.tapboom.calculations import Terms, written
from rules.tapboom.events import Claimed, Plan
from rules.tapboom.points import NO_CLAIM, OTHER, points_for
from rules.tapboom.round import outcome, play, promoted, reopened
from rules.tapboom.solutions import why_above
from rules.tapboom.state import Round

SETTLED_SECONDS = 4.0
"""The wait after a press, in which its player may be on the way to a lower solution."""
GIVEN_UP_SECONDS = 18.0
"""The wait for a missing claim, long enough for a small screen to show every solution again."""


class Claiming(Settling[Plan, Round]):
    """A seat's button moves its claim down the list, and holding it moves it back up."""

    moved: int | None = None
    moved_at: float | None = None

    def listed(self, chips: tuple[Chip, ...], line: Text | None) -> View:
        round_ = self.round
        moved = self.moved if self.moved in round_.seats else None
        view = listing(round_, chips, moved)
        return view._replace(
            corner=view.corner or self.round_title(), lines=(line,) if line else ()
        )

    def choices(self, box: BoxState) -> list[Choice]:
        return [
            Choice(f"claim-{n}", CLAIMS[n], partial(self._toggled, seat, n), on_row(n), (seat,))
            for seat in self.round.claimers
            for n in range(1, OTHER + 1)
        ]

    def awaited(self, box: BoxState) -> tuple[int, ...]:
        return tuple(seat for seat in self.round.claimers if self.round.claim(seat) == NO_CLAIM)

    def pressed(self, seat: int, at: float, box: BoxState) -> Step:
        return self._moved(seat, 1, at)

    def repeated(self, seat: int, times: int, box: BoxState) -> Step:
        # The press itself has moved it down.
        since = None if self.moved_at is None else self.moved_at + (HOLD if times == 1 else 0.6)
        return self._moved(seat, -2 if times == 1 else -1, since)

    def confirmed(self) -> Step:
        return self.settled(*outcome(promoted(self.round, self.match.aided(EXACT))), Totals)

    def _toggled(self, seat: int, claim: int, at: float) -> Step:
        return stay(self._claimed(seat, NO_CLAIM if self.round.claim(seat) == claim else claim, at))

    def _moved(self, seat: int, by: int, at: float | None) -> Step:
        if seat not in self.round.claimers:
            return stay(self)
        return stay(self._claimed(seat, (self.round.claim(seat) + by) % len(CLAIMS), at))

    def _claimed(self, seat: int, claim: int, at: float | None) -> Self:
        moved = replace(self, moved=seat, moved_at=at)
        if self.reopened:
            return replace(moved, reopened=play(self.reopened, Claimed(seat, claim)))
        return moved.with_match(self.match.after(Claimed(seat, claim)))


class Walk(Claiming):
    name = "walk"

    @property
    def wake_at(self) -> float | None:
        if self.moved_at is None:
            return None
        return self.moved_at + (SETTLED_SECONDS if self.moved else GIVEN_UP_SECONDS)

    def view(self, box: BoxState) -> View:
        round_, awaited = self.round, self.awaited(box)
        chips = tuple(Chip(s, self.who(s), "out" if s in awaited else "in") for s in round_.seats)
        solo_line = self._verdict(round_.solo) if round_.solo and not round_.claimers else None
        return self.listed(chips, say("claims.how") if round_.claimers else solo_line)._replace(
            seat_hint=say("hint.mine") if round_.claimers else None,
            big_hint=say("hint.done"),
            lit=awaited,
        )

    def private_view(self, seat: int, box: BoxState) -> View | None:
        if seat not in box.private or seat not in self.round.present:
            return None
        line = self._verdict(seat) if seat in self.round.checked else say("claims.tap")
        return self.view(box)._replace(lines=(line,))

    def ok(self, at: float, box: BoxState) -> Step:
        if not self.round.claimers:
            return self.confirmed()
        # Someone is about to score nothing, so the next press must be a considered one.
        return go(Claims(self.match), *([StrayPress()] if self.awaited(box) else []))

    def tick(self, at: float, box: BoxState) -> Step:
        awaited = self.awaited(box)
        if awaited and self.moved:
            return stay(replace(self, moved=None))
        if len(awaited) == len(self.round.claimers):
            return stay(replace(self, moved=None, moved_at=None))
        return go(Claims(self.match))

    def _verdict(self, seat: int) -> Text:
        round_ = self.round
        terms, claim = round_.checked[seat], round_.claim(seat)
        if flaw := round_.flaw(terms):
            return FLAWS[flaw] if terms else say("enter.nothing")
        if claim == OTHER:
            return say("yours.other", n=sum(terms))
        return say("yours.best") if claim == 1 else say("yours", place=CLAIMS[claim])


class Claims(Claiming):
    name = "claims"

    def view(self, box: BoxState) -> View:
        round_, silent = self.round, self.awaited(box)
        chips = tuple(
            Chip(s, self.who(s), "blinking" if s in silent else "in", CLAIMS[round_.claim(s)])
            for s in round_.seats
        )
        line = say("claims.check")
        if silent:
            who = self.who(silent[0]) if len(silent) == 1 else tuple(map(figure, silent))
            line = say("claims.silent", who=who, n=len(silent))
        return self.listed(chips, line)._replace(
            seat_hint=say("hint.change") if round_.claimers else None,
            big_hint=say("hint.sure") if silent else say("hint.confirm"),
            lit=tuple(seat for seat in round_.claimers if seat not in silent),
            blinking=silent,
        )

    def ok(self, at: float, box: BoxState) -> Step:
        return self.confirmed()


class Totals(Scores):
    """The standings, in which a player who notices a wrong claim presses to reopen it."""

    def view(self, box: BoxState) -> View:
        return super().view(box)._replace(seat_hint=say("hint.fix"))

    def choices(self, box: BoxState) -> list[Choice]:
        return [self.as_press(seat, "fix", say("fix"), box) for seat in self.match.people]

    def pressed(self, seat: int, at: float, box: BoxState) -> Step:
        round_ = reopened(self.match)
        if seat not in round_.claimers:
            return stay(self)
        return go(Claims(self.match, round_, self.back, moved=seat))


def listing(round_: Round, chips: tuple[Chip, ...], moved: int | None) -> View:
    _, target, bonus = round_.deal
    terms = [solution.terms for solution in round_.solutions]
    reasons = [
        REASONS[why_above(better, worse, target)].given(place=CLAIMS[place])
        for place, (better, worse) in enumerate(pairwise(terms), 1)
    ]
    notes = [None, *reasons, SECRETS.get(bonus or "", say("why.other"))]
    rows = tuple(
        row(round_, claim, calculation, note)._replace(
            claimed_by=tuple(seat for seat in round_.seats if round_.claim(seat) == claim)
        )
        for claim, calculation, note in zip(
            range(1, OTHER + 1), [*terms, None], notes, strict=False
        )
    )
    claim = round_.claim(moved) if moved else 0
    return View(
        say("target", n=target) if sum(terms[0]) == target else say("target.missed", n=target),
        Solutions(rows, claim - 1 if claim else None, chips, moved),
        corner=BONUSES[bonus].name if bonus else None,
        hold_hint=PAUSE_HINT,
    )


def row(round_: Round, claim: int, terms: Terms | None, note: Text | None) -> Row:
    """One row of the list. With no terms, it stands for every calculation that is not listed."""
    points = say("points", n=points_for(claim, round_.deal.bonus))
    if terms is None:
        return Row(CLAIMS[claim], say("other"), None, points, (), note)
    return Row(CLAIMS[claim], figure(written(terms)), figure(f"= {sum(terms)}"), points, (), note)
