"""Restore a backup. Each step can be taken twice, so the next start finishes a cut-off one."""

from pathlib import Path
from typing import NamedTuple

from device.backup import archive
from device.backup.boot_partition import Destination, is_untouched, write_file
from device.backup.errors import BackupFailed, say
from device.backup.folder import add_fingerprint, as_owner, usb_layouts
from device.backup.merge import merge
from device.config import ConfigError, load, read_settings
from device.model.errors import BadInput, Failure
from device.saves.backup_files import fingerprint_of, read_fingerprints
from device.saves.errors import translate_errors
from device.saves.file import NAME, writing
from device.services.usb import layouts


class Restored(NamedTuple):
    """What a restore has added."""

    games: int
    people: int
    reset: bool
    layouts: int
    settings: bool

    def __str__(self) -> str:
        counted = (
            (self.games, "game", "games"),
            (self.people, "person", "people"),
            (self.layouts, "set of USB buttons", "sets of USB buttons"),
        )
        parts = [f"{n} {one if n == 1 else many}" for n, one, many in counted if n]
        parts += ["a reset of the records"] * self.reset + ["the settings"] * self.settings
        return ", ".join(parts) or "nothing new"


def restore(file: Path, folder: Path, config: Path | None, destination: Destination) -> Restored:
    with archive.open_backup(file) as backup:
        with file.open("rb") as stream:
            fingerprint = fingerprint_of(stream)
        try:
            with as_owner(folder), translate_errors(folder / NAME):
                with writing(folder) as db:
                    # Only now, since creating a save file clears the fingerprints.
                    again = fingerprint in read_fingerprints(folder)
                    added = merge(db, backup.saves)
                new_layouts = 0 if again else _add_layouts(backup, folder)
            settings = not again and settings_are_due(backup, config)
            if config and settings:
                with translate_errors(config):
                    destination.put_settings(backup.settings)
            with as_owner(folder), translate_errors(folder):
                add_fingerprint(folder, fingerprint)
        except (BadInput, Failure) as error:
            cause = say("backup.unrestored", file=file.name, why=str(error))
            raise BackupFailed(cause, say("backup.see-doctor")) from error
    return Restored(*added, new_layouts, settings)


def settings_are_due(backup: archive.Backup, config: Path | None) -> bool:
    """Whether to restore the settings: only over the shipped file, and only if they load."""
    if not backup.settings or not config:
        return False
    try:
        settings = read_settings(backup.settings, stored=True)
        return settings != load(config)[0] and is_untouched(config)
    except ConfigError:
        return False


def _add_layouts(backup: archive.Backup, folder: Path) -> int:
    ours = usb_layouts(folder)
    if new := backup.layouts.keys() - ours.keys():
        write_file(folder / layouts.NAME, layouts.encode_layouts({**backup.layouts, **ours}))
    return len(new)
