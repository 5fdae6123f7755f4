"""Checks that the service, or else this user, may open the devices and the settings."""

import os
import stat
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from device.doctor.displays import BUS
from device.doctor.finding import Finding, fault, ok, say
from device.doctor.service import Service

TOPIC = say("doctor.topic.permissions")
SERVICE, USER = say("doctor.who.service"), say("doctor.who.user")
GROUP_USE, OTHERS_USE = stat.S_IRGRP | stat.S_IWGRP, stat.S_IROTH | stat.S_IWOTH


def check_permissions(
    chip: int | None, file: Path | None, service: Service | None
) -> Iterator[Finding]:
    devices = [Path(BUS), *Path("/dev/dri").glob("card*"), *Path("/dev/snd").glob("control*")]
    devices += [] if chip is None else [Path(f"/dev/gpiochip{chip}")]
    faults = [found for device in devices if (found := check_device(device, service))]
    if service and file and _is_private(file):
        cure = say("doctor.shell.readable")
        faults.append(fault(TOPIC, say("doctor.permissions.file", file=str(file)), cure))
    who = SERVICE if service else USER
    yield from faults or [ok(TOPIC, say("doctor.permissions.good", who=who))]


def check_device(device: Path, service: Service | None) -> Finding | None:
    """Return a fault if the device exists and the box may not open it."""
    try:
        status = device.stat()
    except OSError:
        return None  # its own check says whether it is missed
    group = str(status.st_gid)
    with suppress(KeyError):
        group = device.group()
    group_may = status.st_mode & GROUP_USE == GROUP_USE
    if service:
        if status.st_mode & OTHERS_USE == OTHERS_USE or (group_may and group in service.groups):
            return None
    elif os.access(device, os.R_OK | os.W_OK):
        return None
    if group_may and not service and group != "root":
        cure = say("doctor.shell.join", group=group)
    else:
        cure = say("doctor.shell.udev")
    who, mode = SERVICE if service else USER, stat.filemode(status.st_mode)
    text = say("doctor.permissions.device", who=who, device=str(device), mode=mode, group=group)
    return fault(TOPIC, text, cure)


def _is_private(file: Path) -> bool:
    try:
        return not (
            file.stat().st_mode & stat.S_IROTH and file.parent.stat().st_mode & stat.S_IXOTH
        )
    except OSError as error:
        return isinstance(error, PermissionError)
