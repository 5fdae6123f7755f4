"""The demo's player, who gets three first tries in four right."""

from device.games.training.asking import Asking, Filling
from device.model.player import LOOK_SECONDS, Player, Words
from device.model.view import Chart, Sum, View
from rules.tapboom.calculations import Terms
from rules.training.learner import AIM
from rules.training.puzzles import use_of

THINKING_SECONDS = 8.0


def _read_out(view: View, words: Words) -> str:
    assert isinstance(view.body, Sum)
    hand = " ".join(words(face.label) for face in view.body.faces)
    return f"Cards {hand}: {words(view.body.written)}  {words(view.title)}  {words(view.lines)}"


def _summary(view: View, words: Words) -> str:
    assert isinstance(view.body, Chart)
    return f"{words(view.title)} Step {view.body.step}: {words(view.body.step_name)}"


class TrainingPlayer(Player):
    people = 1
    comments = {**dict.fromkeys(("example", "missed", "answer"), _read_out), "winner": _summary}

    def act(self) -> bool:
        if not isinstance(scene := self.table.scene, Asking):
            return False
        self.table.wait(THINKING_SECONDS)
        terms, hand = scene.puzzle.solution, scene.puzzle.hand
        if self.dice.fraction() > AIM:
            others = dict(zip(hand, self.dice.shuffled(hand), strict=True))
            terms = tuple(others[abs(term)] * (1 if term > 0 else -1) for term in terms)
        self.enter(terms)
        self.table.wait(LOOK_SECONDS)
        return True

    def enter(self, terms: Terms) -> None:
        """Lay a calculation with the two buttons, whatever was laid before, and hand it in."""
        while isinstance(scene := self.table.scene, Asking):
            for _ in range((_next_place(scene, terms) - scene.cursor) % scene.places):
                self.table.press(scene.seat)
            self.table.ok()


def _next_place(scene: Asking, terms: Terms) -> int:
    """Where to press OK next. Cards that are not wanted are put back first."""
    hand, wanted = scene.puzzle.hand, [*dict.fromkeys(map(abs, terms))]
    if isinstance(scene, Filling):
        laid = [*scene.cards]
        return hand.index(wanted[len(laid)] if laid == wanted[: len(laid)] else laid[-1])
    wrong = [card for card in hand if use_of(card, scene.terms) != use_of(card, terms)]
    wrong.sort(key=lambda card: use_of(card, scene.terms) == "unused")
    wrong.sort(key=lambda card: use_of(card, terms) == "double")
    return hand.index(wrong[0]) if wrong else len(hand)
