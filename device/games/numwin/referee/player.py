"""The demo's people, whose real cards are left to the imagination."""

from device.games.numwin.referee.entering import StillCounting, Tens
from device.games.numwin.referee.table import Table
from device.games.numwin.referee.tally import Call
from device.model.player import LOOK_SECONDS, Player, Words
from device.model.view import Seats, View


def _scores(view: View, words: Words) -> str:
    chips = view.body.chips if isinstance(view.body, Seats) else ()
    scores = ", ".join(f"{words(chip.name)} {words(chip.value or '')}" for chip in chips)
    return f"{words(view.title)}. {scores}"


class RefereePlayer(Player):
    comments = {"table": None, "last-turns": None, "check": _scores}

    def act(self) -> bool:
        table = self.table
        match table.scene:
            case Table():
                self._grab()
            case Call():
                table.wait(LOOK_SECONDS)
                table.press(self.dice.choice(self.seats))
            case Tens() as scene:
                for seat in self.seats:
                    for _ in range(self.dice.below(3 if scene.digit else 10)):
                        table.press(seat)
                table.ok()
            case StillCounting() as scene:  # a score of 0 took no press
                table.pick(2 if scene.untouched else 1, self.seats[0])
            case _:
                return False
        return True

    def _grab(self) -> None:
        table = self.table
        table.wait(LOOK_SECONDS)
        racers = self.dice.shuffled(self.seats)[:2]
        for seat in racers:
            table.edge(seat, True)
            table.wait(self.dice.between(0.002, 0.09))
        for seat in racers:
            table.edge(seat, False)
        table.wait(2.5)
        table.ok()
