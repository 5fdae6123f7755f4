"""The presses that Tap & Boom's everyday jobs take, counted on the virtual clock."""

from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import permutations

from benchmarks.common import Row
from device.demo.players import box_for
from device.demo.table import TAP_SECONDS, VirtualTable
from device.games.tapboom.claims import Claiming
from device.model.inputs import BIG
from device.model.settings import Settings
from device.scenes.play.players import start
from rules.tapboom.points import CLAIMS, OTHER

SEATS = (1, 2, 3, 4)


class CountingTable(VirtualTable):
    """A hold is one press."""

    def __init__(self) -> None:
        self.presses = Counter[int]()
        box = box_for("tap-boom", 1, Settings(), "hard").with_next(people=SEATS)
        super().__init__(start(box, 0), box)

    def press(self, button: int, seconds: float = TAP_SECONDS) -> None:
        self.presses[button] += 1
        super().press(button, seconds)

    def play_to_the_scores(self, claims: Mapping[int, int]) -> None:
        self.ok()
        self.wait_out()
        self.wait(20)
        self.press(BIG)
        self.wait_out()
        self.wait_out()
        for seat, claim in claims.items():
            for _ in range(claim):
                self.press(seat)
        self.wait_out()
        self.ok()


def in_a_round(claims: Mapping[int, int]) -> int:
    """Of the big button, from one hand to the next."""
    table = CountingTable()
    table.play_to_the_scores(claims)
    table.ok()
    assert table.scene.name == "hand" and table.scene.match.result(1).verdict.claims == claims
    return table.presses[BIG]


def to_fix(wrong: int, right: int) -> int:
    """Of any button, from the standings and back to them."""
    table = CountingTable()
    table.play_to_the_scores({1: wrong, 2: 1, 3: 1, 4: 1})
    table.presses.clear()
    table.press(1)
    down = (right - wrong) % len(CLAIMS)
    if down <= len(CLAIMS) // 2:
        for _ in range(down):
            table.press(1)
    else:
        table.presses[1] += 1
        table.edge(1, True)
        table.wait(0.5)
        while isinstance(table.scene, Claiming) and table.scene.round.claim(1) != right:
            table.wait(0.2)
        table.edge(1, False)
    table.ok()
    assert table.scene.name == "scores" and table.scene.match.result(1).verdict.claims[1] == right
    return table.presses.total()


def rows() -> Iterator[Row]:
    worst = max(in_a_round({1: 1, 2: 3, 3: OTHER, 4: last}) for last in CLAIMS)
    yield Row("A hard round for four: presses of the big button, worst", worst, None, "", "", 4)
    worst = max(to_fix(*claims) for claims in permutations(CLAIMS, 2))
    yield Row("Fixing a confirmed claim: presses, worst", worst, None, "", "", 6)
