"""Finds the backups that are not yet restored. Every start does this, so it reads little."""

import os
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

from device.saves.file import NAME, RESTORED

BACKUPS = "TAPBOOM_BACKUPS"
"""The variable in which the box's unit names the boot partition."""
TAIL_BYTES, PRIME = 1024, 2**127 - 1


def backups_folder(folder: Path) -> Path:
    """Return where backups go. A box that is not installed keeps them beside its saves."""
    return Path(os.environ.get(BACKUPS) or folder)


def backups_in(place: Path) -> list[Path]:
    """List the backups under any name that copying gives, like `Copy of tapboom-backup (1).ZIP`."""
    with suppress(OSError):
        return sorted(
            file
            for file in place.iterdir()
            if "tapboom-backup" in (name := file.name.lower())
            and name.endswith(".zip")
            and not name.startswith(".")  # macOS leaves a ._ file beside each real one
            and os.path.isfile(file)
        )
    return []


def new_backups(place: Path, folder: Path) -> list[Path]:
    """List the backups in `place` that the saves in `folder` do not hold yet."""
    files = backups_in(place)
    known = read_fingerprints(folder) if files and os.path.exists(folder / NAME) else ()

    def is_known(file: Path) -> bool:
        with suppress(OSError), file.open("rb") as stream:
            return fingerprint_of(stream) in known
        return False

    return [file for file in files if not is_known(file)]


def fingerprint_of(backup: BinaryIO) -> str:
    """Identify a backup, whatever its name and date: a zip ends with each member's checksum."""
    size = backup.seek(0, os.SEEK_END)
    backup.seek(max(size - TAIL_BYTES, 0))
    return f"{size}-{int.from_bytes(backup.read(TAIL_BYTES)) % PRIME:x}"


def read_fingerprints(folder: Path) -> set[str]:
    """Return the fingerprints of the backups that the saves already hold."""
    with suppress(OSError):
        return set((folder / RESTORED).read_text(errors="replace").split())
    return set()
