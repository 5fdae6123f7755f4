"""What the main thread shares with the loop and the workers."""

import os
import queue
import signal
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from device.drivers.faults import Faults
from device.model.news import Status
from device.runtime.inbox import Inbox
from device.saves.file import lock

SWITCH_SECONDS = 0.0001
"""Python's usual 5 ms would let a thread that is drawing hold up a press for that long."""


class MainThread:
    def __init__(self) -> None:
        self.inbox = Inbox()
        self.report = Faults(lambda device, problem: self.inbox.put(Status(device, problem))).report
        self.stopping = False
        self._wake = queue.SimpleQueue[None]()

    def stop(self, *_signal: object) -> None:
        """Ask the program to end. This is safe in a signal handler."""
        self.stopping = True
        self.wake()

    def wake(self) -> None:
        self._wake.put(None)

    def sleep_until(self, at: float | None) -> None:
        """Sleep on the main thread, until that time or until there is something to do."""
        with suppress(queue.Empty):
            self._wake.get(timeout=None if at is None else max(at - time.monotonic(), 0))
            while True:
                self._wake.get_nowait()


@contextmanager
def claimed(state_dir: Path) -> Iterator[MainThread]:
    """Take the saves for this process alone, and the signals that stop it."""
    sys.setswitchinterval(SWITCH_SECONDS)
    main = MainThread()
    stops = [signal.SIGTERM, signal.SIGINT]
    # Under nohup, it stays ignored.
    if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:
        stops.append(signal.SIGHUP)
    before = {stop: signal.signal(stop, main.stop) for stop in stops}
    descriptor = None
    try:
        descriptor = lock(state_dir)
        yield main
    except Exception:
        # Printing the error may block on a full pipe, and nothing would then heed `stop`.
        for stop, handler in before.items():
            signal.signal(stop, handler)
        raise
    finally:
        if descriptor is not None:
            os.close(descriptor)
