"""Check a settings file."""

import argparse
import json
from pathlib import Path

from device.config import as_document, chosen_file, load


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", nargs="?", type=Path, metavar="F", help="default: ./config.yaml")
    parser.add_argument("--json", action="store_true", help="print the settings in force")


def run(args: argparse.Namespace) -> int:
    file = chosen_file(args.file)
    settings, _ = load(file)
    if args.json:
        print(json.dumps(as_document(settings)))
    else:
        print(f"{file} is good." if file else "There is no config.yaml here: the defaults apply.")
    return 0
