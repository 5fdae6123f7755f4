"""The installed service, as systemd sees it."""

import grp
import os
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from device.backup.card import UNIT_SOCKET
from device.doctor.finding import Finding, fault, note, ok
from device.doctor.system import output_of

# As in systemd/tapboom.service.
SETTINGS = Path("/boot/firmware/tapboom.yaml")
SAVES = Path("/var/lib/tapboom")
READ_THE_LOG = "read 'journalctl -u tapboom -b'"


class Service(NamedTuple):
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
        facts.get("UnitFileState") == "enabled",
        int(facts.get("MainPID", 0)),
        int(facts.get("NRestarts", 0)),
        facts.get("Result", "success"),
        tuple(facts.get("SupplementaryGroups", "").split()),
    )


def parent_service() -> Service | None:
    """For the menu's check-up, while systemd cannot be asked: on the image, D-Bus starts late."""
    if UNIT_SOCKET not in os.environ:
        return None
    groups = tuple(group.gr_name for group in grp.getgrall() if group.gr_gid in os.getgroups())
    return Service("active", True, os.getppid(), 0, "success", groups)


def check_service(service: Service | None) -> Iterator[Finding]:
    if service is None:
        yield note("service", "not installed, so nothing starts at boot", "run 'sudo make install'")
        return
    if not service.enabled:
        yield fault("service", "it does not start at boot", "run 'sudo systemctl enable tapboom'")
    if service.running:
        yield ok("service", f"running, as process {service.pid}")
        if service.restarts:
            yield note("service", f"restarts after a failure: {service.restarts}", READ_THE_LOG)
    elif service.result != "success" or (service.state == "activating" and service.restarts):
        cure = f"mend any fault above, or {READ_THE_LOG}; then 'sudo systemctl restart tapboom'"
        yield fault("service", f"it has failed: {_last_complaint() or service.result}", cure)
    elif service.state == "activating":
        yield note("service", "it is starting")
    else:
        yield note("service", "it is stopped", "run 'sudo systemctl start tapboom'")


def _last_complaint() -> str:
    log = output_of("journalctl", "--unit=tapboom", "--boot", "--lines=12", "--output=cat")
    lines = (line for line in reversed(log.splitlines()) if line.startswith("tapboom: "))
    return next(lines, "").removeprefix("tapboom: ")
