"""The options and the output of the commands that write a PDF."""

import argparse
from collections.abc import Iterable
from pathlib import Path

from device.cli.options import add_config
from device.locales import LANGUAGES
from device.model.errors import BadInput
from device.printing.pen import PAPERS, Drawing, pdf


def add_paper_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="OUT.pdf")
    parser.add_argument("--paper", type=str.lower, choices=PAPERS, default="a4")
    parser.add_argument(
        "--language", type=str.lower, choices=LANGUAGES, help="default: the config's"
    )
    add_config(parser)


def write_pdf(file: Path, paper: str, pages: Iterable[Drawing]) -> None:
    whole = pdf(paper, pages)
    try:
        file.write_bytes(whole)
    except OSError as error:
        raise BadInput(f"cannot write {file}: {error.strerror}") from None
