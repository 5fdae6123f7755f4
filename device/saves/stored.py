"""What the box reads as it starts, and keeps up to date from then on."""

import logging
import os
from contextlib import suppress
from pathlib import Path
from typing import Any, BinaryIO, NamedTuple

from device.config.menu_choices import MenuChoice
from device.games import GAMES
from device.model.errors import BadInput, Failure
from device.model.people import Roster
from device.saves.codec import Nonsense
from device.saves.file import NAME, RESTORED, reading
from device.saves.matches import last_played, unfinished_match
from device.saves.people import read_roster
from rules.match import AnyMatch, Rules

log = logging.getLogger(__name__)
BACKUPS = "TAPBOOM_BACKUPS"
"""The variable in which the box's unit names the boot partition."""
TAIL, PRIME = 1024, 2**127 - 1


class Stored(NamedTuple):
    choices: tuple[MenuChoice, ...] = ()
    roster: Roster = Roster()
    game: str | None = None
    level: str | None = None
    match: AnyMatch | None = None
    outdated: tuple[str, ...] = ()
    """The keys of choices that were read and no longer hold. No other choice is ever deleted."""


def rules_of(game: str) -> Rules[Any, Any] | None:
    return GAMES[game].load().rules if game in GAMES else None


def read_saves(folder: Path) -> Stored:
    """As much as can be read. The writer meets any fault here again, and reports it."""
    stored = Stored()
    try:
        with reading(folder) as db:
            if db is not None:
                rows = db.execute("SELECT key, value, file_value FROM choices")
                stored = Stored(tuple(MenuChoice(*map(str, row)) for row in rows))
                stored = Stored(stored.choices, read_roster(db), *last_played(db))
                try:
                    stored = stored._replace(match=unfinished_match(db, rules_of))
                except Nonsense as error:
                    log.warning("the unfinished game cannot be resumed: %s", error)
    except (BadInput, Failure) as error:
        log.warning("%s", error)
    return stored


def backups_folder(folder: Path) -> Path:
    """A box that is not installed keeps them beside its saves."""
    return Path(os.environ.get(BACKUPS) or folder)


def backups_in(place: Path) -> list[Path]:
    """Under any name that copying gives, such as `Copy of tapboom-backup (1).ZIP`."""
    with suppress(OSError):
        return sorted(
            file
            for file in place.iterdir()
            if "tapboom-backup" in (name := file.name.lower())
            and name.endswith(".zip")
            and not name.startswith(".")  # macOS leaves a ._ file beside each real one
            and os.path.isfile(file)
        )
    return []


def new_backups(place: Path, folder: Path) -> list[Path]:
    """Those that are not yet restored. Every start asks, so this reads little."""
    files = backups_in(place)
    known = marks(folder) if files and os.path.exists(folder / NAME) else ()

    def is_known(file: Path) -> bool:
        with suppress(OSError), file.open("rb") as stream:
            return mark_of(stream) in known
        return False

    return [file for file in files if not is_known(file)]


def mark_of(backup: BinaryIO) -> str:
    """Whatever its name and date: a zip file ends with the checksum of each of its members."""
    size = backup.seek(0, os.SEEK_END)
    backup.seek(max(size - TAIL, 0))
    return f"{size}-{int.from_bytes(backup.read(TAIL)) % PRIME:x}"


def marks(folder: Path) -> set[str]:
    with suppress(OSError):
        return set((folder / RESTORED).read_text(errors="replace").split())
    return set()
