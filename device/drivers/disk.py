"""Writing so that a power cut leaves the old file or the new."""

import os
from pathlib import Path

PRIVATE = 0o600


def write_whole(file: Path, content: bytes, *, mode: int = 0o666, draft: str | None = None) -> None:
    """The draft is hidden by default, as NetworkManager would take it for a profile."""
    beside = file.with_name(draft or f".{file.name}")
    beside.unlink(missing_ok=True)
    try:
        with open(beside, "xb", opener=lambda path, flags: os.open(path, flags, mode)) as stream:
            stream.write(content)
            stream.flush()
            os.fsync(stream.fileno())
            beside.replace(file)
            os.fsync(stream.fileno())  # FAT keeps a file's size and place beside its name
    finally:
        beside.unlink(missing_ok=True)  # half a file would keep a full card full
    sync_folder(file.parent)


def sync_folder(folder: Path) -> None:
    """Make a rename in it outlast a power cut."""
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)
