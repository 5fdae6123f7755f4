"""The scenes in which a person moves: draw, place, use an action, point at a card, and call."""

from dataclasses import replace

from device.games.numwin import say
from device.games.numwin.cards import ACTIONS, card_name, face
from device.games.numwin.screen.asking import Asking, Entry, plays_alone
from device.games.numwin.screen.movements import Place
from device.model.effects import Effect, Speak
from device.model.text import Text
from device.model.times import earliest
from device.model.view import DECK, DISCARD, FACE_DOWN, HELD, Combos, View, on_card, on_seat
from device.scenes.base import BoxState, Choice, Step, stay
from rules.numwin.cards import Action, Card
from rules.numwin.moves import Do, Move
from rules.numwin.screen import Shown
from rules.numwin.state import FULL_COMBO, Phase
from rules.numwin.view import view


class Point(Asking):
    """Asks for a card: for a Swipe one's own first, then a player if need be, and a place."""

    name = "point"
    given: int = 0
    aimed_at: int = 0
    lead: Text | None = None
    """By how much the grab was won, until the first choice is made."""
    alone_until: float | None = None
    """The time until which the lamp of a grab's winner is the only one lit."""

    @property
    def wake_at(self) -> float | None:
        return earliest(self.alone_until, super().wake_at)

    def view(self, box: BoxState) -> View:
        shown = super().view(box)
        return shown if self.alone_until is None else shown._replace(lit=(self.seat,), alone=True)

    def tick(self, at: float, box: BoxState) -> Step:
        if self.alone_until is None:
            return super().tick(at, box)
        return stay(replace(self, alone_until=None))

    def chosen(self) -> tuple[Place, ...]:
        return ((self.seat, self.given),) if self.given else ()

    def question(self) -> Text:
        if self.lead and self.cursor == 0:
            return self.lead
        if len(self._seats()) > 1 and not (self.aimed_at or self._gives()):
            return say("point.pair-player") if self._grabbing else say("point.player")
        return self._which_card()

    def on_own_phone(self) -> tuple[Text, ...]:
        """A finger goes straight to a card, and moves no cursor."""
        return (self.lead, self._which_card()) if self.lead else (self._which_card(),)

    def on_other_phones(self) -> tuple[Text, ...]:
        if not self._grabbing:
            return super().on_other_phones()
        return (self.lead or say("point.theirs", who=self.who(self.seat)),)

    def options(self) -> list[Entry]:
        """A grab is binding, but an action may be backed out of until its last card is picked."""
        if self._grabbing:
            return self._onward()
        if self.given:
            return [*self._onward(), Entry("undo", say("point.give-another"), Point(self.match))]
        return [*self._onward(), Entry("undo", say("back"), UseAction(self.match))]

    def _onward(self) -> list[Entry]:
        step = replace(self, cursor=0, lead=None)
        if self._gives():
            places = dict.fromkeys(move.place for move in self._aims())
            return [self._card(self.seat, place, replace(step, given=place)) for place in places]
        seats = self._seats()
        if len(seats) > 1 and not self.aimed_at:
            return [self._player(seat, replace(step, aimed_at=seat)) for seat in seats]
        seat = self.aimed_at or seats[0]
        cards = [self._card(*m.target, m) for m in self._aims() if m.target_seat == seat]
        another = Entry("back", say("point.another"), replace(step, aimed_at=0), focus=seat)
        return [*cards, another] if len(seats) > 1 else cards

    def shortcuts(self) -> list[Entry]:
        return self._onward() if self._gives() else [self._card(*m.target, m) for m in self._aims()]

    @property
    def _grabbing(self) -> bool:
        return self.round.phase is Phase.POINT

    def _which_card(self) -> Text:
        if self._gives():
            return say("point.give")
        if self.given:
            return say("point.for", place=self.given)
        return say("point.pair-card") if self._grabbing else say("point.card")

    def _aims(self) -> list[Move]:
        aims = [move for move in self.moves if move.kind is not Do.DECLINE]
        return [move for move in aims if move.place == self.given] if self.given else aims

    def _gives(self) -> bool:
        return self.moves[0].kind is Do.SWIPE and not self.given

    def _seats(self) -> list[int]:
        return list(dict.fromkeys(move.target_seat for move in self._aims()))

    def _player(self, seat: int, leads_to: Asking) -> Entry:
        text = say("point.mine") if seat == self.seat else self.who(seat)
        return Entry(f"seat-{seat}", text, leads_to, on_seat(seat), focus=seat)

    def _card(self, seat: int, place: int, leads_to: Move | Asking) -> Entry:
        text = say("point.own-place") if seat == self.seat else say("point.place")
        text = text.given(who=self.who(seat), place=place)
        marks = ((seat, place),)
        return Entry(f"card-{seat}-{place}", text, leads_to, on_card(place, seat), marks, seat)


class Turn(Asking):
    """Asks where the turn's card is taken from."""

    name = "turn"

    def arrival(self, box: BoxState) -> tuple[Effect, ...]:
        return (Speak((self.who(self.seat), say("turn"))),)

    def question(self) -> Text:
        if view(self.round, None).must_draw:
            return say("turn.must-draw")
        if self.round.caller:
            return say("turn.last")
        may_add = Move(Do.TAKE) in self.moves and len(self.round.cards(self.seat)) < FULL_COMBO
        return say("turn.coach") if self.match.practice and may_add else say("turn")

    def options(self) -> list[Entry]:
        seen = view(self.round, None)
        options = [Entry("draw", say("move.draw", n=seen.cards_left), Move(Do.DRAW), DECK)]
        if seen.top and Move(Do.TAKE) in self.moves:
            take = say("move.take", card=card_name(seen.top))
            options.append(Entry("take", take, Move(Do.TAKE), DISCARD))
        return options


def _holding(shown: View, card: Card | None) -> View:
    assert isinstance(shown.body, Combos)
    held = face(card) if card else FACE_DOWN
    movements = (m._replace(lands_as=held) if m.target == HELD else m for m in shown.movements)
    return shown._replace(body=shown.body._replace(held=held), movements=tuple(movements))


class PlaceCard(Asking):
    """Asks where the card in hand goes."""

    name = "place"

    def question(self) -> Text:
        return say("place.secret")

    def options(self) -> list[Entry]:
        return [*map(self._option, self.moves)]

    def entries(self, box: BoxState) -> list[Choice]:
        """A phone that locks or goes flat gives nothing away: its player has to ask."""
        if self.seat in box.private or self._on_the_table(box):
            return super().entries(box)
        shown = PlaceCard(self.match.after(Shown((self.seat,))))
        return [*super().entries(box), self.choice(Entry("show", say("move.show"), shown), box)]

    def view(self, box: BoxState) -> View:
        return self._telling(self._on_the_table(box), box)

    def private_view(self, seat: int, box: BoxState) -> View:
        card = view(self.round, seat if seat == self.seat else None).hand
        on_phone = super().private_view(seat, box)
        return _holding(on_phone, card) if on_phone else self._telling(card, box)

    def on_own_phone(self) -> tuple[Text, ...]:
        card = view(self.round, self.seat).hand
        assert card, "a player sees the card in their own hand"
        return say("place", card=card_name(card)), say("place.tap")

    def _on_the_table(self, box: BoxState) -> Card | None:
        alone = plays_alone(self.match, self.seat, box)
        return view(self.round, self.seat if alone else None).hand

    def _telling(self, card: Card | None, box: BoxState) -> View:
        shown = _holding(super().view(box), card)
        if card and shown.lines == (self.question(),):
            return shown._replace(lines=(say("place", card=card_name(card)),))
        return shown

    def _option(self, move: Move) -> Entry:
        if move.kind is Do.DISCARD:
            return Entry("discard", say("move.discard"), move, DISCARD)
        if move.kind is Do.ADD:
            return Entry("add", say("move.add"), move)
        place, text = move.place, say("move.swap", place=move.place)
        return Entry(f"swap-{place}", text, move, on_card(place, self.seat), ((self.seat, place),))


class UseAction(Asking):
    """Asks how an action card is to be used."""

    name = "action"

    def question(self) -> Text:
        return ACTIONS[Action(self.moves[0].kind)].does

    def options(self) -> list[Entry]:
        use = say("move.use", card=ACTIONS[Action(self.moves[0].kind)].name)
        decline = Entry("decline", say("move.decline"), Move(Do.DECLINE))
        return [Entry("use", use, Point(self.match)), decline]

    def shortcuts(self) -> list[Entry]:
        return Point(self.match).shortcuts()


class EndTurn(Asking):
    """Asks whether to call or to go on."""

    name = "end-turn"

    def question(self) -> Text:
        return say("end-turn")

    def options(self) -> list[Entry]:
        return [
            Entry("go-on", say("move.go-on"), Move(Do.GO_ON)),
            Entry("call", say("move.call"), Move(Do.CALL)),
        ]


ASKING: dict[Phase, type[Asking]] = {
    Phase.TURN: Turn,
    Phase.PLACE: PlaceCard,
    Phase.ACTION: UseAction,
    Phase.POINT: Point,
    Phase.END_TURN: EndTurn,
}
