"""A puzzle is answered: a seat's button goes to the next card, and the big button takes it."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from device.games.training import say
from device.games.training.sitting import PuzzleScene, as_sum
from device.model import tunes
from device.model.effects import Effect, Speak
from device.model.text import Text, figure
from device.model.view import Face, Sum, Timer, View, on_card
from device.scenes.base import BoxState, Choice, Step, go, next_scene, stay
from rules.tapboom.calculations import SIGNS, Terms, Use, flaw, laid, written
from rules.training.ladder import LadderStep, form_of, fuse_seconds, usable
from rules.training.puzzles import Puzzle, filled, use_of
from rules.training.round import Sitting, Tried

BLANKS = {"add": " + ?", "subtract": " − ?", "double": " + ? × 2"}
CHECK = Face(say("hint.ok"), "action")
TASKS = {
    ("add", "add"): say("ask.add", n=2),
    ("add", "add", "add"): say("ask.add", n=3),
    ("add", "subtract"): say("ask.minus"),
    ("double",): say("ask.double"),
    ("double", "add"): say("ask.both"),
}


class Asking(PuzzleScene):
    """A puzzle, with the cards that have been taken so far."""

    name = "puzzle"
    since: float
    terms: Terms = ()
    cursor: int = 0

    @property
    def places(self) -> int:
        """How many places the cursor steps through."""
        return len(self.puzzle.hand)

    def layout(self) -> Sum:
        raise NotImplementedError

    def taken(self, place: int, at: float, box: BoxState) -> Step:
        raise NotImplementedError

    def prompt(self) -> Text:
        """What the voice asks for next."""
        return task(self.puzzle)

    def remarks(self) -> tuple[Text, ...]:
        return ()

    @property
    def wake_at(self) -> float | None:
        """Only a first try has a fuse."""
        seconds = None if self.match.state.tries else fuse_seconds(self.puzzle.step)
        return seconds and self.since + seconds

    def view(self, box: BoxState) -> View:
        layout = self.layout()
        faces = (face._replace(marked=n == self.cursor) for n, face in enumerate(layout.faces))
        return self._shown(layout._replace(faces=tuple(faces)))

    def private_view(self, seat: int, box: BoxState) -> View | None:
        """A phone needs no cursor, and has a button of its own to hand the cards in."""
        if seat != self.seat or seat not in box.private:
            return None
        layout = self.layout()
        view = self._shown(layout._replace(faces=layout.faces[: len(self.puzzle.hand)]))
        if form_of(self.puzzle.step):
            return view
        return view._replace(lines=view.lines or (say("ask.tap"),))

    def choices(self, box: BoxState) -> Sequence[Choice]:
        def take(place: int, at: float) -> Step:
            return replace(self, cursor=place).taken(place, at, box)

        hand, turns, own = self.puzzle.hand, not form_of(self.puzzle.step), (self.seat,)
        choices = [
            Choice(f"card-{card}", figure(card), partial(take, n), on_card(n + 1), own, None, turns)
            for n, card in enumerate(hand)
        ]
        if turns:
            check = partial(take, len(hand))
            choices.append(Choice("check", CHECK.label, check, on_card(self.places), own, "big"))
        return [*choices, *super().choices(box)]

    def arrival(self, box: BoxState) -> tuple[Effect, ...]:
        texts = [say("voice.make", n=self.puzzle.target), self.prompt()]
        if not (self.match.past or self.match.state.tries or self.seat in box.private):
            texts.append(say("voice.buttons"))
        return (Speak(tuple(texts)),)

    def ok_owner(self, box: BoxState) -> tuple[int, ...]:
        return ()

    def awaited(self, box: BoxState) -> tuple[int, ...]:
        return (self.seat,)

    cursor_seats = awaited

    def stepped(self, by: int, box: BoxState) -> Step:
        moved = replace(self, cursor=(self.cursor + by) % self.places)
        if not form_of(self.puzzle.step):
            return stay(moved)
        return stay(moved, Speak((figure(self.puzzle.hand[moved.cursor]),)))

    def ok(self, at: float, box: BoxState) -> Step:
        return self.taken(self.cursor, at, box)

    def tick(self, at: float, box: BoxState) -> Step:
        return self.handed_in(self.terms, at, box)

    def handed_in(self, terms: Terms, at: float, box: BoxState) -> Step:
        tried = Tried(terms if len(terms) > 1 else ())
        tune = tunes.RIGHT if self.puzzle.is_right(terms) else tunes.WRONG
        return go(next_scene(self.match.after(tried), at, box), tune)

    def _shown(self, layout: Sum) -> View:
        on_a_card = self.cursor < len(self.puzzle.hand)
        takes = say("hint.take") if form_of(self.puzzle.step) else say("hint.turn")
        return self.page(task(self.puzzle), layout, *self.remarks())._replace(
            timer=Timer(self.since, self.wake_at) if self.wake_at else None,
            seat_hint=say("hint.next"),
            big_hint=takes if on_a_card else say("hint.done"),
            lit=(self.seat,),
        )


class Filling(Asking):
    """Cards fill the blanks of a form, and the last of them hands it in."""

    @property
    def uses(self) -> tuple[Use, ...]:
        form = form_of(self.puzzle.step)
        assert form
        return form.uses

    @property
    def cards(self) -> tuple[int, ...]:
        return tuple(dict.fromkeys(map(abs, self.terms)))

    def layout(self) -> Sum:
        blanks = "".join(BLANKS[use] for use in self.uses[len(self.cards) :])
        form = (written(self.terms) + blanks).removeprefix(" + ")
        return as_sum(self.puzzle, figure(f"{form} = {self.puzzle.target}"), self.terms)

    def taken(self, place: int, at: float, box: BoxState) -> Step:
        card = self.puzzle.hand[place]
        if card in self.cards:
            kept = [other for other in self.cards if other != card]
            fewer = replace(self, terms=filled(self.uses, kept))
            return stay(fewer, Speak((say("voice.put-back", n=card), task(self.puzzle))))
        terms = filled(self.uses, (*self.cards, card))
        if len(self.cards) + 1 == len(self.uses):
            return self.handed_in(terms, at, box)
        return stay(replace(self, terms=terms).on_a_free_card(), Speak((_and_then(card),)))

    def prompt(self) -> Text:
        return _and_then(self.cards[-1]) if self.cards else task(self.puzzle)

    def on_a_free_card(self) -> "Filling":
        places = ((self.cursor + by) % self.places for by in range(self.places))
        return replace(
            self, cursor=next(n for n in places if self.puzzle.hand[n] not in self.cards)
        )


class Laying(Asking):
    """Each card is added, subtracted or doubled at will, and a last key hands them in."""

    @property
    def places(self) -> int:
        return len(self.puzzle.hand) + 1

    def layout(self) -> Sum:
        target, terms = self.puzzle.target, self.terms
        unfinished = f"{written(terms)} … = {target}" if terms else f"? = {target}"
        text = f"{written(terms)} = {target} ?" if len(terms) > 1 else unfinished
        layout = as_sum(self.puzzle, figure(text), terms)
        return layout._replace(faces=(*layout.faces, CHECK))

    def remarks(self) -> tuple[Text, ...]:
        """Why OK will not hand a lone card in. On a second try it is the hint, and OK gives up."""
        lone = len(self.terms) == 1 and not self.match.state.tries
        return (say("ask.more"),) if lone and self.cursor == len(self.puzzle.hand) else ()

    def taken(self, place: int, at: float, box: BoxState) -> Step:
        """Turn a card to its next use, passing over those that the rules forbid."""
        if place == len(self.puzzle.hand):
            if why_not := self.remarks():
                return stay(self, Speak(why_not))
            return self.handed_in(self.terms, at, box)
        card, uses = self.puzzle.hand[place], [*SIGNS]
        others = tuple(term for term in self.terms if abs(term) != card)
        for use in uses[uses.index(use_of(card, self.terms)) + 1 :]:
            terms = laid((*others, *(sign * card for sign in SIGNS[use])))
            if flaw(terms, usable(self.puzzle.step)) not in ("too-many-cards", "two-doubles"):
                return stay(replace(self, terms=terms))
        if others == self.terms:
            return stay(self, tunes.WRONG, Speak((task(self.puzzle),)))
        return stay(replace(self, terms=others))


def _and_then(card: int) -> Text:
    return say("voice.taken", n=card)


def task(puzzle: Puzzle) -> Text:
    if form := form_of(puzzle.step):
        return TASKS[form.uses]
    if puzzle.step is LadderStep.EASY:
        return say("ask.any", n=usable(puzzle.step))
    return say("ask.close")


def hinted(puzzle: Puzzle) -> Terms:
    """What a hint lays: the solution's first card, unless that is all of it."""
    solution = puzzle.solution
    first = tuple(term for term in solution if term == solution[0])
    return () if first == solution else first


def asking(match: Sitting, puzzle: Puzzle, at: float) -> Asking:
    terms = hinted(puzzle) if match.state.tries else ()
    if form_of(puzzle.step):
        return Filling(match, at, terms).on_a_free_card()
    return Laying(match, at, terms)
