"""Check the Pi and its wiring, and say how to mend each fault. Safe while the box runs."""

import argparse
import os
from pathlib import Path

from device.cli.options import state_dir
from device.config import chosen_file
from device.doctor.examine import examine
from device.doctor.service import SAVES, SETTINGS, installed_service


def add_arguments(parser: argparse.ArgumentParser) -> None:
    where = "default: {} if tapboom is installed, else as for 'run'"
    parser.add_argument("--config", type=Path, metavar="F", help=where.format(SETTINGS))
    parser.add_argument("--state-dir", type=Path, metavar="D", help=where.format(SAVES))


def run(args: argparse.Namespace) -> int:
    service = installed_service()
    installed = service is not None or os.path.exists(SETTINGS)
    file = chosen_file(args.config or (SETTINGS if installed else None))
    folder = SAVES if service and not args.state_dir else state_dir(args)
    faults = 0
    for finding in examine(file.absolute() if file else None, folder, service):
        print(finding, flush=True)
        faults += finding.verdict == "FAULT"
    print(f"\n{faults or 'No'} {'fault' if faults == 1 else 'faults'} found.")
    return 1 if faults else 0
