"""Checks the installed service, as systemd sees it."""

import os
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from device.backup.boot_partition import UNIT_SOCKET
from device.doctor.finding import Finding, fault, note, ok, run, say
from device.doctor.system import is_image, output_of

# As in systemd/tapboom.service.
SETTINGS = Path("/boot/firmware/tapboom.yaml")
SAVES = Path("/var/lib/tapboom")
TOPIC = say("doctor.topic.service")
READ_THE_LOG = say("doctor.shell.log")


class Service(NamedTuple):
    """What `systemctl show` says of tapboom.service."""

    state: str
    enabled: bool
    pid: int
    restarts: int
    result: str
    groups: tuple[str, ...]

    @property
    def running(self) -> bool:
        return self.state == "active"


def installed_service() -> Service | None:
    lines = output_of("systemctl", "show", "tapboom.service").splitlines()
    facts = dict(line.split("=", 1) for line in lines if "=" in line)
    if facts.get("LoadState", "not-found") == "not-found":
        return None
    return Service(
        facts.get("ActiveState", ""),
        facts.get("UnitFileState") == "enabled" or is_image(),
        int(facts.get("MainPID", 0)),
        int(facts.get("NRestarts", 0)),
        facts.get("Result", "success"),
        tuple(facts.get("SupplementaryGroups", "").split()),
    )


def parent_service() -> Service | None:
    """The service that started this process, for while D-Bus is not yet up on the image."""
    if UNIT_SOCKET not in os.environ:
        return None
    import grp  # Windows has none

    groups = tuple(group.gr_name for group in grp.getgrall() if group.gr_gid in os.getgroups())
    return Service("active", True, os.getppid(), 0, "success", groups)


def check_service(service: Service | None) -> Iterator[Finding]:
    if service is None:
        yield note(TOPIC, say("doctor.service.absent"), run("sudo make install"))
        return
    if not service.enabled:
        yield fault(TOPIC, say("doctor.service.disabled"), run("sudo systemctl enable tapboom"))
    if service.running:
        yield ok(TOPIC, say("doctor.service.running", pid=service.pid))
        if service.restarts:
            yield note(TOPIC, say("doctor.service.restarts", count=service.restarts), READ_THE_LOG)
    elif service.result != "success" or (service.state == "activating" and service.restarts):
        cure = say("doctor.shell.restart", log=READ_THE_LOG)
        text = say("doctor.service.failed", cause=_last_error() or service.result)
        yield fault(TOPIC, text, cure)
    elif service.state == "activating":
        yield note(TOPIC, say("doctor.service.starting"))
    else:
        yield note(TOPIC, say("doctor.service.stopped"), run("sudo systemctl start tapboom"))


def _last_error() -> str:
    log = output_of("journalctl", "--unit=tapboom", "--boot", "--lines=12", "--output=cat")
    lines = (line for line in reversed(log.splitlines()) if line.startswith("tapboom: "))
    return next(lines, "").removeprefix("tapboom: ")
