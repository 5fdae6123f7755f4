"""The files beside the saves that a backup reads and a restore writes."""

import encodings.cp437  # noqa: F401  zipfile would import it late, perhaps as another user
import os
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from pathlib import Path

from device.backup.card import put
from device.runtime.usb.layouts import Layout, read_layouts
from device.saves.file import RESTORED


@contextmanager
def as_owner(folder: Path) -> Iterator[None]:
    """Under sudo, root leaves no file of its own there, and follows no link with its own rights."""
    if os.geteuid() != 0 or not folder.is_dir() or (owner := folder.stat()).st_uid == 0:
        yield
        return
    group, groups = os.getegid(), os.getgroups()
    os.setgroups([])
    os.setegid(owner.st_gid)
    os.seteuid(owner.st_uid)
    try:
        yield
    finally:
        os.seteuid(0)
        os.setegid(group)
        os.setgroups(groups)


def taught(folder: Path) -> dict[str, Layout]:
    try:
        return read_layouts(folder)
    except ValueError:  # the box has said so, and asks to be taught again
        return {}


def keep_marks(folder: Path, marks: Collection[str]) -> None:
    put(folder / RESTORED, "".join(f"{mark}\n" for mark in sorted(marks)).encode())
