"""The solutions are shown together, each player claims one, and the claims are confirmed."""

from dataclasses import replace
from functools import partial
from typing import Self

from device.games.tapboom.cards import TapBoomScene, as_checked
from device.games.tapboom.listing import listing
from device.games.tapboom.words import CLAIMS, FLAWS, say
from device.model.effects import StrayPress
from device.model.inputs import HOLD
from device.model.text import Text, figure
from device.model.view import Cards, Chip, View, on_row
from device.scenes.base import BoxState, Choice, Owner, Step, go, stay
from device.scenes.menu import Menu
from device.scenes.play.standings import Scores, Settling
from rules.tapboom.calculations import written
from rules.tapboom.events import Claimed, Plan
from rules.tapboom.points import NO_CLAIM, OTHER
from rules.tapboom.round import (
    TapBoom,
    check_of,
    counted_as,
    exact_is_first,
    outcome,
    play,
    promoted,
    reopened,
)
from rules.tapboom.state import Round

SETTLED_SECONDS = 4.0
"""The wait after a press, in which its player may be on the way to a lower solution."""
GIVEN_UP_SECONDS = 18.0
"""The wait for a missing claim, long enough for a small screen to show the list a few times."""


class Claiming(Settling[Plan, Round]):
    """A seat's button moves its claim down the list, and holding it moves it back up."""

    moved: int | None = None
    moved_at: float | None = None
    arriving: bool = False
    """Whether the solutions are turned over as the scene is entered."""

    @property
    def aided(self) -> set[int]:
        return exact_is_first(self.round, self.match)

    def listed(self, chips: tuple[Chip, ...], line: Text | None, reader: int | None) -> View:
        """The list as the table sees it, or as a `reader` does on their own phone."""
        round_ = self.round
        moved = reader or (self.moved if self.moved in round_.seats else None)
        private = bool(reader)
        view = listing(round_, chips, self.aided, moved, private=private, arriving=self.arriving)
        return view._replace(
            corner=view.corner or self.round_title(), lines=(line,) if line else ()
        )

    def seen_by(self, reader: int | None, box: BoxState) -> View:
        raise NotImplementedError

    def view(self, box: BoxState) -> View:
        return self.seen_by(None, box)

    def private_view(self, seat: int, box: BoxState) -> View | None:
        playing = seat in box.private and seat in self.round.present
        return self.seen_by(seat, box) if playing else None

    def choices(self, box: BoxState) -> list[Choice]:
        def claiming(seat: int, n: int) -> Choice:
            text, on = (CLAIMS[n], on_row(n)) if n else (say("claims.nothing"), None)
            return Choice(f"claim-{n}", text, partial(self._picked, seat, n), on, (seat,))

        claims = (*range(1, OTHER + 1), NO_CLAIM)
        return [claiming(seat, n) for seat in self.round.claimers for n in claims]

    def awaited(self, box: BoxState) -> tuple[int, ...]:
        return tuple(seat for seat in self.round.claimers if seat not in self.round.claims)

    def pressed(self, seat: int, at: float, box: BoxState) -> Step:
        return self._moved(seat, 1, at)

    def repeated(self, seat: int, times: int, box: BoxState) -> Step:
        # The press itself has moved it down.
        since = None if self.moved_at is None else self.moved_at + (HOLD if times == 1 else 0.6)
        return self._moved(seat, -2 if times == 1 else -1, since)

    def confirmed(self) -> Step:
        return self.settled(*outcome(promoted(self.round, self.aided)), Totals)

    def verdict(self, seat: int) -> Text:
        """What the box made of a calculation that it checked."""
        round_ = self.round
        terms = round_.checked[seat]
        claim = check_of(round_, terms)
        if flaw := round_.flaw(terms):
            return FLAWS[flaw] if terms else say("enter.nothing")
        if seat in self.aided and counted_as(round_, seat, claim) != claim:
            return say("yours.exact")
        if claim == OTHER:
            return say("yours.other", n=sum(terms))
        return say("yours.best") if claim == 1 else say("yours", place=CLAIMS[claim])

    def _picked(self, seat: int, claim: int, at: float) -> Step:
        if self.round.claims.get(seat) == claim:
            return stay(self)
        return stay(self._claimed(seat, claim, at))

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
    """The five solutions, where the Nth is claimed with N presses."""

    name = "walk"
    arriving: bool = True

    @property
    def wake_at(self) -> float | None:
        if self.moved_at is None:
            return None
        return self.moved_at + (SETTLED_SECONDS if self.moved else GIVEN_UP_SECONDS)

    def seen_by(self, reader: int | None, box: BoxState) -> View:
        round_, awaited = self.round, self.awaited(box)
        chips = tuple(Chip(s, self.who(s), "out" if s in awaited else "in") for s in round_.seats)
        how = say("claims.tap") if reader or box.all_on_phones(box.seats) else say("claims.how")
        line = how if reader or round_.claimers else None
        if (own := reader or round_.solo) and own in round_.checked:
            line = self.verdict(own)
        return self.listed(chips, line, reader)._replace(
            seat_hint=say("hint.claim") if round_.claimers else None,
            big_hint=say("hint.done"),
            lit=awaited,
        )

    def ok(self, at: float, box: BoxState) -> Step:
        if not self.round.claimers:
            return self.confirmed()
        # Someone is about to score nothing, so the next press must be a considered one.
        return go(Claims(self.match), *([StrayPress()] if self.awaited(box) else []))

    def resumed(self, match: TapBoom, at: float, box: BoxState) -> Self:
        return replace(self, match=match, arriving=False)

    def tick(self, at: float, box: BoxState) -> Step:
        awaited = self.awaited(box)
        if awaited and self.moved:
            return stay(replace(self, moved=None))
        if len(awaited) == len(self.round.claimers):
            return stay(replace(self, moved=None, moved_at=None))
        return go(Claims(self.match))


class Claims(Claiming):
    """Shows who claims what, for the table to confirm."""

    name = "claims"

    def seen_by(self, reader: int | None, box: BoxState) -> View:
        round_, silent = self.round, self.awaited(box)
        chips = tuple(
            Chip(s, self.who(s), "blinking" if s in silent else "in", CLAIMS[round_.claim(s)])
            for s in round_.seats
        )
        line = say("claims.check")
        if silent:
            who = self.who(silent[0]) if len(silent) == 1 else tuple(map(figure, silent))
            line = say("claims.silent", who=who, n=len(silent))
        return self.listed(chips, line, reader)._replace(
            seat_hint=say("hint.change") if round_.claimers else None,
            big_hint=say("hint.sure") if silent else say("hint.confirm"),
            lit=tuple(seat for seat in round_.claimers if seat not in silent),
            blinking=silent,
        )

    def ok(self, at: float, box: BoxState) -> Step:
        return self.put_to_the_table(self._disputed())

    def put_to_the_table(self, seats: tuple[int, ...]) -> Step:
        return go(Overrule(self.match, self, seats)) if seats else self.confirmed()

    def upheld(self, seat: int) -> Step:
        """Go back to the claims, with this seat's as it was scored."""
        return go(self._claimed(seat, reopened(self.match).claim(seat), None))

    def _disputed(self) -> tuple[int, ...]:
        """The seats whose claim is neither the one that was scored, nor what the box found."""
        if not self.reopened:
            return ()
        now, before = self.reopened, reopened(self.match)
        return tuple(
            seat
            for seat, terms in sorted(now.checked.items())
            if now.claim(seat) not in (before.claim(seat), check_of(now, terms))
        )


class Overrule(Menu, TapBoomScene):
    """Shows the table a calculation that the box checked, before another claim replaces it."""

    name = "overrule"
    claims: Claims
    seats: tuple[int, ...]
    """The seats that are still to be asked about. This is the first one's turn."""

    @property
    def fixing(self) -> bool:
        return True

    def backdrop(self, box: BoxState) -> View:
        round_, seat = self.claims.round, self.seats[0]
        terms = round_.checked[seat]
        flaw = round_.flaw(terms)
        line = FLAWS[flaw] if flaw else figure(written(terms))
        return View(
            say("overrule", who=self.who(seat)),
            Cards(as_checked(round_, seat)),
            lines=(line if terms else say("enter.nothing"),),
            hold_hint=say("hint.back"),
        )

    def entries(self, box: BoxState) -> list[Choice]:
        claims, seat = self.claims, self.seats[0]
        others = tuple(s for s in self.match.people if s != seat and s not in box.hardware.away)
        yes = say("overrule.yes", place=CLAIMS[claims.round.claim(seat)])
        return [
            Choice("no", say("overrule.no"), lambda at: claims.upheld(seat), owner=Owner.PLAYERS),
            Choice(
                "yes",
                yes,
                lambda at: claims.put_to_the_table(self.seats[1:]),
                owner=others or Owner.PLAYERS,
            ),
        ]

    def held(self, at: float, box: BoxState) -> Step:
        return self.claims.upheld(self.seats[0])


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
