"""The one loop: messages come in, the scene steps, and the services are told. It never waits."""

import queue
import time
from collections.abc import Callable, Sequence

from device.model.inputs import Edge
from device.runtime.inbox import Inbox, Stop
from device.runtime.logic import Logic
from device.services.base import Event, Service

TICK_SECONDS, LIVELY_SECONDS, RESTING_TICK_SECONDS = 0.5, 2.0, 5.0


class Loop:
    def __init__(
        self,
        logic: Logic,
        services: Sequence[Service],
        inbox: Inbox,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self.logic, self._services, self._inbox, self._clock = logic, services, inbox, clock
        self._tick_at = self._heard_at = clock()

    @property
    def wake_at(self) -> float:
        due = self.logic.wake_at
        return self._tick_at if due is None else min(due, self._tick_at)

    def run(self) -> None:
        while self.step(timeout=max(self.wake_at - self._clock(), 0)):
            pass

    def step(self, timeout: float = 0) -> bool:
        """Take all that has come in, and act on it. Return False once it is told to stop."""
        events: list[Event] = []
        try:
            while not isinstance(message := self._inbox.get(timeout=timeout), Stop):
                self._heard_at, timeout = self._clock(), 0
                self._tick_at = min(self._tick_at, self._heard_at + TICK_SECONDS)
                self.logic.receive(message, self._heard_at)
                if isinstance(message, Edge):
                    events.append(message)
            return False
        except queue.Empty:
            pass
        now = self._clock()
        events += self.logic.advance(now)
        state = self.logic.state()
        for service in self._services:
            for event in events:
                service.handle(event, state)
            service.update(state)
        if now >= self._tick_at:
            lively = now < self._heard_at + LIVELY_SECONDS
            self._tick_at = now + (TICK_SECONDS if lively else RESTING_TICK_SECONDS)
            for service in self._services:
                service.tick()
        return True
