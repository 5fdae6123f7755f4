"""Score a Num Win combo, and explain it."""

import argparse
import json
from collections.abc import Iterator

from rules.numwin.cards import label
from rules.numwin.score import RAINBOW_RULES, Reason, Score, score

WHY = {
    Reason.FACE: "in no pair",
    Reason.ACTION: "an action",
    Reason.LONE_RAINBOW: "a lone Rainbow",
    Reason.OTHER_RAINBOW_PAIRED: "a Rainbow, and another is paired",
    Reason.ECLIPSED: "a Rainbow, eclipsed by an unpaired Shadow",
    Reason.SEVERAL_RAINBOWS: "one of several unpaired Rainbows",
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "cards",
        nargs="+",
        metavar="CARD",
        help="0 to 20, 3r for a Rainbow, 9s for a Shadow, swipe, flip, quantum, flash, "
        "or 5r=5 for a locked pair",
    )
    parser.add_argument(
        "--rainbow",
        choices=RAINBOW_RULES,
        default="eclipse",
        help="with no-eclipse, a lone Rainbow counts 0 even beside a Shadow",
    )
    parser.add_argument("--json", action="store_true", help="print JSON")


def run(args: argparse.Namespace) -> None:
    scored = score(args.cards, rainbow=args.rainbow)
    print(json.dumps(_as_json(scored)) if args.json else "\n".join(_explain(scored)))


def _explain(scored: Score) -> Iterator[str]:
    for cards, locked in scored.pairs:
        pair = ("=" if locked else " ").join(map(label, cards))
        yield f"{pair:<8} {0:>3}  {'a locked pair' if locked else 'a pair'}"
    for card, points, reason in scored.singles:
        yield f"{label(card):<8} {points:>3}  {WHY[reason]}"
    yield f"{'Score':<8} {scored.total:>3}"
    if scored.without_eclipse is not None:
        yield (
            f"The eclipse makes it {scored.total}. "
            f"With --rainbow no-eclipse it is {scored.without_eclipse}."
        )


def _as_json(scored: Score) -> dict[str, object]:
    return {
        "score": scored.total,
        "without_eclipse": scored.without_eclipse,
        "pairs": [
            {"cards": [label(card) for card in cards], "locked": locked}
            for cards, locked in scored.pairs
        ],
        "singles": [
            {"card": label(card), "points": points, "reason": reason}
            for card, points, reason in scored.singles
        ],
    }
