"""What the main thread shares with the loop and the workers."""

import os
import queue
import signal
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from device.daemon import Inbox, Status
from device.faults import Faults
from device.saves.file import lock

SWITCH_SECONDS = 0.0002
"""Python's usual 5 ms would let a thread that is drawing hold up a press for that long."""


class Session:
    def __init__(self) -> None:
        self.inbox = Inbox()
        self.report = Faults(lambda device, problem: self.inbox.put(Status(device, problem))).report
        self.stopping = False
        self.wake_main = queue.SimpleQueue[None]()

    def stop(self, *_signal: object) -> None:
        """Safe in a signal handler."""
        self.stopping = True
        self.wake_main.put(None)

    def sleep_until(self, at: float | None) -> None:
        """On the main thread. It ends early when there is something to draw, or a stop."""
        with suppress(queue.Empty):
            self.wake_main.get(timeout=None if at is None else max(at - time.monotonic(), 0))
            while True:
                self.wake_main.get_nowait()


@contextmanager
def claimed(state_dir: Path) -> Iterator[Session]:
    """Take the saves for this process alone, and the signals that stop it."""
    sys.setswitchinterval(SWITCH_SECONDS)
    session = Session()
    signal.signal(signal.SIGTERM, session.stop)
    signal.signal(signal.SIGINT, session.stop)
    signal.signal(signal.SIGHUP, session.stop)
    descriptor = lock(state_dir)
    try:
        yield session
    finally:
        if descriptor is not None:
            os.close(descriptor)
