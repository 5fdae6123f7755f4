"""Running one of our own modules as a child process."""

import os
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

ROOT = Path(__file__).parents[2]
NOT_PASSED_ON = ("NOTIFY_SOCKET", "LG_WD")
"""The child must not speak to systemd for the box, nor touch the pipe of the box's lgpio."""


def run_module(module: str, arguments: Sequence[str], *, timeout: float) -> str:
    """Run a module to its end, and return its output. Raises `SubprocessError` if it fails."""
    return subprocess.run(
        _command(module, arguments),
        env=_environment(),
        stdin=subprocess.DEVNULL,
        capture_output=True,
        errors="replace",
        timeout=timeout,
        check=True,
    ).stdout


def start_module(module: str, descriptors: Sequence[int]) -> subprocess.Popen[bytes]:
    """Start a module that inherits these descriptors, and has their numbers as its arguments."""
    return subprocess.Popen(
        _command(module, [*map(str, descriptors)]),
        env=_environment(),
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        pass_fds=descriptors,
        start_new_session=True,  # Ctrl-C is for the box, which then ends the child
    )


def _command(module: str, arguments: Sequence[str]) -> list[str]:
    # Without -P, Python would look for the package in whatever folder the box was started from.
    return [sys.executable, "-P", "-m", module, *arguments]


def _environment() -> dict[str, str]:
    kept = {name: value for name, value in os.environ.items() if name not in NOT_PASSED_ON}
    path = os.pathsep.join(filter(None, (str(ROOT), kept.get("PYTHONPATH"))))
    return {**kept, "PYTHONPATH": path}
