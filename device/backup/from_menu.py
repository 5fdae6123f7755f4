"""The menu's backup, and what the screen then says."""

import os
from pathlib import Path

from device.backup.boot_partition import BACKUP, UNIT_SOCKET, LocalFiles, RootUnit
from device.backup.errors import BackupError, say
from device.backup.make import back_up
from device.model.text import Text
from device.saves.backup_files import backups_folder


def back_up_from_menu(
    folder: Path, config: Path | None, *, saved: bool = True
) -> tuple[str, list[tuple[Text, Text]]]:
    """Make a backup. Return a line for the log, and the pages to show, each with its title.

    `saved` is whether the saves hold all that was played. If not, what they hold is still kept.
    """
    file, unit = backups_folder(folder) / BACKUP, os.environ.get(UNIT_SOCKET)
    try:
        summary = back_up(file, folder, config, RootUnit(unit) if unit else LocalFiles(file, None))
    except BackupError as error:
        parts = [(say("backup.failed"), error.cause), (say("backup.next"), error.cure)]
        return f"failed: {error}", parts
    games, people = say("backup.games", n=summary.games), say("backup.people", n=summary.people)
    steps = (
        [say("backup.take-card"), say("backup.copy-off", file=BACKUP), say("backup.copy-on")]
        if unit
        else [say("backup.place", file=str(file))]
    )
    done = say("backup.done"), say("backup.holds", games=games, people=people)
    line = f"done: {summary}, in {file}"
    if not saved:
        done = say("backup.incomplete"), say("backup.unsaved", games=games, people=people)
        line = f"failed: the box is not saving, so {file} holds only {summary}"
    return line, [done, *((say("backup.next"), step) for step in steps)]
