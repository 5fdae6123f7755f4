"""Checks the state folder, and the save file in it."""

import os
from collections.abc import Iterator
from pathlib import Path

from device.doctor.finding import Finding, fault, note, ok, say
from device.doctor.mounts import TOPIC, check_mount, is_in_ram
from device.doctor.service import Service
from device.doctor.system import is_image
from device.model.text import as_it_is
from device.saves.errors import Damaged, Foreign, TooNew, Unusable
from device.saves.file import NAME, is_emptied, reading
from device.saves.history import past_games

LEAST_FREE_BYTES = 2_000_000
"""Enough room for an evening, with SQLite's log."""


def check_saves(folder: Path, service: Service | None) -> Iterator[Finding]:
    if is_image() and is_in_ram(folder):
        yield fault(TOPIC, say("doctor.saves.ruined"), say("doctor.saves.reflash"))
        return
    nearest = next(path for path in (folder, *folder.parents) if os.path.exists(path))
    disk = os.statvfs(nearest)
    if disk.f_flag & os.ST_RDONLY:
        text = say("doctor.saves.read-only", folder=str(folder))
        yield fault(TOPIC, text, say("doctor.saves.worn"))
    elif disk.f_bavail * disk.f_frsize < LEAST_FREE_BYTES:
        yield fault(TOPIC, say("doctor.saves.full", folder=str(folder)), say("doctor.shell.room"))
    elif not service and not os.access(nearest, os.W_OK):  # systemd gives the service its own
        text = say("doctor.saves.forbidden", folder=str(nearest))
        yield fault(TOPIC, text, say("doctor.shell.owner"))
    yield from check_mount(folder, installed=service is not None)
    yield _save_file(folder)
    if os.access(folder, os.R_OK | os.X_OK):
        for aside in sorted(folder.glob("saves.damaged-*.sqlite")):
            yield note(TOPIC, say("doctor.saves.aside", file=str(aside)))


def _save_file(folder: Path) -> Finding:
    file = str(folder / NAME)
    if is_emptied(folder):
        return fault(TOPIC, say("doctor.saves.empty", file=file), say("doctor.saves.anew"))
    try:
        with reading(folder) as db:
            games = say("doctor.games", n=sum(1 for _ in past_games(db)) if db else 0)
    except TooNew:
        return fault(TOPIC, say("doctor.saves.newer", file=file), say("doctor.shell.newer"))
    except Foreign:
        return fault(TOPIC, say("doctor.saves.foreign", file=file), say("doctor.shell.move"))
    except Damaged:
        return fault(TOPIC, say("doctor.saves.damaged", file=file), say("doctor.saves.set-aside"))
    except Unusable as error:
        return fault(TOPIC, as_it_is(str(error)), say("doctor.shell.mode"))
    return ok(TOPIC, say("doctor.saves.good", games=games, folder=str(folder)))
