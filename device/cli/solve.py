"""Rank the solutions for 2 to 10 distinct cards."""

import argparse
import json

from device.cli.options import add_json, add_level, whole_number
from rules.tapboom.calculations import written
from rules.tapboom.points import BONUSES, LISTED
from rules.tapboom.solutions import solve, why_above

BELOW_BECAUSE = {
    "closer": "further from the target",
    "fewer_cards": "more cards",
    "smaller_sum": "a larger sum of cards",
    "smaller_cards": "a higher card",
    "fewer_terms": "more terms",
    "fewer_minus": "more minus signs",
    "bigger_use": "makes less of a high card",
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("cards", nargs="+", type=whole_number(), metavar="CARD", help="1 to 15")
    add_level(parser, required=True)
    parser.add_argument("--target", type=whole_number(), required=True, metavar="T")
    parser.add_argument("--all", action="store_true", help="go on past the fifth")
    parser.add_argument("--bonus", type=str.lower, choices=BONUSES)
    add_json(parser)


def run(args: argparse.Namespace) -> None:
    limit = None if args.all else LISTED
    solutions = solve(args.cards, args.target, args.level, bonus=args.bonus, limit=limit)
    if args.json:
        print(json.dumps({"solutions": [solution._asdict() for solution in solutions]}))
        return
    if not solutions:
        print(f"No calculation makes {args.target} or less.")
    elif solutions[0].result != args.target:
        print(f"No exact solution for {args.target}.")
    sums = [f"{written(solution.terms)} = {solution.result}" for solution in solutions]
    width = max(map(len, sums), default=0)
    for index, solution in enumerate(solutions):
        place = str(index + 1).rjust(len(str(len(solutions))))
        unit = "pt " if solution.points == 1 else "pts"
        line = f"{place}. {sums[index]:<{width}}  {solution.points:>2} {unit}"
        if index:
            reason = why_above(solutions[index - 1].terms, solution.terms, args.target)
            line += f"  ({BELOW_BECAUSE[reason]})"
        print(line)
