"""The box's end of the line to the gateway. It has a thread, so the loop never waits for it."""

import logging
import queue
import select
import socket
import time
from collections import deque
from collections.abc import Callable
from contextlib import ExitStack, closing, suppress
from pathlib import Path

from device.drivers.faults import Report, describe
from device.drivers.kept_file import KeptFile
from device.model.effects import PhoneOrder, Speak
from device.model.errors import BadInput
from device.model.inputs import Attached
from device.model.news import Part
from device.model.state import Phones
from device.model.tunes import Tune
from device.model.view import Picture
from device.phones import protocol
from device.phones.controller import PhoneController, Put
from device.phones.launch import Address, Launcher
from device.phones.protocol import Malformed
from device.phones.seats import SOURCE
from device.phones.sessions import FILE, read_sessions
from device.phones.snapshot import Snapshot
from device.scenes.offers import Offers
from device.system.files import PRIVATE
from device.system.waker import Selectable, Waker

log = logging.getLogger(__name__)
CHORE_SECONDS, RETRY_SECONDS = 0.5, 2.0
SETTLE_SECONDS = 0.005
SILENT_SECONDS = 30.0
"""Long enough for a gateway to start on a slow Pi."""
MOST_UNSENT = 1 << 20


class GatewayLink:
    """`shown` gives what the box now shows, or None once phones are switched off."""

    def __init__(
        self,
        folder: Path,
        shown: Callable[[], tuple[Offers, Picture] | None],
        put: Put,
        report: Report,
    ) -> None:
        self._folder, self._shown, self._put, self._report = folder, shown, put, report
        self._seen: tuple[Offers, Picture] | None = None
        self._orders: deque[PhoneOrder | Tune | Speak] = deque(maxlen=64)
        self._waker = Waker()
        self._line: socket.socket | None = None
        self._unsent = bytearray()
        self._joined = ""
        self._lent = queue.SimpleQueue[PhoneController]()
        """Holds the controller while this thread sleeps between a tap and its chores."""

    def give(self, order: PhoneOrder | Tune | Speak) -> None:
        """Queue an order for the next wake, so that a step wakes this thread once."""
        self._orders.append(order)

    def wake(self) -> None:
        """Say, from any thread, that what is shown has changed. It never blocks."""
        if not self._answer_tap():
            self._waker.wake()

    def run(self, address: Address | None) -> None:
        """Serve phones until they are switched off."""
        with ExitStack() as stack:
            stack.callback(self._waker.close)
            stack.callback(self._put, Attached(SOURCE, ()))
            stack.callback(self._put, Phones())
            if shown := self._shown():
                sessions = read_sessions(self._folder, self._report)
                # Anyone may read the saves, but a token is a seat.
                self._file = KeptFile(self._folder / FILE, b"", self._report, PRIVATE)
                stack.callback(self._file.close)
                launcher = stack.enter_context(closing(Launcher(address)))
                first, now = Snapshot(*shown), time.monotonic()
                controller = PhoneController(sessions, self._put, self._send, first, now)
                while self._shown():
                    self._try(launcher, controller)
        self._report(Part.PHONES, None)

    def _try(self, launcher: Launcher, controller: PhoneController) -> None:
        try:
            self._sync(controller)
            with launcher.connect() as line:
                line.setblocking(False)
                controller.lost_gateway(time.monotonic())
                self._line = line
                self._converse(line, controller)
        except (OSError, BadInput, Malformed) as error:
            self._report(Part.PHONES, describe(error))
        self._line, self._unsent = None, bytearray()
        launcher.end_child()
        controller.lost_gateway(time.monotonic())
        again_at = time.monotonic() + RETRY_SECONDS
        while self._shown() and (left := again_at - time.monotonic()) > 0:
            self._sync(controller)
            self._waker.wait(left)

    def _converse(self, line: socket.socket, controller: PhoneController) -> None:
        """Talk to the gateway. Taps and views go at once, and the rest in a quiet moment."""
        lines, heard_at = protocol.Lines(), time.monotonic()
        chores_at = reminder_at = heard_at
        while self._shown():
            ready, room = self._sleep(line, max(chores_at - time.monotonic(), 0), controller)
            now = time.monotonic()
            if self._waker in ready:
                self._waker.clear()
                self._catch_up(controller, now)
                controller.show_views()
            if line in ready:
                if not (data := line.recv(1 << 14)):
                    raise ConnectionError("the gateway has stopped")
                heard_at = now
                for each in lines.feed(data):
                    self._hear(each, controller, now)
            if room:
                self._flush(line)
            if now >= reminder_at:
                reminder_at = now + CHORE_SECONDS
                self._catch_up(controller, now)
                controller.remind(now)
            if now >= chores_at:
                chores_at = now + CHORE_SECONDS
                self._sync(controller)
            elif ready:
                chores_at = min(chores_at, now + SETTLE_SECONDS)
            if now - heard_at > SILENT_SECONDS or len(self._unsent) > MOST_UNSENT:
                raise TimeoutError("the gateway has stalled")

    def _sleep(
        self, line: socket.socket, seconds: float, controller: PhoneController
    ) -> tuple[list[Selectable], bool]:
        """Wait, and return what can be read and whether the line has room for what is unsent."""
        if lends := seconds <= SETTLE_SECONDS:
            self._lent.put(controller)
        try:
            sources: list[Selectable] = [self._waker, line]
            ready, room, _ = select.select(sources, [line] * bool(self._unsent), [], seconds)
            return ready, bool(room)
        finally:
            if lends:
                self._lent.get()

    def _answer_tap(self) -> bool:
        """Answer a tap that the table does not see, sooner than this thread could wake for it.

        It runs on the loop's thread, and leaves the other phones to the chores that are due.
        """
        try:
            controller = self._lent.get_nowait()
        except queue.Empty:
            return False
        try:
            if not (shown := self._shown()) or self._orders:
                return False
            offers, picture = shown
            if picture != controller.snapshot.picture or offers.asides:
                return False  # its words may have to be read from the SD card
            controller.snapshot = Snapshot(offers, picture)
            controller.show_views(only_tapper=True)
            self._seen = shown
            return True
        except Exception:  # this thread meets the same fault, and reports it
            return False
        finally:
            self._lent.put(controller)

    def _hear(self, line: bytes, controller: PhoneController, now: float) -> None:
        try:
            number, text = protocol.parts(line)
            message = protocol.read(text, protocol.FROM_GATEWAY)
        except Malformed as error:
            self._report("gateway", f"a message is refused: {error}")
        else:
            self._report(Part.PHONES, None)
            controller.hear(number, message, now)

    def _catch_up(self, controller: PhoneController, now: float) -> None:
        if (shown := self._shown()) and shown is not self._seen:
            self._seen, controller.snapshot = shown, Snapshot(*shown)
        while self._orders:
            if isinstance(order := self._orders.popleft(), PhoneOrder):
                controller.obey(order, now)
            else:
                controller.sound(order)

    def _sync(self, controller: PhoneController) -> None:
        self._catch_up(controller, now := time.monotonic())
        controller.sync(now)
        self._file.keep(controller.sessions.stored.encode())
        if controller.invite and (url := controller.invite.url) != self._joined:
            self._joined = url
            log.info("join=%s", url)

    def _send(self, number: int, text: str) -> None:
        if self._line:
            self._unsent += protocol.line(number, text)
            self._flush(self._line)

    def _flush(self, line: socket.socket) -> None:
        with suppress(OSError):  # a broken line is noticed when it is read
            del self._unsent[: line.send(self._unsent)]
