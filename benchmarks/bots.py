"""How the Num Win bots fare against each other, and how long they think.

Run with `python -m benchmarks.bots`. It exits 1 if a target is missed.
"""

import argparse
import sys
from array import array
from collections.abc import Callable, Mapping
from time import thread_time
from typing import TypeVar

from device.games.numwin import ROUNDS
from rules.dice import Dice
from rules.numwin.bots import SKILLS, choose_move, grab_after
from rules.numwin.call import first_player
from rules.numwin.cards import shuffled_deck
from rules.numwin.legal import legal_moves
from rules.numwin.moves import Do, Move
from rules.numwin.round import close_window, deal, play
from rules.numwin.state import Round
from rules.numwin.view import Seen, view
from rules.sheet import PlayerId, Sheet

T = TypeVar("T")

RANDOM = "random"
TARGETS = {("hard", "medium"): 0.60, ("medium", "easy"): 0.60, ("hard", RANDOM): 0.95}
OLED_FRAME_SECONDS = 0.023


class Table:
    """Bots by seat, and the processor time of each decision, building the view included."""

    def __init__(self, levels: Mapping[int, str], dice: Dice) -> None:
        self.levels, self.dice = levels, dice
        self.seconds: list[float] = []

    def play_round(self, index: int) -> Round:
        first = first_player(self.levels, index)
        round_ = deal(shuffled_deck(self.dice), self.levels, first, index)
        while not round_.outcome:
            round_ = self.step(round_)
        return round_

    def step(self, round_: Round) -> Round:
        if round_.actor:
            return play(round_, round_.actor, self._move(round_, round_.actor))
        presses = [(at, seat) for seat in round_.seats if (at := self._press(round_, seat))]
        return play(round_, min(presses)[1], Move(Do.GRAB)) if presses else close_window(round_)

    def _move(self, round_: Round, seat: int) -> Move:
        if self.levels[seat] == RANDOM:
            return self.dice.choice(legal_moves(round_, seat))
        return self._timed(choose_move, round_, seat)

    def _press(self, round_: Round, seat: int) -> float | None:
        if self.levels[seat] == RANDOM:
            # Grabbing and letting pass are its two choices, and it is as quick as the hard bot.
            grabs = legal_moves(round_, seat) and self.dice.below(2)
            return self.dice.between(*SKILLS["hard"].reflex) if grabs else None
        return self._timed(grab_after, round_, seat)

    def _timed(self, decide: Callable[[Seen, str, Dice], T], round_: Round, seat: int) -> T:
        start = thread_time()
        decision = decide(view(round_, seat), self.levels[seat], self.dice)
        self.seconds.append(thread_time() - start)
        return decision


def measure(matches: int = 1000, seed: str = "bench") -> dict[str, float]:
    """Win rates, in which a tie is not a win, and decision times."""
    figures: dict[str, float] = {}
    # Not a list: the garbage collector would walk its million items in the middle of a decision.
    seconds = array("d")
    for strong, weak in TARGETS:
        wins = 0
        for match in range(matches):
            seat = 1 + match % 2
            table = Table({seat: strong, 3 - seat: weak}, Dice(seed, strong, weak, match))
            sheet = Sheet(lowest_wins=True).seated([*map(PlayerId, table.levels)])
            for index in range(ROUNDS.default):
                outcome = table.play_round(index).outcome
                assert outcome
                sheet = sheet.scored({PlayerId(s): n for s, n in outcome.points.items()})
            wins += sheet.winners == (seat,)
            seconds.extend(table.seconds)
        figures[f"{strong}_beats_{weak}"] = wins / matches
    figures["p99_decision_seconds"] = sorted(seconds)[len(seconds) * 99 // 100]
    figures["worst_decision_seconds"] = max(seconds)
    return figures


def main() -> int:
    parser = argparse.ArgumentParser(description="Play the Num Win bots against each other.")
    parser.add_argument("--matches", type=int, default=1000, help="for each pairing")
    parser.add_argument("--seed", default="bench")
    args = parser.parse_args()
    if args.matches < 1:
        parser.error("--matches must be 1 or more")
    figures = measure(args.matches, args.seed)
    missed = False
    for (strong, weak), target in TARGETS.items():
        rate = figures[f"{strong}_beats_{weak}"]
        print(f"{strong} beats {weak}: {rate:.1%} of {args.matches} matches (target {target:.0%})")
        missed |= rate < target
    p99, worst = figures["p99_decision_seconds"], figures["worst_decision_seconds"]
    print(
        f"processor time of a decision: p99 {p99 * 1000:.2f} ms, worst {worst * 1000:.2f} ms "
        f"(an OLED frame takes {OLED_FRAME_SECONDS * 1000:.0f} ms)"
    )
    return int(missed or worst >= OLED_FRAME_SECONDS)


if __name__ == "__main__":
    sys.exit(main())
