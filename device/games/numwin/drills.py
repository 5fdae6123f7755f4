"""The drills of a Num Win practice: two grabs, and a count."""

from dataclasses import replace
from functools import partial
from typing import Any

from device.games.numwin import say
from device.games.numwin.cards import card_name, counted, explanation, face
from device.games.numwin.pages import OPENING, SCORING, Reading
from device.model import tunes
from device.model.effects import Effect
from device.model.inputs import Race
from device.model.text import Text, figure
from device.model.view import (
    FACE_DOWN,
    PAUSE_HINT,
    Cards,
    Chip,
    Combo,
    Combos,
    View,
    on_card,
)
from device.scenes.base import BoxState, Choice, Owner, Playing, Step, go, next_scene, stay
from device.scenes.menu import Menu, leads_to
from rules.match import AnyMatch
from rules.numwin.cards import Card, Kind, can_pair
from rules.numwin.score import score_combo
from rules.numwin.state import Plan
from rules.sheet import SEATS

YOURS = Card(7, colour=1)
DISCARDS = (Card(3, colour=2), Card(7, Kind.SHADOW), Card(7))
SECONDS, LAPS = 3.0, 5

MINE = (Card(2, colour=3), Card(5))
THEIRS = (Card(11, colour=1), Card(8, Kind.SHADOW), Card(8, colour=2))
WANTED, CARDS_LEFT = Card(8), 60

ECLIPSED = (Card(4, Kind.RAINBOW), Card(6, Kind.SHADOW), Card(6), Card(1, colour=2), Card(0))
GUESSES = {
    1: say("drill.count.shadow"),
    13: say("drill.count.eclipsed"),
    17: say("drill.count.free"),
}
"""Each total, and what is wrong with it where it is wrong. The house rule decides between two."""


class Drill(Playing[Plan, Any]):
    """Cards go by, and one of them pairs with yours."""

    name = "drill"
    urgent = True
    since: float
    turn: int = 0
    grabber: int | None = None

    @property
    def discard(self) -> Card:
        return DISCARDS[self.turn % len(DISCARDS)]

    @property
    def over(self) -> bool:
        """Whether it was grabbed rightly, or left alone for so long that nobody is trying."""
        right = self.grabber is not None and can_pair(self.discard, YOURS)
        return right or self.turn >= LAPS * len(DISCARDS)

    @property
    def wake_at(self) -> float | None:
        return None if self.over else self.since + SECONDS

    def view(self, box: BoxState) -> View:
        faces = (
            face(YOURS)._replace(note=say("drill.yours")),
            face(self.discard)._replace(note=say("discard")),
        )
        view = View(say("lesson.grab"), Cards(faces), hold_hint=PAUSE_HINT)
        if self.grabber is None:
            missed = self.turn and self.turn % len(DISCARDS) == 0
            return view._replace(
                lines=(say("drill.missed") if missed else say("drill.wait"),),
                seat_hint=say("hint.grab"),
                big_hint=say("hint.skip"),
                lit=self.match.people,
            )
        wrong = say("drill.shadow") if self.discard.kind is Kind.SHADOW else say("drill.wrong")
        return view._replace(
            title=self.who(self.grabber),
            lines=(say("drill.right") if self.over else wrong,),
            big_hint=say("hint.ok") if self.over else say("hint.skip"),
            lit=(self.grabber,),
        )

    def private_view(self, seat: int, box: BoxState) -> View | None:
        view = self.view(box)
        if seat in box.private and view.lines == (say("drill.wait"),):
            return view._replace(lines=(say("drill.wait.tap"),))
        return None

    def raced(self, race: Race, at: float, box: BoxState) -> Step:
        seat = _first_player(race, self.match)
        if self.grabber or not seat:
            return stay(self)
        grabbed = replace(self, grabber=seat, since=at, turn=self.turn % len(DISCARDS))
        return stay(grabbed, tunes.RIGHT if grabbed.over else tunes.WRONG)

    def tick(self, at: float, box: BoxState) -> Step:
        return stay(replace(self, turn=self.turn + 1, since=at, grabber=None), tunes.COUNT)

    def ok(self, at: float, box: BoxState) -> Step:
        return go(Remember(self.match, self.grabber or self.match.people[0]))


class Duel(Playing[Plan, Any]):
    """One player's two cards, against three of an opponent's."""

    name = "drill-opponent"
    seat: int

    @property
    def opponent(self) -> int:
        return SEATS[-2] if self.seat == SEATS[-1] else SEATS[-1]

    def table(self, line: Text, *, shown: bool = False, mark: tuple[int, int] = (0, 0)) -> View:
        def combo(seat: int, name: Text, cards: tuple[Card, ...]) -> Combo:
            faces = (face(card) if shown else FACE_DOWN for card in cards)
            placed = (
                each._replace(place=place, marked=(seat, place) == mark)
                for place, each in enumerate(faces, 1)
            )
            return Combo(Chip(seat, name), tuple(placed))

        mine = combo(self.seat, self.who(self.seat), MINE)
        theirs = combo(self.opponent, say("drill.opponent"), THEIRS)
        top = None if shown and not mark[0] else face(WANTED)
        combos = Combos((mine, theirs), None, mark[0] or self.opponent, top, None, CARDS_LEFT)
        return View(say("drill.steal"), combos, lines=(line,), hold_hint=PAUSE_HINT)


class Remember(Duel):
    """Shows the drill's cards face up, to be remembered."""

    def view(self, box: BoxState) -> View:
        return self.table(say("drill.remember"), shown=True)._replace(big_hint=say("hint.ok"))

    def ok(self, at: float, box: BoxState) -> Step:
        return go(Snatch(self.match, self.seat))


class Snatch(Duel):
    """The drill's discard, waiting to be grabbed."""

    urgent = True

    def view(self, box: BoxState) -> View:
        return self.table(say("drill.snatch"))._replace(
            seat_hint=say("hint.grab"), big_hint=say("hint.skip"), lit=self.match.people
        )

    def private_view(self, seat: int, box: BoxState) -> View | None:
        tap = self.view(box)._replace(lines=(say("drill.snatch.tap"),))
        return tap if seat in box.private else None

    def arrival(self, box: BoxState) -> tuple[Effect, ...]:
        return (tunes.COUNT,)

    def raced(self, race: Race, at: float, box: BoxState) -> Step:
        seat = _first_player(race, self.match)
        return go(Pick(self.match, seat), tunes.grab_tone(seat)) if seat else stay(self)

    def ok(self, at: float, box: BoxState) -> Step:
        return go(_scoring(self.match))


class Pick(Menu, Duel):
    """The drill's grabber points at the card that pairs."""

    @property
    def places(self) -> list[tuple[int, int]]:
        hands = ((self.seat, MINE), (self.opponent, THEIRS))
        return [(seat, place) for seat, cards in hands for place in range(1, len(cards) + 1)]

    def backdrop(self, box: BoxState) -> View:
        return self.table(say("point.pair-card"), mark=self.places[self.cursor])

    def entries(self, box: BoxState) -> list[Choice]:
        return [self._card(*place) for place in self.places]

    def _card(self, seat: int, place: int) -> Choice:
        text = say("point.own-place") if seat == self.seat else say("drill.their-place")
        picked = Picked(self.match, self.seat, seat, place)
        choice = leads_to(f"card-{seat}-{place}", text.given(place=place), picked)
        return choice._replace(on=on_card(place, seat), owner=Owner.PLAYERS)


class Picked(Duel):
    """Says whether the card that was pointed at pairs."""

    whose: int
    place: int

    @property
    def card(self) -> Card:
        return (MINE if self.whose == self.seat else THEIRS)[self.place - 1]

    def view(self, box: BoxState) -> View:
        if can_pair(self.card, WANTED):
            lines = say("drill.stolen"), say("drill.stolen.then")
        elif self.card.value == WANTED.value:
            lines = say("drill.shadow"), say("drill.penalty.theirs")
        else:
            own = self.whose == self.seat
            penalty = say("drill.penalty.own") if own else say("drill.penalty.theirs")
            lines = say("drill.that-was", card=card_name(self.card)), penalty
        view = self.table(lines[0], shown=True, mark=(self.whose, self.place))
        return view._replace(lines=lines, big_hint=say("hint.ok"))

    def arrival(self, box: BoxState) -> tuple[Effect, ...]:
        return (tunes.RIGHT if can_pair(self.card, WANTED) else tunes.WRONG,)

    def ok(self, at: float, box: BoxState) -> Step:
        right = can_pair(self.card, WANTED)
        return go(_scoring(self.match) if right else Remember(self.match, self.seat))


def _first_player(race: Race, match: AnyMatch) -> int | None:
    return next((press.button for press in race.presses if press.button in match.people), None)


def _scoring(match: AnyMatch) -> Reading:
    return Reading(match, SCORING, lambda match, at, box: Count(match))


class Count(Menu, Playing[Plan, Any]):
    """Asks what a combo is worth, until the right total is chosen."""

    name = "drill-count"
    wrong: tuple[int, ...] = ()

    def backdrop(self, box: BoxState) -> View:
        return View(
            say("drill.count"),
            Cards(tuple(map(face, ECLIPSED))),
            lines=(GUESSES[self.wrong[-1]],) if self.wrong else (),
            hold_hint=PAUSE_HINT,
        )

    def entries(self, box: BoxState) -> list[Choice]:
        left = (guess for guess in GUESSES if guess not in self.wrong)
        return [
            Choice(f"guess-{n}", figure(n), partial(self._guessed, n), owner=Owner.PLAYERS)
            for n in left
        ]

    def _guessed(self, guess: int, at: float) -> Step:
        if guess == score_combo(ECLIPSED, (), self.match.plan.eclipse).total:
            return go(CountedRight(self.match), tunes.RIGHT)
        return go(Count(self.match, (*self.wrong, guess)), tunes.WRONG)


class CountedRight(Playing[Plan, Any]):
    """Explains the total that was found."""

    name = "drill-count"

    def view(self, box: BoxState) -> View:
        score = score_combo(ECLIPSED, (), self.match.plan.eclipse)
        return View(
            say("drill.count.right", n=score.total),
            Cards(counted(score)),
            lines=explanation(score),
            big_hint=say("hint.ok"),
            hold_hint=PAUSE_HINT,
        )

    def ok(self, at: float, box: BoxState) -> Step:
        unread = box.flow_of(self.match).pages[len(OPENING) + len(SCORING) :]
        return go(Reading(self.match, unread, next_scene))
