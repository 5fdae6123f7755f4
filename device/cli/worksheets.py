"""Write a PDF of ten puzzles to solve on paper, at a level or a person's step, with answers."""

import argparse
import os

from device.cli.options import add_level, add_seed, writable
from device.cli.paper import add_paper_options, write_pdf
from device.cli.places import add_saves_folder, saves_folder
from device.cli.progress import read_progress
from device.config import chosen_file, load
from device.locales import Words
from device.model.errors import BadInput
from device.printing.worksheet import training_sheet, worksheet
from rules.dice import Dice
from rules.tapboom.dealing import deal
from rules.training.puzzles import draw_ten


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_paper_options(parser)
    add_level(parser)
    parser.add_argument(
        "--for", dest="name", metavar="NAME", help="at that person's step, in place of a level"
    )
    add_seed(parser)
    add_saves_folder(parser)


def run(args: argparse.Namespace) -> None:
    if (args.level is None) == (args.name is None):
        raise BadInput("give either --level or --for NAME; see 'tapboom worksheets --help'")
    file = writable(args.file, ".pdf")
    settings, _ = load(chosen_file(args.config))
    seed = int.from_bytes(os.urandom(2)) if args.seed is None else args.seed
    words = Words(args.language or settings.language)
    if args.level:
        again = f"tapboom worksheets OUT.pdf --level {args.level} --seed {seed}"
        pages = worksheet(args.level, deal(args.level, seed), words, again)
    else:
        ((person, progress),) = read_progress(saves_folder(args), args.name).items()
        puzzles = draw_ten(progress.learner.step, Dice("worksheet", seed))
        again = f"tapboom worksheets OUT.pdf --for NAME --seed {seed}"
        pages = training_sheet(person.name, puzzles, words, again)
    write_pdf(file, args.paper, pages)
    print(f"Wrote {file}. The answers are on its second page.")
