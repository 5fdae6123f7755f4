"""The demo's people, who calculate as medium rivals do."""

from collections.abc import Mapping

from device.games.tapboom.claims import Walk
from device.games.tapboom.fuse import Burning
from device.model.inputs import BIG
from device.model.player import LOOK_SECONDS, Player
from rules.tapboom.rivals import attempt


class TapBoomPlayer(Player):
    comments = dict.fromkeys(("hand", "round", "boom", "claims"))
    _claims: Mapping[int, int] = {}

    def act(self) -> bool:
        match self.table.scene:
            case Burning() as scene:
                self._calculate(scene)
            case Walk() as scene:
                self.table.wait(2 * LOOK_SECONDS)
                for seat in set(self.seats).intersection(scene.round.claimers):
                    for _ in range(self._claims.get(seat, 0)):
                        self.table.press(seat)
                self.table.ok()
                self.table.wait(LOOK_SECONDS)
            case _:
                return False
        return True

    def _calculate(self, scene: Burning) -> None:
        table, round_, began = self.table, scene.match.state, self.table.scene_time
        attempts = {s: attempt(round_.deal, round_.level, "medium", self.dice) for s in self.seats}
        seconds = scene.lit_at + round_.plan.seconds - began
        done = min(tried.done_after or seconds for tried in attempts.values())
        if done < seconds - 1:
            table.wait(done)
            if isinstance(table.scene, Burning):
                table.press(BIG)
        table.wait_out()
        self._claims = {
            s: tried.claim_after(table.scene_time - began) for s, tried in attempts.items()
        }
