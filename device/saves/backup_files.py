"""Finds the backups that are not yet restored. Every start does this, so it reads little."""

import os
import zlib
from contextlib import suppress
from pathlib import Path

from device.saves.file import NAME, RESTORED

BACKUPS = "TAPBOOM_BACKUPS"
"""The variable in which the box's unit names the boot partition."""
MANIFEST = "tapboom-backup.json"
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
            and not name.startswith(".")  # macOS leaves a ._ file beside each real one
            and ((name.endswith(".zip") and os.path.isfile(file)) or unpacked_in(file))
        )
    return []


def unpacked_in(folder: Path) -> Path | None:
    """Find an unzipped backup's files, which are in the folder or in one just below it."""
    found = (*folder.glob(MANIFEST), *sorted(folder.glob(f"*/{MANIFEST}")))
    return found[0].parent if found else None


def new_backups(place: Path, folder: Path) -> list[Path]:
    """List the backups in `place` that the saves in `folder` do not hold yet."""
    files = backups_in(place)
    known = read_fingerprints(folder) if files and os.path.exists(folder / NAME) else ()

    def is_known(file: Path) -> bool:
        with suppress(OSError):
            return fingerprint_of(file) in known
        return False

    return [file for file in files if not is_known(file)]


def fingerprint_of(backup: Path) -> str:
    """Identify a backup, whatever its name and date: a zip ends with each member's checksum."""
    if folder := unpacked_in(backup):
        checksum = 0
        for file in sorted(f for f in folder.glob("[!.]*") if f.is_file()):
            with file.open("rb") as stream:
                while block := stream.read(2**16):
                    checksum = zlib.crc32(block, checksum)
        return f"folder-{checksum:x}"
    with backup.open("rb") as stream:
        size = stream.seek(0, os.SEEK_END)
        stream.seek(max(size - TAIL_BYTES, 0))
        return f"{size}-{int.from_bytes(stream.read(TAIL_BYTES)) % PRIME:x}"


def read_fingerprints(folder: Path) -> set[str]:
    """Return the fingerprints of the backups that the saves already hold."""
    with suppress(OSError):
        return set((folder / RESTORED).read_text(errors="replace").split())
    return set()
