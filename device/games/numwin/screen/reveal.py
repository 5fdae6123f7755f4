"""Turns the combos over, and counts each of them, pair by pair."""

from dataclasses import replace

from device.games.numwin import say
from device.games.numwin.cards import counted, explanation, face
from device.games.numwin.screen.movements import Movements, in_place, timed, turning_over
from device.games.numwin.screen.table import TableScene
from device.games.numwin.screen.told import LastMove
from device.model.text import Text, figure
from device.model.view import GAP, Combo, Combos, Face, Movement, View, on_card
from device.scenes.base import BoxState, Step, stay
from device.scenes.play.standings import scored
from rules.numwin.call import FAILED_CALL_POINTS
from rules.numwin.screen import OnScreen, outcome
from rules.numwin.state import Outcome
from rules.numwin.view import view

TURNING_SECONDS, SORTING_SECONDS, COUNTING_SECONDS = 2.2, 0.3, 0.2
NOT_YET = figure("")
"""The note under a card that has yet to be counted."""


def reveal(match: OnScreen, at: float) -> "Reveal":
    movements = timed(turning_over(view(match.state.round, None)), at, TURNING_SECONDS)
    return Reveal(match, last=LastMove(movements=movements))


class Reveal(TableScene):
    """Shows the whole table, turned over."""

    name = "reveal"

    @property
    def order(self) -> list[int]:
        """The seats as they are counted. The caller is last, as the others decide the call."""
        return sorted(self.round.seats, key=lambda seat: seat == self.round.caller)

    def turned_over(self, seat: int) -> tuple[Face, ...]:
        return tuple(
            (face(held.card)._replace(locked=bool(held.partner)) if held else GAP)._replace(
                place=place
            )
            for place, held in enumerate(self.round.combos[seat], 1)
        )

    def table(self, focus: int) -> Combos:
        table = self.combos(focus)
        combos = tuple(Combo(chip, self.turned_over(chip.seat)) for chip, _ in table.combos)
        return table._replace(combos=combos, acting=None, cards_left=len(self.round.deck))

    def view(self, box: BoxState) -> View:
        return self.framed(say("reveal"), self.table(self.order[0]))._replace(
            corner=self.round_title(), lines=(say("reveal.filled"),), big_hint=say("hint.count")
        )

    def stepped(self, by: int, box: BoxState) -> Step:
        return stay(Explain(self.match, self.order[0]) if by > 0 else self)

    def ok(self, at: float, box: BoxState) -> Step:
        return stay(Explain(self.match, self.order[0]).begun(at))


class Explain(Reveal):
    """Counts one seat's combo, and explains its score. OK goes on at any time."""

    seat: int
    cards_counted: int | None = None
    """How many of its cards have been counted so far. With None, all have."""
    next_at: float = 0
    """When the next card or pair is counted."""

    @property
    def outcome(self) -> Outcome:
        assert self.round.outcome, "only a round that is over is revealed"
        return self.round.outcome

    def begun(self, at: float) -> "Explain":
        """The count at its start, where the cards slide into pairs."""
        sorting = self._sorting(at)
        next_at = at + (SORTING_SECONDS if sorting else 0)
        return replace(self, cards_counted=0, next_at=next_at, last=LastMove(movements=sorting))

    @property
    def wake_at(self) -> float | None:
        return None if self.cards_counted is None else self.next_at

    @property
    def timed(self) -> bool:
        return False

    def tick(self, at: float, box: BoxState) -> Step:
        faces, first = counted(self.outcome.scores[self.seat]), self.cards_counted or 0
        end = first + (2 if faces[first].marked else 1)
        movements = tuple(
            in_place("counted", on_card(place, self.seat), shown, at, COUNTING_SECONDS)
            for place, shown in enumerate(faces[first:end], first + 1)
        )
        so_far = end if end < len(faces) else None
        last, next_at = LastMove(movements=movements), at + COUNTING_SECONDS
        return stay(replace(self, cards_counted=so_far, next_at=next_at, last=last))

    def view(self, box: BoxState) -> View:
        table = self.table(self.seat)
        combos = tuple(map(self._as_counted, table.combos))
        table = table._replace(combos=combos, acting=self.seat, discard=None)
        return self.framed(self.who(self.seat), table)._replace(
            corner=say("points", n=self._points(self.seat)),
            lines=self._explanation() if self.cards_counted is None else (),
            big_hint=say("hint.next"),
        )

    def stepped(self, by: int, box: BoxState) -> Step:
        index = min(self.order.index(self.seat) + by, len(self.order) - 1)
        return stay(Explain(self.match, self.order[index]) if index >= 0 else Reveal(self.match))

    def ok(self, at: float, box: BoxState) -> Step:
        if later := self.order[self.order.index(self.seat) + 1 :]:
            return stay(Explain(self.match, later[0]).begun(at))
        return scored(self.match, *outcome(self.round))

    def _sorting(self, at: float) -> Movements:
        lying = [each._replace(place=None) for each in self.turned_over(self.seat)]
        movements = []
        for place, shown in enumerate(counted(self.outcome.scores[self.seat]), 1):
            plain = shown._replace(note=None, marked=False)
            index = lying.index(plain)
            lying[index] = GAP  # a combo may have the same action twice
            source, target = on_card(index + 1, self.seat), on_card(place, self.seat)
            movements.append(Movement("swiped", source, target, plain, plain, at, SORTING_SECONDS))
        return tuple(each for each in movements if each.source != each.target)

    def _as_counted(self, combo: Combo) -> Combo:
        chip, faces = combo
        if self.order.index(chip.seat) > self.order.index(self.seat):
            waiting = tuple(each._replace(place=None, note=NOT_YET) for each in faces)
            value = chip.value if chip.seat == self.round.caller else None
            return Combo(chip._replace(value=value), waiting)
        done = list(counted(self.outcome.scores[chip.seat]))
        if chip.seat == self.seat and (n := self.cards_counted) is not None:
            done[n:] = [each._replace(note=NOT_YET, marked=False) for each in done[n:]]
        gaps = [GAP] * (len(faces) - len(done))
        return Combo(chip._replace(value=figure(f"+{self._points(chip.seat)}")), (*done, *gaps))

    def _points(self, seat: int) -> int:
        if seat != self.seat or self.cards_counted is None:
            return self.outcome.points[seat]
        score = self.outcome.scores[seat]
        singles = max(self.cards_counted - 2 * len(score.pairs), 0)
        return sum(single.points for single in score.singles[:singles])

    def _explanation(self) -> tuple[Text, ...]:
        score = self.outcome.scores[self.seat]
        lines = explanation(score)
        if self.seat != self.round.caller:
            return lines
        call = say("score.failed-call") if self.outcome.call_failed else say("score.good-call")
        disputed = lines if score.without_eclipse is not None else ()
        return call.given(n=score.total, penalty=FAILED_CALL_POINTS), *disputed
