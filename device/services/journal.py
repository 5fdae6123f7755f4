"""What systemd is told: the scenes' lines for the log, and that the loop is alive."""

import logging

from device.drivers.systemd import Notifier
from device.model.effects import Log
from device.services.base import Event, Service, State

log = logging.getLogger(__name__)


class LogService(Service):
    def handle(self, event: Event, state: State) -> None:
        if isinstance(event, Log):
            log.info("%s", event.line)


class WatchdogService(Service):
    def __init__(self, notifier: Notifier) -> None:
        self._notifier = notifier

    def start(self) -> None:
        self._notifier.send("READY=1")

    def tick(self) -> None:
        self._notifier.send("WATCHDOG=1")

    def close(self) -> None:
        self._notifier.send("STOPPING=1")
