"""The command line. Each command is a module, whose `run` may return an exit status."""

import argparse
import errno
import io
import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module
from typing import NoReturn

from device.model.errors import BadInput, Failure
from device.system.collector import importing
from rules.errors import RuleError

COMMANDS = {
    "sim": "play on this computer, in a window or the terminal",
    "run": "run the box, on a Raspberry Pi or another Linux computer",
    "demo": "watch a whole game play itself",
    "solve": "rank the solutions for a Tap & Boom hand",
    "deal": "deal games of Tap & Boom",
    "score": "score a Num Win combo, and explain it",
    "history": "list the saved games and the records",
    "progress": "show how each person is getting on at sums",
    "people": "list, add, rename or remove the people that the box knows",
    "backup": "back up the saves, the people and the settings to one file",
    "restore": "add what a backup holds to this box",
    "cards": "write a PDF of cards to print",
    "worksheets": "write a PDF of Tap & Boom deals to solve on paper",
    "voice": "record the natural voice",
    "check-config": "check a settings file",
    "doctor": "check the Pi and its wiring, and say how to mend each fault",
    "silence": "switch the buzzer and the lamps off",
}


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise BadInput(f"{message}; see '{self.prog} --help'")


def main(arguments: Sequence[str] | None = None) -> int:
    _replace_closed_streams()
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a terminal may have no − or é
    try:
        try:
            status = _dispatch(sys.argv[1:] if arguments is None else list(arguments))
        finally:  # --help leaves by an exception
            sys.stdout.flush()
    except (BadInput, RuleError, Failure) as error:
        _print_error(" ".join(str(error).splitlines()))
        return 1 if isinstance(error, Failure) else 2
    except BrokenPipeError:  # as in `tapboom deal | head`
        _drop_output()
        return 0
    except OSError as error:  # such as output sent to a full disk
        closed = error.errno == errno.EBADF and sys.__stdout__ is None
        _print_error("standard output is closed" if closed else str(error))
        _drop_output()
        return 1
    except KeyboardInterrupt:
        return 130
    return status


def _replace_closed_streams() -> None:
    """Open /dev/null for each closed stream, or the next file opened would take its number.

    Writing to standard output still fails.
    """
    for number, name in enumerate(("stdin", "stdout", "stderr")):
        if getattr(sys, name) is None:
            descriptor = os.open(os.devnull, os.O_WRONLY if name == "stderr" else os.O_RDONLY)
            os.set_inheritable(descriptor, True)
            setattr(sys, name, os.fdopen(descriptor, "w" if number else "r", errors="replace"))


def _print_error(cause: str) -> None:
    with suppress(OSError):  # the exit status is then all that can tell
        print(f"tapboom: {cause}", file=sys.stderr)


def _drop_output() -> None:
    """Discard unwritten output, or Python tries to write it again as it exits, and complains."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _dispatch(arguments: list[str]) -> int:
    name = arguments[0] if arguments else None
    if name not in COMMANDS:
        return _help_or_version(arguments)
    with importing():
        command = import_module(f"device.cli.{name.replace('-', '_')}")  # only this one is loaded
    parser = Parser(f"tapboom {name}", description=command.__doc__, allow_abbrev=False)
    command.add_arguments(parser)
    return command.run(parser.parse_intermixed_args(arguments[1:])) or 0


def _help_or_version(arguments: list[str]) -> int:
    parser = Parser(prog="tapboom", description="A table-game box. To try it: tapboom sim")
    parser.add_argument("--version", action="store_true", help="print the version")
    commands = parser.add_subparsers(metavar="COMMAND")
    for name, summary in COMMANDS.items():
        commands.add_parser(name, help=summary)
    if parser.parse_args(arguments).version:
        from importlib.metadata import version

        print(f"tapboom {version('tapboom')}")
    else:
        parser.print_help()
    return 0
