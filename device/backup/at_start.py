"""Restore what the box finds as it starts. Whatever goes wrong, the box plays."""

import logging
import os
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from device.backup import archive
from device.backup.card import UNIT_SOCKET, Files, Unit
from device.backup.errors import Explained, Refused, say
from device.backup.merge import maturity
from device.backup.restore import restore
from device.drivers.faults import describe
from device.model.view import Notice
from device.runtime.loop import Inbox

log = logging.getLogger(__name__)


class News(NamedTuple):
    lines: list[str]
    notice: Notice | None

    def tell(self, inbox: Inbox) -> None:
        """Once the box has a log and a screen."""
        for line in self.lines:
            log.info("%s", line)
        if self.notice:
            inbox.put(self.notice)


def restore_found(files: Sequence[Path], folder: Path, config: Path | None) -> News:
    """Only an installed box has its settings restored: elsewhere the file is the user's own."""
    unit = os.environ.get(UNIT_SOCKET)
    lines, good, bad = [], None, None
    # The box's rows win, so the latest backup goes first.
    for file in sorted(files, key=_maturity, reverse=True) if files[1:] else files:
        try:
            card = Unit(unit) if unit else Files(file, None)
            restored = restore(file, folder, config if unit else None, card)
        except Explained as error:
            refused = isinstance(error, Refused)
            lines.append(f"restore={'refused' if refused else 'failed'}: {error}")
            bad = Notice(say("backup.not-restored"), error.cause)
        except Exception as error:  # a worn card can fail in any way
            lines.append(f"restore=failed: {file.name}: {describe(error)}")
            bad = Notice(say("backup.not-restored"))
        else:
            lines.append(f"restore=done: {restored}, from {file.name}")
            good = Notice(say("backup.restored")) if any(restored) else good
    return News(lines, bad or good)


def _maturity(file: Path) -> tuple[int, ...]:
    with suppress(Explained), archive.opened(file) as backup:
        return maturity(backup.saves)
    return ()
