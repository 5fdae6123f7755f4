"""Reads the system's files and tools. One that is missing gives an empty string."""

import subprocess
from pathlib import Path

DEVICE_TREE = Path("/proc/device-tree")
IMAGE_MARK = Path("/etc/tapboom-image")
THIS_BOOT = Path("/proc/cmdline")


def text_of(file: Path) -> str:
    try:
        return file.read_text(errors="replace").strip("\0\n")
    except OSError:
        return ""


def output_of(*command: str) -> str:
    try:
        done = subprocess.run(
            command, stdin=subprocess.DEVNULL, capture_output=True, errors="replace", timeout=20
        )
    except (OSError, subprocess.TimeoutExpired):
        return ""
    return done.stdout.strip()


def is_image() -> bool:
    """Whether this is tapboom's own SD image, which has no shell."""
    return IMAGE_MARK.exists()


def model() -> str:
    return text_of(DEVICE_TREE / "model")
