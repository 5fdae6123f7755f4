"""Check a settings file."""

import argparse
import json
import sys
from pathlib import Path

from device.config import as_document, chosen_file, load
from device.config.doubts import doubts


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", nargs="?", type=Path, metavar="F", help="default: ./config.yaml")
    parser.add_argument("--json", action="store_true", help="print the settings in force")


def run(args: argparse.Namespace) -> None:
    file = chosen_file(args.file)
    settings, _ = load(file)
    warnings = doubts(file, settings)
    for warning in warnings:
        print(f"tapboom: warning: {warning}", file=sys.stderr)
    if args.json:
        print(json.dumps(as_document(settings)))
    elif file:
        print(f"{file} can be used, but see above." if warnings else f"{file} is good.")
    else:
        print("There is no config.yaml here: the defaults apply.")
