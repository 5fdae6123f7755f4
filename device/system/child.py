"""Running one of our own modules as a child process."""

import os
import socket
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from subprocess import DEVNULL, PIPE, Popen

ROOT = Path(__file__).parents[2]
NOT_PASSED_ON = ("NOTIFY_SOCKET", "LG_WD")
"""The child must not speak to systemd for the box, nor touch the pipe of the box's lgpio."""


def run_module(module: str, arguments: Sequence[str], *, timeout: float) -> str:
    """Run a module to its end, and return its output. Raises `SubprocessError` if it fails."""
    return subprocess.run(
        _command(module, arguments),
        env=_environment(),
        stdin=DEVNULL,
        capture_output=True,
        errors="replace",
        timeout=timeout,
        check=True,
    ).stdout


def start_module(module: str, sockets: Sequence[socket.socket]) -> Popen[bytes]:
    """Start a module, which finds these sockets with `handed_sockets`.

    It is in a group of its own, as Ctrl-C is for the box, which then ends the child.
    """
    numbers = [each.fileno() for each in sockets]
    command = _command(module, [*map(str, numbers)])
    if sys.platform == "win32":
        flags = subprocess.CREATE_NEW_PROCESS_GROUP
        child = Popen(command, env=_environment(), stdin=PIPE, stdout=PIPE, creationflags=flags)
        with child.stdin, child.stdout:
            # A socket is shared with one process, and a venv's python.exe only launches that one.
            if pid := child.stdout.readline():
                child.stdin.writelines(
                    each.share(int(pid)).hex().encode() + b"\n" for each in sockets
                )
        return child
    return Popen(
        command,
        env=_environment(),
        stdin=DEVNULL,
        stdout=DEVNULL,
        pass_fds=numbers,
        start_new_session=True,
    )


def handed_sockets(arguments: Sequence[str]) -> list[socket.socket]:
    """The child's end of `start_module`."""
    if sys.platform == "win32":
        print(os.getpid(), flush=True)
        return [socket.fromshare(bytes.fromhex(line)) for line in sys.stdin]
    return [socket.socket(fileno=int(number)) for number in arguments]


def _command(module: str, arguments: Sequence[str]) -> list[str]:
    # Without -P, Python would look for the package in whatever folder the box was started from.
    return [sys.executable, "-P", "-m", module, *arguments]


def _environment() -> dict[str, str]:
    kept = {name: value for name, value in os.environ.items() if name not in NOT_PASSED_ON}
    path = os.pathsep.join(filter(None, (str(ROOT), kept.get("PYTHONPATH"))))
    return {**kept, "PYTHONPATH": path}
