"""Back up the saves, the people and the settings to one file. Safe while the box runs."""

import argparse

from device.backup.boot_partition import LocalFiles
from device.backup.make import back_up
from device.cli.options import writable
from device.cli.places import add_backup_options, backup_file, places

add_arguments = add_backup_options


def run(args: argparse.Namespace) -> None:
    config, folder = places(args)
    file = backup_file(args)
    writable(file, file.suffix.lower())  # whatever its name, only a backup is ever replaced
    print(f"Backed up {back_up(file, folder, config, LocalFiles(file, config))} to {file}.")
