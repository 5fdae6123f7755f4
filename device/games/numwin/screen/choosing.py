"""A person's turn: draw or take, place the card, use its action, call or play on."""

from device.games.numwin.cards import ACTIONS, card_name, face
from device.games.numwin.phrasebook import say
from device.games.numwin.screen.asking import Asking, Way
from device.games.numwin.screen.point import Point
from device.model.options import DECK, DISCARD, on_card
from device.model.text import Text
from device.model.view import FACE_DOWN, Combos, View
from device.scenes.base import BoxState, Choice
from rules.numwin.cards import Action, Card
from rules.numwin.moves import Do, Move
from rules.numwin.screen import Shown
from rules.numwin.state import FULL_COMBO, Phase
from rules.numwin.view import view


class Turn(Asking):
    name = "turn"

    def question(self) -> Text:
        if view(self.round, None).must_draw:
            return say("turn.must-draw")
        if self.round.caller:
            return say("turn.last")
        may_add = Move(Do.TAKE) in self.moves and len(self.round.cards(self.seat)) < FULL_COMBO
        return say("turn.coach") if self.match.practice and may_add else say("turn")

    def ways(self) -> list[Way]:
        seen = view(self.round, None)
        ways = [Way("draw", say("move.draw", n=seen.cards_left), Move(Do.DRAW), DECK)]
        if seen.top and Move(Do.TAKE) in self.moves:
            take = say("move.take", card=card_name(seen.top))
            ways.append(Way("take", take, Move(Do.TAKE), DISCARD))
        return ways


class PlaceCard(Asking):
    name = "place"

    def question(self) -> Text:
        return say("place.secret")

    def ways(self) -> list[Way]:
        return [*map(self._way, self.moves)]

    def entries(self, box: BoxState) -> list[Choice]:
        """A phone that locks or goes flat gives nothing away: its player has to ask."""
        if self.seat in box.private or self._on_the_table(box):
            return super().entries(box)
        shown = PlaceCard(self.match.after(Shown((self.seat,))))
        return [*super().entries(box), self.choice(Way("show", say("move.show"), shown), box)]

    def view(self, box: BoxState) -> View:
        return self._holding(self._on_the_table(box), box)

    def private_view(self, seat: int, box: BoxState) -> View:
        shown = self._holding(view(self.round, seat if seat == self.seat else None).hand, box)
        if seat not in box.private:
            return shown
        own = (*shown.lines, say("place.tap"))
        return shown._replace(lines=own if seat == self.seat else self.on_other_phones())

    def _on_the_table(self, box: BoxState) -> Card | None:
        alone = self.match.people == (self.seat,) and self.seat not in box.private
        return view(self.round, self.seat if alone else None).hand

    def _holding(self, card: Card | None, box: BoxState) -> View:
        shown = super().view(box)
        assert isinstance(shown.body, Combos)
        return shown._replace(
            body=shown.body._replace(held=face(card) if card else FACE_DOWN),
            lines=(say("place", card=card_name(card)),) if card else shown.lines,
        )

    def _way(self, move: Move) -> Way:
        if move.kind is Do.DISCARD:
            return Way("discard", say("move.discard"), move, DISCARD)
        if move.kind is Do.ADD:
            return Way("add", say("move.add"), move)
        place, text = move.place, say("move.swap", place=move.place)
        return Way(f"swap-{place}", text, move, on_card(place, self.seat), ((self.seat, place),))


class UseAction(Asking):
    name = "action"

    def question(self) -> Text:
        return ACTIONS[Action(self.moves[0].kind)].does

    def ways(self) -> list[Way]:
        use = say("move.use", card=ACTIONS[Action(self.moves[0].kind)].name)
        decline = Way("decline", say("move.decline"), Move(Do.DECLINE))
        return [Way("use", use, Point(self.match)), decline]

    def shortcuts(self) -> list[Way]:
        return Point(self.match).shortcuts()


class EndTurn(Asking):
    name = "end-turn"

    def question(self) -> Text:
        return say("end-turn")

    def ways(self) -> list[Way]:
        return [
            Way("go-on", say("move.go-on"), Move(Do.GO_ON)),
            Way("call", say("move.call"), Move(Do.CALL)),
        ]


ASKING: dict[Phase, type[Asking]] = {
    Phase.TURN: Turn,
    Phase.PLACE: PlaceCard,
    Phase.ACTION: UseAction,
    Phase.POINT: Point,
    Phase.END_TURN: EndTurn,
}
