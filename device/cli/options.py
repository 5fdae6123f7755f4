"""Options that several commands share."""

import argparse
import os
import re
from collections.abc import Callable
from pathlib import Path

from device.games import GAMES, LEVELS
from device.model.errors import BadInput
from device.model.settings import PHONES_AT


def whole_number(low: int | None = None, high: int | None = None) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not re.fullmatch(r"[+-]?[0-9]{1,40}", text.strip()):
            raise argparse.ArgumentTypeError(f"{text[:40]!r} is not a whole number")
        if (low is not None and int(text) < low) or (high is not None and int(text) > high):
            allowed = f"{low} or more" if high is None else f"{low} to {high}"
            raise argparse.ArgumentTypeError(f"must be {allowed}, not {int(text)}")
        return int(text)

    return read


def host_and_port(text: str) -> tuple[str, int]:
    host, _, port = text.rpartition(":")
    if not re.fullmatch(r"[0-9A-Za-z.-]*", host) or not re.fullmatch(r"[0-9]{1,5}", port):
        raise argparse.ArgumentTypeError(f"{text[:40]!r} is not HOST:PORT, such as 0.0.0.0:8080")
    return host or "0.0.0.0", whole_number(0, 65535)(port)


def add_level(parser: argparse.ArgumentParser, *, required: bool = False) -> None:
    parser.add_argument(
        "--level", type=str.lower, choices=LEVELS, required=required, help="of Tap & Boom"
    )


def add_seed(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--seed", type=whole_number(), metavar="N", help="repeats the same deals")


def add_json(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON")


def add_config(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--config", type=Path, metavar="F", help="default: ./config.yaml, else the defaults"
    )


def add_state_dir(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--state-dir",
        type=Path,
        metavar="D",
        help="where games are saved; default: $STATE_DIRECTORY, else ~/.local/state/tapboom",
    )


def add_box_options(parser: argparse.ArgumentParser) -> None:
    add_config(parser)
    add_state_dir(parser)
    add_seed(parser)
    parser.add_argument("--game", type=str.lower, choices=GAMES, help="begin a new game of this")
    add_level(parser)
    parser.add_argument("--players", type=whole_number(1, 6), metavar="N", help="seats 1 to N")
    parser.add_argument(
        "--phones",
        type=host_and_port,
        nargs="?",
        const=PHONES_AT,
        metavar="HOST:PORT",
        help="let phones join; default: port 8080 of every address",
    )


def state_dir(args: argparse.Namespace) -> Path:
    from_systemd = os.environ.get("STATE_DIRECTORY", "").partition(os.pathsep)[0]
    folder = Path(args.state_dir or from_systemd or Path.home() / ".local/state/tapboom").absolute()
    if os.path.isfile(folder):
        raise BadInput(f"the state folder {folder} is a file")
    return folder


def writable(file: Path, suffix: str) -> Path:
    """Return an output path, or raise `BadInput` now, before the work of making the file."""
    if os.path.isdir(file):
        raise BadInput(f"cannot write {file}: it is a folder")
    if not os.path.isdir(file.parent):
        raise BadInput(f"cannot write {file}: there is no folder {file.parent}")
    if os.path.isfile(file) and os.path.getsize(file) and file.suffix.lower() != suffix:
        raise BadInput(f"{file} is not a {suffix} file, so it was not replaced")
    return file
