"""The base class of a driver that runs on its own thread."""

import queue
import threading
from typing import Generic, TypeVar

T = TypeVar("T")


class Worker(Generic[T]):
    """A thread that takes only the newest job it was given, and drops the older ones."""

    def __init__(self, name: str) -> None:
        self._inbox: queue.SimpleQueue[T | None] = queue.SimpleQueue()
        self.closing = False
        self._thread = threading.Thread(target=self.work, name=name, daemon=True)
        self._thread.start()

    def work(self) -> None:
        raise NotImplementedError

    def give(self, job: T) -> None:
        self._inbox.put(job)

    def take(self, timeout: float | None) -> T | None:
        """Wait for the newest job. Return None at the timeout, or when the worker is closing."""
        if self.closing:
            return None
        job = None
        try:
            job = self._inbox.get(timeout=None if timeout is None else max(timeout, 0))
            while True:
                job = self._inbox.get_nowait()
        except queue.Empty:
            return job

    def close(self) -> None:
        self.closing = True
        self._inbox.put(None)
        self._thread.join(2)
