"""The files beside the saves that a backup reads and a restore writes."""

import encodings.cp437  # noqa: F401  zipfile would import it late, perhaps as another user
import os
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from pathlib import Path

from device.backup.boot_partition import write_file
from device.saves.backup_files import read_fingerprints
from device.saves.file import RESTORED
from device.services.usb.layouts import Layout, read_layouts
from device.system.folders import is_root


@contextmanager
def as_owner(folder: Path) -> Iterator[None]:
    """Act as the folder's owner, so that root leaves no file there and follows no link as root."""
    if not is_root() or not folder.is_dir() or (owner := folder.stat()).st_uid == 0:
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


def usb_layouts(folder: Path) -> dict[str, Layout]:
    try:
        return read_layouts(folder)
    except ValueError:  # the box has said so, and asks to be taught again
        return {}


def add_fingerprint(folder: Path, fingerprint: str) -> None:
    """Note that the saves hold all that a backup does, so that no start restores it."""
    write_fingerprints(folder, read_fingerprints(folder) | {fingerprint})


def write_fingerprints(folder: Path, fingerprints: Collection[str]) -> None:
    lines = (f"{fingerprint}\n" for fingerprint in sorted(fingerprints))
    write_file(folder / RESTORED, "".join(lines).encode())
