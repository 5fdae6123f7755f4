"""Write a PDF of the games' cards and rule sheets. Print it on both sides, at 100 %."""

import argparse

from device.cli.options import writable
from device.cli.paper import add_paper_options, write_pdf
from device.config import chosen_file, load
from device.locales import Words
from device.printing.book import RULE_SHEETS, book


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_paper_options(parser)
    parser.add_argument("--game", type=str.lower, choices=RULE_SHEETS, help="default: both")
    parser.add_argument("--little-ink", action="store_true", help="outlines, and pale backs")


def run(args: argparse.Namespace) -> None:
    file = writable(args.file, ".pdf")
    settings, _ = load(chosen_file(args.config))
    words = Words(args.language or settings.language, settings.names)
    games = [args.game] if args.game else [*RULE_SHEETS]
    write_pdf(file, args.paper, book(games, settings.expected_seats, words, pale=args.little_ink))
    print(f"Wrote {file}. Print it on both sides, flipped on the long edge, at 100 %.")
