"""Whether whoever runs the box, the service or else this user, may open what it needs."""

import grp
import os
import stat
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from device.doctor.finding import Finding, fault, ok
from device.doctor.oled import BUS
from device.doctor.service import Service

GROUP_USE, OTHERS_USE = stat.S_IRGRP | stat.S_IWGRP, stat.S_IROTH | stat.S_IWOTH


def check_permissions(
    chip: int | None, file: Path | None, service: Service | None
) -> Iterator[Finding]:
    devices = [Path(BUS), *Path("/dev/dri").glob("card*"), *Path("/dev/snd").glob("control*")]
    devices += [] if chip is None else [Path(f"/dev/gpiochip{chip}")]
    faults = [found for device in devices if (found := check_device(device, service))]
    if service and file and _is_private(file):
        cure = "make it readable by all; on the boot partition, remove the masks in /etc/fstab"
        faults.append(fault("permissions", f"the service may not read {file}", cure))
    who = "the service" if service else "this user"
    yield from faults or [ok("permissions", f"{who} may use the devices")]


def check_device(device: Path, service: Service | None) -> Finding | None:
    try:
        status = device.stat()
    except OSError:
        return None  # its own check says whether it is missed
    group = str(status.st_gid)
    with suppress(KeyError):
        group = grp.getgrgid(status.st_gid).gr_name
    group_may = status.st_mode & GROUP_USE == GROUP_USE
    if service:
        if status.st_mode & OTHERS_USE == OTHERS_USE or (group_may and group in service.groups):
            return None
    elif os.access(device, os.R_OK | os.W_OK):
        return None
    if group_may and not service and group != "root":
        cure = f"run 'sudo adduser $USER {group}', and log in again"
    else:
        cure = "restore its udev rule: 'sudo apt install --reinstall raspberrypi-sys-mods udev'"
    who = "the service" if service else "this user"
    text = f"{who} may not open {device} ({stat.filemode(status.st_mode)}, group {group})"
    return fault("permissions", text, cure)


def _is_private(file: Path) -> bool:
    try:
        return not (
            file.stat().st_mode & stat.S_IROTH and file.parent.stat().st_mode & stat.S_IXOTH
        )
    except OSError as error:
        return isinstance(error, PermissionError)
