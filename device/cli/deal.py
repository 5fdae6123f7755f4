"""Deal games of ten rounds. The first is the one that run and sim play with that seed."""

import argparse
import json
import os

from device.cli.options import add_json, add_level, add_seed, whole_number
from rules.tapboom.dealing import deal


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_level(parser, required=True)
    add_seed(parser)
    parser.add_argument("--games", type=whole_number(1), default=1, metavar="K")
    add_json(parser)


def run(args: argparse.Namespace) -> None:
    first = int.from_bytes(os.urandom(4)) if args.seed is None else args.seed
    for seed in range(first, first + args.games):
        deals = deal(args.level, seed)
        if args.json:
            print(json.dumps({"rounds": [each._asdict() for each in deals], "seed": seed}))
            continue
        print(f"Tap & Boom, {args.level}, seed {seed}")
        for number, (hand, target, bonus) in enumerate(deals, 1):
            cards = " ".join(f"{card:>2}" for card in hand)
            print(f"{number:>3}. hand {cards}   target {target:>2}   {bonus or ''}".rstrip())
