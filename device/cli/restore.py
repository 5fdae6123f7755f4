"""Add what a backup holds to this box, and overwrite nothing newer. Safe while the box runs."""

import argparse

from device.backup.card import Files
from device.backup.restore import restore
from device.cli.places import add_backup_options, backup_file, places

add_arguments = add_backup_options


def run(args: argparse.Namespace) -> int:
    config, folder = places(args)
    file = backup_file(args)
    restored = restore(file, folder, config, Files(file, config))
    print(f"Restored {restored} from {file}.")
    if any(restored):
        print("If the box is running, restart it, so that it takes all of this up.")
    return 0
