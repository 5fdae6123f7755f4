"""A round set up card by card, and played in a player's verbs."""

from collections.abc import Collection

from rules.numwin.cards import DECK, Card, label
from rules.numwin.legal import legal_moves
from rules.numwin.moves import Did, Do, Move
from rules.numwin.round import close_window, deal, play
from rules.numwin.state import Held, Phase


class Table:
    """`Table("7 3", "5 5r", deck="7 flip")` seats two. In a combo, `^7` lies face up and `5=5`
    is locked. The cards not named go under the deck, or under the top discard if `deck_ends`.
    """

    def __init__(
        self,
        *combos: str,
        deck: str = "",
        top: str = "12s",
        deck_ends: bool = False,
        shown_draws: Collection[int] = (),
        eclipse: bool = True,
    ) -> None:
        self._spare = list(DECK)
        held = {seat: self._combo(text) for seat, text in enumerate(combos, 1)}
        drawn, discards = (tuple(map(self._card, text.split())) for text in (deck, top))
        self.round = deal(DECK, held, 1, 0, shown_draws=shown_draws, eclipse=eclipse)._replace(
            combos=held,
            deck=drawn if deck_ends else (*drawn, *self._spare),
            discards=(*self._spare, *discards) if deck_ends else discards,
        )

    def _card(self, name: str) -> Card:
        card = next(card for card in self._spare if label(card) == name)
        self._spare.remove(card)
        return card

    def _combo(self, text: str) -> tuple[Held, ...]:
        combo: list[Held] = []
        for word in text.split():
            if "=" in word:
                one, other = map(self._card, word.split("="))
                combo += [Held(one, True, len(combo) + 2), Held(other, True, len(combo) + 1)]
            else:
                combo.append(Held(self._card(word.lstrip("^")), face_up=word.startswith("^")))
        return tuple(combo)

    def do(self, kind: Do, place: int = 0, at: tuple[int, int] = (0, 0)) -> None:
        self.round = play(self.round, self.round.actor, Move(kind, place, *at))

    def draw_and_discard(self) -> None:
        self.do(Do.DRAW)
        self.do(Do.DISCARD)

    def let_pass(self) -> None:
        self.round = close_window(self.round)

    def idle_turn(self) -> None:
        """Draw a number, discard it, and stop short of any call."""
        self.draw_and_discard()
        self.let_pass()

    def press(self, seat: int) -> None:
        self.round = play(self.round, seat, Move(Do.GRAB))

    def grab(self, seat: int, at: tuple[int, int]) -> None:
        self.press(seat)
        self.do(Do.POINT, at=at)

    def combo(self, seat: int) -> str:
        """`-` is a gap, `^` face up and `=` locked."""
        return " ".join(
            ("=" if held.partner else "^" * held.face_up) + label(held.card) if held else "-"
            for held in self.round.combos[seat]
        )

    @property
    def top(self) -> str:
        return label(self.round.discards[-1])

    @property
    def waits_for(self) -> tuple[int | None, Phase]:
        return self.round.actor, self.round.phase

    @property
    def happened(self) -> list[Did]:
        return [happening.kind for happening in self.round.happenings]

    @property
    def choices(self) -> list[Do]:
        return [move.kind for move in legal_moves(self.round, self.round.actor)]

    @property
    def targets(self) -> list[tuple[int, int]]:
        moves = legal_moves(self.round, self.round.actor)
        return [move.target for move in moves if move.target_seat]
