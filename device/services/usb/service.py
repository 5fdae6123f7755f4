"""The thread that waits for USB buttons. Until there are some, it loads nothing and never wakes."""

import logging
import queue
import select
import socket
import threading
import time
from collections.abc import Collection
from contextlib import ExitStack
from typing import TYPE_CHECKING, Any

from device.drivers.faults import describe
from device.drivers.usb.nodes import concerns_us, find_nodes, listen_to_udev
from device.model.inputs import LearnKeys
from device.model.news import Part
from device.model.times import earliest
from device.services.base import Event, Service, State
from device.services.usb.context import UsbContext
from device.system.waker import Waker

if TYPE_CHECKING:
    from device.services.usb.hub import Hub

log = logging.getLogger(__name__)
SETTLE_SECONDS = 0.2
"""One plug brings several nodes and lamps, each announced by itself."""


class UsbService(Service):
    def __init__(self, context: UsbContext) -> None:
        self._context = context
        self._hub: Hub | None = None
        self._lit: Collection[int] = ()
        self._lighting = threading.Lock()
        self._lessons = queue.SimpleQueue[LearnKeys | None]()
        self._waker = Waker()
        self._thread = threading.Thread(target=self._work, name="usb", daemon=True)

    def start(self) -> None:
        self._thread.start()

    def handle(self, event: Event, state: State) -> None:
        if isinstance(event, LearnKeys):
            self._give(event)

    def update(self, state: State) -> None:
        if state.lit != self._lit:
            self._lit = state.lit
            self._relight()

    def close(self) -> None:
        self._give(None)
        if self._thread.is_alive():
            self._thread.join(5)
        self._waker.close()

    def _give(self, lesson: LearnKeys | None) -> None:
        self._lessons.put(lesson)
        self._waker.wake()

    def _relight(self) -> None:
        with self._lighting:  # or the other thread's older lamps could be given last
            if self._hub:
                self._hub.light(self._lit)

    def _work(self) -> None:
        with ExitStack() as stack:
            stack.callback(self._close_hub)
            news = None
            try:
                news = stack.enter_context(listen_to_udev())
            except OSError as error:
                log.warning("usb: buttons are found only at the start: %s", describe(error))
            starting = True
            while True:
                try:
                    return self._serve(news, starting=starting)
                except Exception as error:  # the other buttons play on, and a new plug starts anew
                    if not isinstance(error, ImportError):
                        log.exception("usb: the reader failed")
                    self._close_hub()
                    self._context.report(
                        Part.USB, f"{describe(error)}; 'tapboom doctor' may say why"
                    )
                    starting = False

    def _serve(self, news: socket.socket | None, *, starting: bool) -> None:
        rescan_at = 0.0 if starting else None
        while True:
            hub = self._hub
            devices = {device.reader: device for device in hub.devices} if hub else {}
            sources: list[Any] = [self._waker, *filter(None, [news]), *devices]
            due = earliest(rescan_at, hub.teach_at if hub else None)
            timeout = None if due is None else max(due - time.monotonic(), 0)
            for source in select.select(sources, (), (), timeout)[0]:
                if source is self._waker:
                    self._waker.clear()
                    while not self._lessons.empty():
                        if (lesson := self._lessons.get()) is None:
                            return
                        if hub:
                            hub.learn(lesson)
                            self._relight()
                elif news and source is news:
                    if concerns_us(news) and rescan_at is None:
                        rescan_at = time.monotonic() + SETTLE_SECONDS
                elif hub:
                    hub.read(devices[source])
            if hub:
                hub.tick(time.monotonic())
            if rescan_at is not None and rescan_at <= time.monotonic():
                self._rescan(starting=starting)
                rescan_at, starting = None, False

    def _rescan(self, *, starting: bool) -> None:
        nodes = find_nodes()
        if nodes and not self._hub:
            from device.drivers.usb.reader import Reader
            from device.services.usb.hub import Hub

            self._hub = Hub(self._context, Reader)
        if self._hub:
            self._hub.rescan(nodes, starting=starting)
            self._relight()

    def _close_hub(self) -> None:
        hub, self._hub = self._hub, None
        if hub:
            hub.close()
