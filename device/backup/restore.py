"""Restore a backup. Each step can be taken twice, so the next start finishes a cut-off one."""

import json
import os
from contextlib import ExitStack, closing
from pathlib import Path
from typing import NamedTuple

from device.backup import archive
from device.backup.card import Card, is_untouched, put
from device.backup.errors import Failed, say
from device.backup.folder import as_owner, keep_marks, taught
from device.backup.merge import Added, merge
from device.config import ConfigError, load, read_settings
from device.model.errors import BadInput, Failure
from device.runtime.usb import layouts
from device.saves.faults import explained
from device.saves.file import NAME, is_older, lock, open_for_writing
from device.saves.stored import mark_of, marks


class Restored(NamedTuple):
    games: int
    people: int
    layouts: int
    settings: bool

    def __str__(self) -> str:
        counted = (
            (self.games, "game", "games"),
            (self.people, "person", "people"),
            (self.layouts, "set of USB buttons", "sets of USB buttons"),
        )
        parts = [f"{n} {one if n == 1 else many}" for n, one, many in counted if n]
        return ", ".join(parts + ["the settings"] * self.settings) or "nothing new"


def restore(file: Path, folder: Path, config: Path | None, card: Card) -> Restored:
    with archive.opened(file) as backup:
        with file.open("rb") as stream:
            mark = mark_of(stream)
        try:
            with as_owner(folder), explained(folder / NAME):
                added, again = _add_saves(backup, folder, mark)
                gadgets = 0 if again else _add_layouts(backup, folder)
            settings = not again and settings_are_due(backup, config)
            if config and settings:
                with explained(config):
                    card.put_settings(backup.settings)
            with as_owner(folder), explained(folder):
                keep_marks(folder, marks(folder) | {mark})
        except (BadInput, Failure) as error:
            cause = say("backup.unrestored", file=file.name, why=str(error))
            raise Failed(cause, say("backup.see-doctor")) from error
    return Restored(*added, gadgets, settings)


def settings_are_due(backup: archive.Backup, config: Path | None) -> bool:
    """They take the place of the shipped file alone, and only if this version can run on them."""
    if not backup.settings or not config:
        return False
    try:
        return read_settings(backup.settings) != load(config)[0] and is_untouched(config)
    except ConfigError:
        return False


def _add_saves(backup: archive.Backup, folder: Path, mark: str) -> tuple[Added, bool]:
    with ExitStack() as stack:
        if is_older(folder) and (held := lock(folder)) is not None:
            stack.callback(os.close, held)
        db = stack.enter_context(closing(open_for_writing(folder)))
        again = mark in marks(folder)  # only now, as a new save file has none
        db.execute("BEGIN IMMEDIATE")
        added = merge(db, backup.saves, again=again)
        db.execute("COMMIT")
    return added, again


def _add_layouts(backup: archive.Backup, folder: Path) -> int:
    ours = taught(folder)
    if new := backup.layouts.keys() - ours.keys():
        put(folder / layouts.NAME, json.dumps({**backup.layouts, **ours}, indent=1).encode())
    return len(new)
