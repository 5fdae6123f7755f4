"""Score a disputed combo, card by card: its value, then its kind."""

from dataclasses import replace

from device.games.numwin import say
from device.games.numwin.cards import card_name, counted, explanation, face
from device.games.numwin.referee.handing_in import HasKeypads, OnPhone, TakesScores
from device.model.effects import StrayPress
from device.model.text import Text, figure
from device.model.view import GAP, PAUSE_HINT, Cards, View
from device.scenes.base import (
    AnyPlaying,
    BoxState,
    Choice,
    CloseAside,
    OpenAside,
    Owner,
    Playing,
    Step,
    go,
    owned,
    stay,
)
from device.scenes.menu import Menu, back_to, leads_to
from rules.numwin.cards import (
    HIGHEST_SCORED_VALUE,
    HIGHEST_VALUE,
    MOST_SCORED_CARDS,
    Action,
    Card,
    Kind,
    can_pair,
)
from rules.numwin.referee import Referee, Refereed
from rules.numwin.score import Score, score_combo
from rules.numwin.state import FULL_COMBO, Plan

Entries = tuple[tuple[Card, ...], ...]
"""A combo as it was entered. Each entry is a card, or a locked pair."""


class Counting(Playing[Plan, Refereed]):
    """A step of the calculator. On the table's screen, it leaves the phones their keypads."""

    name = "calculator"
    back: AnyPlaying | OnPhone
    """The scene that it covers, or the phone that has it as an aside."""
    combo: Entries = ()

    @property
    def fixing(self) -> bool:
        return bool(self.behind and self.behind.fixing)

    @property
    def behind(self) -> AnyPlaying | None:
        return None if isinstance(self.back, OnPhone) else self.back.with_match(self.match)

    @property
    def score(self) -> Score:
        loose = [entry[0] for entry in self.combo if len(entry) == 1]
        locked = [(entry[0], entry[1]) for entry in self.combo if len(entry) == 2]
        return score_combo(loose, locked, self.match.plan.eclipse)

    @property
    def size(self) -> int:
        return sum(map(len, self.combo))

    def asking(self, question: Text, card: Card | None = None) -> View:
        faces = [face(c)._replace(locked=len(entry) == 2) for entry in self.combo for c in entry]
        faces += [face(card)._replace(marked=True)] if card else []
        faces += [GAP] * (FULL_COMBO - len(faces))
        return View(
            say("calculator"),
            Cards(tuple(faces)),
            corner=say("points", n=self.score.total),
            lines=(question,),
            hold_hint=PAUSE_HINT,
        )

    def holding(self, combo: Entries) -> "Calculator":
        """The cursor stays on the last value, so that a combo entered lowest first is quick."""
        values = [entry[-1].face for entry in combo if not entry[-1].action]
        last = min(values[-1], HIGHEST_VALUE) if values else 0
        full = sum(map(len, combo)) >= FULL_COMBO
        return Calculator(self.match, self.back, combo, cursor=0 if full else last)

    def adding(self, id: str, text: Text, card: Card) -> Choice:
        return leads_to(id, text, self.holding((*self.combo, (card,))))

    def value(self, n: int) -> Choice:
        return leads_to(f"value-{n}", figure(n), WhichKind(self.match, self.back, self.combo, n))

    def way_out(self) -> Choice:
        if self.behind:
            return back_to(self.behind)
        return Choice("back", say("back"), lambda at: stay(self, CloseAside()))

    def private_view(self, seat: int, box: BoxState) -> View | None:
        behind = self.behind
        return behind.private_view(seat, box) if isinstance(behind, HasKeypads) else None

    def ok_owner(self, box: BoxState) -> tuple[int, ...]:
        return ()

    def for_phones(self, box: BoxState) -> list[Choice]:
        """What phones may do meanwhile: enter their scores, or else close the calculator."""

        def through(choice: Choice) -> Choice:
            def take(at: float) -> Step:
                scene, effects, _ = choice.take(at)
                assert isinstance(scene, Playing)
                return stay(self._covering(scene), *effects)

            return choice._replace(take=take)

        if isinstance(self.behind, HasKeypads):
            return [*map(through, self.behind.phone_choices(box))]
        return owned(Owner.PLAYERS, self.way_out())

    def scorers(self, seat: int, box: BoxState) -> tuple[int, ...]:
        return self.behind.scorers(seat, box) if isinstance(self.behind, TakesScores) else ()

    def with_score(self, seat: int, score: int, box: BoxState) -> AnyPlaying:
        assert isinstance(self.behind, TakesScores)
        return self._covering(self.behind.with_score(seat, score, box))

    def _covering(self, scene: AnyPlaying) -> AnyPlaying:
        return replace(self, match=scene.match, back=scene)


class CountingMenu(Menu, Counting):
    """A question of the calculator, on the table's screen or on one phone."""

    def choices(self, box: BoxState) -> list[Choice]:
        if isinstance(self.back, OnPhone):
            return owned(Owner.PLAYERS, *self.entries(box))
        return [*self.for_phones(box), *owned(on_buttons(box), *self.entries(box))]


class Calculator(CountingMenu):
    """Asks for the value of the combo's next card."""

    def backdrop(self, box: BoxState) -> View:
        if self.size >= FULL_COMBO:
            return self.asking(say("calculator.more"))
        return self.asking(say("calculator.value") if self.combo else say("calculator.how"))

    def entries(self, box: BoxState) -> list[Choice]:
        so_far = self.match, self.back, self.combo
        cards = [
            *map(self.value, range(HIGHEST_VALUE + 1)),
            *(self.adding(str(action), card_name(Card(action)), Card(action)) for action in Action),
            leads_to("higher", say("calculator.higher", n=HIGHEST_VALUE), HigherValue(*so_far)),
        ]
        entries = cards if self.size < MOST_SCORED_CARDS else []
        if self.combo:
            done = leads_to("done", say("calculator.done"), Total(*so_far))
            entries.insert(0 if self.size >= FULL_COMBO else len(entries), done)
            *before, last = self.combo
            undone = (*before, last[:1]) if last[1:] else tuple(before)
            entries.append(leads_to("undo", say("calculator.undo"), self.holding(undone)))
        return [*entries, self.way_out()]


class HigherValue(CountingMenu):
    """Asks for a value above our deck's highest, which another deck may have."""

    def backdrop(self, box: BoxState) -> View:
        return self.asking(say("calculator.value"))

    def entries(self, box: BoxState) -> list[Choice]:
        values = range(HIGHEST_VALUE + 1, HIGHEST_SCORED_VALUE + 1)
        return [*map(self.value, values), back_to(self.holding(self.combo))]


class WhichKind(CountingMenu):
    """Asks what kind of card the last value is."""

    number: int = 0

    def backdrop(self, box: BoxState) -> View:
        locking = len(Kind) <= self.cursor < len(self.entries(box)) - 1
        question = say("calculator.lock") if locking else say("calculator.kind")
        return self.asking(question, Card(self.number))

    def entries(self, box: BoxState) -> list[Choice]:
        cards = [Card(self.number, kind) for kind in Kind]
        loose = dict.fromkeys(entry[0] for entry in self.combo if len(entry) == 1)
        return [
            *(self.adding(str(card.kind), card_name(card), card) for card in cards),
            *(self._locking(one, card) for one in loose for card in cards if can_pair(one, card)),
            back_to(self.holding(self.combo)),
        ]

    def _locking(self, earlier: Card, card: Card) -> Choice:
        rest = list(self.combo)
        rest.remove((earlier,))
        text = say("calculator.locked", card=card_name(card), other=card_name(earlier))
        locked = self.holding((*rest, (earlier, card)))
        return leads_to(f"{card.kind}-with-{earlier.kind}", text, locked)


class Total(Counting):
    """The combo's total, and how it was reached."""

    def view(self, box: BoxState) -> View:
        score, takers = self.score, self._takers(box)
        return View(
            say("score.total", n=score.total),
            Cards(counted(score)),
            lines=explanation(score),
            seat_hint=say("hint.mine") if takers else None,
            big_hint=say("hint.back"),
            hold_hint=PAUSE_HINT,
            lit=takers,
        )

    def choices(self, box: BoxState) -> list[Choice]:
        if not isinstance(phone := self.back, OnPhone):
            mine = (
                self.as_press(seat, "mine", say("hint.mine"), box) for seat in self._takers(box)
            )
            return [*self.for_phones(box), *mine, *owned(on_buttons(box), self.way_out())]
        handed_in = stay(self, phone.hand_in(self.score.total))
        send = [Choice("send", say("tally.send"), lambda at: handed_in, role="big")]
        return owned(Owner.PLAYERS, self.way_out(), *(send if phone.scorer else []))

    def pressed(self, seat: int, at: float, box: BoxState) -> Step:
        back = self.behind
        if isinstance(back, TakesScores) and seat in self._takers(box):
            return go(back.with_score(seat, self.score.total, box), StrayPress())
        return stay(self)

    def ok(self, at: float, box: BoxState) -> Step:
        return self.way_out().take(at)

    def _takers(self, box: BoxState) -> tuple[int, ...]:
        return tuple(seat for seat in on_buttons(box) if seat in self.scorers(seat, box))


def on_buttons(box: BoxState) -> tuple[int, ...]:
    return tuple(seat for seat in box.seats if seat not in box.private)


def calculator(match: Referee, back: AnyPlaying, box: BoxState) -> Choice:
    """The menu entry that opens the calculator on the table's screen."""
    entry = leads_to("calculator", say("calculator"), Calculator(match, back))
    return entry._replace(owner=on_buttons(box))


def own_calculator(scene: AnyPlaying, seat: int, scorer: int | None = None) -> Choice:
    """The choice that opens the calculator on one phone alone."""
    aside = OpenAside(seat, Calculator(scene.match, OnPhone(seat, scorer)))
    return Choice("own-calculator", say("calculator"), lambda at: stay(scene, aside), owner=(seat,))
