"""Where the settings, saves and backup are, for the commands that look after an installed box."""

import argparse
import os
from pathlib import Path

from device.backup.boot_partition import BACKUP, BOOT
from device.cli.options import state_dir
from device.config import chosen_file
from device.doctor.service import SAVES, SETTINGS
from device.model.errors import BadInput

UNIT = Path("/etc/systemd/system/tapboom.service")
DEFAULT = "default: {} if tapboom is installed, else as for 'run'"


def add_places(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--config", type=Path, metavar="F", help=DEFAULT.format(SETTINGS))
    add_saves_folder(parser)


def add_saves_folder(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--state-dir", type=Path, metavar="D", help=DEFAULT.format(SAVES))


def add_backup_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file", type=Path, nargs="?", metavar="FILE", help=f"default: {BOOT / BACKUP}"
    )
    add_places(parser)


def places(args: argparse.Namespace, *, service: bool = False) -> tuple[Path | None, Path]:
    """Return the settings file and the state folder."""
    service = service or os.path.exists(UNIT)
    file = chosen_file(args.config or (SETTINGS if service or os.path.exists(SETTINGS) else None))
    return file.absolute() if file else None, saves_folder(args, service=service)


def saves_folder(args: argparse.Namespace, *, service: bool = False) -> Path:
    return SAVES if (service or os.path.exists(UNIT)) and not args.state_dir else state_dir(args)


def backup_file(args: argparse.Namespace) -> Path:
    if not args.file and not os.path.isdir(BOOT):
        raise BadInput(f"there is no {BOOT} on this computer: name a file, such as {BACKUP}")
    return Path(args.file or BOOT / BACKUP).absolute()
