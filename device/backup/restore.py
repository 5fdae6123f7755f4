"""Restore a backup. Each step can be taken twice, so the next start finishes a cut-off one."""

from pathlib import Path
from typing import NamedTuple

from device.backup import archive
from device.backup.boot_partition import Destination, write_file
from device.backup.errors import BackupFailed, say
from device.backup.folder import add_fingerprint, as_owner, usb_layouts
from device.backup.merge import merge
from device.backup.settings import Plan, plan_settings, read_origin, write_origin
from device.config import ConfigError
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
        fingerprint = fingerprint_of(file)
        try:
            with as_owner(folder), translate_errors(folder / NAME):
                with writing(folder) as db:
                    # Only now, since creating a save file clears the fingerprints.
                    again = fingerprint in read_fingerprints(folder)
                    added = merge(db, backup.saves)
                new_layouts = 0 if again else _add_layouts(backup, folder)
                origin = read_origin(folder)
            plan = Plan() if again else plan_settings(backup, config, origin)
            if config and plan.content:
                with translate_errors(config):
                    destination.put_settings(plan.content)
            with as_owner(folder), translate_errors(folder):
                if plan.origin:
                    write_origin(folder, plan.origin)
                add_fingerprint(folder, fingerprint)
        except ConfigError as error:
            cause = say("backup.clash", file=file.name, why=error.cause)
            raise BackupFailed(cause, say("backup.clash.cure")) from error
        except (BadInput, Failure) as error:
            cause = say("backup.unrestored", file=file.name, why=str(error))
            raise BackupFailed(cause, say("backup.see-doctor")) from error
    return Restored(*added, new_layouts, bool(plan.content))


def _add_layouts(backup: archive.Backup, folder: Path) -> int:
    ours = usb_layouts(folder)
    if new := backup.layouts.keys() - ours.keys():
        write_file(folder / layouts.NAME, layouts.encode_layouts({**backup.layouts, **ours}))
    return len(new)
