"""What the scenes of a sitting have in common."""

from collections.abc import Sequence

from device.games.training import say
from device.model.effects import OpenMenu, Save
from device.model.text import Text, figure
from device.model.view import PAUSE_HINT, Face, Sum, SumMood, View
from device.scenes.base import (
    AnyPlaying,
    BoxState,
    Choice,
    Owner,
    Playing,
    next_scene,
    stay,
)
from rules.tapboom.calculations import Terms
from rules.training.ladder import form_of
from rules.training.puzzles import Puzzle, use_of
from rules.training.round import Phase, Plan, Round, Sitting, scored


class PuzzleScene(Playing[Plan, Round]):
    """A scene of a puzzle that has been asked."""

    @property
    def seat(self) -> int:
        return self.match.state.seats[0]

    @property
    def puzzle(self) -> Puzzle:
        assert self.match.state.puzzle
        return self.match.state.puzzle

    def page(self, title: Text, body: Sum, *lines: Text) -> View:
        match = self.match
        stars = tuple(1 in points.values() for points in match.sheet.rounds)
        if match.state.phase is Phase.OVER:
            stars += (scored(match.state).verdict.solved,)
        return View(
            title,
            body._replace(stars=stars, to_come=match.heading.length - len(stars)),
            corner=figure(f"{match.round}/{match.heading.length}"),
            lines=lines,
            big_hint=say("hint.ok"),
            hold_hint=PAUSE_HINT,
        )

    def choices(self, box: BoxState) -> Sequence[Choice]:
        """Anyone may end the sitting of someone whose phone has gone."""
        if self.seat in self.players(box) and self.seat not in box.hardware.away:
            return ()
        ending = stay(self, Save(self.match._replace(ended=True)), OpenMenu())
        return [Choice("end", say("pause.end"), lambda at: ending, owner=Owner.PLAYERS)]

    def resumed(self, match: Sitting, at: float, box: BoxState) -> AnyPlaying:
        """Someone who takes over gets a puzzle of their own."""
        same = match.state[1:] == self.match.state[1:]
        return self.with_match(match) if same else next_scene(match, at, box)


def as_sum(puzzle: Puzzle, text: Text, terms: Terms, mood: SumMood = "open") -> Sum:
    """The layout of a calculation, over the hand in which its cards bear their signs."""
    uses = ((card, use_of(card, terms)) for card in puzzle.hand)
    faces = tuple(Face(figure(card), use="held" if use == "unused" else use) for card, use in uses)
    form = form_of(puzzle.step)
    return Sum(text, faces, mood, puzzle.hand if form and form.dots else ())
