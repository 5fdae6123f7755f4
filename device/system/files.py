"""Atomic writes: a power cut leaves the old file or the new one, and never a part of either."""

import io
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

PRIVATE = 0o600


def write_whole(
    file: Path, content: bytes | BinaryIO, *, mode: int = 0o666, draft: str | None = None
) -> None:
    """Replace a file's content atomically. `draft` names the temporary file."""
    with draft_of(file, draft) as path:
        with open(path, "xb", opener=lambda path, flags: os.open(path, flags, mode)) as stream:
            shutil.copyfileobj(
                io.BytesIO(content) if isinstance(content, bytes) else content, stream
            )
        put_in_place(path, file)


def make_private(path: Path) -> None:
    """Shut other users out of a file or folder, where it exists and its disk allows that."""
    with suppress(OSError):
        path.chmod(path.stat().st_mode & 0o700)


@contextmanager
def draft_of(file: Path, name: str | None = None) -> Iterator[Path]:
    """Give a free path beside a file, which is deleted afterwards unless it was put in place.

    It is hidden by default, as NetworkManager would take it for a profile.
    """
    draft = file.with_name(name or f".{file.name}")
    draft.unlink(missing_ok=True)
    try:
        yield draft
    finally:
        draft.unlink(missing_ok=True)  # half a file would keep a full disk full


def put_in_place(draft: Path, file: Path) -> None:
    """Rename a finished draft over a file, and wait until the disk has both."""
    _sync(draft, os.O_RDWR)
    draft.replace(file)
    _sync(file, os.O_RDWR)  # FAT keeps a file's size and place beside its name
    if os.name == "posix":  # Windows cannot open a folder
        _sync(file.parent, os.O_RDONLY)


def _sync(path: Path, flags: int) -> None:
    descriptor = os.open(path, flags)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)
