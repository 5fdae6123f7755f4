"""Practice: lay one calculation of each kind on the box, and be told what is wrong with it."""

from dataclasses import replace
from typing import NamedTuple

from device.games.tapboom.cards import TapBoomScene, next_use
from device.games.tapboom.hand import Hand
from device.games.tapboom.words import FLAWS, say
from device.model import tunes
from device.model.effects import OpenMenu
from device.model.text import Text, figure
from device.model.view import Cards, Face, View, on_card
from device.scenes.base import BoxState, Choice, Step, go, stay
from rules.tapboom.calculations import SIGNS, Terms, Use, cards_of, flaw, laid, written
from rules.tapboom.solutions import solve

TRIES = 2
"""The tries before the answer is shown, so that nobody is stuck."""


class Puzzle(NamedTuple):
    hand: tuple[int, ...]
    target: int
    task: Text
    wants_fewest: bool = False

    @property
    def best(self) -> Terms:
        return solve(self.hand, self.target, "easy", limit=1)[0].terms

    def mistake(self, terms: Terms) -> Text | None:
        result, best = sum(terms), self.best
        if its_flaw := flaw(terms, len(self.hand)):
            return FLAWS[its_flaw] if terms else say("enter.nothing")
        if result > self.target:
            return say("exercise.over", n=result)
        if result < sum(best):
            return say("exercise.short", n=result)
        if self.wants_fewest and len(cards_of(terms)) > len(cards_of(best)):
            return say("exercise.too-many")
        return None


PUZZLES = (
    Puzzle((1, 4, 7), 11, say("exercise.add")),
    Puzzle((3, 7, 8), 12, say("exercise.subtract")),
    Puzzle((1, 4, 6), 12, say("exercise.double")),
    Puzzle((2, 5, 7), 14, say("exercise.fewest"), wants_fewest=True),
    Puzzle((3, 5, 8), 12, say("exercise.impossible")),
)


class Exercise(TapBoomScene):
    """One small hand, whose calculation is laid card by card."""

    name = "exercise"
    on_hold = (OpenMenu(),)
    number: int = 0
    misses: int = 0
    uses: tuple[Use, ...] = ("unused",) * 3
    reached: int = 0
    """The index of the card that a seat's button turns."""
    judged: bool = False

    @property
    def puzzle(self) -> Puzzle:
        return PUZZLES[self.number]

    @property
    def terms(self) -> Terms:
        cards = zip(self.puzzle.hand, self.uses, strict=True)
        return laid(sign * card for card, use in cards for sign in SIGNS[use])

    def view(self, box: BoxState) -> View:
        puzzle, reached = self.puzzle, None if self.judged else self.reached
        faces = tuple(
            Face(figure(card), use=use, marked=index == reached)
            for index, (card, use) in enumerate(zip(puzzle.hand, self.uses, strict=True))
        )
        view = View(
            say("target", n=puzzle.target),
            Cards(faces),
            corner=figure(f"{self.number + 1}/{len(PUZZLES)}"),
            hold_hint=say("hint.menu"),
        )
        if self.judged:
            again = self._mistake and self.misses < TRIES
            hint = say("hint.again") if again else say("hint.next")
            return view._replace(lines=self._verdict(), big_hint=hint)
        return view._replace(
            lines=(puzzle.task,),
            seat_hint=say("hint.use"),
            big_hint=say("hint.check") if self._on_last_card else say("hint.next-card"),
            lit=self.match.people,
        )

    def private_view(self, seat: int, box: BoxState) -> View | None:
        if self.judged or seat not in box.private or seat not in self.match.people:
            return None
        view = self.view(box)
        return view._replace(lines=(*view.lines, say("round.lay")))

    def ok_owner(self, box: BoxState) -> tuple[int, ...]:
        return self.match.people if self.judged or self._on_last_card else ()

    def choices(self, box: BoxState) -> list[Choice]:
        """Whoever points at a card needs no cursor, so the big button then checks."""

        def choice(index: int, card: int) -> Choice:
            def take(at: float) -> Step:
                return stay(replace(self._turned(index), reached=len(self.uses) - 1))

            return Choice(
                f"card-{card}",
                figure(card),
                take,
                on_card(index + 1),
                self.match.people,
                repeats=True,
            )

        return [] if self.judged else [choice(*each) for each in enumerate(self.puzzle.hand)]

    def pressed(self, seat: int, at: float, box: BoxState) -> Step:
        turns = seat in self.match.people and not self.judged
        return stay(self._turned(self.reached) if turns else self)

    def stepped(self, by: int, box: BoxState) -> Step:
        return stay(replace(self, reached=(self.reached + by) % len(self.uses)))

    def ok(self, at: float, box: BoxState) -> Step:
        wrong = self._mistake is not None
        if not self.judged and not self._on_last_card:
            return self.stepped(1, box)
        if not self.judged:
            judged = replace(self, judged=True, misses=self.misses + wrong)
            return stay(judged, tunes.WRONG if wrong else tunes.RIGHT)
        if wrong and self.misses < TRIES:
            return go(Exercise(self.match, self.number, self.misses))
        last = self.number + 1 == len(PUZZLES)
        return go(Hand(self.match) if last else Exercise(self.match, self.number + 1))

    @property
    def _mistake(self) -> Text | None:
        return self.puzzle.mistake(self.terms)

    @property
    def _on_last_card(self) -> bool:
        return self.reached + 1 == len(self.uses)

    def _turned(self, index: int) -> "Exercise":
        use = next_use(self.uses[index])
        return replace(self, uses=(*self.uses[:index], use, *self.uses[index + 1 :]))

    def _verdict(self) -> tuple[Text, ...]:
        mistake, best = self._mistake, self.puzzle.best
        if mistake is None:
            exact = sum(best) == self.puzzle.target
            return (say("exercise.right") if exact else say("exercise.closest", n=sum(best)),)
        if self.misses < TRIES:
            return (mistake,)
        return mistake, say("exercise.answer", sum=written(best), n=sum(best))
