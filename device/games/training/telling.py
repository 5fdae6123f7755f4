"""What the box tells the player: a new step's example, a hint after a miss, and the answer."""

from device.games.training import say
from device.games.training.asking import hinted
from device.games.training.sitting import PuzzleScene, as_sum
from device.games.training.words import STEP_WORDS, equation, spoken
from device.model.effects import Effect, Speak
from device.model.text import Text, figure
from device.model.view import View
from device.scenes.base import BoxState, Step, go, next_scene
from rules.tapboom.calculations import Terms, laid, written
from rules.training.ladder import form_of
from rules.training.puzzles import Puzzle
from rules.training.round import Phase, Understood, scored


class Telling(PuzzleScene):
    """A page that is also spoken, and that the big button leaves."""

    def speech(self) -> tuple[Text, ...]:
        raise NotImplementedError

    def arrival(self, box: BoxState) -> tuple[Effect, ...]:
        """Name the button in the first puzzle, and whenever "try again" would invite a card."""
        unsure = not self.match.past or self.match.state.phase is Phase.MISSED
        go_on = [say("voice.go-on")] if unsure and self.seat not in box.private else []
        return (Speak((*self.speech(), *go_on)),)

    def ok(self, at: float, box: BoxState) -> Step:
        return go(next_scene(self.match.after(Understood()), at, box))


class Example(Telling):
    """A solved puzzle, which opens a new step."""

    name = "example"

    @property
    def example(self) -> Puzzle:
        words = STEP_WORDS[self.puzzle.step]
        return Puzzle(self.puzzle.step, words.hand, words.target)

    def view(self, box: BoxState) -> View:
        words, terms = STEP_WORDS[self.puzzle.step], self.example.solution
        title = say("example", step=words.name)
        return self.page(title, as_sum(self.example, equation(terms), terms), words.how)

    def speech(self) -> tuple[Text, ...]:
        how = STEP_WORDS[self.puzzle.step].how
        return say("voice.new"), how, say("voice.example"), *spoken(self.example.solution)


class Missed(Telling):
    """What a wrong try made, and a hint."""

    name = "missed"

    def view(self, box: BoxState) -> View:
        terms = self.match.state.tries[-1]
        text = equation(terms) if terms else figure(f"? = {self.puzzle.target}")
        title = say("made", n=figure(sum(terms))) if terms else say("made.nothing")
        page = self.page(title, as_sum(self.puzzle, text, terms, "wrong"), self._hint())
        return page._replace(big_hint=say("hint.again"))

    def speech(self) -> tuple[Text, ...]:
        return *spoken(self.match.state.tries[-1]), say("voice.again"), self._hint()

    def _hint(self) -> Text:
        puzzle = self.puzzle
        if not puzzle.possible:
            return say("clue.impossible", target=puzzle.target, n=sum(puzzle.solution))
        if first := hinted(puzzle):
            return say("clue.start", target=puzzle.target, n=first[0])
        return say("clue.half", target=puzzle.target)


class Answer(Telling):
    """How the puzzle ended, with its solution."""

    name = "answer"

    @property
    def tried(self) -> Terms:
        return self.match.state.tries[-1]

    def view(self, box: BoxState) -> View:
        puzzle = self.puzzle
        if puzzle.is_right(self.tried):
            layout = as_sum(puzzle, equation(self.tried), self.tried, "right")
            return self.page(say("right"), layout, *self._remarks())
        layout = as_sum(puzzle, equation(puzzle.solution), puzzle.solution)
        yours = [say("answer.yours", n=figure(sum(self.tried)))] if self.tried else []
        return self.page(say("answer"), layout, *yours)

    def speech(self) -> tuple[Text, ...]:
        if self.puzzle.is_right(self.tried):
            return say("right"), *spoken(self.tried)
        return *spoken(self.tried), say("voice.answer"), *spoken(self.puzzle.solution)

    def ok(self, at: float, box: BoxState) -> Step:
        match = self.match.after(scored(self.match.state))
        return go(next_scene(match, at, box))

    def _remarks(self) -> tuple[Text, ...]:
        """On the real levels, whether Tap & Boom would have put another answer first."""
        if form_of(self.puzzle.step):
            return ()
        if laid(self.tried) != self.puzzle.solution:
            return (say("best.other", sum=written(self.puzzle.solution)),)
        return (say("best"),)
