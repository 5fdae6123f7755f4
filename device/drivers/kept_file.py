"""A small file that is written on a thread of its own, so that a slow SD card holds nothing up."""

import os
from pathlib import Path

from device.drivers.faults import Report
from device.drivers.worker import Worker
from device.system.files import write_whole

POLL_SECONDS = 2.0
"""How often to check for a file that has gone, or that could not be written."""


class KeptFile(Worker[bytes]):
    """Keeps the newest content in a file. `found` is what the file holds already."""

    def __init__(self, file: Path, found: bytes, report: Report, mode: int = 0o666) -> None:
        self._file, self._report, self._mode = file, report, mode
        self._newest = self._written = found
        super().__init__(file.name)

    def keep(self, content: bytes) -> None:
        if content != self._newest:
            self._newest = content
            self.give(content)

    def work(self) -> None:
        last = False
        while not last:
            self.take(POLL_SECONDS if self._newest else None)
            last, newest = self.closing, self._newest
            if not newest or (newest == self._written and os.path.exists(self._file)):
                continue
            try:
                write_whole(self._file, newest, mode=self._mode)
            except OSError as error:
                self._report(self._file.name, f"cannot be written: {error.strerror}")
            else:
                self._written = newest
                self._report(self._file.name, None)
