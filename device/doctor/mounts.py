"""Checks that the saves are not only in RAM, as they are under Raspberry Pi OS's overlay."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from device.doctor.finding import Finding, fault, note, say
from device.doctor.system import THIS_BOOT, text_of

MOUNTS = Path("/proc/mounts")
NEXT_BOOT = Path("/boot/firmware/cmdline.txt")
IN_RAM = ("tmpfs", "ramfs")
TOPIC = say("doctor.topic.saves")
CURE = say("doctor.shell.overlay")


class Mount(NamedTuple):
    source: str
    point: Path
    kind: str
    options: str


def check_mount(folder: Path, *, installed: bool) -> Iterator[Finding]:
    mount = _mount_of(folder.resolve())
    if mount is None:
        return
    if mount.kind == "overlay" and _writes_to_ram(mount):
        yield fault(TOPIC, say("doctor.saves.overlay", folder=str(folder)), CURE)
    elif mount.kind in IN_RAM:
        text = say("doctor.saves.in-ram", folder=str(folder))
        yield (fault if installed else note)(TOPIC, text, say("doctor.shell.on-card"))
    elif _is_on_root_device(mount) and _asks_for_overlay(NEXT_BOOT):
        yield fault(TOPIC, say("doctor.saves.next-overlay", folder=str(folder)), CURE)


def is_in_ram(folder: Path) -> bool:
    mount = _mount_of(folder.resolve())
    return mount is not None and mount.kind in (*IN_RAM, "overlay")


def _is_on_root_device(mount: Mount) -> bool:
    """Compare the devices, as the service's sandbox mounts the state folder apart."""
    root = _mount_of(Path("/"))
    return root is not None and root.source == mount.source


def _writes_to_ram(overlay: Mount) -> bool:
    """Whether an overlay's upper folder is in RAM. If that is hidden, ask the boot line."""
    upper = re.search(r"upperdir=([^,]+)", overlay.options)
    beneath = _mount_of(Path(_unescaped(upper[1]))) if upper else None
    return bool(beneath and beneath.kind in IN_RAM) or _asks_for_overlay(THIS_BOOT)


def _asks_for_overlay(command_line: Path) -> bool:
    words = text_of(command_line).split()
    return any(word.startswith(("overlayroot=tmpfs", "boot=overlay")) for word in words)


def _mount_of(path: Path) -> Mount | None:
    """The mount that holds a path. A later one hides an earlier one on the same folder."""
    rows = (line.split() for line in reversed(text_of(MOUNTS).splitlines()))
    mounts = (
        Mount(row[0], Path(_unescaped(row[1])), row[2], row[3]) for row in rows if len(row) > 3
    )
    above = (mount for mount in mounts if path.is_relative_to(mount.point))
    return max(above, key=lambda mount: len(mount.point.parts), default=None)


def _unescaped(text: str) -> str:
    return re.sub(r"\\([0-7]{3})", lambda code: chr(int(code[1], 8)), text)
