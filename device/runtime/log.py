"""The log, written by a thread of its own: a stalled card can stall the journal too."""

import io
import logging
import os
import queue
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

BACKLOG = 1000


class _Handler(logging.Handler):
    def __init__(self, write: Callable[[str], None]) -> None:
        super().__init__()
        self._write, self._dropped = write, 0
        self.lines: queue.SimpleQueue[str | None] = queue.SimpleQueue()

    def emit(self, record: logging.LogRecord) -> None:
        if self.lines.qsize() >= BACKLOG:
            self._dropped += 1
            return
        if self._dropped:
            self.lines.put(f"warning: {self._dropped} lines of the log were dropped")
            self._dropped = 0
        level = f"{record.levelname.lower()}: " if record.levelno > logging.INFO else ""
        self.lines.put(level + self.format(record))

    def work(self) -> None:
        while (line := self.lines.get()) is not None:
            try:
                self._write(line)
            except OSError:  # nobody is reading, so there is nobody to tell
                self._dropped += 1


def to_stdout(line: str) -> None:
    """Write past Python's buffer, whose lock a full pipe would hold, and with it the exit."""
    try:
        descriptor = sys.stdout.fileno()
    except io.UnsupportedOperation:
        print(line, flush=True)
        return
    rest = f"{line}\n".encode(sys.stdout.encoding, "replace")
    while rest:
        rest = rest[os.write(descriptor, rest) :]


@contextmanager
def logging_to(write: Callable[[str], None] = to_stdout) -> Iterator[None]:
    handler, logger = _Handler(write), logging.getLogger("device")
    thread = threading.Thread(target=handler.work, name="log", daemon=True)
    logger.setLevel(logging.INFO)
    logger.addHandler(handler)
    thread.start()
    try:
        yield
    finally:
        logger.removeHandler(handler)
        handler.lines.put(None)
        thread.join(2)
