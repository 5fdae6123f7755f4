"""Locking a folder, and asking who may write in it. Windows has no root, and opens no folder."""

import os
import sys
from contextlib import suppress
from pathlib import Path


def lock_folder(folder: Path, *, wait: bool = False) -> int:
    """Hold a folder until the descriptor is closed. Raises `BlockingIOError` if another does.

    Lock libraries make a file, which cannot be done on a read-only SD card, and which a box of an
    earlier release would not see.
    """
    if sys.platform == "win32":
        import msvcrt

        descriptor = os.open(folder / "lock", os.O_CREAT)
        try:
            msvcrt.locking(descriptor, msvcrt.LK_LOCK if wait else msvcrt.LK_NBLCK, 1)
        except OSError as error:
            os.close(descriptor)
            raise BlockingIOError(*error.args) from None
    else:
        import fcntl

        descriptor = os.open(folder, os.O_RDONLY | os.O_DIRECTORY)
        try:
            fcntl.flock(descriptor, fcntl.LOCK_EX | (0 if wait else fcntl.LOCK_NB))
        except OSError:
            os.close(descriptor)
            raise
    return descriptor


def is_root() -> bool:
    return sys.platform != "win32" and os.geteuid() == 0


def is_read_only(path: Path) -> bool:
    """Whether a path is on a disk that is mounted read-only."""
    return sys.platform != "win32" and bool(os.statvfs(path).f_flag & os.ST_RDONLY)


def give_to_folder_owner(file: Path) -> None:
    """Under sudo, hand a new file to whoever owns its folder."""
    if is_root() and (owner := file.parent.stat()).st_uid:
        with suppress(PermissionError):  # FAT has no owners
            os.chown(file, owner.st_uid, owner.st_gid, follow_symlinks=False)
