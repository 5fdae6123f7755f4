"""Check the Pi and its wiring, and say how to mend each fault. Safe while the box runs."""

import argparse

from device.cli.places import add_places, places
from device.doctor.examine import examine
from device.doctor.service import installed_service

add_arguments = add_places


def run(args: argparse.Namespace) -> int:
    service = installed_service()
    file, folder = places(args, service=service is not None)
    faults = 0
    for finding in examine(file, folder, service):
        print(finding, flush=True)
        faults += finding.verdict == "FAULT"
    print(f"\n{faults or 'No'} {'fault' if faults == 1 else 'faults'} found.")
    return 1 if faults else 0
