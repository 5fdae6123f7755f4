"""The menu's backup, and what the screen then says."""

import os
from pathlib import Path

from device.backup.card import BACKUP, UNIT_SOCKET, Files, Unit
from device.backup.errors import Explained, say
from device.backup.make import back_up
from device.model.text import Text
from device.saves.stored import backups_folder


def back_up_from_menu(folder: Path, config: Path | None) -> tuple[str, list[tuple[Text, Text]]]:
    """A line for the log, and what to show under which title."""
    file, unit = backups_folder(folder) / BACKUP, os.environ.get(UNIT_SOCKET)
    try:
        made = back_up(file, folder, config, Unit(unit) if unit else Files(file, None))
    except Explained as error:
        parts = [(say("backup.failed"), error.cause), (say("backup.next"), error.cure)]
        return f"failed: {error}", parts
    games, people = say("backup.games", n=made.games), say("backup.people", n=made.people)
    steps = (
        [say("backup.take-card"), say("backup.copy-off", file=BACKUP), say("backup.copy-on")]
        if unit
        else [say("backup.place", file=str(file))]
    )
    done = say("backup.done"), say("backup.holds", games=games, people=people)
    return f"done: {made}, in {file}", [done, *((say("backup.next"), step) for step in steps)]
