"""Write a PDF of ten Tap & Boom deals to solve on paper, and a page of their answers."""

import argparse
import os

from device.cli.options import add_level, add_seed, writable
from device.cli.paper import add_paper_options, write_pdf
from device.config import chosen_file, load
from device.locales import Words
from device.printing.worksheet import worksheet
from rules.tapboom.dealing import deal


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_paper_options(parser)
    add_level(parser, required=True)
    add_seed(parser)


def run(args: argparse.Namespace) -> None:
    file = writable(args.file, ".pdf")
    settings, _ = load(chosen_file(args.config))
    seed = int.from_bytes(os.urandom(2)) if args.seed is None else args.seed
    again = f"tapboom worksheets OUT.pdf --level {args.level} --seed {seed}"
    deals, words = deal(args.level, seed), Words(args.language or settings.language)
    write_pdf(file, args.paper, worksheet(args.level, deals, words, again))
    print(f"Wrote {file}. The answers are on its second page.")
