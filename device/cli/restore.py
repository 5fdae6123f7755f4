"""Add a backup, zipped or a folder, to this box, and lose nothing. Safe while the box runs."""

import argparse

from device.backup.boot_partition import LocalFiles
from device.backup.restore import restore
from device.cli.places import add_backup_options, backup_file, places
from device.saves.backup_files import backups_in

add_arguments = add_backup_options


def run(args: argparse.Namespace) -> None:
    config, folder = places(args)
    file = backup_file(args)
    if not args.file and not file.exists():
        file = next(iter(backups_in(file.parent)), file)
    restored = restore(file, folder, config, LocalFiles(file, config))
    print(f"Restored {restored} from {file}.")
    if any(restored):
        print("If the box is running, restart it, so that it takes all of this up.")
