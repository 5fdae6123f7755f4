"""Restore what the box finds as it starts. Whatever goes wrong, the box plays."""

import logging
import os
from collections.abc import Sequence
from pathlib import Path

from device.backup.boot_partition import UNIT_SOCKET, LocalFiles, RootUnit
from device.backup.errors import BackupError, BackupRefused, say
from device.backup.restore import restore
from device.drivers.faults import describe
from device.model.view import Notice

log = logging.getLogger(__name__)


def restore_found(files: Sequence[Path], folder: Path, config: Path | None) -> Notice | None:
    """Restore these files. Settings are restored only on an installed box, which owns its file."""
    unit = os.environ.get(UNIT_SOCKET)
    good = bad = None
    for file in files:
        try:
            destination = RootUnit(unit) if unit else LocalFiles(file, None)
            restored = restore(file, folder, config if unit else None, destination)
        except BackupError as error:
            refused = isinstance(error, BackupRefused)
            log.info("restore=%s: %s", "refused" if refused else "failed", error)
            bad = Notice(say("backup.not-restored"), error.cause)
        except Exception as error:  # a worn SD card can fail in any way
            log.info("restore=failed: %s: %s", file.name, describe(error))
            bad = Notice(say("backup.not-restored"))
        else:
            log.info("restore=done: %s, from %s", restored, file.name)
            good = Notice(say("backup.restored"), is_fault=False) if any(restored) else good
    return bad or good
