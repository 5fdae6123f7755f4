"""Restore what the box finds as it starts. Whatever goes wrong, the box plays."""

import logging
import os
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from device.backup import archive
from device.backup.boot_partition import UNIT_SOCKET, LocalFiles, RootUnit
from device.backup.errors import BackupError, BackupRefused, say
from device.backup.merge import maturity
from device.backup.restore import restore
from device.drivers.faults import describe
from device.model.view import Notice
from device.runtime.loop import Inbox

log = logging.getLogger(__name__)


class RestoreReport(NamedTuple):
    """What a restore at the start has to say, in the log and on the screen."""

    lines: list[str]
    notice: Notice | None

    def tell(self, inbox: Inbox) -> None:
        """Log the lines and post the notice. Call it once the box has a log and a screen."""
        for line in self.lines:
            log.info("%s", line)
        if self.notice:
            inbox.put(self.notice)


def restore_found(files: Sequence[Path], folder: Path, config: Path | None) -> RestoreReport:
    """Restore these files. Settings are restored only on an installed box, which owns its file."""
    unit = os.environ.get(UNIT_SOCKET)
    lines, good, bad = [], None, None
    # The box's rows win, so the latest backup goes first.
    for file in sorted(files, key=_maturity, reverse=True) if files[1:] else files:
        try:
            destination = RootUnit(unit) if unit else LocalFiles(file, None)
            restored = restore(file, folder, config if unit else None, destination)
        except BackupError as error:
            refused = isinstance(error, BackupRefused)
            lines.append(f"restore={'refused' if refused else 'failed'}: {error}")
            bad = Notice(say("backup.not-restored"), error.cause)
        except Exception as error:  # a worn SD card can fail in any way
            lines.append(f"restore=failed: {file.name}: {describe(error)}")
            bad = Notice(say("backup.not-restored"))
        else:
            lines.append(f"restore=done: {restored}, from {file.name}")
            good = Notice(say("backup.restored")) if any(restored) else good
    return RestoreReport(lines, bad or good)


def _maturity(file: Path) -> tuple[int, ...]:
    with suppress(BackupError), archive.open_backup(file) as backup:
        return maturity(backup.saves)
    return ()
