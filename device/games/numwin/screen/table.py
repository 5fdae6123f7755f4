"""The table as the shared screen shows it. Cards reach it only through the rules' views."""

from collections.abc import Collection, Sequence
from dataclasses import field, replace

from device.games.numwin import say
from device.games.numwin.cards import face
from device.games.numwin.screen.movements import Place, lying
from device.games.numwin.screen.sentences import sentence
from device.games.numwin.screen.told import LastMove, Told
from device.model.text import Text, figure
from device.model.view import PAUSE_HINT, Chip, Combo, Combos, View
from device.scenes.base import AnyPlaying, BoxState, Choice, Playing, Step, next_scene, stay
from rules.numwin.moves import Did
from rules.numwin.screen import Dealer, OnScreen, TakenBack, present
from rules.numwin.state import Phase, Plan, Round
from rules.numwin.view import Seen, view

NO_MOVE = LastMove()


class TableScene(Playing[Plan, Dealer]):
    """A scene that shows the players' combos, and the last move."""

    beside_races = True
    last: LastMove = field(default=NO_MOVE, kw_only=True)

    @property
    def round(self) -> Round:
        return self.match.state.round

    def resumed(self, match: OnScreen, at: float, box: BoxState) -> AnyPlaying:
        """If the players have changed before the first move, the cards are dealt again."""
        return self.with_match(match) if match.state.dealt else next_scene(match, at, box)

    @property
    def absent(self) -> tuple[int, ...]:
        """The people for whom a bot plays, until they press their button."""
        return tuple(self.match.state.absent)

    def choices(self, box: BoxState) -> Sequence[Choice]:
        return [self._coming_back(seat) for seat in self.absent]

    def pressed(self, seat: int, at: float, box: BoxState) -> Step:
        if seat in self.absent:
            return self._coming_back(seat).take(at)
        return super().pressed(seat, at, box)

    def _coming_back(self, seat: int) -> Choice:
        def take(at: float) -> Step:
            return stay(self.with_match(self.match.after(TakenBack(seat))))

        return Choice("take-back", say("absent.back"), take, owner=(seat,))

    def combos(
        self, focus: int, marked: Collection[Place] = (), seen: Seen | None = None
    ) -> Combos:
        """The table as it is, or as it was `seen`."""
        seen = seen or view(self.round, None)
        fills = [(h.seat, h.place) for h in seen.happenings if h.kind is Did.FILLED]
        combos = []
        for seat, spots in seen.combos.items():
            total = say("num-win!") if seat == seen.caller else figure(self.match.total_at(seat))
            faces = tuple(
                lying(seen, seat, place)._replace(marked=(seat, place) in marked, place=place)
                for place in range(1, len(spots) + 1)
                if (seat, place) not in fills
            )
            name = say("absent.name", who=self.who(seat)) if seat in self.absent else self.who(seat)
            combos.append(Combo(Chip(seat, name, value=total), faces))
        # The rules leave a grabbed card on the pile until it has paired.
        cards = (seen.under, seen.top) if seen.phase is Phase.POINT else (seen.top, None)
        top, held = (face(card) if card else None for card in cards)
        return Combos(tuple(combos), seen.actor or seen.player, focus, top, held, seen.cards_left)

    def framed(self, title: Text, combos: Combos) -> View:
        """The combos as a whole view, with the round in its corner."""
        return View(
            title,
            combos,
            say("last-turn") if self.round.caller else self.round_title(),
            hold_hint=PAUSE_HINT,
            blinking=self.absent,
            movements=self.last.movements,
            last_move=self.last.told and self.sentence(self.last.told),
        )

    def sentence(self, told: Told, reader: int | None = None) -> Text:
        reader = reader if reader in present(self.match) else None
        return sentence(told.happening, told.taken, self.who, reader)

    def addressed(self, shown: View, seat: int) -> View:
        """The view with the last move as that seat reads it."""
        return shown._replace(last_move=self.last.told and self.sentence(self.last.told, seat))


def onward(match: OnScreen, last: LastMove, at: float, box: BoxState) -> AnyPlaying:
    """The next scene, which keeps the last move unless it has a later one."""
    scene = next_scene(match, at, box)
    if isinstance(scene, TableScene) and scene.last == NO_MOVE:
        return replace(scene, last=last)
    return scene
