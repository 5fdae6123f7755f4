"""Print the table. Name some parts to run only those. Exits 1 if a goal is missed."""

import compileall
import sys
from pathlib import Path

from benchmarks import (
    backup,
    boot,
    dealer,
    drawing,
    games,
    handicap,
    history,
    idle,
    latency,
    movement,
    num_win,
    phones,
    presses,
    start,
    steps,
    training,
    voice,
)
from benchmarks.common import Row

PARTS = {
    "start": start.rows,
    "lamp": latency.lamp_rows,
    "lamp-cards": latency.moving_lamp_rows,
    "slap": latency.slap_rows,
    "grab": latency.grab_rows,
    "boom": latency.boom_rows,
    "idle": idle.rows,
    "phones": phones.tap_rows,
    "phone-races": phones.race_rows,
    "drawing": drawing.rows,
    "moving-cards": movement.card_rows,
    "reveal": movement.reveal_rows,
    "steps": steps.rows,
    "num-win": num_win.rows,
    "games": games.rows,
    "handicap": handicap.rows,
    "training": training.rows,
    "progress": training.reading_rows,
    "history": history.rows,
    "backup": backup.rows,
    "dealer": dealer.rows,
    "presses": presses.rows,
    "voice": voice.start_rows,
    "heard": voice.heard_rows,
    "boot": boot.rows,
}
USUAL = [name for name in PARTS if name not in ("heard", "boot")]
"""One needs a speech recogniser, and the other what `make test-image` builds."""


def line(row: Row) -> str:
    def amount(value: float) -> str:
        return (
            f"{value:.{0 if value >= 100 or value == 0 else 1 if value >= 10 else 2}f} {row.unit}"
        )

    compared = row.other is not None
    goal = ""
    if row.goal is not None:
        goal = f"{'≥' if row.at_least else '≤'} {row.goal:g}{'×' if compared else f' {row.unit}'}"
    cells = (
        row.measure,
        amount(row.ours),
        "" if row.other is None else f"{row.against}: {amount(row.other)}",
        f"{row.ratio:.2f}×" if compared else "",
        goal + ("" if row.holds else ", **missed**"),
    )
    return "| " + " | ".join(cell.strip() for cell in cells) + " |"


def main(names: list[str]) -> int:
    if unknown := set(names) - PARTS.keys():
        print(
            f"no part named {', '.join(unknown)}: choose from {', '.join(PARTS)}", file=sys.stderr
        )
        return 2
    print("| Measure, on the simulated board | tapboom | Against | Ratio | Goal |")
    print("|---|---|---|---|---|")
    for package in ("rules", "device"):  # as the installer does
        compileall.compile_dir(Path(__file__).parents[1] / package, quiet=1)
    missed = False
    for name in names or USUAL:
        for row in PARTS[name]():
            print(line(row), flush=True)
            missed |= not row.holds
    return int(missed)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
